"""Share one model's requests among its servers."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ...errors import TransientError
from .transport import Transport

REST_SECONDS = 5.0


class Replicas:
    """The least busy server gets the next request, so a faster one gets more of them."""

    def __init__(self, transports: list[Transport]) -> None:
        self.transports = transports
        self._replies: Counter[Transport] = Counter()
        self.troubled: dict[Transport, None] = {}
        self._busy: Counter[Transport] = Counter()
        self._failed_at: dict[Transport, float] = {}

    @contextmanager
    def chosen(self) -> Iterator[Transport]:
        transport = min(self.transports, key=self._rank)
        self._busy[transport] += 1
        try:
            yield transport
        except TransientError:
            self._failed_at[transport] = time.monotonic()
            if len(self.transports) > 1:
                self.troubled[transport] = None
            raise
        else:
            self._replies[transport] += 1
            self._failed_at.pop(transport, None)
        finally:
            self._busy[transport] -= 1

    def _rank(self, transport: Transport) -> tuple[float, int, int]:
        """A server that fails at once is always the least busy, so it has to rest."""
        failed_at = self._failed_at.get(transport)
        rest = 0.0 if failed_at is None else max(0.0, failed_at + REST_SECONDS - time.monotonic())
        return rest, self._busy[transport], self._replies[transport]
