"""All that the reports show of a run."""

from dataclasses import dataclass, field

from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE
from .drop_rules import detectable_drop
from .findings import GateResult
from .gate import Gate
from .pairing import Comparison
from .scores import Scores


@dataclass
class Analysis:
    scores: Scores
    comparisons: list[Comparison] = field(default_factory=list)
    gate: GateResult | None = None
    notes: list[str] = field(default_factory=list)
    gated_axes: list[str] = field(default_factory=list)  # one for each rule on a drop

    @classmethod
    def under(
        cls,
        gate: Gate,
        scores: Scores,
        comparisons: list[Comparison],
        notes: list[str],
        *,
        complete: bool,
    ) -> "Analysis":
        result = gate.apply(scores.marks, comparisons, complete=complete) if gate.rules else None
        axes = [rule.axis for rule in gate.rules if rule.limit == "max_drop"]
        return cls(scores, comparisons, result, notes, axes)

    @property
    def exit_status(self) -> int:
        """As far as the gate and the errors decide it."""
        if self.gate and self.gate.status == "fail":
            return 1
        if self.scores.total().errors:
            return EXIT_ERRORS
        return EXIT_INCONCLUSIVE if self.gate and self.gate.blocks else 0

    def detectable(self, comparison: Comparison) -> dict[str, float]:
        axes = self.gated_axes or ["passed"]
        found = {axis: detectable_drop(comparison.pairs, axis, len(axes)) for axis in axes}
        return {axis: drop for axis, drop in found.items() if drop is not None}
