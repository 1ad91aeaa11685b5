"""Every type of check by its name. The parser, the JSON Schema and the reference read it."""

import inspect
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, get_args

from ..errors import InputError, unknown
from ..hooks import manager
from ..names import LOOSE, STRICT, TESTED_AXES
from .base import CheckType, TextCheck
from .modifiers import Axis, Modifiers

_TAKEN = (*TESTED_AXES, STRICT, LOOSE)


def check_types() -> Mapping[str, type[CheckType]]:
    """Raises InputError if a plugin's check is unusable."""
    return _check_types(tuple(manager().hook.llmgrade_checks.get_hookimpls()))


@lru_cache(maxsize=1)
def _check_types(providers: tuple[object, ...]) -> dict[str, type[CheckType]]:
    """Asked again only when the plugins that provide checks have changed."""
    types: dict[str, Any] = {}
    for added in reversed(manager().hook.llmgrade_checks()):
        for check_type in added if isinstance(added, Iterable) else [added]:
            if problem := _problem_with(check_type):
                raise InputError(f"llmgrade_checks: {problem}")
            types[check_type.name] = check_type
    return types


def _problem_with(check_type: Any) -> str | None:
    if not (inspect.isclass(check_type) and issubclass(check_type, CheckType)):
        return f"return subclasses of pytest_llmgrade.CheckType, and not {check_type!r:.80}."
    title = check_type.__name__
    if inspect.isabstract(check_type):
        return f"{title} has no method `run`. Add it."
    for key in sorted(check_type.model_fields.keys() & {"name", "axis"}):
        return f"`{key}` cannot be a setting of {title}. Rename it, or take its annotation off."
    if not can_name_a_check(check_type.name) or check_type.name in Modifiers.model_fields:
        return f'"{check_type.name}" cannot name a check. Give {title} another `name`.'
    if check_type.axis not in get_args(Axis):
        return f"{title}: {unknown('axis', check_type.axis, get_args(Axis))}"
    return None


def can_name_a_check(name: str) -> bool:
    return name not in _TAKEN and name.replace("-", "_").isidentifier()


def names_of(family: type) -> list[str]:
    return [name for name, check_type in check_types().items() if issubclass(check_type, family)]


@cache
def text_keys(check_type: type[CheckType]) -> frozenset[str]:
    """The settings that may be a text to look for, and the check's name if its bare value may."""
    if check_type._is_built_in() and not issubclass(check_type, TextCheck):
        return frozenset()
    fields = check_type.model_fields
    keys = {name for name, field in fields.items() if _takes_text(field.annotation)}
    return frozenset(keys | {check_type.name} if check_type._main_setting() in keys else keys)


def _takes_text(annotation: Any) -> bool:
    return annotation is str or any(map(_takes_text, get_args(annotation)))


def keys_as_typed() -> set[str]:
    """The keys under which 1.10 is a text to look for, and no number."""
    return {key for check_type in check_types().values() for key in text_keys(check_type)}
