"""Entries for suite keys, checks and model settings, read from the models that validate them."""

from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from pytest_llmgrade.checks.counting import Count, Occurrences, Paragraphs, Sections
from pytest_llmgrade.checks.criteria import Criterion
from pytest_llmgrade.checks.modifiers import Modifiers
from pytest_llmgrade.checks.pii import NoPii
from pytest_llmgrade.checks.recitation import NotIn
from pytest_llmgrade.checks.registry import check_types
from pytest_llmgrade.checks.several import HoldsIn, SameAnswer
from pytest_llmgrade.checks.similarity import Similarity
from pytest_llmgrade.checks.tool_calls import Expect
from pytest_llmgrade.models.hf.settings import LocalSettings
from pytest_llmgrade.models.replay import ReplaySettings
from pytest_llmgrade.models.request import Generation
from pytest_llmgrade.models.server.settings import ServerSettings
from pytest_llmgrade.models.spec import SAMPLING_KEYS, Prices
from pytest_llmgrade.suites.benchmark import Choice
from pytest_llmgrade.suites.gate_keys import Gate
from pytest_llmgrade.suites.item_keys import ITEM_KEYS
from pytest_llmgrade.suites.json_schema import suite_schema
from pytest_llmgrade.suites.lm_eval.keys import Wanted
from pytest_llmgrade.suites.schema import (
    DatabaseSettings,
    FewShot,
    FieldRule,
    Fields,
    Source,
    SuiteSettings,
)
from pytest_llmgrade.suites.turns import Turn
from pytest_llmgrade.tools.loading import SqlSettings

from . import markdown

_TYPES: dict[Any, str] = {
    str: "text",
    int: "whole number",
    float: "number",
    bool: "true or false",
    Path: "path",
    dict: "mapping",
    **dict.fromkeys((list, tuple), "text or list"),  # one value alone stands for a list of one
}


def _fields(*models: type[BaseModel]) -> dict[str, FieldInfo]:
    return {f.alias or name: f for model in models for name, f in model.model_fields.items()}


def _own_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {name: f for name, f in _fields(model).items() if name not in Count.model_fields}


# The keys of each table, by the name that a template asks for.
TABLES = {
    "dataset": _fields(Source),
    "fields": _fields(Fields),
    "lm_eval": _fields(Wanted),
    "fewshot": _fields(FewShot),
    "generate": _fields(Generation),
    "compare": _fields(FieldRule),
    "database": _fields(DatabaseSettings),
    "tools": _fields(SqlSettings),
    "expect": _fields(Expect),
    "gate": _fields(Gate),
    "count": _fields(Count),
    "paragraphs": _own_fields(Paragraphs),
    "sections": _own_fields(Sections),
    "occurrences": _own_fields(Occurrences),
    "rubric": _fields(Criterion),
    "reference": _fields(Similarity),
    "same_answer": _fields(SameAnswer),
    "holds_in": _fields(HoldsIn),
    "no_pii": _fields(NoPii),
    "not_in": _fields(NotIn),
    "turns": _fields(Turn),
    "any model": {name: Generation.model_fields[name] for name in SAMPLING_KEYS} | _fields(Prices),
    "local model": _fields(LocalSettings),
    "server": _fields(ServerSettings),
    "replay": _fields(ReplaySettings),
}


def suite_key(name: str, example: str, type: str = "", default: str = "") -> str:
    # `lm_eval` is read before the models are, so only the JSON Schema has every key.
    text = suite_schema()["properties"][name]["description"]
    field = _fields(Choice, SuiteSettings).get(name, FieldInfo(default=None))
    facts = markdown.facts(type=type or _type(field.annotation), default=default or _default(field))
    return markdown.entry(name, "yaml", example, text, facts)


def check(name: str, example: str, type: str = "") -> str:
    """`example` is what stands under `checks:`."""
    check_type = check_types()[name]
    fields, main = check_type.model_fields, check_type._main_setting()
    if not type:
        type = _type(fields[main].annotation if main else dict if fields else Literal[True])
    axis = f"`{check_type.axis}`"
    if issubclass(check_type, Similarity):
        axis += ", if it has `at_least`"
    facts = markdown.facts(type=type, counts_in=axis)
    return markdown.entry(name, "yaml", f"checks: {{{example}}}", check_type._description(), facts)


def modifier(name: str, example: str, type: str = "", default: str = "") -> str:
    field = _fields(Modifiers)[name]
    facts = markdown.facts(type=type or _type(field.annotation), default=default or _default(field))
    return markdown.entry(name, "yaml", f"checks: {{{example}}}", field.description or "", facts)


def table(
    of: str,
    subject: str = "key",
    types: dict[str, str] | None = None,
    defaults: dict[str, str] | None = None,
) -> str:
    rows = (
        (
            name,
            (types or {}).get(name) or _type(field.annotation),
            (defaults or {}).get(name) or _default(field),
            field.description or "",
        )
        for name, field in TABLES[of].items()
    )
    return markdown.table(subject, rows)


def item_table(**facts: Iterable[str]) -> str:
    """An item is a row of data, with no model to give each key's type and default."""
    return markdown.table("key", ((name, *facts[name], text) for name, text in ITEM_KEYS.items()))


def _type(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _type(parts[0])
    if origin is Literal:
        return markdown.one_of("true" if part is True else part for part in parts)
    if origin in (Union, UnionType):
        words = " or ".join(_type(part) for part in parts if part is not NoneType)
        return " or ".join(dict.fromkeys(words.split(" or ")))
    if origin is None and issubclass(annotation, BaseModel):
        return "mapping"
    return _TYPES[origin or annotation]


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if field.default_factory or field.default in (None, "", ()):
        return "none"
    value = field.default
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"
