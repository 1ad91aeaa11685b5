"""Ask math-verify in a process of its own, since an expression such as 9^9^9^9 never returns."""

import threading
from functools import lru_cache
from pathlib import Path

from ..._util.worker import NoAnswerError, Worker

_START_SECONDS = 120
_ANSWER_SECONDS = 5

_lock = threading.Lock()
_idle: list[Worker] = []


def _started() -> Worker:
    worker = Worker(Path(__file__).with_name("symbolic_worker.py"))
    try:
        # The first parse is slow, and must not count against a reply.
        worker.ask(["1+x", "x+1"], _START_SECONDS)
    except NoAnswerError:
        raise RuntimeError(
            "math-verify did not start. Try: python -c 'import math_verify'"
        ) from None
    return worker


@lru_cache(maxsize=4096)
def equivalent(answer: str, target: str) -> bool | None:
    """None if either side cannot be parsed whole, or if the comparison takes too long."""
    with _lock:
        worker = _idle.pop() if _idle else _started()
        try:
            result: bool | None = worker.ask([answer, target], _ANSWER_SECONDS)
        except NoAnswerError:
            return None
        _idle.append(worker)
        return result
