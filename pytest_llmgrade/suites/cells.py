"""Read one cell of a row."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..nesting import MOST_DEPTH, is_too_deep
from .values import as_data, as_typed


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
    return as_typed(value).strip()


def as_list(value: Any, separator: str) -> list[Any]:
    """A list, which a table holds as JSON, as Python's spelling of it, or with separators."""
    if not isinstance(value, str):
        return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]
    if value.startswith("[") and value.endswith("]"):
        for parse in (json.loads, ast.literal_eval):
            try:
                if not is_too_deep(parts := list(parse(value))):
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
