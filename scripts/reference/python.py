"""Entries for the Python interface. The source is parsed, so types appear as they are written."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import pytest_llmgrade
from pytest_llmgrade.plugin import MARKERS

from . import markdown

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_SAID_ONCE = "AssertionError"  # the page says when an assertion raises it


def entry(place: str, example: str, title: str = "", also: tuple[str, ...] = ()) -> str:
    """`place` is MODULE:NAME. `also` names the properties and methods to show with a class."""
    node = _definition(place)
    if isinstance(node, _Function):
        parts = _function(node)
    else:
        members = [_definition(f"{place}.{name}") for name in also]
        parts = _class(node, [member for member in members if isinstance(member, _Function)])
    return markdown.entry(title or node.name, "python", example, *parts)


def fixture(name: str, example: str) -> str:
    return markdown.entry(name, "python", example, text(f"plugin.api.fixtures:{name}"))


def marker(name: str, example: str, language: str = "python") -> str:
    [line] = (line for line in MARKERS if re.match(rf"{name}\b", line))
    usage, _, meaning = line.partition(": ")
    return markdown.entry(name, language, example, f"`{usage}`" if usage != name else "", meaning)


def text(place: str) -> str:
    return _docstring(_definition(place))[0]


def _definition(place: str) -> _Function | ast.ClassDef:
    module, _, path = place.partition(":")
    file = Path(pytest_llmgrade.__file__).parent / f"{module.replace('.', '/')}.py"
    body = ast.parse(file.read_text(encoding="utf-8")).body
    for name in path.split("."):
        [node] = (n for n in body if isinstance(n, _Function | ast.ClassDef) and n.name == name)
        body = node.body
    return node


def _docstring(node: _Function | ast.ClassDef) -> tuple[str, dict[str, str]]:
    """The prose, and the text under each heading such as `Args:`."""
    prose, *rest = re.split(r"^(\w+):\n", ast.get_docstring(node) or "", flags=re.MULTILINE)
    return " ".join(prose.split()), dict(zip(rest[::2], rest[1::2], strict=True))


def _listed(section: str) -> dict[str, str]:
    _, *rest = re.split(r"^    (\w+): ", section, flags=re.MULTILINE)
    return {name: " ".join(text.split()) for name, text in zip(rest[::2], rest[1::2], strict=True)}


def _function(node: _Function, owner: ast.ClassDef | None = None) -> list[str]:
    """With an `owner`, the function is its `__init__`, which the class's docstring describes."""
    prose, sections = _docstring(owner or node)
    meanings = _listed(sections.get("Args", ""))
    rows = [(*each, meanings[each[0].lstrip("*")]) for each in _parameters(node) if meanings]
    notes = [f"Returns: {' '.join(sections['Returns'].split())}"] if "Returns" in sections else []
    raised = _listed(sections.get("Raises", ""))
    notes += [f"Raises `{name}`: {why}" for name, why in raised.items() if name != _SAID_ONCE]
    signature = _signature(node, owner, with_types=not rows)
    return [f"`{signature}`", prose, markdown.table("argument", rows).strip(), " ".join(notes)]


def _parameters(node: _Function) -> Iterator[tuple[str, str, str]]:
    """Each one's name, type and default."""
    given = node.args
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults
    for stars, parameter, default in (
        *(("", *pair) for pair in zip(given.args, defaults, strict=True)),
        ("*", given.vararg, None),
        *(("", *pair) for pair in zip(given.kwonlyargs, given.kw_defaults, strict=True)),
        ("**", given.kwarg, None),
    ):
        if parameter and parameter.annotation:  # `self` has none
            unset = "none" if stars else "required"
            yield stars + parameter.arg, _code(parameter.annotation), _code(default) or unset


def _signature(node: _Function, owner: ast.ClassDef | None, *, with_types: bool) -> str:
    for parameter in ast.walk(node.args):
        if isinstance(parameter, ast.arg) and not with_types:  # the table has them
            parameter.annotation = None
    parameters = re.sub(r"^self(, )?", "", ast.unparse(node.args))
    if owner:
        return f"{owner.name}({parameters})"
    prefix = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
    return f"{prefix}{node.name}({parameters}) -> {_code(node.returns).strip('`')}"


def _class(node: ast.ClassDef, members: list[_Function]) -> list[str]:
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and member.name == "__init__":
            return _function(member, node)
    prose, sections = _docstring(node)
    meanings = _listed(sections.get("Attributes", ""))
    rows = [
        (name, _code(field.annotation), _field_default(field.value), meanings[name])
        for field in node.body
        if isinstance(field, ast.AnnAssign) and (name := ast.unparse(field.target))[0] != "_"
    ]
    methods = []
    for member in members:
        if "property" in map(ast.unparse, member.decorator_list):
            rows.append((member.name, _code(member.returns), "computed", _docstring(member)[0]))
        else:
            signature, summary, *rest = _function(member)
            methods += [f"{signature}: {summary}", *rest]
    return [prose, markdown.table("attribute", rows).strip(), *methods]


def _field_default(value: ast.expr | None) -> str:
    if not isinstance(value, ast.Call):
        return _code(value) or "required"
    given = {keyword.arg: keyword.value for keyword in value.keywords}  # to `dataclasses.field`
    return _code(given.get("default")) or "empty"


def _code(node: ast.expr | None) -> str:
    return f"`{ast.unparse(node)}`" if node else ""
