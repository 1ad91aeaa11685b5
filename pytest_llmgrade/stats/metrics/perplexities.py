"""An lm-eval task's perplexity, and a group's, which averages those of its tasks."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from .base import UNBOUNDED, Metric, Sums


def perplexity(name: str) -> Metric:
    """Its score is the logarithm."""
    return Metric(name, value=_geometric_mean, range=UNBOUNDED, higher_is_better=False)


def mean_of_tasks(name: str, shares: Mapping[str, float], *, is_log: bool) -> Metric:
    """`shares` has the score and the weight of each task. Bits per byte are no logarithm."""
    value = partial(_mean_of_tasks, shares, is_log)
    return Metric(name, sorted(shares), value, UNBOUNDED, higher_is_better=False)


def _geometric_mean(sums: Sums) -> Any:
    return math.e ** sums.means[..., 0]


def _mean_of_tasks(shares: Mapping[str, float], is_log: bool, sums: Sums) -> Any:
    is_drawn = sums.weights > 0  # a resample may lack a small task
    means = sums.totals / (sums.weights + ~is_drawn)
    weights = is_drawn * [shares[name] for name in sums.names]
    return ((math.e**means if is_log else means) * weights).sum(-1) / weights.sum(-1)
