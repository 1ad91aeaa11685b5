"""All that the reports show of a run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..gate.decision import Decision
from ..gate.drops import detectable_drop
from ..gate.gate import Gate
from ..names import TrialKey
from ..stats.comparison import Comparison
from ..stats.outcomes import NOTHING
from ..stats.pairing import Pair
from ..stats.table import ScoreTable
from ..stats.tallies import Tallies
from ..types import Item, Trial
from .labels import Labels
from .slices import Slice, slices_in


class Origin(NamedTuple):
    """Of a stored baseline."""

    file: str
    date: str  # empty if the file has none


class Invocation(NamedTuple):
    """What it takes to word a command about the run."""

    record: str = ""
    baseline: str = ""
    suites: Mapping[str, Path] = NOTHING  # each one's file
    can_update: bool = True  # the baseline is no run record
    judge: str = ""
    limit: int | None = None


@dataclass
class Analysis:
    tallies: Tallies
    comparisons: list[Comparison] = field(default_factory=list)
    decision: Decision = field(default_factory=Decision)
    notes: list[str] = field(default_factory=list)
    labels: Labels | None = None
    origin: Origin | None = None
    gate: Gate = field(default_factory=lambda: Gate([], []))
    invocation: Invocation = field(default_factory=Invocation)
    # For each suite and perturbation, how many items it could not safely change.
    not_perturbed: dict[str, Mapping[str, int]] = field(default_factory=dict)
    trial: Callable[[TrialKey], Trial] | None = None  # needed only beside a baseline

    @cached_property
    def slices(self) -> list[Slice]:
        return slices_in(self.comparisons, self.item_of)

    @cached_property
    def _replied(self) -> dict[tuple[str, str, str, str], TrialKey]:
        return {key[:4]: key for key, outcome in self.table.items() if not outcome.error}

    def item_of(self, model: str, pair: Pair) -> Item:
        """Of a pair that was compared."""
        assert self.trial
        return self.trial(self._replied[pair.suite, pair.item, model, pair.variant]).item

    @cached_property
    def table(self) -> ScoreTable:
        return ScoreTable(self.tallies.outcomes)

    def detectable(self, comparison: Comparison) -> dict[str, float]:
        rules = (rule for rule in self.gate.rules if rule.limit == "max_drop")
        axes = [rule.metric for rule in rules if rule.is_on_an_axis] or ["passed"]
        drops = {axis: detectable_drop(comparison.compared, axis, len(axes)) for axis in axes}
        return {axis: drop for axis, drop in drops.items() if drop is not None}
