"""Divide the tests so that an item's trials stay together: for --llm-shard, and for workers."""

from typing import Any

import pytest

from ..records.format import digest
from .collected import COLLECTED
from .python_tests import unit_of_function, uses_model
from .suite_nodes import AxisTest


def unit_of(test: pytest.Item) -> str | None:
    """The same for all tests of one item, and None for a test that asks no model."""
    if isinstance(test, AxisTest):
        assert test.parent
        return test.parent.nodeid
    return unit_of_function(test) if uses_model(test) else None


class Sharding:
    def __init__(self, index: int, count: int) -> None:
        self._index, self._count = index, count

    # Around all others, so that it divides what is left after -k and -m.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> Any:
        result = yield
        units = {test: unit_of(test) for test in items}
        every = sorted(set(filter(None, units.values())))
        if 0 < len(every) < self._count:
            raise pytest.UsageError(
                f"--llm-shard: there are only {len(every)} items for {self._count} shards."
            )
        own = {None, *every[self._index - 1 :: self._count]}
        found = config.stash[COLLECTED]
        found.elsewhere = [test for test in items if units[test] not in own]
        found.shard = {"index": self._index, "count": self._count, "of": digest(every)}
        items[:] = [test for test in items if units[test] in own]
        config.hook.pytest_deselected(items=found.elsewhere)
        return result
