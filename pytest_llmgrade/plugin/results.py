"""Add up the reports, and end the run: the gate's test case, the report files, the exit status."""

from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import pytest

from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE, InputError, ModelError
from ..rates import has_known_misses
from ..records.journal import FileJournal
from ..records.writer import fresh_path
from ..reports.outputs import Outputs
from ..reports.text import counted, printable
from ..stats.analysis import Analysis
from ..stats.findings import GateResult
from ..stats.scores import Outcome
from ..suites.files import shown
from .closing import shortened_lists, show_closing
from .gating import Gating
from .options import NO_JUDGE, Options
from .outcomes import attached, is_rerun
from .outline import Outline
from .session import as_usage_errors

GATE_NODE = "llmgrade::gate"


@dataclass(frozen=True)
class Spent:
    fetched: int = 0
    reused: int = 0
    notes: list[str] = field(default_factory=list)

    def __add__(self, other: "Spent") -> "Spent":
        notes = list(dict.fromkeys(self.notes + other.notes))
        return Spent(self.fetched + other.fetched, self.reused + other.reused, notes)


def file_journal(config: pytest.Config, options: Options) -> FileJournal:
    save = options.save or options.resume or fresh_path(config.rootpath / ".llmgrade")
    is_first_try = options.save == options.resume and not save.exists()
    return FileJournal(save, None if is_first_try else options.resume)


class Results:
    def __init__(self, config: pytest.Config, options: Options, gating: Gating) -> None:
        self._config, self._options, self._gating = config, options, gating
        self.scores = gating.scores
        self._plan: Outline | None = None
        self._spent = Spent()
        self._analysis = Analysis(self.scores)
        self._complete = False
        self._other_failures = 0
        self._set_aside: dict[str, list[Outcome]] = {}  # by a test that is run again
        self.problems: list[str] = []  # each spoils the run

    def begin(self, session: pytest.Session, plan: Outline) -> None:
        options = self._options
        if plan.unjudged_test:
            raise pytest.UsageError(
                printable(f"the gate covers {plan.unjudged_test}, but {NO_JUDGE}, or deselect it.")
            )
        if options.shard:
            if options.early_stop or has_known_misses(plan.rules):
                what = "an early stop" if options.early_stop else "a gate on known misses"
                raise pytest.UsageError(f"{what} needs the whole run. Leave --llm-shard out.")
            gate = "the gate's verdict" if plan.rules else "the whole run's scores"
            self._gating.notes.append(f"This is one shard. llmgrade merge gives {gate}.")
            plan = plan._replace(rules=[])
        with as_usage_errors():
            self._gating.begin(plan)
            self._plan = plan
            session.testscollected += bool(plan.rules)  # the gate is one more test
            # Written now too, so that a bad path costs nothing and a killed run leaves no old pass.
            self._analysis = self._gating.analysis(complete=False)
            self._write_reports()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        outcomes = attached(report).pop("trials", [])
        if is_rerun(report):
            self._set_aside[report.nodeid] = outcomes + self._set_aside.get(report.nodeid, [])
        else:
            if self._set_aside and (report.when == "call" or not report.passed):
                outcomes += self._set_aside.pop(report.nodeid, [])  # if it was not asked again
            for outcome in outcomes:
                self.scores.add(outcome)

    def end(self, session: pytest.Session, spent: Spent, *, complete: bool) -> None:
        assert self._plan
        self._spent, self._complete = spent, complete and not self.problems
        self._other_failures = session.testsfailed
        self._gating.notes += spent.notes
        self._analysis = self._gating.analysis(complete=self._complete)
        if gate := self._analysis.gate:
            self._report_gate(gate)
            if gate.blocks:
                self._remember_gated_tests()
        whole = self._plan.whole_suites if self._options.limit is None else ()
        for step in (
            partial(self._gating.update_baseline, whole, complete=self._complete),
            self._write_reports,
        ):
            try:
                step()
            except (InputError, ModelError) as error:
                self.problems.append(str(error))

    def _write_reports(self) -> None:
        options, record = self._options, self._gating.saved_at
        extra = {"complete": self._complete, "record": str(record) if record else None}
        outputs = Outputs(options.summary, options.markdown, options.html)
        outputs.write(self._analysis, self._gating.sources(), extra)

    def _report_gate(self, gate: GateResult) -> None:
        hook, location = self._config.hook, ("llmgrade", None, "gate")
        blocking = [finding.sentence for finding in gate.findings if finding.status != "pass"]
        details = blocking if len(blocking) > 1 else []
        message = printable("\n".join([f"gate {gate.status}: {gate.sentence}", *details]))
        passed: tuple[Literal["passed", "failed", "skipped"], Any] = "passed", None
        result = passed
        if gate.status != "pass":
            result = ("failed", message) if gate.blocks else ("skipped", ("llmgrade", 0, message))
        phases: tuple[Literal["setup", "call", "teardown"], ...] = ("setup", "call", "teardown")
        verdict = [("gate", gate.status), ("verdict", printable(gate.sentence))]
        hook.pytest_runtest_logstart(nodeid=GATE_NODE, location=location)
        for when in phases:
            outcome, why = result if when == "call" else passed
            report = pytest.TestReport(
                GATE_NODE, location, {}, outcome, why, when, user_properties=verdict
            )
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=GATE_NODE, location=location)

    def _remember_gated_tests(self) -> None:
        """For --lf, a gate that did not pass is a failure of all the tests that it covers."""
        assert self._plan
        last_failed = self._config.pluginmanager.get_plugin("lfplugin")
        for test in self._plan.gated_tests if last_failed else ():
            report = pytest.TestReport(test, (test, None, ""), {}, "failed", "", "call")
            last_failed.pytest_runtest_logreport(report)  # type: ignore[union-attr]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            return
        status = EXIT_ERRORS if self.problems else self._analysis.exit_status
        if status == EXIT_ERRORS or (status == EXIT_INCONCLUSIVE and not self._other_failures):
            session.exitstatus = status

    # Outermost: pytest's own sections must see the shortened lists, and the table comes last.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        with shortened_lists(terminalreporter) as hidden:
            yield
        if self._plan and not terminalreporter.no_summary:
            show_closing(terminalreporter, self._analysis, self._remarks(hidden))

    def _remarks(self, hidden: int) -> list[str]:
        assert self._plan
        spent, record = self._spent, self._gating.saved_at
        lines = list(self.problems)
        lines += [
            f"The gate of {name} is off: only part of it was selected."
            for name in self._plan.ungated
        ]
        if hidden:
            lines.append(
                f"{hidden:,} more misses or errors are not shown. The record has them all."
            )
        if spent.reused:
            lines.append(
                f"Resumed: {counted(spent.reused, 'trial')} reused, {spent.fetched:,} run."
            )
        if self._options.html and not self.problems:
            lines.append(f"Report: {shown(self._options.html)}")
        if record:
            lines.append(f"Record: {shown(record)}")
            if self.scores.total().errors or not self._complete:
                lines.append(f"To finish this run, add --llm-resume={shown(record)}")
        return lines
