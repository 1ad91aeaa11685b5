"""In a large run, let tests whose replies have come go before one whose reply is slow.

Otherwise thousands pile up behind it, and are still to be run when the last reply has come.
"""

from collections.abc import Generator, Mapping

import pytest

from ..engine.evaluation import Evaluation
from ..names import TrialKey
from .collect.suite_files import AxisTest


class Overtaking:
    def __init__(
        self, tests: list[pytest.Item], keys: Mapping[pytest.Item, TrialKey], evaluation: Evaluation
    ) -> None:
        """`tests` is the very list that pytest's loop goes through."""
        self._tests, self._keys, self._evaluation = tests, keys, evaluation
        self._next = 0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        result = yield
        self._next += 1
        if self._tests[self._next - 1 : self._next] == [item]:  # or another plugin has the loop
            self._make_way(item)
        return result

    def _make_way(self, last: pytest.Item) -> None:
        """Only within one suite and between items, so that no set-up or teardown changes."""
        tests, start = self._tests, self._next
        if not self._is_beside(start, last) or tests[start].parent is last.parent:
            return
        end = start
        while self._is_beside(end, last) and self._evaluation.holds_others_up(
            self._keys[tests[end]]
        ):
            end = self._after_its_item(end)
        if start < end and self._is_beside(end, last):
            after = self._after_its_item(end)
            tests[start:after] = tests[end:after] + tests[start:end]

    def _is_beside(self, at: int, last: pytest.Item) -> bool:
        test = self._tests[at] if at < len(self._tests) else None
        return isinstance(test, AxisTest) and test.path == last.path

    def _after_its_item(self, at: int) -> int:
        parent = self._tests[at].parent
        while at < len(self._tests) and self._tests[at].parent is parent:
            at += 1
        return at
