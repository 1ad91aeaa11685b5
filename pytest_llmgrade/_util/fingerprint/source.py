"""What a Python file says, whatever its comments, its formatting and the version that parses it."""

import ast
import linecache
from collections.abc import Iterator, Mapping
from functools import cache
from types import CodeType
from typing import Any, NamedTuple

from ..python_syntax import parse_python

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_IMPORTS = (ast.Import, ast.ImportFrom)

Dotted = tuple[str, ...]


class Import(NamedTuple):
    module: str  # it starts with dots if it is relative
    name: str = ""  # empty for the module itself


class Piece(NamedTuple):
    """A function or a statement."""

    text: str
    names: tuple[Dotted, ...]  # what it reads, as in ("rules", "LIMIT")
    imports: Mapping[str, Import]  # what it imports itself, by the name that it gives


class SourceFile:
    def __init__(self, text: str) -> None:
        self._tree = parse_python(text)
        nodes = list(ast.walk(self._tree))
        self._functions = [node for node in nodes if isinstance(node, _FUNCTIONS)]
        # Functions assign to these, so their values depend on what has run.
        self.variables = {n for node in nodes if isinstance(node, ast.Global) for n in node.names}
        self.imports: dict[str, Import] = {}
        self._setters: dict[str, list[ast.stmt]] = {}
        for statement in self._tree.body:
            if isinstance(statement, _IMPORTS):
                self.imports |= _imports_in(statement)
            for name in set(_names_set_by(statement)):
                self._setters.setdefault(name, []).append(statement)
        self.function = cache(self._function)

    def whole(self) -> Piece:
        return _piece(self._tree)

    def setting(self, name: str) -> list[Piece]:
        """The module's statements that give the name its value, other than imports."""
        return list(map(_piece, self._setters.get(name, ())))

    def _function(self, code: CodeType) -> Piece | None:
        nodes = [
            node
            for node in self._functions
            if getattr(node, "name", "<lambda>") == code.co_name
            and (getattr(node, "decorator_list", None) or [node])[0].lineno == code.co_firstlineno
        ]
        if len(nodes) > 1:  # lambdas on one line
            ends = {(line, column) for _, line, _, column in code.co_positions()}
            bodies = [(n, n.body) for n in nodes if isinstance(n, ast.Lambda)]
            nodes = [n for n, body in bodies if _has_an_end(body, ends)] or nodes
        return _piece(nodes[-1]) if nodes else None


def _has_an_end(body: ast.expr, ends: set[tuple[int | None, int | None]]) -> bool:
    return (body.end_lineno, body.end_col_offset) in ends


def source_of(namespace: dict[str, Any], filename: str) -> SourceFile | None:
    """None if the module has no source, as after `exec`."""
    linecache.checkcache(filename)
    text = "".join(linecache.getlines(filename, namespace))
    try:
        return SourceFile(text) if text else None
    except SyntaxError:  # it has been edited since it was imported
        return None


@cache
def _piece(node: ast.AST) -> Piece:
    imports = [part for part in ast.walk(node) if isinstance(part, _IMPORTS)]
    imported = {name: source for part in imports for name, source in _imports_in(part).items()}
    return Piece(_text(node), tuple(dict.fromkeys(_names_in(node, frozenset()))), imported)


def _text(node: Any) -> str:
    """As `ast.dump`, which differs between versions in the fields that are empty."""
    if isinstance(node, list):
        return f"[{', '.join(_text(part) for part in node if not _is_docstring(part))}]"
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (f"{k}={_text(v)}" for k, v in ast.iter_fields(node) if v is not None and v != [])
    return f"{type(node).__name__}({', '.join(fields)})"


def _is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _dotted(node: ast.AST) -> Dotted:
    if isinstance(node, ast.Attribute) and (owner := _dotted(node.value)):
        return (*owner, node.attr)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _names_in(node: ast.AST, parameters: frozenset[str]) -> Iterator[Dotted]:
    if name := _dotted(node):
        if name[0] not in parameters:
            yield name
    elif isinstance(node, _FUNCTIONS):
        # Decorators are left out. What they make of the function is seen in its value.
        yield from _names_in(node.args, parameters)
        parameters |= {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
        for part in node.body if isinstance(node.body, list) else [node.body]:
            yield from _names_in(part, parameters)
    else:
        for child in ast.iter_child_nodes(node):
            yield from _names_in(child, parameters)


def _names_set_by(node: ast.AST) -> Iterator[str]:
    """By `LIMITS = ...`, and also by `LIMITS[key] = ...` and `LIMITS.update(...)`."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield from _dotted(node.value.func)[:-1][:1]
    elif isinstance(getattr(node, "ctx", None), ast.Store) and not isinstance(node, ast.Tuple):
        yield from (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
    elif not isinstance(node, (*_FUNCTIONS, ast.ClassDef, ast.comprehension)):
        if isinstance(node, ast.If) and "__name__" in _text(node.test):
            return  # it runs only in a script
        for child in ast.iter_child_nodes(node):
            yield from _names_set_by(child)


def _imports_in(node: ast.Import | ast.ImportFrom) -> dict[str, Import]:
    if isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        return {alias.asname or alias.name: Import(module, alias.name) for alias in node.names}
    return {alias.asname or alias.name: Import(alias.name) for alias in node.names}
