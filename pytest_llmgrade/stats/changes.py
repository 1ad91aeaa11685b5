"""How far a score moved between paired runs, and why. A change is the new less the baseline."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..types import AXES
from .intervals import Differences, Estimate
from .marks import LOSSES, Mark
from .pairing import Pair, has_same_replies


def share(marks: Sequence[Mark], axis: str, result: bool | None = True) -> float:
    results = [mark.axes[axis] for mark in marks if axis in mark.axes]
    return results.count(result) / len(results)


def checked_on(pairs: Iterable[Pair], axis: str) -> list[Pair]:
    return [
        pair
        for pair in pairs
        if all(any(axis in mark.axes for mark in side) for side in (pair.base, pair.new))
    ]


def per_item(pairs: Iterable[Pair], value: Callable[[Pair], float]) -> list[float]:
    """An item's variants are one observation, as its repeats are."""
    values = defaultdict(list)
    for pair in pairs:
        values[pair.suite, pair.item].append(value(pair))
    return [sum(each) / len(each) for each in values.values()]


class Change(NamedTuple):
    baseline: float
    new: float
    change: Estimate


def change(pairs: Sequence[Pair], axis: str) -> Change | None:
    pairs = checked_on(pairs, axis)
    if not pairs:
        return None
    then = per_item(pairs, lambda pair: share(pair.base, axis))
    now = per_item(pairs, lambda pair: share(pair.new, axis))
    moved = Differences.of([new - old for old, new in zip(then, now, strict=True)])
    return Change(sum(then) / len(then), sum(now) / len(now), moved.estimate())


def changes(pairs: Sequence[Pair]) -> dict[str, Change]:
    """Each axis, and `both_submitted`: accuracy where neither run can pick the easy items."""

    def sent(marks: list[Mark]) -> list[Mark]:
        return [mark for mark in marks if mark.axes.get("submitted")]

    submitted = [pair._replace(base=sent(pair.base), new=sent(pair.new)) for pair in pairs]
    found = {axis: change(pairs, axis) for axis in AXES}
    found["both_submitted"] = change(submitted, "correct")
    return {name: moved for name, moved in found.items() if moved}


def split(pairs: Sequence[Pair], axis: str = "passed") -> dict[str, Estimate]:
    """The change in parts that add up to it.

    An item that holds in one run only goes to the reason why it does not in the other. One that
    holds in neither moves no score, so it is in no part.
    """
    pairs = checked_on(pairs, axis)

    def lost(marks: list[Mark], loss: str) -> float:
        checked = [mark for mark in marks if axis in mark.axes]
        return sum(not m.axes[axis] and m.loss == loss for m in checked) / len(checked)

    def part(loss: str, pair: Pair) -> float:
        won = share(pair.new, axis) * lost(pair.base, loss)
        return won - share(pair.base, axis) * lost(pair.new, loss)

    return {
        loss: Differences.of(per_item(pairs, partial(part, loss))).estimate()
        for loss in (LOSSES if pairs else ())
    }


def main_loss(pairs: Sequence[Pair], axis: str) -> str | None:
    """The part that accounts for most of a drop, if one does."""
    parts = {loss: -(part.value or 0) for loss, part in split(pairs, axis).items()}
    if axis == "submitted" and parts:  # whether the answers are right is beside the point
        parts = {"token_budget": parts.pop("token_budget"), "format": sum(parts.values())}
    worst = max(parts, key=parts.__getitem__, default=None)
    total = sum(part for part in parts.values() if part > 0)
    has_reasons = axis not in ("logic", "behaviour")
    return worst if worst and has_reasons and 0 < total < 2 * parts[worst] else None


def flips(pairs: Sequence[Pair]) -> dict[str, dict[str, list[Pair]]]:
    """The items that were `lost` and `gained` on each axis."""
    found = {}
    for axis in AXES:
        moves = [(p, share(p.new, axis) - share(p.base, axis)) for p in checked_on(pairs, axis)]
        if moves:
            found[axis] = {
                "lost": [pair for pair, move in moves if move < 0],
                "gained": [pair for pair, move in moves if move > 0],
            }
    return found


class Drops(NamedTuple):
    """One figure for each item, under each way of settling the undecided trials."""

    counted: list[float]  # as the scores count them: not correct
    least: tuple[list[float], list[float]]
    most: tuple[list[float], list[float]]


def drops(pairs: Sequence[Pair], axis: str) -> Drops:
    """The undecided are taken to be all wrong, and then all right, in both runs alike.

    Where both runs are undecided on an item with different replies, it may have gone either way.
    """
    pairs = checked_on(pairs, axis)
    counted = per_item(pairs, lambda pair: share(pair.base, axis) - share(pair.new, axis))
    if all(
        mark.axes.get(axis, True) is not None for pair in pairs for mark in pair.base + pair.new
    ):
        return Drops(counted, (counted, counted), (counted, counted))
    more = per_item(pairs, lambda p: share(p.base, axis, None) - share(p.new, axis, None))
    unknown = per_item(
        pairs,
        lambda p: 0 if has_same_replies(p) else min(share(side, axis, None) for side in p[3:]),
    )

    def settled(right: int, way: int) -> list[float]:
        return [d + right * m + way * u for d, m, u in zip(counted, more, unknown, strict=True)]

    return Drops(counted, (settled(0, -1), settled(1, -1)), (settled(0, 1), settled(1, 1)))
