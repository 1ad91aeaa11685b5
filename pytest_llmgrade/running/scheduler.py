"""Fetch trials ahead of the tests, on an event loop in a thread of its own."""

import asyncio
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future

from ..errors import FatalError
from ..types import Trial
from .job import Job

# With uneven latencies, a short look-ahead leaves the server idle behind each slow reply.
LEAST_LOOK_AHEAD = 1024
LOOK_AHEAD_PER_SLOT = 32
SHORT_LOOK_AHEAD = 3  # also for each slot

Errand = Callable[[], Awaitable[Trial]]  # work outside the plan that also needs a slot
Doomed = Callable[[Job, Trial], bool]


class Scheduler:
    """At most `concurrency()` jobs run at once, and each job runs once.

    The public methods are for the test thread; the rest run on the loop.
    """

    def __init__(
        self, perform: Callable[[Job], Awaitable[Trial]], concurrency: Callable[[], int]
    ) -> None:
        self._perform, self._concurrency = perform, concurrency
        self._look_ahead = max(LEAST_LOOK_AHEAD, LOOK_AHEAD_PER_SLOT * concurrency())
        self._lock = threading.Lock()
        self._plan: list[Job] = []
        self._places: dict[Job | Errand, int] = {}
        self._reached = 0  # how far into the plan the tests are
        self._next = 0  # how far into the plan the fetching is
        self._wanted: deque[Job | Errand] = deque()
        self._futures: dict[Job | Errand, Future[Trial]] = {}
        self._tasks: dict[asyncio.Task[None], Future[Trial]] = {}  # each slot, and its job's result
        self._doomed: Doomed = lambda job, trial: False
        self._most_doomed = 0
        self._doomed_jobs: set[Job | Errand] = set()
        self._fatal: FatalError | None = None
        self._winding_down: FatalError | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="llmgrade", daemon=True)
        self._thread.start()

    def plan(
        self, jobs: Sequence[Job], doomed: Doomed, most_doomed: int, *, may_stop: bool = False
    ) -> None:
        """Start on `jobs`, in order. If the run `may_stop` early, little is fetched ahead.

        Once `most_doomed` finished trials are bound to fail their tests, as -x makes one do,
        fetching ahead pauses until the tests have seen them. 0 never pauses.
        """
        with self._lock:
            self._doomed, self._most_doomed = doomed, most_doomed
            if may_stop:
                self._look_ahead = SHORT_LOOK_AHEAD * self._concurrency()
        self.extend(jobs)

    def extend(self, jobs: Sequence[Job]) -> None:
        with self._lock:
            self._places |= {job: place for place, job in enumerate(jobs, len(self._plan))}
            self._plan += jobs
        self._loop.call_soon_threadsafe(self._fill)

    def wind_down(self, reason: FatalError) -> None:
        """Start nothing more, but let what is in flight finish, since it is paid for."""
        self._winding_down = self._winding_down or reason

    def abandon_plan(self) -> None:
        with self._lock:
            self._next = len(self._plan)

    def claim(self, job: Job | Errand) -> Future[Trial]:
        """The job's result. If it has not started, it goes before all that are only planned."""
        with self._lock:
            self._reached = max(self._reached, self._places.get(job, -1) + 1)
            self._next = max(self._next, self._reached)
            if job not in self._futures:
                self._futures[job] = Future()
                if self._fatal:
                    self._futures[job].set_exception(self._fatal)
                else:
                    self._wanted.append(job)
            future = self._futures[job]
            has_room = len(self._tasks) < self._concurrency()
            has_work = self._wanted or self._next < len(self._plan)
        if has_room and has_work:
            self._loop.call_soon_threadsafe(self._fill)
        return future

    def give_up(self, future: Future[Trial], instead: Trial) -> bool:
        """End a job that its test can wait for no longer. False if it has just finished."""
        with self._lock:
            if future.done():
                return False
            future.set_result(instead)
            self._wanted = deque(job for job in self._wanted if self._futures[job] is not future)
        self._loop.call_soon_threadsafe(self._cancel, future)
        return True

    def release(self, job: Job | Errand) -> None:
        """No test needs this job again, so its transcript can leave memory."""
        with self._lock:
            if job in self._futures and self._futures[job].done():
                del self._futures[job]
            self._doomed_jobs.discard(job)

    def close(self, clean_up: Callable[[], Awaitable[None]]) -> None:
        """Cancel what is in flight, run `clean_up` on the loop, and end the thread."""

        async def shut_down() -> None:
            self._halt(FatalError("the run was stopped"))
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await clean_up()
            await self._loop.shutdown_asyncgens()

        try:
            asyncio.run_coroutine_threadsafe(shut_down(), self._loop).result()
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def _fill(self) -> None:
        with self._lock:
            while len(self._tasks) < self._concurrency() and (job := self._next_job()):
                task = self._loop.create_task(self._work(job))
                self._tasks[task] = self._futures[job]
                task.add_done_callback(self._after)

    async def _work(self, first: Job | Errand) -> None:
        """A slot goes straight on to its next job.

        A new task would wait for all the replies that came with its own, and the requests would
        then leave in bursts, with the server idle between them.
        """
        slot = asyncio.current_task()
        assert slot
        job: Job | Errand | None = first
        while job:
            await self._run(job, self._tasks[slot])
            with self._lock:
                job = self._next_job() if len(self._tasks) <= self._concurrency() else None
                if job:
                    self._tasks[slot] = self._futures[job]
            self._fill()  # the limit may have grown

    def _cancel(self, future: Future[Trial]) -> None:
        for slot, its in self._tasks.items():
            if its is future:
                slot.cancel()

    def _next_job(self) -> Job | Errand | None:
        if self._fatal or self._winding_down:
            return None
        if self._wanted:
            return self._wanted.popleft()
        paused = 0 < self._most_doomed <= len(self._doomed_jobs)
        if paused or self._next >= min(len(self._plan), self._reached + self._look_ahead):
            return None
        job = self._plan[self._next]
        self._next += 1
        self._futures[job] = Future()
        return job

    async def _run(self, job: Job | Errand, future: Future[Trial]) -> None:
        try:
            trial = await (self._perform(job) if isinstance(job, Job) else job())
        except FatalError as error:
            self._halt(error)
            return
        with self._lock:
            if self._most_doomed and isinstance(job, Job) and self._doomed(job, trial):
                self._doomed_jobs.add(job)
            if not future.done():
                future.set_result(trial)

    def _after(self, task: asyncio.Task[None]) -> None:
        with self._lock:
            del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            self._halt(FatalError(f"llmgrade failed: {error!r}"))  # or a test would wait for ever
        if self._winding_down and not self._tasks:
            self._halt(self._winding_down)
        self._fill()

    def _halt(self, error: FatalError) -> None:
        with self._lock:
            self._fatal = self._fatal or error
            for future in self._futures.values():
                if not future.done():
                    future.set_exception(self._fatal)
            for task in self._tasks:
                task.cancel()
