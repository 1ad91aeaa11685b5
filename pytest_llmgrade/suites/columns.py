"""The columns that items can be sliced by. A record keeps these, and no other."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from .._util.patterns import regex
from .._util.words import Words, words_of
from ..types import Item
from .layouts import nested
from .values import as_typed

_LONGEST_CELL = 80
# A longer number is more likely a telephone's or an account's.
_MEASURE = regex(r"-?(?:\d{1,3},\d{3}(?:\.\d+)?|\d{1,6}(?:[.,]\d+)?)(?:[eE](?:-\d+|\+?0?[0-5]))?")


def with_columns(items: list[Item], rows: Sequence[dict[str, Any]]) -> list[Item]:
    """One of names or of free text would explain nothing, and may not be meant to be stored."""
    cells: dict[str, dict[int, str]] = defaultdict(dict)
    for at, row in enumerate(rows):
        for name, text in _flat(row):
            cells[name][at] = text
    kept = {name: own for name, column in cells.items() if (own := _to_slice_by(column))}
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


def _to_slice_by(cells: dict[int, str]) -> dict[int, str]:
    """A column's numbers, or its values, each in one spelling. It is empty if it has neither."""
    spellings: dict[Words, str] = {}
    numbers = {}
    for at, text in cells.items():
        plain = unicodedata.normalize("NFKC", text)
        if _MEASURE.fullmatch(plain):
            numbers[at] = re.sub(r",(?=\d{3}\b)", "", plain).replace(",", ".")
    if 2 * len(numbers) > len(cells):
        return numbers
    if max(map(len, cells.values())) > _LONGEST_CELL:
        return {}
    alike = {at: spellings.setdefault(words_of(text), text) for at, text in cells.items()}
    return alike if 2 * len(spellings) <= len(cells) else {}
