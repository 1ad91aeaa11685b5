"""Run a user's blocking code beside the event loop."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from .redaction import without_keys


class Thread:
    """Calls run in order on one thread. An executor would wait at exit for one that hangs."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="llmgrade-user", daemon=True)

    async def run(self, work: Callable[[], Any]) -> Any:
        if self._thread.ident is None:
            self._thread.start()
        future: Future[Any] = Future()
        self._queue.put((work, future))
        return await asyncio.wrap_future(future)

    def stop(self) -> None:
        self._queue.put(None)

    def _serve(self) -> None:
        for work, future in iter(self._queue.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except BaseException as error:
                    future.set_exception(_carried(error))


def on_a_thread_that_ends(work: Callable[[], Any]) -> Any:
    """Ctrl-C ends the wait for it."""
    future: Future[Any] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name="llmgrade-load", daemon=True).start()
    return future.result()


def on_a_loop_of_its_own(work: Coroutine[Any, Any, Any]) -> Any:
    """This thread may be running a loop already, as under Playwright. Ctrl-C cancels the work."""
    started: Future[Callable[[], object]] = Future()

    async def run() -> Any:
        task = asyncio.create_task(work)
        started.set_result(lambda: task.get_loop().call_soon_threadsafe(task.cancel))
        return await task

    with ThreadPoolExecutor(1) as pool:
        finished = pool.submit(asyncio.run, run())
        try:
            return finished.result()
        finally:
            with suppress(RuntimeError):  # the loop has closed
                started.result()()


def _carried(error: BaseException) -> BaseException:
    """asyncio can carry neither StopIteration nor SystemExit, which would end its loop."""
    is_plain = isinstance(error, Exception) and not isinstance(error, StopIteration)
    return error if is_plain else RuntimeError(named(error))


async def awaited(value: Any) -> Any:
    try:
        return await value if inspect.isawaitable(value) else value
    except (Exception, asyncio.CancelledError, GeneratorExit):
        raise
    except BaseException as error:
        raise _carried(error) from None


async def call(work: Callable[[], Any]) -> Any:
    """The result of a function, be it blocking or async."""
    thread = Thread()
    try:
        value = await thread.run(work)
    finally:
        thread.stop()
    return await awaited(value)


def named(error: BaseException) -> str:
    return without_keys(f"{type(error).__name__}: {error}")


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """HTTP clients wrap a lost connection in classes of their own."""
    for _ in range(10):
        if error is not None:
            yield error
            error = error.__cause__ or error.__context__
