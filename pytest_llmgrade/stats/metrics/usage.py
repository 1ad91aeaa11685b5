"""Time and money: latency, tokens and cost, as means and as percentiles."""

import math
import re
from functools import partial
from typing import Any

from ...names import USAGE
from .base import Metric, Percentile, Sums

_RANGE = 0.0, math.inf
_NAME = re.compile(rf"({'|'.join(USAGE)})(?:/p(100|[1-9]\d?(?:\.\d+)?))?")


def llmgrade_metrics() -> list[Metric]:
    return [Metric(name, range=_RANGE, higher_is_better=False) for name in USAGE]


def is_usage(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def percentile_named(name: str) -> Metric | None:
    """Such as latency/p95."""
    parts = _NAME.fullmatch(name)
    if not (parts and parts[2]):
        return None
    return Percentile(name, [parts[1]], partial(_percentile, float(parts[2])), _RANGE, False)


def _percentile(percent: float, sums: Sums) -> Any:
    """The least value that so many in a hundred do not exceed."""
    import numpy  # it is slow to import

    below = sums.weights.cumsum(-1)
    place = (below < below[..., -1:] * percent / 100 - 1e-9).sum(-1)
    return numpy.array(sums.names)[place]
