"""Open a run, and hand its trials to the tests."""

import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import chdir, contextmanager, suppress
from dataclasses import replace
from functools import partial

import pytest

from ..errors import FatalError, InputError, ModelError
from ..records.journal import Journal
from ..reports.text import printable
from ..running.job import Job
from ..running.run import Run, RunSettings
from ..running.scheduler import Errand
from ..types import Trial, TrialKey
from .ledger import ledger_of
from .options import Options
from .outcomes import Outage
from .plan import Plan

_REDRAW_SECONDS = 0.25
# Waking for every reply of a large run costs the requests' thread more than the tests do.
_MANY_TRIALS, _NAP_SECONDS = 1000, 0.01


class ModelSession(ABC):
    """What a run in one process and an xdist worker have in common."""

    plan: Plan

    def __init__(self, config: pytest.Config, options: Options, settings: RunSettings) -> None:
        self._config, self._options, self._settings = config, options, settings
        self._run: Run | None = None
        self.reported: set[TrialKey] = set()  # by earlier tests
        self._had: dict[Job, Trial] = {}  # by the running test, which a plugin may run again
        self._started: dict[Job, Future[Trial]] = {}  # and not yet awaited
        config.stash[SESSION] = self

    @abstractmethod
    def _new_journal(self) -> Journal: ...

    @abstractmethod
    def _on_done(self, run: Run, job: Job, trial: Trial) -> None:
        """Once for each trial, when the first test that needs it is over."""

    def _goes_ahead(self, session: pytest.Session) -> bool:
        option = self._config.option
        is_sound = not session.testsfailed or option.continue_on_collection_errors
        is_wanted = self._settings.specs and self.plan.needs_model and not option.setuponly
        return bool(is_wanted and is_sound)

    def _open(self) -> Run:
        if self._run is None:
            options = self._options
            described = {"limit": options.limit, "repeat": options.repeat, **self.plan.described()}
            with as_usage_errors(), chdir(self._config.invocation_params.dir):  # a test may move
                self._run = Run(self._settings, self._new_journal(), described)
            self._on_open()
        return self._run

    def _on_open(self) -> None:  # noqa: B027
        pass

    def _on_wait(self) -> None:  # noqa: B027
        pass

    def trials(self, test: pytest.Item, jobs: list[Job]) -> list[Trial]:
        """Wait for the jobs' trials, and enter them in the test's ledger. Raises Outage."""
        __tracebackhide__ = True
        run = self._open()
        for job in jobs:
            if job in self._had and self._had[job].error and job.key not in self.reported:
                run.scheduler.release(job)
        futures = list(map(run.scheduler.claim, jobs))
        trials = [
            self._result(test, future, Trial(job.key, job.item, {}))
            for job, future in zip(jobs, futures, strict=True)
        ]
        ledger_of(test).trials += trials
        for job, trial in zip(jobs, trials, strict=True):
            self._had[job] = trial
            self._started.pop(job, None)
            earlier = run.held.get(job.key)  # it has the judge's verdicts too
            if job.graded or not (earlier and earlier.reply is trial.reply):
                run.held[job.key] = trial
            if not job.graded:
                run.scheduler.release(job)
        for trial in trials:
            if trial.error is not None:
                raise Outage(printable(trial.error), fatal=bool(test.session.shouldfail))
        return trials

    def start(self, job: Job) -> Future[Trial]:
        """Begin a job that `trials` will be asked for."""
        self._started[job] = self._open().scheduler.claim(job)
        return self._started[job]

    def held_to(self, test: pytest.Item, trial: Trial, rubric: str) -> Trial:
        return self._errand(test, partial(self._open().held_to, trial, rubric), trial)

    def judged(self, test: pytest.Item, trial: Trial, *, logic: bool) -> Trial:
        """The trial of an assertion, after the judge has had its say, if it has any."""
        run = self._open()
        assert run.judging
        assert trial.verdict is not None
        if not run.judging.has_work(trial, logic=logic):
            return trial
        return self._errand(test, partial(run.judged, trial, logic=logic), trial)

    def _errand(self, test: pytest.Item, errand: Errand, pending: Trial) -> Trial:
        scheduler = self._open().scheduler
        done = self._result(test, scheduler.claim(errand), pending)
        scheduler.release(errand)
        return done

    def _result(self, test: pytest.Item, future: Future[Trial], pending: Trial) -> Trial:
        try:
            self._wait_for(future)
        except pytest.fail.Exception as limit:
            self._give_up(test, future, pending, limit)
        try:
            return future.result()
        except FatalError as error:
            test.session.shouldfail = "llmgrade stopped the run"
            return replace(pending, error=str(error))

    def _give_up(
        self, test: pytest.Item, future: Future[Trial], pending: Trial, limit: BaseException
    ) -> None:
        """pytest-timeout would fail the test, but a slow reply is no wrong one."""
        late = replace(pending, error=f"no reply in time: {limit}")
        if self._open().scheduler.give_up(future, late) and late.reply is None:
            self.record(test, late)

    def _wait_for(self, future: Future[Trial]) -> None:
        # Waking now and then also lets Ctrl-C through on Windows.
        while not future.done():
            self._on_wait()
            with suppress(TimeoutError):
                future.exception(_REDRAW_SECONDS)
                if len(self.plan.ahead) >= _MANY_TRIALS:
                    time.sleep(_NAP_SECONDS)

    def record(self, test: pytest.Item, trial: Trial) -> None:
        """Store a Python test's verdict."""
        run = self._open()
        run.held[trial.key] = trial
        try:
            run.record(trial)
        except FatalError as error:
            test.session.shouldfail = str(error)
            test.session.testsfailed += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        try:
            yield
        except pytest.fail.Exception as limit:  # an async test waits on its own loop
            late = {job: future for job, future in self._started.items() if not future.done()}
            if late and str(limit.msg).startswith("Timeout"):
                for job, future in late.items():
                    self._give_up(item, future, Trial(job.key, job.item, {}), limit)
                self.trials(item, list(late))
            raise

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if self._run:
                self._finish(self._run, item)

    def _finish(self, run: Run, test: pytest.Item) -> None:
        for job in self._had:
            if job.key not in self.reported:
                self.reported.add(job.key)
                self._on_done(run, job, run.held[job.key])
        for of_this_test in (run.held, self._had, self._started):
            of_this_test.clear()
        if unneeded := self.plan.finish(test):
            run.scheduler.release(unneeded)


SESSION = pytest.StashKey[ModelSession]()


@contextmanager
def as_usage_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, ModelError) as error:
        raise pytest.UsageError(printable(str(error))) from None
