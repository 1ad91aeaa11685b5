"""Calls of tools, in any order. The target says what each argument may be."""

import ast
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from ..._util.nesting import is_too_deep
from ...errors import InputError, unknown
from ...models.untyped import Untyped, types_in
from ...types import Reply, ToolCall
from ..question import Question
from ..text.python_text import literal, parsed
from ..text.stance import is_nothing
from ..values.calls import Calls, OneCall, Schema, is_choice, schemas_of, shown
from .base import Kind, Reading
from .call_reader import read_calls

_FORM = "{name: get_weather, arguments: {city: Paris}}, a list of those, or [] for no call"
_MOST_CALLS = 100


class Call(Kind):
    name = "call"
    _form = "a call"
    _in_prose = False
    _takes_tools = True
    _contracts: ClassVar[Mapping[str, str]] = {"call": "native_call"}
    _malformed = ("broken_call", "written_call")
    _only_words = "no_call"

    def parse(self, text: str, question: Question) -> Calls | None:
        try:
            return self._target(text, question)
        except InputError:
            return None

    def _target(self, target: Any, question: Question) -> Calls:
        written = _calls_in(target) if isinstance(target, str) else target
        listed = written if isinstance(written, list | tuple) else [written]
        if len(listed) > _MOST_CALLS or is_too_deep(listed):
            raise InputError(f"the target is too large. It can have {_MOST_CALLS} calls.")
        return Calls(tuple(map(_expected, listed)))

    def same(self, answer: Calls, target: Calls, question: Question) -> bool:
        return _difference(answer, target, question.tools) is None

    def _read(self, reply: Reply, question: Question) -> Reading:
        return read_calls(reply, question.tools)

    def _fault(self, reply: Reply, target: Calls, question: Question) -> str | None:
        return _difference(self._read(reply, question).value, target, question.tools)

    def _check_tools(self, target: Calls, tools: Sequence[Schema]) -> None:
        schemas = schemas_of(tools)
        for call in target.calls:
            if call.name not in schemas:
                raise InputError(f"the target: {unknown('tool', call.name, schemas)}")
            known = _part(schemas[call.name], "properties")
            for name in call.arguments if known else ():
                if name not in known:
                    raise InputError(f"the target: {unknown('argument', name, known)}")
            for name in schemas[call.name].get("required") or ():
                if name not in call.arguments:
                    raise InputError(
                        f"{call.name} requires {name}, and the target has none. Give its value, or "
                        "{any: true} if any will do."
                    )


def _difference(answer: Calls, target: Calls, tools: Sequence[Schema]) -> str | None:
    """The first thing that is wrong, or None if the calls pair off."""
    if len(answer.calls) != len(target.calls):
        made = "1 call" if len(answer.calls) == 1 else f"{len(answer.calls)} calls"
        return f"{made}, expected {len(target.calls) or 'none'}"
    schemas = schemas_of(tools)
    faults = [
        [_mismatch(given, wanted, schemas.get(wanted.name, {})) for given in answer.calls]
        for wanted in target.calls
    ]
    partners: dict[int, int] = {}  # for each call that was made, the one that it stands for

    def pair_off(wanted: int, tried: set[int]) -> bool:
        for given, fault in enumerate(faults[wanted]):
            if fault is None and given not in tried:
                tried.add(given)
                if given not in partners or pair_off(partners[given], tried):
                    partners[given] = wanted
                    return True
        return False

    unpaired = [at for at in range(len(faults)) if not pair_off(at, set())]
    if not unpaired:
        return None
    name = target.calls[unpaired[0]].name
    spare = [at for at in range(len(faults)) if at not in partners]
    return faults[unpaired[0]][min(spare, key=lambda at: answer.calls[at].name != name)]


def _mismatch(given: OneCall, wanted: OneCall, schema: Schema) -> str | None:
    if given.name != wanted.name:
        return f"called {given.name}, expected {wanted.name}"
    fault = next(_faults(given.arguments, wanted.arguments, schema, wanted.ignore), None)
    return fault and f"{given.name}: {fault}"


def _faults(
    given: dict[str, Any], wanted: dict[str, Any], schema: Schema, ignore: str
) -> Iterator[str]:
    """To leave an argument out is to give its default, or null if it has none."""
    for name in {**wanted, **given}:
        own = _part(_part(schema, "properties"), name)
        is_required = name in _listed(schema.get("required"))
        if name not in given:
            is_optional = is_choice(wanted[name]) and wanted[name].get("optional")
            if "default" in own:
                by_default = _fits(own["default"], wanted[name], own, ignore)
            else:
                by_default = wanted[name] is None and _may_be_null(name, schema)
            if is_required or not (is_optional or by_default):
                yield f"{name} is missing"
        elif name not in wanted:
            has_default = "default" in own or _may_be_null(name, schema)
            if not (has_default and _fits(given[name], own.get("default"), own, ignore)):
                yield f"{name} was not asked for"
        elif not _fits(given[name], wanted[name], own, ignore):
            yield f"{name} is {shown(given[name])}, expected {shown(wanted[name])}"


def _may_be_null(name: str, schema: Schema) -> bool:
    properties = _part(schema, "properties")
    is_invented = "properties" in schema and name not in properties
    types = types_in(properties.get(name))
    return not is_invented and (not types or "null" in types)


def _fits(given: Any, wanted: Any, schema: Schema, ignore: str) -> bool:
    if is_choice(wanted):
        options = _listed(wanted.get("any_of"))
        return bool(wanted.get("any")) or any(_fits(given, it, schema, ignore) for it in options)
    if isinstance(given, Untyped):  # no schema says which of the two it is
        return any(_fits(form, wanted, schema, ignore) for form in (str(given), given.as_data()))
    if isinstance(wanted, dict):
        return isinstance(given, dict) and not any(_faults(given, wanted, schema, ignore))
    if isinstance(wanted, list):
        is_as_long = isinstance(given, list) and len(given) == len(wanted)
        items = _part(schema, "items")
        return is_as_long and all(
            _fits(*pair, items, ignore) for pair in zip(given, wanted, strict=True)
        )
    if schema.get("type") == "string" and type(wanted) in (int, float):
        wanted = str(wanted)  # YAML cannot know that 90210 is text
    if isinstance(wanted, str):
        return isinstance(given, str) and _key(given, ignore) == _key(wanted, ignore)
    return isinstance(given, bool) == isinstance(wanted, bool) and bool(given == wanted)


def _key(text: str, ignore: str) -> str:
    return "".join(mark for mark in text if mark not in ignore).strip().casefold()


def _part(schema: Schema, name: str) -> Schema:
    part = schema.get(name)
    return part if isinstance(part, dict) else {}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _calls_in(text: str) -> Any:
    """JSON, or calls as Python writes them."""
    if is_nothing(text) or text.strip().lower() == "no call":
        return []
    tree = parsed(text.strip(), "eval")
    body = tree.body if isinstance(tree, ast.Expression) else None
    try:
        nodes = body.elts if isinstance(body, ast.List | ast.Tuple) else [body]
        calls = [node for node in nodes if isinstance(node, ast.Call) and not node.args]
        if not calls or len(calls) < len(nodes):
            return json.loads(text)
        return [
            {
                "name": ast.unparse(c.func),
                "arguments": {k.arg: literal(k.value) for k in c.keywords},
            }
            for c in calls
        ]
    except (ValueError, RecursionError):
        raise InputError(f'the target "{text[:80]}" is no call. Write {_FORM}.') from None


def _expected(written: Any) -> OneCall:
    """In our form, or in OpenAI's."""
    inner = written.get("function", written) if isinstance(written, dict) else None
    if isinstance(inner, dict) and inner.keys() <= {"name", "arguments", "ignore"}:
        call = ToolCall.of({"function": inner})
        if call.name and call.arguments is not None:
            return OneCall(call.name, call.arguments, str(inner.get("ignore", "")))
    raise InputError(f"the target {shown(written)[:80]} is no call. Write {_FORM}.")
