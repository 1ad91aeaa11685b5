"""The closing table: each suite's rates, and the few tasks that moved most or are weakest."""

import textwrap
from typing import NamedTuple

from ..names import AGREEMENT
from ..runs.analysis import Analysis
from ..stats.changes import change
from ..stats.paired import PairedTable
from ..stats.table import ScoreTable, rates
from .figures import signed
from .table import render_table
from .text import one_line, percent, printable
from .words import legend

_AXES = ("submitted", "correct", "passed", "logic", "behaviour")
_FEW = 3
_NO_PAIRS = PairedTable([])
_NARROWEST_NAME = 22


class _Row(NamedTuple):
    name: str
    table: ScoreTable
    paired: PairedTable


def score_lines(analysis: Analysis, width: int, room: int, most_rows: int) -> list[str]:
    """In at most `room` lines, if that can be done."""
    models = analysis.table.by("model")
    if not models:
        return []
    whole = rates(analysis.table)
    axes = [a for a in _AXES if a in whole and (a != "passed" or "submitted" in whole)]
    if any(each.table.unlabelled for each in analysis.comparisons):
        axes.append(AGREEMENT)
    compared = {each.model: each.compared for each in analysis.comparisons}
    is_compared = axes != [AGREEMENT] and any(paired.pairs for paired in compared.values())
    notes = _notes(axes, width, is_compared=is_compared)
    most = max(1, min(most_rows, room - len(notes) - 3))  # the title, the header and its rule
    if len(models) > 1:
        title, rows = (
            [],
            [_Row(name, part, compared.get(name, _NO_PAIRS)) for name, part in models.items()],
        )
        by_variant = [
            part._replace(name=f"{row.name} [{part.name}]")
            for row in rows
            for part in _parts(row, "variant")
        ]
        if len(rows) < len(by_variant) <= most and "" not in analysis.table.by("variant"):
            rows = by_variant
        rows = rows if len(rows) <= most else [rows[0], *rows[len(rows) - most + 1 :]]
    else:
        [(model, scores)] = models.items()
        title = [printable(model)]
        rows = _rows(scores, compared.get(model, _NO_PAIRS), axes, most)
    columns = {
        "trials": [f"{len(row.table):,}" if row.table else "" for row in rows],
        **{axis: [_rate(row, axis) for row in rows] for axis in axes},
    }

    def spare() -> int:
        return width - sum(2 + max(map(len, [name, *part])) for name, part in columns.items())

    for name in ("trials", "passed"):  # these give way on a narrow screen
        if spare() < min(_NARROWEST_NAME, max(len(row.name) for row in rows)):
            columns.pop(name, None)
    names = [_fitted(row.name, max(_NARROWEST_NAME, spare())) for row in rows]
    cells = list(zip(names, *columns.values(), strict=True))
    return [*title, *render_table(["suite" if title else "model", *columns], cells), *notes]


def _notes(axes: list[str], width: int, *, is_compared: bool) -> list[str]:
    said = [legend(axes)]
    if is_compared:
        said.append("In brackets: points gained or lost against the baseline.")
    return textwrap.wrap(" ".join(said), width) if axes else []


def _fitted(name: str, width: int) -> str:
    """Long names often differ only at their ends."""
    line = one_line(name, 1000)
    return line if len(line) <= width else f"{line[:4]}..{line[6 - width :]}"


def _rate(row: _Row, axis: str) -> str:
    rate, moved = row.table.rate(axis), change(row.paired, axis)
    if rate is None:
        return "-" if row.table else ""
    if moved is None or axis == AGREEMENT:
        return percent(rate.value)
    return f"{percent(rate.value)} ({'?' if moved.is_open else signed(moved.change.value)})"


def _parts(row: _Row, kind: str) -> list[_Row]:
    paired = row.paired.by(kind)
    return [
        _Row(name, part, paired.get(name, _NO_PAIRS)) for name, part in row.table.by(kind).items()
    ]


def _rows(table: ScoreTable, paired: PairedTable, axes: list[str], most: int) -> list[_Row]:
    whole, is_compared = _Row("all", table, paired), bool(paired.pairs)
    suites = _parts(whole, "suite and variant")
    total = [whole] if len(suites) > 1 else []
    if len(suites) + len(total) > most:
        shown, parts, noun = total, suites, "suites"
    else:
        shown, noun = [*suites, *total], "tasks"
        parts = [
            task
            for suite in suites
            for task in _parts(suite, "task")
            if len(task.table) < len(suite.table)
        ]
    ranks = [(_rank(part, axes, is_compared=is_compared), at) for at, part in enumerate(parts)]
    places = max(0, min(most - len(shown) - 1, _FEW if noun == "tasks" else most))
    few = [parts[at] for rank, at in sorted(ranks) if rank < 0][:places]
    if not few:
        return shown
    title = f"{noun} that moved most" if is_compared else f"the weakest {noun}"
    heading = _Row(title, ScoreTable({}), _NO_PAIRS)
    return [*shown, heading, *(row._replace(name=f"· {row.name}") for row in few)]


def _rank(row: _Row, axes: list[str], *, is_compared: bool) -> float:
    """The lowest comes first. At 0, it has not moved, or has nothing wrong."""
    if is_compared:
        moves = (change(row.paired, axis) for axis in axes if axis != AGREEMENT)
        return -max((abs(moved.change.value or 0) for moved in moves if moved), default=0)
    found = rates(row.table)
    return sum((found[axis].value or 0) - 1 for axis in axes if axis in found)
