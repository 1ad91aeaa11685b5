"""What a team's own application gives back, as a reply."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_jsonable_python

from .._util.nesting import MOST_DEPTH, is_too_deep
from ..errors import FatalError, InputError, RequestError
from ..types import Message, Reply, content_text
from .base import Model
from .request import Request

_OTHER_CALLS = ("tool_use", "server_tool_use", "function_call", "tool_call", "tool-call")


class AppModel(Model):
    """`app:NAME` only names the run, for tests that get their replies by themselves."""

    async def complete(self, request: Request) -> Reply:
        raise FatalError(
            "app: is only a name for the replies that tests give to llm.record.\n"
            "  To have your application asked, give --llm-model=py:FILE.py:FUNCTION."
        )


def as_reply(said: Any) -> Reply:
    """From text, a chat message or a list of them. Raises InputError."""
    if isinstance(said, Reply | str):
        return said if isinstance(said, Reply) else Reply(said)
    if isinstance(said, int | float):
        return Reply(str(said))
    if isinstance(said, list | tuple):
        return _last_of(chat_of(said))
    data = _plain(said)
    if isinstance(data, dict) and isinstance(data.get("choices"), list) and data["choices"]:
        choice = data["choices"][0]  # a whole response of the openai package
        if isinstance(choice, dict) and isinstance(choice.get("message"), dict):
            ending = "length" if choice.get("finish_reason") == "length" else "stop"
            return replace(as_reply(choice["message"]), finish_reason=ending)
    if isinstance(data, dict) and ("content" in data or "tool_calls" in data):
        calls = tuple(data.get("tool_calls") or ())
        return Reply(content_text(data.get("content")), tool_calls=calls, message=data)
    raise InputError("a reply should be text, a Reply, or one chat message or several.")


def chat_of(messages: Sequence[Any]) -> list[Message]:
    """As plain data in today's form. A call in any other form is refused, and never overlooked."""
    chat = []
    for number, message in enumerate(_plain(list(messages)), start=1):
        try:
            chat.append(current_form(message))
        except InputError as error:
            raise InputError(f"message {number}: {error}") from None
    return chat


def current_form(message: Any) -> Message:
    if not (isinstance(message, dict) and isinstance(message.get("role"), str)):
        raise InputError("a transcript should be a list of messages, each with a `role`.")
    role = message["role"].lower()
    message = {**message, "role": "tool" if role == "function" else role}
    calls = message.pop("tool_calls", None) or []
    if old_call := message.pop("function_call", None):
        calls = [{"function": old_call}]
    parts = message["content"] if isinstance(message.get("content"), list) else []
    has_other_calls = any(isinstance(p, dict) and p.get("type") in _OTHER_CALLS for p in parts)
    is_well_formed = isinstance(calls, list) and all(
        isinstance(call, dict) and isinstance(call.get("function"), dict) for call in calls
    )
    if has_other_calls or not is_well_formed:
        raise InputError('each of "tool_calls" should be {"function": {"name", "arguments"}}.')
    ids = (message.get("tool_call_id"), *(call.get("id") for call in calls))
    if not all(isinstance(each, str | int | None) for each in ids):
        raise InputError("a tool call's id should be text.")
    return {**message, **({"tool_calls": calls} if calls else {})}


def _last_of(messages: list[Message]) -> Reply:
    """The assistant's last turn, with the transcript from its first."""
    turns = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
    if not turns:
        raise InputError("no message has the role `assistant`.")
    last = messages[turns[-1]]
    return Reply(
        content_text(last.get("content")),
        tool_calls=tuple(last.get("tool_calls", ())),
        transcript=tuple(messages[turns[0] :]),
    )


def with_plain_data(reply: Reply) -> Reply:
    """So that a record can keep it, and keys in it are found. Raises RequestError."""
    context = [reply.context] if isinstance(reply.context, str | Mapping) else reply.context
    try:
        if not isinstance(reply.metadata, Mapping):
            raise InputError("metadata should be a mapping.")
        return replace(
            reply, context=tuple(_plain(list(context or ()))), metadata=_plain(dict(reply.metadata))
        )
    except (InputError, TypeError) as error:
        raise RequestError(f"the reply's context or metadata is unusable: {error}") from None


def _plain(value: Any) -> Any:
    try:
        data = to_jsonable_python(
            value, fallback=_of_object, bytes_mode="base64", inf_nan_mode="null"
        )
    except (ValueError, RecursionError):
        data = None
    if (data is None and value is not None) or is_too_deep(data):
        raise InputError(f"it holds itself, or is nested more than {MOST_DEPTH} levels deep.")
    return data


def _of_object(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)  # numpy's and torch's
