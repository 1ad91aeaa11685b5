"""A run in one process, from the plan to the verdict."""

from collections.abc import Generator

import pytest

from ..errors import InputError, ModelError
from ..rates import has_known_misses
from ..records.journal import FileJournal
from ..running.job import Job
from ..running.run import Run, RunSettings
from ..stats.intervals import special
from ..types import Trial, TrialKey
from .collected import COLLECTED
from .early_stop import EarlyStopping, shuffled
from .gating import Gating
from .options import Options
from .plan import Plan
from .progress import Progress
from .results import Results, Spent, file_journal
from .session import ModelSession, as_usage_errors


class SerialSession(ModelSession):
    def __init__(self, config: pytest.Config, options: Options, settings: RunSettings) -> None:
        super().__init__(config, options, settings)
        self._gating = Gating(options, [spec.label for spec in settings.specs], settings.judge)
        self.results = Results(config, options, self._gating)
        self._progress: Progress | None = None
        self._jobs: dict[TrialKey, Job] = {}  # kept only where a second try may need them

    def _new_journal(self) -> FileJournal:
        self._journal = file_journal(self._config, self._options)
        return self._journal

    # Innermost, so that the gate is reported before the terminal closes its last line.
    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = self._config.option
        options, found = self._options, self._config.stash[COLLECTED]
        self.plan = Plan(session.items, found, options.rules)
        if option.collectonly or option.setuponly:
            return (yield)
        if options.early_stop and self._settings.specs:
            if not self.plan.rules:
                raise pytest.UsageError("--llm-early-stop needs a gate, such as --llm-max-drop.")
            session.items[:] = shuffled(session.items, self.plan, options.seed)
            self.plan = Plan(session.items, found, options.rules)
        self.results.begin(session, self.plan.outline(session.items))
        complete, stopping, collected_all = False, None, not session.testsfailed
        try:
            if self._goes_ahead(session):
                stopping = self._start(session)
            result = yield
            if self._run and stopping and stopping.stopped:
                self._run.scheduler.abandon_plan()
            self._compare()
            complete = collected_all and not session.shouldfail
            return result
        finally:
            if self._progress:
                self._progress.close()
            spent = Spent()
            if run := self._run:
                run.close(complete=complete and not (stopping and stopping.stopped))
                spent = Spent(run.fetched, run.reused, run.notes())
            self.results.end(session, spent, complete=complete)

    def _start(self, session: pytest.Session) -> EarlyStopping | None:
        run, plan, stopping = self._open(), self.plan, None
        if self._options.early_stop:
            with as_usage_errors():
                stopping = EarlyStopping(session.items, plan, self._gating)
            self._config.pluginmanager.register(stopping, "llmgrade-early-stop")
        most_doomed = self._config.option.maxfail or 0
        run.scheduler.plan(plan.ahead, plan.is_doomed, most_doomed, may_stop=bool(stopping))
        self._progress = Progress.on_terminal(self._config, run, self.results, len(plan.ahead))
        special()  # the scores will need it, and the first replies are still on their way
        return stopping

    def _on_open(self) -> None:
        self._gating.attach(self._journal)

    def _on_wait(self) -> None:
        if self._progress:
            self._progress.draw()

    def _on_done(self, run: Run, job: Job, trial: Trial) -> None:
        if has_known_misses(self.plan.rules) and run.can_try_again(job):
            self._jobs[job.key] = job

    def _compare(self) -> None:
        if self._run is None:
            return
        scheduler = self._run.scheduler

        def perform(jobs: list[Job]) -> list[Trial]:
            return [future.result() for future in list(map(scheduler.claim, jobs))]

        try:
            self._gating.compare()
            self._gating.try_new_misses_again(self._jobs.get, perform)
        except (InputError, ModelError) as error:
            self.results.problems.append(str(error))
