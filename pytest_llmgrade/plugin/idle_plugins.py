"""Pass over those of pytest's own plugins that have nothing to do for a suite's tests.

With the engine in another process, such a test only looks a result up. It has no output, logs,
threads or folders to be watched, and watching for them is a fifth of pytest's work.
"""

from collections.abc import Iterable
from typing import Any

import pytest

from .collect.suite_files import AxisTest

_IDLE = (
    *("capturemanager", "logging-plugin", "threadexception", "unraisableexception"),
    *("tmpdir", "unittest"),
)
_HOOKS = [f"pytest_runtest_{name}" for name in ("setup", "call", "teardown", "makereport")]


class _Hooks:
    def __init__(self, usual: Any, own: dict[str, Any]) -> None:
        self._usual = usual
        vars(self).update(own)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)


def pass_over_idle_plugins(config: pytest.Config, tests: Iterable[pytest.Item]) -> None:
    """Unless another plugin or a conftest file takes part in the tests, and so may print or log."""
    packages = {
        each.function.__module__.partition(".")[0]
        for name in _HOOKS
        for each in getattr(config.hook, name).get_hookimpls()
    }
    if packages - {"_pytest", "pytest_llmgrade"}:
        return
    plugins = config.pluginmanager
    idle = list(filter(None, map(plugins.get_plugin, _IDLE)))
    own = {name: plugins.subset_hook_caller(name, idle) for name in _HOOKS}
    for file in {test.declared_in for test in tests if isinstance(test, AxisTest)}:
        file.hooks_of_tests = _Hooks(file.ihook, own)
