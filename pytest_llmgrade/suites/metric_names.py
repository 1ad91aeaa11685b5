"""Which metrics a suite can have, as far as that is known before it runs."""

import re
from collections.abc import Callable, Iterable, Iterator

from ..checks.spec import Spec
from ..errors import closest, unknown
from ..gate.rules import Rule
from ..grading.documents import paths_in
from ..grading.grader import AnswerKey
from ..names import (
    ABSTAIN_RATE,
    AXES,
    BY_PROBABILITY,
    LOOSE,
    PERTURBED,
    RETRIEVAL_RECALL,
    STRICT,
    TURN,
    USAGE,
    WHEN_ANSWERED,
    WHEN_RETRIEVED,
)
from ..stats.metrics.registry import matching, metrics_of
from ..stats.metrics.tries import over_tries_named
from ..stats.metrics.usage import is_usage
from ..stats.scores import BY_CLASS
from ..types import Item

_NEEDS = {
    **dict.fromkeys((ABSTAIN_RATE, WHEN_ANSWERED), "the check `abstains`"),
    **dict.fromkeys((RETRIEVAL_RECALL, WHEN_RETRIEVED), "items with `expected_passages`"),
}


def unknown_metric(rules: Iterable[Rule], scores: Callable[[], Iterable[str]]) -> str | None:
    """What is wrong with the first rule that names a metric which the run cannot have."""
    wanted = [
        rule.metric
        for rule in rules
        if not (rule.is_on_an_axis or is_usage(rule.metric) or over_tries_named(rule.metric))
    ]
    if not wanted:
        return None
    names = [name for name in metrics_of({*AXES, *USAGE, *scores()}) if name not in USAGE]
    for name in wanted:
        if name in BY_PROBABILITY and name not in names:
            return f"{name} needs the probabilities of the options. Set `scoring: loglikelihood`."
        if name in _NEEDS and name not in names:
            return f"{name} needs {_NEEDS[name]}. Add that to the suite."
        if not matching(name, names):
            if name.endswith("/*"):
                names = list(dict.fromkeys(re.sub("/.*", "/*", known) for known in names))
            return unknown("axis" if closest(name, names) in AXES else "metric", name, names)[:600]
    return None


def scores_of_item(item: Item, checks: Iterable[Spec]) -> Iterator[str]:
    """Those of classes, fields and checks that the item has, whatever the reply is."""
    yield from _scores_of_target(item)
    specs = list(checks)
    for spec in specs:
        yield from _scores_of_check(spec)
    yield from (f"{PERTURBED}/{name}" for name in item.copies)
    for number, turn in enumerate(item.turns, start=1):
        is_checked = turn.target is not None or any(spec.axis == "correct" for spec in specs)
        if is_checked and not item.turns[-1].simulation:
            yield f"{TURN}/{number}"
    if any(question.expected_passages for question in item.questions):
        yield from (RETRIEVAL_RECALL, WHEN_RETRIEVED)
    if item.counts_abstentions:
        yield from (ABSTAIN_RATE, WHEN_ANSWERED)


def _scores_of_check(spec: Spec) -> list[str]:
    """An instruction counts under its type, which several checks of one item may share."""
    if spec.instruction:
        return [STRICT, LOOSE, f"instruction/{spec.instruction}"]
    return [spec.name, *(f"{spec.name}/{name}" for name in spec.criteria)]


def _scores_of_target(item: Item) -> Iterator[str]:
    if item.target is None or item.kind not in ("label", "boolean", "choice", "set", "json"):
        return
    target = AnswerKey.of(item).accepted[0]
    if item.kind == "json":
        yield "field_f1"
        yield from (f"field/{path}" for path, _ in paths_in(getattr(target, "data", None)))
    else:
        yield "micro_f1"
        yield from scores_of_classes(getattr(target, "parts", [target]))


def scores_of_classes(classes: Iterable[object]) -> Iterator[str]:
    return (f"{family}/{name}" for name in classes for family in BY_CLASS)
