"""How a Python test's assertions become the verdict of the trials that they are about."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..grading.contracts.registry import contract_for
from ..records.format import digest
from ..types import Check, Item, Message, Reply, Trial, Verdict
from .conversation import said_in, sendable
from .grading import with_verdict

_WORDS = {True: "yes", False: "no", None: "undecided"}
_NOT_FOR_AN_ASSERTION = ("pairwise", "group", "expected_passages", "counts_abstentions")
_WORST_FIRST = ("no", "undecided", "yes", "skipped")


@dataclass(frozen=True)
class TrialReply(Reply):
    """A reply that knows its trial, so that an assertion needs only the target."""

    trial: Trial | None = field(default=None, repr=False, compare=False)


class Replies(list[Reply]):
    """A conversation: the model's reply to each message of the user's."""

    def __init__(self, trial: Trial) -> None:
        self.whole = reply_of(trial)
        super().__init__(turns_of(self.whole))

    @property
    def messages(self) -> list[Message]:
        """The whole chat in OpenAI's form, with what the user said."""
        last = trial_of(self[-1])
        assert last
        return [*last.request["messages"], *sendable(said_in(self[-1]))]


def reply_of(trial: Trial) -> Reply:
    return TrialReply(**vars(trial.reply), trial=trial)


def turns_of(reply: Reply) -> list[Reply]:
    """Those of a whole conversation, or else the reply alone."""
    trial = trial_of(reply)
    return list(map(reply_of, trial.turns)) if trial and trial.turns else [reply]


def trial_of(reply: object) -> Trial | None:
    return getattr(reply, "trial", None)


@dataclass
class AnswerAssertion:
    """On the answer, its format or its logic."""

    axis: str
    reply: Reply
    item: Item
    submit: Any
    verdict: Verdict
    own_name: str | None = None

    @property
    def name(self) -> str:
        return self.own_name or self.axis

    @property
    def metric(self) -> Check:
        """What a rule on its own name gates. It counts in its axis as any other does."""
        definition = digest([self.axis, self.item.target, self.item.targets, self.submit])[:10]
        return Check(self.name, "", getattr(self.verdict, self.axis), definition=definition)

    @property
    def result(self) -> str:
        if self.axis == "logic" and not self.verdict.logic_note:
            return "skipped"  # for want of a judge
        return _WORDS[getattr(self.verdict, self.axis)]


@dataclass
class CheckAssertion:
    check: Check
    reply: Reply
    is_skipped: bool = False  # for want of a judge
    is_on_abstention: bool = False

    @property
    def name(self) -> str:
        return self.check.name

    @property
    def axis(self) -> str:
        return self.check.axis

    @property
    def result(self) -> str:
        return "skipped" if self.is_skipped else _WORDS[self.check.held]


Assertion = AnswerAssertion | CheckAssertion


def is_miss(assertion: Assertion) -> bool:
    return assertion.result in ("no", "undecided")


@dataclass
class AssertionLog:
    """What one test was given by the model, and what it has asserted."""

    trials: list[Trial] = field(default_factory=list)
    answers: list[AnswerAssertion] = field(default_factory=list)
    checks: list[CheckAssertion] = field(default_factory=list)
    reviews: list[tuple[Trial | None, Trial]] = field(default_factory=list)  # before and after
    asked: int = 0
    recorded: list[tuple[object, Reply]] = field(default_factory=list)  # as given, and as scored
    groups: dict[str, str] = field(default_factory=dict)  # for the items that make up one chat

    @property
    def assertions(self) -> list[Assertion]:
        return [*self.answers, *self.checks]

    def graded(self, trial: Trial, *, ended_early: bool) -> Trial:
        """The trial with the verdict of its assertions. On each axis, all of them must hold."""
        if trial.error is not None or trial.verdict is not None:
            return trial
        if group := self.groups.get(trial.key.item):
            graded = self._graded(trial, ended_early=ended_early)
            return replace(graded, item=replace(graded.item, group=group))
        if not trial.turns:
            return self._graded(trial, ended_early=ended_early)
        turns = [self._graded(turn, ended_early=ended_early) for turn in trial.turns]
        whole = self._graded(trial, ended_early=False).with_turns(turns)
        paid = whole.paid
        counts = whole.item.counts_abstentions or any(t.item.counts_abstentions for t in turns)
        return replace(
            whole,
            item=replace(whole.item, counts_abstentions=counts),
            paid=paid if paid is None else paid + sum(turn.paid or 0 for turn in turns),
        )

    def _graded(self, trial: Trial, *, ended_early: bool) -> Trial:
        answers = [each for each in self.answers if trial_of(each.reply) is trial]
        checks = [each for each in self.checks if trial_of(each.reply) is trial]
        reviews = [after for before, after in self.reviews if before is trial]
        calls = {call["request"]: call for each in (trial, *reviews) for call in each.judge_calls}
        is_cut_short = ended_early and {each.axis for each in answers} <= {"submitted"}
        checked = replace(
            trial,
            checks=[each.check for each in checks if not each.is_skipped]
            + [each.metric for each in answers if each.own_name],
            judge_calls=tuple(calls.values()),
            paid=trial.paid
            if trial.paid is None
            else trial.paid + sum((each.paid or trial.paid) - trial.paid for each in reviews),
            judge_agrees=next((each.judge_agrees for each in reviews), None),
            error=next((each.error for each in reviews if each.error), None),
            ungraded=any(each.is_skipped for each in checks)
            or (is_cut_short and {each.axis for each in checks} <= {"submitted"}),
        )
        graded = _with_answers(checked, answers)
        if any(each.is_on_abstention for each in checks):
            return replace(graded, item=replace(graded.item, counts_abstentions=True))
        return graded


def _with_answers(trial: Trial, answers: list[AnswerAssertion]) -> Trial:
    worst_first = sorted(answers, key=lambda each: _WORST_FIRST.index(each.result))
    correct, submitted, logic = (
        next((each for each in worst_first if each.axis == axis), None)
        for axis in ("correct", "submitted", "logic")
    )
    main = correct or submitted
    if main is None:
        return replace(trial, item=replace(trial.item, target=None), verdict=Verdict())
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
    item = replace(item, **{name: getattr(trial.item, name) for name in _NOT_FOR_AN_ASSERTION})
    reply = trial.reply and replace(trial.reply, scored=main.reply.scored)
    trial = replace(trial, item=item, reply=reply, submit=(submitted or main).submit)
    if trial.nudge:
        trial = with_verdict(trial, contract_for(trial.submit))
    return replace(trial, verdict=verdict)
