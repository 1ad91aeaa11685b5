"""Classes, fields, instructions and named checks as tables and sentences, for any report."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ..names import (
    AGREEMENT,
    AXES,
    EQUAL_LENGTH,
    EXTRA,
    LOOSE,
    MISSING,
    PERTURBED,
    RETRIEVAL_RECALL,
    STATES,
    TURN,
    USAGE,
    WRONG,
)
from ..runs.analysis import Analysis
from ..stats.confusions import Confusions, confusions, field_states, new_confusions
from ..stats.drops import Drops
from ..stats.intervals import Estimate
from ..stats.metrics.base import Metric
from ..stats.paired import PairedTable
from ..stats.scores import BY_CLASS, BY_PART, family_of
from ..stats.table import ScoreTable
from .comparisons import scope_of_pairs
from .figures import Table, scope_of_suite, with_interval
from .links import Filters, link, listed, metric_link, moved_link, sentence, within
from .text import shown_value
from .words import NO_CLASS, explained

_FEWEST_USES = 3  # of an average class
_FEW = 10  # rows, in a brief report
_WIDEST_BRIEF, _WIDEST = 8, 120  # classes in a matrix; past that, the confusions are listed
_LEFT_TO_THE_TABLES = ("micro_f1", LOOSE, EQUAL_LENGTH, AGREEMENT)
_FAULTS = (WRONG, MISSING, EXTRA)


def further_metrics(table: ScoreTable | PairedTable) -> list[Metric]:
    """All but the axes, which have tables of their own, and time and money."""
    return [metric for name, metric in table.metrics.items() if name not in (*AXES, *USAGE)]


def metric_values(table: ScoreTable) -> dict[str, float]:
    """With the axes."""
    values = {name: table.value(m) for name, m in table.metrics.items() if name not in USAGE}
    return {name: value for name, value in values.items() if value is not None}


def _has_named_classes(table: ScoreTable) -> bool:
    """Not mere letters, yes and no, or the labels of many tasks."""
    names = {outcome.label for outcome in table.values() if outcome.options}
    is_classifier = len(names) > 2 and max(map(len, names)) > 1 and len(table.by("task")) < 2
    has_sets = all(outcome.members or outcome.error for outcome in table.values())
    return is_classifier or (has_sets and not _has_open_members(table))


def _has_open_members(table: ScoreTable) -> bool:
    """The members of sets are no classes if they are many and seldom recur, as ids are."""
    uses = Counter(name for it in table.values() for name in (it.members[0] if it.members else ()))
    return len(uses) > _FEW and uses.total() < _FEWEST_USES * len(uses)


def _shares_its_classes(table: ScoreTable) -> bool:
    """One matrix means nothing where one task has letters, and another yes and no."""
    tasks = [
        {name for key in task for name in task.scorers[key.suite].classes(task[key])[0]}
        for task in table.by("task").values()
    ]
    is_shared = all(not a.isdisjoint(b) for a, b in combinations(filter(None, tasks), 2))
    return is_shared and not _has_open_members(table)


def _whole_metrics(table: ScoreTable, *, in_full: bool) -> list[Metric]:
    """In brief, those of classes only if the classes have names, and agreement if it is needed."""
    has_classes = _has_named_classes(table) or (in_full and not _has_open_members(table))
    hidden = [] if has_classes else ["macro_f1", "micro_f1"]
    if not (in_full or any(outcome.is_unlabelled for outcome in table.values())):
        hidden.append(AGREEMENT)
    whole = (metric for metric in further_metrics(table) if family_of(metric.name) not in BY_PART)
    return [metric for metric in whole if metric.name not in hidden]


def metric_sentences(table: ScoreTable) -> Iterator[str]:
    """Each suite's metrics, and its few weakest classes, fields and instructions."""
    for suite, part in table.by("suite and variant").items():
        whole = [
            f"{explained(metric)} {shown_value(metric, value)}"
            for metric in _whole_metrics(part, in_full=False)
            if metric.name not in _LEFT_TO_THE_TABLES and (value := part.value(metric)) is not None
        ]
        families = ["field", "instruction", TURN]
        if _has_named_classes(part):
            families.append("recall")
        values = (
            (part.value(m), name) for name, m in part.metrics.items() if family_of(name) in families
        )
        weak = sorted((value, name) for value, name in values if value is not None and value < 1)
        said = [listed(whole, 8)] if whole else []
        if weak:
            said.append(
                "the weakest: " + ", ".join(f"{name} {value:.1%}" for value, name in weak[:3])
            )
        if said:
            yield f"{suite}: {'; '.join(said)}."


def metric_tables(table: ScoreTable, *, in_full: bool) -> Iterator[Table]:
    """In brief, only the weakest rows, and no classes unless they have names."""
    most = None if in_full else _FEW
    for suite, part in table.by("suite and variant").items():
        whole = [
            [explained(metric), _estimate(metric, estimate)]
            for metric in _whole_metrics(part, in_full=in_full)
            if (estimate := part.estimate(metric))
        ]
        tables = [Table([suite, "95% interval"], whole)]
        tables += [_turn_table(part), _field_table(part, most), _instruction_table(part, most)]
        if _parts(part, "recall") and (
            _has_named_classes(part) or (in_full and _shares_its_classes(part))
        ):
            tables += [_class_table(part, most), _confusion_table(confusions(part), most)]
        yield from (_narrowed(each, scope_of_suite(part)) for each in tables if each.rows)


def _narrowed(table: Table, scope: Filters) -> Table:
    return table._replace(rows=[[within(cell, scope) for cell in row] for row in table.rows])


def _estimate(metric: Metric, estimate: Estimate) -> str:
    if not metric.is_share:
        figure = f"{estimate.value:.4g} ({estimate.low:.4g} to {estimate.high:.4g})"
        return metric_link(figure, metric.name)
    figure = with_interval(estimate).replace(" ", "% ", 1)
    is_a_count = estimate.of and not metric.description
    return link(figure, held=metric.name) if is_a_count else metric_link(figure, metric.name)


def _share(table: ScoreTable, score: str) -> str:
    rate = table.rate(score)
    return metric_link(with_interval(rate), score) if rate else "-"


def _parts(table: ScoreTable, family: str) -> list[str]:
    return [score.partition("/")[2] for score in table.columns if family_of(score) == family]


def _weakest_first(table: ScoreTable, family: str, parts: list[str]) -> list[str]:
    return sorted(parts, key=lambda part: (table.value(Metric(f"{family}/{part}")) or 0, part))


def _missed(table: ScoreTable, score: str) -> str:
    cells = (table.rows[key][score] for key in table.columns[score])
    return link(sum(cell.total < cell.reported for cell in cells), missed=score)


def _weakest(title: str, rows: list[list[str]], most: int | None) -> tuple[str, list[list[str]]]:
    is_cut = most and len(rows) > most
    return (f"{title}: the weakest {most} of {len(rows):,}" if is_cut else title), rows[:most]


def _class_table(table: ScoreTable, most: int | None) -> Table:
    rows = [
        [
            name,
            link(len(table.columns[f"recall/{name}"]), metric=f"recall/{name}"),
            *(_missed(table, f"{family}/{name}") for family in ("recall", "precision")),
            *(_share(table, f"{family}/{name}") for family in BY_CLASS),
        ]
        for name in _weakest_first(table, "f1", _parts(table, "recall"))
    ]
    title, rows = _weakest("class", rows, most)
    return Table(
        [title, "trials", "missed", "given wrongly", "recall %", "precision %", "F1 %"], rows
    )


def _field_table(table: ScoreTable, most: int | None) -> Table:
    """It counts trials, though a list gives one trial several values at a path."""
    states = field_states(table.values())
    trials = Counter(
        (path, state)
        for outcome in table.values()
        for path, letters in outcome.fields.items()
        for state in set(letters)
    )
    rows = [
        [
            path,
            _share(table, f"field/{path}"),
            *(link(trials[path, state], field=f"{path} is {STATES[state]}") for state in _FAULTS),
        ]
        for path in sorted(states, key=lambda path: states[path]["right"] - states[path].total())
    ]
    title, rows = _weakest("field", rows, most)
    return Table([title, "right %", *(STATES[state] for state in _FAULTS)], rows)


def _instruction_table(table: ScoreTable, most: int | None) -> Table:
    rows = []
    for name in _weakest_first(table, "instruction", _parts(table, "instruction")):
        score = f"instruction/{name}"
        trials = link(len(table.columns[score]), metric=score)
        rows.append([name, trials, _missed(table, score), _share(table, score)])
    title, rows = _weakest("instruction", rows, most)
    return Table([title, "trials", "missed", "followed %"], rows)


def _turn_table(table: ScoreTable) -> Table:
    rows = [
        [
            number,
            link(len(table.columns[score]), metric=score),
            _missed(table, score),
            _share(table, score),
        ]
        for number in sorted(_parts(table, TURN), key=int)
        for score in [f"{TURN}/{number}"]
    ]
    return Table([TURN, "trials", "missed", "right %"], rows)


def not_perturbed_sentences(analysis: Analysis) -> Iterator[str]:
    for suite, counts in analysis.not_perturbed.items():
        if said := ", ".join(f"{count:,} for {name}" for name, count in counts.items() if count):
            yield f"{suite}: items that could not be perturbed safely, and were left out: {said}."


def _confusion_table(counts: Confusions, most: int | None) -> Table:
    classes = sorted({name for pair in counts for name in pair if name is not None})
    if len(classes) <= (_WIDEST_BRIEF if most else _WIDEST):
        rows = [
            [f"{at}. {name}", *(_count(counts, name, given) for given in (*classes, None))]
            for at, name in enumerate(classes, start=1)
        ]
        numbers = map(str, range(1, len(classes) + 1))
        return Table(["target \\ answer", *numbers, NO_CLASS], rows, is_matrix=True)
    wrong = [[_confusion(*pair), _count(counts, *pair)] for pair in _ranked(counts)]
    return Table(["the commonest confusions", "trials"], wrong[:most])


def _count(counts: Confusions, target: str, given: str | None) -> str:
    count = counts[target, given]
    return link(count, target=target, answer=NO_CLASS if given is None else given) if count else "·"


def _ranked(counts: Confusions) -> list[tuple[str, str | None]]:
    wrong = (pair for pair in counts if pair[0] != pair[1])
    return sorted(wrong, key=lambda pair: (-counts[pair], str(pair)))


def _confusion(target: str, given: str | None) -> str:
    return f"{target} as {NO_CLASS if given is None else given}"


def _shifts(paired: PairedTable) -> list[str]:
    """Each class, field, turn or other part that moved, the largest move first."""
    moves = []
    for name, metric in paired.metrics.items():
        if (
            family_of(name) in ("recall", "field", "instruction", TURN, PERTURBED)
            or name == RETRIEVAL_RECALL
        ):
            baseline, new = Drops(paired, metric).counted.values
            if f"{baseline:.0%}" != f"{new:.0%}":
                moved = f"{'fell' if new < baseline else 'rose'} from {baseline:.0%} to {new:.0%}"
                said = sentence("{} {}", name, moved_link(moved, name, new - baseline))
                moves.append((-round(abs(new - baseline), 9), new, said))
    return [said for *_, said in sorted(moves)]


def shift_sentences(paired: PairedTable, most: int = 8, *, already_said: str = "") -> Iterator[str]:
    for suite, part in paired.by("suite and variant").items():
        scope = {**scope_of_pairs(part), "compared": "yes"}
        if moved := [said for said in _shifts(part) if said not in already_said]:
            yield within(sentence("{}: {}.", suite, listed(moved, most)), scope)
        if fresh := new_confusions(part):
            each = (sentence("{} ({})", _confusion(*p), _count(fresh, *p)) for p in _ranked(fresh))
            yield within(sentence("{}: new confusions: {}.", suite, listed(each, most)), scope)
