"""Find the functions, classes and databases that a suite names under `tools:`."""

import inspect
from pathlib import Path
from typing import Any

from .._util.user_code import load_module, load_named, public_names, split_name
from .._util.validation import REQUIRED, Settings, about, validate
from ..errors import InputError
from .sql import sql_tool


class SqlSettings(Settings):
    sql: Path = about(
        "Offer the tool `run_sql`, which can read this SQLite file and cannot change it.",
        default=REQUIRED,
    )
    max_rows: int = about(
        "The most rows of a query's result that the model sees.", default=50, gt=0
    )
    max_seconds: float = about("The most seconds of processor time for one query.", default=5, gt=0)


def load_sources(written: list[Any], folder: Path) -> list[Any]:
    """Anything that is neither text nor a mapping is taken to be a source already."""
    sources: list[Any] = []
    for entry in written:
        if isinstance(entry, str):
            sources += _named(entry.strip(), folder)
        elif isinstance(entry, dict):
            sql = validate(SqlSettings, entry, "the SQL tool")
            path = folder / sql.sql.expanduser()
            sources.append(sql_tool(path, max_rows=sql.max_rows, max_seconds=sql.max_seconds))
        else:
            sources.append(entry)
    return sources


def _named(text: str, folder: Path) -> list[Any]:
    """FILE.py or MODULE for all its public functions, with :NAME for one function or class."""
    place, name = split_name(text)
    if name:
        return [load_named(text, folder, "tool")]
    if place.endswith((".db", ".sqlite", ".sqlite3")):
        raise InputError(f"for a database, write {{sql: {place}}}")
    own = public_names(load_module(place, folder))
    functions = [value for value in own.values() if inspect.isfunction(value)]
    if not functions:
        example = next(iter(own), "NAME")
        raise InputError(f"{place} has no public function. For a class, write {place}:{example}")
    return functions
