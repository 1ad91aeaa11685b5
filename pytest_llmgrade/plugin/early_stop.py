"""Run the items in a seeded random order, and drop the tests of those that no longer matter."""

from collections import Counter
from collections.abc import Generator

import pytest

from ..engine.evaluation import Evaluation
from ..engine.job import Job
from ..names import ItemKey
from ..runs.early_stop import EarlyStop, draw
from ..runs.exported import exports_near
from ..runs.scoreboard import Scoreboard
from .session import Selected, as_usage_errors


class EarlyStopping:
    def __init__(
        self, session: pytest.Session, selected: Selected, evaluation: Evaluation, board: Scoreboard
    ) -> None:
        self._session, self._selected = session, selected
        self._evaluation, self._scoreboard = evaluation, board
        self._stop: EarlyStop | None = None

    def shuffle(self, seed: int) -> list[Job]:
        """All other tests come first, in their own order, so that a stop never skips one."""
        plan, tests = self._selected.plan, self._session.items
        with as_usage_errors():
            drawn = draw(plan.ahead, plan.rules, seed, exports_near(plan.suite_files))
        places = {item: place for place, item in enumerate(drawn)}
        self._drawn = [job for job in plan.ahead if job.key[:2] in places]
        self._items = {test: k[:2] for test, k in self._selected.keys.items() if k[:2] in places}
        self._tests_left = Counter(self._items.values())
        tests.sort(key=lambda test: places[self._items[test]] if test in self._items else -1)
        return sorted(plan.ahead, key=lambda job: places.get(job.key[:2], -1))

    # Outside the session's own hook, which has the test's trials scored.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, object, object]:
        if item not in self._items:
            return (yield)
        with as_usage_errors():
            self._stop = self._stop or EarlyStop(self._scoreboard, self._drawn)
        result = yield
        self._tests_left[name := self._items[item]] -= 1
        if not self._tests_left[name] and self._stop.add(name) and nextitem:
            # pytest has already torn down for the next test, so that one must run.
            self._keep_only(self._stop.needed() | {self._items[nextitem]}, nextitem)
        return result

    def _keep_only(self, needed: set[ItemKey], first: pytest.Item) -> None:
        tests, keys = self._session.items, self._selected.keys
        later = tests[(start := tests.index(first)) :]
        self._evaluation.skip({keys[test] for test in later if self._items[test] not in needed})
        tests[start:] = [test for test in later if self._items[test] in needed]
        self._session.testscollected -= start + len(later) - len(tests)

    def finish(self) -> int:
        """Gives the number of items that were skipped."""
        return self._stop.finish() if self._stop else 0
