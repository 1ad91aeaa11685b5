"""The columns that items can be sliced by. A record keeps these, and no other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..types import Item
from .layouts import nested
from .values import as_typed

_LONGEST_CELL = 80
# A longer number is more likely a telephone's or an account's.
_MEASURE = re.compile(r"-?\d{1,6}(?:\.\d+)?(?:e-\d+)?")


def with_columns(items: list[Item], rows: Sequence[dict[str, Any]]) -> list[Item]:
    """One of names or of free text would explain nothing, and may not be meant to be stored."""
    cells: dict[str, dict[int, str]] = defaultdict(dict)
    for at, row in enumerate(rows):
        for name, text in _flat(row):
            cells[name][at] = text
    kept = {name: own for name, own in cells.items() if _can_slice(set(own.values()), len(own))}
    if not kept:
        return items
    return [
        replace(item, columns={name: own[at] for name, own in kept.items() if at in own})
        for at, item in enumerate(items)
    ]


def _flat(row: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in dict(nested(row), **row).items():
        if isinstance(value, str | int | float) and (text := as_typed(value).strip()):
            yield name, text


def _can_slice(values: set[str], cells: int) -> bool:
    if all(map(_MEASURE.fullmatch, values)):
        return True
    return 2 * len(values) <= cells and max(map(len, values)) <= _LONGEST_CELL
