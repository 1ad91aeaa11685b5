"""Read a suite's or an item's `checks:`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .._util.fingerprint import lasting_fingerprint
from .._util.validation import validate
from ..errors import InputError, unknown
from .base import CheckType, TextCheck
from .modifiers import Modifiers
from .registry import can_name_a_check, check_types, names_of, text_keys
from .similarity import Similarity
from .spec import Spec


def parse_checks(written: Any, folder: Path, where: Callable[[str], str]) -> dict[str, Spec]:
    """A key is a type of check, or a name of the user's own with the type under it."""
    if isinstance(written, list):
        entries = [{entry: True} if isinstance(entry, str) else entry for entry in written]
        pairs = [pair for entry in entries if isinstance(entry, dict) for pair in entry.items()]
        if len(dict(pairs)) < max(len(pairs), len(entries)):
            raise InputError(
                f"{where('')}: give each check a name of its own, as in NAME: {{...}}."
            )
        written = dict(pairs)
    if not isinstance(written, dict):
        raise InputError(f"{where('')}: `checks` is a mapping, as in {{refuses: false}}.")
    specs = {}
    for name, value in written.items():
        place = where(name)
        specs[name] = spec_of(str(name), _keys(str(name), value, folder, place), folder, place)
    return specs


def _keys(name: str, value: Any, folder: Path, place: str) -> dict[str, Any]:
    """The check in its long form, with its types and modifiers as the keys."""
    if not can_name_a_check(name):
        raise InputError(f'{place}: "{name}" cannot name a check. Use another word.')
    check_type = check_types().get(name)
    if check_type and _is_its_setting(check_type, value, folder):
        return {name: value}
    if callable(value) or (isinstance(value, str) and ":" in value):
        return {"function": value}
    if not isinstance(value, dict):
        raise InputError(f"{place}: {unknown('check', name, check_types())}")
    return value


def _is_its_setting(check_type: type[CheckType], value: Any, folder: Path) -> bool:
    """It need not be, since a check of the user's own may well be named `contains`, or `words`."""
    if check_type._takes_any_value:
        return True
    if isinstance(value, dict):
        others = value.keys() - check_type.model_fields.keys()
        return check_type._takes_a_mapping() and others.isdisjoint(check_types())
    if not isinstance(value, str):
        return not callable(value)
    if check_type.name not in text_keys(check_type):
        return ":" not in value
    code = re.fullmatch(r"([\w./-]{1,200}?)(\.py)?:\w+", value)
    return not (code and (code[2] or (folder / f"{code[1].replace('.', '/')}.py").is_file()))


def spec_of(name: str, keys: dict[str, Any], folder: Path, place: str) -> Spec:
    types, modifier_keys = check_types(), Modifiers.model_fields
    for key in keys:
        if key not in types and key not in modifier_keys:
            raise InputError(f"{place}: {unknown('key', str(key), [*types, *modifier_keys])}")
    modifiers = validate(Modifiers, {k: v for k, v in keys.items() if k in modifier_keys}, place)
    parts = [_part(types[key], keys[key], place) for key in types if keys.get(key) is not None]
    try:
        _check_combination(name, parts, modifiers)
        for part in parts:
            part._prepare(modifiers, folder)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    code = parts[0]._own_code()  # of several, only `json` can have any, and it comes first
    if code is not None and parts[0]._is_built_in():
        keys = keys | {parts[0].name: "own code"}  # where it is kept does not define it
    fingerprint = "" if code is None else lasting_fingerprint(code)
    return Spec(name, _axis(parts, modifiers), parts, keys, modifiers.instruction, fingerprint)


def _part(check_type: type[CheckType], value: Any, place: str) -> CheckType:
    name, main = check_type.name, check_type._main_setting()
    is_switch = main and check_type.model_fields[main].annotation is bool
    if value is True and check_type._takes_a_mapping() and not is_switch:
        value = {}  # it is only switched on
    if main and not (isinstance(value, dict) and check_type._takes_a_mapping()):
        return validate(check_type, {main: value}, place, lambda path: (name, *path[1:]))
    if not check_type.model_fields and value != {}:
        raise InputError(f"{place}: {name} has no settings. Write `{name}: true`, or take it out.")
    return validate(check_type, value, place, lambda path: (name, *path))


def _check_combination(name: str, parts: list[CheckType], modifiers: Modifiers) -> None:
    is_on_text = all(isinstance(part, TextCheck) for part in parts)
    if not parts or (len(parts) > 1 and not is_on_text):
        raise InputError(f"give {name} one of: {', '.join(check_types())}.")
    if modifiers.instruction and not is_on_text:
        raise InputError(f"`instruction` goes only with: {', '.join(names_of(TextCheck))}.")
    if modifiers.at_least is not None and not parts[0]._takes_a_floor():
        measures = ", ".join(names_of(Similarity))
        raise InputError(f"`at_least` goes with criteria, or with: {measures}.")


def _axis(parts: list[CheckType], modifiers: Modifiers) -> str:
    if modifiers.axis or modifiers.instruction:
        return modifiers.axis or "correct"
    axes = {part._default_axis() for part in parts}
    return axes.pop() if len(axes) == 1 else "behaviour"  # where other rules excuse no miss
