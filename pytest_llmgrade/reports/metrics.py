"""Classes, fields, instructions and named checks as tables and sentences, for any report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from ..gate.decision import listed
from ..grading.documents import EXTRA, MISSING, STATES, WRONG
from ..stats.confusions import (
    Confusions,
    confusions,
    field_states,
    has_parts,
    new_confusions,
    shifts,
)
from ..stats.counts import Counting
from ..stats.figures import by_suite, by_task
from ..stats.intervals import Estimate
from ..stats.links import Filters, link, metric_link, sentence, suite_scope, within
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import Pair
from ..suites.metric_names import BY_CLASS, EQUAL_LENGTH, LOOSE, WHOLE, is_share
from ..types import AXES
from .figures import Table, pairs_by_suite, scope_of_suite, with_interval
from .words import NO_CLASS, explained

_FEW = 10  # rows, in a brief report
_WIDEST_BRIEF, _WIDEST = 8, 120  # classes in a matrix; past that, the confusions are listed
_LEFT_TO_THE_TABLES = ("micro_f1", LOOSE, EQUAL_LENGTH)
_FAULTS = (WRONG, MISSING, EXTRA)


def _has_named_classes(outcomes: Outcomes) -> bool:
    """Not mere letters, yes and no, or the labels of many tasks."""
    its = outcomes.values()
    names = {each.label for each in its if each.options}
    is_classifier = len(names) > 2 and max(map(len, names)) > 1 and len(by_task(outcomes)) < 2
    return is_classifier or all(each.members or each.error for each in its)


def _shares_its_classes(outcomes: Outcomes) -> bool:
    """One matrix means nothing where one task has letters, and another yes and no."""
    tasks = [{it.label for it in its.values() if it.options} for its in by_task(outcomes).values()]
    return all(not one.isdisjoint(other) for one, other in combinations(filter(None, tasks), 2))


def _suites_with_metrics(outcomes: Outcomes, *, every: bool) -> Iterator[tuple[str, Outcomes]]:
    for suite, part in by_suite(outcomes).items():
        has_others = any(it.fields or it.values or it.instructions for it in part.values())
        if has_parts(part.values()) and (every or has_others or _has_named_classes(part)):
            yield suite, part


def _is_of_the_whole(name: str) -> bool:
    return name in WHOLE or not (is_share(name) or name in AXES)


def _reads_as_a_share(name: str, outcomes: Iterable[Outcome]) -> bool:
    return is_share(name) or all(isinstance(it.values.get(name), bool | None) for it in outcomes)


def metric_sentences(outcomes: Outcomes) -> Iterator[str]:
    """Each suite's metrics, and its few weakest classes, fields and instructions."""
    for suite, part in _suites_with_metrics(outcomes, every=False):
        from ..stats.metrics import metric_values  # numpy is slow to import

        found = metric_values(part)
        whole = [
            explained(name)
            + (f" {value:.1%}" if _reads_as_a_share(name, part.values()) else f" {value:.4g}")
            for name, value in found.items()
            if _is_of_the_whole(name) and name not in _LEFT_TO_THE_TABLES
        ]
        families = ("field/", "instruction/", *["recall/"] * _has_named_classes(part))
        weak = sorted((v, n) for n, v in found.items() if n.startswith(families) and v < 1)
        weakest = ", ".join(f"{name} {value:.1%}" for value, name in weak[:3])
        if said := [listed(whole, 6)] * bool(whole) + [f"the weakest: {weakest}"] * bool(weak):
            yield f"{suite}: {'; '.join(said)}."


def metric_tables(outcomes: Outcomes, *, in_full: bool) -> Iterator[Table]:
    """In brief, only the weakest rows, and no classes unless they have names."""
    for suite, part in _suites_with_metrics(outcomes, every=in_full):
        from ..stats.metrics import metric_estimates  # numpy is slow to import

        its, found, most = list(part.values()), metric_estimates(part), None if in_full else _FEW
        whole = [[explained(n), _estimate(n, found[n], its)] for n in found if _is_of_the_whole(n)]
        tables = [Table([suite, "95% interval"], whole)]
        tables += [_field_table(its, found, most), _instruction_table(its, found, most)]
        if _has_named_classes(part) or (in_full and _shares_its_classes(part)):
            tables += [_class_table(its, found, most), _confusion_table(confusions(its), most)]
        yield from (_narrowed(table, scope_of_suite(part)) for table in tables if table.rows)


def _narrowed(table: Table, scope: Filters) -> Table:
    return table._replace(rows=[[within(cell, scope) for cell in row] for row in table.rows])


def _estimate(name: str, estimate: Estimate, outcomes: list[Outcome]) -> str:
    if not _reads_as_a_share(name, outcomes):
        return metric_link(
            f"{estimate.value:.4g} ({estimate.low:.4g} to {estimate.high:.4g})", name
        )
    figure = with_interval(estimate).replace(" ", "% ", 1)
    return metric_link(figure, name) if is_share(name) else link(figure, held=name)


def _share(name: str, found: dict[str, Estimate]) -> str:
    return metric_link(with_interval(found[name]), name) if name in found else "-"


def _weakest(title: str, rows: list[list[str]], most: int | None) -> tuple[str, list[list[str]]]:
    is_cut = most and len(rows) > most
    return (f"{title}: the weakest {most} of {len(rows):,}" if is_cut else title), rows[:most]


def _class_table(outcomes: list[Outcome], found: dict[str, Estimate], most: int | None) -> Table:
    counting, sizes, missed, false = Counting(outcomes), *(Counter[str]() for _ in range(3))
    for wanted, given in map(counting.classes, outcomes):
        sizes.update(wanted)
        missed.update(wanted - given)
        false.update(given - wanted)
    rows = [
        [
            name,
            link(sizes[name], metric=f"recall/{name}"),
            link(missed[name], missed=f"recall/{name}"),
            link(false[name], missed=f"precision/{name}"),
            *(_share(f"{family}/{name}", found) for family in BY_CLASS),
        ]
        for name in sorted(sizes, key=lambda name: (found[f"f1/{name}"].value, name))
    ]
    title, rows = _weakest("class", rows, most)
    return Table(
        [title, "trials", "missed", "given wrongly", "recall %", "precision %", "F1 %"], rows
    )


def _field_table(outcomes: list[Outcome], found: dict[str, Estimate], most: int | None) -> Table:
    """It counts trials, though a list gives one trial several values at a path."""
    states = field_states(outcomes)
    trials = Counter((p, s) for it in outcomes for p, own in it.fields.items() for s in set(own))
    rows = [
        [
            path,
            _share(f"field/{path}", found),
            *(link(trials[path, state], field=f"{path} is {STATES[state]}") for state in _FAULTS),
        ]
        for path in sorted(states, key=lambda path: states[path]["right"] - states[path].total())
    ]
    title, rows = _weakest("field", rows, most)
    return Table([title, "right %", *(STATES[state] for state in _FAULTS)], rows)


def _instruction_table(
    outcomes: list[Outcome], found: dict[str, Estimate], most: int | None
) -> Table:
    sizes = Counter(name for it in outcomes for name in dict(it.instructions) if name not in WHOLE)
    broken = Counter(n for it in outcomes for n in {n for n, held in it.instructions if not held})
    rows = [
        [
            name.partition("/")[2],
            link(sizes[name], metric=name),
            link(broken[name], missed=name),
            _share(name, found),
        ]
        for name in sorted(sizes, key=lambda name: (found[name].value, name))
    ]
    title, rows = _weakest("instruction", rows, most)
    return Table([title, "trials", "missed", "followed %"], rows)


def _confusion_table(found: Confusions, most: int | None) -> Table:
    classes = sorted({name for pair in found for name in pair if name is not None})
    if len(classes) <= (_WIDEST_BRIEF if most else _WIDEST):
        rows = [
            [f"{at}. {name}", *(_count(found, name, given) for given in (*classes, None))]
            for at, name in enumerate(classes, start=1)
        ]
        numbers = map(str, range(1, len(classes) + 1))
        return Table(["target \\ answer", *numbers, NO_CLASS], rows, is_matrix=True)
    wrong = [[_confusion(*pair), _count(found, *pair)] for pair in _ranked(found)]
    return Table(["the commonest confusions", "trials"], wrong[:most])


def _count(found: Confusions, target: str, given: str | None) -> str:
    count = found[target, given]
    return link(count, target=target, answer=NO_CLASS if given is None else given) if count else "·"


def _ranked(found: Confusions) -> list[tuple[str, str | None]]:
    wrong = (pair for pair in found if pair[0] != pair[1])
    return sorted(wrong, key=lambda pair: (-found[pair], str(pair)))


def _confusion(target: str, given: str | None) -> str:
    return f"{target} as {NO_CLASS if given is None else given}"


def shift_sentences(pairs: list[Pair], most: int = 8, *, already_said: str = "") -> Iterator[str]:
    for suite, its in pairs_by_suite(pairs).items():
        scope = {**suite_scope(its[0].suite, its[0].variant), "compared": "yes"}
        largest = sorted(shifts(its), key=lambda each: -abs(each.new - each.baseline))
        seen = (each.said for each in largest if f"{each.new:.0%}" != f"{each.baseline:.0%}")
        if moved := [said for said in seen if said not in already_said]:
            yield within(sentence("{}: {}.", suite, listed(moved, most)), scope)
        if fresh := new_confusions(its):
            each = (sentence("{} ({})", _confusion(*p), _count(fresh, *p)) for p in _ranked(fresh))
            yield within(sentence("{}: new confusions: {}.", suite, listed(each, most)), scope)
