"""Hold each model to the rules. What was not measured never counts in its favour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..grading.documents import RIGHT
from ..stats.confusions import shifts
from ..stats.links import link, scope_of, sentence, within
from ..stats.outcomes import Outcome, Outcomes, by_model
from ..stats.pairing import Comparison
from ..suites.metric_names import PAIRWISE, WIN_RATE, matching
from ..suites.rules import AGAINST_THE_BASELINE, Rule
from ..types import MUST_PASS, TrialKey
from .corrections import Labels, corrected_findings
from .decision import Finding, listed
from .drops import ALPHA, UPDATE, DropTests
from .floors import floor_finding, must_pass_findings
from .known_misses import known_miss_findings, missed_axes
from .preferences import blind_judge
from .scopes import Scope

UNCOVERED = "a miss that no rule covers"

# The axes of the rules that a miss on an axis can move. Known misses have none.
_MOVED_BY = {
    "submitted": ("", "submitted", "passed"),
    "correct": ("", "correct", "correct_lenient", "passed"),
    "logic": ("", "logic"),
    "behaviour": ("", "behaviour"),
}


@dataclass
class Gate:
    rules: Sequence[Rule]
    models: Sequence[str]
    reference: str | None = None  # a model of this run that is the others' baseline
    updating: bool = False  # the run is to become the baseline
    alpha: float = ALPHA
    second_tries: dict[TrialKey, Outcome] = field(default_factory=dict)
    # For each model, what an early stop settled before it skipped some of a scope's items.
    settled: dict[str, dict[Scope, Finding]] = field(default_factory=dict)
    labels: Labels | None = None

    def apply(
        self, outcomes: Outcomes, comparisons: Sequence[Comparison]
    ) -> tuple[list[Finding], list[str]]:
        """The findings and the caveats. `outcomes` has a stand-in for each absent trial."""
        compared, each = {found.model: found for found in comparisons}, by_model(outcomes)
        findings: list[Finding] = []
        caveats: list[str] = []
        for model in self.models:
            own, comparison = each.get(model, {}), compared.get(model)
            settled = self.settled.get(model, {})
            if failures := [found for found in settled.values() if found.status == "fail"]:
                findings += failures  # the other rules were left open
                continue
            for rule in self.rules:
                found = list(self._by_rule(rule, model, own, comparison))
                if rule.axis in PAIRWISE:
                    found += blind_judge(rule, model, own, self.labels)
                is_corrected = rule.limit == "min" or (rule.axis == WIN_RATE and comparison)
                if self.labels and is_corrected:
                    found = list(corrected_findings(rule, model, own, self.labels, found))
                findings += found
            if comparison:
                changes = [rule for rule in self.rules if rule.limit in AGAINST_THE_BASELINE]
                on_axes = [rule for rule in changes if rule.is_on_an_axis]
                others = [rule for rule in changes if not rule.is_on_an_axis]
                share = len(on_axes) / (len(changes) or 1)  # of the false alarms
                tests = DropTests(on_axes, comparison, self.alpha * share, settled)
                findings += tests.findings()
                if others:
                    from .metric_rules import change_findings  # numpy is slow to import

                    findings += change_findings(others, comparison, self.alpha * (1 - share))
                findings += self._lost_suites(comparison)
                caveats += [*tests.caveats(), *_collapses(comparison)]
            findings += must_pass_findings(self.rules, model, own, comparison)
            findings += self._ungraded(model, own)
        if uncovered := [axes for key in outcomes if (axes := self.uncovered(key, outcomes[key]))]:
            on = listed(axis for axes in uncovered for axis in axes)
            misses = link(len(uncovered), event=UNCOVERED)
            caveats.append(sentence("No rule covers {} of the misses (on {}).", misses, on))
        if count := max((comparison.deselected for comparison in comparisons), default=0):
            caveats.append(f"The selection left out {count:,} of the baseline's items.")
        return list(dict.fromkeys(findings)), caveats

    def _by_rule(
        self, rule: Rule, model: str, outcomes: Outcomes, comparison: Comparison | None
    ) -> Iterator[Finding]:
        name = f"{model}, {rule.scope}"
        needs_baseline = rule.limit in AGAINST_THE_BASELINE or (
            rule.axis in PAIRWISE and not comparison
        )
        if not rule.is_on_an_axis and not needs_baseline:
            from .metric_rules import bound_findings

            yield from bound_findings(rule, model, outcomes, comparison)
        elif rule.limit == "min" and not needs_baseline:
            settled = self.settled.get(model, {}).get(Scope(rule))
            yield settled or floor_finding(rule, model, outcomes, comparison)
        elif not any(rule.covers(key.suite, each.tags) for key, each in outcomes.items()):
            yield Finding("fail", f"{name}: no trial was checked")
        elif model == self.reference:
            return
        elif rule.limit == "known_misses" and self.updating:
            yield Finding("pass", f"{name}: its misses are now the known ones")
        elif comparison is None and self.updating:
            yield Finding("inconclusive", f"{name}: there was no baseline before this one")
        elif comparison is None:
            yield Finding("fail", f"{name}: there is no baseline; give --llm-baseline=RUN")
        elif rule.limit == "known_misses":
            yield from known_miss_findings(rule, outcomes, comparison, self.second_tries)

    def _lost_suites(self, comparison: Comparison) -> Iterator[Finding]:
        """A suite that is gone may have taken a gate of its own with it."""
        if comparison.lost_suites:
            suites = listed(comparison.lost_suites)
            said = f"{comparison.model}: the baseline has {suites}, which did not run; {UPDATE}"
            yield Finding("inconclusive", said)

    def _ungraded(self, model: str, outcomes: Outcomes) -> Iterator[Finding]:
        def matters(rule: Rule, key: TrialKey, outcome: Outcome) -> bool:
            is_answered = rule.axis == "submitted" and rule.axis in outcome.axes
            return rule.covers(key.suite, outcome.tags) and not is_answered

        names = [
            key.item
            for key, outcome in outcomes.items()
            if outcome.ungraded and any(matters(rule, key, outcome) for rule in self.rules)
        ]
        if names:
            why = "their tests ended before an assertion, or a rubric had no judge"
            yield Finding("inconclusive", f"{model}: {listed(names)} went ungraded, as {why}")

    def uncovered(self, key: TrialKey, outcome: Outcome) -> list[str]:
        """The axes on which a trial missed, and that no rule looks at."""
        missed = [] if MUST_PASS in outcome.tags else missed_axes(outcome)
        axes = {rule.axis for rule in self.rules if missed and rule.covers(key.suite, outcome.tags)}
        if any(_counts_in(name, outcome) for name in axes):
            axes.add("correct")
        checks = {name for name, value in outcome.values.items() if not value}
        if checks and checks <= axes:
            missed = [axis for axis in missed if axis != "behaviour"]
        return [axis for axis in missed if axes.isdisjoint(_MOVED_BY[axis])]


def _counts_in(metric: str, outcome: Outcome) -> bool:
    """Whether the trial's wrong answer lowers this metric of classes, fields or instructions."""
    classes = outcome.members[0] if outcome.members else [outcome.label] * bool(outcome.options)
    paths = [path for path, states in outcome.fields.items() if states.strip(RIGHT)]
    names = [f"{family}/{name}" for name in classes for family in ("recall", "f1")]
    names += ["macro_f1", "micro_f1"] * bool(classes) + ["field_f1"] * bool(paths)
    names += [name for name, held in outcome.instructions if not held]
    names += [name for name in outcome.judged if (outcome.values.get(name) or 0) < 1]
    return bool(matching(metric, [*names, *(f"field/{path}" for path in paths)]))


def _collapses(comparison: Comparison) -> Iterator[str]:
    """Whether or not a rule covers them, since a rare class hardly moves the whole."""
    for suite in dict.fromkeys(pair.suite for pair in comparison.pairs):
        moved = shifts([pair for pair in comparison.pairs if pair.suite == suite])
        if fallen := [each.said for each in moved if each.is_collapse]:
            said = sentence("In {}, {}.", suite, listed(fallen, 12))
            yield within(said, scope_of(comparison.model, suite))
