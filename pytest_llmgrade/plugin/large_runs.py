"""Keep a large run from waiting on what is not the model: the engine's start, and pytest's exit."""

import atexit
import gc

import pytest

from .._util.garbage import collect_seldom
from ..engine.process import RunnerProcess, can_serve
from ..engine.settings import RunSettings
from .options import OPTIONS

MANY_TESTS = 2000  # with fewer, a process costs more than it saves


class LargeRuns:
    def __init__(self, config: pytest.Config, settings: RunSettings) -> None:
        self._config, self._settings = config, settings
        self._tests, self._is_ready = 0, False
        self.process: RunnerProcess | None = None
        config.add_cleanup(self._clean_up)  # now, so that it comes after pytest's own
        options = config.stash[OPTIONS]
        if options.benchmarks and options.limit is None:
            self._get_ready()

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """The engine's process gets ready while the other tests are collected."""
        self._tests += not isinstance(item, pytest.Function)
        if self._tests == MANY_TESTS:
            self._get_ready()

    def _get_ready(self) -> None:
        if not (self._is_ready or self._config.option.collectonly):
            self._is_ready = True
            self._config.add_cleanup(collect_seldom())
            self.process = RunnerProcess() if can_serve(self._settings) else None

    @property
    def is_large(self) -> bool:
        return self._tests >= MANY_TESTS

    @property
    def _has_many_objects(self) -> bool:
        is_local = any(spec.scheme == "hf" for spec in self._settings.every_spec)  # torch's
        return is_local or self.is_large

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
