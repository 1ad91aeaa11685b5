"""For an inconclusive verdict: what would settle it, each with the command to run."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._util.commands import command
from .._util.files import shown
from ..gate.findings import Finding, Reason
from ..gate.rules import LIMITS, Rule, has_known_misses
from ..names import AGREEMENT
from ..runs.analysis import Analysis
from ..stats import pairing
from .text import counted, printable

_UNFINISHED = (pairing.ERROR, pairing.NOT_RUN)


class Remedy(NamedTuple):
    text: str
    command: str

    def __str__(self) -> str:
        return printable(f"{self.text}: {self.command}")


def remedies(analysis: Analysis) -> list[Remedy]:
    """Of those that run the same command, the first. Errors come before all else."""
    decision, by_command = analysis.decision, dict[str, Remedy]()
    if decision.status != "inconclusive" or not analysis.invocation.record:
        return []
    findings = (finding for finding in decision.findings if finding.status == "inconclusive")
    for finding in sorted(findings, key=_urgency):
        for remedy in _Remedies(analysis, finding).all():
            by_command.setdefault(remedy.command.partition(" --size=")[0], remedy)
    return list(by_command.values())


def _urgency(finding: Finding) -> tuple[bool, int]:
    return finding.about != "errors", -finding.counts.get("targets", finding.counts.get("more", 0))


def rule_options(rules: Iterable[Rule], prefix: str = "--") -> list[str]:
    """Those that give the command line's rules again."""
    options = []
    for rule in (rule for rule in rules if rule.suite is None and rule.limit in LIMITS):
        name = f"{rule.tag}:{rule.metric}" if rule.tag else rule.metric
        rate = f"{rule.rate:.10g}" if rule.limit == "max" else f"{rule.rate * 100:.10g}%"
        options.append(f"{prefix}{rule.limit.replace('_', '-')}={name}={rate}")
    return options


class _Remedies:
    """For one finding."""

    def __init__(self, analysis: Analysis, finding: Finding) -> None:
        self._finding, self._gate, self._run = finding, analysis.gate, analysis.invocation
        self._model = finding.model or analysis.gate.models[-1]
        self._record, self._baseline = self._run.record, self._run.baseline
        self._released = next(
            (each.baseline for each in analysis.comparisons if each.model == self._model), ""
        )
        if len(analysis.gate.models) > 1:
            self._record += f",model={self._model}"
        if analysis.gate.reference:
            self._baseline = f"{self._run.record},model={analysis.gate.reference}"

    def all(self) -> Iterator[Remedy]:
        finding, counts = self._finding, self._finding.counts
        match finding.reason:
            case Reason.FIRST_BASELINE:
                yield Remedy("To gate a model against it", self._gate_next())
            case Reason.FEW_TARGETS:
                yield from self._targets()
            case Reason.FEW_ITEMS:
                yield from self._items()
            case Reason.CORRECTED:
                size = f"--size={counts['labels'] + counts['more']}"
                export = command("llmgrade", "audit", self._run.record, "--export=more.csv", size)
                yield Remedy("To settle it, label a larger sample", export)
            case Reason.BLIND_JUDGE:
                yield Remedy("To settle it, use a better judge", self._again("--llm-judge=SPEC"))
            case Reason.ERRORS | Reason.PROBLEM | Reason.UNFINISHED | Reason.UNGRADED:
                yield self._finish()
            case Reason.NO_REPLY | Reason.SPOILT_SECOND_TRY:
                yield self._finish()
            case Reason.NOT_SELECTED:
                yield Remedy("To settle it, run every item", self._gate_next(self._model))
            case Reason.EXPORTED:
                pass  # no command settles it, only a better model
            case Reason.OLD_REPLIES:
                yield Remedy("To settle it, start a new run", self._gate_next(self._model))
            case Reason.GONE | Reason.LOST_SUITES | Reason.REFUSED:
                yield self._update("To settle it")
            case Reason.MUST_PASS if not finding.keeps_baseline:  # they are only gone
                yield self._update("To settle it")
            case Reason.LEVEL:
                is_agreement = finding.rule and finding.rule.metric == AGREEMENT
                if counts["removed"] or (is_agreement and counts["undecided"]):
                    yield self._update("To settle it")
                elif counts["undecided"]:
                    yield self._decide_the_undecided()
                if counts["missing"] > counts["removed"]:
                    yield self._finish()
            case Reason.GAPS | Reason.COLLAPSE if counts:
                if counts.keys() - _UNFINISHED:
                    yield self._update("To settle it")
                if counts.keys() & _UNFINISHED:
                    yield self._finish()
            case Reason.GAPS | Reason.NOT_CHECKED:
                yield self._update("To settle it")
            case _:
                yield self._decide_the_undecided()

    def _targets(self) -> Iterator[Remedy]:
        counts = self._finding.counts
        if counts["blank"]:
            yield Remedy("To settle it, fill in the blank targets, and run", self._again())
            return
        for suite in self._finding.names:
            arguments = self._file(suite), self._record, f"--baseline={self._baseline}"
            label = command("llmgrade", "label", *arguments, f"--size={counts['targets']}")
            yield Remedy(f"To settle it, write {counted(counts['targets'], 'target')}", label)

    def _items(self) -> Iterator[Remedy]:
        counts, rule, change = self._finding.counts, self._finding.rule, self._finding.change
        assert rule
        assert change
        if "repeats" in counts:
            yield self._update("To settle it by repeats", f"--llm-repeat={counts['repeats']}")
        if "more" in counts and self._run.limit:
            limit = f"--llm-limit={self._run.limit + counts['more']}"
            yield self._update("To settle it with more items", limit)
        elif "more" in counts:
            what = "items"
            if rule.metric in ("correct", "passed", "submitted", AGREEMENT):
                what = "prompts (under `unlabelled:` they need no target)"
            yield self._update(f"To settle it, add about {counts['more']:,} {what}")
        elif counts["open"]:
            yield self._decide_the_undecided()
        else:
            worst = -(change.change.low or 0)
            if rule.limit == "max_rise":
                worst = (change.change.high or 0) / abs(change.baseline or 1)
            wider = rule._replace(suite=None, rate=math.ceil(worst * 1000) / 1000)
            options = rule_options([wider], "--llm-")
            yield Remedy("If so large a change is acceptable, allow it", self._again(*options))

    def _decide_the_undecided(self) -> Remedy:
        if not self._run.judge:
            judged = self._again("--llm-judge=local")
            return Remedy("To settle it, have a judge read the undecided replies", judged)
        suite = self._file(self._finding.scope.suite or next(iter(self._run.suites), ""))
        arguments = suite, self._run.record, "ITEM", "--correct", "--reason=WHY"
        overrule = command("llmgrade", "overrule", *arguments)
        return Remedy("To settle it, give your own verdict on each undecided reply", overrule)

    def _finish(self) -> Remedy:
        resume = self._gate_next(self._model, f"--llm-resume={self._run.record}")
        return Remedy("To settle it, mend the cause and finish the run", resume)

    def _update(self, opening: str, *options: str) -> Remedy:
        if self._gate.reference or not self._run.baseline:
            return Remedy(f"{opening}, run again", self._gate_next(self._model, *options))
        saving = ["--llm-save=baseline.jsonl"]
        if self._run.can_update:
            saving = [f"--llm-baseline={self._run.baseline}", "--llm-update-baseline"]
        released = self._pytest(_spec(self._released, "RELEASED"), *saving, *options)
        return Remedy(f"{opening}, run the released model again, and then this one", released)

    def _gate_next(self, model: str = "", *options: str) -> str:
        rules = rule_options(self._gate.rules, "--llm-")
        if has_known_misses(rule for rule in self._gate.rules if rule.suite is None):
            rules.append("--llm-known-misses")
        if all(rule.limit == "first_baseline" for rule in self._gate.rules):
            rules = ["--llm-max-drop=correct=2%"]
        if self._gate.reference:
            first = _spec(self._gate.reference, "RELEASED")
            return self._pytest(first, f"--llm-model={_spec(model, 'CANDIDATE')}", *rules, *options)
        baseline = [f"--llm-baseline={self._run.baseline}"] if self._run.baseline else []
        return self._pytest(_spec(model, "CANDIDATE"), *baseline, *rules, *options)

    def _again(self, *options: str) -> str:
        """It decides on the stored replies."""
        if not self._baseline or has_known_misses(self._gate.rules):
            return self._gate_next(f"replay:{self._record}", *options)
        rules = rule_options(self._gate.rules)
        return command("llmgrade", "compare", self._baseline, self._record, *rules, *options)

    def _pytest(self, spec: str, *options: str) -> str:
        files = map(shown, self._run.suites.values())
        return command("pytest", *files, f"--llm-model={spec}", *options)

    def _file(self, suite: str) -> str:
        return shown(self._run.suites[suite]) if suite in self._run.suites else "SUITE"


def _spec(label: str, placeholder: str) -> str:
    """A model that was given a label of its own is not known by its spec."""
    return label if ":" in label else placeholder
