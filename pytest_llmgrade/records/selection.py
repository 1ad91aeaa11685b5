"""Which trials a run set out to make, and which items the user left out on purpose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ..names import TrialKey
from .format import Line


@dataclass(frozen=True)
class Selection:
    trials: list[TrialKey] = field(default_factory=list)  # those that are known ahead
    tags: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by suite and item
    deselected: dict[str, set[str]] = field(default_factory=dict)  # each suite's item ids
    # Suites and Python files of which whatever did not run was deselected.
    partial: set[str] = field(default_factory=set)
    # For each suite that ran in part, the classes, fields and checks that only the rest has.
    unselected: dict[str, list[str]] = field(default_factory=dict)

    def is_deselected(self, suite: str, item: str) -> bool:
        if suite in self.deselected:
            return item in self.deselected[suite]
        # A Python test's suite is named FILE.TEST or FILE.CLASS.TEST.
        parts = suite.split(".")
        return any(".".join(parts[: end + 1]) in self.partial for end in range(len(parts)))

    def knows(self, suite: str) -> bool:
        """Whether the project still has the suite, though it may not have run."""
        return suite in self.deselected or self.is_deselected(suite, "")

    def tags_of(self, key: TrialKey) -> Sequence[str]:
        return self.tags.get(key.suite, {}).get(key.item, ())

    def tags_in(self, suites: Iterable[str]) -> dict[str, set[str]]:
        return {suite: set().union(*self.tags.get(suite, {}).values()) for suite in suites}

    def joined(self, other: "Selection") -> "Selection":
        """With the trials of another share of the same run."""
        tags = {
            suite: self.tags.get(suite, {}) | other.tags.get(suite, {})
            for suite in self.tags | other.tags
        }
        return replace(self, trials=list(dict.fromkeys(self.trials + other.trials)), tags=tags)

    def resumed_by(self, later: "Selection") -> "Selection":
        """What the later run left out on purpose is still owed. What it no longer has is not."""
        models = {key.model for key in later.trials}
        owed = [k for k in self.trials if k.model not in models or later.is_deselected(*k[:2])]
        return later.joined(replace(self, trials=owed))

    def stored(self) -> Line:
        def group(key: TrialKey) -> tuple[str, str, str, int]:
            return key.suite, key.model, key.variant, key.repeat

        groups = groupby(sorted(self.trials, key=group), group)
        return {
            "trials": [[*name, [key.item for key in keys]] for name, keys in groups],
            "tags": self.tags,
            "deselected": {suite: sorted(items) for suite, items in self.deselected.items()},
            "partial": sorted(self.partial),
            "unselected": self.unselected,
        }

    @classmethod
    def from_stored(cls, stored: Line) -> "Selection":
        return cls(
            [
                TrialKey(suite, item, *rest)
                for suite, *rest, items in stored["trials"]
                for item in items
            ],
            stored["tags"],
            {suite: set(items) for suite, items in stored["deselected"].items()},
            set(stored["partial"]),
            stored["unselected"],
        )
