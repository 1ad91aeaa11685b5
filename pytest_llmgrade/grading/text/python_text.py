"""Parse Python in a reply. Nothing here runs it."""

import ast
from collections.abc import Mapping
from typing import Any

from ..._util.python_syntax import parse_python, python_literal

MOST_CHARACTERS = 200_000

_JSON_WORDS = {"true": True, "false": False, "null": None}


def parsed(source: str, mode: str = "exec") -> ast.AST | None:
    if len(source) > MOST_CHARACTERS:
        return None
    try:
        tree: ast.AST = parse_python(source, mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree


def literal(node: ast.expr, names: Mapping[str, Any] | None = None) -> Any:
    """As JSON would hold it. Raises ValueError unless it is a value, or one of the `names`."""
    if isinstance(node, ast.Name) and node.id in (known := {**_JSON_WORDS, **(names or {})}):
        return known[node.id]
    if isinstance(node, ast.List | ast.Tuple):
        return [literal(part, names) for part in node.elts]
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return {str(key and literal(key, names)): literal(part, names) for key, part in pairs}
    if not isinstance(node, ast.Constant | ast.UnaryOp) or getattr(node, "value", None) is ...:
        raise ValueError("no plain value")
    return python_literal(node)
