"""A worker fetches the trials of the tests that it is sent, and keeps no record of its own."""

import json
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

import pytest

from ...errors import InputError
from ...rates import has_known_misses
from ...records.format import Line, trial_from
from ...records.writer import as_json
from ...running.job import Job
from ...running.run import Run, RunSettings
from ...stats.known_misses import missed_axes
from ...stats.marks import mark_of
from ...types import Trial, TrialKey
from ..collected import COLLECTED
from ..options import Options
from ..plan import Plan
from ..session import ModelSession
from ..sharding import unit_of


class RemoteJournal:
    """The controller's journal. A line is sent as soon as it is made, so a crash loses none."""

    def __init__(self, link: Mapping[str, Any]) -> None:
        self._up, self._answers = link["up"], link["answers"]
        self._lock = threading.Lock()
        self.has_stored = False  # until then, no trial is worth a round trip

    def tell(self, kind: str, value: Any) -> None:
        self._up.send((kind, as_json(value)))

    def ask(self, kind: str, value: Any) -> Any:
        with self._lock:
            self.tell(kind, value)
            problem, answer = json.loads(self._answers.receive())
        if problem:
            raise InputError(problem)
        return answer

    def check(self, models: list[Line]) -> None:
        self.ask("check", models)

    def start(self, header: Line) -> None:
        self.ask("start", header)

    def find(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None:
        line = self.ask("find", [key, request]) if self.has_stored else None
        return trial_from(line) if line else None

    def write(self, line: Line) -> None:
        self.tell("write", line)

    def close(self, *, complete: bool) -> None:
        """Only the controller knows whether the run is complete."""


class WorkerSession(ModelSession):
    def __init__(self, config: pytest.Config, options: Options, settings: RunSettings) -> None:
        self._link = config.workerinput["llmgrade"]  # type: ignore[attr-defined]
        super().__init__(config, options, replace(settings, parts=self._link["parts"]))
        self._journal = RemoteJournal(self._link)
        self._second_tries: list[Future[Trial]] = []

    def _new_journal(self) -> RemoteJournal:
        return self._journal

    def _on_done(self, run: Run, job: Job, trial: Trial) -> None:
        """Only a worker has a model for the second try of a new miss."""
        if not (has_known_misses(self.plan.rules) and run.can_try_again(job)):
            return
        mark = mark_of(trial)
        if missed_axes(mark) and self._journal.ask("is_new_miss", [job.key, mark]):
            self._second_tries.append(run.scheduler.claim(job.again(trial)))

    # First, so that the controller has the outline by the time that xdist schedules.
    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._session, tests = session, session.items
        self.plan = Plan(tests, self._config.stash[COLLECTED], self._options.rules)
        self._journal.tell("outline", self.plan.outline(tests))
        self._journal.tell("units", list(map(unit_of, tests)))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            if self._link["takes_trials"] and self._goes_ahead(session):
                most_doomed = self._config.option.maxfail or 0
                self._open().scheduler.plan([], self.plan.is_doomed, most_doomed)
            self._link["down"].setcallback(self._take)
            result = yield
            for problem in filter(None, (future.exception() for future in self._second_tries)):
                self._journal.tell("problem", str(problem))
            return result
        finally:
            if run := self._run:
                run.close(complete=False)
                self._journal.tell("spent", [run.fetched, run.reused, run.notes()])

    def _take(self, message: tuple[list[int], bool] | str) -> None:
        """The tests that xdist is about to send, or a reason to stop."""
        if isinstance(message, str):
            self._session.shouldstop = message
            return
        places, self._journal.has_stored = message
        jobs = (self.plan.job_to_run(self._session.items[place]) for place in places)
        if self._run:
            self._run.scheduler.extend(list(dict.fromkeys(filter(None, jobs))))
