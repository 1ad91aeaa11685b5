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
        self.reported: set[TrialKey] = set()
        config.stash[SESSION] = self

    @abstractmethod
    def _new_journal(self) -> Journal: ...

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
        scheduler = self._open().scheduler
        futures = [scheduler.claim(job) for job in jobs]
        trials = [
            self._result(test, future, Trial(job.key, job.item, {}))
            for job, future in zip(jobs, futures, strict=True)
        ]
        ledger_of(test).trials += trials
        for job in jobs:
            if not job.graded:
                scheduler.release(job)
        for trial in trials:
            if trial.error is not None:
                raise Outage(printable(trial.error), fatal=bool(test.session.shouldfail))
        return trials

    def start(self, job: Job) -> Future[Trial]:
        """Begin a job that `trials` will be asked for."""
        return self._open().scheduler.claim(job)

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
        # Waking now and then also lets Ctrl-C through on Windows.
        while not future.done():
            self._on_wait()
            with suppress(TimeoutError):
                future.exception(_REDRAW_SECONDS)
                if len(self.plan.ahead) >= _MANY_TRIALS:
                    time.sleep(_NAP_SECONDS)
        try:
            return future.result()
        except FatalError as error:
            test.session.shouldfail = "llmgrade stopped the run"
            return replace(pending, error=str(error))

    def record(self, test: pytest.Item, trial: Trial) -> None:
        """Store a Python test's verdict."""
        try:
            self._open().record(trial)
        except FatalError as error:
            test.session.shouldfail = str(error)
            test.session.testsfailed += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if self._run and (job := self.plan.finish(item)):
                self._run.scheduler.release(job)


SESSION = pytest.StashKey[ModelSession]()


@contextmanager
def as_usage_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, ModelError) as error:
        raise pytest.UsageError(printable(str(error))) from None
