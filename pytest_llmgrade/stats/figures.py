"""The figures for a set of trials: rates with intervals, repeats, and closed labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from math import comb
from statistics import fmean
from typing import NamedTuple, TypeVar

from ..types import AXES, TrialKey
from .counts import Counting
from .intervals import Estimate, clustered_rate
from .outcomes import Outcome, Outcomes

K = TypeVar("K")
Results = tuple[tuple[str, bool | None], ...]

_MOST_LABELS = 26


def rates(outcomes: Outcomes) -> dict[str, Estimate]:
    """Every axis that was checked, and `among_submitted`."""
    shapes = _shapes(outcomes)
    names = (*AXES, "among_submitted")
    return {name: clustered_rate(shapes[name]) for name in names if name in shapes}


def _shapes(outcomes: Outcomes) -> dict[str, Counter[tuple[int, int]]]:
    """For each axis, how many items held on so many of so many trials."""
    items: dict[tuple[str, str], list[Results]] = defaultdict(list)
    for key, outcome in outcomes.items():
        items[key.suite, key.item].append(tuple(outcome.axes.items()))
    shapes: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    for trials, alike in Counter(map(tuple, items.values())).items():  # there are few patterns
        results: dict[str, list[bool]] = defaultdict(list)
        for axes in map(dict, trials):
            if axes.get("submitted") and "correct" in axes:
                axes["among_submitted"] = axes["correct"]
            for name, result in axes.items():
                results[name].append(result is True)
        for name, held in results.items():
            shapes[name][sum(held), len(held)] += alike
    return shapes


def grouped(
    outcomes: Outcomes, names: Callable[[TrialKey, Outcome], Iterable[K]]
) -> dict[K, dict[TrialKey, Outcome]]:
    groups: dict[K, dict[TrialKey, Outcome]] = {}
    for key, outcome in outcomes.items():
        for name in names(key, outcome):
            groups.setdefault(name, {})[key] = outcome
    return groups


def by_suite(outcomes: Outcomes) -> dict[str, dict[TrialKey, Outcome]]:
    return grouped(outcomes, lambda key, _: [suite_name(key.suite, key.variant)])


def by_task(outcomes: Outcomes) -> dict[str, dict[TrialKey, Outcome]]:
    return dict(sorted(grouped(outcomes, lambda _, outcome: filter(None, [outcome.task])).items()))


def by_tag(outcomes: Outcomes) -> dict[str, dict[TrialKey, Outcome]]:
    return dict(sorted(grouped(outcomes, lambda _, outcome: outcome.tags).items()))


def suite_name(suite: str, variant: str) -> str:
    return f"{suite}[{variant}]" if variant else suite


def task_average(outcomes: Outcomes) -> dict[str, float]:
    """Each task counts the same, whatever its size."""
    tasks = [rates(task) for task in by_task(outcomes).values()]
    found = {name: [task[name].value for task in tasks if name in task] for name in AXES}
    return {name: fmean(value or 0 for value in each) for name, each in found.items() if each}


class Repeats(NamedTuple):
    """For k from 1: the chance that any of k tries passes, and that all do."""

    pass_at_k: list[float]
    pass_all_k: list[float]
    flaky: list[str]  # the items that passed some tries and not others
    correct_at_k: list[float]  # that any is correct, in whatever format


def repeats(outcomes: Outcomes) -> Repeats | None:
    """An item that errors left with fewer than k tries is left out for that k."""
    tries: dict[tuple[str, str, str, str], list[bool]] = defaultdict(list)
    correct = Counter[tuple[str, str, str, str]]()
    for key, outcome in outcomes.items():
        if "passed" in outcome.axes:
            tries[key[:4]].append(outcome.axes["passed"] is True)
            correct[key[:4]] += outcome.axes.get("correct") is True
    passed = Counter((sum(results), len(results)) for results in tries.values())
    right = Counter((correct[item], len(results)) for item, results in tries.items())
    most = max((size for _, size in passed), default=0)
    if most < 2:
        return None

    def all_of(k: int, shapes: Counter[tuple[int, int]], passing: bool) -> float:
        chances = {
            (held, size): comb(held if passing else size - held, k) / comb(size, k)
            for held, size in shapes
            if size >= k
        }
        return fmean(chances.values(), [shapes[shape] for shape in chances])

    return Repeats(
        [1 - all_of(k, passed, passing=False) for k in range(1, most + 1)],
        [all_of(k, passed, passing=True) for k in range(1, most + 1)],
        list(dict.fromkeys(key[1] for key, results in tries.items() if len(set(results)) > 1)),
        [1 - all_of(k, right, passing=False) for k in range(1, most + 1)],
    )


class Labels(NamedTuple):
    chance: float
    majority: float  # the score of always giving the commonest label
    recall: dict[str, Estimate]
    given: dict[str, float]  # the share of the answers that each label has

    @property
    def only_label(self) -> str | None:
        """The label that the model gives whatever the question, if there is one."""
        known = {name: rate.value or 0 for name, rate in self.recall.items() if (rate.of or 0) >= 3}
        ranked = sorted(known, key=known.__getitem__, reverse=True)
        is_stuck = len(ranked) > 1 and known[ranked[0]] >= 0.7 and known[ranked[1]] <= 0.15
        return ranked[0] if is_stuck else None


def answers_given(outcomes: Outcomes) -> dict[TrialKey, str]:
    """Each answer from a closed set, under one spelling."""
    counting = Counting(outcomes.values())
    return {
        key: next(iter(counting.classes(outcome)[1]), outcome.label)
        for key, outcome in outcomes.items()
        if outcome.given
    }


def labels(outcomes: Outcomes) -> Labels | None:
    """None unless the targets are a few labels that recur."""
    checked = {key: outcome for key, outcome in outcomes.items() if "correct" in outcome.axes}
    classes = grouped(checked, lambda _, outcome: [outcome.label])
    items = len({key.item for key in checked})
    is_closed = all(outcome.options for outcome in checked.values()) or 3 * len(classes) <= items
    if "" in classes or not (is_closed and 2 <= len(classes) <= _MOST_LABELS):
        return None
    given = Counter(answers_given(checked).values())
    return Labels(
        fmean(1 / (outcome.options or len(classes)) for outcome in checked.values()),
        max(map(len, classes.values())) / len(checked),
        {name: rates(classes[name])["correct"] for name in sorted(classes)},
        {name: count / given.total() for name, count in sorted(given.items())},
    )


def label_sets(outcomes: Outcomes) -> Iterator[tuple[str, Outcomes, Labels]]:
    """Each suite, or each of its tasks, that has closed labels."""
    for suite, its in by_suite(outcomes).items():
        for task, part in (by_task(its) or {"": its}).items():
            if found := labels(part):
                yield f"{suite}/{task}" if task else suite, part, found


class Spread(NamedTuple):
    """How much of a suite's score is the harness's doing, on the items that every variant has."""

    items: int
    passed: dict[str, float]  # these two are by variant
    correct: dict[str, float]
    passed_under_all: float
    passed_under_any: float


def spread(outcomes: Outcomes) -> Spread | None:
    """For one model and suite."""
    variants = grouped(
        {k: m for k, m in outcomes.items() if "correct" in m.axes}, lambda k, _: [k.variant]
    )
    if len(variants) < 2:
        return None
    results = [{(k.item, k.repeat): m.axes for k, m in its.items()} for its in variants.values()]
    shared = set(results[0]).intersection(*results)
    if not shared:
        return None
    passed, correct = (
        {
            name: fmean(its[trial][axis] is True for trial in shared)
            for name, its in zip(variants, results, strict=True)
        }
        for axis in ("passed", "correct")
    )
    under_all, under_any = (
        fmean(join(its[trial]["passed"] for its in results) for trial in shared)
        for join in (all, any)
    )
    return Spread(len({item for item, _ in shared}), passed, correct, under_all, under_any)


def spreads(outcomes: Outcomes) -> dict[str, Spread]:
    found = {name: spread(its) for name, its in grouped(outcomes, lambda k, _: [k.suite]).items()}
    return {name: each for name, each in found.items() if each}
