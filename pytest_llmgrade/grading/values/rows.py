"""Compare the rows of two queries."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import isclose, isfinite
from typing import Any, NamedTuple

from .quantities import allowance

Row = tuple[Any, ...]

_FLOAT_NOISE = 1e-12  # what summing in another order can change
_MOST_ORDERS = 200  # of columns that hold the same values, and so could be each other


class Stretch(NamedTuple):
    """So many rows in a row, which are drawn from the pool in any order."""

    length: int
    pool: Sequence[Row]


class Table(NamedTuple):
    columns: list[str]
    rows: list[Row]


def fits(
    answer: Table, columns: list[str], wanted: Sequence[Stretch], tolerance: str | None
) -> bool:
    """Whether the answer has the wanted rows, with its columns in some order.

    It must have as many rows and columns as are wanted.
    """
    pooled = [row for stretch in wanted for row in stretch.pool]
    anchors = _anchors(pooled)
    rows = list(map(_snapper(anchors, tolerance), answer.rows))
    without_noise = _snapper(anchors, None)
    pools = [(length, list(map(without_noise, pool))) for length, pool in wanted]

    def holds(places: Sequence[int], own: Sequence[int]) -> bool:
        start = 0
        for length, pool in pools:
            given = Counter(tuple(row[at] for at in own) for row in rows[start : start + length])
            if given - Counter(tuple(row[at] for at in places) for row in pool):
                return False
            start += length
        return True

    every = range(len(columns))
    if holds(every, every):
        return True
    values = list(zip(*rows, strict=True))
    named = _shared_names(columns, answer.columns)

    def orders(chosen: list[int]) -> Iterator[bool]:
        """One result for each order that is tried, which is true if it is whole and holds."""
        place = len(chosen)
        if place == len(columns):
            yield True
            return
        free = [at for at in every if at not in chosen and at not in named.values()]
        distinct = {values[at]: at for at in ([named[place]] if place in named else free)}
        for at in distinct.values():
            if holds(range(place + 1), [*chosen, at]):
                yield from orders([*chosen, at])
            else:
                yield False

    return any(islice(orders([]), _MOST_ORDERS))


def _shared_names(wanted: list[str], given: list[str]) -> dict[int, int]:
    """A column that has moved and kept its name must be that column: max(x) AS lowest is not."""
    wanted, given = [name.lower() for name in wanted], [name.lower() for name in given]
    return {
        at: given.index(name)
        for at, name in enumerate(wanted)
        if wanted.count(name) == given.count(name) == 1
    }


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float) and isfinite(cell)


def _is_noise(one: float, other: float) -> bool:
    if one == int(one) and other == int(other):
        return one == other
    return isclose(one, other, rel_tol=_FLOAT_NOISE, abs_tol=_FLOAT_NOISE)


def _anchors(rows: Sequence[Row]) -> list[float]:
    """The target's numbers in order, with one for those that differ only by noise."""
    anchors: list[float] = []
    for number in sorted({cell for row in rows for cell in row if _is_number(cell)}):
        if not (anchors and _is_noise(number, anchors[-1])):
            anchors.append(number)
    return anchors


def _snapper(anchors: list[float], tolerance: str | None) -> Callable[[Row], Row]:
    """Puts the nearest anchor for a number that is as good as it, so that rows can be counted."""
    exact = set(anchors)

    def snapped(cell: Any) -> Any:
        if cell in exact or not (anchors and _is_number(cell)):
            return cell
        at = bisect_left(anchors, cell)
        nearest = min(anchors[max(at - 1, 0) : at + 1], key=lambda anchor: abs(anchor - cell))
        if _is_noise(cell, nearest):
            return nearest
        if tolerance is None or (isinstance(cell, int) and isinstance(nearest, int)):
            return cell  # an id or a count has no tolerance
        gap = abs(Fraction(str(cell)) - Fraction(str(nearest)))
        return nearest if gap <= allowance(tolerance, Fraction(str(nearest))) else cell

    return lambda row: tuple(map(snapped, row))


def first_difference(given: Sequence[Row], wanted: Sequence[Row]) -> str:
    without_noise = _snapper(_anchors(wanted), None)
    surplus = Counter(map(without_noise, given))
    surplus.subtract(map(without_noise, wanted))
    extra = next((f"it has {_shown(row)}" for row in +surplus), None)
    missing = next((f"it lacks {_shown(row)}" for row in -surplus), None)
    return "; ".join(filter(None, (extra, missing)))


def _shown(row: Row) -> str:
    text = ", ".join("NULL" if cell is None else repr(cell)[:60] for cell in row[:8])
    return f"({text}, ...)" if len(row) > 8 else f"({text})"
