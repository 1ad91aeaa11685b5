"""What one item shows of one score in two runs, with whatever is open settled either way."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .cells import Cell, Row, added_up
from .outcomes import NOTHING, Outcome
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
        if len(rows) == 1 and (cell := rows[0].get(score)) and not cell.undecided:
            return cls(score, cell, 1, 0, NOTHING)  # as nearly always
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


@dataclass
class PairedColumn:
    """One score. The first three have the same items, which both runs have a result for."""

    counted: list[Sides] = field(default_factory=list)  # as the reports count
    kindest: list[Sides] = field(default_factory=list)  # to the new run
    harshest: list[Sides] = field(default_factory=list)
    # At the harshest: what may have been lost on other items, and by items that are new.
    unknown: list[Sides] = field(default_factory=list)
    added: list[Sides] = field(default_factory=list)
    gaps: Counter[str] = field(default_factory=Counter)  # items not wholly compared, by the reason
    has_undecided: bool = False
    has_equal_tries: bool = True
    # Where a sample stands for other items: the most that one of its items can move the total,
    # and the factor on the variance that makes up for having looked at it several times.
    step: float = 0.0
    widening: float = 1.0
    has_open_items: bool = False  # some that differ have no target, and no sample stands for them

    def compare(self, at: int, base: Tries, new: Tries, worst: float, best: float) -> None:
        """Add an item that has a result in both runs."""
        then, now = base.cell, new.cell
        self.has_equal_tries &= (base.known, base.missing) == (new.known, new.missing)
        self.counted.append(Sides(at, then.total, then.reported, now.total, now.reported))
        if not (then.undecided or now.undecided or base.missing or new.missing):
            self.kindest.append(self.counted[-1])
            self.harshest.append(self.counted[-1])
            return
        self.has_undecided |= bool(then.undecided or now.undecided)
        shared = base.shared_with(new)
        kindest = *base.settled(worst, shared), *new.settled(best, shared)
        harshest = *base.with_missing(best, shared), *new.with_missing(worst, shared)
        self.kindest.append(Sides(at, *kindest))
        self.harshest.append(Sides(at, *harshest))
