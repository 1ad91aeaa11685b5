"""Whether paired differences are above zero by more than luck.

No difference can grow and make the result less significant, so a worse reply never helps a model.
"""

import math
from collections import Counter
from collections.abc import Sequence

from .intervals import scipy_special

_STEPS = 60  # of a difference of 1, which is exact for up to six tries


def p_value(differences: Sequence[float], *, even: bool = True) -> float:
    """One-sided. `even` says that each item was tried equally often in both runs.

    Only then is a difference as likely as its opposite, which flipping the signs relies on.
    """
    steps = [step for value in differences if (step := round(value * _STEPS))]
    lost, gained = sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0)
    if lost <= gained:
        return 1.0
    if not even:  # McNemar's test, on what one try from each side would show on average
        return float(scipy_special().betainc(lost / _STEPS, gained / _STEPS + 1, 0.5))
    unit = math.gcd(*steps)
    return _chance_of_at_most(gained // unit, Counter(abs(step) // unit for step in steps))


def _chance_of_at_most(total: int, sizes: Counter[int]) -> float:
    """For the sum of those sizes that a fair coin picks. With one size, this is McNemar's test."""
    import numpy  # it comes with scipy, and is as slow to load

    length = 1 << sum(size * count for size, count in sizes.items()).bit_length()
    angles = -2j * numpy.pi * numpy.arange(length // 2 + 1) / length
    spectrum = math.prod(((1 + numpy.exp(angles * size)) / 2) ** n for size, n in sizes.items())
    return max(0.0, float(numpy.fft.irfft(spectrum, length)[: total + 1].sum()))


def fisher_p_value(hits: int, size: int, all_hits: int, all_size: int) -> float:
    """The chance that a random part of this size has so many of the whole's hits, or more."""

    def ways(of: int, taken: int) -> float:
        return math.lgamma(of + 1) - math.lgamma(taken + 1) - math.lgamma(of - taken + 1)

    misses, every = all_size - all_hits, ways(all_size, size)
    return math.fsum(
        math.exp(ways(all_hits, count) + ways(misses, size - count) - every)
        for count in range(max(hits, size - misses), min(size, all_hits) + 1)
    )


def holm(p_values: Sequence[float], weights: Sequence[float], alpha: float) -> list[bool]:
    """Which are significant, with a chance of at most `alpha` that any is so by luck.

    Each test has a share of `alpha` by its weight, and passes it on if it is significant.
    """
    significant, left = [False] * len(p_values), math.fsum(weights)
    for at in sorted(range(len(p_values)), key=lambda at: p_values[at] / weights[at]):
        if p_values[at] * left > alpha * weights[at]:
            break
        significant[at] = True
        left -= weights[at]
    return significant
