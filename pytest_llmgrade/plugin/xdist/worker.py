"""A worker fetches the trials of the tests that it is sent, and keeps no record or scores."""

import json
import threading
from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import Any

import pytest

from ...engine.settings import RunSettings
from ...errors import FatalError, InputError
from ...gate.rules import has_known_misses
from ...names import TrialKey
from ...records.format import Line, trial_from
from ...records.writer import as_json
from ...runs.outcomes import outcome_of
from ...runs.summaries import summary_of
from ...types import Trial
from ..collect.selection import Selector, unit_of
from ..output.results import Outline
from ..session import ModelSession


class _Controller:
    """Its journal and its scoreboard. A line is sent as soon as it is made, so none is lost."""

    def __init__(self, link: Mapping[str, Any]) -> None:
        self._up, self._answers = link["up"], link["answers"]
        self._lock = threading.Lock()
        self.has_stored = self.has_known_misses = False  # without these, nothing is worth asking

    def tell(self, name: str, *arguments: Any) -> None:
        self._up.send((name, as_json(arguments), False))

    def ask(self, name: str, *arguments: Any) -> Any:
        with self._lock:
            self._up.send((name, as_json(arguments), True))
            problem, answer = json.loads(self._answers.receive())
        if problem:
            raise InputError(problem)
        return answer

    def check(self, models: list[Line]) -> None:
        self.ask("check", models)

    def start(self, header: Line) -> Line:
        self.ask("start", header)
        return header

    def find(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None:
        line = self.ask("find", key, request) if self.has_stored else None
        return trial_from(line) if line else None

    def batches(self) -> list[Line]:
        return []  # a batch does not go with xdist

    def write(self, line: Line) -> None:
        self.tell("write", line)

    def close(self, *, complete: bool, **facts: Any) -> None:
        """Only the controller knows whether the run is complete."""

    def add(self, trial: Trial) -> None:
        self.tell("score", summary_of(trial))

    def wants_second_try(self, trial: Trial) -> bool:
        is_miss = self.has_known_misses and outcome_of(trial).missed_axes
        return bool(is_miss and self.ask("is_new_miss", trial.key))

    def add_second_try(self, trial: Trial) -> None:
        self.tell("second_try", trial.key, outcome_of(trial))


class WorkerSession(ModelSession):
    def __init__(
        self, config: pytest.Config, settings: RunSettings, selector: Selector, link: dict[str, Any]
    ) -> None:
        self._selector, self._link = selector, link
        self._controller = remote = _Controller(link)
        super().__init__(config, replace(settings, parts=link["parts"]), lambda: remote, remote)

    # First, so that the controller has the outline by the time that xdist schedules.
    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._session, tests = session, session.items
        self.selected = self._selector.select(tests)
        self._ahead = {job.key: job for job in self.selected.plan.ahead}
        self._controller.has_known_misses = has_known_misses(self.selected.plan.rules)
        outline = Outline.of(self.selected, tests).to_json()
        self._controller.tell("outline", outline, list(map(unit_of, tests)))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            if self._link["takes_trials"] and self._goes_ahead(session):
                self.open()
            self._link["down"].setcallback(self._take)
            result = yield
            try:
                if self._evaluation:
                    self._evaluation.finish_second_tries()
            except FatalError as error:
                self._controller.tell("problem", str(error))
            return result
        finally:
            if self._evaluation:
                self._controller.tell("notes", self._evaluation.close(complete=False))

    def _take(self, message: tuple[list[int], bool] | str) -> None:
        """The tests that xdist is about to send, or a reason to stop."""
        if isinstance(message, str):
            self._session.shouldstop = message
            return
        places, self._controller.has_stored = message
        keys = dict.fromkeys(self.selected.keys.get(self._session.items[at]) for at in places)
        if self._evaluation:
            self._evaluation.plan(self._ahead[key] for key in keys if key in self._ahead)
