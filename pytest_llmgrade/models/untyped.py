"""Arguments that a model writes with no mark of their type, as in <arg_value>3</arg_value>."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from .._util.nesting import is_too_deep
from .._util.python_syntax import python_literal

_WORDS = {"true": True, "false": False, "null": None, "none": None}
_MOST_CHARACTERS = 100_000


class Untyped(str):
    """Text that may stand for a number, a list or another value."""

    __slots__ = ()

    def as_data(self) -> Any:
        """The value that it spells in JSON or in Python, or else the text."""
        text = self.strip()
        if text.lower() in _WORDS:
            return _WORDS[text.lower()]
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if not is_too_deep(data := _literal(text)):
                return data
        return str(self)


def _literal(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except ValueError:
        if not text.startswith(("[", "{", "(", "'")) or len(text) > _MOST_CHARACTERS:
            raise
        return python_literal(text)


def typed(value: Any, schema: Any) -> Any:
    """With the schema's types. What the schema says nothing of stays untyped."""
    options = _options(schema)
    if isinstance(value, dict):
        known: Any = next(
            (o["properties"] for o in options if _is_mapping(o.get("properties"))), {}
        )
        return {key: typed(part, known.get(key)) for key, part in value.items()}
    if isinstance(value, list):
        items = next((option["items"] for option in options if "items" in option), None)
        return [typed(part, items) for part in value]
    types = types_in(schema)
    if not isinstance(value, Untyped) or not types:
        return value
    if "string" not in types:
        return value.as_data()
    if "null" in types and value.strip() in ("null", "None"):
        return None
    if types & {"array", "object"} and isinstance(data := value.as_data(), list | dict):
        return data
    return value if types & {"integer", "number", "boolean"} else str(value)


def guessed(value: Any) -> Any:
    """With whatever is still untyped taken for the value that it spells."""
    if isinstance(value, dict):
        return {key: guessed(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(guessed, value))
    return value.as_data() if isinstance(value, Untyped) else value


def types_in(schema: Any) -> set[str]:
    """The JSON types that a schema allows, or none if it does not say."""
    types: set[str] = set()
    for option in _options(schema):
        named, choices = option.get("type", []), option.get("enum")
        types.update(map(str, named if isinstance(named, list) else [named]))
        if isinstance(choices, list) and all(isinstance(choice, str) for choice in choices):
            types.add("string")
        if option.get("nullable") is True:
            types.add("null")
    return types


def _options(schema: Any) -> list[Mapping[str, Any]]:
    if not _is_mapping(schema):
        return []
    listed = schema.get("anyOf") or schema.get("oneOf")
    return [schema, *filter(_is_mapping, listed if isinstance(listed, list) else ())]


def _is_mapping(value: Any) -> bool:
    return isinstance(value, Mapping)
