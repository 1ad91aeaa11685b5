"""The rates that a judge decided, and what a person's labels make of them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..checks.criteria import weighed
from ..grading.judge.pairwise import TIE
from ..importers.label_sheet import Decided, Label, decided_in, row_id
from ..stats.correction import FEWEST_LABELS, corrected_rate
from ..stats.figures import grouped
from ..stats.intervals import Estimate
from ..stats.links import link, scope_of, sentence
from ..stats.outcomes import Outcome, Outcomes, outcome_of
from ..suites.metric_names import WIN_RATE, matching
from ..suites.rules import Rule
from ..types import AXES, Preference, Trial, TrialKey
from .decision import Finding, points


class Correction(NamedTuple):
    corrected: Estimate
    labels: int
    agreed: int


class Labelled(NamedTuple):
    key: TrialKey
    decided: Decided
    label: float


def judged_names(outcomes: Outcomes) -> list[str]:
    """The checks and the win rate, and then the axes that hang on those checks."""
    its = outcomes.values()
    names = list(dict.fromkeys(name for each in its for name in each.judged))
    axes = [a for a in ("correct", "passed") if any(it.judged and a in it.axes for it in its)]
    return [*names, *[WIN_RATE] * any(WIN_RATE in each.values for each in its), *axes]


def _result(name: str, outcome: Outcome) -> float | None:
    """None if the trial is not in that rate."""
    results = outcome.axes if name in AXES else outcome.values
    if name not in results:
        return None
    return TIE * (name == WIN_RATE) if results[name] is None else float(results[name] or 0)


class Labels:
    """They speak only for their own run, since another model may fool the judge in other ways."""

    def __init__(
        self,
        labels: Mapping[str, Mapping[str, Label]],
        outcomes: Outcomes,
        trial_of: Callable[[TrialKey], Trial],
        preferences: Mapping[TrialKey, Preference],
        replayed: Mapping[str, str] | None = None,
    ) -> None:
        """`replayed` has, for each model that replays a record, its name there."""
        names = replayed or {}
        ids = {key: row_id(key._replace(model=names.get(key.model, key.model))) for key in outcomes}
        ids |= {key: row_id(key) for key in outcomes if names and row_id(key) in labels}
        self._trial_of = trial_of
        self._decided = cache(lambda key: list(decided_in(trial_of(key), preferences.get(key))))
        self._scores: dict[TrialKey, dict[str, float]] = {}
        self.rows: list[Labelled] = []
        self.strays: list[str] = []  # the places of those that are about other replies
        for key in (key for key in outcomes if ids[key] in labels and not outcomes[key].error):
            given, decided = labels[ids[key]], {each.mark: each for each in self._decided(key)}
            self.strays += [given[mark].where for mark in given if mark not in decided]
            self._scores[key] = {m: given[m].score(decided[m]) for m in given if m in decided}
            self.rows += [Labelled(key, decided[m], it) for m, it in self._scores[key].items()]

    def correction(self, name: str, outcomes: Outcomes) -> Correction | None:
        """None with too few labels. Replies that stayed the same are no random sample of a run."""
        results = {k: r for k, it in outcomes.items() if (r := _result(name, it)) is not None}
        truths = {
            k: t for k in self._scores if k in results and (t := self._truth(name, k)) is not None
        }
        if self.strays or len(truths) < FEWEST_LABELS:
            return None
        errors = [truth - results[key] for key, truth in truths.items()]
        rate, items = sum(results.values()) / len(results), len({key[:2] for key in results})
        drawn_from = sum(bool(self._bearing_on(name, key)) for key in results)
        corrected = corrected_rate(rate, items, errors, drawn_from, len(results))
        return Correction(corrected, len(errors), sum(abs(error) < 1e-9 for error in errors))

    def _bearing_on(self, name: str, key: TrialKey) -> list[Decided]:
        if name in AXES:
            return [each for each in self._decided(key) if each.name != WIN_RATE]
        return [it for it in self._decided(key) if name in (it.name, it.name.partition("/")[0])]

    def _truth(self, name: str, key: TrialKey) -> float | None:
        """The trial's result with the labels in the judge's place, if it has all it needs."""
        needed, scores = self._bearing_on(name, key), self._scores[key]
        if not needed or any(each.mark not in scores for each in needed):
            return None
        if name == WIN_RATE:
            return scores[needed[0].mark]
        trial = self._trial_of(key)
        checks, verdict = list(trial.checks), trial.verdict
        for each in needed:
            held = bool(scores[each.mark])
            if each.check is not None:
                checks = [replace(c, held=held) if c == each.check else c for c in checks]
            elif verdict is not None:
                verdict = replace(verdict, correct=held, lenient=held)
        checks = [
            weighed(check, [part for part in checks if part.name.startswith(f"{check.name}/")])
            if "criteria" in (check.asked or ())
            else check
            for check in checks
        ]
        return _result(name, outcome_of(replace(trial, checks=checks, verdict=verdict)))


def corrected_findings(
    rule: Rule, model: str, outcomes: Outcomes, labels: Labels, raw: list[Finding]
) -> Iterator[Finding]:
    """For a floor, or a drop in the win rate. `raw` stands for whatever is uncorrected."""
    covered = {key: it for key, it in outcomes.items() if rule.covers(key.suite, it.tags)}
    scopes = grouped(covered, lambda key, _: [rule.suite if rule.is_on_an_axis else key.suite])
    found = [
        (rule._replace(suite=suite), name, labels.correction(name, its))
        for suite, its in scopes.items()
        for name in matching(
            rule.axis, dict.fromkeys(n for it in its.values() for n in (*it.axes, *it.values))
        )
    ]
    has_gaps = any(it.is_missing for it in covered.values()) or any(
        f.status == "inconclusive" for f in raw
    )
    is_replaced = found and all(each for *_, each in found) and not has_gaps
    yield from () if is_replaced else raw
    was_met = all(finding.status == "pass" for finding in raw)
    for own, name, correction in found:
        if correction:
            yield _finding(own, model, name, correction, was_met=was_met)


def _finding(
    rule: Rule, model: str, name: str, correction: Correction, *, was_met: bool
) -> Finding:
    value, low, high = (each or 0 for each in correction.corrected[:3])
    is_floor = rule.limit == "min"
    least = rule.rate if is_floor else TIE - rule.rate
    rate = f"{value:.1%} (95%: {points(low)} to {points(high)})"
    said = sentence(
        "{}, corrected by {} labels, is {}",
        f"{model}, {rule.scope}: {name}",
        correction.labels,
        link(rate, **scope_of(model, rule.suite, rule.tag), metric=name),
    )
    bound = f"{least * 100:g}%"
    if value < least and (is_floor or high < TIE):
        return Finding("fail", sentence("{}, below {}", said, bound), is_drop=rule.axis == WIN_RATE)
    # A few labels are noisy, so they overturn the judge only with their whole interval.
    if low >= least or (is_floor and was_met):
        return Finding("pass", sentence("{}, which meets {}", said, bound))
    return Finding(
        "inconclusive",
        sentence("{}, so more labels are needed to show that it meets {}", said, bound),
    )
