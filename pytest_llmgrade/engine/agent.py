"""An agent's side of a conversation: run its calls, until it submits or stops calling."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import groupby

from ..errors import ItemError
from ..models.request import Request
from ..types import OUT_OF_TURNS, Reply, ToolCall
from .conversation import Conversation, Exchange, assistant_message, sendable
from .job import Job
from .toolbox import Toolbox


class ToolResults:
    """The policy that answers calls. The tools keep their state for the whole conversation."""

    def __init__(self, job: Job, toolbox: Toolbox) -> None:
        self._variant, self._toolbox = job.variant, toolbox
        self._finished = 0  # exchanges

    async def next_request(self, conversation: Conversation) -> Request | None:
        if len(conversation.exchanges) == self._finished:
            return None
        exchange = conversation.exchanges[-1]
        request, steps = exchange.request, exchange.steps
        earlier = sum(len(each.steps) for each in conversation.exchanges[:-1])
        if await self._goes_on(exchange, earlier + len(steps)):
            if len(steps) < self._variant.asking.max_turns:
                return replace(
                    request,
                    messages=[*request.messages, *sendable(exchange.transcript)],
                    seed=None if request.seed is None else (request.seed + len(steps)) % 2**31,
                )
            steps[-1] = replace(steps[-1], finish_reason=OUT_OF_TURNS)
        self._finished += 1
        return None

    async def _goes_on(self, exchange: Exchange, turn: int) -> bool:
        """Note the last step and its results in the transcript."""
        reply, submit = exchange.steps[-1], self._variant.submit_tool
        exchange.transcript.append(message := assistant_message(reply, turn))
        calls = [ToolCall.of(call, turn) for call in message.get("tool_calls", ())]
        if not calls or (reply.truncated and all(call.arguments is None for call in calls)):
            return False
        for call, result in zip(message["tool_calls"], await self._toolbox.run(calls), strict=True):
            answer = {"role": "tool", "tool_call_id": call["id"], "content": result.text}
            exchange.transcript.append(answer | ({"error": result.error} if result.error else {}))
        return not (submit and any(map(submit.answer_in, calls)))


@asynccontextmanager
async def tools_for(job: Job, seconds: float | None) -> AsyncIterator[ToolResults]:
    toolbox = Toolbox(job.variant, job.item)
    try:
        async with asyncio.timeout(seconds) as limit:
            yield ToolResults(job, toolbox)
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


async def reenact(job: Job, reply: Reply) -> None:
    """Make a stored agent's calls again, for a test that goes on to look at its tools' state."""
    toolbox = Toolbox(job.variant, job.item)
    try:
        for _, calls in groupby(reply.calls, key=lambda call: call.turn):
            await toolbox.run([call for call in calls if call.result is not None])
    finally:
        await toolbox.aclose()
