"""Intervals, repeats, labels and comparisons as tables and sentences, for any kind of report."""

from collections.abc import Iterator
from typing import NamedTuple

from ..gate.analysis import Analysis
from ..gate.decision import listed, points
from ..stats.changes import change, changes, flips, split
from ..stats.figures import (
    by_suite,
    by_tag,
    by_task,
    label_sets,
    rates,
    repeats,
    spreads,
    suite_name,
    task_average,
)
from ..stats.intervals import Estimate
from ..stats.outcomes import LOSSES, Outcomes
from ..stats.pairing import Comparison, Pair
from .text import counted, percent

NAMES = {
    "passed": "rigid score",
    "submitted": "compliance",
    "correct": "true accuracy",
    "correct_lenient": "lenient",
    "among_submitted": "among submitted",
    "both_submitted": "where both submitted",
    "logic": "logic",
    "behaviour": "behaviour",
}


class Table(NamedTuple):
    headers: list[str]
    rows: list[list[str]]


def with_interval(rate: Estimate | None) -> str:
    if rate is None or rate.value is None:
        return "-"
    return f"{points(rate.value)} ({points(rate.low)}-{points(rate.high)})"


def signed(share: float | None) -> str:
    text = points(share)
    return text if text.startswith("-") or text == "0.0" else f"+{text}"


def with_range(moved: Estimate) -> str:
    return f"{signed(moved.value)} ({signed(moved.low)} to {signed(moved.high)})"


def breakdown(outcomes: Outcomes) -> Iterator[tuple[str, int, Outcomes]]:
    """Each suite and variant, with its tasks and tags a level below it, and then all of them."""
    suites = by_suite(outcomes)
    for name, its in suites.items():
        yield name, 0, its
        for prefix, parts in (("", by_task(its)), ("tag ", by_tag(its))):
            yield from ((prefix + n, 1, part) for n, part in parts.items() if len(part) < len(its))
    if len(suites) > 1:
        yield "all", 0, outcomes


def interval_table(outcomes: Outcomes, most_rows: int | None = None) -> Table:
    """Past `most_rows`, the tasks and tags are left out."""
    parts = list(breakdown(outcomes))
    if most_rows and len(parts) > most_rows:
        parts = [part for part in parts if part[1] == 0]
    whole = rates(outcomes)
    columns = [name for name in NAMES if name in whole]
    if "correct" in whole and whole["correct_lenient"].count == whole["correct"].count:
        columns.remove("correct_lenient")
    if "submitted" not in whole and "passed" in whole:
        columns.remove("passed")
    rows = []
    for name, level, part in parts:
        found, items = rates(part), len({key[:2] for key in part})
        rows.append(
            ["· " * level + name, f"{items:,}", *(with_interval(found.get(c)) for c in columns)]
        )
    return Table(["% (95% interval)", "items", *(NAMES[name] for name in columns)], rows)


def _span(rates: dict[str, float]) -> str:
    low, high = (pick(rates, key=rates.__getitem__) for pick in (min, max))
    ends = f"from {rates[low]:.1%} ({low}) to {rates[high]:.1%} ({high})"
    return f"{points(rates[high] - rates[low])} points, {ends}"


def score_sentences(outcomes: Outcomes) -> Iterator[str]:
    for name, found in spreads(outcomes).items():
        yield (
            f"{name}: the variant alone moves the rigid score by {_span(found.passed)}, and true "
            f"accuracy by {_span(found.correct)}. {found.passed_under_all:.1%} pass under every "
            f"variant, and {found.passed_under_any:.1%} under at least one."
        )
    for name, its in by_suite(outcomes).items():
        if len(by_task(its)) > 1 and len(set(map(len, by_task(its).values()))) > 1:
            average = task_average(its)
            shown = [f"{NAMES[a]} {average[a]:.1%}" for a in ("passed", "correct") if a in average]
            yield f"{name}, with each task counting the same: {', '.join(shown)}."
        if tries := repeats(its):
            k = len(tries.pass_at_k)
            flaky = f"Flaky: {listed(tries.flaky)}." if tries.flaky else "No item is flaky."
            sizes = [*(size for size in (10, 100) if size < k), k]
            passing, right = (
                ", ".join(f"pass@{size} {its[size - 1]:.1%}" for size in sizes)
                for its in (tries.pass_at_k, tries.correct_at_k)
            )
            in_any_format = f" In any format: {right}." * (right != passing)
            yield f"{name}: {passing}, pass^{k} {tries.pass_all_k[-1]:.1%}.{in_any_format} {flaky}"


def label_sentences(outcomes: Outcomes, *, every: bool = False) -> Iterator[str]:
    """Of many tasks, only those on which the model is stuck on one label, unless `every`."""
    found = list(label_sets(outcomes))
    for name, labels in found:
        if every or labels.only_label or len(found) <= 3:
            recall = ", ".join(f"{label} {percent(r.value)}" for label, r in labels.recall.items())
            given = ", ".join(f"{label} {share:.0%}" for label, share in labels.given.items())
            recall += f". Answers given: {given}" * bool(given)
            stuck = f" The model nearly always gives {labels.only_label}." * bool(labels.only_label)
            yield (
                f"{name}: chance is {labels.chance:.1%}, and the commonest label scores "
                f"{labels.majority:.1%}. Recall: {recall}.{stuck}"
            )


def comparison_title(comparison: Comparison) -> str:
    items = counted(len({pair[:2] for pair in comparison.pairs}), "item")
    same = comparison.model == comparison.baseline
    return (
        f"{comparison.model} against {'the baseline' if same else comparison.baseline}, on {items}"
    )


def change_table(pairs: list[Pair]) -> Table:
    flipped, rows = flips(pairs), []
    for name, moved in changes(pairs).items():
        counts = [f"{len(each):,}" for each in flipped.get(name, {}).values()] or ["", ""]
        figures = [percent(moved.baseline), percent(moved.new), with_range(moved.change)]
        rows.append([NAMES[name], *figures, *counts])
    return Table(["", "baseline", "new", "points (95% interval)", "lost", "gained"], rows)


def pairs_by_suite(pairs: list[Pair]) -> dict[str, list[Pair]]:
    suites: dict[str, list[Pair]] = {}
    for pair in pairs:
        suites.setdefault(suite_name(pair.suite, pair.variant), []).append(pair)
    return suites


def split_table(pairs: list[Pair]) -> Table:
    suites = pairs_by_suite(pairs)
    rows = [
        [name, signed(moved.change.value), *map(with_range, split(its).values())]
        for name, its in [*suites.items(), *[("all", pairs)] * (len(suites) > 1)]
        if (moved := change(its, "passed"))
    ]
    return Table(["points of rigid score", "change", *(n.replace("_", " ") for n in LOSSES)], rows)


def flip_sentences(pairs: list[Pair]) -> Iterator[str]:
    flipped = flips(pairs)
    for axis in ("submitted", "correct", "logic", "behaviour"):
        for way, moved in flipped.get(axis, {}).items():
            if moved:
                names = [suite_name(pair.item, pair.variant) for pair in moved]
                yield f"{way.capitalize()} on {axis}: {listed(names)}."


def comparison_warnings(comparison: Comparison) -> Iterator[str]:
    if comparison.same_replies:
        yield (
            "The replies are the same as the baseline's. If this is a new checkpoint, the adapter "
            "was probably never applied, or the server still has the old weights."
        )
    for suite, why in comparison.refusals.items():
        yield f"{suite} cannot be compared, as {why}."
    yield from comparison.notes


def power_sentences(analysis: Analysis, comparison: Comparison) -> Iterator[str]:
    detectable = analysis.detectable(comparison)
    if drops := [f"{points(drop)} points on {a}" for a, drop in detectable.items() if drop < 1]:
        yield f"Nine times in ten, this many items detect a drop of {' or '.join(drops)}."
    elif detectable:
        yield "So few items cannot detect a drop. For small suites, try --llm-known-misses."
