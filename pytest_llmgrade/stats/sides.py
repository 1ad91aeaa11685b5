"""What one item shows of one score in two runs, with whatever is open settled either way."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .cells import Cell, Row, added_up
from .outcomes import Outcome
from .scores import is_open_to_any_item


class Sides(NamedTuple):
    """The totals and weights of an average try in each run."""

    at: int  # the pair's place in its table, or -1 for one that stands for unknown items
    base: float
    base_weight: float
    new: float
    new_weight: float


class Tries(NamedTuple):
    """An item's trials in one run, on one score."""

    score: str
    cell: Cell  # of an average try that has a result
    known: int
    missing: int
    undecided: dict[str, float]  # the cell's undecided weight, by reply

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], rows: Sequence[Row], score: str) -> "Tries":
        cells, missing, undecided = [], 0, Counter[str]()
        for outcome, row in zip(outcomes, rows, strict=True):
            if cell := row.get(score):
                cells.append(cell)
                if cell.undecided:
                    undecided[outcome.reply] += cell.undecided  # type: ignore[assignment]
            elif outcome.is_missing:
                missing += 1
            elif is_open_to_any_item(score):
                cells.append(Cell())
        if len(cells) < 2:
            return cls(score, cells[0] if cells else Cell(), len(cells), missing, dict(undecided))
        mean = Cell(*(figure / len(cells) for figure in added_up(cells)))
        by_reply = {reply: weight / len(cells) for reply, weight in undecided.items()}
        return cls(score, mean, len(cells), missing, by_reply)

    def shared_with(self, other: "Tries") -> float:
        """The weight of the undecided replies that both runs gave, which cancels out."""
        return math.fsum(
            min(weight, other.undecided.get(reply, 0)) for reply, weight in self.undecided.items()
        )

    def settled(self, value: float, shared: float = 0.0) -> tuple[float, float]:
        """The total and the weight of the tries that have a result."""
        return self.cell.settled(self.score, value, shared)

    def with_missing(self, value: float, shared: float = 0.0) -> tuple[float, float]:
        """The same, if each missing try has this value too."""
        total, weight = self.settled(value, shared)
        if not self.missing:
            return total, weight
        share, full = self.missing / (self.known + self.missing), max(1, weight)
        return (1 - share) * total + share * full * value, (1 - share) * weight + share * full
