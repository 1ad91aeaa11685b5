"""Write an item back as the keys that a suite's `items` would give it."""

from collections.abc import Sequence
from typing import Any

from ..types import Item
from .cells import as_json
from .item_keys import BESIDE_THE_INPUT, OWN_CHECKS
from .schema import Fields


def as_written(item: Item, fields: Fields, variables: Sequence[str]) -> dict[str, Any]:
    """Under the suite's own names. `variables` are those of its templates. It has no id."""
    keys = _keys(item) | {"tags": list(item.tags)}
    if item.turns:
        keys = {key: keys[key] for key in ("system", "checks", "tags") if key in keys}
        keys["turns"] = list(map(_turn, item.turns))
    elif "input" not in variables:
        del keys["input"]
    keys |= {name: getattr(item, name) for name in ("task", "group") if getattr(fields, name)}
    written = {name: item.fields[name] for name in variables if name in item.fields}
    for key, value in keys.items():
        column = getattr(fields, key, None) or key
        if isinstance(column, list) and key == "choices" and len(column) > 1:
            written |= dict(zip(column, value, strict=False))
        elif value not in (None, "", []):
            written[column if isinstance(column, str) else column[0]] = value
    return written


def _keys(item: Item) -> dict[str, Any]:
    keys = {
        "input": item.input if isinstance(item.input, str) else list(item.input),
        "choices": list(item.choices),
        "target": item.target,
        "targets": list(item.targets),
        "kind": item.kind if item.target is not None else None,
        "tolerance": item.tolerance,
        "images": [image.path for image in item.images],
        "tools": list(item.tools),
        "expected_passages": list(item.expected_passages),
        "expect": item.fields.get("expect"),
        **{key: item.fields.get(name) for key, name in BESIDE_THE_INPUT.items()},
    }
    if OWN_CHECKS in item.fields:
        keys["checks"] = as_json(item.fields[OWN_CHECKS], "checks")
    return keys


def _turn(turn: Item) -> dict[str, Any]:
    keys = _keys(turn)
    keys = {"user": keys.pop("input"), **keys, "system": None}
    return {key: value for key, value in keys.items() if value not in (None, "", [])}
