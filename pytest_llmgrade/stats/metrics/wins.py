"""The win rate against the baseline, as it stands and with length held equal."""

from typing import Any

from ...names import EQUAL_LENGTH, WIN_RATE
from ..intervals import Z_95, scipy_special
from ..scores import BY_LEAD
from .base import Fitted, Metric, Sums

TIE = 0.5

# The priors' standard deviations, in log-odds, for the model's own edge and for that of length.
# The second is far wider, so that where the data cannot tell them apart, length gets the credit.
_PRIORS = 1.5, 20.0


def llmgrade_metrics() -> list[Metric]:
    return [
        Metric(WIN_RATE, description="wins against the baseline; a tie is half"),
        Fitted(
            EQUAL_LENGTH,
            [f"{BY_LEAD}/*"],
            _at_equal_length,
            description="the win rate if the replies were equally long",
            interval=_interval,
        ),
    ]


def _at_equal_length(sums: Sums) -> Any:
    if not any(_leads(sums)):
        return sums.totals.sum(-1) / sums.weights.sum(-1)
    return scipy_special().expit(_fit(sums)[0])


def _interval(sums: Sums) -> tuple[float, float]:
    edge, error = _fit(sums)
    low, high = scipy_special().expit([edge - Z_95 * error, edge + Z_95 * error])
    return float(low), float(high)


def _leads(sums: Sums) -> list[float]:
    return [float(name.partition("/")[2]) for name in sums.names]


def _fit(sums: Sums) -> tuple[float, float]:
    """A logistic regression on the lead in length, read where there is none (Dubois, 2024).

    Gives the log-odds of a win there, and their standard error.
    """
    import numpy  # it is slow to import

    terms = numpy.array([[1, lead] for lead in _leads(sums)])
    precisions, weights = numpy.array(_PRIORS) ** -2, numpy.zeros(2)
    for _ in range(200):
        chances = scipy_special().expit(terms @ weights)
        slope = terms.T @ (sums.totals - sums.weights * chances) - weights * precisions
        spread = sums.weights * chances * (1 - chances)
        curvature = (terms.T * spread) @ terms + numpy.diag(precisions)
        step = numpy.linalg.solve(curvature, slope)
        weights += step / max(1, abs(step).max())  # a whole step of Newton's can overshoot
        if abs(step).max() < 1e-9:
            break
    return weights[0], numpy.sqrt(numpy.linalg.inv(curvature)[0, 0])
