"""Learn from a chat template how its model calls tools, by having it write a sample call."""

from typing import Any, NamedTuple

from ...types import Message, Reply, ToolCall
from ..thinking import settle
from ..written_calls import STYLES, Style, with_calls

_NAME, _ARGUMENT, _VALUE, _DESCRIPTION = (
    f"llmgrade{part}" for part in ("tool", "argument", "value", "description")
)
_PARAMETERS = {
    "type": "object",
    "properties": {_ARGUMENT: {"type": "string", "description": "."}},
    "required": [_ARGUMENT],
}
_TOOLS = [
    {
        "type": "function",
        "function": {"name": _NAME, "description": _DESCRIPTION, "parameters": _PARAMETERS},
    }
]
_QUESTION = {"role": "user", "content": "a"}
_CALL = {
    "id": "call00001",
    "type": "function",
    "function": {"name": _NAME, "arguments": {_ARGUMENT: _VALUE}},
}


class TemplateCalls(NamedTuple):
    style: Style
    opening: str  # a call up to its first argument's name, with {tool} and {argument}


def probe_template(tokenizer: Any) -> TemplateCalls | None:
    """None if the template ignores tools, or writes calls in a style that we cannot read."""
    turn = {"role": "assistant", "content": "", "tool_calls": [_CALL]}
    try:
        prompt, whole = (
            str(
                tokenizer.apply_chat_template(
                    messages, tools=_TOOLS, tokenize=False, add_generation_prompt=len(messages) == 1
                )
            )
            for messages in ([_QUESTION], [_QUESTION, turn])
        )
    except Exception:  # a template can raise whatever its expressions raise
        return None
    if _DESCRIPTION not in prompt:
        return None
    shared = next(
        (at for at, (a, b) in enumerate(zip(prompt, whole, strict=False)) if a != b), len(prompt)
    )
    # Where the two part inside a tag, the tag belongs to the turn.
    written = whole[shared - (whole[shared - 1] == "<") :]
    for style in STYLES.values():
        calls = with_calls(settle(Reply(written)), style, _TOOLS).calls
        if [(call.name, call.arguments) for call in calls] == [(_NAME, {_ARGUMENT: _VALUE})]:
            opening = written[: written.index(_ARGUMENT)].replace("{", "{{").replace("}", "}}")
            return TemplateCalls(style, opening.replace(_NAME, "{tool}") + "{argument}")
    return None


def for_template(message: Message) -> Message:
    """Templates take a call's arguments as a mapping, where servers take JSON text."""
    if not message.get("tool_calls"):
        return message
    calls = [
        {**call, "function": {"name": read.name, "arguments": read.arguments or {}}}
        for call in message["tool_calls"]
        for read in [ToolCall.of(call)]
    ]
    return {**message, "tool_calls": calls}
