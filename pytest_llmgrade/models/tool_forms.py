"""Bring tools in the form of OpenAI, Anthropic or MCP into the first of these."""

from collections import Counter
from typing import Any

from .._util.patterns import regex
from ..errors import InputError

Tools = tuple[dict[str, Any], ...]

TOOL_NAME = regex(r"[A-Za-z0-9_-]{1,64}")  # what OpenAI takes

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")  # OpenAI's, Anthropic's and MCP's


def in_openai_form(data: Any) -> Tools:
    tools = tuple(map(_tool, listed_tools(data)))
    for name, count in Counter(tool["function"]["name"] for tool in tools).most_common(1):
        if count > 1:
            raise InputError(f"two tools are named {name}. Change one.")
    return tools


def listed_tools(data: Any) -> list[Any]:
    data = data.get("tools", [data]) if isinstance(data, dict) else data
    return list(data) if isinstance(data, list | tuple) else [data]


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
