"""A run without xdist, from the plan to the decision."""

from collections.abc import Generator
from contextlib import nullcontext

import pytest

from ..engine.evaluation import Evaluation
from ..engine.process import RunnerProcess, can_serve
from ..engine.settings import RunSettings
from ..errors import FatalError
from ..reports.text import printable
from .collect.selection import Selector
from .early_stop import EarlyStopping
from .idle_plugins import pass_over_idle_plugins
from .large_runs import LargeRuns
from .output.progress import Progress
from .output.results import Outline, Results
from .overtaking import Overtaking
from .session import ModelSession


class LocalSession(ModelSession):
    def __init__(
        self,
        config: pytest.Config,
        settings: RunSettings,
        selector: Selector,
        results: Results,
        large: LargeRuns,
    ) -> None:
        super().__init__(config, settings, results.open_journal, results.scoreboard)
        self._selector, self._results = selector, results
        self._large = large
        large.has_many_objects |= any(spec.scheme == "hf" for spec in settings.every_spec)  # torch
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
        may_be_apart = is_plain and can_serve(self._settings, plan.jobs.values())
        process = self._large.engine_process(is_wanted=may_be_apart)
        evaluation = self.open(RunnerProcess(process) if process else None)
        scoreboard.attach(evaluation.header, self._results.record)
        jobs = plan.ahead
        if self._settings.may_stop_early:
            self._stopping = EarlyStopping(session, self.selected, evaluation, scoreboard)
            self._config.pluginmanager.register(self._stopping, "llmgrade-early-stop")
            jobs = self._stopping.shuffle(self._settings.seed)
        elif process and not self._settings.max_failures:
            overtaking = Overtaking(session.items, self.selected.keys, evaluation)
            self._config.pluginmanager.register(overtaking, "llmgrade-overtaking")
        evaluation.on_status = self._show_status
        evaluation.plan(jobs)
        if process:
            pass_over_idle_plugins(self._config, session.items)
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
