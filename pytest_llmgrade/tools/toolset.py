"""A suite's tools, and a fresh set of them for each trial."""

import copy
import inspect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..errors import InputError
from ..types import Item
from .signature import Signature

_CLOSE = "close"  # called when the trial ends, and never offered


class OpenTools(NamedTuple):
    functions: dict[str, Callable[..., Any]]
    closers: list[Callable[[], Any]]


class Toolset:
    """A source is a function, or a class or object whose public methods are the tools.

    A class is instantiated for each trial. An object is copied for each, unless it is `shared`:
    then a test owns it, and may look at it afterwards.
    """

    def __init__(self, sources: Sequence[Any] = (), *, shared: bool = False) -> None:
        self._sources, self.shared = list(sources), shared
        self._offered = [_signatures(source) for source in self._sources]
        listed = [signature for offered in self._offered for signature in offered]
        for name, count in Counter(signature.name for signature in listed).items():
            if count > 1:
                raise InputError(f'two tools are named "{name}". Rename one.')
        self.signatures = {signature.name: signature for signature in listed}
        if not shared:
            try:
                copy.deepcopy(self._sources)
            except Exception as error:  # copying runs the user's own code
                raise InputError(
                    f"each trial needs its own copy of the tools' state, but: {error}\n"
                    "  Give the class instead of an object, and it is made anew for each trial."
                ) from None

    def open(self, item: Item) -> OpenTools:
        opened = OpenTools({}, [])
        # Copied together, so that the methods of one object still share it.
        sources = self._sources if self.shared else copy.deepcopy(self._sources)
        for source, offered in zip(sources, self._offered, strict=True):
            if _is_function(source):
                opened.functions[offered[0].name] = source
                continue
            if inspect.isclass(source):
                wants_item = "item" in inspect.signature(source).parameters
                source = source(**{"item": item} if wants_item else {})
                opened.closers.extend(filter(None, [getattr(source, _CLOSE, None)]))
            opened.functions.update({each.name: getattr(source, each.name) for each in offered})
        return opened


def _is_function(source: Any) -> bool:
    return inspect.isroutine(source) or isinstance(source, partial)


def _signatures(source: Any) -> list[Signature]:
    if _is_function(source):
        return [Signature(source)]
    owner = source if inspect.isclass(source) else type(source)
    # In the order of their definition, which a model's choice can depend on.
    members = {name: each for base in reversed(owner.__mro__) for name, each in vars(base).items()}
    methods = [
        Signature(getattr(owner, name), unbound=inspect.isfunction(member))
        for name, member in members.items()
        if not name.startswith("_")
        and name != _CLOSE
        and (inspect.isfunction(member) or isinstance(member, staticmethod | classmethod))
    ]
    if not methods:
        raise InputError(f"{source!r} is no tool. Give a function, or a class with public methods.")
    if inspect.isclass(source):
        _check_constructor(source)
    return methods


def _check_constructor(source: type) -> None:
    signature = inspect.signature(source)
    try:
        signature.bind(**dict.fromkeys({"item"} & signature.parameters.keys()))
    except TypeError as error:
        raise InputError(
            f"{source.__name__} is made anew for each trial, and can be given only `item`: {error}."
        ) from None
