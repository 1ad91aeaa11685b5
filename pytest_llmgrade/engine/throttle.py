"""How many requests one model has in flight, when the user has not said."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ..errors import TransientError
from ..types import Reply

_LEAST_ROUND = 16  # replies, since fewer say little about the pace
_SLOWER = 1.5  # than the best pace: requests are queueing, so more of them would not help


class Throttle:
    """The limit doubles each round while replies keep their pace, and halves on overload.

    Once the server has pushed back, it grows by one a round.
    """

    def __init__(self, limit: int, most: int) -> None:
        self.limit, self._most = limit, most
        self._in_flight = 0
        self._room = asyncio.Condition()
        self._cut_at: float | None = None
        self._best_pace = float("inf")
        self._start_round()

    def _start_round(self) -> None:
        self._replies, self._tokens, self._seconds = 0, 0, 0.0
        self._was_full = False

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._room:
            await self._room.wait_for(lambda: self._in_flight < self.limit)
            self._in_flight += 1
        self._was_full |= self._in_flight >= self.limit
        sent = time.monotonic()
        try:
            yield
        except TransientError as error:
            # What was sent before the last cut says nothing about the limit since.
            if error.overloaded and (self._cut_at is None or sent > self._cut_at):
                self.limit, self._cut_at = max(1, self.limit // 2), time.monotonic()
                self._start_round()
            raise
        finally:
            self._in_flight -= 1
            async with self._room:
                self._room.notify(self.limit - self._in_flight)

    def note(self, reply: Reply) -> None:
        self._replies += 1
        self._tokens += 1 + (reply.completion_tokens or 0)
        self._seconds += reply.seconds or 0
        # Short rounds after a cut, or a few errors that are no fault of ours would hold it at 1.
        if self._cut_at is not None and self._replies >= self.limit < _LEAST_ROUND:
            self.limit = min(self._most, self.limit + self._was_full)
            self._start_round()
        if self._replies < max(self.limit, _LEAST_ROUND):
            return
        pace = self._seconds / self._tokens
        self._best_pace = min(self._best_pace, pace)
        if self._was_full and pace <= _SLOWER * self._best_pace:
            self.limit = min(self._most, self.limit + (self.limit if self._cut_at is None else 1))
        self._start_round()
