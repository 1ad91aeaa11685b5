"""Whether a part of a run has lost half of what it had right, by more than chance explains.

The paired test has no power on 8 items among 77 classes. But if the rest of the run hardly flips,
8 losses together are no luck, so a part is held against the run's own rate of flips.
"""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .intervals import scipy_special

_FEWEST_LOST = 2  # any one item may flip
_UNEVENNESS = 1.3  # some parts flip more than the run does, though their baseline was lucky


class Part(NamedTuple):
    """Counts of items. With repeats or variants, an item counts by the share of its trials."""

    items: int
    right: float  # in the baseline
    lost: float
    gained: float

    @classmethod
    def of(cls, results: Collection[tuple[float, float]]) -> "Part":
        """From each item's result in the baseline and in the new run."""
        return cls(
            len(results),
            math.fsum(base for base, _ in results),
            math.fsum(max(0, base - new) for base, new in results),
            math.fsum(max(0, new - base) for base, new in results),
        )

    @property
    def net(self) -> float:
        return round(self.lost - self.gained, 9)

    @property
    def half(self) -> float:
        """The least loss that is a collapse."""
        return max(_FEWEST_LOST, round(self.right / 2, 9))

    @property
    def is_halved(self) -> bool:
        return self.net >= self.half


def _flip_rate(part: Part, run: Part) -> float:
    """The chance that a right answer of this part turns wrong though the model is the same.

    By chance, as many are lost as gained. Only the gains are counted, since a real loss must not
    raise the bar. A part with many wrong answers has more to gain, and so more to lose.
    """
    wrong = run.items - run.right
    flips = min(run.gained / (run.right + 2), wrong / (run.items + 2))
    usual = min(0.99, _UNEVENNESS * flips + 1 / (run.right + 2))
    own = run.gained / (wrong + 1) * (part.items - part.right) / part.items
    return max(usual, own)


def _chance_of_losing(count: float, part: Part, run: Part) -> float:
    """So many or more, of what it had right."""
    if count > part.right + 1e-9:
        return 0.0
    return float(scipy_special().betainc(count, part.right - count + 1, _flip_rate(part, run)))


def collapsed(parts: Sequence[tuple[Part, Part]], alpha: float) -> list[bool]:
    """Each part comes with the run whose flips it is held against.

    The chance that any is called so by luck is about `alpha` at most. A part that luck could
    hardly halve takes hardly any of that (Tarone, 1990).
    """
    if not any(part.is_halved for part, _ in parts):
        return [False] * len(parts)
    import numpy  # it is slow to import

    risks = numpy.array([_chance_of_losing(part.half, part, run) for part, run in parts])

    def is_beyond_chance(part: Part, run: Part) -> bool:
        paired = float(scipy_special().betainc(part.lost, part.gained + 1, 0.5))  # McNemar's test
        chance = min(paired, _chance_of_losing(part.net, part, run))
        return bool(numpy.minimum(risks, chance).sum() <= alpha)

    return [part.is_halved and is_beyond_chance(part, run) for part, run in parts]
