"""Ask the engine for a test's trials, and turn its errors into pytest's."""

from collections.abc import Generator, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from typing import Any

import pytest

from ..engine.assertions import AssertionLog
from ..engine.evaluation import Evaluation, Scorer
from ..engine.job import Job, Review
from ..engine.plan import Plan
from ..engine.process import RunnerProcess
from ..engine.runner import OpenJournal
from ..engine.settings import RunSettings
from ..errors import InputError, ModelError
from ..names import TrialKey
from ..reports.text import printable
from ..types import Trial
from .state import LOG, Outage


@dataclass
class Selected:
    plan: Plan
    keys: dict[pytest.Item, TrialKey]  # of each test whose trial is known ahead
    asks_more: bool  # some test asks through `llm`
    description: dict[str, Any]  # for the record's header


class ModelSession:
    """What a run in one process and an xdist worker have in common."""

    selected: Selected

    def __init__(
        self, config: pytest.Config, settings: RunSettings, journal: OpenJournal, scorer: Scorer
    ) -> None:
        self._config, self._settings = config, settings
        self._open_journal, self._scorer = journal, scorer
        self._evaluation: Evaluation | None = None
        config.stash[SESSION] = self

    def _goes_ahead(self, session: pytest.Session) -> bool:
        option = self._config.option
        is_sound = not session.testsfailed or option.continue_on_collection_errors
        is_wanted = self.selected.plan.ahead or self.selected.asks_more
        return bool(is_wanted and is_sound and not option.setuponly)

    def open(self, process: RunnerProcess | None = None) -> Evaluation:
        if self._evaluation is None:
            with as_usage_errors(), chdir(self._config.invocation_params.dir):  # a test may move
                self._evaluation = Evaluation(
                    self._settings,
                    self._open_journal,
                    self.selected.description,
                    self._scorer,
                    users=self.selected.plan.users,
                    process=process,
                )
        return self._evaluation

    def planned_trial(self, test: pytest.Item) -> Trial:
        __tracebackhide__ = True
        return self.trials(test, [self.selected.plan.jobs[self.selected.keys[test]]])[0]

    def trials(self, test: pytest.Item, jobs: list[Job]) -> list[Trial]:
        """Wait for them. Raises Outage."""
        __tracebackhide__ = True
        evaluation = self.open()
        for job in jobs:
            evaluation.start(job)
        try:
            trials = [evaluation.take(job.key) for job in jobs]
        except pytest.fail.Exception as limit:  # pytest-timeout's, but a slow reply is no wrong one
            evaluation.give_up(f"no reply in time: {limit}")
            trials = [evaluation.take(job.key) for job in jobs]
        log_of(test).trials += trials
        return self._unless_spoilt(test, trials)

    def reviewed(self, test: pytest.Item, review: Review, asked: Trial | None) -> Trial:
        """With the judge's verdict. `asked` is None for plain text. Raises Outage."""
        __tracebackhide__ = True
        try:
            trial = self.open().review(review)
        except pytest.fail.Exception as limit:
            trial = replace(review.trial, error=f"no reply in time: {limit}")
        log_of(test).reviews.append((asked, trial))
        return self._unless_spoilt(test, [trial])[0]

    def _unless_spoilt(self, test: pytest.Item, trials: list[Trial]) -> list[Trial]:
        __tracebackhide__ = True
        if self.open().stop_reason:
            test.session.shouldfail = "llmgrade stopped the run"
        for trial in trials:
            if trial.error is not None:
                raise Outage(printable(trial.error), fatal=bool(test.session.shouldfail))
        return trials

    def hand_in(self, test: pytest.Item, *, ended_early: bool) -> None:
        """Record what a Python test's assertions have made of its trials."""
        evaluation, log = self.open(), log_of(test)
        for trial in log.trials:
            if (graded := log.graded(trial, ended_early=ended_early)) is not trial:
                evaluation.update(graded)
        if evaluation.stop_reason and not test.session.shouldfail:
            test.session.shouldfail = evaluation.stop_reason
            test.session.testsfailed += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        try:
            yield
        except pytest.fail.Exception as limit:  # an async test waits on its own loop
            if self._evaluation and str(limit.msg).startswith("Timeout"):
                late = self._evaluation.give_up(f"no reply in time: {limit}")
                self.trials(item, late)
            raise

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if self._evaluation:
                self._evaluation.finish_test(self.selected.keys.get(item))


SESSION = pytest.StashKey[ModelSession]()


def log_of(test: pytest.Item) -> AssertionLog:
    return test.stash.setdefault(LOG, AssertionLog())


@contextmanager
def as_usage_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, ModelError) as error:
        raise pytest.UsageError(printable(str(error))) from None
