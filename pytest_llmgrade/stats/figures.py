"""Further figures of a table: the mean of its tasks, its repeats, its labels and its variants."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from ..names import AXES, TrialKey
from .intervals import Estimate
from .metrics.tries import OverTries
from .table import ScoreTable

_MOST_LABELS = 26
_STUCK, _FEWEST_STUCK = 0.8, 3


def task_average(table: ScoreTable) -> dict[str, float]:
    """Each task counts the same, whatever its size."""
    tasks = table.by("task").values()
    shares = {axis: [r.value or 0 for task in tasks if (r := task.rate(axis))] for axis in AXES}
    return {axis: fmean(each) for axis, each in shares.items() if each}


class Repeats(NamedTuple):
    """For k from 1: the chance that any of k tries passes, and that all do."""

    pass_at_k: list[float]
    pass_all_k: list[float]
    flaky: list[str]  # the items that passed some tries and not others
    correct_at_k: list[float]  # that any is correct, in whatever format


def repeats(table: ScoreTable) -> Repeats | None:
    """An item that errors left with fewer than k tries is left out for that k."""
    tries: dict[tuple[str, str, str, str], list[bool]] = defaultdict(list)
    correct = Counter[tuple[str, str, str, str]]()
    for key, outcome in table.items():
        if "passed" in outcome.axes:
            tries[key[:4]].append(outcome.axes["passed"] is True)
            correct[key[:4]] += outcome.axes.get("correct") is True
    passed = Counter((sum(results), len(results)) for results in tries.values())
    right = Counter((correct[item], len(results)) for item, results in tries.items())
    most = max((size for _, size in passed), default=0)
    if most < 2:
        return None

    def mean(k: int, shapes: Counter[tuple[int, int]], *, needs_all: bool = False) -> float:
        metric = OverTries("", tries=k, needs_all=needs_all)
        chances = {shape: metric.chance(*shape) for shape in shapes if shape[1] >= k}
        return fmean(chances.values(), [shapes[shape] for shape in chances])

    return Repeats(
        [mean(k, passed) for k in range(1, most + 1)],
        [mean(k, passed, needs_all=True) for k in range(1, most + 1)],
        list(dict.fromkeys(key[1] for key, results in tries.items() if len(set(results)) > 1)),
        [mean(k, right) for k in range(1, most + 1)],
    )


class Labels(NamedTuple):
    chance: float
    majority: float  # the score of always giving the commonest label
    recall: dict[str, Estimate]
    given: dict[str, float]  # the share of the answers that each label has
    only_label: str | None  # the one that the model gives whatever the question


def answers_given(table: ScoreTable) -> dict[TrialKey, str]:
    """Each answer from a closed set, under one spelling."""
    return {
        key: min(table.scorers[key.suite].classes(outcome)[1])
        for key, outcome in table.items()
        if outcome.options and outcome.given and "correct" in outcome.axes
    }


def labels(table: ScoreTable) -> Labels | None:
    """None unless the targets are a few labels that recur."""
    checked = table.where(lambda _, outcome: "correct" in outcome.axes)
    names = {outcome.label for outcome in checked.values()}
    is_closed = all(outcome.options for outcome in checked.values())
    is_recurring = 3 * len(names) <= checked.item_count
    if "" in names or not ((is_closed or is_recurring) and 2 <= len(names) <= _MOST_LABELS):
        return None
    classes, answers = checked.by("label"), answers_given(checked)
    given = Counter(answers.values())
    majority = max(map(len, classes.values())) / len(checked)
    # It is stuck only if it gives the label on most of the items that have another.
    wrongly = Counter(name for key, name in answers.items() if not checked[key].axes["correct"])
    stuck = (
        name
        for name, count in wrongly.items()
        if count >= max(_FEWEST_STUCK, _STUCK * (len(checked) - len(classes.get(name, ()))))
        and given[name] >= _STUCK * len(checked)
    )
    return Labels(
        fmean(1 / (outcome.options or len(classes)) for outcome in checked.values()),
        majority,
        {name: rate for name, part in classes.items() if (rate := part.rate("correct"))},
        {name: count / given.total() for name, count in sorted(given.items())},
        next(stuck, None),
    )


def label_sets(table: ScoreTable) -> Iterator[tuple[str, ScoreTable, Labels]]:
    """Each suite, or each of its tasks, that has closed labels."""
    for suite, own in table.by("suite and variant").items():
        for task, part in (own.by("task") or {"": own}).items():
            if closed := labels(part):
                yield f"{suite}/{task}" if task else suite, part, closed


class Spread(NamedTuple):
    """How much of a suite's score is the harness's doing, on the items that every variant has."""

    items: int
    passed: dict[str, float]  # these two are by variant
    correct: dict[str, float]
    passed_under_all: float
    passed_under_any: float


def _spread(table: ScoreTable) -> Spread | None:
    """For one model and suite."""
    variants = table.where(lambda _, outcome: "correct" in outcome.axes).by("variant")
    if len(variants) < 2:
        return None
    results = {
        name: {(key.item, key.repeat): outcome.axes for key, outcome in part.items()}
        for name, part in variants.items()
    }
    shared = set.intersection(*map(set, results.values()))
    if not shared:
        return None
    passed, correct = (
        {name: fmean(own[trial][axis] is True for trial in shared) for name, own in results.items()}
        for axis in ("passed", "correct")
    )
    under_all, under_any = (
        fmean(join(own[trial]["passed"] for own in results.values()) for trial in shared)
        for join in (all, any)
    )
    return Spread(len({item for item, _ in shared}), passed, correct, under_all, under_any)


def spreads(table: ScoreTable) -> dict[str, Spread]:
    return {name: spread for name, part in table.by("suite").items() if (spread := _spread(part))}
