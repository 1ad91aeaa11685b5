"""A part that has lost half of what it had right blocks a release, though no rule names it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ..names import (
    ABSTAIN_RATE,
    AGREEMENT,
    AXES,
    LOOSE,
    STRICT,
    TARGET_PROBABILITY,
    WHEN_ANSWERED,
    WHEN_RETRIEVED,
    ItemKey,
)
from ..stats.collapses import Part, collapsed
from ..stats.drops import Change, Drops
from ..stats.intervals import Estimate
from ..stats.metrics.registry import columns_of
from ..stats.paired import PairedTable
from ..stats.pairing import Pair
from ..stats.scores import family_of, is_metric_of_answers, is_on_the_answer
from ..stats.sides import Sides
from ..stats.table import metrics_named
from .findings import Finding, Reason, Scope
from .rules import Rule

ALPHA = 0.01  # of the 5% of runs in which an unchanged model may fail the gate

# Others say all that these would.
_DERIVED = (
    *("correct_lenient", "micro_f1", "field_f1", STRICT, LOOSE, "precision", "f1"),
    *(WHEN_ANSWERED, WHEN_RETRIEVED),
)
_SIGNS = (AGREEMENT, TARGET_PROBABILITY, ABSTAIN_RATE)  # they can fall while the model gets better
_ORDER = {"correct": 0, "submitted": 1, "behaviour": 2, "passed": 4}


class Place(NamedTuple):
    score: str
    scope: Scope


Results = dict[int, tuple[float, float]]  # by a pair's place: in the baseline, and now


def scopes_around(pair: Pair) -> Iterator[Scope]:
    """Every part that the item is in, the widest first."""
    yield from (Scope(), Scope(pair.suite))
    if task := pair.task:
        yield Scope(pair.suite, task=task)
    for tag in pair.tags:
        yield from (Scope(tag=tag), Scope(pair.suite, tag))
    yield Scope(pair.suite, variant=pair.variant)


def results_by_place(
    table: PairedTable, rules: Sequence[Rule], reading: str
) -> dict[Place, Results]:
    """The `reading` is "kindest", or "harshest", where what is undecided or missing was lost."""
    capped = {rule.metric for rule in rules if rule.limit in ("max", "max_rise")}
    around = [list(scopes_around(pair)) for pair in table.pairs]
    places: dict[Place, Results] = {}
    # Where two parts say the same, the first is reported.
    for score in sorted(table.columns, key=lambda name: (_ORDER.get(name, 3), name)):
        metric = table.metrics.get(score)
        is_derived = score in _DERIVED or family_of(score) in _DERIVED
        if not (metric and metric.is_share) or is_derived or score in (*capped, *_SIGNS):
            continue
        scopes: dict[Scope, Results] = defaultdict(dict)
        for sides in _sides(table, score, reading):
            result = sides.base / sides.base_weight, sides.new / sides.new_weight
            for scope in around[sides.at] if score in AXES else around[sides.at][:2]:
                scopes[scope][sides.at] = result
        places |= {Place(score, scope): results for scope, results in distinct(scopes)}
    return places


def _sides(table: PairedTable, score: str, reading: str) -> Iterator[Sides]:
    column = table.column(score)
    every = column.kindest if reading == "kindest" else column.counted
    if reading == "harshest":  # but a check that the user left out is not lost
        every = every + [s for s in column.unknown if s.at >= 0 and table.pairs[s.at].gap]
    return (sides for sides in every if sides.base_weight and sides.new_weight)


def distinct(scopes: dict[Scope, Results]) -> Iterable[tuple[Scope, Results]]:
    """Of those that have the same items, the first."""
    first: dict[frozenset[int], tuple[Scope, Results]] = {}
    for scope, results in scopes.items():
        first.setdefault(frozenset(results), (scope, results))
    return first.values()


def part_of(results: Results, table: PairedTable, *, by_item: bool = False) -> Part:
    """An item's variants are one observation, and unless `by_item`, so are a group's items."""
    items: dict[ItemKey, list[tuple[float, float]]] = defaultdict(list)
    for at, result in results.items():
        pair = table.pairs[at]
        items[pair[:2] if by_item else pair.observation].append(result)
    return Part.of(
        [
            own[0] if len(own) == 1 else (fmean(b for b, _ in own), fmean(n for _, n in own))
            for own in items.values()
        ]
    )


class _Reading:
    """Every part on one reading, less the losses that the rules allow."""

    def __init__(self, table: PairedTable, rules: Sequence[Rule], reading: str, alpha: float):
        self.results = results_by_place(table, rules, reading)
        self.parts = {place: part_of(results, table) for place, results in self.results.items()}
        wholes: dict[str, list[Part]] = defaultdict(list)  # all classes flip as one run
        for place, part in self.parts.items():
            if place.scope == Scope():
                wholes[family_of(place.score) or place.score].append(part)
        runs = {name: Part(*map(sum, zip(*own, strict=True))) for name, own in wholes.items()}
        tested = {
            place: part_of(_unless_allowed(place.score, self.results[place], table, rules), table)
            if part.is_halved
            else part
            for place, part in self.parts.items()
        }
        beside_runs = [(part, runs[family_of(p.score) or p.score]) for p, part in tested.items()]
        is_collapse = collapsed(beside_runs, alpha)
        self.halved = [place for place, part in tested.items() if part.is_halved]
        self.collapsed = [place for place, it in zip(tested, is_collapse, strict=True) if it]


def _unless_allowed(
    score: str, results: Results, table: PairedTable, rules: Sequence[Rule]
) -> Results:
    """An item counts as kept if it was lost on a metric that a rule lets fall so far."""
    excused: set[tuple[str, str, str]] = set()
    pairs = [table.pairs[at] for at in results]
    for rule in (rule for rule in rules if rule.limit == "max_drop"):
        part = table.part([pair for pair in pairs if rule.covers(pair.suite, pair.tags)])
        for metric in metrics_named(rule.metric, part.metrics):
            if not _bears_on(metric.name, score, part.pairs):
                continue
            counted = Drops(part, metric).counted
            if round(max(counted.loss, counted.values[0] / 2), 9) <= rule.rate:
                excused.update(
                    part.pairs[sides.at][:3]
                    for column in columns_of(metric, part.columns)
                    for sides in part.column(column).counted
                    if sides.new < sides.base
                )
    return {
        at: (base, max(base, new) if table.pairs[at][:3] in excused else new)
        for at, (base, new) in results.items()
    }


def _bears_on(metric: str, score: str, pairs: Sequence[Pair]) -> bool:
    """Whether to allow a drop in the one is to allow it in the other."""

    def axes_of(name: str) -> set[str]:
        axes = {name} & set(AXES)
        if is_metric_of_answers(name):
            axes.add("correct")
        missed = (new.missed_checks.get(name) for pair in pairs for new in pair.new)
        axes.update(filter(None, missed))
        return axes | {"passed"} if axes & {"submitted", "correct"} else axes

    if family_of(metric) == "precision":  # it can stay whole while a class is lost
        return False
    if metric == score or metric in axes_of(score) or score in axes_of(metric):
        return True
    # A class's F1 bears on its recall, but one field does not bear on another.
    are_answers = is_on_the_answer(score) and is_metric_of_answers(metric)
    return are_answers and family_of(metric) != family_of(score)


def collapse_findings(
    rules: Sequence[Rule], model: str, table: PairedTable, alpha: float = ALPHA
) -> tuple[list[Finding], list[Finding]]:
    """The findings, and as caveats the parts that were halved but may have been so by chance."""
    kindest = harshest = _Reading(table, rules, "kindest", alpha)
    columns = (table.column(place.score) for place in kindest.parts)
    if any(pair.gap for pair in table.pairs) or any(column.has_undecided for column in columns):
        harshest = _Reading(table, rules, "harshest", alpha)
    findings, caveats, said = [], [], set()
    for place in dict.fromkeys((*kindest.collapsed, *harshest.collapsed, *harshest.halved)):
        results = harshest.results.get(place) or kindest.results[place]
        lost = frozenset(at for at, (base, new) in results.items() if new < base)
        # The same losses are named once for each score, and for `passed` only if for no other.
        if (lost, place.score) in said:
            continue
        said.update([(lost, place.score), (lost, "passed")])
        known = {at: result for at, result in results.items() if not _has_no_result(table, at)}
        seen = part_of(known, table, by_item=True)
        finding = Finding(
            "fail", Reason.COLLAPSE, model, place.scope, None, table.metrics[place.score]
        )
        finding = finding._replace(change=_change(seen), keeps_baseline=seen.is_halved)
        if place in kindest.collapsed:
            findings.append(finding)
        elif place in harshest.collapsed:
            gaps = Counter(table.pairs[at].gap for at in lost if table.pairs[at].gap)
            findings.append(finding._replace(status="inconclusive", counts=gaps))
        elif seen.is_halved:
            caveats.append(finding._replace(status="pass", reason=Reason.HALVED))
    return findings, caveats


def _has_no_result(table: PairedTable, at: int) -> bool:
    pair = table.pairs[at]
    return any(all(outcome.is_missing for outcome in side) for side in (pair.base, pair.new))


def _change(part: Part) -> Change | None:
    if not part.items:
        return None
    moved = Estimate(-part.net / part.items, of=part.items)
    return Change(part.right / part.items, (part.right - part.net) / part.items, moved)
