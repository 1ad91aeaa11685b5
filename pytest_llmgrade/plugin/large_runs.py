"""Keep a large run from waiting on what is not the model: the engine's start, and pytest's exit."""

import atexit
import gc
from contextlib import suppress
from subprocess import Popen

import pytest

from .._util.garbage import collect_seldom
from ..engine.spawning import spawn
from .options import OPTIONS, is_spread

MANY_TESTS = 2000  # with fewer, a process costs more than it saves


class LargeRuns:
    """It is made before the rest of the plugin is imported, so that the engine loads meanwhile."""

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._tests, options = config, 0, config.stash[OPTIONS]
        is_elsewhere = is_spread(config) or hasattr(config, "workerinput")
        self._may_get_ready = not (is_elsewhere or options.dry_run or config.option.collectonly)
        self._process: Popen[bytes] | None = None
        self.has_many_objects = False
        config.add_cleanup(self._clean_up)  # now, so that it comes after pytest's own
        if options.benchmarks and options.limit is None:
            self._get_ready()

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """The engine's process gets ready while the other tests are collected."""
        self._tests += not isinstance(item, pytest.Function)
        if self._tests == MANY_TESTS:
            self.has_many_objects = True
            self._get_ready()

    def _get_ready(self) -> None:
        if self._may_get_ready:
            self._may_get_ready, self._process = False, spawn()
            self._config.add_cleanup(collect_seldom())

    def engine_process(self, *, is_wanted: bool) -> Popen[bytes] | None:
        if not (is_wanted and self._tests >= MANY_TESTS):
            self._end_the_process()
        return self._process

    def pytest_sessionfinish(self) -> None:
        """pytest and Python both end by searching every test and report for garbage."""
        if self.has_many_objects:
            gc.freeze()
            atexit.register(gc.freeze)

    def _end_the_process(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
            self._process = None

    def _clean_up(self) -> None:
        if self.has_many_objects:
            gc.unfreeze()
        self._end_the_process()
