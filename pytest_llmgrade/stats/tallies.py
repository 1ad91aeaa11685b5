"""Count trials. Errors are in no rate."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict

from ..names import TrialKey
from .outcomes import Outcome

CELLS = ("submitted_correct", "submitted_wrong", "unsubmitted_correct", "unsubmitted_wrong")


class TrialSummary(TypedDict):
    """What the tallies need of a trial, as plain data that a worker can send."""

    key: list[Any]
    outcome: list[Any]
    reused: bool
    truncated: bool
    thought_unasked: bool
    overruled: bool
    wants_a_judge: bool
    tokens: dict[str, int]
    cost: dict[str, float]
    judge: list[str]  # what came of the judge's work
    agent: dict[str, int]
    tool_errors: dict[str, int]
    nudge: list[str]  # what came of the nudge


@dataclass
class Tally:
    trials: int = 0
    errors: int = 0
    reused: int = 0
    truncated: int = 0
    thought_unasked: int = 0
    overruled: int = 0
    wants_a_judge: int = 0
    spent: int = 0  # tokens, less those of reused trials
    cost: Counter[str] = field(default_factory=Counter)  # paid by this run, and reused
    checked: Counter[str] = field(default_factory=Counter)  # each of these three is by axis
    held: Counter[str] = field(default_factory=Counter)
    undecided: Counter[str] = field(default_factory=Counter)
    cells: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    tokens: Counter[str] = field(default_factory=Counter)
    judge: Counter[str] = field(default_factory=Counter)
    agent: Counter[str] = field(default_factory=Counter)
    tool_errors: Counter[str] = field(default_factory=Counter)
    nudge: Counter[str] = field(default_factory=Counter)

    def add(self, summary: TrialSummary, outcome: Outcome) -> None:
        axes = outcome.axes
        self.trials += 1
        self.errors += outcome.error
        self.reused += summary["reused"]
        self.truncated += summary["truncated"]
        self.thought_unasked += summary["thought_unasked"]
        self.overruled += summary["overruled"]
        self.wants_a_judge += summary["wants_a_judge"]
        if not summary["reused"]:
            self.spent += sum(n for kind, n in summary["tokens"].items() if kind != "thinking")
        for name in ("tokens", "cost", "judge", "agent", "tool_errors", "nudge"):
            if summary[name]:
                getattr(self, name).update(summary[name])
        for axis, result in axes.items():
            self.checked[axis] += 1
            self.held[axis] += result is True
            self.undecided[axis] += result is None
        if "submitted" in axes and "correct" in axes:
            form = "submitted" if axes["submitted"] else "unsubmitted"
            self.cells[f"{form}_correct" if axes["correct"] else f"{form}_wrong"] += 1
        if outcome.cause:
            self.causes[outcome.cause] += 1

    def rate(self, axis: str) -> float | None:
        return self.held[axis] / self.checked[axis] if self.checked[axis] else None

    @property
    def lost_to_format(self) -> float | None:
        """The share of trials that were correct, but not submitted."""
        checked = self.checked["correct"]
        return (self.held["correct"] - self.held["passed"]) / checked if checked else None

    @property
    def among_submitted(self) -> float | None:
        submitted = self.cells["submitted_correct"] + self.cells["submitted_wrong"]
        return self.cells["submitted_correct"] / submitted if submitted else None

    @property
    def passed_with_nudge(self) -> float | None:
        checked = self.checked["passed"]
        return (self.held["passed"] + self.nudge["passed"]) / checked if checked else None

    @classmethod
    def sum(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        for tally in tallies:
            for name, value in vars(tally).items():
                setattr(total, name, getattr(total, name) + value)
        return total


class Tallies:
    """A run's outcomes as they come in, with the counts of each model, suite and variant."""

    def __init__(self) -> None:
        self.groups: dict[tuple[str, str, str], Tally] = {}  # by model, suite and variant
        self.outcomes: dict[TrialKey, Outcome] = {}

    def add(self, summary: TrialSummary) -> None:
        """A trial counts once, however many tests report it."""
        key = TrialKey(*summary["key"])
        if key not in self.outcomes:
            self.outcomes[key] = outcome = Outcome(*summary["outcome"])
            group = key.model, key.suite, key.variant
            if group not in self.groups:
                self.groups[group] = Tally()
            self.groups[group].add(summary, outcome)

    def add_judge_calls(self, key: TrialKey, calls: Sequence[Mapping[str, Any]]) -> None:
        """Those that were made once the trials had been counted."""
        tally = self.groups[key.model, key.suite, key.variant]
        for call in calls:
            tally.tokens["judge"] += call["tokens"]
            tally.cost.update({"paid": call["cost"]} if "cost" in call else {})

    def put_in_order(self, keys: Iterable[TrialKey]) -> None:
        """As if these had come first, in this order, and any others sorted."""
        order = dict.fromkeys([*keys, *sorted(self.outcomes)])
        self.outcomes = {key: self.outcomes[key] for key in order if key in self.outcomes}
        groups = ((key.model, key.suite, key.variant) for key in self.outcomes)
        self.groups = {group: self.groups[group] for group in groups}

    def adopt(self, other: "Tallies", model: str, name: str) -> None:
        """Take in one model of other tallies, under a name that is free here."""
        self.outcomes |= {
            k._replace(model=name): m for k, m in other.outcomes.items() if k.model == model
        }
        self.groups |= {(name, *k[1:]): t for k, t in other.groups.items() if k[0] == model}

    def total(self, model: str | None = None, suite: str | None = None) -> Tally:
        return Tally.sum(
            tally
            for (its_model, its_suite, _), tally in self.groups.items()
            if model in (None, its_model) and suite in (None, its_suite)
        )
