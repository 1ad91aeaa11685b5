"""Get the run's one decision, and give it to the tests, the report files and the exit status."""

import json
from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import pytest

from ..._util.commands import quoted
from ..._util.files import shown
from ...engine.settings import RunSettings
from ...errors import InputError
from ...gate.rules import Rule, has_known_misses
from ...grading.judge.local import ONLY_ANSWERS
from ...records.journal import FileJournal
from ...records.selection import Selection
from ...records.writer import as_json, fresh_path
from ...reports.links import listed
from ...reports.outputs import Outputs
from ...reports.sources import Sources
from ...reports.terminal import next_command
from ...reports.text import counted, printable
from ...runs.analysis import Analysis
from ...runs.scoreboard import Ending, GateSettings, Scoreboard
from ...sandbox.pool import why_no_code
from .. import compat
from ..collect.collected import COLLECTED
from ..collect.python_tests import uses_model
from ..options import NO_JUDGE, OPTIONS, Options
from ..session import Selected, as_usage_errors
from ..state import attached
from .closing import shortened_lists, show_closing
from .gate_case import gate_reports, log_gate_case
from .marks import Marks


class Outline(NamedTuple):
    """What the gate and the reports need of a plan. A worker can send it."""

    rules: list[Rule]
    replaced: list[Rule]
    selection: Selection
    asks_more: bool
    ungated: list[str]
    unjudged: str | None  # a test that the gate needs, and that would be skipped
    gated_tests: list[str]
    unknown_metric: str | None
    with_code: str | None  # a suite that runs the model's code
    for_a_judge: str | None  # a suite with a rubric, grounding, logic or pairs

    @classmethod
    def of(cls, selected: Selected, tests: list[pytest.Item]) -> "Outline":
        plan, keys = selected.plan, selected.keys
        suites = {rule.suite for rule in plan.rules}
        gated = [
            test.nodeid
            for test in tests
            if suites & ({None, keys[test].suite} if test in keys else {uses_model(test) and None})
        ]
        more = selected.asks_more
        is_open = more or not all(job.graded for job in plan.jobs.values())
        unknown = plan.unknown_metric(has_python_tests=is_open) if plan.jobs or more else None
        return cls(
            plan.rules,
            plan.replaced,
            plan.selection,
            more,
            plan.ungated,
            plan.unjudged,
            gated,
            unknown,
            plan.with_code,
            plan.for_a_judge,
        )

    def refuse_if_unfit(self, options: Options, settings: RunSettings) -> None:
        """For a dry run too, which needs neither a judge nor the sandbox."""
        if self.unknown_metric:
            raise pytest.UsageError(printable(f"the gate: {self.unknown_metric}"))
        if self.for_a_judge and settings.judge and settings.judge.is_local:
            said = f"{self.for_a_judge}: {ONLY_ANSWERS}, or deselect those tests."
            raise pytest.UsageError(printable(said))
        if options.early_stop and options.models and not self.rules:
            raise pytest.UsageError("--llm-early-stop needs a gate, such as --llm-max-drop.")
        if options.shard and (options.early_stop or has_known_misses(self.rules)):
            what = "an early stop" if options.early_stop else "a gate on known misses"
            raise pytest.UsageError(f"{what} needs the whole run. Leave --llm-shard out.")

    def to_json(self) -> str:
        return as_json([*self[:2], self.selection.stored(), *self[3:]])

    @classmethod
    def from_json(cls, text: str) -> "Outline":
        rules, replaced, selection, *rest = json.loads(text)
        rules, replaced = ([Rule(*rule) for rule in each] for each in (rules, replaced))
        return cls(rules, replaced, Selection.from_stored(selection), *rest)


class Results:
    def __init__(self, config: pytest.Config, settings: RunSettings) -> None:
        """Raises InputError, so that a bad baseline costs nothing."""
        self._config, self._settings = config, settings
        self._options = options = config.stash[OPTIONS]
        gate = GateSettings(
            options.baseline,
            options.baseline_model,
            options.update_baseline,
            options.accept_drop,
            options.allow_inconclusive,
            settings.judge,
            options.labels,
            [spec for spec in settings.specs if spec.scheme == "replay"],
            settings.token_budget,
        )
        self.scoreboard = Scoreboard(settings.labels, gate)
        self.record = options.save or options.resume or fresh_path(config.rootpath / ".llmgrade")
        is_first_try = options.save == options.resume and not self.record.exists()
        resumed = None if is_first_try else options.resume
        self.open_journal = partial(FileJournal, self.record, resumed)
        self._outline: Outline | None = None
        self._ending, self._analysis = Ending(), Analysis(self.scoreboard.tallies)
        self._failed: dict[str, None] = {}
        self._other_failures: dict[str, None] = {}  # those that are no miss of a trial
        self._outages: dict[str, None] = {}

    def pytest_report_header(self) -> str:
        judge = self._settings.judge
        labels = [*self._settings.labels, *([f"judged by {judge.label}"] if judge else [])]
        return printable(f"llmgrade: {', '.join(labels)}")

    def pytest_report_collectionfinish(self) -> list[str]:
        if self._config.get_verbosity() < 0:
            return []  # --collect-only -q is read by programs
        described = self._config.stash[COLLECTED].descriptions.items()
        return [printable(f"llmgrade: {name}: {text}") for name, text in described]

    def begin(self, session: pytest.Session, outline: Outline) -> None:
        options, rules, scoreboard = self._options, outline.rules, self.scoreboard
        outline.refuse_if_unfit(options, self._settings)
        if outline.unjudged:
            said = f"the gate covers {outline.unjudged}, but {NO_JUDGE}, or deselect it."
            raise pytest.UsageError(printable(said))
        if outline.with_code and (refusal := why_no_code(is_allowed=options.run_code)):
            raise pytest.UsageError(f"{printable(outline.with_code)}: {refusal}")
        with as_usage_errors():
            rules = [] if options.shard else rules
            scoreboard.expect(
                rules, outline.replaced, outline.selection, has_more=outline.asks_more
            )
            # Written now too, so that a bad path costs nothing and a killed run says so.
            self._write_reports(scoreboard.decide(self._ending))
        if terminal := self._config.pluginmanager.get_plugin("terminalreporter"):
            for note in scoreboard.notes:
                terminal.write_line(printable(f"llmgrade: {note}"), yellow=True)
            Marks.thin(terminal, session.testscollected)
        if options.shard:
            what = "the gate's verdict" if outline.rules else "the whole run's scores"
            scoreboard.notes.append(f"This is one shard. llmgrade merge gives {what}.")
        self._outline, self._session = outline, session
        session.testscollected += bool(rules)  # the gate is one more test

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            tests = self._outages if "outage" in attached(report) else self._failed
            tests[report.nodeid] = None
            if tests is self._failed and not attached(report).get("of_trial"):
                self._other_failures[report.nodeid] = None

    pytest_collectreport = pytest_runtest_logreport

    def facts(self) -> dict[str, Any]:
        """For the record's last line: what `compare` and `merge` cannot tell from its trials."""
        facts = {}
        if others := [*self._other_failures, *self._uncounted()]:
            facts["other_failures"] = others
        if self._options.shard:
            facts["failed_tests"] = [*self._failed, *self._uncounted()]
        return facts

    def _uncounted(self) -> list[str]:
        """An outage may be of no trial, as when the judge fails on plain text."""
        return [] if self.scoreboard.tallies.total().errors else list(self._outages)

    def end(self, *, complete: bool) -> None:
        assert self._outline
        if complete and self.scoreboard.header:
            self.scoreboard.compare()
        spoilt = self._uncounted()
        problems = [f"{listed(spoilt, 3)} ended in an error"] if spoilt else []
        self._ending = Ending(complete, list(self._failed), problems)
        self._publish(self.scoreboard.conclude(self._ending))
        decision = self._analysis.decision
        if decision.is_gated:
            log_gate_case(self._config, self._analysis)
        if any(finding.about == "rule" for finding in decision.blockers):
            compat.add_to_last_failed(self._config, self._outline.gated_tests)

    def _publish(self, analysis: Analysis) -> None:
        self._analysis = analysis
        try:
            self._write_reports(analysis)
        except InputError as error:
            self._ending = replace(self._ending, problems=[*self._ending.problems, str(error)])
            self._analysis = self.scoreboard.decide(self._ending)

    def _write_reports(self, analysis: Analysis) -> None:
        options, scoreboard = self._options, self.scoreboard
        record = str(self.record) if scoreboard.header and self.record.exists() else None
        facts = {"complete": self._ending.complete and not scoreboard.problems, "record": record}
        outputs = Outputs(options.summary, options.markdown, options.html)
        outputs.write(analysis, Sources.of_run(scoreboard), facts)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        status = self._analysis.decision.exit_status
        if status and session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            session.exitstatus = status
        yield
        if session.exitstatus:
            self._block()

    def _block(self) -> None:
        """The run has failed after the decision, as it does for too little coverage."""
        decision = self._analysis.decision
        if decision.is_gated and not decision.blocks:
            self._ending = replace(self._ending, failed_tests=["a check by pytest or a plugin"])
            self._publish(self.scoreboard.decide(self._ending))
            compat.replace_last_junit_case(self._config, gate_reports(self._analysis))

    # Outermost: pytest's own sections must see the shortened lists, and the table comes last.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        with shortened_lists(terminalreporter) as hidden:
            yield
        if hidden and not terminalreporter.no_summary:
            terminalreporter.line(f"{hidden:,} more misses or errors are in the record.")
        if compat.has_too_many_warnings(terminalreporter):
            self._block()
        if self._outline and not terminalreporter.no_summary:
            show_closing(
                terminalreporter, self._analysis, self._news(self._outline), self._next_steps()
            )

    def _news(self, outline: Outline) -> list[str]:
        lines = [*self.scoreboard.problems, *self._ending.problems]
        lines += [
            f"Only part of {name} was selected, so each miss fails, and there is no verdict."
            for name in outline.ungated
        ]
        for model, urls in self.scoreboard.header.get("earlier_urls", {}).items():
            if not outline.rules:  # a gate says so itself
                lines.append(f"The URL of {model} has changed from {listed(urls)}.")
        if (total := self.scoreboard.tallies.total()).reused:
            fresh = total.trials - total.reused
            lines.append(f"Resumed: {counted(total.reused, 'trial')} reused, {fresh:,} run.")
        return lines

    def _next_steps(self) -> list[str]:
        options, scoreboard = self._options, self.scoreboard
        if not (scoreboard.header and self.record.exists()):
            return []
        record, has_problems = shown(self.record), scoreboard.problems or self._ending.problems
        written = [f"Report: {shown(options.html)}"] if options.html and not has_problems else []
        if scoreboard.tallies.total().errors or has_problems or not self._ending.complete:
            if self._analysis.decision.status == "inconclusive":  # the verdict gives the command
                return written
            return [*written, f"To finish this run, add {quoted(f'--llm-resume={record}')}"]
        command = ["report", record]
        if options.baseline and not options.update_baseline:
            model = f",model={options.baseline_model}" if options.baseline_model else ""
            command = ["compare", shown(options.baseline) + model, record]
        return [*written, next_command(command, has_page=bool(written))]
