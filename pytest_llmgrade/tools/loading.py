"""Find the functions, classes and databases that a suite names under `tools:`."""

import hashlib
import inspect
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import Field

from ..errors import InputError, unknown
from ..validation import Settings, validate
from .sql import sql_tool


class _SqlSettings(Settings):
    sql: Path
    max_rows: int = Field(default=50, gt=0)
    max_seconds: float = Field(default=5, gt=0)


def load_sources(written: list[Any], folder: Path) -> list[Any]:
    """Anything that is neither text nor a mapping is taken to be a source already."""
    sources: list[Any] = []
    for entry in written:
        if isinstance(entry, str):
            sources += _named(entry.strip(), folder)
        elif isinstance(entry, dict):
            sql = validate(_SqlSettings, entry, "the SQL tool")
            path = folder / sql.sql.expanduser()
            sources.append(sql_tool(path, max_rows=sql.max_rows, max_seconds=sql.max_seconds))
        else:
            sources.append(entry)
    return sources


def _named(text: str, folder: Path) -> list[Any]:
    """FILE.py or MODULE for all its public functions, with :NAME for one function or class."""
    place, _, name = (text, "", "") if text.endswith(".py") else text.rpartition(":")
    if not place:
        place, name = name, ""
    module = _module(place.rstrip(":"), folder)
    own = {
        key: value
        for key, value in vars(module).items()
        if not key.startswith("_") and getattr(value, "__module__", "") == module.__name__
    }
    if name:
        if not hasattr(module, name):
            raise InputError(f"{place}: {unknown('tool', name, own)}")
        return [getattr(module, name)]
    functions = [value for value in own.values() if inspect.isfunction(value)]
    if not functions:
        example = next(iter(own), "NAME")
        raise InputError(f"{place} has no public function. For a class, write {place}:{example}")
    return functions


def _module(place: str, folder: Path) -> ModuleType:
    beside = folder / (place if place.endswith(".py") else f"{place.replace('.', '/')}.py")
    if place.endswith(".py") and not beside.is_file():
        raise InputError(f"{place} does not exist. Paths are relative to the file that has them.")
    try:
        return _from_file(beside.resolve()) if beside.is_file() else import_module(place)
    except Exception as error:  # the user's module can raise anything
        frames = [frame for frame in inspect.trace(0) if frame.filename == str(beside.resolve())]
        line = f":{frames[-1].lineno}" if frames else ""
        raise InputError(
            f"{place}{line} cannot be imported: {type(error).__name__}: {error}\n"
            "  Name a tool as FILE.py:NAME or MODULE:NAME, or a database as {sql: FILE}."
        ) from None


def _from_file(path: Path) -> ModuleType:
    # Two suites may each have a tools.py of their own.
    name = f"{path.stem}_{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        assert spec
        assert spec.loader
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # for the modules beside it
        sys.modules[name] = module = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
