"""Give an assertion the check that means the same, if there is one."""

import csv
import re
from collections.abc import Callable
from typing import Any

import yaml

from ..._util.patterns import regex
from .regexes import in_python
from .values import NoEqualError, printed

Check = dict[str, Any]

_CONTAINS = regex(r"(i?)contains(-any|-all)?")
_ANYTHING = r"[\s\S]*"
_UNFENCED = r"\A(?!```)"  # the check `json` alone allows a code fence
_DRAFT_7 = "http://json-schema.org/draft-07/schema#"
_NEAREST = {
    **dict.fromkeys(("javascript", "python", "ruby"), "a function of your own"),
    **dict.fromkeys(("similar", "factuality", "model-graded-closedqa", "g-eval"), "`rubric`"),
    "contains-json": "`json`, which allows nothing around the document",
    "is-refusal": "`refuses`, which goes by meaning and not by phrases",
}


def check_for(
    written: str, read_value: Callable[[], Any], threshold: Any, on_ignored: Callable[[str], None]
) -> Check:
    """`written` is the assertion's type. `on_ignored` is told of any part that has no effect."""
    kind = written.removeprefix("not-")
    is_denied = kind != written
    if contains := _CONTAINS.fullmatch(kind):
        check = _contains(contains[2], read_value(), is_denied=is_denied)
        return check | ({"ignore_case": True} if contains[1] else {})
    if kind in ("equals", "starts-with", "regex", "word-count"):
        value = read_value()
        if written == "equals" and isinstance(value, dict | list):
            return {"json": {"const": value}, "regex": _UNFENCED, "axis": "correct"}
        return _on_text(kind, value, is_denied=is_denied)
    if written == "is-json":
        return {"json": _schema(read_value(), on_ignored), "regex": _UNFENCED, "axis": "submitted"}
    if written == "llm-rubric":
        return {"rubric": _as_template(_text(read_value()))}
    if written == "latency" and isinstance(threshold, int | float):
        return {"max_seconds": threshold / 1000}
    nearest = f". The nearest is {_NEAREST[kind]}" if kind in _NEAREST else ""
    raise NoEqualError(f"no check means the same{nearest}")


def _as_template(text: str) -> str:
    """One that gives this very text."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text)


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
        pattern = rf"{re.escape(text)}\Z" if kind == "equals" else re.escape(text)
    return _denied(pattern) if is_denied else {"regex": rf"\A{pattern}"}


def _denied(from_the_start: str) -> Check:
    return {"regex": rf"\A(?!{from_the_start})"}


def _schema(value: Any, on_ignored: Callable[[str], None]) -> Any:
    def carried(schema: Any) -> Any:
        if isinstance(schema, list):
            return list(map(carried, schema))
        if not isinstance(schema, dict):
            return schema
        for key in ("format", "nullable"):
            if isinstance(schema.get(key), str | bool):
                on_ignored(f"`{key}` in the schema of `is-json` has no effect here")
        inner = {k: v if k in ("const", "enum") else carried(v) for k, v in schema.items()}
        has_pattern = isinstance(schema.get("pattern"), str)
        return inner | ({"pattern": in_python(schema["pattern"])} if has_pattern else {})

    try:
        schema = carried(yaml.safe_load(value) if isinstance(value, str) else value) or {}
    except yaml.YAMLError:
        raise NoEqualError("its schema cannot be read") from None
    return {"$schema": _DRAFT_7} | schema if schema and isinstance(schema, dict) else schema
