"""How well verdicts agree with labels. Undecided counts as not correct."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.stats import binomtest

from .intervals import Estimate

_RESAMPLES = 10_000


def share(count: int, of: int) -> Estimate:
    """With Wilson's interval, which still means something at 0 of n."""
    if not of:
        return Estimate(None, count=0, of=0)
    interval = binomtest(count, of).proportion_ci(method="wilson")
    return Estimate(count / of, float(interval.low), float(interval.high), count, of)


def agreement(pairs: Iterable[tuple[bool, bool | None]]) -> dict[str, Estimate]:
    """Each pair is a label and a verdict."""
    pairs = list(pairs)
    table = Counter((label, verdict is True) for label, verdict in pairs)
    right, rejected, accepted, wrong = (
        table[label, said] for label in (True, False) for said in (True, False)
    )
    return {
        "agreement": share(right + wrong, len(pairs)),
        "kappa": _kappa([right, rejected, accepted, wrong]),
        "false_accepts": share(accepted, accepted + wrong),
        "false_rejects": share(rejected, rejected + right),
        "undecided": share(sum(verdict is None for _, verdict in pairs), len(pairs)),
    }


def _kappa(cells: list[int]) -> Estimate:
    """Cohen's, with a seeded percentile bootstrap. It is undefined if all is of one class."""
    total = sum(cells)
    if total in (0, cells[0], cells[3]):
        return Estimate(None)
    drawn = np.random.default_rng(0).multinomial(total, np.array(cells) / total, _RESAMPLES)
    low, high = np.nanpercentile(_kappa_of(drawn.T), [2.5, 97.5])
    return Estimate(float(_kappa_of(np.array(cells))), float(low), float(high))


def _kappa_of(cells: Any) -> Any:
    a, b, c, d = cells.astype(float)
    with np.errstate(invalid="ignore"):
        return 2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d))
