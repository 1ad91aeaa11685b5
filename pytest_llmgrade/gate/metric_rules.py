"""Rules on the metrics beyond the axes. Each suite is held to them by itself.

A rule fails on the reading that is kindest to the new run, and passes only on the harshest.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..stats.counts import as_if_right, as_if_wrong, is_undecided
from ..stats.figures import grouped
from ..stats.links import joined, link, metric_link, moved_link, scope_of, sentence, within
from ..stats.metrics import Moved, Paired, metric_values
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import ADDED, NEW_SUITE, REMOVED, Comparison, Pair, listed_gaps
from ..stats.significance import holm
from ..suites.metric_names import PAIRWISE, is_on_instructions, is_share, is_usage, matching
from ..suites.rules import Rule
from .decision import Finding, listed, points
from .drops import UPDATE

_MARGIN = 0.8  # of the false alarms that are allowed, since the chances come from random draws
_UNMEASURED = {
    "latency": "A compact baseline has times only if such a rule was in force when it was written",
    **dict.fromkeys(PAIRWISE, "It needs `pairwise:` in the suite, a baseline and a judge"),
    "tokens": "The back end counts no tokens",
    "cost": "Give price_in and price_out after the model",
}


def shown_value(name: str, value: float) -> str:
    return f"{value:.1%}" if is_share(name) else f"{value:.4g}" + " s" * name.startswith("latency")


def _is_measured(name: str, outcome: Outcome) -> bool:
    if is_on_instructions(name):
        return bool(matching(name, dict(outcome.instructions)))
    if is_share(name) and name not in PAIRWISE:
        return "correct" in outcome.axes
    return bool(matching(name, outcome.values)) or (
        is_usage(name) and name.partition("/")[0] in outcome.usage
    )


def _not_measured(scope: str, name: str) -> Finding:
    hint = _UNMEASURED.get(name.partition("/")[0])
    return Finding("fail", f"{scope}: no trial was checked on {name}" + f". {hint}" * bool(hint))


def _merged(model: str, rule: Rule, findings: list[Finding], all_hold: str) -> Iterator[Finding]:
    """One for each status, so that seventy classes are not seventy lines."""

    def about(said: str) -> str:
        narrowed = within(said, scope_of(model, rule.suite, rule.tag))
        return sentence("{}, {}: {}", model, rule.scope, narrowed)

    for status in ("fail", "inconclusive"):
        if its := [each for each in findings if each.status == status]:
            said = joined((each.sentence for each in its[:5]), between="; ")
            others = [each.sentence.partition(" is ")[0].partition(" went ")[0] for each in its[5:]]
            yield Finding(
                its[0].status,
                about(sentence("{}{}", said, f"; likewise {listed(others, 20)}" * bool(others))),
                waivable=all(each.waivable for each in its),
                is_drop=any(each.is_drop for each in its),
            )
    if all(each.status == "pass" for each in findings):
        yield Finding("pass", about(findings[0].sentence if len(findings) == 1 else all_hold))


def bound_findings(
    rule: Rule, model: str, outcomes: Outcomes, comparison: Comparison | None
) -> Iterator[Finding]:
    """For a floor or a cap, on the plain value."""
    name, is_floor = rule.axis, rule.limit == "min"
    bound = f"the {'floor' if is_floor else 'cap'} of {shown_value(name, rule.rate)}"
    suites = grouped(outcomes, lambda key, it: [key.suite] * rule.covers(key.suite, it.tags))
    removed = Counter(
        pair.suite
        for pair in (comparison.items if comparison else ())
        if pair.gap == REMOVED and rule.covers(pair.suite, pair.tags)
    )
    was_checked = False
    for suite, its in suites.items():
        counted = metric_values(its, [name])
        kindest = metric_values({key: as_if_right(it) for key, it in its.items()}, [name])
        harshest = metric_values({key: as_if_wrong(it) for key, it in its.items()}, [name])
        counted = harshest | counted  # which lacks a win rate if every pair is undecided
        missing = removed[suite] + sum(
            it.is_missing or (is_usage(name) and not _is_measured(name, it)) for it in its.values()
        )
        findings = []
        for each in sorted(matching(name, counted), key=counted.__getitem__):
            readings = harshest[each], kindest.get(each, counted[each]), counted[each]
            holds = [round(v - rule.rate, 12) * (1 if is_floor else -1) >= 0 for v in readings]
            side = "which meets" if holds[2] else "below" if is_floor else "above"
            value = metric_link(shown_value(each, counted[each]), each)
            broken = link(f"{side} {bound}", missed=each) if is_share(each) else f"{side} {bound}"
            said = sentence("{} is {}, {}", each, value, f"{side} {bound}" if holds[2] else broken)
            if missing or holds[0] != holds[1]:
                open_ = (
                    f"{missing:,} trials are missing" if missing else "it hangs on the undecided"
                )
                findings.append(Finding("inconclusive", sentence("{}, but {}", said, open_)))
            else:
                findings.append(Finding("pass" if holds[0] else "fail", said))
        if name in PAIRWISE:  # this floor is relative to the baseline
            findings = [each._replace(is_drop=each.status != "pass") for each in findings]
        if findings:
            was_checked, own = True, rule._replace(suite=suite)
            yield from _merged(model, own, findings, f"all {len(findings)} of {name} meet {bound}")
    if not was_checked:
        found = _not_measured(f"{model}, {rule.scope}", name)
        has_gaps = any(it.is_missing for its in suites.values() for it in its.values())
        yield found._replace(status="inconclusive") if has_gaps else found


class MetricScope(NamedTuple):
    """One rule on one suite."""

    rule: Rule
    names: list[str]
    counted: Paired
    kindest: Paired
    harshest: Paired
    gaps: Counter[str]


def change_findings(
    rules: Sequence[Rule], comparison: Comparison, alpha: float
) -> Iterator[Finding]:
    """For drops and rises against the baseline. Together they have `alpha` for false alarms."""
    scopes: list[MetricScope] = []
    for rule in rules:
        name = f"{comparison.model}, {rule.scope}"
        refused = {s: why for s, why in comparison.refusals.items() if rule.suite in (None, s)}
        for suite, why in refused.items():
            said = f"{name}: {suite} cannot be compared, as {why}"
            yield Finding("fail", said, is_drop=why != NEW_SUITE)
        scopes += (own := list(metric_scopes(rule, comparison)))
        if not (own or refused):
            found = _not_measured(name, rule.axis)
            said = found.sentence.replace(rule.axis, f"{rule.axis} in both runs", 1)
            has_gaps = any(pair.gap not in ("", ADDED) for pair in comparison.items)
            yield Finding("inconclusive" if has_gaps else "fail", said)
    fails = beyond_luck(scopes, "kindest", alpha)
    is_open = any(scope.kindest is not scope.harshest for scope in scopes)
    may_fail = beyond_luck(scopes, "harshest", alpha) if is_open else fails
    for at, scope in enumerate(scopes):
        counted = scope.counted.moved()
        harshest = counted if scope.harshest is scope.counted else scope.harshest.moved()
        findings = [
            _finding(scope, n, counted[n], harshest[n], (at, n) in fails, (at, n) in may_fail)
            for n in sorted(scope.names, key=lambda n: -_worsening(scope.rule, scope.counted, n))
        ]
        all_hold = f"all {len(findings)} of {scope.rule.axis} are within what is allowed"
        yield from _merged(comparison.model, scope.rule, findings, all_hold)


def metric_scopes(rule: Rule, comparison: Comparison) -> Iterator[MetricScope]:
    name = rule.axis
    for suite in dict.fromkeys(pair.suite for pair in comparison.pairs):
        items, compared = (
            [pair for pair in pairs if pair.suite == suite and rule.covers(suite, pair.tags)]
            for pairs in (comparison.items, comparison.pairs)
        )
        gaps = Counter(pair.gap for pair in items if pair.gap not in ("", ADDED))
        pairs = []
        for pair in compared:
            then, now = (all(_is_measured(name, o) for o in side) for side in (pair.base, pair.new))
            pairs += [pair] * (then and now)
            if not (then and now) and (is_usage(name) or (then and not pair.is_deselected)):
                gaps[f"not checked on {name} in both runs"] += 1
        counted = kindest = harshest = Paired(pairs, [name])
        if any(map(_is_open, pairs)):
            kindest = Paired([_settled(pair, "new") for pair in pairs], [name])
            harshest = Paired([_settled(pair, "base") for pair in pairs], [name])
        known = [n for n in counted.names if n in kindest.names and n in harshest.names]
        if names := matching(name, known):
            yield MetricScope(rule._replace(suite=suite), names, counted, kindest, harshest, gaps)


def _is_open(pair: Pair) -> bool:
    """What is undecided about one reply that both runs gave cancels out."""
    then, now = (
        [(each.reply, each.values, each.instructions) for each in side if is_undecided(each)]
        for side in (pair.base, pair.new)
    )
    return then != now


def _settled(pair: Pair, side: str) -> Pair:
    """In favour of that side."""
    if not _is_open(pair):
        return pair
    if side == "new":
        return pair._replace(new=list(map(as_if_right, pair.new)))
    return pair._replace(
        base=list(map(as_if_right, pair.base)), new=list(map(as_if_wrong, pair.new))
    )


def _allowed(rule: Rule, baseline: float) -> float:
    return rule.rate * abs(baseline) if rule.limit == "max_rise" else rule.rate


def _worsening(rule: Rule, paired: Paired, name: str) -> float:
    return paired.change(name) * (1 if rule.limit == "max_rise" else -1)


def beyond_luck(scopes: list[MetricScope], reading: str, alpha: float) -> set[tuple[int, str]]:
    """Those past their allowance beyond luck. The classes of one rule share one test's weight."""
    tests, chances, weights = [], [], []
    for at, scope in enumerate(scopes):
        paired, rule = getattr(scope, reading), scope.rule
        over = [
            name
            for name in scope.names
            if _worsening(rule, paired, name) > round(_allowed(rule, paired.baseline[name]), 12)
        ]
        found = paired.p_values(alpha / len(scopes) / len(scope.names)) if over else {}
        for name in scope.names:
            tests.append((at, name))
            # A percentile moves in steps, which swapping hardly changes, so the mean testifies too.
            witnesses = {name, name.partition("/")[0]} if is_usage(name) else {name}
            way = rule.limit == "max_rise"
            least = min(found[each][way] for each in witnesses) if name in over else 1.0
            chances.append(min(1.0, least * len(witnesses)))
            weights.append(1 / len(scope.names))
    return {
        test for test, it in zip(tests, holm(chances, weights, _MARGIN * alpha), strict=True) if it
    }


def _finding(
    scope: MetricScope, name: str, counted: Moved, harshest: Moved, fails: bool, may_fail: bool
) -> Finding:
    rule, is_rise = scope.rule, scope.rule.limit == "max_rise"
    step = points if is_share(name) else "{:.3g}".format
    low, high = counted.change.low or 0, counted.change.high or 0
    moved = (
        f"went from {shown_value(name, counted.baseline)} to "
        f"{shown_value(name, counted.new)} (95%: a change of {step(low)} to {step(high)})"
    )
    said = sentence(
        "{} {}",
        name,
        link(moved, compared="yes")
        if is_usage(name)
        else moved_link(moved, name, counted.new - counted.baseline),
    )
    size = f"{rule.rate * 100:g}%" if is_rise else step(rule.rate)
    allowance = f"the {'rise' if is_rise else 'drop'} of {size} that is allowed"
    if fails:
        return Finding("fail", sentence("{}, more than {}", said, allowance), is_drop=True)
    worst = (harshest.change.high or 0) if is_rise else -(harshest.change.low or 0)
    is_within = round(worst - _allowed(rule, harshest.baseline), 12) <= 0
    if is_within and not scope.gaps:
        return Finding("pass", sentence("{}, within {}", said, allowance))
    why = f"so few items cannot show that it is within {allowance}"
    if is_within:
        why = f"some items were not compared ({listed_gaps(scope.gaps)}); {UPDATE}"
    elif may_fail:
        why = "the verdict hangs on undecided trials"
    return Finding(
        "inconclusive",
        sentence("{}, but {}", said, why),
        waivable=not (may_fail or scope.gaps),
        is_drop=not is_within and _worsening(rule, scope.harshest, name) > 0,
    )
