"""The processes that host the sandbox, at most one for each core."""

import os
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from .._util.cache_folder import cache_folder
from .._util.worker import NoAnswerError, Worker
from ..errors import FatalError, ItemError, missing_extra
from ..types import Scored

_START_SECONDS = 900  # the first start builds the interpreter
_RUN_SECONDS = 300  # the code's own limit is one of instructions, so this is for a host that hangs

_cores = threading.Semaphore(min(os.cpu_count() or 1, 8))
_starting = threading.Lock()
_idle: list[Worker] = []


def why_no_code(*, is_allowed: bool) -> str | None:
    if not is_allowed:
        return "a model's code is run only with --llm-run-code. Add it. The code runs in a sandbox."
    if not (find_spec("wasmtime") and find_spec("componentize_py")):
        return missing_extra("the sandbox for a model's code", "code")
    return None


def run_tests(blocks: Sequence[str], tests: str, starter: str, question: str = "") -> Scored:
    """It blocks. Raises ItemError if the sandbox fails, and FatalError if it cannot start."""
    job = {"blocks": blocks, "tests": tests, "starter": starter, "question": question}
    with _cores:
        with _starting:
            worker = _idle.pop() if _idle else _started()
        try:
            answer = worker.ask(job, _RUN_SECONDS)
        except NoAnswerError as error:
            raise ItemError(f"the sandbox failed: {error}.") from None
        _idle.append(worker)
    if "error" in answer:
        raise ItemError(f"the sandbox failed: {answer['error']}")
    return Scored(held=answer["held"], note=answer["note"])


def _started() -> Worker:
    worker = Worker(Path(__file__).with_name("host_worker.py"))
    try:
        answer = worker.ask({"cache": str(cache_folder().resolve())}, _START_SECONDS)
    except NoAnswerError as error:
        answer = {"error": str(error)}
    if "error" in answer:
        raise FatalError(f"the sandbox for a model's code did not start: {answer['error']}")
    return worker
