"""`--llm-dry-run` takes the place of the tests."""

from collections.abc import Iterator

import pytest

from ..engine.forecast import BYTES_A_TOKEN, Forecast, forecasts
from ..engine.settings import RunSettings
from ..reports.table import render_table
from ..reports.text import money, printable
from .collect.selection import Selector
from .options import OPTIONS
from .output.results import Outline
from .session import as_usage_errors

_HEADERS = ("model", "trials", "reused", "requests", "tokens in", "most tokens out", "cost")


class DryRun:
    def __init__(self, config: pytest.Config, settings: RunSettings, selector: Selector) -> None:
        self._config, self._settings, self._selector = config, settings, selector
        self._lines: list[str] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("errors during collection")
        selected = self._selector.select(session.items)
        options = self._config.stash[OPTIONS]
        Outline.of(selected, session.items).refuse_if_unfit(options, self._settings)
        with as_usage_errors():
            found = forecasts(self._settings, selected.plan, options.resume)
        self._lines = [*render_table(_HEADERS, list(map(_row, found))), *self._remarks(found)]
        if selected.asks_more:
            self._lines.append("What Python tests ask through `llm` cannot be known ahead.")
        return True

    def _remarks(self, found: list[Forecast]) -> Iterator[str]:
        yield f"Tokens in are estimated, at {BYTES_A_TOKEN} bytes each."
        for each in found:
            name = each.spec.label
            if each.spec.prices is None and each.requests:
                yield f"{name}: for its cost, add ,price_in=N,price_out=N for a million tokens."
            if each.further_requests:
                yield f"{name}: further turns may add up to {each.further_requests:,} requests."
            if each.thinking_tokens:
                yield f"{name}: if it thinks, it may write {each.thinking_tokens:,} tokens more."
            if each.images:
                yield f"{name}: the tokens of {each.images:,} images are not counted."
        if self._settings.judge:
            yield "The judge's calls are not counted, since they hang on the replies."

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._lines:
            terminalreporter.write_sep("=", "llmgrade: a dry run, in which nothing was tested")
        for line in self._lines:
            terminalreporter.line(printable(line))


def _row(forecast: Forecast) -> list[str]:
    counts = (
        *(forecast.trials, forecast.reused, forecast.requests),
        *(forecast.prompt_tokens, forecast.most_completion_tokens),
    )
    least, most = forecast.costs
    cost = "-" if least is None or most is None else f"{money(least)} to {money(most)}"
    return [forecast.spec.label, *(f"{count:,}" for count in counts), cost]
