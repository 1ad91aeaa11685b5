"""The layouts in which other tools keep their data: Alpaca's, ARC's and so on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..grading.question import LETTERS
from ..types import Item
from .cells import filled
from .tables import column_key
from .values import as_typed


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


def by_its_label(target: Any, choices: Any) -> Any:
    """ARC names each option by a label of its own, which in some rows is a digit."""
    labels = list(map(as_typed, choices.get("label") or ())) if isinstance(choices, dict) else []
    is_label = target is not None and as_typed(target) in labels[: len(LETTERS)]
    is_own = is_label and labels != list(LETTERS[: len(labels)])
    return LETTERS[labels.index(as_typed(target))] if is_own else target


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


def unread(columns: Any, read: set[str]) -> list[str]:
    roots = {name.partition(".")[0] for name in read} | read
    return [name for name in columns if column_key(name) not in roots]
