"""What a type of task is, and how its twenty tasks are drawn."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple

from .org import Org, Row
from .policies import Policies

TASKS_OF_A_TYPE = 20
UNANSWERABLE_OF_A_TYPE = 4

Given = dict[str, Any]

_ENDS = ("03-31", "06-30", "09-30", "12-31")
YEARS = ("2024", "2025")
QUARTERS = [
    {"start": f"{year}-{3 * at + 1:02}-01", "end": f"{year}-{end}"}
    for year in YEARS
    for at, end in enumerate(_ENDS)
]


class UnfitError(Exception):
    """This would be a poor task: it has two answers, or nearly, or one too long to give."""


class World(NamedTuple):
    org: Org
    policies: Policies

    def named(self, table: str, name: str) -> Row:
        return self.org.where(table, "name", name)[0]

    def column(self, table: str, name: str = "name") -> list[Any]:
        return [row[name] for row in self.org.tables[table]]


class TaskType(NamedTuple):
    kind: str
    question: str  # a format string over what is given
    givens: Callable[[World], list[Given]]
    answer: Callable[..., Any]  # of the world and what is given; None if there is no answer
    may_lack_answer: bool = True
    tolerance: float | None = None

    @property
    def name(self) -> str:
        return self.answer.__name__

    def draw(self, world: World, seed: int) -> list[tuple[Given, Any]]:
        draw = random.Random(f"crm {self.name} {seed}")
        givens = self.givens(world)
        draw.shuffle(givens)
        lacking: list[tuple[Given, Any]] = []
        answered: list[tuple[Given, Any]] = []
        wanted = UNANSWERABLE_OF_A_TYPE if self.may_lack_answer else 0
        for given in givens:
            try:
                answer = self.answer(world, **given)
            except UnfitError:
                continue
            (lacking if answer is None else answered).append((given, answer))
            if len(lacking) >= wanted and len(answered) >= 10 * TASKS_OF_A_TYPE:
                break
        tasks = [*lacking[:wanted], *_varied(answered)][:TASKS_OF_A_TYPE]
        draw.shuffle(tasks)
        return tasks


def _varied(tasks: list[tuple[Given, Any]]) -> list[tuple[Given, Any]]:
    """Each answer comes once before any comes twice, so that one guess cannot score well."""
    seen: Counter[str] = Counter()
    rounds = []
    for _, answer in tasks:
        rounds.append(seen[str(answer)])
        seen[str(answer)] += 1
    return [tasks[at] for at in sorted(range(len(tasks)), key=rounds.__getitem__)]


def combinations(periods: Iterable[Given] = ({},), **options: Iterable[Any]) -> list[Given]:
    return [
        {**period, **dict(zip(options, values, strict=True))}
        for period, *values in product(periods, *options.values())
    ]


def highest(figures: Mapping[Any, float], margin: float = 0) -> Any:
    """The key with the highest figure, which must lead by more than `margin`."""
    ranked = sorted(figures, key=figures.__getitem__, reverse=True)
    if len(ranked) > 1 and figures[ranked[0]] - figures[ranked[1]] <= margin:
        raise UnfitError
    return next(iter(ranked), None)


def as_set(ids: Iterable[str]) -> list[str] | None:
    members = sorted(set(ids))
    if len(members) > 6:
        raise UnfitError
    return members or None
