"""The layouts in which other tools keep their data: Alpaca's, ARC's, promptfoo's and so on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..errors import InputError
from ..grading.question import LETTERS
from ..types import Item
from .cells import filled
from .tables import column_key
from .values import as_typed

_EXPECTED = re.compile(r"_expected\d*")  # as `column_key` leaves promptfoo's __expected
_ASSERTION = re.compile(r"(not-)?([a-z][a-z0-9-]*)(\([\d.]+\))?:(.*)", re.DOTALL)
_WITH_NO_VALUE = re.compile(
    r"(not-)?((is|contains)-(html|json|sql|xml)|is-refusal|is-valid-[a-z-]+)"
)
_CHECKS = {
    **{name: name for name in ("equals", "contains", "regex")},
    **dict.fromkeys(("contains-all", "icontains", "icontains-all"), "contains"),
    **dict.fromkeys(("not-contains", "not-icontains"), "not_contains"),
    **dict.fromkeys(("llm-rubric", "grade"), "rubric"),
}
_IN_BRACKETS = re.compile(r"\(([$€£]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\)")
_AMOUNT = re.compile(r"-?[$€£]?\d[\d,]*(?:\.\d+)?")


def nested(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every value inside the objects of a row, by its path."""
    for key, value in values.items():
        if isinstance(value, dict):
            yield from ((f"{prefix}{key}.{inner}", part) for inner, part in value.items())
            yield from nested(value, f"{prefix}{key}.")


def is_alpaca(columns: Any) -> bool:
    return "instruction" in columns and ("input" in columns or "output" in columns)


def alpaca_input(cells: dict[str, Any]) -> str | None:
    parts = (filled(cells.get(name)) for name in ("instruction", "input"))
    return "\n\n".join(as_typed(part) for part in parts if part is not None) or None


def expectation_columns(columns: Any) -> list[str]:
    return [name for name in columns if _EXPECTED.fullmatch(name)]


def promptfoo_checks(cells: dict[str, Any]) -> dict[str, Any]:
    checks: dict[str, Any] = {}
    for column in expectation_columns(cells):
        if (cell := filled(cells[column])) is None:
            continue
        found = _ASSERTION.fullmatch(text := as_typed(cell).strip())
        name, value = ((found[1] or "") + found[2], found[4].strip()) if found else ("equals", text)
        if name not in _CHECKS or _WITH_NO_VALUE.fullmatch(text):
            raise InputError(
                f'"{text[:60]}" is an assertion of promptfoo\'s that has no check here. Use one of '
                f'{", ".join(_CHECKS)}. For plain text with a colon, write "equals:" before it.'
            )
        kind = _CHECKS[name]
        texts = [part.strip() for part in value.split(",")] if name.endswith("-all") else value
        if kind == "rubric":  # a cell is data
            texts = as_template(value)
        own = kind if kind not in checks else f"{kind}{column.removeprefix('_expected')}"
        checks[own] = {kind: texts, "ignore_case": "icontains" in name}
    return checks


def as_template(text: str) -> str:
    """One that gives this very text."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text)


def by_its_label(target: Any, choices: Any) -> Any:
    """ARC names each option by a label of its own, which in some rows is a digit."""
    labels = list(map(as_typed, choices.get("label") or ())) if isinstance(choices, dict) else []
    is_label = target is not None and as_typed(target) in labels[: len(LETTERS)]
    is_own = is_label and labels != list(LETTERS[: len(labels)])
    return LETTERS[labels.index(as_typed(target))] if is_own else target


def with_negative_amounts(items: list[Item]) -> list[Item]:
    """Among plain numbers, accountants write (1,200) for -1,200."""
    column = [item for item in items if item.target is not None and not item.choices]
    plain = [item for item in column if _AMOUNT.fullmatch(str(item.target))]
    marked = {id(i): found for i in column if (found := _IN_BRACKETS.fullmatch(str(i.target)))}
    is_amounts = bool(plain) and len(plain) + len(marked) == len(column)
    return [
        replace(item, target=f"-{marked[id(item)][1]}")
        if id(item) in marked and (item.kind == "number" or (is_amounts and not item.kind))
        else item
        for item in items
    ]


def with_several_options(items: list[Item]) -> list[Item]:
    """Where a target such as AC selects two options, every item asks for a set of them."""

    def letters(item: Item) -> list[str]:
        text = item.target if isinstance(item.target, str) else ""
        found = list(re.sub(r"[ ,;]", "", text))
        offered = set(LETTERS[: len(item.choices)])
        is_selection = len(set(found)) == len(found) and set(found) <= offered
        is_open = item.kind in (None, "set") and not item.targets
        return (
            found
            if is_open and is_selection and (len(text) < 2 or text not in item.choices)
            else []
        )

    tasks = {item.task for item in items if len(letters(item)) > 1}
    return [
        replace(item, kind="set", target=letters(item))
        if item.task in tasks and letters(item)
        else item
        for item in items
    ]


def check_is_filled(item: Item) -> None:
    if item.target == "nan" and item.kind is None and "nan" not in item.choices:
        raise InputError(
            'the target is "nan", which is how pandas writes a missing value. Fill it in, or drop '
            "the row. If the word is meant, set `kind: text`."
        )


def unread(columns: Any, read: set[str]) -> list[str]:
    roots = {name.partition(".")[0] for name in read} | read
    return [name for name in columns if column_key(name) not in roots]
