"""Give each assertion of a Python test its own outcome: note now, and fail at the test's end."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

import pytest
from _pytest.outcomes import Failed  # pytest.fail.Exception, in a form that can be subclassed

from .options import NO_JUDGE, NO_MODEL

if TYPE_CHECKING:
    from .ledger import Ledger

LEDGER: pytest.StashKey[Ledger] = pytest.StashKey()

running_tests: list[pytest.Item] = []  # more than one only when pytest runs inside a test


class Miss(Failed, AssertionError):
    """The model missed. It is shown without a traceback, since no code is at fault."""

    def __init__(self, message: str) -> None:
        super().__init__(message, pytrace=False)


class Outage(Failed):
    """A trial ended in an error. The test is then an error too, not a failure."""

    def __init__(self, message: str, *, fatal: bool) -> None:
        super().__init__(message, pytrace=False)
        self.fatal = fatal


def attached(report: pytest.TestReport) -> dict[str, Any]:
    """The plain data that we put on a report."""
    return getattr(report, "llmgrade", None) or {}


def attach(report: pytest.TestReport, **data: Any) -> None:
    vars(report).setdefault("llmgrade", {}).update(data)


def is_rerun(report: pytest.TestReport) -> bool:
    """Whether pytest-rerunfailures has set this try aside."""
    return str(report.outcome) == "rerun"


class OutcomeReporter:
    """Always on, since the assertions also work on plain text, with no model."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._skipped_for_want_of_a_model = 0
        self._lacked_a_judge = False

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        running_tests.append(item)
        try:
            yield
        except (pytest.skip.Exception, pytest.xfail.Exception):
            _fail_if_missed(item)  # a later skip does not undo a miss
            raise
        finally:
            running_tests.pop()
        _fail_if_missed(item)

    # Outermost, so that it sees what an xfail mark has made of the outcome.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        error = call.excinfo.value if call.excinfo else None
        if LEDGER in item.stash or isinstance(error, Miss | Outage):
            from .reporting import complete_report

            complete_report(item, report, error)
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        status = yield
        data = attached(report)
        if not data or report.when != "call":
            return status
        category, letter, word = ("missed", "m", "MISSED") if data.get("excused") else status
        if axes := data.get("axes"):
            listed = f" [{', '.join(f'{name}: {result}' for name, result, _ in axes[:6])}"
            listed += ", ...]" if len(axes) > 6 else "]"
            word = (word[0] + listed, word[1]) if isinstance(word, tuple) else word + listed
        return category, letter, word

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if is_rerun(report):
            return
        if attached(report).get("axes"):
            from .junit import add_axis_cases

            add_axis_cases(self._config, report)
            self._lacked_a_judge |= any(
                result == "skipped" for _, result, _ in attached(report)["axes"]
            )
        elif report.skipped:
            self._skipped_for_want_of_a_model += NO_MODEL in str(report.longrepr)
            self._lacked_a_judge |= NO_JUDGE in str(report.longrepr)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if count := self._skipped_for_want_of_a_model:
            terminalreporter.line(f"llmgrade: skipped {count}, with {NO_MODEL}", yellow=True)
        if self._lacked_a_judge:
            terminalreporter.line(f"llmgrade: checks were skipped, as {NO_JUDGE}", yellow=True)


def _fail_if_missed(item: pytest.Item) -> None:
    if LEDGER in item.stash and (misses := item.stash[LEDGER].misses()):
        raise Miss(misses) from None
