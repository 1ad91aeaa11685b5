"""The controller's end of the workers' messages. It runs in execnet's receiving threads."""

import json
import threading
from typing import Any

from ...errors import FatalError, InputError
from ...names import TrialKey
from ...records.format import Line, trial_line
from ...records.journal import difference
from ...records.writer import as_json
from ...stats.outcomes import Outcome
from ..output.results import Results


class Inbox:
    def __init__(self, results: Results) -> None:
        self._scoreboard, self._record = results.scoreboard, results.record
        self.journal, self.lock = results.open_journal(), threading.Lock()
        self.workers_heard = 0
        self.outline = self.problem = ""
        self.units: list[str | None] = []
        self._is_closed = False

    def close(self, **end: Any) -> None:
        """A worker that is still loading its model must not start a record after this."""
        with self.lock:
            self._is_closed = True
            self.journal.close(**end)

    def receive(self, answers: Any, message: tuple[str, str, bool]) -> None:
        """A message names one of the methods below, and says whether its worker waits."""
        name, arguments, is_question = message
        with self.lock:
            try:
                answer = ["", getattr(self, f"_on_{name}")(*json.loads(arguments))]
            except (InputError, FatalError, OSError) as error:
                answer = [str(error), None]
            if is_question:
                answers.send(as_json(answer))
            else:
                self._on_problem(answer[0])

    def _on_outline(self, outline: str, units: list[str | None]) -> None:
        self.outline, self.units = self.outline or outline, self.units or units
        self.workers_heard += 1

    def _on_problem(self, problem: str) -> None:
        self.problem = self.problem or problem

    def _on_notes(self, notes: list[str]) -> None:
        self._scoreboard.notes += [note for note in notes if note not in self._scoreboard.notes]

    def _on_check(self, models: list[Line]) -> None:
        self.journal.check(models)

    def _on_start(self, header: Line) -> Line:
        if self._is_closed:
            return {}
        if self.journal.header is None:
            self._scoreboard.attach(self.journal.start(header), self._record)
        for first, model in zip(self._scoreboard.header["models"], header["models"], strict=False):
            if changed := difference(first, model):
                raise InputError(f"the workers' {model['label']} differ (in {changed}).")
        return {}

    def _on_find(self, key: list[Any], request: Line) -> Line | None:
        trial = self.journal.find(TrialKey(*key), request)
        return trial_line(trial) if trial else None

    def _on_write(self, line: Line) -> None:
        if self.journal.header is not None:
            self.journal.write(line)

    def _on_score(self, summary: Any) -> None:
        self._scoreboard.tallies.add(summary)

    def _on_is_new_miss(self, key: list[Any]) -> bool:
        return self._scoreboard.may_be_a_new_miss(TrialKey(*key))

    def _on_second_try(self, key: list[Any], outcome: list[Any]) -> None:
        self._scoreboard.gate.second_tries[TrialKey(*key)] = Outcome(*outcome)
