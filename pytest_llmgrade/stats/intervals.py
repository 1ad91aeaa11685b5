"""Intervals in which an item is the unit, however many trials it has."""

import math
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from statistics import NormalDist
from typing import Any, NamedTuple

z_of = NormalDist().inv_cdf
Z_95 = z_of(0.975)


def scipy_special() -> Any:
    """Imported on first use, since it is slow to load. scipy's `stats` is slower still."""
    return import_module("scipy.special")


class Estimate(NamedTuple):
    value: float | None
    low: float | None = None  # of a 95% interval
    high: float | None = None
    count: int | None = None  # type: ignore[assignment]
    of: int | None = None


def clustered_rate(shapes: Counter[tuple[int, int]]) -> Estimate:
    """Items are counted by how many of their trials held, and how many were checked.

    The interval is Clopper and Pearson's, for as many independent trials as these are worth
    (Korn and Graubard, 1998).
    """
    held, checked = (sum(shape[at] * n for shape, n in shapes.items()) for at in (0, 1))
    if not checked:
        return Estimate(None, count=0, of=0)
    items = shapes.total()
    rate, worth = held / checked, float(items)
    if 0 < held < checked and 1 < items < checked:
        variance = sum(n * (own - rate * size) ** 2 for (own, size), n in shapes.items())
        variance *= items / (items - 1) / checked**2
        few_items = (Z_95 / float(scipy_special().stdtrit(items - 1, 0.975))) ** 2
        worth = few_items * rate * (1 - rate) / variance if variance else checked
        worth = min(checked, max(items, worth))
    hits, misses = rate * worth, (1 - rate) * worth
    low = scipy_special().betaincinv(hits, misses + 1, 0.025) if held else 0
    high = scipy_special().betaincinv(hits + 1, misses, 0.975) if held < checked else 1
    return Estimate(rate, float(low), float(high), held, checked)


class Differences(NamedTuple):
    """One difference for each item, from -1 to 1, reduced to what the statistics need."""

    items: float
    total: float
    squares: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Differences":
        return cls(len(values), math.fsum(values), math.fsum(value * value for value in values))

    def times(self, factor: float) -> "Differences":
        """What a larger suite would show, if it showed the same."""
        return Differences(*(figure * factor for figure in self))

    @property
    def mean(self) -> float:
        return round(self.total / self.items, 12)

    @property
    def error(self) -> float:
        """One more item is counted in each direction (Bonett and Price, 2012).

        Without them, a few items of which none changed would prove that nothing had.
        """
        items = self.items + 2
        return math.sqrt(max(0, self.squares + 2 - self.total**2 / items)) / items

    def estimate(self) -> Estimate:
        if not self.items:
            return Estimate(None, of=0)
        centre, reach = self.total / (self.items + 2), Z_95 * self.error
        low, high = min(centre - reach, self.mean), max(centre + reach, self.mean)
        return Estimate(self.mean, max(-1, low), min(1, high), of=round(self.items))
