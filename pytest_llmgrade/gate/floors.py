"""The rules that need no baseline: floors, and items that must pass."""

from collections.abc import Iterator, Sequence

from ..stats.links import joined, link, scope_of, sentence, within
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
    floor, scope = f"the floor of {rule.rate * 100:g}%", scope_of(model, rule.suite, rule.tag)
    said = sentence(
        "{}: {} is {} of {}), {}",
        name,
        axis,
        link(f"{held / checked:.1%} ({held}", **scope, **{axis: "yes"}),
        link(str(checked), **scope, metric=axis),
        f"which meets {floor}"
        if held / checked >= rule.rate
        else link(f"below {floor}", **scope, **{axis: ["no", "undecided"]}),
    )
    if held / (checked + missing) >= rule.rate:
        return Finding("pass", said)
    if (held + undecided + missing) / (checked + missing) < rule.rate:
        return Finding("fail", said)
    open_ = [sentence("{} undecided", link(undecided, **{axis: "undecided"}))] * bool(undecided)
    open_ += [link(f"{missing:,} missing", event="no result")] * bool(missing)
    hangs = within(joined(open_, between=" and "), scope)
    remedy = f", of which {removed:,} are only in the baseline; {UPDATE}" * bool(removed)
    return Finding("inconclusive", sentence("{}, but it hangs on {}{}", said, hangs, remedy))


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
        names = link(listed(missed), model=model, tag=MUST_PASS, event="missed a test")
        yield Finding("fail", sentence("{}: items that must pass did not: {}", model, names))
    elif open_:
        said = f"{model}: items that must pass are undecided or missing: {listed(open_)}"
        yield Finding("inconclusive", said)
    elif musts:
        yield Finding("pass", f"{model}: every item that must pass did")
