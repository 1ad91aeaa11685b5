"""Checks over several replies."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import InputError
from ..grading.contracts.base import Contract
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_of, question_of
from ..grading.overrules import overruled
from ..types import Item, Reply
from .single import HELD, Result


def at_least(results: Sequence[Result], needed: int, noun: str) -> Result:
    held = sum(result.held is True for result in results)
    if held >= needed:
        return HELD
    at, first = next((at, r) for at, r in enumerate(results, start=1) if r.held is not True)
    could_hold = held + sum(result.held is None for result in results) >= needed
    said = f"it held in {held} of {len(results)} {noun}s, and {needed} are needed; {noun} {at}"
    return Result(None if could_hold else False, f"{said}: {first.note}")


def all_of(results: Sequence[Result]) -> Result:
    worst = min(results, key=lambda result: (False, None, True).index(result.held), default=HELD)
    return worst if len(results) < 2 else worst._replace(value=None)


def answered(reply: Reply, item: Item, contract: Contract | None) -> Result:
    """Whether the reply meets the contract and the target, as far as there are any."""
    verdict = overruled(AnswerKey.of(item).grade(reply, contract), item, reply)
    if item.target is not None and verdict.correct is not True:
        return Result(
            verdict.correct, f"read {verdict.answer or 'no answer'}, expected {item.target}"
        )
    return Result(False, f"not submitted ({verdict.cause})") if verdict.submitted is False else HELD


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
        is_unread = any(verdict.rule in ("unread", "unknown_language") for verdict in verdicts)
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
