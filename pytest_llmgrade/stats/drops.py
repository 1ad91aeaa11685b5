"""How far a score fell: as counted, at least, and at most.

The bounds allow for what is undecided or missing. A worse or a lost reply never lowers `most`.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from .intervals import Differences
from .outcomes import Outcome
from .pairing import Pair
from .significance import p_value


class _Shares(NamedTuple):
    """Of one item's tries in one run."""

    tries: int
    right: float
    missing: float
    undecided: dict[str, float]  # by reply

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], axis: str) -> "_Shares":
        known = [each for each in outcomes if axis in each.axes]
        missing = sum(each.is_missing for each in outcomes if axis not in each.axes)
        tries = len(known) + missing
        undecided: dict[str, float] = {}
        for each in known:
            if each.axes[axis] is None:
                undecided[each.reply] = undecided.get(each.reply, 0) + 1 / tries
        right = sum(each.axes[axis] is True for each in known)
        return cls(tries, right / (tries or 1), missing / (tries or 1), undecided)

    @property
    def is_known(self) -> bool:
        return self.tries > 0 and self.missing < 1

    def without_missing(self) -> "_Shares":
        kept = 1 - self.missing
        undecided = {reply: share / kept for reply, share in self.undecided.items()}
        return _Shares(round(self.tries * kept), self.right / kept, 0, undecided)


def _most(base: _Shares, new: _Shares) -> tuple[float, float]:
    """With the undecided taken as wrong, and as right. A missing try counts against `new`.

    An undecided reply that both runs gave cancels out. Any other of the baseline's may have been
    right just where the new one is not.
    """
    drop = base.right + base.missing - new.right
    same = sum(min(share, new.undecided.get(reply, 0)) for reply, share in base.undecided.items())
    then, now = (sum(side.undecided.values()) - same for side in (base, new))
    return drop + then * (1 - new.right), drop + max(0, then - now)


class Reading(NamedTuple):
    """One way of settling what is open: a drop for each item."""

    values: list[float]
    items: int  # that were compared. One that was not adds its loss, but is no evidence
    even: bool

    @property
    def differences(self) -> Differences:
        return Differences.of(self.values)._replace(items=self.items)

    def exceeds(self, allowance: float) -> bool:
        return round(math.fsum(self.values) - allowance * self.items, 9) > 0

    def p_value(self) -> float:
        return p_value(self.values, even=self.even)


@dataclass
class Drops:
    """An item is one observation, however many variants and repeats it has."""

    counted: list[float] = field(default_factory=list)  # as the scores count: undecided is wrong
    least: list[Reading] = field(default_factory=list)
    most: list[Reading] = field(default_factory=list)
    most_compared: list[Reading] = field(default_factory=list)  # as if no other item were missing
    gaps: Counter[str] = field(default_factory=Counter)  # items not wholly compared, by the reason

    @classmethod
    def of(cls, pairs: Iterable[Pair], axis: str) -> "Drops":
        found = cls()
        compared: dict[tuple[str, str], list[tuple[float, ...]]] = defaultdict(list)
        losses: list[float] = []
        added: dict[str, list[float]] = defaultdict(list)  # these two are by suite
        rates: dict[str, list[float]] = defaultdict(list)
        even_known = even_all = True
        for pair in pairs:
            base, new = _Shares.of(pair.base, axis), _Shares.of(pair.new, axis)
            may_be_checked = new.tries and (base.tries or not pair.base)
            if not (base.is_known or new.is_known or may_be_checked):
                continue  # neither run checks it on this axis
            if not new.tries and pair.is_deselected:
                continue
            if base.tries:
                rates[pair.suite].append(1 - _wrong(base))
            if base.missing or new.missing or not (base.tries and new.tries):
                found.gaps[pair.gap or f"not checked on {axis} in both runs"] += 1
            if not base.tries:
                added[pair.suite].append(new.right)
            elif not (base.is_known and new.is_known):
                losses.append(max(0, *_most(base, new)))
            else:
                then, now = base.without_missing(), new.without_missing()
                gains = _most(now, then)
                compared[pair[:2]].append(
                    (then.right - now.right, -gains[0], -gains[1], *_most(base, new))
                )
                even_known &= then.tries == now.tries
                even_all &= base.tries == new.tries
        for suite, rights in added.items():
            # The baseline would have done as well on these as on the rest of their suite.
            short = fmean(rates.get(suite) or [1]) * len(rights) - math.fsum(rights)
            losses += [1.0] * math.ceil(round(short, 9))
        rows = [_mean_of(variants) for variants in compared.values()]
        found.counted, *ways = ([row[at] for row in rows] for at in range(5))
        found.least = [Reading(way, len(rows), even_known) for way in ways[:2]]
        found.most_compared = [Reading(way, len(rows), even_all) for way in ways[2:]]
        found.most = [way._replace(values=way.values + losses) for way in found.most_compared]
        return found


def _wrong(shares: _Shares) -> float:
    return 1 - shares.right - shares.missing - sum(shares.undecided.values())


def _mean_of(rows: list[tuple[float, ...]]) -> tuple[float, ...]:
    return rows[0] if len(rows) == 1 else tuple(map(fmean, zip(*rows, strict=True)))
