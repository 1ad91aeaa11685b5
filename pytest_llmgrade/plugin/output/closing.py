"""The end of the terminal's output: a few misses in full, then the verdict and the scores."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from ...errors import InputError
from ...reports.screen import Line, verdict_lines
from ...reports.terminal import closing_lines
from ...reports.text import printable
from ...reports.verdict import Verdict
from ...runs.analysis import Analysis
from ..state import attached

MISSES_IN_FULL = 3
ERRORS_IN_FULL = 3
MOST_IN_FULL = 50  # of each, with -v

_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


@contextmanager
def shortened_lists(terminal: pytest.TerminalReporter) -> Iterator[int]:
    """Yields how many are hidden. pytest's FAILURES section is quadratic in their number."""
    stats = terminal.stats
    whole: dict[str, list[Any]] = {
        name: stats[name] for name in ("failed", "error") if name in stats
    }
    most = MOST_IN_FULL if _is_verbose(terminal) else 0
    limits = {
        "failed": ("miss", most or MISSES_IN_FULL),
        "error": ("outage", most or ERRORS_IN_FULL),
    }
    stats.update({name: _first(reports, *limits[name]) for name, reports in whole.items()})
    quiet = stats.get("", [])  # searched for each failure's teardown output
    stats[""] = [report for report in quiet if getattr(report, "sections", None)]
    try:
        yield sum(len(reports) - len(stats[name]) for name, reports in whole.items())
    finally:
        stats.update(whole | {"": quiet})


def _is_verbose(terminal: pytest.TerminalReporter) -> bool:
    return terminal.config.get_verbosity() > 0


def _first(reports: list[Any], flag: str, limit: int) -> list[Any]:
    """The reports without those of ours that come after the first `limit`."""
    late = set(map(id, [report for report in reports if attached(report).get(flag)][limit:]))
    return [report for report in reports if id(report) not in late]


def show_closing(
    terminal: pytest.TerminalReporter, analysis: Analysis, news: list[str], next_steps: list[str]
) -> None:
    gate, in_full = analysis.decision, _is_verbose(terminal)
    missed = terminal.stats.get("missed", [])[: MOST_IN_FULL if in_full else MISSES_IN_FULL]
    if missed and gate.blocks and terminal.config.option.tbstyle != "no":
        terminal.write_sep("=", "the first misses under the gate")
        for report in missed:
            terminal.write_sep("_", printable(report.nodeid), yellow=True)
            terminal.line(str(report.longrepr))
    if not (analysis.tallies.groups or gate.is_gated):
        return
    terminal.write_sep("=", "llmgrade")
    try:
        lines = closing_lines(analysis, news, next_steps, in_full=in_full)
    except InputError as error:  # from a metric of the user's own
        lines = [*verdict_lines(gate.status, Verdict(gate).sentence), Line(printable(str(error)))]
    for text, status in lines:
        marks = {_COLOURS[status]: True, "bold": not text.startswith(" ")} if status else {}
        terminal.line(text, **marks)
