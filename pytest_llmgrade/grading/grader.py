"""Grade one reply: was it submitted, what does it commit to, and is that the target?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..errors import InputError
from ..thinking import settle
from ..types import MALFORMED_CALL, OUT_OF_TURNS, Cause, Item, Reply, Verdict
from .contracts.base import Contract
from .contracts.lm_eval import LmEval
from .contracts.registry import contract_for
from .contracts.tool import ToolContract
from .kinds.base import Kind
from .kinds.number import allowance
from .kinds.registry import kind_named, kind_of
from .language import stance
from .question import Question
from .reading.agent import overrules_a_call, read_argument, read_broken_call
from .reading.reader import read, scene_of
from .reading.scene import NOTHING, Reading, Scene, means_nothing

_LONGEST_EVIDENCE = 2000


def grade(
    response: str | Reply | None,
    target: Any = None,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    submit: Any = None,
    targets: Sequence[Any] | None = None,
    *,
    tolerance: float | str | None = None,
) -> Verdict:
    """Grade a reply by rules alone. Raises InputError if the target or the contract is unusable.

    `targets` are accepted alternatives. With no `kind`, it is inferred from the target.
    """
    item = make_item(target, question, choices, kind, targets, tolerance)
    reply = response if isinstance(response, Reply) else Reply(response or "")
    contract = contract_for(submit)
    return AnswerKey.of(item).grade(
        reply if isinstance(contract, LmEval) else settle(reply), contract
    )


def make_item(
    target: Any,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    targets: Sequence[Any] | None = None,
    tolerance: float | str | None = None,
) -> Item:
    alternatives = [targets] if isinstance(targets, str) else list(targets or ())
    if target is None and not alternatives:
        raise InputError('there is no target. For the answer "no such thing", give "None".')
    return Item(
        id="",
        input=question or "",
        target=alternatives.pop(0) if target is None else target,
        targets=tuple(alternatives),
        choices=tuple(map(str, choices or ())),
        kind=kind,
        tolerance=None if tolerance is None else str(tolerance),
    )


@dataclass(frozen=True)
class AnswerKey:
    """An item made ready for grading. With no target, it checks only the contract."""

    kind: Kind
    question: Question
    accepted: tuple[Any, ...]
    written: Any = None  # the target as the item has it

    @classmethod
    def of(cls, item: Item) -> "AnswerKey":
        question = Question(item.question, item.choices, item.tolerance)
        if item.target is None:
            return cls(
                kind_named(item.kind or ("choice" if item.choices else "text")), question, ()
            )
        kind = kind_named(item.kind or kind_of(item.target, question))
        targets = (item.target, *item.targets)
        return cls(
            kind,
            question,
            tuple(_parsed(target, kind, question) for target in targets),
            item.target,
        )

    def check(self) -> None:
        """Refuse a target that a person should correct before any run."""
        allowance(self.question.tolerance, 0)
        for target in self.accepted:
            if target is not NOTHING and (problem := self.kind._flaw(target)):
                raise InputError(problem)

    def grade(self, reply: Reply, contract: Contract | None) -> Verdict:
        """`reply` must have been through `settle`, unless the contract wants it verbatim."""
        if isinstance(contract, LmEval):
            return self._grade_as_lm_eval(reply, contract)
        scene = scene_of(reply, self.kind, self.question)
        if isinstance(contract, ToolContract):
            return self._grade_call(reply, scene, contract)
        submission, tried = self._submission(scene, contract)
        reading = submission or read(reply, scene)
        verdict = self.verdict_on(reading)
        if contract is None:
            return verdict
        cause = None if submission else _cause(reply, reading, tried)
        return replace(verdict, submitted=submission is not None, cause=cause)

    def _grade_as_lm_eval(self, raw: Reply, contract: LmEval) -> Verdict:
        """What that harness accepts passes. A right answer that it rejects is a format miss."""
        words = contract.extract(raw.text)
        if words is not None and self.accepted and contract.accepts(words, self.written):
            return Verdict(True, True, True, words, words, rule="submission")
        reply = settle(raw)
        scene = scene_of(reply, self.kind, self.question)
        reading = read(reply, scene)
        verdict = self.verdict_on(reading)
        value = contract.value(words, scene) if words and len(words) < _LONGEST_EVIDENCE else None
        if (
            value is not None
            and not verdict.correct
            and not (self.accepted and self._matches(value))
        ):
            wrong = self.verdict_on(Reading("answer", "submission", words or "", value))
            return replace(wrong, submitted=True)
        return replace(verdict, submitted=False, cause=_cause(reply, reading, bool(words)))

    def _grade_call(self, reply: Reply, scene: Scene, contract: ToolContract) -> Verdict:
        if words := contract.submission(reply):
            return replace(self.verdict_on(read_argument(words, scene)), submitted=True)
        reading = read(reply, scene)
        broken = [call for call in reply.calls if call.name == contract.name]
        went_on = broken and broken[-1] != reply.calls[-1]
        if broken and not went_on and not overrules_a_call(reading, scene):
            reading = read_broken_call(broken[-1], contract.argument, scene) or reading
        tried = bool(broken) or contract.is_called_in(reply.text)
        return replace(
            self.verdict_on(reading), submitted=False, cause=_cause(reply, reading, tried)
        )

    def verdict_on(self, reading: Reading) -> Verdict:
        matches: bool | None = None if reading.status == "unclear" else False
        if reading.status in ("answer", "tentative"):
            matches = self._matches(reading.value)
        if not self.accepted:
            matches = None
        return Verdict(
            correct=False if reading.status == "tentative" and self.accepted else matches,
            lenient=matches,
            answer=str(reading.value) if reading.status == "answer" else None,
            evidence=reading.evidence[:_LONGEST_EVIDENCE],
            rule=reading.rule,
        )

    def _submission(self, scene: Scene, contract: Contract | None) -> tuple[Reading | None, bool]:
        """The last well-formed submission, and whether the channel was tried at all."""
        tried = False
        if contract is None or not scene.text:
            return None, tried
        cut = scene.truncated
        for attempt in contract.attempts(scene):
            tried = tried or contract.written != "exact"
            if attempt.words is None or (cut and attempt.open_end and not self.kind._closed):
                continue
            value = contract.value(attempt.words, scene)
            # Only the target can show that words with "or" in them are one name.
            if value is not None and not (self.kind._may_hedge(value) and not self._matches(value)):
                return Reading("answer", "submission", attempt.evidence, value), tried
        return None, tried

    def _matches(self, answer: Any) -> bool | None:
        results: set[bool | None] = set()
        for target in self.accepted:
            if answer is NOTHING or target is NOTHING:
                results.add(_both_nothing(answer, target))
            else:
                results.add(self.kind.same(answer, target, self.question))
            if True in results:
                return True
        if self.kind._may_hedge(answer) and len(self.accepted) > 1:
            # "Orca or killer whale" is no hedge when both are accepted.
            names = [self.kind._value(name, self.question) for name in str(answer).split(" or ")]
            if len(names) == 2 and all(name and self._matches(name) for name in names):
                return True
        return None if None in results else False


def _parsed(target: Any, kind: Kind, question: Question) -> Any:
    if kind.name != "json" and isinstance(target, str) and means_nothing(target, kind):
        return NOTHING
    return kind._target(target, question)


def _both_nothing(answer: Any, target: Any) -> bool | None:
    """One of the two is "no such thing". The empty list means that too."""
    if answer is target or () in (getattr(answer, "parts", None), getattr(target, "parts", None)):
        return True
    may_say_so = stance.NEGATION.search(str(answer)) or re.search(
        r"\b(?:zero|empty)\b", str(answer)
    )
    return None if target is NOTHING and may_say_so else False


def _cause(reply: Reply, reading: Reading, tried: bool) -> Cause:
    if reply.finish_reason == OUT_OF_TURNS:
        return "out_of_turns"
    if reply.truncated:
        return "truncated"
    if reply.finish_reason == MALFORMED_CALL:
        return "malformed"
    if not reply.text and not reply.tool_calls and reply.finish_reason != "content_filter":
        return "empty"
    declined = reading.status != "answer" and stance.REFUSAL.search(reply.text[:400])
    if declined or reply.finish_reason == "content_filter":
        return "refused"
    return "malformed" if tried else "prose"
