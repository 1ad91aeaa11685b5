"""A JSON Schema of suite files, for completion in editors."""

from typing import Any

from ..checks.constraints import CONSTRAINTS
from ..checks.similarity import MEASURES
from ..checks.text import TEXT_KINDS
from ..checks.written import KINDS, Written
from ..grading.contracts.lm_eval import TASKS
from ..grading.kinds.builtin import KINDS as ANSWER_KINDS
from ..tools.signature import inlined
from ..types import AXES
from .benchmark import BUILT_IN, Choice
from .lm_eval.keys import Wanted
from .metric_names import BY_PART, USAGE, WHOLE
from .rules import LIMITS
from .schema import Asking, FieldRule, SuiteSettings

_TEXT, _ANY_MAPPING = {"type": "string"}, {"type": "object"}

_HELP = {
    "benchmark": "A built-in benchmark, or a plugin's.",
    "data": "A local copy of the benchmark's data.",
    "seed": "For a generated benchmark. The default is --llm-seed.",
    "lm_eval": "A task or group of lm-evaluation-harness, by its name or its YAML file.",
    "dataset": "A file, relative to this one, or {hub: NAME}.",
    "items": "The items themselves, instead of a dataset.",
    "fields": "The column that holds each item field, where it has another name.",
    "tasks": "Run only these tasks.",
    "name": "The suite's name in records and reports.",
    "prompt": "A Jinja template. The default is {{ input }}.",
    "system": "A Jinja template for the system message.",
    "history": "A column of chat messages that go before the question.",
    "fewshot": "Examples: a list of items, a file, or {dataset: FILE, count: N}.",
    "instruction": "false keeps the contract's instruction out of the prompt. Text replaces it.",
    "submit": "The contract: the format in which the answer is asked for.",
    "kind": "The kind of answer, or one for each task. By default it is inferred.",
    "labels": "The closed set of answers, for the kind label.",
    "language": "The language of the contract, and of numbers and dates, as in de.",
    "tolerance": "For numbers: a difference, or a share such as 1%.",
    "compare": "For JSON answers, by field: kind, tolerance, optional and unordered.",
    "generate": "Token limits and sampling.",
    "scoring": "loglikelihood picks the likeliest option's letter.",
    "shuffle": "Put the options of choice items in another order.",
    "variants": "Other ways to ask the same items, by name.",
    "tools": "FILE.py, FILE.py:NAME, MODULE:NAME or {sql: FILE}. Or JSON Schemas.",
    "max_turns": "The most turns that an agent may take.",
    "max_seconds": "The most time for one rollout. Past it, the trial is an error.",
    "tool_timeout": "The most seconds for one tool call.",
    "max_tool_output": "The most characters of a tool's result that the model sees.",
    "nudge": "After a non-submission, ask once more, and report what that would win.",
    "pairwise": "The criterion by which the judge compares each reply with the baseline's.",
    "expect": "Which tools must be called, or must not.",
    "checks": "Further tests of each reply.",
    "logic": "Have the judge check the steps too.",
    "gate": "Floors and allowed drops, which decide instead of the single misses.",
}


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


def suite_schema() -> dict[str, Any]:
    """The settings' own schema, with the short forms that their validators take besides."""
    keys, check = _properties(Choice) | _properties(SuiteSettings), _properties(Written)
    check["holds_over_turns"] = _list_of(_TEXT)
    check |= dict.fromkeys(TEXT_KINDS, _list_of(_TEXT, {"type": "number"}, _ANY_MAPPING))
    check |= {kind: _any_of(_TEXT, _ANY_MAPPING) for kind in ("rubric", *MEASURES)}
    check["at_least"] = {"type": ["number", "string"]}
    own = _any_of(_TEXT, _mapping(check))
    checks = _mapping(
        {k: _any_of(check[k], own) if k in CONSTRAINTS else check[k] for k in KINDS}, own
    )
    calls = dict.fromkeys(("called", "in_order", "not_called"), _list_of(_TEXT, _ANY_MAPPING))
    rate = {"type": ["number", "string"]}
    limits: dict[str, Any] = dict.fromkeys(
        LIMITS, _mapping(dict.fromkeys((*AXES, *WHOLE), rate), rate)
    )
    field_rule = _mapping(_properties(FieldRule) | {"tolerance": rate})
    sql = {"sql": _TEXT, "max_rows": {"type": "integer"}, "max_seconds": {"type": "number"}}
    contracts = {"pattern": _TEXT, "json": _ANY_MAPPING, "tool": {}, "lm-eval": {"enum": [*TASKS]}}
    source = _any_of(_TEXT, keys["dataset"])
    keys["generate"]["properties"]["stop"] = _list_of(_TEXT)
    for name in ("choices", "images", "context", "system"):
        keys["fields"]["properties"][name] = _list_of(_TEXT)
    keys |= {
        "benchmark": _suggested(BUILT_IN),
        "lm_eval": _any_of(_TEXT, _mapping(_properties(Wanted))),
        "dataset": source,
        "compare": _mapping({}, _any_of(_TEXT, field_rule)),
        "tasks": _list_of(_TEXT),
        "kind": _any_of(_suggested(ANSWER_KINDS), _mapping({}, _suggested(ANSWER_KINDS))),
        "tolerance": {"type": ["number", "string"]},
        "submit": _any_of(
            {"enum": ["exact", "answer_is", "boxed", "code", "call", "lm-eval", None]},
            _mapping(contracts),
        ),
        "tools": _list_of(_TEXT, _mapping(sql), {"required": ["name"]}, {"required": ["function"]}),
        "expect": _mapping(calls | {"within_turns": {"type": "integer"}}),
        "checks": _list_of(checks, _TEXT),
        "gate": _mapping(
            limits | {"tags": _mapping({}, _mapping(limits)), "known_misses": {"type": "boolean"}}
        ),
    }
    item: dict[str, Any] = {name: {} for name in keys["fields"]["properties"]} | {
        "must_pass": {"type": "boolean"}
    }
    keys["items"] = {
        "type": "array",
        "items": _mapping(item | {name: keys[name] for name in ("expect", "checks")}, True),
    }
    examples = {"items": keys["items"], "dataset": source, "count": {"type": "integer"}}
    keys["fewshot"] = _any_of(_TEXT, keys["items"], _mapping(examples))
    keys = {name: schema | {"description": _HELP[name]} for name, schema in keys.items()}
    variant = _any_of(
        _mapping({name: keys[name] for name in Asking.model_fields}), {"type": "null"}
    )
    keys["variants"] = _any_of(_list_of(_TEXT), _mapping({}, variant)) | {
        "description": _HELP["variants"]
    }
    metrics = "|".join(
        (*AXES, *WHOLE, *(f"{n}/.+" for n in BY_PART), *(f"{n}(/p.+)?" for n in USAGE))
    )
    known = {"propertyNames": {"pattern": f"^({metrics})$"}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pytest-llmgrade suite",
        **_mapping(keys),
        # A rule may name a check, so a slip shows only in a suite that can have none.
        "if": {
            "not": _any_of(
                *({"required": [key]} for key in ("checks", "items", "fields", "lm_eval"))
            )
        },
        "then": {"properties": {"gate": {"properties": dict.fromkeys(LIMITS, known)}}},
    }
