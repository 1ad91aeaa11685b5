"""Read one cell of a row."""

import ast
import json
import re
from typing import Any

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
                return list(parse(value))
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return [part.strip() for part in re.split(separator, value) if part.strip()]
