"""Read the calls that a reply makes: real ones, or else those that it writes out as text."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ...models.call_syntax import WrittenCall
from ...models.untyped import guessed
from ...models.written_calls import as_tool_call, first_mark, split_calls
from ...types import MALFORMED_CALL, Reply, ToolCall
from ..text.json_text import json_values
from ..text.python_text import literal, parsed
from ..values.calls import Calls, OneCall, Schema, schemas_of
from .base import Reading

_NAME_KEYS = ("name", "function", "function_name", "tool", "tool_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "params", "input", "action_input")
_DENIAL = regex(
    r"(?:\bnot|n['’]t|\bcannot|\bnever|\bunable|\binstead of|\brather than|\bwrong\b)[^.:;,\n]*\Z",
    re.IGNORECASE,
)
_ASSIGNMENT = regex(r"^[ \t]*(\w+) ?= ?(.+)$", re.MULTILINE)
_BEFORE_ARGUMENTS = regex(r"[\W_]*+(?:[A-Za-z]++[\W_]++){0,5}")  # as in "Action Input:"
_IN_MARKUP = regex(r"<[^<>\s][^<>\n]*\Z|<[^<>\s]*(?:call|tool|function)[^<>\s]*>\s*\Z")
_ARGUMENTS = regex(r"\(\s*\w+ ?=|(?::\d+\s*)?\{|\[ARGS\]|\s+Action Input:")
_JSON_OPENING = regex(
    r"""["']name["']: ?["'][\w.-]+["'],\s*["'](?:arguments|parameters["']: ?\{\s*+(?!["']type))"""
)
_PLACEHOLDER = regex(r"<[\w ]+>|\.\.\.")
_MOST_MENTIONS, _MOST_BRACKETS = 200, 50
# A name that is plainly called, as in f(a=1), [f()], f{"a": 1} or ReAct's "Action: f".
_CALLED = regex(
    r"(?<![\w.])([A-Za-z_][\w.]{0,100}+)"
    r"""(?:\(\s*\w+ ?=(?!=)|\(\)(?:[],]|\W*\Z)|(?:\(|\[ARGS\])?\{\s*")"""
    r"|Action: *([\w.-]{1,100})\s+Action Input:"
)


class _Written(NamedTuple):
    start: int
    end: int
    calls: list[OneCall]


def read_calls(reply: Reply, tools: Sequence[Schema]) -> Reading:
    text = reply.text
    said, marked = split_calls(text, tools)
    named = [_as_made(call, schemas_of(tools)) for call in marked if call.name]
    if reply.tool_calls or reply.finish_reason == MALFORMED_CALL:
        left_in_text = [_mended(call) or OneCall(call.name, {}) for call in named]
        return _beside(_made(reply.calls, "native_call", ""), left_in_text)
    if marked and len(named) == len(marked):
        unmarked = _written(said, _schemas_in(said, tools)) if said else []
        further = [call for written in unmarked for call in written.calls]
        return _beside(_made(named, "written_call", text), further)
    schemas = _schemas_in(text, tools)
    found = _written(text, schemas)
    if found and sum(len(each.calls) for each in found) >= len(marked):
        # Prose repeats itself, so a call counts twice only within one list.
        calls: list[OneCall] = []
        for each in found:
            calls += [call for call in each.calls if call not in calls]
        evidence = text[found[0].start : found[-1].end]
        return Reading("answer", "written_call", evidence, Calls(tuple(calls)))
    if _starts_a_call(text, schemas):
        return Reading("none", "broken_call", text)
    if not text.strip():
        return Reading("none", "cut_off" if reply.truncated else "empty")
    if reply.truncated:  # a call might have followed
        return Reading("tentative", "before_cut_off", value=Calls())
    return Reading("answer", "no_call", value=Calls())


def _beside(reading: Reading, further: list[OneCall]) -> Reading:
    """A call in a weaker form than the others may be meant, or only spoken of."""
    if reading.value is None or not further:
        return reading
    made = reading.value.calls
    known = [(call.name, guessed(call.arguments)) for call in made]
    others = [call for call in further if (call.name, guessed(call.arguments)) not in known]
    if not others:
        return reading
    return replace(reading, chance=0.5, rivals=[(Calls((*made, *others)), 0.5)])


def _schemas_in(text: str, tools: Sequence[Schema]) -> dict[str, Schema]:
    unknown: dict[str, Schema] = {name: {} for name in _other_tools(text, tools)}
    return unknown | schemas_of(tools)


def _other_tools(text: str, tools: Sequence[Schema]) -> list[str]:
    """Names that are called but not offered. Beside known tools, only a reply's opening counts."""
    if tools:
        opening = _CALLED.match(text.lstrip("[` "))
        called = [opening] if opening else []
    else:
        called = list(islice(_CALLED.finditer(text), _MOST_MENTIONS))
    names = (_tool(call[1] or call[2]) for call in called)
    return [name for name in names if not hasattr(builtins, name)]


def _as_made(written: WrittenCall, schemas: dict[str, Schema]) -> ToolCall:
    call = ToolCall.of(as_tool_call(written))
    if isinstance(written.arguments, dict) and call.arguments is not None:
        call = replace(call, arguments=written.arguments)  # these still show which have no type
    return replace(call, name=_tool(call.name)) if _tool(call.name) in schemas else call


def _made(made: list[ToolCall], rule: str, evidence: str) -> Reading:
    calls = [_mended(call) for call in made]
    if not made or None in calls:
        return Reading("none", "broken_call", evidence or "; ".join(map(str, made)))
    is_sound = all(call.arguments is not None for call in made)
    value = Calls(tuple(filter(None, calls)))
    return Reading("answer", rule if is_sound else "broken_call", evidence, value)


def _mended(call: ToolCall) -> OneCall | None:
    """Single quotes and a trailing comma break the format, but leave the call plain."""
    arguments = _value(call.written) if call.arguments is None else call.arguments
    return OneCall(call.name, arguments) if call.name and isinstance(arguments, dict) else None


def _value(source: str, names: Mapping[str, Any] | None = None) -> Any:
    """`...` unless it is a Python literal."""
    if isinstance(tree := parsed(source.strip(), "eval"), ast.Expression):
        with suppress(ValueError, RecursionError):
            return literal(tree.body, names)
    return ...


def _written(text: str, schemas: dict[str, Schema]) -> list[_Written]:
    found = [
        _Written(start, end, list(_in_data(data, schemas))) for data, start, end in _data_in(text)
    ]
    found += (each for name in schemas for each in _after_name(text, name, schemas[name]))
    kept: list[_Written] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        is_denied = _DENIAL.search(text[max(0, each.start - 60) : each.start])
        is_filled = all(_is_filled(call.arguments) for call in each.calls)
        if not (each.calls and is_filled) or is_denied or (kept and each.start < kept[-1].end):
            continue
        if kept and text[kept[-1].end : each.start].strip() == ",":  # they are one list
            first = kept.pop()
            each = _Written(first.start, each.end, first.calls + each.calls)
        kept.append(each)
    return kept


def _data_in(text: str) -> Iterator[tuple[Any, int, int]]:
    yield from json_values(text)
    end = 0
    for opening in islice(re.finditer(r"\{\s*'", text), _MOST_BRACKETS):
        for close in _ends(text, opening.start(), "}") if opening.start() >= end else ():
            if (data := _value(text[opening.start() : close])) is not ...:
                yield data, opening.start(), (end := close)
                break


def _ends(text: str, start: int, bracket: str) -> Iterator[int]:
    """Where a bracket might be closed. Only parsing can tell, since a string may hold one."""
    closings = re.compile(re.escape(bracket)).finditer(text, start, start + 5000)
    return (found.end() for found in islice(closings, _MOST_BRACKETS))


def _in_data(data: Any, schemas: dict[str, Schema], depth: int = 0) -> Iterator[OneCall]:
    if isinstance(data, dict):
        name = next((data[key] for key in _NAME_KEYS if isinstance(data.get(key), str)), None)
        arguments = next((data[key] for key in _ARGUMENT_KEYS if key in data), None)
        if name and arguments is None and _tool(name) in schemas and "description" not in data:
            arguments = {key: value for key, value in data.items() if value is not name}
        if not name and len(data) == 1 and _tool(next(iter(data))) in schemas:
            [(name, arguments)] = data.items()
        if name and arguments is not None:
            call = _mended(ToolCall.of({"function": {"name": _tool(name), "arguments": arguments}}))
            is_a_schema = call and {"type", "properties"} <= call.arguments.keys()
            yield from [call] if call and not is_a_schema else ()
            return
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    for part in parts if depth < 4 else ():
        yield from _in_data(part, schemas, depth + 1)


def _tool(name: str) -> str:
    """A tool's name cannot hold a dot, and models often put one back."""
    return name.removeprefix("functions.").replace(".", "_")


def _mentions(text: str, name: str) -> Iterator[re.Match[str]]:
    """A reply that defines a function of that name calls its own, and not the tool."""
    spelt = "[._]".join(map(re.escape, name.split("_")))
    if not re.search(rf"\b(?:def|function) {spelt} ?\([^()]*\)[^\n]*[:{{]\s*\n", text):
        yield from islice(re.finditer(rf"(?<![\w-]){spelt}(?![\w-])", text), _MOST_MENTIONS)


def _after_name(text: str, name: str, schema: Schema) -> Iterator[_Written]:
    """name(a=1), or the name and then its arguments as JSON."""
    for mention in _mentions(text, name):
        start, end = mention.span()
        if text[end : end + 1] == "(":
            for close in _ends(text, end, ")"):
                if tree := parsed(f"f{text[end:close]}", "eval"):
                    arguments = _arguments(tree, schema, text[max(0, start - 2000) : start])
                    if arguments or (arguments == {} and not schema.get("required")):
                        yield _Written(start, close, [OneCall(name, arguments)])
                    break
            continue
        data, begin, close = next(_data_in(text[end : end + 5000]), (None, 0, 0))
        known = schema.get("properties", {})
        is_theirs = isinstance(data, dict) and (not schema or data.keys() & known.keys())
        is_next = begin < 60 and _BEFORE_ARGUMENTS.fullmatch(text, end, end + begin)
        if data and is_theirs and is_next and not any(_in_data(data, {name: schema})):
            yield _Written(start, end + close, [OneCall(name, data)])


def _arguments(tree: Any, schema: Schema, before: str) -> dict[str, Any] | None:
    """None unless they are all values, which a signature's are not."""
    call, order = tree.body, list(schema.get("properties", ()))
    if not isinstance(call, ast.Call):
        return None
    assigned = {name: _value(source) for name, source in _ASSIGNMENT.findall(before)}
    names = {name: value for name, value in assigned.items() if value is not ...}
    try:
        placed = [literal(node, names) for node in call.args]
        named = {str(each.arg): literal(each.value, names) for each in call.keywords}
    except (ValueError, RecursionError):
        return None
    if (
        len(placed) == 1
        and isinstance(placed[0], dict)
        and (not schema or placed[0].keys() <= set(order))
    ):
        return placed[0] | named
    order += (f"#{at}" for at in range(len(order) + 1, len(placed) + 1))
    by_place = dict(zip(order, placed, strict=False))
    return None if by_place.keys() & named.keys() else by_place | named


def _is_filled(arguments: dict[str, Any]) -> bool:
    return not any(isinstance(v, str) and _PLACEHOLDER.fullmatch(v) for v in arguments.values())


def _starts_a_call(text: str, schemas: dict[str, Schema]) -> bool:
    """One that cannot be read is still no decision to call nothing."""
    if first_mark(text) is not None:
        return True
    for mention in (found for name in schemas for found in _mentions(text, name)):
        before, after = text[max(0, mention.start() - 60) : mention.start()], text[mention.end() :]
        if (_IN_MARKUP.search(before) or _ARGUMENTS.match(after)) and not _DENIAL.search(before):
            return True
    openings = islice(_JSON_OPENING.finditer(text), _MOST_MENTIONS)
    return any(not _DENIAL.search(text[max(0, o.start() - 60) : o.start()]) for o in openings)
