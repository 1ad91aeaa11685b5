"""Read tool calls out of generated text, in the styles of the common model families."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from .._util.python_syntax import parse_python, python_literal
from ..types import Reply

Found = tuple[str, Any]  # a tool's name, and its arguments: a mapping, or text if they are broken

_DECODER = json.JSONDecoder(strict=False)  # models put raw line breaks in strings
_NAME = re.compile(r"""["']name["']\s{0,20}:\s{0,20}["']([\w.-]{1,100})""")
# A model that is not stopped goes on to make up the result.
_MADE_UP_RESULT = re.compile(r"<\|?tool_response>|\[TOOL_RESULTS\]|<start_function_response>")
_MOST_PYTHON_CHARACTERS = 100_000


class Untyped(str):
    """A value from a style without types. The tool's schema says what it is."""

    __slots__ = ()


@dataclass(frozen=True)
class Style:
    opener: re.Pattern[str]
    closer: str  # may be missing at the end, where it is often the token that ends the turn
    read: Callable[[str], Iterator[Found]]


def with_calls(reply: Reply, style: Style, tools: Sequence[dict[str, Any]]) -> Reply:
    """The reply with its calls moved from `text`, which must hold no thinking, to `tool_calls`."""
    before, *blocks = style.opener.split(reply.text)
    said, found = [before], []
    for block in blocks:
        block, *made_up = _MADE_UP_RESULT.split(block, maxsplit=1)
        inside, _, after = block.partition(style.closer) if style.closer else (block, "", "")
        calls = list(style.read(inside.strip()))
        found += calls
        said.append(after if calls else block)
        if made_up:
            break
    if not found:
        return reply
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools}
    return replace(
        reply,
        text="\n".join(filter(None, map(str.strip, said))),
        tool_calls=tuple(_call(name, given, schemas.get(name, {})) for name, given in found),
        message=None,
    )


def _call(name: str, arguments: Any, schema: dict[str, Any]) -> dict[str, Any]:
    if isinstance(arguments, dict):
        properties = schema.get("properties", {})
        arguments = {key: _typed(value, properties.get(key)) for key, value in arguments.items()}
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments, ensure_ascii=False, default=str)
    return {"type": "function", "function": {"name": name, "arguments": arguments}}


def _typed(value: Any, schema: dict[str, Any] | None) -> Any:
    if isinstance(value, Untyped) and schema and "string" not in _types(schema):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def _types(schema: dict[str, Any]) -> list[Any]:
    return [option.get("type") for option in schema.get("anyOf", [schema])]


def _json_objects(text: str) -> Iterator[Found]:
    """{"name": …, "arguments": …}, alone, in a list, or one after another."""
    position = 0
    while position < len(text):
        try:
            value, position = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError):
            rest = text[position:]
            if not position or rest.startswith("{"):
                named = _NAME.search(rest)
                yield named[1] if named else "", rest or "?"
            return
        for call in value if isinstance(value, list) else [value]:
            if isinstance(call, dict) and "name" in call:
                yield str(call["name"]), call.get("arguments", call.get("parameters", {}))
            else:
                yield "", call
        while text[position : position + 1] in (" ", "\n", ";", ","):
            position += 1


def _tagged(text: str) -> Iterator[Found]:
    """JSON, or Qwen3-Coder's <function=NAME><parameter=KEY>VALUE</parameter></function>."""
    function = re.match(r"<function=([^>\s]+)>", text)
    if not function:
        yield from _json_objects(text)
        return
    parameters = (part.partition(">") for part in text.split("<parameter=")[1:])
    values = {key: rest.partition("</parameter>") for key, _, rest in parameters}
    if all(closer for _, closer, _ in values.values()):
        yield function[1], {key: Untyped(value.strip("\n")) for key, (value, *_) in values.items()}
    else:
        yield function[1], text


def _name_then_json(head: str) -> Callable[[str], Iterator[Found]]:
    pattern = re.compile(head, re.DOTALL)

    def read(text: str) -> Iterator[Found]:
        named = pattern.match(text)
        yield from [(named[1], text[named.end() :].strip())] if named else _json_objects(text)

    return read


def _gemma(text: str) -> Iterator[Found]:
    """call:NAME{key:<|"|>text<|"|>,n:42}, which is JSON but for its quotes."""
    named = re.match(r"call:([\w.-]+)", text)
    pieces = re.split(r'<\|"\|>|<escape>', text[named.end() :] if named else text)
    as_json = [
        json.dumps(piece) if at % 2 else re.sub(r"([{,]\s?)(\w+)\s?:", r'\1"\2":', piece)
        for at, piece in enumerate(pieces)
    ]
    yield named[1] if named else "", "".join(as_json)


def _python_list(text: str) -> Iterator[Found]:
    """[f(a=1), g()]. It is parsed, and never run."""
    try:
        listed = parse_python(text[:_MOST_PYTHON_CHARACTERS], "eval").body
        yield from [
            (call.func.id, {key.arg: python_literal(key.value) for key in call.keywords})
            for call in listed.elts
        ]
    except (SyntaxError, ValueError, TypeError, AttributeError, RecursionError, MemoryError):
        yield text[1:].partition("(")[0], text


def _style(opener: str, closer: str, read: Callable[[str], Iterator[Found]]) -> Style:
    return Style(re.compile(opener), closer, read)


# Those with no mark of their own come last, since they would match inside the others.
STYLES = {
    "tagged": _style(r"<tool_call>", "</tool_call>", _tagged),  # Hermes, Qwen, Granite 4
    "granite-3": _style(r"<\|tool_call\|>", "<|/tool_call|>", _json_objects),
    "mistral": _style(r"\[TOOL_CALLS\]", "</s>", _name_then_json(r"([\w.-]+).{0,40}?\[ARGS\]")),
    "gemma": _style(r"<\|tool_call>", "<tool_call|>", _gemma),
    "function-gemma": _style(r"<start_function_call>", "<end_function_call>", _gemma),
    "gpt-oss": _style(
        r"(?:<\|channel\|>commentary)? ?to=functions\.",
        "<|call|>",
        _name_then_json(r"([\w.-]+).{0,80}?<\|message\|>"),
    ),
    "kimi": _style(
        r"<\|tool_call_begin\|>",
        "<|tool_call_end|>",
        _name_then_json(r"functions\.([\w.-]+):\d+<\|tool_call_argument_begin\|>"),
    ),
    "llama": _style(
        r'<\|python_tag\|>|\A(?=\{\s{0,20}"(?:name|type)"\s{0,20}:)', "<|eo", _json_objects
    ),
    "python": _style(r"\A(?=\[[A-Za-z_]\w{0,100}\()", "<|eo", _python_list),
}
