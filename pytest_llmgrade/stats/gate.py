"""Hold a run to its rules. The gate fails closed: what was not measured never passes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..rates import Rule
from ..types import MUST_PASS, TrialKey
from .drop_rules import ALPHA, drop_findings
from .findings import Finding, GateResult
from .known_misses import known_miss_findings, listed
from .marks import Mark, Marks, by_model
from .pairing import Comparison


@dataclass
class Gate:
    rules: Sequence[Rule]
    models: Sequence[str]
    allows_inconclusive: bool = False
    reference: str | None = None  # a model of this run that is the others' baseline
    updating: bool = False  # the run is about to become the baseline
    alpha: float = ALPHA
    second_tries: dict[TrialKey, Mark] = field(default_factory=dict)
    # What an early stop has settled for each model, in place of the rules' own findings.
    settled: dict[str, dict[Rule, Finding]] = field(default_factory=dict)

    def apply(
        self, marks: Marks, comparisons: Sequence[Comparison], *, complete: bool
    ) -> GateResult:
        """Each model is gated on its own."""
        if not complete:
            return GateResult([Finding("inconclusive", "the run did not finish")])
        compared, each = {found.model: found for found in comparisons}, by_model(marks)
        findings = [
            finding
            for model in self.models
            for finding in self._findings(model, each.get(model, {}), compared.get(model))
        ]
        return GateResult(list(dict.fromkeys(findings)), self.allows_inconclusive)

    def _findings(
        self, model: str, marks: Marks, comparison: Comparison | None
    ) -> Iterator[Finding]:
        settled = self.settled.get(model, {})
        if failures := [finding for finding in settled.values() if finding.status == "fail"]:
            yield from failures
            return
        found = list(self._by_rules(model, marks, comparison, settled))
        for rule, finding in found:
            errors = sum(mark.error for mark in _covered(rule, marks).values())
            if errors and finding.status != "fail" and rule.limit != "min":
                finding = Finding(
                    "inconclusive", f"{finding.sentence}, but errors left out {errors}"
                )
            yield finding
        yield from self._must_pass(model, marks)
        yield from self._ungraded(model, marks)

    def _ungraded(self, model: str, marks: Marks) -> Iterator[Finding]:
        names = [
            key.item
            for key, mark in marks.items()
            if mark.ungraded
            and any(
                rule.covers(key.suite, mark.tags)
                and (
                    rule.axis != "submitted" or rule.axis not in mark.axes or MUST_PASS in mark.tags
                )
                for rule in self.rules
            )
        ]
        if names:
            why = "their tests ended before an assertion, or a rubric had no judge"
            yield Finding("inconclusive", f"{model}: {listed(names)} went ungraded, as {why}")

    def _by_rules(
        self,
        model: str,
        marks: Marks,
        comparison: Comparison | None,
        settled: Mapping[Rule, Finding],
    ) -> Iterator[tuple[Rule, Finding]]:
        drop_rules = []
        for rule in self.rules:
            scope, covered = f"{model}, {rule.scope}", _covered(rule, marks)
            if rule in settled and not any(mark.error for mark in covered.values()):
                yield rule, settled[rule]
            elif rule.limit == "min" or all(mark.error for mark in covered.values()):
                yield rule, _floor(rule, covered, scope)
            elif model == self.reference:
                continue
            elif rule.limit == "known_misses" and self.updating:
                yield rule, Finding("pass", f"{scope}: its misses are now the known ones")
            elif comparison is None and self.updating:
                yield (
                    rule,
                    Finding("inconclusive", f"{scope}: there was no baseline before this one"),
                )
            elif comparison is None:
                yield (
                    rule,
                    Finding("fail", f"{scope}: there is no baseline; give --llm-baseline=RUN"),
                )
            elif rule.limit == "known_misses":
                for finding in known_miss_findings(rule, marks, comparison, self.second_tries):
                    yield rule, finding
            else:
                drop_rules.append(rule)
        if comparison:
            yield from drop_findings(drop_rules, comparison, self.alpha)

    def _must_pass(self, model: str, marks: Marks) -> Iterator[Finding]:
        gated = {rule.suite for rule in self.rules}
        musts = {
            key: mark
            for key, mark in marks.items()
            if MUST_PASS in mark.tags and not gated.isdisjoint((None, key.suite))
        }
        if missed := [key.item for key, mark in musts.items() if False in mark.axes.values()]:
            yield Finding("fail", f"{model}: items that must pass did not: {listed(missed)}")
        elif open_ := [
            k.item
            for k, mark in musts.items()
            if mark.error or mark.ungraded or None in mark.axes.values()
        ]:
            said = f"{model}: items that must pass are undecided or in error: {listed(open_)}"
            yield Finding("inconclusive", said)
        elif musts:
            yield Finding("pass", f"{model}: every item that must pass did")


def _covered(rule: Rule, marks: Marks) -> Marks:
    return {key: mark for key, mark in marks.items() if rule.covers(key.suite, mark.tags)}


def _floor(rule: Rule, marks: Marks, scope: str) -> Finding:
    axis = rule.axis
    results = [mark.axes[axis] for mark in marks.values() if axis in mark.axes]
    held, checked, undecided = results.count(True), len(results), results.count(None)
    errors = sum(mark.error for mark in marks.values())
    if not checked:
        on = f" on {axis}" if axis else ""
        why = "every trial ended in an error" if errors else f"no trial was checked{on}"
        return Finding("inconclusive" if errors else "fail", f"{scope}: {why}")
    meets = held / checked >= rule.rate
    sentence = (
        f"{scope}: {axis} is {held / checked:.1%} ({held} of {checked}), "
        f"{'which meets' if meets else 'below'} the floor of {rule.rate * 100:g}%"
    )
    if (held + undecided + errors) / (checked + errors) < rule.rate:
        return Finding("fail", sentence)
    if errors:
        return Finding("inconclusive", f"{sentence}, but errors left out {errors} more")
    if not meets:
        return Finding("inconclusive", f"{sentence}, but it hangs on {undecided} undecided", True)
    return Finding("pass", sentence)
