"""Keep the garbage collector from walking thousands of tests that live to the end anyway.

Each walk holds up every request in flight, and pytest adds several as it exits.
"""

import gc

import pytest

MANY_TESTS = 2000
_ALLOCATIONS = 50_000  # between two collections of young objects


class FewerCollections:
    def __init__(self) -> None:
        self._finished = 0
        self._thresholds = gc.get_threshold()
        gc.set_threshold(_ALLOCATIONS, *self._thresholds[1:])

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if len(session.items) >= MANY_TESTS:
            gc.freeze()

    def pytest_runtest_logfinish(self) -> None:
        """pytest keeps each test's reports to the end too."""
        self._finished += 1
        if self._finished % MANY_TESTS == 0:
            gc.collect()
            gc.freeze()

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.testscollected >= MANY_TESTS:
            gc.freeze()

    def pytest_unconfigure(self) -> None:
        gc.set_threshold(*self._thresholds)
