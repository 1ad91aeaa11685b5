"""Tell the user's own code from a library's."""

import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

_INSTALLED = {"site-packages", "dist-packages"}
_OURS = __name__.partition(".")[0]


def package_of(code: Any) -> str:
    name = code.__name__ if isinstance(code, ModuleType) else getattr(code, "__module__", None)
    return str(name).partition(".")[0]


def is_own(code: Any, packages: frozenset[str]) -> bool:
    """`packages` are those of the installed packages that are the user's."""
    package = package_of(code)
    if isinstance(code, FunctionType):  # a decorator may have given it another's `__module__`
        package = str(code.__globals__.get("__name__")).partition(".")[0]
    return is_own_package(package, packages)


def is_own_package(package: str, packages: frozenset[str]) -> bool:
    if package == _OURS or package in sys.stdlib_module_names:
        return False
    return package in packages or not is_installed(package)


@cache
def is_installed(package: str) -> bool:
    with suppress(ImportError, ValueError):  # it was loaded from a file, or by `exec`
        if spec := find_spec(package):
            places = [spec.origin or "", *(spec.submodule_search_locations or ())]
            return any(_INSTALLED.intersection(Path(place).parts) for place in places)
    return False
