"""Hold the drop against a baseline to its allowance."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..rates import Rule
from .changes import Drops, drops, main_loss
from .findings import REASONS, Finding, points
from .intervals import Differences, holm, z_of
from .pairing import Comparison, Pair

ALPHA = 0.05

_POWER = 0.9
_MOST_GROWTH = 1000


def with_each_suite(rules: Sequence[Rule], suites: Sequence[str]) -> dict[Rule, bool]:
    """The rules to test, each with whether it must pass, or only must not fail.

    A rule over all trials also watches each suite, so that a large one cannot hide a small one.
    """
    watched = {
        rule._replace(suite=suite): False
        for rule in rules
        for suite in suites
        if rule.suite is None and len(suites) > 1
    }
    return dict.fromkeys(rules, True) | {rule: False for rule in watched if rule not in rules}


@dataclass
class _Test:
    rule: Rule
    pairs: list[Pair]
    drops: Drops

    def __post_init__(self) -> None:
        self.counted = Differences.of(self.drops.counted)
        self.least = [Differences.of(values) for values in self.drops.least]
        self.most = [Differences.of(values) for values in self.drops.most]

    def is_within(self, ways: Sequence[Differences]) -> bool:
        return all((way.estimate().high or 0) <= self.rule.rate for way in ways)

    def is_beyond(self, ways: Sequence[Differences], alpha: float) -> bool:
        return all(way.mean > self.rule.rate and way.p_value() <= alpha for way in ways)


def drop_findings(
    rules: Sequence[Rule], comparison: Comparison, alpha: float = ALPHA
) -> Iterator[tuple[Rule, Finding]]:
    suites = list(dict.fromkeys(pair.suite for pair in comparison.pairs))
    must_pass = with_each_suite(rules, suites)
    tests = []
    for rule, is_binding in must_pass.items():
        pairs = [pair for pair in comparison.pairs if rule.covers(pair.suite, pair.tags)]
        test = _Test(rule, pairs, drops(pairs, rule.axis))
        scope = f"{comparison.model}, {rule.scope}"
        refused = [name for name in comparison.refusals if rule.suite in (None, name)]
        if refused and is_binding:
            why = comparison.refusals[refused[0]]
            yield rule, Finding("fail", f"{scope}: {refused[0]} cannot be compared, as {why}")
        elif test.counted.items:
            tests.append(test)
        elif is_binding:
            yield rule, Finding("fail", f"{scope}: no item was checked on {rule.axis} in both runs")
    significant = holm([max(way.p_value() for way in test.least) for test in tests], alpha)
    for test, is_significant in zip(tests, significant, strict=True):
        finding = _finding(test, is_significant, alpha / len(tests), comparison.model)
        if must_pass[test.rule] or finding.status == "fail":
            yield test.rule, finding


def _finding(test: _Test, is_significant: bool, alpha: float, model: str) -> Finding:
    rule, drop = test.rule, test.counted.estimate()
    assert drop.low is not None
    assert drop.high is not None
    allowed = f"the {rule.rate * 100:g} allowed"
    moved = f"fell {points(drop.value)} points (95%: {points(drop.low)} to {points(drop.high)})"
    if test.counted.mean <= 0:
        moved = f"rose {points(-test.counted.mean)} points" if test.counted.mean else "is unchanged"
    said = f"{model}, {rule.scope}: {rule.axis} {moved}"
    if is_significant and test.is_beyond(test.least, 1):
        return Finding("fail", f"{said}, more than {allowed}{blame(test.pairs, rule.axis)}")
    if test.is_within(test.most):
        return Finding("pass", f"{said}; any drop is within {allowed}")
    if test.is_within([test.counted]) or test.is_beyond([test.counted], alpha):
        remedy = "the verdict hangs on undecided trials, which --llm-judge can settle"
    else:
        remedy = (
            f"{test.counted.items:,.0f} items cannot rule out a drop of {points(drop.high)}, "
            f"against {allowed}; {_what_would_settle(test, alpha)}"
        )
    return Finding("inconclusive", f"{said}, but {remedy}", waivable=True)


def blame(pairs: Sequence[Pair], axis: str) -> str:
    loss = main_loss(pairs, axis)
    return f", mostly from {REASONS[loss]}" if loss else ""


def _what_would_settle(test: _Test, alpha: float) -> str:
    growth = 1.0
    while (growth := growth * 1.02) < _MOST_GROWTH:
        if test.is_within([way.times(growth) for way in test.most]) or test.is_beyond(
            [way.times(growth) for way in test.least], alpha
        ):
            more = math.ceil(float(f"{test.counted.items * (growth - 1):.2g}"))
            return f"about {more:,} more items would settle it, if they went the same way"
    if test.most[0] != test.counted or test.most[1] != test.counted:
        return "more items would not settle it while so many are undecided"
    return "more items would not settle it, as the drop lies right at the allowance"


def detectable_drop(pairs: Sequence[Pair], axis: str, tests: int = 1) -> float | None:
    """The drop that is caught nine times in ten, on top of the flips that these runs show."""
    seen = Differences.of(drops(pairs, axis).counted)
    if not seen.items:
        return None
    # Flips that cancel out are noise, and each item that a real drop costs adds to it.
    is_real = abs(seen.total) > 2 * math.sqrt(seen.squares)
    noise = seen.squares - is_real * abs(seen.total) + 1
    z = z_of(1 - ALPHA / tests) + z_of(_POWER)
    lost = z**2 / 2 + math.sqrt(z**4 / 4 + z**2 * noise) + 2  # an exact test moves in steps of 2
    return min(1.0, lost / seen.items)
