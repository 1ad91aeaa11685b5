"""Classes, fields, instructions and named checks as tables and sentences, for any report."""

from collections import Counter
from collections.abc import Iterator

from ..gate.decision import listed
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
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import Pair
from ..suites.metric_names import BY_CLASS, WHOLE, is_share
from ..types import AXES
from .figures import Table, pairs_by_suite, with_interval

NO_ANSWER = "(no answer)"

_FEW = 10  # rows, in a brief report
_WIDEST_BRIEF, _WIDEST = 8, 120  # classes in a matrix; past that, the confusions are listed
_STATES = ("wrong", "missing", "extra")


def metric_tables(outcomes: Outcomes, *, in_full: bool) -> Iterator[Table]:
    """In brief, only the weakest rows, and nothing on mere letters, yes and no, or many tasks."""
    for suite, part in by_suite(outcomes).items():
        its = list(part.values())
        names = {each.label for each in its if each.options}
        is_classifier = len(names) > 2 and max(map(len, names)) > 1 and len(by_task(part)) < 2
        has_others = any(each.fields or each.values or each.instructions for each in its)
        is_multi_label = all(each.members or each.error for each in its)
        if not (has_parts(its) and (in_full or is_classifier or is_multi_label or has_others)):
            continue
        from ..stats.metrics import metric_estimates  # numpy is slow to import

        found, most = metric_estimates(part), None if in_full else _FEW
        whole = [name for name in found if name in WHOLE or not (is_share(name) or name in AXES)]
        tables = [Table([suite, "95% interval"], [[n, _estimate(n, found[n], its)] for n in whole])]
        tables += [_field_table(its, found, most), _instruction_table(its, found, most)]
        if in_full or is_classifier or is_multi_label:
            tables += [_class_table(its, found, most), _confusion_table(confusions(its), most)]
        yield from (table for table in tables if table.rows)


def _estimate(name: str, estimate: Estimate, outcomes: list[Outcome]) -> str:
    if is_share(name) or all(isinstance(each.values.get(name), bool | None) for each in outcomes):
        return with_interval(estimate).replace(" ", "% ", 1)
    return f"{estimate.value:.4g} ({estimate.low:.4g} to {estimate.high:.4g})"


def _weakest(title: str, rows: list[list[str]], most: int | None) -> tuple[str, list[list[str]]]:
    is_cut = most and len(rows) > most
    return (f"{title}: the weakest {most} of {len(rows):,}" if is_cut else title), rows[:most]


def _class_table(outcomes: list[Outcome], found: dict[str, Estimate], most: int | None) -> Table:
    counting = Counting(outcomes)
    sizes = Counter(name for each in outcomes for name in counting.classes(each)[0])
    rows = [
        [name, f"{sizes[name]:,}", *(with_interval(found.get(f"{by}/{name}")) for by in BY_CLASS)]
        for name in sorted(sizes, key=lambda name: (found[f"f1/{name}"].value, name))
    ]
    title, rows = _weakest("class", rows, most)
    return Table([title, "trials", "recall %", "precision %", "F1 %"], rows)


def _field_table(outcomes: list[Outcome], found: dict[str, Estimate], most: int | None) -> Table:
    states = field_states(outcomes)
    rows = [
        [
            path,
            with_interval(found.get(f"field/{path}")),
            *(f"{states[path][s]:,}" for s in _STATES),
        ]
        for path in sorted(states, key=lambda path: states[path]["right"] - states[path].total())
    ]
    title, rows = _weakest("field", rows, most)
    return Table([title, "right %", *_STATES], rows)


def _instruction_table(
    outcomes: list[Outcome], found: dict[str, Estimate], most: int | None
) -> Table:
    sizes = Counter(name for each in outcomes for name, _ in each.instructions if name not in WHOLE)
    rows = [
        [name.partition("/")[2], f"{sizes[name]:,}", with_interval(found[name])]
        for name in sorted(sizes, key=lambda name: (found[name].value, name))
    ]
    title, rows = _weakest("instruction", rows, most)
    return Table([title, "given", "followed %"], rows)


def _confusion_table(found: Confusions, most: int | None) -> Table:
    classes = sorted({name for pair in found for name in pair if name is not None})
    if len(classes) <= (_WIDEST_BRIEF if most else _WIDEST):
        rows = [
            [f"{at}. {name}", *(f"{found[name, given] or '·'}" for given in (*classes, None))]
            for at, name in enumerate(classes, start=1)
        ]
        return Table(["target \\ answer", *map(str, range(1, len(classes) + 1)), NO_ANSWER], rows)
    wrong = [[_confusion(*pair), f"{n:,}"] for pair, n in _ranked(found) if pair[0] != pair[1]]
    return Table(["the commonest confusions", "trials"], wrong[:most])


def _ranked(found: Confusions) -> list[tuple[tuple[str, str | None], int]]:
    return sorted(found.items(), key=lambda entry: (-entry[1], str(entry[0])))


def _confusion(target: str, given: str | None) -> str:
    return f"{target} as {NO_ANSWER if given is None else given}"


def shift_sentences(pairs: list[Pair]) -> Iterator[str]:
    for suite, its in pairs_by_suite(pairs).items():
        if moved := shifts(its):
            largest = sorted(moved, key=lambda each: -abs(each.new - each.baseline))
            yield f"{suite}: {listed(map(str, largest))}."
        if fresh := _ranked(new_confusions(its)):
            said = listed(f"{_confusion(*pair)} ({count:,})" for pair, count in fresh)
            yield f"{suite}: new confusions: {said}."
