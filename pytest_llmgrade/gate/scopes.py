"""The sets of items that a rule on a drop is applied to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..stats.links import Filters, scope_of
from ..stats.pairing import Pair
from ..suites.rules import Rule


class Scope(NamedTuple):
    """A rule, which must pass, or a suite or task that it watches, which only must not fail."""

    rule: Rule
    task: str = ""
    is_watched: bool = False
    weight: float = 1.0  # its share of the false alarms. A suite's tasks have one between them

    def __str__(self) -> str:
        return self.rule.scope + f", task {self.task}" * bool(self.task)

    def filters(self, model: str) -> Filters:
        return scope_of(model, self.rule.suite, self.rule.tag, self.task)


def scopes_of(rules: Sequence[Rule], items: Sequence[Pair]) -> dict[Scope, list[Pair]]:
    """Each suite and task is watched, so that a large one cannot hide a small one."""
    found = {
        Scope(rule): [pair for pair in items if rule.covers(pair.suite, pair.tags)]
        for rule in rules
    }
    for rule in rules:
        suites = _grouped((pair.suite, pair) for pair in found[Scope(rule)])
        for suite, its in suites.items():
            own = rule._replace(suite=suite)
            if len(suites) > 1 and own not in rules:
                found[Scope(own, is_watched=True)] = its
            tasks = _grouped((pair.task, pair) for pair in its)
            for task in filter(None, tasks) if len(tasks) > 1 else ():
                found[Scope(own, task, True, 1 / len(tasks))] = tasks[task]
    return found


def _grouped(named: Iterable[tuple[str, Pair]]) -> dict[str, list[Pair]]:
    groups: dict[str, list[Pair]] = {}
    for name, pair in named:
        groups.setdefault(name, []).append(pair)
    return groups
