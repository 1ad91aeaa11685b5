"""The `llmgrade_*` hooks, on a plugin manager of our own so that they also work without pytest.

Implementations come from the entry-point group `llmgrade` and from conftest.py files. A function
with a hook's name needs no decorator.
"""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import pluggy

from .errors import InputError, unknown

_PREFIX = "llmgrade_"
_BUILT_INS = (
    *("models.builtin", "grading.kinds.builtin", "checks.builtin", "catalog.builtin"),
    "suites.perturbations.builtin",
)
_METRICS = "stats.metrics"  # every module of this package is a plugin

_hookspec = pluggy.HookspecMarker("llmgrade")


class _Specs:
    @_hookspec(firstresult=True)
    def llmgrade_model(self, spec: Any) -> Any:
        """Return a `Model` for this spec, or None if its scheme is not yours.

        Args:
            spec: A `ModelSpec`, which holds the parts of one `--llm-model`.
        """

    @_hookspec
    def llmgrade_kinds(self) -> Any:
        """Return the `Kind` objects that you add."""

    @_hookspec
    def llmgrade_checks(self) -> Any:
        """Return the subclasses of `CheckType` that you add."""

    @_hookspec
    def llmgrade_metrics(self) -> Any:
        """Return the `Metric` objects that you add."""

    @_hookspec
    def llmgrade_perturbations(self) -> Any:
        """Return a mapping from names for `perturb` to functions.

        Each takes an input's text and a seeded `random.Random`. It returns the changed text, or
        None to leave the item out. A copy whose numbers or target's words have changed is left out.
        """

    @_hookspec(firstresult=True)
    def llmgrade_benchmark(
        self,
        name: str,
        data: Path | None,
        seed: int,
        variants: list[str],
        tasks: list[str],
        download: bool,
    ) -> dict[str, Any] | None:
        """Return the suite keys that `benchmark: NAME` stands for, or None if it is not yours.

        Args:
            name: The benchmark's name, in lower case and with `_` for `-`.
            data: The folder that the suite's `data` names.
            seed: The seed for generating or sampling items.
            variants: The variants that the user asked for. It is empty for the default ones.
            tasks: The tasks that the user asked for. It is empty for all of them.
            download: This is False when there is no model to test, so fetch nothing then.
        """


class _Manager(pluggy.PluginManager):
    def parse_hookimpl_opts(self, plugin: object, name: str) -> Any:
        if not name.startswith(_PREFIX) or not _is_plain_function(getattr(plugin, name)):
            return None
        return super().parse_hookimpl_opts(plugin, name) or {}


def _is_plain_function(value: object) -> bool:
    # A fixture may share the prefix, and is callable too, but is no function.
    return type(value).__name__ in ("function", "method")


@cache
def manager() -> pluggy.PluginManager:
    plugins = _Manager("llmgrade")
    plugins.add_hookspecs(_Specs)
    for name in _BUILT_INS:
        plugins.register(import_module(f"{__package__}.{name}"))
    metrics = import_module(f"{__package__}.{_METRICS}")
    for module in pkgutil.iter_modules(metrics.__path__, f"{metrics.__name__}."):
        plugins.register(import_module(module.name))
    plugins.load_setuptools_entrypoints("llmgrade")
    return plugins


def register(plugin: object) -> bool:
    """Add a module's hooks, unless they are there. A misspelt hook or argument is refused."""
    if manager().is_registered(plugin):
        return False
    where = getattr(plugin, "__file__", plugin)
    known = [name for name in vars(_Specs) if name.startswith(_PREFIX)]
    for name in dir(plugin):
        if name not in known and manager().parse_hookimpl_opts(plugin, name) is not None:
            raise InputError(f"{where}: {unknown('hook', name, known)}")
    try:
        manager().register(plugin, name=f"{where}@{id(plugin)}")
    except pluggy.PluginValidationError as error:
        raise InputError(f"{where}: {error}") from None
    return True


def has_registered() -> bool:
    """Whether `register` has added hooks, which another process would lack."""
    return any("@" in name for name, _ in manager().list_name_plugin())


def unregister(plugin: object) -> None:
    manager().unregister(plugin)
