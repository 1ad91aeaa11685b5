"""Import what a user names as FILE.py:NAME or MODULE:NAME."""

import hashlib
import inspect
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from ..errors import InputError, unknown


def split_name(text: str) -> tuple[str, str]:
    """The file or module, and the name in it, which is empty if there is none."""
    place, _, name = ("", "", text) if text.endswith(".py") else text.strip().rpartition(":")
    return (place.rstrip(":"), name) if place else (name, "")


def public_names(module: ModuleType) -> dict[str, Any]:
    return {
        key: value
        for key, value in vars(module).items()
        if not key.startswith("_") and getattr(value, "__module__", "") == module.__name__
    }


def load_named(text: str, folder: Path, what: str) -> Any:
    place, name = split_name(text)
    if not name:
        raise InputError(f'"{text}" should name a {what}, as FILE.py:NAME or MODULE:NAME.')
    module = load_module(place, folder)
    if not hasattr(module, name):
        raise InputError(f"{place}: {unknown(what, name, public_names(module))}")
    return getattr(module, name)


def load_module(place: str, folder: Path) -> ModuleType:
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
            "  Name Python code as FILE.py:NAME or MODULE:NAME."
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
