"""Give an assertion the check that means the same, if there is one."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ...checks.registry import check_types
from ...checks.text import Search
from ...checks.written import parse_checks
from ...errors import InputError
from ...suites.files import read_text
from ...suites.layouts import as_template
from ...suites.metric_names import LOOSE, STRICT, USAGE
from ...types import AXES
from .config import LeftOut, NoEqualError, Part, is_file
from .nunjucks import Values, printed, render
from .regexes import in_python

Check = dict[str, Any]

_READ = ("type", "value", "metric", "provider")
_RESERVED = {*AXES, *USAGE, STRICT, LOOSE, "behaviour"}
_CONTAINS = re.compile(r"(i?)contains(-any|-all)?")
_ANYTHING = r"[\s\S]*"
_UNFENCED = r"\A(?!```)"  # the check `json` alone allows a code fence
_DRAFT_7 = "http://json-schema.org/draft-07/schema#"
_NEAREST = {
    **dict.fromkeys(("javascript", "python", "ruby"), "a function of your own"),
    **dict.fromkeys(("similar", "factuality", "model-graded-closedqa", "g-eval"), "`rubric`"),
    "contains-json": "`json`, which allows nothing around the document",
    "is-refusal": "`refuses`, which goes by meaning and not by phrases",
}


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
            left.add_other_keys(assertion, (*_READ, *["threshold"] * (kind == "latency")))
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
    kind = written.removeprefix("not-")
    is_denied = kind != written
    if assertion["transform"]:
        raise NoEqualError("it has a `transform`")
    if assertion["weight"].value == 0:
        raise NoEqualError("with a `weight` of 0 it never fails")
    if found := _CONTAINS.fullmatch(kind):
        check = _contains(found[2], _value(assertion["value"], values), is_denied=is_denied)
        return check | ({"ignore_case": True} if found[1] else {})
    if kind in ("equals", "starts-with", "regex", "word-count"):
        value = _value(assertion["value"], values)
        if written == "equals" and isinstance(value, dict | list):
            return {"json": {"const": value}, "regex": _UNFENCED, "axis": "correct"}
        return _on_text(kind, value, is_denied=is_denied)
    if written == "is-json":
        schema = _schema(_value(assertion["value"], values), assertion, left)
        return {"json": schema, "regex": _UNFENCED, "axis": "submitted"}
    if written == "llm-rubric":
        return {"rubric": as_template(_text(_value(assertion["value"], values)))}
    if written == "latency" and isinstance(limit := assertion["threshold"].value, int | float):
        return {"max_seconds": limit / 1000}
    nearest = f". The nearest is {_NEAREST[kind]}" if kind in _NEAREST else ""
    raise NoEqualError(f"no check means the same{nearest}")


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


def _text(value: Any) -> str:
    if value is None or isinstance(value, dict | list):
        raise NoEqualError("its value is not one text")
    return printed(value)


def _contains(how_many: str | None, value: Any, *, is_denied: bool) -> Check:
    if how_many and isinstance(value, str):
        cells = next(csv.reader([value.replace("\n", " ")], skipinitialspace=True), [])
        if "\n" in value.strip() or '\\"' in value or "\\\\" in value:
            raise NoEqualError("its list has escapes or line breaks. Write it as a YAML list")
        value = [cell if f'"{cell}"' in value else cell.strip() for cell in cells if cell.strip()]
    texts = list(map(_text, value)) if how_many and isinstance(value, list) else _text(value)
    if not is_denied:
        return {"contains_any" if how_many == "-any" else "contains": texts}
    if how_many != "-all":
        return {"not_contains": texts}
    return _denied("".join(f"(?={_ANYTHING}{re.escape(text)})" for text in texts))


def _on_text(kind: str, value: Any, *, is_denied: bool) -> Check:
    if kind == "regex":
        pattern = in_python(_text(value))
        return _denied(f"{_ANYTHING}?(?:{pattern})") if is_denied else {"regex": pattern}
    if kind == "word-count":  # the check `words` splits at more than spaces
        bounds = value if isinstance(value, dict) else {"min": value, "max": value}
        count = f"{printed(bounds.get('min', 0))},{printed(bounds.get('max'))}"
        if not re.fullmatch(r"\d+,\d*", count) or count == "0,":
            raise NoEqualError("its value is not a count")
        pattern = rf"(?:\S+(?:\s+|\Z)){{{count}}}\Z"
    else:
        text = _text(value)
        if text != (text.strip() if kind == "equals" else text.lstrip()):
            raise NoEqualError("it looks for a space at an end of the reply, where none is kept")
        if text == text.strip() and not is_denied:
            return {kind.replace("-", "_"): text}
        pattern = re.escape(text) + r"\Z" * (kind == "equals")
    return _denied(pattern) if is_denied else {"regex": rf"\A{pattern}"}


def _denied(from_the_start: str) -> Check:
    return {"regex": rf"\A(?!{from_the_start})"}


def _schema(value: Any, assertion: Part, left: LeftOut) -> Any:
    def carried(schema: Any) -> Any:
        if isinstance(schema, list):
            return list(map(carried, schema))
        if not isinstance(schema, dict):
            return schema
        for key in ("format", "nullable"):
            if isinstance(schema.get(key), str | bool):
                left.add(assertion, f"`{key}` in the schema of `is-json` has no effect here.")
        inner = {k: v if k in ("const", "enum") else carried(v) for k, v in schema.items()}
        has_pattern = isinstance(schema.get("pattern"), str)
        return inner | ({"pattern": in_python(schema["pattern"])} if has_pattern else {})

    try:
        schema = carried(yaml.safe_load(value) if isinstance(value, str) else value) or {}
    except yaml.YAMLError:
        raise NoEqualError("its schema cannot be read") from None
    return {"$schema": _DRAFT_7} | schema if schema and isinstance(schema, dict) else schema
