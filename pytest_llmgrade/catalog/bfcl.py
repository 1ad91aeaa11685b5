"""The single-turn Python parts of the Berkeley Function Calling Leaderboard (Patil and others)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..suites.chat import chat_messages
from ..suites.identity import with_ids
from ..suites.rows import read_rows
from ..suites.tool_schemas import as_tools
from ..suites.values import as_data
from ..suites.variant import blaming
from ..types import Item
from .sources import File, Source, cells, on_github

URL = on_github("ShishirPatil/gorilla", "6ea57973c7a6097fd7c5915698c54c17c5b1b6c8")

_FOLDER = "berkeley-function-call-leaderboard/bfcl_eval/data"
# Each task's name upstream, and how the checksums of its questions and of its answers start.
_TASKS = {
    "simple": ("simple_python", "82dd63ba502eb252", "90cd5bc653690ee8"),
    "multiple": ("multiple", "aef168155ebd74b7", "244e00ce9395df94"),
    "parallel": ("parallel", "19f51a82eff42e5d", "8a6aa19c1adddc6a"),
    "parallel_multiple": ("parallel_multiple", "8863ea8433239f55", "5ebf24f458c1f163"),
    "irrelevance": ("irrelevance", "2b6ed4c2e992cdcf", ""),
}
_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}
_IGNORED = " ,./-_*^'\""  # in texts, as the benchmark's own checker has it


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    items: list[Item] = []
    for task in [task for task in _TASKS if task in tasks] or _TASKS:
        name, *sums = _TASKS[task]
        names = f"BFCL_v4_{name}.json", f"possible_answer/BFCL_v4_{name}.json"
        files = [
            File(f"{_FOLDER}/{each}", sha256, in_copy=each)
            for each, sha256 in zip(names, sums, strict=True)
            if sha256
        ]
        items += _items(task, *source.paths(*files))
    return {
        "items": items,
        "generate": {"max_tokens": 1024, "thinking_max_tokens": 16384},
        "variants": {"zero_shot": {}},
    }


def _items(task: str, questions: Path, answers: Path | None = None) -> Iterator[Item]:
    truths = dict(cells(row, "id", "ground_truth") for row in read_rows(answers)) if answers else {}
    items, rows = [], list(read_rows(questions))
    for row in rows:
        id, turns, functions = as_data(cells(row, "id", "question", "function"))
        with blaming(row.where):
            if answers and str(id) not in truths:
                raise InputError(f"{id} has no row in possible_answer/. Add it.")
            try:
                [messages] = turns
                tools = as_tools(list(map(_function, functions)))
                target = [_call(*it) for c in as_data(truths.get(str(id), [])) for it in c.items()]
            except (TypeError, KeyError, AttributeError, ValueError) as error:
                raise InputError(f"this is no single-turn row of BFCL's: {error}") from None
            asked = chat_messages(messages)
        items.append(Item(str(id), asked, target, kind="call", task=task, tools=tools))
    yield from with_ids(items, [row.where for row in rows])


def _function(function: dict[str, Any]) -> dict[str, Any]:
    """Servers take no dot in a name, and no type but JSON's."""
    name, parameters = function["name"].replace(".", "_"), _schema(function["parameters"])
    return {"name": name, "description": function["description"], "parameters": parameters}


def _schema(schema: dict[str, Any]) -> dict[str, Any]:
    schema = {key: value for key, value in schema.items() if key != "optional"}
    if "type" in schema:
        schema["type"] = _TYPES.get(schema["type"], schema["type"])
    if "items" in schema:
        schema["items"] = _schema(schema["items"])
    if "properties" in schema:
        schema["properties"] = {key: _schema(it) for key, it in schema["properties"].items()}
    return schema


def _call(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    return {"name": name.replace(".", "_"), "arguments": _accepted(arguments), "ignore": _IGNORED}


def _accepted(value: Any) -> Any:
    """In every object, a key has a list of its values, and "" there lets it be left out."""
    if isinstance(value, list):
        return list(map(_accepted, value))
    if not isinstance(value, dict):
        return value
    listed = {key: each if isinstance(each, list) else [each] for key, each in value.items()}
    return {
        key: {"any_of": _accepted(each)} | ({"optional": True} if "" in each else {})
        for key, each in listed.items()
    }
