"""A short mix of the other benchmarks, to see whether a fine-tune has lost anything."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..errors import InputError
from ..suites.identity import sample
from ..suites.item_keys import OWN_ASKING
from ..suites.schema import Asking, merged

_AREAS = {
    "knowledge": "mmlu",
    "reasoning": "bbh",
    "maths": "gsm8k",
    "instructions": "ifeval",
    "calls": "bfcl",
}
_EACH = 200  # docs/measurements.md says what so many detect
_VARIANT = "zero_shot"


def forgetting(
    defined: Callable[..., dict[str, Any]], data: Path | None, seed: int, tasks: list[str]
) -> dict[str, Any]:
    items = []
    for area in [area for area in _AREAS if area in tasks] or _AREAS:
        name = _AREAS[area]
        if data and not (data / name).is_dir():
            raise InputError(
                f"{shown(data)} has no folder {name}. Give the folder that has one for each of "
                f"{', '.join(_AREAS.values())}."
            )
        keys = defined(name, data and data / name, [_VARIANT], [])
        shared = {key: value for key, value in keys.items() if key in Asking.model_fields}
        own = {OWN_ASKING: merged(shared, keys["variants"][_VARIANT])}
        items += [
            replace(item, id=f"{name}-{item.id}", task=area, fields={**item.fields, **own})
            for item in sample(keys["items"], _EACH, seed)
        ]
    return {"items": items, "variants": {_VARIANT: {}}}
