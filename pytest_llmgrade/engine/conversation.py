"""The one conversation loop. A policy says what the model is sent next, until none has more."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from ..models.request import Request
from ..models.tool_forms import TOOL_NAME
from ..types import Message, Reply, ToolCall

Ask = Callable[[Request], Awaitable[Reply]]

MOST_CALLS_IN_A_TURN = 64  # a looping model can write hundreds

_COUNTS = ("prompt_tokens", "completion_tokens", "thinking_tokens", "seconds", "cost")


@dataclass
class Exchange:
    """One message of the user's, and all that the model did about it."""

    question: str  # with no prompt around it
    request: Request
    steps: list[Reply] = field(default_factory=list)  # an agent may take several
    transcript: list[Message] = field(default_factory=list)  # an agent's

    @property
    def reply(self) -> Reply:
        if not self.transcript:
            return replace(self.steps[-1], message=None)
        return replace(added_up(self.steps), transcript=tuple(self.transcript))


class Policy(Protocol):
    async def next_request(self, conversation: "Conversation") -> Request | None:
        """None if it has nothing to say. Raises ModelError."""


class Conversation:
    def __init__(self, ask: Ask, earlier: Sequence[Exchange] = ()) -> None:
        self._ask = ask
        self.exchanges = list(earlier)  # they outlive an error

    async def run(self, *policies: Policy) -> None:
        """Of several that have something to say, the first is heard."""
        while True:
            for policy in policies:
                if request := await policy.next_request(self):
                    break
            else:
                return
            self.exchanges[-1].steps.append(request.generate.settled(await self._ask(request)))

    def open(self, request: Request) -> Request:
        """Start an exchange. The request's messages follow all that has been said."""
        question = request.question
        if self.exchanges:
            last = self.exchanges[-1]
            earlier = [*last.request.messages, *sendable(said_in(last.reply))]
            request = request.with_messages([*earlier, *request.messages])
        self.exchanges.append(Exchange(question, request))
        return request


@dataclass(frozen=True)
class Script:
    """A request for each exchange, with only the messages that it adds."""

    requests: Sequence[Request]

    async def next_request(self, conversation: Conversation) -> Request | None:
        done = len(conversation.exchanges)
        return conversation.open(self.requests[done]) if done < len(self.requests) else None


async def followed_up(
    ask: Ask, request: Request, reply: Reply, follow_ups: Sequence[Request]
) -> list[Reply]:
    """The replies to further messages, after one that the model has given."""
    conversation = Conversation(ask, [Exchange(request.question, request, [reply])])
    await conversation.run(Script([request, *follow_ups]))
    return [exchange.reply for exchange in conversation.exchanges[1:]]


def added_up(replies: Sequence[Reply]) -> Reply:
    """The last, with the tokens, the time and the cost of them all."""
    counts: dict[str, Any] = {
        name: sum(getattr(reply, name) or 0 for reply in replies) or None for name in _COUNTS
    }
    first = replies[0].first_token_seconds
    return replace(replies[-1], message=None, first_token_seconds=first, **counts)


def said_in(reply: Reply) -> Sequence[Message]:
    """As messages. Once the user has spoken again, a model is not shown its earlier thinking."""
    return reply.transcript or [assistant_message(replace(reply, thinking=""), 1)]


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
