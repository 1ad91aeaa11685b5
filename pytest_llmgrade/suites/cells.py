"""Read one cell of a row."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .._util.nesting import MOST_DEPTH, check_digits, is_too_deep
from .._util.patterns import regex
from .._util.python_syntax import python_literal
from ..errors import InputError
from ..types import Item
from .values import as_data, as_typed

# As spreadsheets group digits.
_GROUPED = regex(r"-?\d{1,3}(?:[\u00a0\u202f]\d{3})+(?:[.,]\d+)?")


def filled(value: Any) -> Any:
    """None for a blank cell, or for the NaN that stands for one."""
    blank = value != value or (isinstance(value, str) and not value.strip())
    return None if blank else value


def as_target(value: Any) -> Any:
    if value == [None]:
        return "None"
    if isinstance(value, dict | list):
        nested = isinstance(value, dict) or any(isinstance(part, dict | list) for part in value)
        return as_data(value, only_lossless=not nested)
    text = as_typed(value).strip()
    return "".join(text.split()) if _GROUPED.fullmatch(text) else text


def as_list(value: Any, separator: str) -> list[Any]:
    """A list, which a table holds as JSON, as Python's spelling of it, or with separators."""
    if not isinstance(value, str):
        return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]
    if value.startswith("[") and value.endswith("]"):
        for parse in (json.loads, python_literal):
            try:
                if not is_too_deep(parts := list(parse(value))):
                    check_digits(parts)
                    return parts
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return [part.strip() for part in re.split(separator, value) if part.strip()]


def as_json(value: Any, name: str) -> Any:
    """Structure, which a table holds as JSON."""
    if not isinstance(value, str):
        return value
    with suppress(ValueError, RecursionError):
        if not is_too_deep(data := json.loads(value)):
            return data
    raise InputError(f'in a table, "{name}" should be JSON, at most {MOST_DEPTH} levels deep.')


def without_points(items: list[Item]) -> list[Item]:
    """Where every id or target is stored like 3.0, they were whole numbers once."""

    def are_whole(values: Iterable[Any]) -> bool:
        return all(isinstance(v, str) and re.fullmatch(r"-?\d+\.0", v) for v in values)

    if are_whole(item.id for item in items):
        items = [replace(item, id=item.id[:-2]) for item in items]
    if are_whole(item.target for item in items):
        items = [
            i if i.kind == "text" or i.target in i.choices else replace(i, target=i.target[:-2])
            for i in items
        ]
    return items
