"""The win rate against the baseline, as it stands and with length held equal."""

from collections import defaultdict
from statistics import fmean

import numpy
from scipy.special import expit

from ..suites.metric_names import EQUAL_LENGTH, WIN_RATE
from .intervals import Z_95, Differences, Estimate
from .outcomes import Outcomes

# The priors' standard deviations, in log-odds, for the model's own edge and for that of length.
# The second is far wider, so that where the data cannot tell them apart, length gets the credit.
_PRIORS = numpy.array([1.5, 20.0])


def win_estimates(outcomes: Outcomes) -> dict[str, Estimate]:
    """An item is the unit, and a tie counts a half."""
    items: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for key, outcome in outcomes.items():
        if (score := outcome.values.get(WIN_RATE)) is not None:
            items[key[:2]].append((score, outcome.lead))
    if not items:
        return {}
    scores, leads = numpy.array([numpy.mean(its, 0) for its in items.values()]).T
    _, low, high, *_ = Differences.of((2 * scores - 1).tolist()).estimate()
    rate = fmean(score for its in items.values() for score, _ in its)
    plain = Estimate(rate, min(rate, (1 + (low or 0)) / 2), max(rate, (1 + (high or 0)) / 2))
    return {
        WIN_RATE: plain,
        EQUAL_LENGTH: _at_equal_length(scores, leads) if leads.any() else plain,
    }


def _at_equal_length(scores: numpy.ndarray, leads: numpy.ndarray) -> Estimate:
    """A logistic regression on the lead in length, read where there is none (Dubois, 2024)."""
    terms, weights = numpy.stack([numpy.ones_like(leads), leads], 1), numpy.zeros(2)
    for _ in range(200):
        chances = expit(terms @ weights)
        slope = terms.T @ (scores - chances) - weights / _PRIORS**2
        curvature = (terms.T * chances * (1 - chances)) @ terms + numpy.diag(_PRIORS**-2)
        step = numpy.linalg.solve(curvature, slope)
        weights += step / max(1, abs(step).max())  # a whole step of Newton's can overshoot
        if abs(step).max() < 1e-9:
            break
    reach = Z_95 * numpy.sqrt(numpy.linalg.inv(curvature)[0, 0])
    value, low, high = (float(expit(weights[0] + each)) for each in (0, -reach, reach))
    return Estimate(value, low, high)
