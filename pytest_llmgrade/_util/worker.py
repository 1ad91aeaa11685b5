"""A script in a process of its own, which answers each line of JSON with another."""

import json
import queue
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO, Any


class NoAnswerError(RuntimeError):
    """The worker died or took too long, and is gone."""


class Worker:
    """One question at a time. The process ends with this object."""

    def __init__(self, script: Path) -> None:
        # -P keeps the script's folder off its import path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(script)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        pipes = self._process.stdout, self._lines
        threading.Thread(target=_listen, args=pipes, name="llmgrade-worker", daemon=True).start()
        self.end = weakref.finalize(self, _end, self._process)

    def ask(self, question: Any, seconds: float | None) -> Any:
        with suppress(OSError):
            print(json.dumps(question), file=self._process.stdin, flush=True)
        try:
            if line := self._lines.get(timeout=seconds):
                return json.loads(line)
            problem = "its process died"
        except queue.Empty:
            problem = f"it gave no answer in {seconds:g} s"
        self.end()
        raise NoAnswerError(problem)


def _listen(output: IO[str], lines: queue.SimpleQueue[str]) -> None:
    with output:
        for line in output:
            lines.put(line)
    lines.put("")


def _end(process: subprocess.Popen[str]) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()
