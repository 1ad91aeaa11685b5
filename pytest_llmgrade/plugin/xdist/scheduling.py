"""An xdist scheduler that never splits an item's tests, and sends enough of them to fetch ahead."""

from collections import deque
from collections.abc import Callable
from math import ceil
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

Node = Any  # xdist's controller of one worker

_MOST_AHEAD = 2048  # tests
_LEAST_AHEAD = 2  # a worker starts a test only once it knows the next


class ItemScheduling(LoadScheduling):  # type: ignore[misc]
    """`pending` has the tests that ask no model, which any worker may take."""

    def __init__(
        self,
        config: pytest.Config,
        begin: Callable[[], tuple[list[str | None], int]],
        announce: Callable[[Node, list[int]], None],
    ) -> None:
        """`begin` gives each test's unit, and how many tests it takes to keep a worker busy."""
        super().__init__(config)
        self._begin, self._announce = begin, announce
        self._units: list[str | None] = []
        self._waiting: deque[list[int]] = deque()
        self._tests_waiting = self._to_keep_busy = 0
        self._crashed_in: set[int] = set()
        self.lost_a_test = False

    @property
    def tests_finished(self) -> bool:
        return not self._waiting and super().tests_finished

    @property
    def has_pending(self) -> bool:
        return bool(self._waiting or super().has_pending)

    def schedule(self) -> None:
        if self.collection is None:  # type: ignore[has-type]
            if not self._check_nodes_have_same_collection():
                return
            self.collection = next(iter(self.node2collection.values()))
            self._units, self._to_keep_busy = self._begin()
            self._queue(list(range(len(self._units))))
            fair_share = ceil(self._tests_waiting / _parts(self.nodes[0]))
            self._to_keep_busy = min(self._to_keep_busy, fair_share)
        for node in self.nodes:
            self.check_schedule(node)

    def _queue(self, places: list[int]) -> None:
        units: dict[str | None, list[int]] = {}
        for place in places:
            units.setdefault(self._units[place], []).append(place)
        self.pending[:0] = units.pop(None, [])
        self._waiting.extendleft(reversed(units.values()))
        self._tests_waiting += sum(map(len, units.values()))

    def check_schedule(self, node: Node, duration: float = 0) -> None:
        if node.shutting_down or node not in self.node2collection:
            return
        queued = self.node2pending[node]
        if node.workerinput["llmgrade"]["takes_trials"] and self._waiting:
            self._top_up(node, queued)
            if self._waiting:
                return
        if len(queued) < _LEAST_AHEAD:
            self._send_tests(node, max(_LEAST_AHEAD, len(self.pending) // (4 * len(self.nodes))))
        if not self.pending:
            node.shutdown()

    def _top_up(self, node: Node, queued: list[int]) -> None:
        """The shares shrink towards the end, so that a slow worker is not left a long queue."""
        share = min(_MOST_AHEAD, self._tests_waiting // (2 * _parts(node)))
        wanted = max(_LEAST_AHEAD, self._to_keep_busy, share)
        places: list[int] = []
        while self._waiting and len(queued) + len(places) < wanted:
            places += self._waiting.popleft()
        if places:
            self._tests_waiting -= len(places)
            queued += places
            self._announce(node, places)
            node.send_runtest_some(places)

    def remove_node(self, node: Node) -> str | None:
        """A model test gets a second worker, since the machine may have been at fault."""
        queued, crashed = self.node2pending.pop(node), None
        if queued and (self._units[queued[0]] is None or queued[0] in self._crashed_in):
            self.lost_a_test |= self._units[queued[0]] is not None
            crashed = self.collection[queued.pop(0)]
        elif queued:
            self._crashed_in.add(queued[0])
        if queued:
            self._queue(queued)
            for other in self.nodes:
                self.check_schedule(other)
        return crashed

    def mark_test_pending(self, item: str) -> None:
        self._queue([self.collection.index(item)])
        for node in self.nodes:
            self.check_schedule(node)


def _parts(node: Node) -> int:
    return int(node.workerinput["llmgrade"]["parts"])
