"""A digest of the user's own code, with the helpers and constants that it uses.

It is the same on every machine. A library counts only by the names that are used from it.
"""

import hashlib
from collections import deque
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from numbers import Number
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .ownership import is_installed, is_own, is_own_package, package_of
from .source import Dotted, Import, Piece, SourceFile, source_of
from .values import (
    DESCRIBING,
    Description,
    class_state,
    described,
    described_once,
    function_state,
    once,
)

Namespace = dict[str, Any]

_ENVIRONMENT = {"environ", "getenv"}


def fingerprint(value: Any) -> str:
    """Of a function, a class, or data that may hold them. It may import the user's modules."""
    return _Walk(value).digest()


lasting_fingerprint = once(fingerprint)  # as the value was when it was first seen
_source = once(source_of)


class _Walk:
    """Goes through all the user's code that a value can reach."""

    def __init__(self, value: Any) -> None:
        # What is named directly is the user's, even if it was installed as a package.
        named = {package_of(code) for code in [value, *described(value, frozenset()).code]}
        self._packages = frozenset(filter(is_installed, named - {*DESCRIBING}))
        self._hash = hashlib.sha256()
        self._waiting: deque[Any] = deque()
        self._seen: dict[Any, Any] = {}
        self._add(described(value, self._packages))

    def digest(self) -> str:
        while self._waiting:
            code = self._waiting.popleft()
            if isinstance(code, FunctionType):
                self._function(code)
            elif isinstance(code, type):
                self._add(described_once(code, self._packages, class_state))
            elif source := _source_of_module(code):
                self._piece(source.whole(), vars(code), source)  # it may use any of the module
        return self._hash.hexdigest()[:10]

    def _add(self, description: Description) -> None:
        self._hash.update(description.text.encode())
        for code in description.code:
            if is_own(code, self._packages) and id(code) not in self._seen:
                self._seen[id(code)] = code
                self._waiting.append(code)

    def _function(self, function: FunctionType) -> None:
        code, namespace = function.__code__, function.__globals__
        source = _source(namespace, code.co_filename)
        if piece := source and source.function(code):
            self._piece(piece, namespace, source)
        else:
            self._piece(_compiled(code), namespace, source)
        # A test may change the variables of a function of its own between two assertions.
        describe = described if "<locals>" in function.__qualname__ else described_once
        self._add(describe(function, self._packages, function_state))

    def _piece(self, piece: Piece, namespace: Namespace, source: SourceFile | None) -> None:
        self._hash.update(piece.text.encode())
        for name in piece.names:
            for length in range(1, len(name) + 1):
                if imported := piece.imports.get(".".join(name[:length])):
                    self._imported(imported, name[length:], namespace)
            self._global(name, namespace, source)

    def _global(self, name: Dotted, namespace: Namespace, source: SourceFile | None) -> None:
        """A constant counts by the statements that set it, and by the value that they gave."""
        first, rest = name[0], name[1:]
        if first not in namespace or first.startswith("__"):
            return
        value = namespace[first]
        if isinstance(value, ModuleType) and rest:
            if is_own(value, self._packages):
                self._in_module(value, rest)
            return
        if (id(namespace), first) in self._seen:
            return
        self._seen[id(namespace), first] = namespace
        pieces = source.setting(first) if source else []
        for piece in pieces:
            self._piece(piece, namespace, source)
        imported = source and source.imports.get(first)
        if imported and not pieces and self._imported(imported, rest, namespace):
            return
        mentioned = {part for piece in pieces for dotted in piece.names for part in dotted}
        # A text from the environment is a key or an address. A number may be a threshold.
        is_the_machines = mentioned & _ENVIRONMENT and not isinstance(value, Number)
        if not (is_the_machines or (source and first in source.variables)):
            self._add(described_once(value, self._packages))

    def _in_module(self, module: ModuleType, name: Dotted) -> None:
        self._global(name, vars(module), _source_of_module(module))

    def _imported(self, imported: Import, attributes: Dotted, namespace: Namespace) -> bool:
        """Follows an import into the user's own module. False if it is of a library."""
        module = _own_module(imported, namespace, self._packages)
        if module is None:
            return False
        if name := (imported.name, *attributes) if imported.name else attributes:
            self._in_module(module, name)
        else:
            self._add(described(module, self._packages))
        return True


def _own_module(
    imported: Import, namespace: Namespace, packages: frozenset[str]
) -> ModuleType | None:
    """A function may import it only when it runs, and a library is not imported for that."""
    with suppress(Exception):  # the user's module can raise anything, as it will in the check
        name = resolve_name(imported.module, namespace.get("__package__"))
        package = name.partition(".")[0]
        if is_own_package(package, packages):
            module = import_module(name)
            if imported.name and not hasattr(module, imported.name):
                import_module(f"{name}.{imported.name}")
            return module
    return None


def _source_of_module(module: ModuleType) -> SourceFile | None:
    return _source(vars(module), vars(module).get("__file__") or "")


def _compiled(code: CodeType) -> Piece:
    """A function with no source counts by its bytecode."""
    inner = [_compiled(const) for const in code.co_consts if isinstance(const, CodeType)]
    constants = [const for const in code.co_consts if not isinstance(const, CodeType)]
    parts = [code.co_code, code.co_names, constants, [piece.text for piece in inner]]
    names = [(name,) for name in code.co_names] + [n for piece in inner for n in piece.names]
    return Piece(described(parts, frozenset()).text, tuple(names), {})
