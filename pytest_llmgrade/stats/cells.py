"""The cells of a table of scores."""

import math
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..names import ItemKey
from .scores import Score


class Cell(NamedTuple):
    """One score, added up over one trial or several."""

    total: float = 0.0  # of each decided value times its weight
    weight: float = 0.0
    undecided: float = 0.0  # that part of the weight
    reported: float = 0.0  # the weight with which it is reported, with the undecided as 0

    def settled(self, value: float) -> float:
        """The total, if whatever is undecided has this value."""
        return self.total + self.undecided * value if self.undecided else self.total


class Entry(NamedTuple):
    """One item's part in one score, with nothing left open."""

    item: ItemKey
    score: str
    total: float
    weight: float


Row = Mapping[str, Cell]  # it has only the scores that the trial counts in


def added_up(cells: Collection[Cell]) -> Cell:
    return Cell(*map(math.fsum, zip(*cells, strict=True)))


@lru_cache(maxsize=1024)  # most cells are alike, and then they are one object
def _cell(value: float | None, weight: float, reported: float | None) -> Cell:
    if value is None:
        return Cell(0.0, weight, weight, weight if reported is None else reported)
    return Cell(float(value) * weight, weight, 0.0, weight)


def row_of(scores: Iterable[Score]) -> Row:
    row: dict[str, Cell] = {}
    for name, value, weight, reported in scores:
        cell = _cell(value, weight, reported)
        row[name] = added_up([row[name], cell]) if name in row else cell
    return row
