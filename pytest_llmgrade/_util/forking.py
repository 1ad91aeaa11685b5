"""Map over a long list on several cores, where processes can be forked safely."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_LEAST_WORTH_FORKING = 5000
_MOST_PROCESSES = 8
_CHUNK = 500
_inherited: Any = None


def mapped(work: Callable[[T], R], values: Sequence[T]) -> Iterator[R]:
    """In order."""
    with working_on(work, values) as results:
        yield from results


@contextmanager
def working_on(work: Callable[[T], R], values: Sequence[T], size: int = 1) -> Iterator[Iterator[R]]:
    """The work starts at once. `size` is how many trials a value stands for.

    A fork has the values and the user's hooks already, so only results are sent.
    """
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES) if can_fork else 1
    if processes == 1 or len(values) * size < _LEAST_WORTH_FORKING:
        yield map(work, values)
        return
    pool = ProcessPoolExecutor(
        processes, multiprocessing.get_context("fork"), _start, (work, values)
    )
    try:
        yield pool.map(_work_on, range(len(values)), chunksize=max(1, _CHUNK // size))
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any], values: Sequence[Any]) -> None:
    global _inherited
    _inherited = work, values
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent sees to Ctrl-C
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _work_on(place: int) -> Any:
    work, values = _inherited
    return work(values[place])
