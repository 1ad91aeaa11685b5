"""Scores over releases or checkpoints, as the places of a line chart's points."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...stats.intervals import Estimate
from ...stats.metrics.base import Metric
from ..links import Filters, metric_link, within
from ..text import shown_value

Series = Sequence[Estimate | None]


class Point(NamedTuple):
    x: float  # these four run from 0 to 1
    y: float
    low: float
    high: float
    title: str


class Chart(NamedTuple):
    title: str
    lines: dict[str, list[Point]]
    ticks: dict[float, str]
    ends: tuple[str, str]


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

    def point(name: str, at: int, estimate: Estimate) -> Point:
        said = f"{steps[at]}: {name} {shown_value(metric, estimate.value or 0)}"
        y, low, high = (((end or 0) - least) / span for end in estimate[:3])
        linked = within(metric_link(said, name), scopes[at])
        return Point(at / (len(steps) - 1), y, low, high, linked)

    points = {n: [point(n, at, it) for at, it in enumerate(its) if it] for n, its in lines.items()}
    ticks = {step / 2: shown_value(metric, least + span * step / 2) for step in range(3)}
    return Chart(title, points, ticks, (steps[0], steps[-1]))
