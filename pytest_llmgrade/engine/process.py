"""The runner in a process of its own, so that requests and grading do not wait for the tests.

The two sides exchange pickled plain data over pipes that only they hold.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, Self

from .. import hooks
from .._util.garbage import collect_seldom
from ..errors import FatalError, InputError, ModelError
from ..models.presets import PRESETS
from ..records.format import Line
from ..types import Trial
from .job import Job
from .runner import OpenJournal, Runner
from .scheduler import Listener, Work
from .settings import RunSettings

_FIRST_JOBS = 256  # their requests leave while the rest is being packed
# Each message wakes a thread on the other side, which costs more than a test does.
_REACHED_A_MESSAGE = 32
_GATHER_SECONDS = 0.05


def can_serve(settings: RunSettings, jobs: Collection[Job]) -> bool:
    """Only where none of the work is the user's own code, which lives in the tests' process."""
    return (
        all(spec.scheme in (*PRESETS, "replay") for spec in settings.every_spec)
        and not any("client" in spec.settings for spec in settings.every_spec)
        and not hooks.has_registered()
        and not any(job.is_simulated for job in jobs)
        and all(job.graded and not job.variant.runs_user_code(job.item) for job in jobs)
    )


class RunnerProcess:
    """It stands in for both the Runner and its Scheduler."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.scheduler = self
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._arrived: set[int] = set()
        self._process = process
        self._reader = threading.Thread(target=self._read, name="llmgrade", daemon=True)

    def open(
        self, settings: RunSettings, journal: OpenJournal, description: Line, listener: Listener
    ) -> Self:
        self._listener = listener
        self._reader.start()
        self.header: Line = self._ask(Path.cwd(), dict(os.environ), settings, journal, description)
        return self

    def plan(self, jobs: Mapping[int, Job]) -> None:
        entries = iter(jobs.items())
        self._send("plan", dict(islice(entries, _FIRST_JOBS)))
        self._send("plan", dict(entries))

    def reach(self, number: int) -> None:
        """For a result that is here, the news only makes room to fetch ahead, so it can wait."""
        if number not in self._arrived or number % _REACHED_A_MESSAGE == 0:
            self._send("reach", number)

    def run(self, number: int, work: Work) -> None:
        self._send("run", number, work)

    def cancel(self, numbers: Iterable[int]) -> None:
        self._send("cancel", list(numbers))

    def record(self, trial: Trial) -> None:
        self._send("record", trial)

    def close(self, end: Mapping[str, Any]) -> list[str]:
        try:
            notes: list[str] = self._ask("close", end)
        except FatalError as error:
            notes = [str(error)]
        finally:
            self._end()
        return notes

    def _send(self, *message: Any) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has died, and the reader says so
            _write(self._process.stdin, message)

    def _ask(self, *message: Any) -> Any:
        self._send(*message)
        answer = self._answers.get()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _read(self) -> None:
        assert self._process.stdout
        for name, *values in _messages(self._process.stdout):
            if name == "results":
                for number, trial in values:
                    self._arrived.add(number)
                    self._listener.on_result(number, trial)
            else:
                (self._answers.put if name == "answer" else getattr(self._listener, name))(*values)
        gone = FatalError(f"the engine's process ended with the status {self._process.wait()}")
        self._listener.on_stop(gone)
        self._answers.put(gone)

    def _end(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process:
            self._process.stdin.close()
            self._reader.join()


class _Parent:
    """The listener on the far side."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe, self._lock = pipe, threading.Lock()
        self._results: list[tuple[int, Trial]] = []

    def send(self, *message: Any) -> None:
        with self._lock, suppress(OSError):  # it has died, and its pipe's end will say so
            results, self._results = self._results, []
            if results:
                _write(self._pipe, ("results", *results))
            if message:
                _write(self._pipe, message)

    def on_result(self, number: int, trial: Trial) -> None:
        with self._lock:
            self._results.append((number, trial))
            if len(self._results) == 1:
                asyncio.get_running_loop().call_later(_GATHER_SECONDS, self.send)

    def on_stop(self, reason: FatalError) -> None:
        self.send("on_stop", reason)

    def on_status(self, text: str) -> None:
        self.send("on_status", text)


def serve() -> None:
    """It ends when told to, or when the parent is gone, and then leaves the record unfinished."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent sees to Ctrl-C
    collect_seldom()
    parent = _Parent(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # whatever a library prints must stay out of the pipe
    from ..models.server.connection import rehearse  # the parent need not import the client

    asyncio.run(rehearse())  # while the parent is still collecting
    messages = _messages(sys.stdin.buffer)
    folder, environment, settings, open_journal, description = next(messages, None) or sys.exit()
    os.chdir(folder)
    os.environ.clear()  # a test module may have changed it since this process was started
    os.environ.update(environment)
    try:
        runner = Runner(settings, open_journal, description, parent)
    except (InputError, ModelError) as error:
        parent.send("answer", error)
        return
    parent.send("answer", runner.header)
    end: Mapping[str, Any] = {"complete": False}
    try:
        for name, *values in messages:
            if name == "close":
                [end] = values
                break
            getattr(runner if name == "record" else runner.scheduler, name)(*values)
    finally:
        parent.send("answer", runner.close(end))
    os._exit(0)  # to free every job one by one would only keep the parent waiting


def _write(pipe: IO[bytes], message: tuple[Any, ...]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[tuple[Any, ...]]:
    with suppress(EOFError, pickle.UnpicklingError):  # a kill can tear the last one
        while True:
            yield pickle.load(pipe)
