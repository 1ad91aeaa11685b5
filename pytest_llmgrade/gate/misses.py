"""What single trials mean for the gate: those that must pass, went ungraded, or have no rule."""

from collections.abc import Iterator, Sequence

from ..names import MUST_PASS, PERTURBED, TrialKey
from ..stats.metrics.registry import matching, registered_as
from ..stats.metrics.tries import OverTries
from ..stats.outcomes import Outcome
from ..stats.scores import family_of, is_on_the_answer
from ..stats.table import ScoreTable
from .findings import Finding, Reason
from .rules import Rule, excuses


def must_pass_findings(
    rules: Sequence[Rule], model: str, table: ScoreTable, removed: ScoreTable
) -> Iterator[Finding]:
    def must_pass(key: TrialKey, outcome: Outcome) -> bool:
        return MUST_PASS in outcome.tags and any(rule.suite in (None, key.suite) for rule in rules)

    musts = table.where(must_pass)
    missed = [key.item for key, outcome in musts.items() if False in outcome.axes.values()]
    unknown = [key.item for key, it in musts.items() if it.is_missing or None in it.axes.values()]
    gone = [key.item for key in removed.where(must_pass)]
    if missed:
        yield Finding("fail", Reason.MUST_PASS, model, names=missed, keeps_baseline=True)
    elif unknown or gone:
        names = [*unknown, *gone]
        yield Finding(
            "inconclusive", Reason.MUST_PASS, model, names=names, keeps_baseline=bool(unknown)
        )
    elif musts:
        yield Finding("pass", Reason.MUST_PASS, model)


def ungraded_findings(rules: Sequence[Rule], model: str, table: ScoreTable) -> Iterator[Finding]:
    def could_move(rule: Rule, key: TrialKey, outcome: Outcome) -> bool:
        is_answered = rule.metric == "submitted" and rule.metric in outcome.axes
        return rule.covers(key.suite, outcome.tags) and not is_answered

    names = [
        key.item
        for key, outcome in table.items()
        if outcome.ungraded and any(could_move(rule, key, outcome) for rule in rules)
    ]
    if names:
        yield Finding("inconclusive", Reason.UNGRADED, model, names=names)


def _missed_tests(outcome: Outcome) -> Iterator[tuple[str, str]]:
    """The name and the axis of each."""
    yield from outcome.missed_checks.items()
    by_checks = set(outcome.missed_checks.values())
    yield from ((axis, axis) for axis in outcome.missed_axes if axis not in by_checks)


def _missed_copies(outcome: Outcome) -> Iterator[tuple[str, str]]:
    missed = (name for name, held in outcome.values.items() if not held)
    return ((name, "correct") for name in missed if family_of(name) == PERTURBED)


def unexcused_misses(rules: Sequence[Rule], table: ScoreTable) -> list[str]:
    """The tests that fail in pytest under these rules, for a run that is decided without it."""
    return [
        f"{key.suite}::{key.item}::{name}"
        for key, outcome in table.items()
        for name, axis in (*_missed_tests(outcome), *_missed_copies(outcome))
        if not excuses(rules, key.suite, axis, name)
    ]


def uncovered_misses(rules: Sequence[Rule], table: ScoreTable) -> dict[TrialKey, list[str]]:
    """The axes on which each trial missed, and that no rule looks at."""
    patterns = {}
    for rule in rules:
        metric = registered_as(rule.metric)
        patterns[rule] = metric.patterns if metric and metric.columns else [rule.metric]
        if isinstance(metric, OverTries):
            patterns[rule] = ["passed"]
    uncovered = {}
    for key, outcome in table.items():
        if not outcome.missed_axes or MUST_PASS in outcome.tags:
            continue
        own = [rule for rule in rules if rule.covers(key.suite, outcome.tags)]
        if any(rule.limit == "known_misses" for rule in own):
            continue
        missed = [score for score, cell in table.rows[key].items() if cell.total < cell.weight]
        seen = {s for rule in own for pattern in patterns[rule] for s in matching(pattern, missed)}
        if "passed" in seen:
            seen.update(("submitted", "correct"))
        if "correct_lenient" in seen or any(map(is_on_the_answer, seen)):
            seen.add("correct")
        if axes := [axis for name, axis in _missed_tests(outcome) if seen.isdisjoint((name, axis))]:
            uncovered[key] = axes
    return uncovered
