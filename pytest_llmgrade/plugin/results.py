"""Add up the reports, apply the gate, and end the run: summary, closing table and exit status."""

from collections.abc import Generator
from typing import Any, Literal

import pytest

from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE, InputError
from ..reports.summary import summarise, write_summary
from ..reports.terminal import score_lines
from ..reports.text import counted, printable
from ..running.run import Run
from ..stats.gate import GateResult, apply_gate
from ..stats.scores import Scores
from ..suites.files import shown
from .options import Options
from .outcomes import attached
from .plan import Plan

GATE_NODE = "llmgrade::gate"
MISSES_IN_FULL = 10
ERRORS_IN_FULL = 4


class Results:
    def __init__(self, config: pytest.Config, options: Options, models: list[str]) -> None:
        self._config, self._options, self._models = config, options, models
        self.scores = Scores()
        self._plan: Plan | None = None
        self._run: Run | None = None
        self._gate: GateResult | None = None
        self._complete = False
        self._other_failures = 0
        self._problem = ""

    def begin(self, session: pytest.Session, plan: Plan) -> None:
        self._plan = plan
        session.testscollected += bool(plan.floors)  # the gate is one more test
        if self._options.summary:
            # Written now too, so that a bad path costs nothing and a killed run leaves no old pass.
            self._gate = self._apply_gate()
            self._write_summary()
            if self._problem:
                raise pytest.UsageError(self._problem)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for outcome in attached(report).pop("trials", ()):
            self.scores.add(outcome)

    def end(self, session: pytest.Session, run: Run | None, *, complete: bool) -> None:
        self._run, self._complete = run, complete
        self._other_failures = session.testsfailed
        self._gate = self._apply_gate()
        if self._gate:
            self._report_gate(self._gate)
            if self._gate.status != "pass":
                self._remember_gated_tests(session)
        if self._options.summary:
            self._write_summary()

    def _apply_gate(self) -> GateResult | None:
        if not (self._plan and self._plan.floors):
            return None
        return apply_gate(self._plan.floors, self.scores, self._models, complete=self._complete)

    def _report_gate(self, gate: GateResult) -> None:
        hook, location = self._config.hook, ("llmgrade", None, "gate")
        blocking = [finding.sentence for finding in gate.findings if finding.status != "pass"]
        message = printable(f"gate {gate.status}: " + "\n".join(blocking))
        phases: tuple[Literal["setup", "call", "teardown"], ...] = ("setup", "call", "teardown")
        hook.pytest_runtest_logstart(nodeid=GATE_NODE, location=location)
        for when in phases:
            failed = when == "call" and bool(blocking)
            report = pytest.TestReport(
                GATE_NODE,
                location,
                {},
                "failed" if failed else "passed",
                message if failed else None,
                when,
            )
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=GATE_NODE, location=location)

    def _remember_gated_tests(self, session: pytest.Session) -> None:
        """For --lf, a gate that did not pass is a failure of all the tests that it covers."""
        assert self._plan
        last_failed = self._config.pluginmanager.get_plugin("lfplugin")
        for test in filter(self._plan.is_gated, session.items if last_failed else ()):
            report = pytest.TestReport(test.nodeid, test.location, {}, "failed", "", "call")
            last_failed.pytest_runtest_logreport(report)  # type: ignore[union-attr]

    def _write_summary(self) -> None:
        assert self._options.summary
        record = self._run and self._run.saved_at
        extra = {"complete": self._complete, "record": str(record) if record else None}
        try:
            write_summary(self._options.summary, summarise(self.scores, self._gate) | extra)
        except InputError as error:
            self._problem = str(error)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            return
        status = self._gate and self._gate.status
        if (self.scores.total().errors and status != "fail") or self._problem:
            session.exitstatus = EXIT_ERRORS
        elif status == "inconclusive" and not self._other_failures:
            session.exitstatus = EXIT_INCONCLUSIVE

    # Outermost: pytest's own sections must see the shortened lists, and the table comes last.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        stats = terminalreporter.stats
        whole: dict[str, list[Any]] = {
            name: stats[name] for name in ("failed", "error") if name in stats
        }
        limits = {"failed": ("miss", MISSES_IN_FULL), "error": ("outage", ERRORS_IN_FULL)}
        # pytest's FAILURES section takes time quadratic in the number of failures.
        stats.update({name: _first(reports, *limits[name]) for name, reports in whole.items()})
        hidden = sum(len(reports) - len(stats[name]) for name, reports in whole.items())
        try:
            yield
        finally:
            stats.update(whole)
        if self._plan and not terminalreporter.no_summary:
            self._show_gated_misses(terminalreporter)
            self._show_scores(terminalreporter, hidden)

    def _show_gated_misses(self, terminal: pytest.TerminalReporter) -> None:
        missed = terminal.stats.get("missed", [])[: MISSES_IN_FULL // 2]
        blocked = self._gate and self._gate.status != "pass"
        if missed and blocked and self._config.option.tbstyle != "no":
            terminal.write_sep("=", "the first misses under the gate")
            for report in missed:
                terminal.write_sep("_", printable(report.nodeid), yellow=True)
                terminal.line(str(report.longrepr))

    def _show_scores(self, terminal: pytest.TerminalReporter, hidden: int) -> None:
        assert self._plan
        if not (self.scores.groups or self._gate):
            return
        terminal.write_sep("=", "llmgrade")
        for line in [*score_lines(self.scores), *map(printable, self._remarks(hidden))]:
            terminal.line(line)
        if self._gate:
            colours = {"pass": "green", "fail": "red", "inconclusive": "yellow"}
            terminal.line(
                f"Gate: {self._gate.status}", bold=True, **{colours[self._gate.status]: True}
            )
            for status, sentence in self._gate.findings:
                terminal.line(printable(f"  {status}: {sentence}"), **{colours[status]: True})

    def _remarks(self, hidden: int) -> list[str]:
        assert self._plan
        run = self._run
        lines = [*(run.notes() if run else ()), *filter(None, [self._problem])]
        lines += [
            f"The gate of {name} is off: only part of it was selected."
            for name in self._plan.ungated
        ]
        if hidden:
            lines.append(
                f"{hidden:,} more misses or errors are not shown. The record has them all."
            )
        if run and run.reused:
            lines.append(f"Resumed: {counted(run.reused, 'trial')} reused, {run.fetched:,} run.")
        if run and run.saved_at:
            lines.append(f"Record: {shown(run.saved_at)}")
            if self.scores.total().errors or not self._complete:
                lines.append(f"To finish this run, add --llm-resume={shown(run.saved_at)}")
        return lines


def _first(reports: list[Any], flag: str, limit: int) -> list[Any]:
    """The reports without those of ours that come after the first `limit`."""
    late = set(map(id, [report for report in reports if attached(report).get(flag)][limit:]))
    return [report for report in reports if id(report) not in late]
