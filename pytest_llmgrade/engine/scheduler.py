"""Run jobs ahead of the tests that want them, on an event loop in a thread of its own."""

import asyncio
import threading
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Protocol

from ..errors import FatalError
from ..types import Trial
from .job import Job, Review

# With uneven latencies, a short look-ahead leaves the server idle behind each slow reply.
LEAST_LOOK_AHEAD = 1024
LOOK_AHEAD_PER_SLOT = 32
SHORT_LOOK_AHEAD = 3  # also for each slot

Work = Job | Review


class Listener(Protocol):
    """It is called on another thread than the tests'."""

    def on_result(self, number: int, trial: Trial) -> None: ...

    def on_stop(self, reason: FatalError) -> None:
        """No further result will come."""

    def on_status(self, text: str) -> None:
        """What a long wait is for."""


class Scheduler:
    """At most `concurrency()` pieces of work run at once. Each has a number, and runs once.

    The public methods may be called from any thread; the rest run on the loop.
    """

    def __init__(
        self,
        perform: Callable[[Work], Awaitable[Trial]],
        concurrency: Callable[[], int],
        listener: Listener,
        *,
        max_failures: int = 0,
        may_stop_early: bool = False,
    ) -> None:
        """Fetching ahead pauses while `max_failures` trials wait that will fail their tests."""
        self._perform, self._concurrency, self._listener = perform, concurrency, listener
        self._look_ahead = max(LEAST_LOOK_AHEAD, LOOK_AHEAD_PER_SLOT * concurrency())
        if may_stop_early:
            self._look_ahead = SHORT_LOOK_AHEAD * concurrency()
        self._max_failures = max_failures
        self._lock = threading.Lock()
        self._planned: OrderedDict[int, Job] = OrderedDict()  # and not started
        self._passed_over: dict[int, Job] = {}  # the tests went by without asking for these
        self._ahead: deque[int] = deque()  # started before any test asked for them
        self._failures: set[int] = set()
        self._urgent: OrderedDict[int, Work] = OrderedDict()
        self._slots: dict[asyncio.Task[None], int] = {}  # with what each is working on
        self._has_stopped = False
        self._winding_down: FatalError | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="llmgrade", daemon=True)
        self._thread.start()

    def plan(self, jobs: Mapping[int, Job]) -> None:
        """The numbers rise in the order in which the tests will want the jobs."""
        with self._lock:
            self._planned |= jobs
        self._wake()

    def reach(self, number: int) -> None:
        """A test wants this planned job. If it has not started, it goes before all others."""
        with self._lock:
            while self._planned and next(iter(self._planned)) <= number:
                self._passed_over.update([self._planned.popitem(last=False)])
            if number in self._passed_over:
                self._urgent[number] = self._passed_over.pop(number)
            while self._ahead and self._ahead[0] <= number:
                self._ahead.popleft()
            self._failures = {failure for failure in self._failures if failure >= number}
        self._wake()

    def run(self, number: int, work: Work) -> None:
        """Work outside the plan."""
        with self._lock:
            self._urgent[number] = work
        self._wake()

    def cancel(self, numbers: Iterable[int]) -> None:
        unwanted = set(numbers)
        with self._lock:
            for number in unwanted:
                self._planned.pop(number, None)
                self._urgent.pop(number, None)
            self._ahead = deque(number for number in self._ahead if number not in unwanted)
            self._failures -= unwanted
        self._loop.call_soon_threadsafe(self._cancel, unwanted)
        self._wake()

    def wind_down(self, reason: FatalError) -> None:
        """Start nothing more, but let what is in flight finish, since it is paid for."""
        self._winding_down = self._winding_down or reason

    def close(self, clean_up: Callable[[], Awaitable[None]]) -> None:
        """Cancel what is in flight, run `clean_up` on the loop, and end the thread."""

        async def shut_down() -> None:
            self._stop(FatalError("the run was stopped"))
            await asyncio.gather(*self._slots, return_exceptions=True)
            await clean_up()
            await self._loop.shutdown_asyncgens()

        try:
            asyncio.run_coroutine_threadsafe(shut_down(), self._loop).result()
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def _wake(self) -> None:
        if len(self._slots) < self._concurrency() and (self._urgent or self._planned):
            self._loop.call_soon_threadsafe(self._fill)

    def _fill(self) -> None:
        """Each new slot opens the next, so the first request need not wait for all the others."""
        if len(self._slots) < self._concurrency() and (taken := self._take()):
            slot = self._loop.create_task(self._work(taken))
            self._slots[slot] = taken[0]
            slot.add_done_callback(self._after)

    async def _work(self, first: tuple[int, Work]) -> None:
        """A slot goes straight on to its next job.

        A new task would wait for all the replies that came with its own, and the requests would
        then leave in bursts, with the server idle between them.
        """
        slot = asyncio.current_task()
        assert slot
        taken: tuple[int, Work] | None = first
        while taken:
            self._slots[slot], work = taken
            self._fill()
            trial = await self._perform(work)
            if self._max_failures and _will_fail(work, trial):
                with self._lock:
                    self._failures.add(taken[0])
            self._listener.on_result(taken[0], trial)
            taken = self._take() if len(self._slots) <= self._concurrency() else None

    def _take(self) -> tuple[int, Work] | None:
        with self._lock:
            if self._has_stopped or self._winding_down:
                return None
            if self._urgent:
                return self._urgent.popitem(last=False)
            is_paused = 0 < self._max_failures <= len(self._failures)
            if is_paused or not self._planned or len(self._ahead) >= self._look_ahead:
                return None
            self._ahead.append(next(iter(self._planned)))
            return self._planned.popitem(last=False)

    def _cancel(self, numbers: set[int]) -> None:
        for slot, number in self._slots.items():
            if number in numbers:
                slot.cancel()

    def _after(self, slot: asyncio.Task[None]) -> None:
        del self._slots[slot]
        if not slot.cancelled() and (error := slot.exception()):
            # Even a fault of our own must be told, or a test would wait for ever.
            own = FatalError(f"llmgrade failed: {error!r}")
            self._stop(error if isinstance(error, FatalError) else own)
        if self._winding_down and not self._slots:
            self._stop(self._winding_down)
        self._fill()

    def _stop(self, reason: FatalError) -> None:
        if not self._has_stopped:
            self._has_stopped = True
            self._listener.on_stop(reason)
        for slot in self._slots:
            slot.cancel()


def _will_fail(work: Work, trial: Trial) -> bool:
    if not isinstance(work, Job) or work.first_try:
        return False
    return trial.error is not None or not all(map(trial.results().get, work.required))
