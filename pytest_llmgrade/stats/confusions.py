"""Which class was taken for which, what became of each field, and which of them moved."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from ..grading.documents import RIGHT, STATES
from ..suites.metric_names import WHOLE
from .counts import Counting
from .links import moved_link, sentence
from .outcomes import Outcome
from .pairing import Pair
from .significance import holm, p_value

Confusions = Counter[tuple[str, str | None]]  # by the target and the answer. None is no answer

_COLLAPSE = 0.5
_LEAST_LOST = 2  # items, since any one may flip by chance
_NOTABLE = 0.1
_ALPHA = 0.05


def has_parts(outcomes: Iterable[Outcome]) -> bool:
    """Whether there is any metric beyond the axes."""
    return any(o.options or o.members or o.fields or o.values or o.instructions for o in outcomes)


def confusions(outcomes: Sequence[Outcome], counting: Counting | None = None) -> Confusions:
    """Of the items that have one label."""
    counting, found = counting or Counting(outcomes), Confusions()
    for outcome in outcomes:
        wanted, given = (set(), set()) if outcome.members else counting.classes(outcome)
        found.update((name, next(iter(given), None)) for name in wanted)
    return found


def new_confusions(pairs: Sequence[Pair]) -> Confusions:
    """Those that the baseline never made."""
    base, new = ([o for pair in pairs for o in getattr(pair, side)] for side in ("base", "new"))
    counting = Counting([*base, *new])
    before, after = confusions(base, counting), confusions(new, counting)
    return Counter({k: n for k, n in after.items() if k[0] != k[1] and k not in before})


def field_states(outcomes: Iterable[Outcome]) -> dict[str, Counter[str]]:
    """For each path, how many values were right, wrong, missing, extra or undecided."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for outcome in outcomes:
        for path, states in outcome.fields.items():
            found[path].update(STATES[state] for state in states)
    return dict(found)


class Shift(NamedTuple):
    name: str  # of a class's recall, a field, or a type of instruction
    baseline: float
    new: float
    items: int
    is_sure: bool  # beyond luck, among all the classes and fields

    @property
    def is_collapse(self) -> bool:
        drop = round(self.baseline - self.new, 9)
        is_large = drop >= _COLLAPSE and round(drop * self.items, 9) >= _LEAST_LOST
        return is_large or (self.is_sure and drop >= _NOTABLE)

    @property
    def said(self) -> str:
        way = "fell" if self.new < self.baseline else "rose"
        moved = f"{way} from {self.baseline:.0%} to {self.new:.0%}"
        return sentence("{} {}", self.name, moved_link(moved, self.name, self.new - self.baseline))


def shifts(pairs: Sequence[Pair]) -> list[Shift]:
    """Each class, field and type of instruction that moved, the worst first."""
    counting = Counting(o for pair in pairs for o in (*pair.base, *pair.new))

    def shares(outcomes: list[Outcome]) -> dict[str, float]:
        held: dict[str, list[bool]] = defaultdict(list)
        for outcome in outcomes:
            wanted, given = counting.classes(outcome)
            for name in wanted:
                held[f"recall/{name}"].append(name in given)
            for path in outcome.fields.keys() & counting.paths.keys():
                held[f"field/{path}"].append(not outcome.fields[path].strip(RIGHT))
            for name, result in outcome.instructions:
                if name not in WHOLE:
                    held[name].append(result is True)
        return {name: sum(its) / len(its) for name, its in held.items()}

    sides: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for pair in pairs:
        base, new = shares(pair.base), shares(pair.new)
        for name in base.keys() & new.keys():
            sides[name].append((base[name], new[name]))
    even = all(len(pair.base) == len(pair.new) for pair in pairs)
    chances = [p_value([a - b for a, b in its], even=even) for its in sides.values()]
    found = [
        Shift(name, fmean(a for a, _ in its), fmean(b for _, b in its), len(its), is_sure)
        for (name, its), is_sure in zip(
            sides.items(), holm(chances, [1] * len(chances), _ALPHA), strict=True
        )
    ]
    moved = [each for each in found if abs(each.new - each.baseline) > 1e-9]
    return sorted(moved, key=lambda each: (each.new - each.baseline, each.name))
