"""What one test has asked of the model, and what it has asserted."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import pytest

from ..reports.misses import describe_miss
from ..types import Item, Reply, Trial, Verdict
from .outcomes import LEDGER


@dataclass(frozen=True)
class TrialReply(Reply):
    """A reply that knows its trial, so that an assertion needs only the target."""

    trial: Trial | None = field(default=None, repr=False, compare=False)


@dataclass
class Note:
    """One assertion."""

    axis: str
    reply: Reply
    item: Item
    submit: Any
    verdict: Verdict

    @property
    def result(self) -> str:
        return {True: "yes", False: "no", None: "undecided"}[getattr(self.verdict, self.axis)]

    @property
    def trial(self) -> Trial | None:
        return getattr(self.reply, "trial", None)

    def miss(self) -> str:
        if self.result == "yes":
            return ""
        return describe_miss(self.axis, self.item, self.reply, self.verdict, self.submit)


@dataclass
class Ledger:
    trials: list[Trial] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    asked: int = 0

    def misses(self) -> str:
        return "\n\n".join(filter(None, (note.miss() for note in self.notes)))

    def axes(self) -> list[list[str]]:
        """A name, a result and any miss for each assertion, as plain data."""
        uses: Counter[str] = Counter()
        listed = []
        for note in self.notes:
            uses[note.axis] += 1
            name = note.axis if uses[note.axis] == 1 else f"{note.axis}-{uses[note.axis]}"
            listed.append([name, note.result, note.miss()])
        return listed

    def graded(self, trial: Trial) -> Trial:
        """The trial with the verdict of its assertions. On each axis, all of them must hold."""
        if trial.error is not None or trial.verdict is not None:
            return trial
        notes = [note for note in self.notes if note.trial is trial]
        correct, submitted = (
            min((note for note in notes if note.axis == axis), key=lambda n: n.result, default=None)
            for axis in ("correct", "submitted")
        )
        main = correct or submitted
        if main is None:
            return replace(trial, item=replace(trial.item, target=None), verdict=Verdict())
        form = submitted or main
        verdict = replace(main.verdict, submitted=form.verdict.submitted, cause=form.verdict.cause)
        item = replace(main.item, id=trial.item.id, target=main.item.target if correct else None)
        return replace(trial, item=item, submit=form.submit, verdict=verdict)


def ledger_of(node: pytest.Item) -> Ledger:
    return node.stash.setdefault(LEDGER, Ledger())
