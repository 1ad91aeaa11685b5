"""Trials as training examples, in the conversational forms that TRL reads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ..engine.grading import verdict_on
from ..errors import InputError
from ..grading.contracts.registry import contract_for
from ..grading.contracts.tool import ToolContract
from ..models.turns import turn_of
from ..suites.prompts import written_reply
from ..types import Message, Reply, ToolCall, Trial, content_text

Example = dict[str, Any]


def chat_example(tries: Sequence[Trial], baseline: Sequence[Trial]) -> Example | None:
    """From an item's tries, and those of the baseline's that passed. None with no right reply."""
    right = _right_conversation(tries, baseline)
    return {"messages": right, **_tools(tries[0])} if right else None


def preference_example(tries: Sequence[Trial], baseline: Sequence[Trial]) -> Example | None:
    """None unless there is a right reply and a wrong one. What is undecided is not wrong."""
    right = _right_conversation(tries, baseline)
    misses = (trial for trial in tries if False in trial.axes().values())
    wrong = next(filter(None, (_conversation(trial, trial) for trial in misses)), None)
    if not (right and wrong) or right == wrong:
        return None
    shared = list(takewhile(lambda both: both[0] == both[1], zip(right, wrong, strict=False)))
    # The prompt ends where the model speaks.
    start = max(at for at, it in enumerate(wrong[: len(shared) + 1]) if it["role"] == "assistant")
    example = {"prompt": wrong[:start], "chosen": right[start:], "rejected": wrong[start:]}
    return example | _tools(tries[0]) if example["chosen"] else None


def _tools(trial: Trial) -> Example:
    tools = trial.parts[0].request.get("tools")
    return {"tools": tools} if tools else {}


def _right_conversation(tries: Sequence[Trial], baseline: Sequence[Trial]) -> list[Message] | None:
    """With the run's own reply that passed, or else the baseline's, or else with the target."""
    for trial in tries:
        if _has_passed(trial):
            return _conversation(trial, trial)
    asked = tries[0]
    return next(
        filter(None, (_conversation(asked, it) for it in (*baseline, *_by_the_target(asked)))), None
    )


def _has_passed(trial: Trial) -> bool:
    axes = trial.axes()
    return bool(axes) and all(axes.values()) and not trial.item.is_unlabelled


def _by_the_target(asked: Trial) -> Iterator[Trial]:
    """A bare target need not meet an item's checks, and it shows an agent none of its work."""
    item, contract = asked.item, contract_for(asked.submit)
    has_more_to_do = asked.checks or asked.turns or asked.request.get("tools")
    if item.target is None or has_more_to_do or isinstance(contract, ToolContract):
        return
    try:
        reply = Reply(written_reply(item, contract) or "")
        if reply.text and verdict_on(item, reply, contract).passed:
            yield replace(asked, reply=reply)
    except InputError:  # only another harness can score it
        return


def _conversation(asked: Trial, replied: Trial) -> list[Message] | None:
    """The prompts of one trial with the replies of another, as a compact baseline has no prompt."""
    if asked is not replied and asked.item.questions[-1].simulation:
        return None  # the user said other things
    if len(asked.parts) != len(replied.parts) or asked.item.images:
        return None
    messages: list[Message] = []
    for question, answer in zip(asked.parts, replied.parts, strict=True):
        prompt = question.request.get("messages")
        if not (prompt and answer.reply) or question.item.images:
            return None
        if question.request.get("agent_limits") and not answer.reply.transcript:
            return None  # its calls were not kept, and the answer alone would teach it to guess
        messages += map(_plain, prompt[-1:] if messages else prompt)
        messages += _said(answer.reply)
    return messages


def _said(reply: Reply) -> list[Message]:
    ends = [at for at, message in enumerate(reply.transcript) if message["role"] == "assistant"]
    return [*map(_plain, reply.transcript[: max(ends, default=0)]), _assistant(reply)]


def _plain(message: Message) -> Message:
    """Less what only one server understands."""
    if message["role"] == "assistant":
        return _assistant(turn_of(message))
    return {"role": message["role"], "content": content_text(message.get("content"))}


def _assistant(reply: Reply) -> Message:
    message: Message = {"role": "assistant", "content": reply.text}
    if reply.thinking:
        message["reasoning_content"] = reply.thinking
    if reply.tool_calls:
        message["tool_calls"] = [
            {"type": "function", "function": {"name": it.name, "arguments": it.arguments or {}}}
            for it in map(ToolCall.of, reply.tool_calls)
        ]
    return message
