"""Hold the drop against a baseline to its allowance.

A rule fails on the reading that is kindest to the new run, and passes only on the harshest.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..stats.changes import main_loss
from ..stats.drops import Drops, Reading
from ..stats.intervals import Z_95, Differences, z_of
from ..stats.links import link, moved_link, sentence, within
from ..stats.pairing import (
    ADDED,
    BASELINE_GAP,
    NEW_SUITE,
    RECHECKED,
    REMOVED,
    REWORDED,
    Comparison,
    Pair,
    listed_gaps,
)
from ..stats.significance import holm
from ..suites.rules import Rule
from .decision import Finding, points
from .scopes import Scope, scopes_of

ALPHA = 0.05
UPDATE = "if that is meant, run the released model with --llm-update-baseline"

_POWER = 0.9
_MOST_GROWTH = 1000
_COLLAPSE = 0.5  # a watched drop of this size is named even where it may be luck
_REASONS = {
    "reasoning": "worse reasoning",
    "format": "the format, not the reasoning",
    "token_budget": "replies that the token limit cut off, not the reasoning",
    "undecided": "replies that the grader could not read",
}


@dataclass
class _Test:
    scope: Scope
    pairs: list[Pair]
    drops: Drops
    fails: bool = False  # on every reading
    may_fail: bool = False  # on some reading

    def is_within(self, readings: Sequence[Reading]) -> bool:
        highs = (each.differences.estimate().high for each in readings)
        return all(high is not None and high <= self.scope.rule.rate for high in highs)


class DropTests:
    """One model's rules on drops. `settled` has what an early stop found."""

    def __init__(
        self,
        rules: Sequence[Rule],
        comparison: Comparison,
        alpha: float = ALPHA,
        settled: Mapping[Scope, Finding] | None = None,
    ) -> None:
        self._comparison, self._settled = comparison, settled or {}
        self._tests = tests = [
            _Test(scope, pairs, Drops.of(pairs, scope.rule.axis))
            for scope, pairs in scopes_of(rules, comparison.items).items()
        ]
        weights = [test.scope.weight for test in tests]
        self._least_alpha = alpha / max(1, math.fsum(weights))
        kindest = [max(each.p_value() for each in test.drops.least) for test in tests]
        for test, is_significant in zip(tests, holm(kindest, weights, alpha), strict=True):
            rate = test.scope.rule.rate
            test.fails = is_significant and all(each.exceeds(rate) for each in test.drops.least)
        harshest = [
            1 if test.scope in self._settled else min(each.p_value() for each in test.drops.most)
            for test in tests
        ]
        for test, is_significant in zip(tests, holm(harshest, weights, ALPHA), strict=True):
            rate = test.scope.rule.rate
            test.may_fail = is_significant and any(each.exceeds(rate) for each in test.drops.most)

    def findings(self) -> Iterator[Finding]:
        # What an early stop settled comes last: the items that ran on are no fair sample of it.
        for test in sorted(self._tests, key=lambda test: test.scope in self._settled):
            if test.fails or test.may_fail or not test.scope.is_watched:
                yield self._refusal(test.scope) or self._finding(test)

    def caveats(self) -> Iterator[str]:
        for test in self._tests:
            counted, rule = Differences.of(test.drops.counted), test.scope.rule
            is_silent = test.scope.is_watched and not (test.fails or test.may_fail)
            if is_silent and counted.items and _COLLAPSE <= counted.mean > rule.rate:
                said = sentence(
                    "In {}, {} {}, on too few items to be sure ({}).",
                    test.scope,
                    rule.axis,
                    moved_link(f"fell {points(counted.mean)} points", rule.axis, -1),
                    link(f"{counted.items:,}", compared="yes"),
                )
                yield within(said, test.scope.filters(self._comparison.model))

    def _refusal(self, scope: Scope) -> Finding | None:
        for suite, why in self._comparison.refusals.items():
            if scope.rule.suite in (None, suite):
                said = f"{self._comparison.model}, {scope}: {suite} cannot be compared, as {why}"
                return Finding("fail", said, is_drop=why != NEW_SUITE)
        return None

    def _finding(self, test: _Test) -> Finding:
        rule, drops = test.scope.rule, test.drops
        name, allowed = f"{self._comparison.model}, {test.scope}", allowance_text(rule)
        if not drops.counted and drops.gaps:
            return Finding("inconclusive", f"{name}: {_what_is_missing(drops)}")
        if not drops.counted:
            return Finding("fail", f"{name}: no item was checked on {rule.axis} in both runs")
        counted, scope = Differences.of(drops.counted), test.scope.filters(self._comparison.model)
        moved = within(moved_link(_moved(counted), rule.axis, -counted.mean), scope)
        said = sentence("{}: {} {}", name, rule.axis, moved)
        if test.fails:
            cause = main_cause(test.pairs, rule.axis)
            return Finding(
                "fail", sentence("{}, more than {}{}", said, allowed, cause), is_drop=True
            )
        if test.scope in self._settled:
            return self._settled[test.scope]
        if test.is_within(drops.most) and not test.may_fail:
            return Finding("pass", sentence("{}; any drop is within {}", said, allowed))
        fell = any(each.exceeds(0) for each in drops.most_compared)
        return Finding(
            "inconclusive",
            sentence("{}, but {}", said, within(self._why_open(test), scope)),
            waivable=not test.may_fail,
            is_drop=fell and not test.is_within(drops.most_compared),
        )

    def _why_open(self, test: _Test) -> str:
        drops = test.drops
        counted = drops.least[0]._replace(values=drops.counted)
        is_settled_without = test.is_within([counted]) or test.may_fail
        if is_settled_without and drops.gaps and drops.most != drops.most_compared:
            return _what_is_missing(drops)
        if is_settled_without and drops.most != drops.least:
            hangs = "the verdict hangs on undecided trials, which --llm-judge can settle"
            return hangs if any(map(_has_undecided, test.pairs)) else _what_is_missing(drops)
        return sentence(
            "{} items cannot rule out a drop of {}, against {}; {}",
            link(counted.items, compared="yes"),
            points(counted.differences.estimate().high),
            allowance_text(test.scope.rule),
            self._what_would_settle(test),
        )

    def _what_would_settle(self, test: _Test) -> str:
        drops, rate, growth = test.drops, test.scope.rule.rate, 1.0
        most = [each.differences for each in drops.most]
        least = [each.differences for each in drops.least]
        z = z_of(1 - self._least_alpha)
        while (growth := growth * 1.02) < _MOST_GROWTH:
            passes = all((each.times(growth).estimate().high or 0) <= rate for each in most)
            fails = all(
                each.mean > rate and each.total * growth - 1 >= z * math.sqrt(each.squares * growth)
                for each in least
            )
            if passes or fails:
                more = math.ceil(float(f"{len(drops.counted) * (growth - 1):.2g}"))
                return f"about {more:,} more items would settle it, if they went the same way"
        if most != least:
            return "more items would not settle it while so many are undecided or missing"
        return "more items would not settle it, as the drop lies right at the allowance"


def _has_undecided(pair: Pair) -> bool:
    return any(None in outcome.axes.values() for outcome in (*pair.base, *pair.new))


def _moved(counted: Differences) -> str:
    if counted.mean <= 0:
        return f"rose {points(-counted.mean)} points" if counted.mean else "is unchanged"
    drop = counted.estimate()
    return f"fell {points(drop.value)} points (95%: {points(drop.low)} to {points(drop.high)})"


def _what_is_missing(drops: Drops) -> str:
    is_stale = drops.gaps.keys() & {ADDED, REMOVED, REWORDED, RECHECKED, BASELINE_GAP}
    return sentence(
        "the items that were not compared could change the verdict ({}){}",
        listed_gaps(drops.gaps),
        f"; {UPDATE}" * bool(is_stale),
    )


def allowance_text(rule: Rule) -> str:
    return f"the {rule.rate * 100:g} allowed"


def main_cause(pairs: Sequence[Pair], axis: str) -> str:
    loss = main_loss(pairs, axis)
    return f", mostly from {_REASONS[loss]}" if loss else ""


def items_needed(allowance: float) -> int:
    """The fewest on which an unchanged model passes."""
    return math.ceil(Z_95 * math.sqrt(2) / allowance) - 2


def detectable_drop(pairs: Sequence[Pair], axis: str, tests: int = 1) -> float | None:
    """The drop that is caught nine times in ten, on top of the flips that these runs show."""
    seen = Differences.of(Drops.of(pairs, axis).counted)
    if not seen.items:
        return None
    # Flips that cancel out are noise, and each item that a real drop costs adds to it.
    is_real = abs(seen.total) > 2 * math.sqrt(seen.squares)
    noise = seen.squares - is_real * abs(seen.total) + 1
    z = z_of(1 - ALPHA / tests) + z_of(_POWER)
    lost = z**2 / 2 + math.sqrt(z**4 / 4 + z**2 * noise) + 2  # an exact test moves in steps of 2
    return min(1.0, lost / seen.items)
