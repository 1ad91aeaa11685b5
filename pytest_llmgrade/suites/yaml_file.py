"""Read YAML without its guesses about types, and remember the line of every key."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from .._util.files import read_text, shown
from .._util.nesting import MOST_DEPTH, is_too_deep
from .._util.validation import KeyPath
from ..errors import InputError
from .values import Unquoted

MOST_ALIASED_VALUES = 1_000_000

_MOST_CHARACTERS = 64_000_000
_CHARACTERS_A_VALUE = 100  # a long text counts as several
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NO_KEY = object()


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def where(self, path: KeyPath = ()) -> str:
        """FILE:LINE of a key, or of the nearest key above it that was written."""
        while path and path not in self.lines:
            path = path[:-1]
        return f"{self.name}:{self.lines.get(path, 1)}"


@dataclass
class _Open:
    """A list or mapping that has not ended yet."""

    value: Any
    path: KeyPath
    anchor: str | None
    key: Any = _NO_KEY
    size: int = 1


def read_yaml(path: Path) -> Document:
    builder = _Builder(Document(shown(path)))
    text = read_text(path, _MOST_CHARACTERS)
    try:
        for event in yaml.parse(text, Loader=_Loader):
            builder.take(event)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or " ".join(str(error).split())
        raise InputError(
            f"{shown(path)}:{mark.line + 1 if mark else 1}: this is not valid YAML: {problem}.\n"
            "  Indent with spaces, and put single quotes around text that holds a backslash or "
            '": ", or starts with a bracket.'
        ) from None
    if is_too_deep(builder.document.data):  # through aliases
        raise InputError(f"{shown(path)}: nested more than {MOST_DEPTH} levels deep.")
    return builder.document


class _Builder:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._stack: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._aliased = 0
        self._line = 1

    def take(self, event: Any) -> None:
        self._line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            plain = not event.style and event.tag is None
            value = Unquoted(event.value) if plain else event.value
            self._note_line()
            size = 1 + len(value) // _CHARACTERS_A_VALUE
            self._add(None if plain and value in ("", "~") else value, size, event.anchor)
        elif isinstance(event, yaml.AliasEvent):
            self._note_line()
            self._add(*self._resolve(str(event.anchor)), None)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._stack) == MOST_DEPTH:
                raise self._error(f"nested more than {MOST_DEPTH} levels deep.")
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._stack.append(_Open(empty, self._note_line(), event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self._stack.pop()
            self._add(ended.value, ended.size, ended.anchor)

    def _resolve(self, anchor: str) -> tuple[Any, int]:
        if anchor not in self._anchors:
            raise self._error(f"*{anchor} refers to no earlier &{anchor}. If it is text, quote it.")
        self._aliased += self._anchors[anchor][1]
        if self._aliased > MOST_ALIASED_VALUES:
            raise self._error(f"aliases expand to more than {MOST_ALIASED_VALUES:,} values.")
        return self._anchors[anchor]

    def _note_line(self) -> KeyPath:
        """The path of the value that starts here."""
        if not self._stack:
            return ()
        parent = self._stack[-1]
        if isinstance(parent.value, dict):
            return (*parent.path, str(parent.key))
        path = (*parent.path, len(parent.value))
        self.document.lines[path] = self._line
        return path

    def _add(self, value: Any, size: int, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = value, size
        if not self._stack:
            if self.document.data is not None and value is not None:
                raise self._error('a second document starts at "---". Give it a file of its own.')
            self.document.data = self.document.data if value is None else value
            return
        parent = self._stack[-1]
        parent.size += size
        if isinstance(parent.value, list):
            parent.value.append(value)
        elif parent.key is _NO_KEY:
            self._set_key(parent, value)
        else:
            if parent.key == "<<":
                self._merge(parent.value, value)
            else:
                parent.value[parent.key] = value
            parent.key = _NO_KEY

    def _set_key(self, parent: _Open, key: Any) -> None:
        if not isinstance(key, str):
            raise self._error('text that starts with "{{" needs quotes around it.')
        path = (*parent.path, str(key))
        if path in self.document.lines:
            first = self.document.lines[path]
            raise self._error(f'the key "{key}" is also on line {first}. Remove one of them.')
        self.document.lines[path] = self._line
        parent.key = str(key)

    def _merge(self, mapping: dict[str, Any], merged: Any) -> None:
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, dict):
                raise self._error("<< takes a mapping, or a list of them.")
            mapping.update({key: value for key, value in source.items() if key not in mapping})

    def _error(self, problem: str) -> InputError:
        return InputError(f"{self.document.name}:{self._line}: {problem}")
