"""Keep values as they were typed, so that `no`, `007` and `1.10` are not turned into others."""

import json
from typing import Any

from .._util.patterns import regex
from ..checks.registry import keys_as_typed

_LITERAL = regex(r"true|false|null|-?(?:0|[1-9]\d{0,300})(?:\.\d+)?(?:[eE][-+]?\d{1,2})?")


class Unquoted(str):
    """Text that had no quotes around it, and so may also be read as a number or a boolean."""

    __slots__ = ()


def as_data(value: Any, *, only_lossless: bool = False) -> Any:
    """Read unquoted text by JSON's rules, for the places where structure is meant.

    With `only_lossless`, a value is converted only if it would print as it was typed.
    """
    if isinstance(value, dict):
        return {str(key): as_data(part, only_lossless=only_lossless) for key, part in value.items()}
    if isinstance(value, list):
        return [as_data(part, only_lossless=only_lossless) for part in value]
    if not isinstance(value, Unquoted):
        return value
    text = value.lower() if value in ("True", "False") else str(value)
    if not _LITERAL.fullmatch(text):
        return str(value)
    data = json.loads(text)
    return str(value) if only_lossless and json.dumps(data) != text else data


def checks_as_data(checks: Any) -> Any:
    """The same for `checks:`, where a text to look for stays as it was typed."""
    if isinstance(checks, list):
        return list(map(checks_as_data, checks))
    if not isinstance(checks, dict):
        return as_data(checks)

    as_text = keys_as_typed()

    def read(key: str, value: Any) -> Any:
        if key in as_text and not isinstance(value, dict):
            return value
        return as_data(value) if key == "json" else checks_as_data(value)

    return {str(key): read(key, value) for key, value in checks.items()}


def as_typed(value: Any) -> str:
    """A single value as text. Files with types of their own, such as Parquet, hold non-text."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).removesuffix(" 00:00:00")
