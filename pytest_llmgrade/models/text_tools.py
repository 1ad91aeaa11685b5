"""Tools for a model that has none of its own: they are described, called and answered in text."""

import json
from dataclasses import replace

from ..types import Message, ToolCall, content_text
from .images import images_in, with_text
from .request import Request

TEXT_OPENING = '<tool_call>{{"name": "{tool}", "arguments": {{"{argument}'

_PROTOCOL = """\
You can use these tools:
{tools}

To use one, write the call as JSON between tags, and then stop:
<tool_call>{{"name": "TOOL", "arguments": {{"ARGUMENT": "VALUE"}}}}</tool_call>
Its result will come back between <tool_response> tags."""


def as_text(request: Request) -> Request:
    """The same request, with nothing in it but system, user and assistant text."""
    if not request.tools:
        return request
    listed = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in request.tools)
    messages: list[Message] = [{"role": "system", "content": _PROTOCOL.format(tools=listed)}]
    for message in map(_plain, request.messages):
        last = messages[-1]
        if message["role"] != last["role"]:
            messages.append(message)
        elif message["role"] == "system":  # the suite's own words come first
            last["content"] = f"{message['content']}\n\n{last['content']}"
        else:  # many templates insist that the roles take turns
            texts = (content_text(turn["content"]) for turn in (last, message))
            both = {**last, "content": [*images_in(last), *images_in(message)]}
            messages[-1] = with_text(both, "\n".join(texts))
    return replace(request, messages=messages, tools=(), force_tool=False)


def _plain(message: Message) -> Message:
    role, text = message["role"], content_text(message.get("content"))
    if role == "tool":
        return {"role": "user", "content": f"<tool_response>{text}</tool_response>"}
    calls = [
        f'<tool_call>{{"name": {json.dumps(call.name)}, "arguments": {call.written}}}</tool_call>'
        for call in map(ToolCall.of, message.get("tool_calls") or ())
    ]
    content = "\n".join(filter(None, [text, *calls]))
    if role == "user" and images_in(message):
        return {"role": role, "content": message["content"]}
    return {"role": "system" if role == "developer" else role, "content": content}
