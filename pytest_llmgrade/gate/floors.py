"""The rules that need no baseline: floors, and items that must pass."""

from collections.abc import Iterator, Sequence

from ..stats.outcomes import Outcomes
from ..stats.pairing import REMOVED, Comparison
from ..suites.rules import Rule
from ..types import MUST_PASS
from .decision import Finding, listed
from .drops import UPDATE


def floor_finding(
    rule: Rule, model: str, outcomes: Outcomes, comparison: Comparison | None
) -> Finding:
    """It passes only if it would with every undecided or missing trial wrong."""
    axis, name = rule.axis, f"{model}, {rule.scope}"
    covered = [each for key, each in outcomes.items() if rule.covers(key.suite, each.tags)]
    results = [each.axes[axis] for each in covered if axis in each.axes]
    held, checked, undecided = results.count(True), len(results), results.count(None)
    repeats = max((key.repeat for key in outcomes), default=1)
    removed = repeats * sum(
        any(axis in each.axes or each.is_missing for each in pair.base)
        for pair in (comparison.items if comparison else ())
        if pair.gap == REMOVED and rule.covers(pair.suite, pair.tags)
    )
    missing = removed + sum(each.is_missing for each in covered if axis not in each.axes)
    if not checked:
        return Finding(
            "inconclusive" if missing else "fail", f"{name}: no trial was checked on {axis}"
        )
    said = (
        f"{name}: {axis} is {held / checked:.1%} ({held} of {checked}), "
        f"{'which meets' if held / checked >= rule.rate else 'below'} the floor of "
        f"{rule.rate * 100:g}%"
    )
    if held / (checked + missing) >= rule.rate:
        return Finding("pass", said)
    if (held + undecided + missing) / (checked + missing) < rule.rate:
        return Finding("fail", said)
    counts = {"undecided": undecided, "missing": missing}
    open_ = " and ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    remedy = f", of which {removed:,} are only in the baseline; {UPDATE}" * bool(removed)
    return Finding("inconclusive", f"{said}, but it hangs on {open_}{remedy}")


def must_pass_findings(
    rules: Sequence[Rule], model: str, outcomes: Outcomes, comparison: Comparison | None
) -> Iterator[Finding]:
    def must_pass(suite: str, tags: Sequence[str]) -> bool:
        return MUST_PASS in tags and any(rule.suite in (None, suite) for rule in rules)

    musts = {key: each for key, each in outcomes.items() if must_pass(key.suite, each.tags)}
    open_ = [k.item for k, each in musts.items() if each.is_missing or None in each.axes.values()]
    open_ += [
        pair.item
        for pair in (comparison.items if comparison else ())
        if pair.gap == REMOVED and must_pass(pair.suite, pair.base[0].tags)
    ]
    if missed := [key.item for key, each in musts.items() if False in each.axes.values()]:
        yield Finding("fail", f"{model}: items that must pass did not: {listed(missed)}")
    elif open_:
        said = f"{model}: items that must pass are undecided or missing: {listed(open_)}"
        yield Finding("inconclusive", said)
    elif musts:
        yield Finding("pass", f"{model}: every item that must pass did")
