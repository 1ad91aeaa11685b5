"""In a large run, one of pytest's marks stands for many tests, so that they fill a few lines."""

from collections.abc import Generator
from typing import Any

import pytest

_MANY = 2000  # tests
_MOST_MARKS = 400
_WORST_FIRST = "EFmXxs."


class Marks:
    @classmethod
    def thin(cls, terminal: pytest.TerminalReporter, tests: int) -> None:
        if tests > _MANY and terminal.config.get_verbosity() <= 0:
            each = -(-tests // _MOST_MARKS)
            terminal.write_line(f"llmgrade: each mark is the worst of {each} tests.")
            terminal.config.pluginmanager.register(cls(each), "llmgrade-marks")

    def __init__(self, each: int) -> None:
        self._each = each
        self._letters: list[str] = []
        self._last: tuple[pytest.TestReport, str] | None = None  # several plugins ask about it

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        category, letter, word = yield
        if letter and not (self._last and self._last[0] is report):
            self._last = report, self._mark(letter)
        return category, self._last[1] if letter and self._last else letter, word

    def _mark(self, letter: str) -> str:
        self._letters.append(letter)
        if len(self._letters) < self._each:
            return ""
        worst, self._letters = min(self._letters, key=_WORST_FIRST.find), []
        return worst
