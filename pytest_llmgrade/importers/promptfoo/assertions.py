"""A test's assertions as named checks, with their variables and files filled in."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._util.files import read_text
from ...checks.registry import check_types
from ...checks.text import Search
from ...checks.written import parse_checks
from ...errors import InputError
from ...names import AXES, LOOSE, STRICT, USAGE
from ...suites.promptfoo.checks import Check, check_for
from ...suites.promptfoo.values import NoEqualError
from .config import LeftOut, Part, is_file
from .nunjucks import Values, render

_READ = ("type", "value", "metric", "provider")
_RESERVED = {*AXES, *USAGE, STRICT, LOOSE}


def checks_for(assertions: list[Part], values: Values, left: LeftOut) -> dict[str, Check]:
    checks: dict[str, Check] = {}
    for assertion in _flattened(assertions, left):
        kind = str(assertion["type"].value)
        with left.trying(assertion, f"the assertion `{kind}`"):
            check = _check(kind, assertion, values, left)
            try:
                parse_checks({"it": check}, Path(), lambda _: "")
            except InputError:
                raise NoEqualError("its value is empty, or is not valid here") from None
            checks[_name(assertion["metric"].value, kind, checks)] = check
            left.add_other_keys(assertion, (*_READ, "threshold") if kind == "latency" else _READ)
    return checks


def _flattened(assertions: list[Part], left: LeftOut) -> Iterator[Part]:
    for assertion in (part for each in assertions for part in each.followed().listed()):
        if not assertion["type"]:
            raise InputError(f"{assertion.where}: this assertion has no `type`. Add one.")
        if assertion["type"].value != "assert-set":
            yield assertion
        elif assertion["threshold"] or assertion["weight"].value == 0:
            left.add(assertion, "the `assert-set` is left out: not all of it has to hold.")
        else:
            left.add_other_keys(assertion, ("type", "assert"))
            yield from _flattened(assertion["assert"].listed(), left)


def _name(metric: Any, kind: str, taken: dict[str, Check]) -> str:
    """One that a gate's rule can spell, and that means nothing else in a suite."""
    word = re.sub(r"\W+", "_", str(metric or kind)).strip("_")
    is_reserved = word in _RESERVED or not issubclass(check_types().get(word, Search), Search)
    word = word if word.isidentifier() and not is_reserved else f"check_{word}"
    names = (word, *(f"{word}_{n}" for n in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


def _check(written: str, assertion: Part, values: Values, left: LeftOut) -> Check:
    if assertion["transform"]:
        raise NoEqualError("it has a `transform`")
    if assertion["weight"].value == 0:
        raise NoEqualError("with a `weight` of 0 it never fails")
    return check_for(
        written,
        lambda: _value(assertion["value"], values),
        assertion["threshold"].value,
        lambda ignored: left.add(assertion, f"{ignored}."),
    )


def _value(part: Part, values: Values) -> Any:
    if isinstance(part.written, list):
        return [_value(each, values) for each in part.listed()]
    if not is_file(part.written):
        return render(part.value, values) if isinstance(part.value, str) else part.value
    if (file := part.files()[0]).suffix == ".txt":
        return read_text(file).strip()
    if (loaded := part.followed()) is part:
        raise NoEqualError("its value comes from code")
    return loaded.value
