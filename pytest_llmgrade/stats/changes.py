"""How far a score moved between paired runs, and why. A change is the new less the baseline."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..types import AXES
from .intervals import Differences, Estimate
from .outcomes import LOSSES, Outcome
from .pairing import Pair


def share(outcomes: Sequence[Outcome], axis: str, result: bool | None = True) -> float:
    results = [outcome.axes[axis] for outcome in outcomes if axis in outcome.axes]
    return results.count(result) / len(results)


def checked_on(pairs: Iterable[Pair], axis: str) -> list[Pair]:
    return [
        pair
        for pair in pairs
        if all(any(axis in outcome.axes for outcome in side) for side in (pair.base, pair.new))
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

    def sent(outcomes: list[Outcome]) -> list[Outcome]:
        return [outcome for outcome in outcomes if outcome.axes.get("submitted")]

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

    def lost(outcomes: list[Outcome], loss: str) -> float:
        checked = [outcome for outcome in outcomes if axis in outcome.axes]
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
