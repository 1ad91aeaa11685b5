"""Known misses, as a snapshot: only a miss that the baseline lacks, and that recurs, fails."""

from collections.abc import Iterator, Mapping

from ..stats.changes import flips
from ..stats.links import link, scope_of, sentence
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import REMOVED, Comparison, unit_of, why_unlike
from ..suites.rules import Rule
from ..types import TrialKey
from .decision import Finding, listed
from .drops import UPDATE

NEW_MISS = "new miss"

_AXES = ("submitted", "correct", "logic", "behaviour")  # those that have a test


def new_misses(rule: Rule, outcomes: Outcomes, comparison: Comparison) -> dict[TrialKey, list[str]]:
    """The axes that each trial newly missed. Any miss of an item that is itself new is new."""
    before = {pair[:3]: pair.base for pair in comparison.pairs}
    found = {
        key: [
            axis
            for axis in missed_axes(outcome)
            if not any(axis in missed_axes(old) for old in before.get(unit_of(key), ()))
        ]
        for key, outcome in outcomes.items()
        if rule.covers(key.suite, outcome.tags)
    }
    return {key: axes for key, axes in found.items() if axes}


def is_known(outcome: Outcome, old: Outcome) -> bool:
    """Whether the baseline missed the very same task, on all of these axes."""
    is_same = outcome.answer_key == old.answer_key and not why_unlike([old], [outcome])
    return is_same and set(missed_axes(outcome)) <= set(missed_axes(old))


def missed_axes(outcome: Outcome) -> list[str]:
    return [axis for axis in _AXES if outcome.axes.get(axis, True) is not True]


def recurs(axes: list[str], second_try: Outcome) -> bool:
    return not second_try.error and any(second_try.axes.get(axis, False) is False for axis in axes)


def known_miss_findings(
    rule: Rule, outcomes: Outcomes, comparison: Comparison, second_tries: Mapping[TrialKey, Outcome]
) -> Iterator[Finding]:
    """A miss that could not be tried again stands."""
    scope = f"{comparison.model}, {rule.scope}"
    confirmed, spoilt = [], []
    undecided: list[str] = []
    flaky: list[str] = []
    for key, axes in new_misses(rule, outcomes, comparison).items():
        again = second_tries.get(key, outcomes[key])
        results = {axis: again.axes.get(axis, False) for axis in axes}
        name = f"{key.item} ({', '.join(axis for axis in axes if not results[axis]) or axes[0]})"
        if again.error:
            spoilt.append(name)
        elif recurs(axes, again):
            confirmed.append(name)
        else:
            (undecided if None in results.values() else flaky).append(name)
    if confirmed:
        covered = scope_of(comparison.model, rule.suite, rule.tag)
        names = link(listed(confirmed), **covered, change=NEW_MISS)
        yield Finding("fail", sentence("{}: new misses: {}", scope, names))
    if spoilt:
        yield Finding("inconclusive", f"{scope}: errors spoilt the second try of {listed(spoilt)}")
    if undecided:
        yield Finding("inconclusive", f"{scope}: newly undecided: {listed(undecided)}")
    items = [pair for pair in comparison.items if rule.covers(pair.suite, pair.tags)]
    if gone := listed(pair.item for pair in items if pair.gap == REMOVED):
        yield Finding("inconclusive", f"{scope}: the baseline's {gone} did not run; {UPDATE}")
    if lost := listed(
        key.item for key, it in outcomes.items() if it.error and rule.covers(key.suite, it.tags)
    ):
        yield Finding("inconclusive", f"{scope}: there is no reply to {lost}")
    if not (confirmed or spoilt or undecided or gone or lost):
        pairs = [pair for pair in comparison.pairs if rule.covers(pair.suite, pair.tags)]
        mended = len(flips(pairs).get("passed", {}).get("gained", ()))
        remarks = [f"; {listed(flaky)} held on a second try"] * bool(flaky)
        remarks += [f"; {mended} known now pass, which --llm-update-baseline keeps"] * bool(mended)
        yield Finding("pass", f"{scope}: no new miss{''.join(remarks)}")
