"""Scores over releases or checkpoints, as the places of a line chart's points."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...stats.intervals import Estimate
from ...stats.metrics.base import Metric
from ..links import Filters, metric_link, within
from ..text import shown_value

Series = Sequence[Estimate | None]

_MOST_NAMED = 10
_LONGEST_NAME = 22


class Point(NamedTuple):
    x: float  # these four run from 0 to 1
    y: float
    low: float
    high: float
    title: str
    value: str  # empty where it would crowd the others


class Chart(NamedTuple):
    title: str
    lines: dict[str, list[Point]]
    ticks: dict[float, str]
    names: dict[float, str]  # of the steps, by their places


def chart(
    title: str,
    lines: Mapping[str, Series],
    steps: Sequence[str],
    scopes: Sequence[Filters],
    metric: Metric,
) -> Chart:
    """The scale spans the intervals, so that a slow slide shows. It reads as `metric` does."""
    ends = [end for its in lines.values() for it in its if it for end in it[:3] if end is not None]
    least = min(ends)
    span = max(ends) - least or 1
    named = range(len(steps) - 1, -1, -math.ceil(len(steps) / _MOST_NAMED))

    def point(name: str, at: int, estimate: Estimate) -> Point:
        value = shown_value(metric, estimate.value or 0)
        said = f"{steps[at]}: {name} {value}"
        y, low, high = (((end or 0) - least) / span for end in estimate[:3])
        linked = within(metric_link(said, name), scopes[at])
        return Point(at / (len(steps) - 1), y, low, high, linked, value if at in named else "")

    points = {n: [point(n, at, it) for at, it in enumerate(its) if it] for n, its in lines.items()}
    ticks = {step / 2: shown_value(metric, least + span * step / 2) for step in range(3)}
    names = {at / (len(steps) - 1): _fitted(steps[at].rsplit(", ", 1)[0]) for at in named}
    return Chart(title, points, ticks, names)


def _fitted(name: str) -> str:
    """Checkpoints' names differ at their ends."""
    return name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"
