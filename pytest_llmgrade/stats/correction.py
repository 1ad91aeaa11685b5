"""A judged rate, corrected by a random sample of labels: prediction-powered inference.

See Angelopoulos and others (2023). The judge's rate on all replies is moved by its mean error on
the labelled ones, and the interval has the uncertainty of both.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .intervals import Z_95, Differences, Estimate

FEWEST_LABELS = 20


class Correction(NamedTuple):
    corrected: Estimate
    labels: int
    agreed: int


def corrected_rate(
    rate: float, items: int, errors: Sequence[float], drawn_from: int, trials: int
) -> Estimate:
    """`errors` are the label less the judge's result, on a sample of `drawn_from` of the trials."""
    share, found = drawn_from / trials, Differences.of(errors)
    value = min(1.0, max(0.0, rate + share * found.mean))
    # As Agresti and Coull do, so that a rate near 0 or 1 is not taken as certain.
    centre = (value * items + 2) / (items + 4)
    variance = centre * (1 - centre) / (items + 4)
    variance += (share * found.error) ** 2 * (1 - len(errors) / drawn_from)
    reach = Z_95 * math.sqrt(variance)
    return Estimate(
        value, max(0.0, min(value, centre) - reach), min(1.0, max(value, centre) + reach)
    )
