"""Give each assertion of a Python test its own outcome: note it now, and fail at the test's end."""

from collections.abc import Generator
from typing import Any

import pytest

from .options import NO_JUDGE, NO_MODEL
from .state import LOG, NO_MODEL_TO_GATE, Miss, Outage, attached, running_tests

_INI_RULES = ("llm_min", "llm_max_drop", "llm_max", "llm_max_rise")


class RunTest:
    """Always on, since the assertions also work on plain text, with no model."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._skipped_for_want_of_a_model = 0
        self._lacked_a_judge = self._skipped_a_gate = self._ran_a_test = False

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
        if LOG in item.stash or isinstance(error, Miss | Outage):
            from .outcomes import complete_report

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
        if str(report.outcome) == "rerun":  # pytest-rerunfailures has set this try aside
            return
        self._note_what_ran(report)
        if axes := attached(report).get("axes"):
            from .output.junit import add_assertion_cases

            add_assertion_cases(self._config, report)
            self._lacked_a_judge |= any(result == "skipped" for _, result, _ in axes)
        elif report.skipped:
            self._skipped_for_want_of_a_model += NO_MODEL in str(report.longrepr)
            self._lacked_a_judge |= NO_JUDGE in str(report.longrepr)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._note_what_ran(report)

    def _note_what_ran(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.skipped and not hasattr(report, "wasxfail"):
            self._skipped_a_gate |= NO_MODEL_TO_GATE in str(report.longrepr)
        elif report.when == "call":
            self._ran_a_test = True

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and self._only_skipped_a_gate:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    @property
    def _only_skipped_a_gate(self) -> bool:
        """Such a run was meant to gate a model. Beside other tests, skipping is what is wanted."""
        option = self._config.option
        is_only_looking = option.collectonly or option.setuponly
        if self._ran_a_test or is_only_looking:
            return False
        if self._skipped_for_want_of_a_model and any(map(self._config.getini, _INI_RULES)):
            return True
        return self._skipped_a_gate

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._only_skipped_a_gate:
            terminalreporter.line(f"llmgrade: no test ran, and a gate has {NO_MODEL}", red=True)
        elif count := self._skipped_for_want_of_a_model:
            terminalreporter.line(f"llmgrade: skipped {count}, with {NO_MODEL}", yellow=True)
        if self._lacked_a_judge:
            terminalreporter.line(f"llmgrade: checks were skipped, as {NO_JUDGE}", yellow=True)


def _fail_if_missed(test: pytest.Item) -> None:
    if LOG in test.stash and (assertions := test.stash[LOG].assertions):
        from ..reports.misses import describe_assertions

        if misses := describe_assertions(assertions):
            raise Miss(misses) from None
