"""Tools that are given as JSON Schemas. A model is offered them, and they are never run."""

from collections import Counter
from pathlib import Path
from typing import Any

from .._util.nesting import MOST_DEPTH, is_too_deep
from ..errors import InputError
from ..tools.signature import TOOL_NAME
from .cells import as_json
from .files import read_text, require_file, shown
from .rows import decoded
from .values import as_data

Tools = tuple[dict[str, Any], ...]

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")  # OpenAI's, Anthropic's and MCP's


def split_tools(written: list[Any], folder: Path) -> tuple[Tools, list[Any]]:
    """Those of a suite's `tools:` that are schemas, and the others."""
    schemas, others = list[Any](), []
    for entry in written:
        if isinstance(entry, str) and entry.lower().endswith(".json"):
            require_file(path := folder / Path(entry).expanduser())
            schemas += _listed(decoded(read_text(path), shown(path), 1))
        elif isinstance(entry, dict) and entry.keys() & {"name", "function"}:
            schemas.append(entry)
        else:
            others.append(entry)
    if schemas and others:
        raise InputError("give the tools all as JSON Schemas, or all as Python code.")
    return as_tools(schemas), others


def as_tools(written: Any) -> Tools:
    """In OpenAI's form."""
    if is_too_deep(data := as_json(written, "tools")):
        raise InputError(f"the tools are nested more than {MOST_DEPTH} levels deep.")
    tools = tuple(map(_tool, _listed(as_data(data))))
    for name, count in Counter(tool["function"]["name"] for tool in tools).most_common(1):
        if count > 1:
            raise InputError(f"two tools are named {name}. Change one.")
    return tools


def _listed(data: Any) -> list[Any]:
    data = data.get("tools", [data]) if isinstance(data, dict) else data
    return data if isinstance(data, list) else [data]


def _tool(written: Any) -> dict[str, Any]:
    function = written.get("function", written) if isinstance(written, dict) else None
    if not isinstance(function, dict) or not isinstance(name := function.get("name"), str):
        raise InputError("a tool needs a `name`, and its `parameters` as a JSON Schema.")
    if not TOOL_NAME.fullmatch(name):
        raise InputError(
            f'"{name[:80]}" cannot name a tool. Use up to 64 letters, digits, - and _.'
        )
    schema: Any = next((function[key] for key in _SCHEMA_KEYS if function.get(key)), {})
    is_sound = (
        isinstance(schema, dict)
        and schema.get("type", "object") == "object"
        and (not schema or schema.keys() & {"type", "properties"})
        and isinstance(schema.get("properties", {}), dict)
        and isinstance(schema.get("required", []), list)
    )
    if not is_sound:
        raise InputError(
            f"the `parameters` of {name} should be a JSON Schema, as in "
            "{type: object, properties: {city: {type: string}}, required: [city]}."
        )
    rest = {key: part for key, part in function.items() if key not in (*_SCHEMA_KEYS, "type")}
    parameters = {"type": "object", "properties": {}} | schema
    return {"type": "function", "function": rest | {"parameters": parameters}}
