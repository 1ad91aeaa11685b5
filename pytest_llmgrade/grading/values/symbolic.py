"""Ask math-verify in a process of its own, since an expression such as 9^9^9^9 never returns."""

import atexit
import json
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

_START_SECONDS = 120
_ANSWER_SECONDS = 5


class _Worker:
    def __init__(self) -> None:
        # -P keeps this folder off the worker's import path.
        script = Path(__file__).with_name("symbolic_worker.py")
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(script)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, name="llmgrade-math", daemon=True).start()
        atexit.register(self.kill)
        if not self._next_line(_START_SECONDS):
            self.kill()
            raise RuntimeError("math-verify did not start. Try: python -c 'import math_verify'")

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put("")

    def _next_line(self, seconds: float) -> str:
        try:
            return self._lines.get(timeout=seconds)
        except queue.Empty:
            return ""

    def ask(self, answer: str, target: str) -> str:
        """A line of JSON, or nothing if the worker died or took too long."""
        with suppress(OSError):
            print(json.dumps([answer, target]), file=self._process.stdin, flush=True)
        return self._next_line(_ANSWER_SECONDS)

    def kill(self) -> None:
        atexit.unregister(self.kill)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()


_lock = threading.Lock()
_idle: list[_Worker] = []


@lru_cache(maxsize=4096)
def equivalent(answer: str, target: str) -> bool | None:
    """None if either side cannot be parsed whole, or if the comparison takes too long."""
    with _lock:
        worker = _idle.pop() if _idle else _Worker()
        line = worker.ask(answer, target)
        if not line:
            worker.kill()
            return None
        _idle.append(worker)
        result: bool | None = json.loads(line)
        return result
