"""Known misses, as a snapshot: only a miss that the baseline lacks, and that recurs, fails."""

from collections.abc import Iterator, Mapping

from ..rates import Rule
from ..types import TrialKey
from .changes import flips
from .findings import Finding
from .marks import Mark, Marks
from .pairing import Comparison, unit_of

_AXES = ("submitted", "correct", "logic", "behaviour")  # those that have a test


def new_misses(rule: Rule, marks: Marks, comparison: Comparison) -> dict[TrialKey, list[str]]:
    """The axes that each trial newly missed. Any miss of an item that is itself new is new."""
    before = {pair[:3]: pair.base for pair in comparison.pairs}
    found = {
        key: [
            axis
            for axis in missed_axes(mark)
            if not any(axis in missed_axes(old) for old in before.get(unit_of(key), ()))
        ]
        for key, mark in marks.items()
        if rule.covers(key.suite, mark.tags)
    }
    return {key: axes for key, axes in found.items() if axes}


def is_known(mark: Mark, old: Mark) -> bool:
    """Whether the baseline missed the very same task, on all of these axes."""
    is_same = all(getattr(mark, f) == getattr(old, f) for f in ("question", "answer_key"))
    return is_same and set(missed_axes(mark)) <= set(missed_axes(old))


def missed_axes(mark: Mark) -> list[str]:
    return [axis for axis in _AXES if mark.axes.get(axis, True) is not True]


def known_miss_findings(
    rule: Rule, marks: Marks, comparison: Comparison, second_tries: Mapping[TrialKey, Mark]
) -> Iterator[Finding]:
    """A miss that could not be tried again stands."""
    scope = f"{comparison.model}, {rule.scope}"
    confirmed, spoilt = [], []
    undecided: list[str] = []
    flaky: list[str] = []
    for key, axes in new_misses(rule, marks, comparison).items():
        again = second_tries.get(key, marks[key])
        results = {axis: again.axes.get(axis, False) for axis in axes}
        name = f"{key.item} ({', '.join(axis for axis in axes if not results[axis]) or axes[0]})"
        if again.error:
            spoilt.append(name)
        elif False in results.values():
            confirmed.append(name)
        else:
            (undecided if None in results.values() else flaky).append(name)
    if confirmed:
        yield Finding("fail", f"{scope}: new misses: {listed(confirmed)}")
    if spoilt:
        yield Finding("inconclusive", f"{scope}: errors spoilt the second try of {listed(spoilt)}")
    if undecided:
        yield Finding("inconclusive", f"{scope}: newly undecided: {listed(undecided)}", True)
    if not (confirmed or spoilt or undecided):
        pairs = [pair for pair in comparison.pairs if rule.covers(pair.suite, pair.tags)]
        mended = len(flips(pairs).get("passed", {}).get("gained", ()))
        remarks = [f"; {listed(flaky)} held on a second try"] * bool(flaky)
        remarks += [f"; {mended} known now pass, which --llm-update-baseline keeps"] * bool(mended)
        yield Finding("pass", f"{scope}: no new miss{''.join(remarks)}")


def listed(names: list[str], most: int = 8) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")
