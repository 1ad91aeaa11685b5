"""Share one model's requests among its servers."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ...errors import TransientError

if TYPE_CHECKING:
    from .connection import Connection

REST_SECONDS = 5.0


class Replicas:
    """The least busy server gets the next request, so a faster one gets more of them."""

    def __init__(self, connections: list["Connection"]) -> None:
        self.connections = connections
        self._replies: Counter[Connection] = Counter()
        self.troubled: dict[Connection, None] = {}
        self._busy: Counter[Connection] = Counter()
        self._failed_at: dict[Connection, float] = {}

    @contextmanager
    def chosen(self) -> Iterator["Connection"]:
        connection = min(self.connections, key=self._rank)
        self._busy[connection] += 1
        try:
            yield connection
        except TransientError:
            self._failed_at[connection] = time.monotonic()
            if len(self.connections) > 1:
                self.troubled[connection] = None
            raise
        else:
            self._replies[connection] += 1
            self._failed_at.pop(connection, None)
        finally:
            self._busy[connection] -= 1

    def _rank(self, connection: "Connection") -> tuple[float, int, int]:
        """A server that fails at once is always the least busy, so it has to rest."""
        failed_at = self._failed_at.get(connection)
        rest = 0.0 if failed_at is None else max(0.0, failed_at + REST_SECONDS - time.monotonic())
        return rest, self._busy[connection], self._replies[connection]
