"""Intervals, repeats, labels and comparisons as tables and sentences, for any kind of report."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..gate.analysis import Analysis
from ..gate.decision import listed, points
from ..stats.changes import Change, change, changes, checked_on, flips, split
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
from ..stats.links import NO_VARIANT, Filters, joined, link, sentence, suite_scope, within
from ..stats.outcomes import Outcomes
from ..stats.pairing import Comparison, Pair
from .text import counted, percent
from .words import LOSSES, NAMES, Event


class Table(NamedTuple):
    headers: list[str]
    rows: list[list[str]]
    is_matrix: bool = False  # its columns are its rows' classes, by their numbers


class Part(NamedTuple):
    name: str
    level: int
    outcomes: Outcomes
    scope: Filters

    @property
    def items(self) -> int:
        return len({key[:2] for key in self.outcomes})


def with_interval(rate: Estimate | None) -> str:
    if rate is None or rate.value is None:
        return "-"
    return f"{points(rate.value)} ({points(rate.low)}-{points(rate.high)})"


def signed(share: float | None) -> str:
    text = points(share)
    return text if text.startswith("-") or text == "0.0" else f"+{text}"


def with_range(moved: Estimate) -> str:
    return f"{signed(moved.value)} ({signed(moved.low)} to {signed(moved.high)})"


def rate_link(figure: str, axis: str) -> str:
    """To the trials for which the axis holds."""
    if axis == "among_submitted":
        return link(figure, submitted="yes", correct="yes")
    return link(figure, **{axis: "yes"})


def scope_of_suite(outcomes: Outcomes) -> Filters:
    """Of trials that have one suite and variant."""
    key = next(iter(outcomes))
    return suite_scope(key.suite, key.variant)


def breakdown(outcomes: Outcomes) -> Iterator[Part]:
    """Each suite and variant, with its tasks and tags a level below it, and then all of them."""
    suites = by_suite(outcomes)
    for name, its in suites.items():
        yield Part(name, 0, its, scope := scope_of_suite(its))
        for kind, parts in (("task", by_task(its)), ("tag", by_tag(its))):
            for own, part in parts.items():
                if len(part) < len(its):
                    yield Part("tag " * (kind == "tag") + own, 1, part, {**scope, kind: own})
    if len(suites) > 1:
        yield Part("all", 0, outcomes, {})


def shown_axes(whole: Mapping[str, Estimate]) -> list[str]:
    """Less any that only repeats another."""
    repeated = {
        "correct_lenient": "correct",
        "among_submitted": "correct",
        "passed": "" if "submitted" in whole else "correct",
    }
    return [n for n in NAMES if n in whole and whole[n] != whole.get(repeated.get(n, ""))]


def interval_table(outcomes: Outcomes, most_rows: int | None = None) -> Table:
    """Past `most_rows`, the tasks and tags are left out."""
    parts = list(breakdown(outcomes))
    if most_rows and len(parts) > most_rows:
        parts = [part for part in parts if part.level == 0]
    columns, rows = shown_axes(rates(outcomes)), []
    for part in parts:
        found = rates(part.outcomes)
        figures = (with_interval(found.get(axis)) for axis in columns)
        rows.append(["· " * part.level + part.name, f"{part.items:,}", *figures])
    return Table(["% (95% interval)", "items", *(NAMES[name] for name in columns)], rows)


def _span(shares: dict[str, float], axis: str) -> str:
    low, high = (pick(shares, key=shares.__getitem__) for pick in (min, max))
    ends = (
        link(f"{shares[name]:.1%} ({name})", variant=name or NO_VARIANT, **{axis: "yes"})
        for name in (low, high)
    )
    return sentence(
        "{} by {} points, from {} to {}", axis, points(shares[high] - shares[low]), *ends
    )


def variant_sentences(outcomes: Outcomes) -> Iterator[str]:
    for name, found in spreads(outcomes).items():
        said = sentence(
            "{}: the variant alone moves {}, and {}. {} pass under every variant, and {} under at "
            "least one.",
            name,
            _span(found.passed, "passed"),
            _span(found.correct, "correct"),
            link(f"{found.passed_under_all:.1%}", event=Event.EVERY_VARIANT),
            link(f"{found.passed_under_any:.1%}", event=Event.SOME_VARIANT),
        )
        yield within(said, {"suite": name})


def average_sentences(outcomes: Outcomes) -> Iterator[str]:
    for name, its in by_suite(outcomes).items():
        if len(set(map(len, by_task(its).values()))) > 1:
            average = task_average(its)
            shown = joined(
                sentence("{} {}", axis, link(f"{average[axis]:.1%}", metric=axis))
                for axis in ("correct", "passed")
                if axis in average
            )
            said = sentence("{}, with each task counting the same: {}.", name, shown)
            yield within(said, scope_of_suite(its))


def repeat_sentences(outcomes: Outcomes) -> Iterator[str]:
    for name, its in by_suite(outcomes).items():
        if not (tries := repeats(its)):
            continue
        k = len(tries.pass_at_k)
        sizes = [*(size for size in (10, 100) if size < k), k]
        passing, right = (
            joined(link(f"pass@{size} {chances[size - 1]:.1%}", metric="passed") for size in sizes)
            for chances in (tries.pass_at_k, tries.correct_at_k)
        )
        said = sentence(
            "{}: {} (any of the tries passes), {} (all do).{} {}",
            name,
            passing,
            link(f"pass^{k} {tries.pass_all_k[-1]:.1%}", metric="passed"),
            sentence(" In any form: {}.", right) if right != passing else "",
            sentence("Flaky: {}.", link(listed(tries.flaky), event=Event.FLAKY))
            if tries.flaky
            else "No item is flaky.",
        )
        yield within(said, scope_of_suite(its))


def score_sentences(outcomes: Outcomes) -> Iterator[str]:
    for sentences in (variant_sentences, average_sentences, repeat_sentences):
        yield from sentences(outcomes)


def label_sentences(outcomes: Outcomes) -> Iterator[str]:
    for name, its, labels in label_sets(outcomes):
        recall = joined(
            sentence("{} {}", label, link(percent(rate.value), label=label, correct="yes"))
            for label, rate in labels.recall.items()
        )
        given = joined(
            sentence("{} {}", label, link(f"{share:.0%}", given=label))
            for label, share in labels.given.items()
        )
        commonest = max(labels.recall, key=lambda label: labels.recall[label].of or 0)
        said = sentence(
            "{}: chance is {}, and the commonest label scores {}. Recall: {}.{}{}",
            name,
            f"{labels.chance:.1%}",
            link(f"{labels.majority:.1%}", label=commonest),
            recall,
            sentence(" Answers given: {}.", given) if given else "",
            f" The model nearly always gives {labels.only_label}." * bool(labels.only_label),
        )
        task = next(iter(its.values())).task
        yield within(said, {**scope_of_suite(its), **({"task": task} if task else {})})


def stuck_sentences(outcomes: Outcomes) -> Iterator[str]:
    stuck = (f"{it.only_label} in {name}" for name, _, it in label_sets(outcomes) if it.only_label)
    if names := listed(stuck, 3):
        yield f"The model nearly always gives {names}."


def comparison_title(comparison: Comparison) -> str:
    items = link(counted(len({pair[:2] for pair in comparison.pairs}), "item"), compared="yes")
    name = "the baseline" if comparison.model == comparison.baseline else comparison.baseline
    return sentence("{} against {}, on {}", comparison.model, name, items)


def origin_sentences(analysis: Analysis, comparison: Comparison) -> Iterator[str]:
    if origin := analysis.origin:
        date = f"of {origin.date}" if origin.date else "with no date recorded"
        yield f"The baseline is {comparison.baseline}, {date}, in {origin.file}."


def shown_changes(pairs: list[Pair]) -> dict[str, Change]:
    """Less any that only repeats `correct`."""
    moved = changes(pairs)
    may_repeat = ["correct_lenient", "both_submitted", *["passed"] * ("submitted" not in moved)]
    return {
        name: moved[name]
        for name in NAMES
        if name in moved and not (name in may_repeat and moved[name] == moved.get("correct"))
    }


def change_table(pairs: list[Pair]) -> Table:
    flipped, rows = flips(pairs), []
    for name, moved in shown_changes(pairs).items():
        counts = [f"{len(its):,}" for its in flipped.get(name, {}).values()]
        figures = [percent(moved.baseline), percent(moved.new), with_range(moved.change)]
        rows.append([NAMES[name], *figures, *counts, *[""] * (2 - len(counts))])
    return Table(["", "baseline", "new", "points (95% interval)", "lost", "gained"], rows)


def pairs_by_suite(pairs: list[Pair]) -> dict[str, list[Pair]]:
    suites: dict[str, list[Pair]] = {}
    for pair in pairs:
        suites.setdefault(suite_name(pair.suite, pair.variant), []).append(pair)
    return suites


def split_table(pairs: list[Pair]) -> Table:
    suites, rows = pairs_by_suite(pairs), []
    for name, its in [*suites.items(), *[("all", pairs)] * (len(suites) > 1)]:
        if parts := split(its):
            scope = {} if its is pairs else suite_scope(its[0].suite, its[0].variant)
            cells = (link(with_range(part), **scope, reason=LOSSES[n]) for n, part in parts.items())
            rows.append([name, *cells])
    return Table(["why passed moved, in points", *LOSSES.values()], rows)


def task_change_table(pairs: list[Pair]) -> Table:
    """Of the tasks in which an item flipped. The largest fall is first."""
    tasks: dict[tuple[str, str, str], list[Pair]] = {}
    for pair in (pair for pair in pairs if pair.task):
        tasks.setdefault((pair.suite, pair.variant, pair.task), []).append(pair)
    axes = [axis for axis in ("submitted", "correct", "behaviour") if checked_on(pairs, axis)]
    is_one_suite, ranked = len({key[:2] for key in tasks}) == 1, []
    for (suite, variant, task), its in tasks.items() if len(tasks) > 1 else ():
        flipped = flips(its)
        if not any(moved for axis in axes for moved in flipped.get(axis, {}).values()):
            continue
        scope, moves = {**suite_scope(suite, variant), "task": task}, [change(its, a) for a in axes]
        cells = [
            link(with_range(it.change), **scope, change=[f"lost {a}", f"gained {a}"]) if it else "-"
            for a, it in zip(axes, moves, strict=True)
        ]
        name = task if is_one_suite else f"{suite_name(suite, variant)}: {task}"
        ranked.append(
            (min((it.change.value or 0 for it in moves if it), default=0), [name, *cells])
        )
    return Table(["tasks that moved, in points", *axes], [row for _, row in sorted(ranked)])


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
