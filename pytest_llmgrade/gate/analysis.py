"""All that the reports show of a run."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..stats.pairing import Comparison
from ..stats.scores import Scores
from .corrections import Labels
from .decision import Decision
from .drops import detectable_drop
from .findings import Gate


class Origin(NamedTuple):
    """Of a stored baseline."""

    file: str
    date: str  # empty if the file has none


@dataclass
class Analysis:
    scores: Scores
    comparisons: list[Comparison] = field(default_factory=list)
    decision: Decision = field(default_factory=Decision)
    notes: list[str] = field(default_factory=list)
    gated_axes: list[str] = field(default_factory=list)  # one for each rule on a drop
    labels: Labels | None = None
    origin: Origin | None = None
    gate: Gate | None = None

    def detectable(self, comparison: Comparison) -> dict[str, float]:
        axes = self.gated_axes or ["passed"]
        found = {axis: detectable_drop(comparison.pairs, axis, len(axes)) for axis in axes}
        return {axis: drop for axis, drop in found.items() if drop is not None}
