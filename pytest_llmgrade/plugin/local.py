"""A run without xdist, from the plan to the decision."""

from collections.abc import Generator
from contextlib import nullcontext

import pytest

from ..engine.evaluation import Evaluation
from ..engine.process import can_serve
from ..engine.settings import RunSettings
from ..errors import FatalError
from ..reports.text import printable
from .collect.selection import Selector
from .early_stop import EarlyStopping
from .large_runs import LargeRuns
from .output.progress import Progress
from .output.results import Outline, Results
from .overtaking import Overtaking
from .session import ModelSession


class LocalSession(ModelSession):
    def __init__(
        self, config: pytest.Config, settings: RunSettings, selector: Selector, results: Results
    ) -> None:
        super().__init__(config, settings, results.open_journal, results.scoreboard)
        self._selector, self._results = selector, results
        self._large = LargeRuns(config, settings)
        config.pluginmanager.register(self._large, "llmgrade-large-runs")
        self._progress: Progress | None = None
        self._stopping: EarlyStopping | None = None

    # Innermost, so that the gate is reported before the terminal closes its last line.
    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        if self._config.option.collectonly or self._config.option.setuponly:
            return (yield)
        self.selected = self._selector.select(session.items)
        self._results.begin(session, Outline.of(self.selected, session.items))
        complete, collected_all = False, not session.testsfailed
        try:
            if self._goes_ahead(session):
                self._start(session)
            result = yield
            if self._evaluation:
                self._finish_second_tries(self._evaluation)
            complete = collected_all
            return result
        finally:
            if self._progress:
                self._progress.close()
            if self._evaluation:
                self._close(self._evaluation, complete=complete)
            self._results.end(complete=complete)

    def _start(self, session: pytest.Session) -> None:
        plan, scoreboard = self.selected.plan, self._results.scoreboard
        # An assertion hands the judge whatever objects its test has made.
        has_assertions = self._settings.judge and len(self.selected.keys) < len(session.items)
        is_plain = not (self.selected.asks_more or has_assertions)
        is_worth_it = is_plain and self._large.is_large
        if self._large.process and not (
            is_worth_it and can_serve(self._settings, plan.jobs.values())
        ):
            self._large.process.end()
            self._large.process = None
        evaluation = self.open(self._large.process)
        scoreboard.attach(evaluation.header, self._results.record)
        jobs = plan.ahead
        if self._settings.may_stop_early:
            self._stopping = EarlyStopping(session, self.selected, evaluation, scoreboard)
            self._config.pluginmanager.register(self._stopping, "llmgrade-early-stop")
            jobs = self._stopping.shuffle(self._settings.seed)
        elif self._large.process and not self._settings.max_failures:
            overtaking = Overtaking(session.items, self.selected.keys, evaluation)
            self._config.pluginmanager.register(overtaking, "llmgrade-overtaking")
        evaluation.on_status = self._show_status
        evaluation.plan(jobs)
        self._progress = Progress.on_terminal(self._config, evaluation, scoreboard, len(jobs))

    def _show_status(self, text: str) -> None:
        plugins = self._config.pluginmanager
        capture, terminal = map(plugins.get_plugin, ("capturemanager", "terminalreporter"))
        with capture.global_and_fixture_disabled() if capture else nullcontext():
            if self._progress:
                self._progress.erase()
            if terminal:
                terminal.write_line(f"llmgrade: {printable(text)}")
                terminal.flush()

    def _finish_second_tries(self, evaluation: Evaluation) -> None:
        try:
            evaluation.finish_second_tries()
        except FatalError as error:
            self._results.scoreboard.problems.append(str(error))

    def _close(self, evaluation: Evaluation, *, complete: bool) -> None:
        results, skipped = self._results, self._stopping and self._stopping.finish()
        results.scoreboard.attach(evaluation.header, results.record)  # a judge may have opened it
        notes = evaluation.close(complete=complete and not skipped, **results.facts())
        results.scoreboard.notes += notes
