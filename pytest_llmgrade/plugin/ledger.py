"""What one test has asked of the model, and what it has asserted."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import pytest

from ..grading.contracts.registry import contract_for
from ..reports.misses import describe_check, describe_miss
from ..running.grading import with_verdict
from ..types import Check, Item, Reply, Trial, Verdict
from .outcomes import LEDGER

_WORDS = {True: "yes", False: "no", None: "undecided"}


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
        return _WORDS[getattr(self.verdict, self.axis)]

    @property
    def trial(self) -> Trial | None:
        return getattr(self.reply, "trial", None)

    def miss(self) -> str:
        if self.result in ("yes", "skipped"):
            return ""
        return describe_miss(self.axis, self.item, self.reply, self.verdict, self.submit)


@dataclass
class CheckNote:
    """One assertion beyond the answer and the contract."""

    check: Check
    reply: Reply
    skipped: bool = False  # for want of a judge

    @property
    def axis(self) -> str:
        return self.check.axis

    @property
    def result(self) -> str:
        return "skipped" if self.skipped else _WORDS[self.check.held]

    @property
    def trial(self) -> Trial | None:
        return getattr(self.reply, "trial", None)

    def miss(self) -> str:
        item = self.trial.item if self.trial else Item("", "")
        return "" if self.skipped or self.check else describe_check(self.check, item, self.reply)


@dataclass
class Ledger:
    trials: list[Trial] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    checks: list[CheckNote] = field(default_factory=list)
    judged: list[tuple[Trial | None, Trial]] = field(default_factory=list)  # before and after
    asked: int = 0

    @property
    def assertions(self) -> list[Note | CheckNote]:
        return [*self.notes, *self.checks]

    def misses(self) -> str:
        return "\n\n".join(filter(None, (note.miss() for note in self.assertions)))

    def axes(self) -> list[list[str]]:
        """A name, a result and any miss for each assertion, as plain data."""
        uses: Counter[str] = Counter()
        listed = []
        for note in self.assertions:
            name = note.check.name if isinstance(note, CheckNote) else note.axis
            uses[name] += 1
            name = name if uses[name] == 1 else f"{name}-{uses[name]}"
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
            checks=[note.check for note in self.checks if note.trial is trial and not note.skipped],
            judge_calls=tuple(calls.values()),
            judge_agrees=next((each.judge_agrees for each in reviews), None),
            error=next((each.error for each in reviews if each.error), None),
        )
        correct, submitted, logic = (
            self._worst(trial, axis) for axis in ("correct", "submitted", "logic")
        )
        main = correct or submitted
        if main is None:
            return replace(judged, item=replace(trial.item, target=None), verdict=Verdict())
        form, steps = (submitted or main).verdict, (logic or main).verdict
        verdict = replace(
            main.verdict,
            submitted=form.submitted,
            cause=form.cause,
            logic=steps.logic,
            bad_step=steps.bad_step,
            logic_note=steps.logic_note,
        )
        target = main.item.target if correct else None
        item = replace(main.item, id=trial.item.id, task=trial.item.task, target=target)
        judged = replace(judged, item=item, submit=(submitted or main).submit)
        if trial.nudge:
            judged = with_verdict(judged, contract_for(judged.submit))
        return replace(judged, verdict=verdict)

    def is_ungraded(self, trial: Trial, *, ended_early: bool) -> bool:
        own = [note for note in self.assertions if note.trial is trial]
        if any(isinstance(note, CheckNote) and note.skipped for note in own):
            return True
        return ended_early and all(note.axis == "submitted" for note in own)

    def _worst(self, trial: Trial, axis: str) -> Note | None:
        notes = [note for note in self.notes if note.trial is trial and note.axis == axis]
        return min(
            notes,
            key=lambda note: ("no", "undecided", "yes", "skipped").index(note.result),
            default=None,
        )


def ledger_of(node: pytest.Item) -> Ledger:
    return node.stash.setdefault(LEDGER, Ledger())
