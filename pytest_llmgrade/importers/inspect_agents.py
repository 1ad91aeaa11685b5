"""An Inspect agent's transcript, from its events: its final messages lack the submit call."""

from collections.abc import Callable, Iterator
from typing import Any

from ..types import Message

Text = Callable[[Any], str]

_ERRORS = {"parsing": "bad_arguments", "timeout": "timed_out"}


def agent_messages(sample: dict[str, Any], text: Text) -> list[Message]:
    """In OpenAI's form. `text` reads a content, and follows references to attachments."""
    found: list[Message] = []
    for event in _own_events(sample.get("events") or ()):
        if event["event"] == "tool":
            found.append(_result(event["id"], event.get("result"), event.get("error"), text))
        elif not event.get("error") and (choices := (event.get("output") or {}).get("choices")):
            found.append(assistant_turn(choices[0]["message"], text))
    if found:
        return found
    return [
        assistant_turn(message, text)
        if message["role"] == "assistant"
        else _result(message.get("tool_call_id"), message["content"], message.get("error"), text)
        for message in sample.get("messages") or ()
        if message["role"] in ("assistant", "tool")
    ]


def _own_events(events: Any) -> Iterator[dict[str, Any]]:
    """Not those of a scorer's model, nor of a model that works inside a tool."""
    others: set[str] = set()
    for event in events:
        if event.get("type") in ("scorer", "scorers"):
            return
        is_in_a_tool = event.get("type") == "tool" or event.get("parent_id") in others
        if event["event"] == "span_begin" and is_in_a_tool:
            others.add(event["id"])
        # A tool's own event may lie in its span.
        is_own_turn = event["event"] == "model" and event.get("span_id") not in others
        if is_own_turn or event["event"] == "tool":
            yield event


def assistant_turn(message: dict[str, Any], text: Text) -> Message:
    calls = [
        {
            "id": str(call["id"]),
            "function": {"name": call["function"], "arguments": _given(call, text)},
        }
        for call in message.get("tool_calls") or ()
    ]
    content = message.get("content")
    parts = content if isinstance(content, list) else []
    thinking = "\n".join(
        text(part["reasoning"])
        for part in parts
        if part.get("reasoning") and not part.get("redacted")
    )
    extras = {"tool_calls": calls, "reasoning_content": thinking}
    return {"role": "assistant", "content": text(content)} | {k: v for k, v in extras.items() if v}


def _given(call: dict[str, Any], text: Text) -> Any:
    quoted = text(call.get("parse_error")).partition("arguments:")[2]
    if "Error details:" in quoted:
        return quoted.partition("Error details:")[0].strip()
    return {
        key: text(value) if isinstance(value, str) else value
        for key, value in (call.get("arguments") or {}).items()
    }


def _result(call_id: Any, content: Any, error: dict[str, Any] | None, text: Text) -> Message:
    message = {"role": "tool", "tool_call_id": str(call_id)}
    if not error:
        return message | {"content": text(content)}
    kind = _ERRORS.get(str(error.get("type")), "raised")
    return message | {"content": text(error.get("message")), "error": kind}
