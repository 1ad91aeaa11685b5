"""Choose which test items go into training data, and which are held back as their twins."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from ..gate.exports import Export
from ..names import ItemKey, TrialKey, observation_of
from ..records.format import digest
from ..stats.outcomes import Outcomes


def with_twins(outcomes: Outcomes, earlier: Sequence[Export]) -> list[Export]:
    """Half of the items, each with a twin from the other half. A group goes to one half.

    Earlier choices stand, so that no twin is ever exported.
    """
    exported = {each.question: each for each in earlier}
    taken = {*exported, *(each.twin for each in earlier)}
    groups: dict[ItemKey, dict[str, TrialKey]] = defaultdict(dict)  # a trial for each question
    homes: dict[str, ItemKey] = {}
    for key, outcome in outcomes.items():
        own = observation_of(key.suite, key.item, outcome.group)
        groups[homes.setdefault(outcome.question, own)].setdefault(outcome.question, key)
    chosen = [exported[question] for question in homes if question in exported]

    def likeness(group: dict[str, TrialKey]) -> tuple[object, ...]:
        outcome = outcomes[group[min(group)]]
        label = outcome.label if outcome.options else ""
        return outcome.missed_axes, outcome.task, label, digest(["twin", min(group)])

    suites: dict[str, list[dict[str, TrialKey]]] = defaultdict(list)
    for (suite, _), group in groups.items():
        if group.keys().isdisjoint(taken):
            suites[suite].append(group)
    for free in suites.values():
        free.sort(key=likeness)
        for group, other in zip(free[::2], free[1::2], strict=False):
            twins = zip(group.items(), cycle(other), strict=False)
            chosen += (Export(*key[:2], question, twin) for (question, key), twin in twins)
    return chosen


def without_twins(outcomes: Outcomes) -> list[Export]:
    return list(dict.fromkeys(Export(*key[:2], it.question) for key, it in outcomes.items()))
