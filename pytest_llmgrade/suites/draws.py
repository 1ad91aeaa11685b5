"""The file beside a sheet of targets that says which of its rows are a random sample, and of what.

Whatever a release wrote must stay readable: add, never rename. See docs/records.md.
"""

import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from .._util.files import read_text, shown
from .._util.replacing import replace_file
from ..errors import InputError
from ..stats.samples import Draw

FORMAT = "llmgrade-draws"
VERSION = 1


class _Draw(BaseModel, defer_build=True):
    known: list[str]
    drawn: list[str]
    looks: int
    judged: dict[str, str]


class _File(BaseModel, defer_build=True):
    format: str
    version: int
    draws: dict[str, _Draw] = {}
    questions: dict[str, str] = {}


class Draws:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.by_answers: dict[str, Draw] = {}  # by their fingerprint
        self.questions: dict[str, str] = {}  # a digest of what each row of the sheet asked

    def read(self) -> None:
        try:
            stored = _File.model_validate_json(read_text(self.path))
        except ValidationError:
            raise InputError(
                f"{shown(self.path)} is damaged. Restore it from git, or delete it: the targets "
                "stay, and llmgrade label draws a new sample."
            ) from None
        if stored.version > VERSION:
            raise InputError(
                f"{shown(self.path)} was written by a later release. Upgrade pytest-llmgrade."
            )
        self.questions = stored.questions
        for answers, draw in stored.draws.items():
            self.by_answers[answers] = Draw(draw.known, draw.drawn, max(1, draw.looks), draw.judged)

    def write(self) -> None:
        """Raises OSError."""
        draws = {
            answers: {"known": it.known, "drawn": it.drawn, "looks": it.looks, "judged": it.judged}
            for answers, it in self.by_answers.items()
        }
        stored = {"format": FORMAT, "version": VERSION, "draws": draws, "questions": self.questions}
        replace_file(self.path, (json.dumps(stored, indent=1) + "\n").encode())
