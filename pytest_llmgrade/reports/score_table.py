"""The closing table: each suite's rates, and the few tasks that moved most or are weakest."""

import textwrap
from typing import NamedTuple

from ..gate.analysis import Analysis
from ..stats.changes import change, share
from ..stats.figures import by_suite, by_task, rates
from ..stats.outcomes import Outcomes, by_model
from ..stats.pairing import Pair
from .figures import pairs_by_suite, signed
from .table import render_table
from .text import one_line, percent, printable
from .words import legend

_AXES = ("submitted", "correct", "passed", "logic", "behaviour")
_FEW = 3
_NARROWEST_NAME = 22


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
    columns = {
        "trials": [f"{len(row.outcomes):,}" * bool(row.outcomes) for row in rows],
        **{axis: [_rate(row, axis) for row in rows] for axis in axes},
    }

    def spare() -> int:
        return width - sum(2 + max(map(len, [name, *its])) for name, its in columns.items())

    for name in ("trials", "passed"):  # these give way on a narrow screen
        if spare() < min(_NARROWEST_NAME, max(len(row.name) for row in rows)):
            columns.pop(name, None)
    names = [_fitted(row.name, max(_NARROWEST_NAME, spare())) for row in rows]
    table = list(zip(names, *columns.values(), strict=True))
    return [*title, *render_table(["suite" if title else "model", *columns], table), *notes]


def _notes(axes: list[str], width: int, *, is_compared: bool) -> list[str]:
    said = [legend(axes), "In brackets: points gained or lost against the baseline." * is_compared]
    return textwrap.wrap(" ".join(said), width) if axes else []


def _fitted(name: str, width: int) -> str:
    """Long names often differ only at their ends."""
    line = one_line(name, 1000)
    return line if len(line) <= width else f"{line[:4]}..{line[6 - width :]}"


def _rate(row: _Row, axis: str) -> str:
    checked = [each for each in row.outcomes.values() if axis in each.axes]
    if not checked:
        return "-" * bool(row.outcomes)
    rate, moved = percent(share(checked, axis)), change(row.pairs, axis)
    return f"{rate} ({signed(moved.change.value)})" if moved else rate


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
