"""Fill in a Nunjucks template.

Jinja parses it, but would give other text: in JavaScript an empty list is true, a list prints as
a,b and a missing value as nothing. What is not known to be the same is refused.
"""

import json
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import meta, nodes

from ...suites.promptfoo.values import NoEqualError, printed

Values = dict[str, Any]

_PARSER = jinja2.Environment(keep_trailing_newline=True)
_AT_RUN_TIME = ("env", "_conversation")
_COMPARISONS = ("eq", "ne", "lt", "gt")


def dumped(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


_FILTERS: dict[str, Callable[..., Any]] = {
    "upper": lambda text: printed(text).upper(),
    "lower": lambda text: printed(text).lower(),
    "trim": lambda text: printed(text).strip(),
    "safe": printed,
    "length": lambda value: len(value or ""),
    "join": lambda parts, between="": between.join(map(printed, list.copy(parts))),
    "default": lambda value, other: other if value is None else value,
    "dump": lambda value: None if value is None else dumped(value),
    "load": json.loads,
}


def render(template: str, values: Values) -> str:
    return _text(_parsed(template).body, dict(values))


def names_in(template: str) -> set[str]:
    try:
        return meta.find_undeclared_variables(_parsed(template))
    except jinja2.TemplateError:  # a filter that Jinja lacks
        return set()


@lru_cache(maxsize=256)
def _parsed(template: str) -> nodes.Template:
    try:
        return _PARSER.parse(template)
    except (jinja2.TemplateSyntaxError, RecursionError):
        raise NoEqualError("Jinja cannot read its template") from None


def _text(body: list[nodes.Node], values: Values) -> str:
    return "".join(_statement(node, values) for node in body)


def _statement(node: nodes.Node, values: Values) -> str:
    match node:
        case nodes.Output():
            return "".join(printed(_value(each, values)) for each in node.nodes)
        case nodes.If():
            taken = (b.body for b in (node, *node.elif_) if _is_true(_value(b.test, values)))
            return _text(next(taken, node.else_), values)
        case nodes.Assign(target=nodes.Name(name=name)) if "loop" not in values:
            values[name] = _value(node.node, values)
            return ""
        case nodes.For(target=nodes.Name(name=name), test=None, else_=[]):
            parts = _value(node.iter, values) or []
            if isinstance(parts, list):
                return "".join(
                    _text(node.body, values | {name: part, "loop": _loop(at, len(parts))})
                    for at, part in enumerate(parts)
                )
    raise NoEqualError(f"line {node.lineno} of its template has a tag that works otherwise here")


def _loop(at: int, length: int) -> Values:
    places = {"index": at + 1, "index0": at, "revindex": length - at, "revindex0": length - at - 1}
    return places | {"first": at == 0, "last": at == length - 1, "length": length}


def _value(node: nodes.Node | None, values: Values) -> Any:
    match node:
        case None:
            return None
        case nodes.TemplateData():
            return node.data
        case nodes.Const():
            return node.value
        case nodes.Name(name=name):
            if name in _AT_RUN_TIME and name not in values:
                raise NoEqualError(f"its template reads `{name}`")
            return values.get(name)
        case nodes.Getattr():
            return _member(_value(node.node, values), node.attr)
        case nodes.Getitem():
            return _member(_value(node.node, values), _value(node.arg, values))
        case nodes.Not():
            return not _is_true(_value(node.node, values))
        case nodes.And() | nodes.Or():
            left = _value(node.left, values)
            is_settled = _is_true(left) == isinstance(node, nodes.Or)
            return left if is_settled else _value(node.right, values)
        case nodes.CondExpr():
            return _value(node.expr1 if _is_true(_value(node.test, values)) else node.expr2, values)
        case nodes.Compare(ops=[nodes.Operand(op=name, expr=other)]) if name in _COMPARISONS:
            left, right = _value(node.expr, values), _value(other, values)
            is_alike = type(left) is type(right) and isinstance(left, str | int | float)
            if is_alike or (None in (left, right) and name in ("eq", "ne")):
                return getattr(operator, name)(left, right)
        case nodes.Filter(name=name):
            arguments = [_value(each, values) for each in (node.node, *node.args, *node.kwargs)]
            try:
                return _FILTERS[name](*arguments)
            except (KeyError, TypeError, ValueError, AttributeError):
                raise NoEqualError(f"its template uses the filter `{name}`") from None
    assert node
    raise NoEqualError(f"line {node.lineno} of its template has an expression of Nunjucks's own")


def _member(owner: Any, key: Any) -> Any:
    if isinstance(owner, list | str):
        owner = {str(at): each for at, each in enumerate(owner)} | {"length": len(owner)}
    return owner.get(printed(key)) if isinstance(owner, dict) else None


def _is_true(value: Any) -> bool:
    return isinstance(value, list | dict) or bool(value)
