"""All that the reports show of a run."""

from dataclasses import dataclass, field

from .drop_rules import detectable_drop
from .findings import GateResult
from .pairing import Comparison
from .scores import Scores


@dataclass
class Analysis:
    scores: Scores
    comparisons: list[Comparison] = field(default_factory=list)
    gate: GateResult | None = None
    notes: list[str] = field(default_factory=list)
    gated_axes: list[str] = field(default_factory=list)  # one for each rule on a drop

    def detectable(self, comparison: Comparison) -> dict[str, float]:
        axes = self.gated_axes or ["passed"]
        found = {axis: detectable_drop(comparison.pairs, axis, len(axes)) for axis in axes}
        return {axis: drop for axis, drop in found.items() if drop is not None}
