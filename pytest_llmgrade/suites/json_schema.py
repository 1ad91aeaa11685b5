"""A JSON Schema of suite files, for completion in editors."""

from typing import Any

from ..checks.base import CheckType
from ..checks.modifiers import Modifiers
from ..checks.registry import check_types
from ..checks.tool_calls import Expect
from ..gate.rules import LIMITS
from ..grading.contracts.lm_eval import TASKS
from ..grading.kinds.builtin import KINDS as ANSWER_KINDS
from ..names import USAGE
from ..stats.metrics.registry import registered
from ..tools.loading import SqlSettings
from ..tools.signature import inlined
from .benchmark import BUILT_IN, Choice
from .gate_keys import Gate
from .item_keys import ITEM_KEYS
from .lm_eval.keys import Wanted
from .perturbations.copies import perturbations
from .schema import Asking, FewShot, FieldRule, SuiteSettings
from .turns import Turn

_TEXT, _ANY_MAPPING = {"type": "string"}, {"type": "object"}

_SEVERAL_COLUMNS = ("choices", "images", "context", "system")
_LM_EVAL = (
    "Take the items, prompts and scoring from a task of lm-evaluation-harness. This needs the "
    "extra `lm-eval`."
)


def _any_of(*options: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": list(options)}


def _list_of(*options: dict[str, Any]) -> dict[str, Any]:
    """A list of these, or one of them alone."""
    return _any_of(*options, {"type": "array", "items": _any_of(*options)})


def _mapping(properties: dict[str, Any], others: Any = False) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": others}


def _suggested(names: Any) -> dict[str, Any]:
    """A plugin may add others."""
    return _any_of({"enum": list(names)}, _TEXT)


def _properties(model: Any) -> dict[str, Any]:
    schema = model.model_json_schema()
    properties: dict[str, Any] = inlined(schema, schema.get("$defs", {}))["properties"]
    return properties


def _described(keys: dict[str, Any], *models: Any) -> dict[str, Any]:
    """These keys, each with the description that it has in one of the models."""
    texts = {
        field.alias or name: field.description
        for model in models
        for name, field in model.model_fields.items()
    }
    return {name: schema | {"description": texts[name]} for name, schema in keys.items()}


def _reference(name: str) -> dict[str, Any]:
    return _any_of({"$ref": f"#/definitions/{name}"})  # beside a bare $ref, no description counts


def _check(check_type: type[CheckType]) -> dict[str, Any]:
    """The ways to write one type of check: a bare value, its settings, or only `true`."""
    settings, main = _properties(check_type), check_type._main_setting()
    fields = check_type.model_fields
    forms = [settings[main]] if main else []
    if settings and check_type._takes_a_mapping():
        required = [name for name, field in fields.items() if field.is_required()]
        forms.append(_mapping(settings) | {"required": required})
    if not any(field.is_required() for field in fields.values()):
        forms.append({"const": True})
    return _any_of(*forms) | {"description": check_type._description()}


def _checks() -> dict[str, Any]:
    """The definitions for `checks`. A name of the user's own may also be that of a type."""
    types = {name: _check(check_type) for name, check_type in check_types().items()}
    own = _reference("own_check")
    named = {name: schema | _any_of(*schema["anyOf"], own) for name, schema in types.items()}
    return {
        "own_check": _any_of(_TEXT | {"pattern": ":"}, _mapping(types | _properties(Modifiers))),
        "checks": _list_of(_mapping(named, own), _TEXT),
    }


def suite_schema() -> dict[str, Any]:
    """The settings' own schema, with the short forms that their validators take besides."""
    keys = _properties(Choice) | _properties(SuiteSettings)
    calls = dict.fromkeys(("called", "in_order", "not_called"), _list_of(_TEXT, _ANY_MAPPING))
    rate = {"type": ["number", "string"]}
    limits: dict[str, Any] = dict.fromkeys(
        LIMITS, _mapping({name: rate for name in registered() if "*" not in name}, rate)
    )
    gate = {"tags": _mapping({}, _mapping(limits)), "known_misses": {"type": "boolean"}}
    field_rule = _mapping(_described(_properties(FieldRule) | {"tolerance": rate}, FieldRule))
    sql = _properties(SqlSettings)
    contracts = {"pattern": _TEXT, "json": _ANY_MAPPING, "tool": {}, "lm-eval": {"enum": [*TASKS]}}
    source = _any_of(_TEXT, keys["dataset"])
    for key, name in (("generate", "stop"), *(("fields", name) for name in _SEVERAL_COLUMNS)):
        inner = keys[key]["properties"]
        inner[name] = _list_of(_TEXT) | {"description": inner[name]["description"]}
    keys |= {
        "benchmark": _suggested(BUILT_IN),
        "dataset": source,
        "unlabelled": source,
        "database": _any_of(_TEXT, keys["database"]),
        "compare": _mapping({}, _any_of(_TEXT, field_rule)),
        "tasks": _list_of(_TEXT),
        "perturb": _list_of(_suggested(perturbations())),
        "kind": _any_of(_suggested(ANSWER_KINDS), _mapping({}, _suggested(ANSWER_KINDS))),
        "tolerance": {"type": ["number", "string"]},
        "submit": _any_of(
            {"enum": ["exact", "answer_is", "boxed", "code", "call", "sql", "lm-eval", None]},
            _mapping(contracts),
        ),
        "tools": _list_of(_TEXT, _mapping(sql), {"required": ["name"]}, {"required": ["function"]}),
        "expect": _mapping(_described(calls | {"within_turns": {"type": "integer"}}, Expect)),
        "checks": _reference("checks"),
        "gate": _mapping(_described(limits | gate, Gate)),
    }
    item = {
        name: (keys[name] if name in ("expect", "checks") else {}) | {"description": text}
        for name, text in ITEM_KEYS.items()
    }
    item["must_pass"]["type"] = "boolean"
    turn = _properties(Turn) | {name: keys[name] for name in ("expect", "checks")}
    chat = {"required": ["role"]}, {"required": ["from"]}
    item["turns"]["items"] = _any_of(_TEXT, _mapping(_described(turn, Turn)), *chat)
    keys["items"] = {"type": "array", "items": _mapping(item, True)}
    examples = {"items": keys["items"], "dataset": source, "count": {"type": "integer"}}
    keys["fewshot"] = _any_of(_TEXT, keys["items"], _mapping(_described(examples, FewShot)))
    keys = _described(keys, Choice, SuiteSettings)
    keys["lm_eval"] = _any_of(_TEXT, _mapping(_properties(Wanted))) | {"description": _LM_EVAL}
    variant = _any_of(
        _mapping({name: keys[name] for name in Asking.model_fields}), {"type": "null"}
    )
    keys |= _described({"variants": _any_of(_list_of(_TEXT), _mapping({}, variant))}, SuiteSettings)
    metrics = "|".join(
        (
            *(name.replace("*", ".+") for name in registered()),
            *(f"{name}/p.+" for name in USAGE),
            "pass[@^][0-9]+",
        )
    )
    known = {"propertyNames": {"pattern": f"^({metrics})$"}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pytest-llmgrade suite",
        **_mapping(keys),
        "definitions": _checks(),
        # A rule may name a check, so a slip shows only in a suite that can have none.
        "if": {
            "not": _any_of(
                *({"required": [key]} for key in ("checks", "items", "fields", "lm_eval"))
            )
        },
        "then": {"properties": {"gate": {"properties": dict.fromkeys(LIMITS, known)}}},
    }
