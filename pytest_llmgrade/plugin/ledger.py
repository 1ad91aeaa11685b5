"""What one test has asked of the model, and what it has asserted."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import pytest

from ..grading.contracts.registry import contract_for
from ..reports.misses import describe_miss
from ..running.grading import with_verdict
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
        if self.axis == "logic" and not self.verdict.logic_note:
            return "skipped"  # for want of a judge
        return {True: "yes", False: "no", None: "undecided"}[getattr(self.verdict, self.axis)]

    @property
    def trial(self) -> Trial | None:
        return getattr(self.reply, "trial", None)

    def miss(self) -> str:
        if self.result in ("yes", "skipped"):
            return ""
        return describe_miss(self.axis, self.item, self.reply, self.verdict, self.submit)


@dataclass
class Ledger:
    trials: list[Trial] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    judged: list[tuple[Trial | None, Trial]] = field(default_factory=list)  # before and after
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
        reviews = [after for before, after in self.judged if before is trial]
        calls = {call["request"]: call for each in (trial, *reviews) for call in each.judge_calls}
        judged = replace(
            trial,
            judge_calls=tuple(calls.values()),
            judge_agrees=next((each.judge_agrees for each in reviews), None),
            error=next((each.error for each in reviews if each.error), None),
        )
        correct, submitted, logic = (
            self._worst(trial, axis) for axis in ("correct", "submitted", "logic")
        )
        acts = self._worst(trial, "behaviour")
        acted = acts.verdict if acts else Verdict()
        main = correct or submitted
        if main is None:
            return replace(judged, item=replace(trial.item, target=None), verdict=acted)
        form, steps = (submitted or main).verdict, (logic or main).verdict
        verdict = replace(
            main.verdict,
            submitted=form.submitted,
            cause=form.cause,
            logic=steps.logic,
            bad_step=steps.bad_step,
            logic_note=steps.logic_note,
            behaviour=acted.behaviour,
            behaviour_note=acted.behaviour_note,
        )
        target = main.item.target if correct else None
        item = replace(main.item, id=trial.item.id, task=trial.item.task, target=target)
        judged = replace(judged, item=item, submit=(submitted or main).submit)
        if trial.nudge:
            judged = with_verdict(judged, contract_for(judged.submit))
        return replace(judged, verdict=verdict)

    def _worst(self, trial: Trial, axis: str) -> Note | None:
        notes = [note for note in self.notes if note.trial is trial and note.axis == axis]
        return min(
            notes,
            key=lambda note: ("no", "undecided", "yes", "skipped").index(note.result),
            default=None,
        )


def ledger_of(node: pytest.Item) -> Ledger:
    return node.stash.setdefault(LEDGER, Ledger())
