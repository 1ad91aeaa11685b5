"""Tools that are given as JSON Schemas. A model is offered them, and they are never run."""

from pathlib import Path
from typing import Any

from .._util.files import read_text, require_file, shown
from .._util.nesting import MOST_DEPTH, is_too_deep
from ..errors import InputError
from ..models.tool_forms import Tools, in_openai_form, listed_tools
from .cells import as_json
from .rows import decoded
from .values import as_data


def split_tools(written: list[Any], folder: Path) -> tuple[Tools, list[Any]]:
    """Those of a suite's `tools:` that are schemas, and the others."""
    schemas, others = list[Any](), []
    for entry in written:
        if isinstance(entry, str) and entry.lower().endswith(".json"):
            require_file(path := folder / Path(entry).expanduser())
            schemas += listed_tools(decoded(read_text(path), shown(path), 1))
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
    return in_openai_form(as_data(data))
