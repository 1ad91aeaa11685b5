"""The closing table: each suite's rates, and the few tasks that moved most or are weakest."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from ..gate.analysis import Analysis
from ..stats.changes import change
from ..stats.figures import by_suite, by_task, rates
from ..stats.outcomes import Outcomes, by_model
from ..stats.pairing import Pair
from .figures import pairs_by_suite, signed
from .table import render_table
from .text import one_line, percent, printable
from .words import legend

_AXES = ("submitted", "correct", "passed", "logic", "behaviour")
_FEW = 3
_NARROWEST_NAME = 20


class _Row(NamedTuple):
    name: str
    outcomes: Outcomes
    pairs: list[Pair]


def score_lines(analysis: Analysis, width: int, room: int, most_rows: int) -> list[str]:
    """In at most `room` lines, if that can be done."""
    models = by_model(analysis.scores.outcomes)
    if not models:
        return []
    whole = rates(analysis.scores.outcomes)
    axes = [a for a in _AXES if a in whole and (a != "passed" or "submitted" in whole)]
    compared = {each.model: each.pairs for each in analysis.comparisons}
    notes = _notes(axes, width, is_compared=any(compared.values()))
    most = max(1, min(most_rows, room - len(notes) - 3))  # the title, the header and its rule
    if len(models) > 1:
        title, rows = [], [_Row(name, its, compared.get(name, [])) for name, its in models.items()]
        rows = rows if len(rows) <= most else [rows[0], *rows[len(rows) - most + 1 :]]
    else:
        [(model, outcomes)] = models.items()
        title = [printable(model)]
        rows = _rows(outcomes, compared.get(model, []), axes, most)
    counts = {"undecided": _undecided, "errors": _errors}
    counts = {name: count for name, count in counts.items() if count(analysis.scores.outcomes)}
    table = [["suite" if title else "model", "trials", *axes, *counts]]
    for row in rows:
        figures = [f"{len(row.outcomes):,}", *_rates(row, axes)]
        figures += [f"{count(row.outcomes):,}" for count in counts.values()]
        table.append([row.name, *(figures if row.outcomes else [""] * len(figures))])
    taken = sum(2 + max(map(len, column)) for column in list(zip(*table, strict=True))[1:])
    for cells in table:
        cells[0] = _fitted(cells[0], max(_NARROWEST_NAME, width - taken))
    return [*title, *render_table(table[0], table[1:]), *notes]


def _notes(axes: list[str], width: int, *, is_compared: bool) -> list[str]:
    said = [legend(axes), "In brackets: points gained or lost against the baseline." * is_compared]
    return textwrap.wrap(" ".join(said), width) if axes else []


def _fitted(name: str, width: int) -> str:
    """Long names often differ only at their ends."""
    line = one_line(name, 1000)
    return line if len(line) <= width else f"{line[:4]}..{line[6 - width :]}"


def _undecided(outcomes: Outcomes) -> int:
    return sum(outcome.axes.get("correct", True) is None for outcome in outcomes.values())


def _errors(outcomes: Outcomes) -> int:
    return sum(outcome.error for outcome in outcomes.values())


def _rates(row: _Row, axes: list[str]) -> Iterator[str]:
    found = rates(row.outcomes)
    for axis in axes:
        moved = change(row.pairs, axis)
        rate = percent(found[axis].value if axis in found else None)
        yield f"{rate} ({signed(moved.change.value)})" if moved else rate


def _rows(outcomes: Outcomes, pairs: list[Pair], axes: list[str], most: int) -> list[_Row]:
    paired = pairs_by_suite(pairs)
    suites = [_Row(name, its, paired.get(name, [])) for name, its in by_suite(outcomes).items()]
    total = [_Row("all", outcomes, pairs)] * (len(suites) > 1)
    if len(suites) + len(total) > most:
        shown, parts, noun = total, suites, "suites"
    else:
        shown, noun = [*suites, *total], "tasks"
        parts = [
            _Row(task, its, [pair for pair in suite.pairs if pair.task == task])
            for suite in suites
            for task, its in by_task(suite.outcomes).items()
            if len(its) < len(suite.outcomes)
        ]
    ranks = [(_rank(part, axes, is_compared=bool(pairs)), at) for at, part in enumerate(parts)]
    places = max(0, min(most - len(shown) - 1, _FEW if noun == "tasks" else most))
    few = [parts[at] for rank, at in sorted(ranks) if rank < 0][:places]
    heading = _Row(f"{noun} that moved most" if pairs else f"the weakest {noun}", {}, [])
    return [*shown, *[heading] * bool(few), *(row._replace(name=f"· {row.name}") for row in few)]


def _rank(row: _Row, axes: list[str], *, is_compared: bool) -> float:
    """The lowest comes first. At 0, it has not moved, or has nothing wrong."""
    if is_compared:
        moves = (change(row.pairs, axis) for axis in axes)
        return -max((abs(moved.change.value or 0) for moved in moves if moved), default=0)
    found = rates(row.outcomes)
    return sum((found[axis].value or 0) - 1 for axis in axes if axis in found)
