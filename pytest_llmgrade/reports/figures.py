"""A run's intervals, repeats and labels as tables and sentences, for any kind of report."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..stats.figures import label_sets, repeats, spreads, task_average
from ..stats.intervals import Estimate
from ..stats.table import ScoreTable, rates
from .links import NO_VARIANT, Filters, joined, link, listed, sentence, suite_scope, within
from .text import percent, points
from .words import NAMES, Event


class Table(NamedTuple):
    headers: list[str]
    rows: list[list[str]]
    is_matrix: bool = False  # its columns are its rows' classes, by their numbers


class Part(NamedTuple):
    name: str
    level: int
    table: ScoreTable
    scope: Filters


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


def scope_of_suite(scores: ScoreTable) -> Filters:
    """Of trials that have one suite and variant."""
    key = next(iter(scores))
    return suite_scope(key.suite, key.variant)


def breakdown(scores: ScoreTable) -> Iterator[Part]:
    """Each suite and variant, with its tasks and tags a level below it, and then all of them."""
    suites = scores.by("suite and variant")
    for name, suite in suites.items():
        yield Part(name, 0, suite, scope := scope_of_suite(suite))
        for kind, prefix in (("task", ""), ("tag", "tag ")):
            for own, part in suite.by(kind).items():
                if len(part) < len(suite):
                    yield Part(prefix + own, 1, part, {**scope, kind: own})
    if len(suites) > 1:
        yield Part("all", 0, scores, {})


def shown_axes(whole: Mapping[str, Estimate]) -> list[str]:
    """Less any that only repeats another."""
    repeated = {
        "correct_lenient": "correct",
        "among_submitted": "correct",
        "passed": "" if "submitted" in whole else "correct",
    }
    return [n for n in NAMES if n in whole and whole[n] != whole.get(repeated.get(n, ""))]


def interval_table(scores: ScoreTable, most_rows: int | None = None) -> Table:
    """Past `most_rows`, the tasks and tags are left out."""
    parts = list(breakdown(scores))
    if most_rows and len(parts) > most_rows:
        parts = [part for part in parts if part.level == 0]
    columns, rows = shown_axes(rates(scores)), []
    for part in parts:
        found = rates(part.table)
        figures = (with_interval(found.get(axis)) for axis in columns)
        rows.append(["· " * part.level + part.name, f"{part.table.item_count:,}", *figures])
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


def variant_sentences(scores: ScoreTable) -> Iterator[str]:
    for name, found in spreads(scores).items():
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


def average_sentences(scores: ScoreTable) -> Iterator[str]:
    for name, suite in scores.by("suite and variant").items():
        if len(set(map(len, suite.by("task").values()))) > 1:
            average = task_average(suite)
            shown = joined(
                sentence("{} {}", axis, link(f"{average[axis]:.1%}", metric=axis))
                for axis in ("correct", "passed")
                if axis in average
            )
            said = sentence("{}, with each task counting the same: {}.", name, shown)
            yield within(said, scope_of_suite(suite))


def repeat_sentences(scores: ScoreTable) -> Iterator[str]:
    for name, suite in scores.by("suite and variant").items():
        if not (tries := repeats(suite)):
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
        yield within(said, scope_of_suite(suite))


def score_sentences(scores: ScoreTable) -> Iterator[str]:
    for sentences in (variant_sentences, average_sentences, repeat_sentences):
        yield from sentences(scores)


def label_sentences(scores: ScoreTable) -> Iterator[str]:
    for name, suite, labels in label_sets(scores):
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
            f" The model nearly always gives {labels.only_label}." if labels.only_label else "",
        )
        task = next(iter(suite.values())).task
        yield within(said, {**scope_of_suite(suite), **({"task": task} if task else {})})


def stuck_sentences(scores: ScoreTable) -> Iterator[str]:
    stuck = (f"{it.only_label} in {name}" for name, _, it in label_sets(scores) if it.only_label)
    if names := listed(stuck, 3):
        yield f"The model nearly always gives {names}."


def models_table(scores: ScoreTable) -> Table:
    """Each suite and variant under each model. It has no rows for a single model."""
    models, rows = scores.by("model"), []
    columns = shown_axes(rates(scores))
    for suite in scores.by("suite and variant") if len(models) > 1 and columns else ():
        for model, own in models.items():
            if part := own.by("suite and variant").get(suite):
                found, scope = rates(part), {"model": model, **scope_of_suite(part)}
                cells = (
                    within(rate_link(with_interval(found[axis]), axis), scope)
                    if axis in found
                    else "-"
                    for axis in columns
                )
                rows.append([f"{suite}: {model}", *cells])
    return Table(["% (95% interval)", *(NAMES[name] for name in columns)], rows)
