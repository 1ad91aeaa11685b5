"""The sheet on which a person labels a run's replies: one row for each thing that was decided."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .._util.files import require_file, shown
from ..errors import InputError
from ..grading.judge.conversation import said_in
from ..names import WIN_RATE, TrialKey
from ..records.format import digest
from ..suites.cells import filled
from ..suites.rows import read_rows
from ..suites.tables import column_key
from ..suites.values import as_typed
from ..types import Check, Preference, Trial
from .labels import RIGHT, WRONG

_SCORES = dict.fromkeys(RIGHT, 1.0) | dict.fromkeys(WRONG, 0.0)
_SIDES = {"a": 1.0, "b": 0.0, "tie": 0.5, "same": 0.5, "equal": 0.5}


def row_id(key: TrialKey) -> str:
    """It starts with a letter, or a spreadsheet might take it for a number."""
    return f"t{digest(list(key))[:12]}"


class Decided(NamedTuple):
    name: str  # "correct" for the answer, a check's name, or win_rate
    result: float | None
    mark: str  # a digest of the reply and of what was asked about it
    check: Check | None = None
    turn: int | None = None  # of a conversation, from 0

    @property
    def is_swapped(self) -> bool:
        """Whether the baseline's reply is shown first. A labeller must not know which is which."""
        return self.name == WIN_RATE and self.mark[-1] < "8"


def decided_in(trial: Trial, preference: Preference | None) -> Iterator[Decided]:
    if trial.reply is None or trial.error is not None:
        return

    for number, turn in enumerate(trial.turns):
        for each in decided_in(turn, None):
            yield each._replace(mark=f"m{digest([number, each.mark])[:10]}", turn=number)

    def mark(about: object) -> str:
        assert trial.reply
        return f"m{digest([trial.item.asked, said_in(trial.reply), about])[:10]}"

    if trial.item.target is not None:
        correct = None if trial.verdict is None else trial.verdict.correct
        yield Decided("correct", correct, mark([trial.item.target, trial.item.targets]))
    for check in trial.checks:
        if check.asked and "criteria" not in check.asked:
            yield Decided(check.name, check.held, mark([check.name, check.asked]), check)
    if preference and preference.judge:
        yield Decided(WIN_RATE, preference.score, mark(preference.of))


class Label(NamedTuple):
    word: str
    where: str

    def score(self, decided: Decided) -> float:
        known = _SIDES if decided.name == WIN_RATE else _SCORES
        if self.word not in known:
            words = "A, B or tie" if known is _SIDES else "yes or no"
            raise InputError(
                f'{self.where}: label is "{self.word}". Write {words}, or leave it empty.'
            )
        return 1 - known[self.word] if decided.is_swapped else known[self.word]


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    require_file(path)
    for row in read_rows(path, ("id", "label", "mark")):
        cells = {column_key(name): filled(cell) for name, cell in row.values.items()}
        yield (
            row.where,
            {k: "" if v is None else as_typed(v).strip().lower() for k, v in cells.items()},
        )


def is_for_a_judge(path: Path) -> bool:
    """Whether it is a sheet that has more than answers to targets."""
    is_table = path.suffix.lower() in (".csv", ".tsv", ".txt")
    return is_table and {"mark", "check"} <= next(_rows(path), ("", {}))[1].keys()


def read_labels(path: Path) -> dict[str, dict[str, Label]]:
    """By a row's id and its mark."""
    labels: dict[str, dict[str, Label]] = {}
    for where, cells in _rows(path):
        if "label" not in cells or (cells["label"] and not (cells.get("id") and cells.get("mark"))):
            raise InputError(
                f"{where}: a row needs its id, label and mark. Keep those columns as\n"
                "  llmgrade audit RUN --export FILE.csv wrote them."
            )
        if word := cells["label"].rstrip("."):
            label = Label(word, where)
            if word not in (*_SCORES, *_SIDES):
                raise InputError(
                    f'{where}: label is "{word}". Write yes or no, or for a pair A, B or tie.'
                )
            if (
                first := labels.setdefault(cells["id"], {}).setdefault(cells["mark"], label)
            ).word != word:
                raise InputError(f"{where}: this row is also at {first.where}, with another label.")
    if not labels:
        raise InputError(f"{shown(path)}: no row has a label. Write yes or no under label.")
    return labels
