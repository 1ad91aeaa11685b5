"""Keep a large run from waiting on what is not the model: the engine's start, and pytest's exit."""

import atexit
import gc

import pytest

from ..engine.process import RunnerProcess, can_serve
from ..engine.settings import RunSettings

MANY_TESTS = 2000  # with fewer, a process costs more than it saves


class LargeRuns:
    def __init__(self, config: pytest.Config, settings: RunSettings) -> None:
        self._config, self._settings = config, settings
        self._tests = 0
        self.process: RunnerProcess | None = None
        config.add_cleanup(self._clean_up)  # now, so that it comes after pytest's own

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """The engine's process gets ready while the other tests are collected."""
        self._tests += not isinstance(item, pytest.Function)
        is_wanted = self._tests == MANY_TESTS and not self._config.option.collectonly
        if is_wanted and not self.process and can_serve(self._settings):
            self.process = RunnerProcess()

    @property
    def _has_many_objects(self) -> bool:
        is_local = any(spec.scheme == "hf" for spec in self._settings.every_spec)  # torch's
        return is_local or self._tests >= MANY_TESTS

    def pytest_sessionfinish(self) -> None:
        """pytest and Python both end by searching every test and report for garbage."""
        if self._has_many_objects:
            gc.freeze()
            atexit.register(gc.freeze)

    def _clean_up(self) -> None:
        if self._has_many_objects:
            gc.unfreeze()
        if self.process:
            self.process.end()
