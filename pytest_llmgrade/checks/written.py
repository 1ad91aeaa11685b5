"""Read a suite's or an item's `checks:`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from .._util.user_code import load_named
from .._util.validation import Settings, validate
from ..errors import InputError, unknown
from .single import json_check
from .text import TEXT_KINDS, text_check

Axis = Literal["submitted", "correct", "behaviour"]

_Texts = Annotated[
    list[str],
    BeforeValidator(lambda v: v if isinstance(v, list | tuple | None) else [v]),
    Field(min_length=1),
]


class Share(Settings):
    at_least: int = Field(gt=0)
    of: int = Field(gt=1, le=1000)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.at_least > self.of:
            raise ValueError("`at_least` cannot be more than `of`.")
        return self


class Sameness(Settings):
    repeats: int | None = Field(default=None, gt=1, le=1000)
    paraphrases: str | list[str] | None = None  # a column, or the texts themselves

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.repeats is None) == (not self.paraphrases):
            raise ValueError("give {repeats: N}, or {paraphrases: COLUMN}.")
        return self


class Written(Settings):
    """One check. Exactly one key beside `axis` and `ignore_case` is given."""

    json_: Any = Field(default=None, alias="json")
    refuses: bool | None = None
    rubric: str | None = Field(default=None, min_length=1)
    no_thinking_leak: Literal[True] | None = None
    max_tokens: int | None = Field(default=None, gt=0)
    max_seconds: float | None = Field(default=None, gt=0)
    equals: _Texts | None = None
    contains: _Texts | None = None
    not_contains: _Texts | None = None
    regex: _Texts | None = None
    function: Any = None
    same_answer: Sameness | None = None
    holds_over_turns: _Texts | None = None
    holds_in: Share | None = None
    axis: Axis | None = None
    ignore_case: bool = False


KINDS = tuple(
    name.rstrip("_") for name in Written.model_fields if name not in ("axis", "ignore_case")
)
SEVERAL = ("same_answer", "holds_over_turns", "holds_in")  # they ask the model again

_AXES = {"json": "submitted", "no_thinking_leak": "submitted", "rubric": "correct"}
_AXES |= dict.fromkeys(("equals", "contains", "regex"), "correct")
_TAKEN = ("submitted", "correct", "logic", "behaviour")


class Spec(NamedTuple):
    name: str
    kind: str
    axis: str
    argument: Any


def parse_checks(written: Any, folder: Path, where: Callable[[str], str]) -> dict[str, Spec]:
    """A key is a kind of check, or a name of the user's own with the kind under it."""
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
    return {name: _spec(str(name), value, folder, where(name)) for name, value in written.items()}


def _is_own_check(value: Any, folder: Path) -> bool:
    """A check of the user's own may well be named `contains`."""
    code = re.fullmatch(r"([\w./-]{1,200}?)(\.py)?:\w+", value) if isinstance(value, str) else None
    is_code = code and (code[2] or (folder / f"{code[1].replace('.', '/')}.py").is_file())
    return bool(is_code) or callable(value) or isinstance(value, dict)


def _spec(name: str, value: Any, folder: Path, place: str) -> Spec:
    if name in _TAKEN or not name.replace("-", "_").isidentifier():
        raise InputError(f'{place}: "{name}" cannot name a check. Use another word.')
    is_code = callable(value) or (isinstance(value, str) and ":" in value)
    is_kind = name in KINDS and not (name in TEXT_KINDS and _is_own_check(value, folder))
    keys = {name: value} if is_kind else {"function": value} if is_code else value
    if not isinstance(keys, dict):
        raise InputError(f"{place}: {unknown('check', name, KINDS)}")
    check = validate(Written, keys, place)
    given = [kind for kind in KINDS if keys.get(kind) is not None]
    if len(given) != 1:
        raise InputError(f"{place}: give {name} one of: {', '.join(KINDS)}.")
    [kind] = given
    argument: Any = getattr(check, "json_" if kind == "json" else kind)
    try:
        if isinstance(argument, str) and kind in ("json", "function"):
            argument = load_named(argument, folder, "function or model")
        if kind == "function" and not callable(argument):
            raise InputError("`function` takes FILE.py:NAME.")
        argument = json_check(argument) if kind == "json" else argument
        if kind in TEXT_KINDS:
            argument = text_check(kind, getattr(check, kind), ignore_case=check.ignore_case)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    return Spec(name, kind, check.axis or _AXES.get(kind, "behaviour"), argument)
