"""The agent loop: ask, run the calls, and ask again, until the model submits or stops."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ..errors import ItemError
from ..models.request import Request
from ..models.tool_forms import TOOL_NAME
from ..types import OUT_OF_TURNS, Message, Reply, ToolCall
from .job import Job
from .toolbox import Toolbox

Ask = Callable[[Request], Awaitable[Reply]]

MOST_CALLS_IN_A_TURN = 64  # a looping model can write hundreds

_TOKEN_COUNTS = ("prompt_tokens", "completion_tokens", "thinking_tokens", "seconds", "cost")


class Rollout:
    def __init__(self, ask: Ask, job: Job, request: Request) -> None:
        self._ask, self._job, self._request = ask, job, request
        self.transcript: list[Message] = []  # kept here, so that it outlives an error

    async def run(self, seconds: float | None) -> Reply:
        toolbox = Toolbox(self._job.variant, self._job.item)
        try:
            async with asyncio.timeout(seconds) as limit:
                turns = await self._turns(toolbox)
        except TimeoutError:
            if not limit.expired():
                raise
            # A slow server is as likely a cause as the model, so this is no wrong answer.
            raise ItemError(
                f"the agent did not finish within {seconds:g} s. Raise `max_seconds`, or lower "
                "--llm-concurrency."
            ) from None
        finally:
            await toolbox.aclose()
        counts: dict[str, Any] = {
            name: sum(getattr(turn, name) or 0 for turn in turns) or None for name in _TOKEN_COUNTS
        }
        counts["first_token_seconds"] = turns[0].first_token_seconds
        return replace(turns[-1], transcript=tuple(self.transcript), message=None, **counts)

    async def _turns(self, toolbox: Toolbox) -> list[Reply]:
        request, submit = self._request, self._job.variant.submit_tool
        turns: list[Reply] = []
        for turn in range(1, self._job.variant.asking.max_turns + 1):
            asked = replace(
                request,
                messages=[*request.messages, *sendable(self.transcript)],
                seed=None if request.seed is None else (request.seed + turn - 1) % 2**31,
            )
            reply = request.generate.settled(await self._ask(asked))
            turns.append(reply)
            self.transcript.append(message := assistant_message(reply, turn))
            calls = [ToolCall.of(call, turn) for call in message.get("tool_calls", ())]
            if not calls or (reply.truncated and all(call.arguments is None for call in calls)):
                return turns
            for call, result in zip(message["tool_calls"], await toolbox.run(calls), strict=True):
                answer = {"role": "tool", "tool_call_id": call["id"], "content": result.text}
                self.transcript.append(answer | ({"error": result.error} if result.error else {}))
            if submit and any(map(submit.answer_in, calls)):
                return turns
        return [*turns[:-1], replace(turns[-1], finish_reason=OUT_OF_TURNS)]


def assistant_message(reply: Reply, turn: int) -> Message:
    """The turn as the back end gave it, with an id of its own for each call."""
    message: Message = {"content": reply.text}
    if reply.thinking:
        message["reasoning_content"] = reply.thinking
    message = {**(reply.message or message), "role": "assistant"}
    calls: dict[str, Any] = {}
    for at, call in enumerate(reply.tool_calls[:MOST_CALLS_IN_A_TURN]):
        call = call if isinstance(call, Mapping) else {}
        own = call.get("id")
        is_usable = own and isinstance(own, str) and own not in calls
        name = str(own) if is_usable else f"call{turn:03}{at:02}"  # Mistral's have nine characters
        calls[name] = {**call, "id": name}
    message.pop("tool_calls", None)
    return message | ({"tool_calls": list(calls.values())} if calls else {})


def sendable(transcript: Sequence[Message]) -> list[Message]:
    """The transcript less our own notes, and less what would make a server refuse it."""
    messages: list[Message] = []
    for at, message in enumerate(transcript):
        if message["role"] == "tool":
            messages.append({key: value for key, value in message.items() if key != "error"})
        elif message.get("tool_calls") and at + 1 < len(transcript):
            messages.append({**message, "tool_calls": list(map(_repaired, message["tool_calls"]))})
        else:  # a call that was cut off got no result, so it cannot stay
            kept = {key: value for key, value in message.items() if key != "tool_calls"}
            messages.append({**kept, "content": message.get("content") or ""})
    return messages


def _repaired(call: dict[str, Any]) -> dict[str, Any]:
    """Servers parse the calls in a history. The tool error has quoted what was broken."""
    read = ToolCall.of(call)
    function = call["function"] if isinstance(call.get("function"), dict) else {}
    mended = {
        "name": read.name if TOOL_NAME.fullmatch(read.name) else "unknown",
        "arguments": "{}" if read.arguments is None else read.written,
    }
    return {"type": "function", **call, "function": function | mended}


async def reenact(job: Job, reply: Reply) -> None:
    """Make a stored agent's calls again, for a test that goes on to look at its tools' state."""
    toolbox = Toolbox(job.variant, job.item)
    try:
        for _, calls in groupby(reply.calls, key=lambda call: call.turn):
            await toolbox.run([call for call in calls if call.result is not None])
    finally:
        await toolbox.aclose()
