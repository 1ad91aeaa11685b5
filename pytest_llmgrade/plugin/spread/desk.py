"""The controller's end of the workers' journals. It runs in execnet's receiving threads."""

import json
import threading
from typing import Any

from ...errors import FatalError, InputError
from ...records.format import Line, key_of, trial_from, trial_line
from ...records.journal import FileJournal, difference
from ...records.writer import as_json
from ...stats.marks import Mark, mark_of
from ...types import TrialKey
from ..gating import Gating
from ..outline import Outline
from ..results import Spent


class Desk:
    def __init__(self, journal: FileJournal, gating: Gating) -> None:
        self._gating = gating
        self.second_tries: dict[TrialKey, Mark] = {}
        self._journal, self._lock = journal, threading.Lock()
        self._outline = ""
        self.workers_heard = 0
        self.units: list[str | None] = []
        self.spent = Spent()
        self.problem = ""

    @property
    def outline(self) -> Outline:
        return Outline.from_json(self._outline)

    def receive(self, answers: Any, message: tuple[str, str]) -> None:
        kind, text = message
        with self._lock:
            if kind == "outline":
                self._outline = self._outline or text
                self.workers_heard += 1
            elif kind == "units":
                self.units = self.units or json.loads(text)
            elif kind == "spent":
                self.spent += Spent(*json.loads(text))
            elif kind == "problem":
                self.problem = self.problem or json.loads(text)
            elif kind == "write":
                self._write(json.loads(text))
            else:
                try:
                    answer = ["", self._answer(kind, json.loads(text))]
                except (InputError, FatalError, OSError) as error:
                    answer = [str(error), None]
                answers.send(as_json(answer))

    def reread(self) -> None:
        with self._lock:
            self._journal.reread()

    def _write(self, line: Line) -> None:
        if line["type"] == "second_try":
            self.second_tries[key_of(line)] = mark_of(trial_from(line))
        try:
            self._journal.write(line)
        except FatalError as error:
            self.problem = self.problem or str(error)

    def _answer(self, kind: str, value: Any) -> Any:
        journal = self._journal
        if kind == "find":
            trial = journal.find(TrialKey(*value[0]), value[1])
            return trial_line(trial) if trial else None
        if kind == "is_new_miss":
            return self._gating.may_be_a_new_miss(TrialKey(*value[0]), Mark(*value[1]))
        if kind == "check":
            journal.check(value)
        elif journal.header is None:
            journal.start(value)
            self._gating.attach(journal)
        else:
            for first, model in zip(journal.header["models"], value["models"], strict=False):
                if changed := difference(first, model):
                    raise InputError(f"the workers' {model['label']} differ (in {changed}).")
        return None
