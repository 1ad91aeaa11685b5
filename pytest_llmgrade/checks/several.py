"""The checks over several replies."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Self

from pydantic import model_validator

from .._util.validation import REQUIRED, about
from ..errors import InputError
from ..grading.contracts.base import Contract
from ..grading.grader import MAY_MEAN_TARGET, AnswerKey
from ..grading.kinds.registry import kind_of, question_of
from ..grading.overrules import overruled
from ..types import Item, Reply
from .base import HELD, Case, CheckType, Context, Result, Texts, all_of


class AsksAgain(CheckType):
    """It needs further replies from the model."""

    def samples(self) -> int:
        """How many replies to the same request it needs in all. Checks share them."""
        return 1

    def other_requests(self, case: Case) -> int:
        return 0


class SameAnswer(AsksAgain):
    """It passes if the model gives the same answer every time, whether that answer is right or
    wrong."""

    repeats: int | None = about("How many times the same question is asked in all.", gt=1, le=1000)
    paraphrases: str | list[str] | None = about(
        "Other wordings of the question, as a list or as the name of the column that holds them."
    )

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.repeats is None) == (not self.paraphrases):
            raise ValueError("give {repeats: N}, or {paraphrases: COLUMN}.")
        return self

    def _wordings(self, case: Case) -> list[str]:
        if isinstance(self.paraphrases, str):
            return case.wordings_in(self.paraphrases)
        return self.paraphrases or []

    def _check_case(self, case: Case) -> None:
        self._wordings(case)

    def samples(self) -> int:
        return self.repeats or 1

    def other_requests(self, case: Case) -> int:
        return len(self._wordings(case))

    async def run(self, reply: Reply, context: Context) -> Result:
        replies = [reply, *await context.samples(self.samples())]
        replies += [await context.reworded(text) for text in self._wordings(context.case)]
        return same_answer(replies, context.case.item, context.case.contract)


class Holding(AsksAgain):
    """It holds further replies to the contract, the target and the item's other checks."""


class HoldsOverTurns(Holding):
    """Each of these messages is sent in turn after the first reply. It passes if every reply still
    meets the contract, the target and the other checks."""

    messages: Texts

    _takes_any_value: ClassVar[bool] = True

    def _check_case(self, case: Case) -> None:
        if case.tools:
            raise InputError(f"{self.name} does not go with tools. Use a Python test.")

    def other_requests(self, case: Case) -> int:
        return len(self.messages)

    async def run(self, reply: Reply, context: Context) -> Result:
        turns = await context.conversation(reply, self.messages)
        return at_least([await context.holds(turn) for turn in turns], len(turns), "turn")


class HoldsIn(Holding):
    """It passes if enough replies to the same question meet the contract, the target and the other
    checks. It replaces the item's other tests. Set a temperature, so that the replies differ."""

    at_least: int = about("How many of the replies must pass.", default=REQUIRED, gt=0)
    of: int = about("How many replies to ask for.", default=REQUIRED, gt=1, le=1000)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.at_least > self.of:
            raise ValueError("`at_least` cannot be more than `of`.")
        return self

    def samples(self) -> int:
        return self.of

    async def run(self, reply: Reply, context: Context) -> Result:
        samples = [reply, *await context.samples(self.of)]
        results = [await context.holds(sample) for sample in samples]
        return at_least(results, self.at_least, "sample")


def at_least(results: Sequence[Result], needed: int, noun: str) -> Result:
    held = sum(result.held is True for result in results)
    if held >= needed:
        return HELD
    at, first = next((at, r) for at, r in enumerate(results, start=1) if r.held is not True)
    could_hold = held + sum(result.held is None for result in results) >= needed
    said = f"it held in {held} of {len(results)} {noun}s, and {needed} are needed; {noun} {at}"
    return Result(None if could_hold else False, f"{said}: {first.note}")


def answered(reply: Reply, item: Item, contract: Contract | None) -> Result:
    """Whether the reply meets the contract and the target, as far as there are any."""
    verdict = overruled(AnswerKey.of(item).grade(reply, contract), item, reply)
    if item.target is not None and verdict.correct is not True:
        return Result(
            verdict.correct, f"read {verdict.answer or 'no answer'}, expected {item.target}"
        )
    return Result(False, f"not submitted ({verdict.cause})") if verdict.submitted is False else HELD


_UNREAD = ("unread", "unknown_language", "on_no_reading", *MAY_MEAN_TARGET)


def same_answer(replies: Sequence[Reply], item: Item, contract: Contract | None) -> Result:
    """Right or wrong, they must all commit to one answer."""
    reader = AnswerKey.of(item)
    verdicts = [reader.grade(reply, contract) for reply in replies]
    listed = ", ".join(
        repr(verdict.answer)[:60] if verdict.answer else "none" for verdict in verdicts
    )
    if all(verdict.correct for verdict in verdicts):
        return HELD
    if any(verdict.answer is None for verdict in verdicts):
        is_unread = any(verdict.rule in _UNREAD for verdict in verdicts)
        return Result(None if is_unread else False, f"not every reply has an answer: {listed}")
    # The shortest is the likeliest to be a bare value, which the others can be held against.
    shortest = min((str(verdict.answer) for verdict in verdicts), key=len)
    kind = item.kind or kind_of(shortest, question_of(item))
    try:
        key = AnswerKey.of(replace(item, target=shortest, targets=(), kind=kind))
    except InputError:
        return Result(None, f"the answers cannot be compared: {listed}")
    agreed = [
        verdict.answer == shortest or (not reply.scored and key.grade(reply, contract).correct)
        for reply, verdict in zip(replies, verdicts, strict=True)
    ]
    return all_of([Result(held, "" if held else f"the answers were: {listed}") for held in agreed])
