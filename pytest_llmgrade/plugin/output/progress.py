"""A live line under pytest's own output, with running rates and the time left."""

import os
import shutil
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, nullcontext

import pytest

from ...engine.evaluation import Evaluation
from ...reports.text import percent
from ...runs.scoreboard import Scoreboard

_REFRESH_SECONDS = 0.25
# Make sure of a line below, go there, and afterwards return to where pytest is writing.
_ENTER, _LEAVE = "\x1bD\x1bM\x1b7\x1b[B\r\x1b[2K", "\x1b8"
_ERASE = "\x1b[J"


class Progress:
    @classmethod
    def on_terminal(
        cls, config: pytest.Config, evaluation: Evaluation, scoreboard: Scoreboard, planned: int
    ) -> "Progress | None":
        """None in CI, in a pipe, or when tests write to the terminal themselves."""
        quiet = os.environ.get("CI") or os.environ.get("TERM") == "dumb"
        shared = config.getoption("capture") == "no" or config.getoption("usepdb", False)
        if quiet or shared or not sys.stdout.isatty():
            return None
        progress = cls(evaluation, scoreboard, planned)
        evaluation.on_wait = progress.draw
        config.pluginmanager.register(progress, "llmgrade-progress")
        return progress

    def __init__(self, evaluation: Evaluation, scoreboard: Scoreboard, planned: int) -> None:
        self._evaluation, self._tallies, self._planned = evaluation, scoreboard.tallies, planned
        self._terminal = os.dup(sys.stdout.fileno())  # pytest redirects the original in each test
        self._width = shutil.get_terminal_size().columns - 1
        self._started = self._refreshed = time.monotonic()
        self._text = self._describe()
        self._shown = self._closed = False

    def draw(self) -> None:
        if time.monotonic() - self._refreshed >= _REFRESH_SECONDS:
            self._text, self._refreshed = self._describe(), time.monotonic()
        if not self._closed:
            os.write(self._terminal, f"{_ENTER}{self._text[: self._width]}{_LEAVE}".encode())
            self._shown = True

    def _describe(self) -> str:
        done, reused = self._evaluation.progress
        tally, seconds = self._tallies.total(), time.monotonic() - self._started
        parts = [f"{done}/{max(done, self._planned)} trials"]
        parts += [
            f"{axis} {percent(tally.rate(axis))}"
            for axis in ("submitted", "correct")
            if tally.checked[axis]
        ]
        if tally.errors:
            parts.append(f"errors {tally.errors}")
        if reused < done < self._planned:
            left = round(seconds / (done - reused) * (self._planned - done))
            parts.append(f"{left // 60}:{left % 60:02} left")
        return "llmgrade: " + " | ".join(parts)

    def erase(self) -> None:
        if self._shown:
            os.write(self._terminal, _ERASE.encode())
            self._shown = False

    @contextmanager
    def _out_of_the_way(self) -> Iterator[None]:
        self.erase()
        yield
        self.draw()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logstart(self) -> Generator[None]:
        with self._out_of_the_way():
            yield

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None]:
        is_written = report.when == "call" or not report.passed
        with self._out_of_the_way() if is_written else nullcontext():
            yield

    def close(self) -> None:
        self.erase()
        self._closed = True
        os.close(self._terminal)
