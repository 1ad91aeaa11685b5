"""Describe a value alike in every process, and find the code that it holds."""

import hashlib
import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from enum import Enum
from functools import cached_property, partial
from numbers import Number
from os.path import isabs, lexists
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from .ownership import is_own, package_of

T = TypeVar("T")

_MOST_DEPTH = 40
_PLAIN = (type(None), Number, bytes, range, date, time, timedelta)
DESCRIBING = ("pydantic", "annotated_types")  # their objects hold the constraints on a field


class Description(NamedTuple):
    text: str
    code: list[Any]  # the functions, classes and modules in it


def once(function: Callable[..., T]) -> Callable[..., T]:
    """Remembers its result by the first argument's identity, since most cannot be hashed."""
    results: dict[tuple[Any, ...], tuple[Any, T]] = {}

    def remembered(subject: Any, *rest: Any) -> T:
        key = (id(subject), *rest)
        if key not in results:
            results[key] = subject, function(subject, *rest)  # held, so that its id is not reused
        return results[key][1]

    return remembered


def _closure(function: FunctionType) -> list[Any]:
    values = []
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # the variable has no value yet
            values.append(cell.cell_contents)
    return values


def function_state(function: FunctionType) -> list[Any]:
    return [function.__defaults__, function.__kwdefaults__, _closure(function)]


def class_state(cls: type) -> list[Any]:
    """What a class says, without what Python and pydantic keep in it."""
    members: dict[str, Any] = {}
    for name, value in vars(cls).items():
        is_written = isinstance(value, FunctionType) and value.__code__.co_filename[0] != "<"
        if is_written or not re.fullmatch(r"_.*_|_abc_impl|model_config|model_post_init", name):
            members[name] = value
    parts: list[Any] = [cls.__bases__, members]
    if issubclass(cls, Enum):
        parts.append({name: member.value for name, member in cls.__members__.items()})
    elif issubclass(cls, BaseModel):
        cls.model_rebuild(raise_errors=False)  # so that names in quotes stand for their classes
        parts += [cls.model_config, cls.model_fields]
        parts += [[name, it.default] for name, it in cls.__private_attributes__.items()]
        validators = cls.__pydantic_decorators__
        for group in (validators.field_validators, validators.model_validators):
            parts += [[getattr(it.info, "fields", ()), it.info.mode] for it in group.values()]
    else:
        parts.append(inspect.get_annotations(cls))
    return parts


def described(
    value: Any, packages: frozenset[str], view: Callable[[Any], Any] | None = None
) -> Description:
    """`view` gives the data that stands for the value."""
    known: dict[int, tuple[Any, Description]] = {}

    def describe(part: Any, depth: int) -> Description:
        if isinstance(part, (str, *_PLAIN)) and not isinstance(part, Enum):
            return Description(ascii(_steady(part)) if isinstance(part, str) else str(part), [])
        if id(part) not in known:
            known[id(part)] = part, Description("...", [])  # as it looks from within itself
            if depth < _MOST_DEPTH:
                inner = [describe(held, depth + 1) for held in _parts(part, packages)]
                known[id(part)] = part, _joined(part, inner)
        return known[id(part)][1]

    return describe(view(value) if view else value, 0)


# A module's or a class's values count as they were at first, since a check may keep a cache there.
described_once = once(described)


def _joined(value: Any, parts: list[Description]) -> Description:
    # What is built from a set has another order in each process.
    is_texts = isinstance(value, list | tuple) and all(isinstance(part, str) for part in value)
    if isinstance(value, set | frozenset | Mapping) or is_texts:
        parts = sorted(parts, key=lambda part: part.text)
    code = {id(code): code for part in parts for code in part.code}
    title = "path" if isinstance(value, Path) else type(value).__name__
    if isinstance(value, FunctionType | ModuleType | type):
        code[id(value)] = value
        title = "module" if isinstance(value, ModuleType) else value.__name__
    text = ascii([title, *(part.text for part in parts)])
    return Description(hashlib.sha256(text.encode()).hexdigest(), list(code.values()))


def _steady(text: str) -> Any:
    """Without what differs between machines, or between processes."""
    if isabs(text) and lexists(text):  # noqa: PTH117
        return "a path"
    return sorted(re.findall(r"\w+|\W", text)) if "|" in text else text  # it may be a joined set


def _parts(value: Any, packages: frozenset[str]) -> Iterator[Any]:
    """The values that make up a value. A library's object may have none that we can read."""
    if isinstance(value, FunctionType):
        if not is_own(value, packages):  # it may wrap one that is
            yield from (held for held in _closure(value) if isinstance(held, FunctionType | Number))
    elif origin := get_origin(value):
        yield from (getattr(origin, "__name__", ""), origin, *get_args(value))
    elif isinstance(value, type | ModuleType):
        return
    elif isinstance(value, Mapping):
        if package_of(type(value)) != "os":
            yield from ([key, [part]] for key, part in list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        yield from value
    elif isinstance(value, re.Pattern):
        yield from (value.pattern, int(value.flags))
    elif isinstance(value, Enum):
        yield from (type(value), value.name)
    elif isinstance(value, partial):
        yield from (value.func, value.args, value.keywords)
    elif isinstance(value, property | cached_property):
        yield value.fget if isinstance(value, property) else value.func
    elif inspect.ismethod(value):
        yield from (value.__func__, value.__self__)
    elif inspect.isbuiltin(value):
        yield value.__name__
        if not isinstance(value.__self__, ModuleType):
            yield value.__self__
    else:
        yield from _attributes(value, packages)


def _attributes(value: Any, packages: frozenset[str]) -> Iterator[Any]:
    cls = type(value)
    state = getattr(value, "__dict__", {})
    if isinstance(value, FieldInfo):
        yield from (value.annotation, value.default, value.default_factory, value.metadata)
        yield from (value.validation_alias, value.discriminator)
    elif isinstance(value, classmethod | staticmethod):
        yield value.__func__
    elif cls is TypeAdapter:
        return  # its schema holds addresses
    elif is_own(cls, packages) or package_of(cls) in DESCRIBING or cls is SimpleNamespace:
        slots = [name for base in cls.__mro__ for name in vars(base).get("__slots__", ())]
        names = [name for name in (*state, *slots) if not name.startswith("__")]
        yield from (cls, {name: getattr(value, name, None) for name in names})
    elif "__wrapped__" in state:
        yield state["__wrapped__"]
