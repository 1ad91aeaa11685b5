"""The owner of every trial, from planned to scored.

A trial is planned, then wanted, then open while a test has it, and scored when that test is over.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Protocol

from ..errors import FatalError
from ..models.base import Model
from ..names import TrialKey
from ..records.format import Line
from ..types import Trial
from .job import Job, Review
from .process import RunnerProcess
from .runner import OpenJournal, Runner
from .settings import RunSettings

_WAKE_SECONDS = 0.25
_PATIENCE_SECONDS = 0.5
_MANY_WAITING = 100


class Scorer(Protocol):
    def add(self, trial: Trial) -> None:
        """Once for each trial."""

    def wants_second_try(self, trial: Trial) -> bool: ...

    def add_second_try(self, trial: Trial) -> None: ...


@dataclass(slots=True)
class _State:
    job: Job
    number: int  # of its latest run, for the scheduler
    users: int  # the tests that have yet to finish with it
    is_started: bool = False
    is_pending: bool = True  # no test has taken the latest run's result
    trial: Trial | None = None
    is_scored: bool = False


class Evaluation:
    """For one thread, the tests'. A stop of the whole run becomes the error of each later trial."""

    def __init__(
        self,
        settings: RunSettings,
        open_journal: OpenJournal,
        description: Line,
        scorer: Scorer,
        *,
        users: Mapping[TrialKey, int] | None = None,
        process: RunnerProcess | None = None,
        built: Mapping[str, Model] | None = None,
    ) -> None:
        """Loads the models and starts the record. Raises InputError before anything is spent.

        A trial is kept until so many tests as `users` says are done with it, or else one.
        """
        self._users = users or {}
        self._scorer, self._results, self._numbers = scorer, _Results(), count()
        self._replayed = {spec.label for spec in settings.specs if spec.scheme == "replay"}
        self._states: dict[TrialKey, _State] = {}
        self._open: dict[TrialKey, _State] = {}  # the running test's
        self._second_tries: list[int] = []
        self._finished = 0
        self.stop_reason = ""  # once a test has met it
        self.on_wait: Callable[[], None] = lambda: None
        self.on_status: Callable[[str], None] = lambda text: None
        self._runner = (
            process.open(settings, open_journal, description, self._results)
            if process
            else Runner(settings, open_journal, description, self._results, built)
        )
        self.header = self._runner.header

    @property
    def progress(self) -> tuple[int, int]:
        """How many replies have come, and how many of those are from a resumed record."""
        return self._results.count, self._results.reused

    def plan(self, jobs: Iterable[Job]) -> None:
        """Fetch these ahead, in order. This alone may be called from another thread."""
        states = [self._new_state(job) for job in jobs if job.key not in self._states]
        self._states |= {state.job.key: state for state in states}
        self._runner.scheduler.plan({state.number: state.job for state in states})

    def _new_state(self, job: Job) -> _State:
        return _State(job, next(self._numbers), self._users.get(job.key, 1))

    def run_all(self, jobs: list[Job]) -> Iterator[Trial]:
        """With no tests: make and score each trial, and close. Raises FatalError."""
        complete = False
        try:
            self.plan(jobs)
            for job in jobs:
                self.start(job)
                trial = self.take(job.key)
                if self.stop_reason:
                    raise FatalError(self.stop_reason)
                self.finish_test()
                yield trial
            self.finish_second_tries()
            complete = True
        finally:
            self.close(complete=complete)

    def skip(self, keys: Iterable[TrialKey]) -> None:
        """No test will want these planned trials."""
        numbers = [self._states.pop(key).number for key in keys if key in self._states]
        self._runner.scheduler.cancel(numbers)
        for number in numbers:
            self._results.discard(number)

    def start(self, job: Job) -> Future[Trial]:
        """Begin the job, unless it has begun. A test that is run again pays only for its errors."""
        state = self._states.get(job.key)
        if state is None:
            state = self._states[job.key] = self._new_state(job)
            self._runner.scheduler.run(state.number, job)
        elif not state.is_started:
            self._runner.scheduler.reach(state.number)
        elif job is not state.job or (not state.is_pending and _is_asked_anew(state)):
            self._results.discard(state.number)
            state.job, state.number, state.is_pending = job, next(self._numbers), True
            self._runner.scheduler.run(state.number, replace(job, earlier=state.trial))
        state.is_started, self._open[job.key] = True, state
        return self._results.future(state.number)

    def holds_others_up(self, key: TrialKey) -> bool:
        """Whether a planned trial is still out while many others have come. It waits a little."""
        state = self._states.get(key)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while state and not (future := self._results.future(state.number)).done():
            if self._results.count - self._finished >= _MANY_WAITING:
                return True
            if time.monotonic() > deadline:
                break
            wait([future], _PATIENCE_SECONDS / 10)
        return False

    def take(self, key: TrialKey) -> Trial:
        """Wait for a started trial."""
        state = self._open[key]
        trial = self._awaited(state.number, state.job.blank())
        # An earlier try's version of the same reply has the judge's verdicts too.
        if state.job.graded or not (state.trial and state.trial.reply is trial.reply):
            state.trial = trial
        state.is_pending = False
        return trial

    def give_up(self, reason: str) -> list[Job]:
        """End the running test's trials that have not come, as it can wait no longer."""
        late = [
            state
            for state in self._open.values()
            if self._results.resolve(state.number, replace(state.job.blank(), error=reason))
        ]
        self._runner.scheduler.cancel([state.number for state in late])
        for state in late:
            self._record(self._results.future(state.number).result())
        return [state.job for state in late]

    def review(self, review: Review) -> Trial:
        """Wait for the judge. Its outage is the error of the trial that is returned."""
        number, state = next(self._numbers), self._open.get(review.trial.key)
        self._runner.scheduler.run(number, replace(review, earlier=state.trial if state else None))
        try:
            return self._awaited(number, review.trial)
        except BaseException:
            self._runner.scheduler.cancel([number])
            raise
        finally:
            self._results.discard(number)

    def update(self, trial: Trial) -> None:
        """Record a trial as a Python test's assertions have graded it."""
        self._open[trial.key].trial = trial
        self._record(trial)

    def finish_test(self, planned: TrialKey | None = None) -> None:
        """Score what the test took. Its `planned` trial is one that it may never have asked for."""
        for state in self._open.values():
            trial = state.trial
            if trial and not state.is_scored and (trial.verdict is not None or trial.error):
                state.is_scored = True
                self._scorer.add(trial)
                self._try_again_if_wanted(state.job, trial)
        for key in {*self._open, *filter(None, [planned])} & self._states.keys():
            state = self._states[key]
            state.users -= 1
            if not state.users:  # transcripts must not pile up over a long run
                self._results.discard(self._states.pop(key).number)
                self._finished += 1
        self._open.clear()

    def _try_again_if_wanted(self, job: Job, trial: Trial) -> None:
        # A replay would only repeat itself, a test's own tools are no longer fresh, and a
        # simulated user would hold another conversation.
        has_used_tools = job.variant.tools.shared and job.variant.tools.signatures
        is_fixed = job.given or job.key.model in self._replayed
        if not (has_used_tools or is_fixed or job.is_simulated) and self._scorer.wants_second_try(
            trial
        ):
            self._second_tries.append(next(self._numbers))
            self._runner.scheduler.run(self._second_tries[-1], job.second_try(trial))

    def finish_second_tries(self) -> None:
        """Wait for them. Raises FatalError."""
        for number in self._second_tries:
            self._scorer.add_second_try(self._results.future(number).result())

    def close(self, *, complete: bool, **facts: Any) -> list[str]:
        """Cancel what is in flight, and end the record. Gives the models' notes for the user."""
        return self._runner.close({"complete": complete, **facts})

    def _awaited(self, number: int, blank: Trial) -> Trial:
        future = self._results.future(number)
        while not future.done():  # waking now and then also lets Ctrl-C through on Windows
            while self._results.statuses:
                self.on_status(self._results.statuses.popleft())
            self.on_wait()
            wait([future], _WAKE_SECONDS)
        if error := future.exception():
            self.stop_reason = str(error)
            return replace(blank, error=str(error))
        return future.result()

    def _record(self, trial: Trial) -> None:
        try:
            self._runner.record(trial)
        except FatalError as error:
            self.stop_reason = str(error)


def _is_asked_anew(state: _State) -> bool:
    has_failed = state.trial is not None and state.trial.error is not None
    return not state.is_scored and (has_failed or not state.job.graded)


class _Results:
    """Where the scheduler leaves its results. A future is made by whichever side is first."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._futures: dict[int, Future[Trial]] = {}
        self._stop: FatalError | None = None
        self.count = self.reused = 0
        self.statuses: deque[str] = deque()

    def future(self, number: int) -> Future[Trial]:
        with self._lock:
            if number not in self._futures:
                self._futures[number] = Future()
                if self._stop:
                    self._futures[number].set_exception(self._stop)
            return self._futures[number]

    def resolve(self, number: int, trial: Trial) -> bool:
        with self._lock:
            future = self.future(number)
            if is_first := not future.done():
                future.set_result(trial)
            return is_first

    def discard(self, number: int) -> None:
        with self._lock:
            self._futures.pop(number, None)

    def on_result(self, number: int, trial: Trial) -> None:
        self.count += 1
        self.reused += trial.reused
        self.resolve(number, trial)

    def on_status(self, text: str) -> None:
        self.statuses.append(text)

    def on_stop(self, reason: FatalError) -> None:
        with self._lock:
            self._stop = self._stop or reason
            for future in self._futures.values():
                if not future.done():
                    future.set_exception(self._stop)
