"""Read labels as people type them."""

import re

from ..errors import InputError, unknown
from ..suites.cells import filled
from ..suites.tables import column_key
from ..suites.values import as_typed
from .logged import Logged

RIGHT = ("yes", "y", "true", "t", "1", "1.0", "correct", "right", "pass")
WRONG = ("no", "n", "false", "f", "0", "0.0", "incorrect", "wrong", "fail")


def _cell(entry: Logged, column: str) -> str:
    if column_key(column) not in entry.cells:
        if not entry.cells:
            raise InputError(
                f"{entry.where} has no labels. To get a sample to label, add --export FILE.csv"
            )
        raise InputError(f"{entry.where}: {unknown('column', column, entry.cells)}")
    value = filled(entry.cells[column_key(column)])
    return "" if value is None else as_typed(value).strip()


def flag(entry: Logged, column: str) -> bool | None:
    """None for a cell that was left empty."""
    word = _cell(entry, column).lower()
    if word and word not in (*RIGHT, *WRONG):
        raise InputError(
            f'{entry.where}: {column} is "{word}". Write yes or no, or leave it empty.'
        )
    return word in RIGHT if word else None


def bad_step(entry: Logged) -> int | None:
    """The first bad step, from 1. The column counts from 0, and is empty if every step holds."""
    index = _cell(entry, "mistake_index")
    if index and not re.fullmatch(r"\d{1,6}(\.0)?", index):
        raise InputError(
            f'{entry.where}: mistake_index is "{index}". Write a number from 0, or nothing.'
        )
    return int(float(index)) + 1 if index else None
