"""Read a column of numbers as spreadsheets and ledgers write them, or say why it is unclear."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from .._util.patterns import regex
from ..errors import InputError
from ..types import Item
from .values import Unquoted

_CURRENCY = r"(?:[$€£¥₹] ?|[A-Z]{3} )"
_DIGITS = r"\d(?:[\d.,'’ ]{0,60}\d)?"
_UNIT = r"(?:\s?[%$€£¥₹]|\s[^\W\d][^\s-]{0,11})"
_AMOUNT = regex(
    rf"(?P<sign>[-+−]?{_CURRENCY}?[-−]?)(?P<digits>{_DIGITS})"
    rf"(?:[.,][-–]|(?P<minus>[-−]))?(?P<unit>{_UNIT}?)(?P<last_minus>[-−])?"
)
_IN_BRACKETS = regex(rf"\(({_CURRENCY}?\d(?:[\d.,]{{0,60}}\d)?{_UNIT}?)\)")
_DECIMAL_OR_THOUSANDS = regex(r"[1-9]\d{0,2}[.,]\d{3}")
_DECIMAL_MARKS = {
    ".": re.compile(r"(?:\d+|\d{1,3}(?:[,'’ ]\d{2,3})+)\.\d+|\d{1,3}(?:,\d{2,3})+,\d{3}"),
    ",": re.compile(r"(?:\d+|\d{1,3}(?:[.'’ ]\d{3})+),\d+|\d{1,3}(?:\.\d{3}){2,}"),
}
_MISSING = regex(r"NA|(?i:#?n/a|n\.a\.?|<na>|-?nan|-?inf|nat|null|tbd|missing)|\\N|[-–—?.]{1,3}")


class Cell(NamedTuple):
    where: str
    text: str


def is_unclear_number(value: Any) -> bool:
    """Whether a file stored it as a number, and its text would read as thousands in German."""
    is_typed = isinstance(value, Unquoted | float)
    return is_typed and _DECIMAL_OR_THOUSANDS.fullmatch(str(value).lstrip("-")) is not None


def with_plain_numbers(items: list[Item], places: list[str], separator: str) -> list[Item]:
    """Each task's targets are one column. `separator` is that of the table which held them."""
    answers = [[item.target, *item.targets] for item in items]
    columns: dict[tuple[str, str | None], list[tuple[int, int]]] = defaultdict(list)
    for row, item in enumerate(items):
        if item.kind in (None, "number") and not item.choices:
            texts = [(row, at) for at, text in enumerate(answers[row]) if isinstance(text, str)]
            columns[item.task, item.kind] += texts
    for (_, kind), positions in columns.items():
        column = [Cell(places[row], answers[row][at]) for row, at in positions]
        check_none_is_missing(column, are_numbers=kind == "number")
        column = _without_brackets(with_leading_signs(column), are_numbers=kind == "number")
        if not items[0].language:  # else the grader reads them in that language
            column = with_decimal_points(column, separator)
        for (row, at), cell in zip(positions, column, strict=True):
            answers[row][at] = cell.text
    return [
        item
        if accepted == [item.target, *item.targets]
        else replace(item, target=accepted[0], targets=tuple(accepted[1:]))
        for item, accepted in zip(items, answers, strict=True)
    ]


def _are_mostly_numbers(column: list[Cell]) -> bool:
    texts = [
        cell.text for cell in column if cell.text != "None" and not _MISSING.fullmatch(cell.text)
    ]
    return sum(_AMOUNT.fullmatch(text) is not None for text in texts) > len(texts) / 2


def check_none_is_missing(column: list[Cell], *, are_numbers: bool = False) -> None:
    """Every model would miss such an item, and its score would not say why."""
    missing = [cell for cell in column if _MISSING.fullmatch(cell.text)]
    if missing and (are_numbers or _are_mostly_numbers(column)):
        raise InputError(
            f'{missing[0].where}: the target is "{missing[0].text}" in a column of numbers, so its '
            "value is missing. Fill it in, or drop the row.\n"
            '  For the answer "no such thing", write None. If the text is meant, give this item '
            "the kind text."
        )
    for cell in missing:
        if cell.text == "nan":
            raise InputError(
                f'{cell.where}: the target is "nan", which is how pandas writes a missing value. '
                "Fill it in, or drop the row. If the word is meant, set `kind: text`."
            )


def with_leading_signs(column: list[Cell]) -> list[Cell]:
    """Ledgers write 340,75- for -340,75, and price tags 12,- for 12."""

    def plain(cell: Cell) -> Cell:
        if not (amount := _AMOUNT.fullmatch(cell.text)):
            return cell
        minus = "-" if amount["minus"] or amount["last_minus"] else ""
        return cell._replace(text=minus + amount["sign"] + amount["digits"] + amount["unit"])

    return list(map(plain, column))


def _without_brackets(column: list[Cell], *, are_numbers: bool) -> list[Cell]:
    """Among plain numbers, accountants write (1,200) for -1,200. Elsewhere it may be a point."""
    others = [cell.text for cell in column if not _IN_BRACKETS.fullmatch(cell.text)]
    has_decimal_comma = any(_decimal_marks(text) == {","} for text in others)
    if not (are_numbers or (others and all(map(_AMOUNT.fullmatch, others)))):
        return column

    def plain(cell: Cell) -> Cell:
        bracketed = _IN_BRACKETS.fullmatch(cell.text)
        if not bracketed:
            return cell
        may_be_a_pair = _decimal_marks(bracketed[1]) == {","} and not has_decimal_comma
        return cell if may_be_a_pair and not are_numbers else cell._replace(text=f"-{bracketed[1]}")

    return list(map(plain, column))


def with_decimal_points(column: list[Cell], separator: str) -> list[Cell]:
    """1.200 and 1,200 each have two readings. The grader takes the English one.

    Spreadsheets use semicolons where the comma is the decimal mark, and other cells may show it.
    """
    marks = {mark for cell in column for mark in _decimal_marks(cell.text)}
    if separator == ";":
        is_english = marks == {"."}
    else:
        is_english = marks != {","} or not _are_mostly_numbers(column)
    if is_english:
        return column

    def plain(cell: Cell) -> Cell:
        amount = _AMOUNT.fullmatch(cell.text)
        if not (amount and _DECIMAL_OR_THOUSANDS.fullmatch(amount["digits"])):
            return cell
        if separator != ";" or marks != {","}:
            raise _two_readings(cell, amount["digits"], separator)
        digits = amount["digits"].replace(".", "").replace(",", ".")
        return cell._replace(text=amount["sign"] + digits + amount["unit"])

    return list(map(plain, column))


def _decimal_marks(text: str) -> set[str]:
    """The one that a number shows, if any."""
    amount = _AMOUNT.fullmatch(text)
    if not amount or _DECIMAL_OR_THOUSANDS.fullmatch(amount["digits"]):
        return set()
    return {mark for mark, form in _DECIMAL_MARKS.items() if form.fullmatch(amount["digits"])}


def _two_readings(cell: Cell, digits: str, separator: str) -> InputError:
    whole, part = re.split("[.,]", digits)
    cause = (
        "in a file with semicolons" if separator == ";" else "beside numbers with a decimal comma"
    )
    return InputError(
        f'{cell.where}: {cause}, "{cell.text}" can be a decimal or {whole}{part}.\n'
        f"  Write {whole}.{part}0 or {whole}{part}, or give the suite a `language`."
    )
