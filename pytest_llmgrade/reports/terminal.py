"""What the terminal shows of a run: one screen, or with -v every figure."""

import shlex
import shutil
from collections.abc import Iterable, Iterator

from ..gate.analysis import Analysis
from ..stats.figures import rates, suite_name
from ..stats.outcomes import by_model
from ..stats.scores import CELLS, Scores
from . import figures
from .figures import Table
from .judged import judged_sentences
from .metrics import metric_tables, shift_sentences
from .remarks import remarks
from .screen import Line, one_screen, verdict_lines
from .table import render_table
from .text import counted, printable
from .words import legend

_NARROWEST = 80
_CELL_HEADERS = (
    "submitted\ncorrect",
    "submitted\nnot correct",
    "not submitted\ncorrect",
    "not submitted\nnot correct",
)


def closing_lines(
    analysis: Analysis, news: list[str], next_steps: list[str], *, in_full: bool
) -> list[Line]:
    """`news` is what befell the run apart from its scores."""
    if not in_full:
        return one_screen(
            analysis, news, next_steps, max(_NARROWEST, shutil.get_terminal_size().columns)
        )
    gate = analysis.decision
    details = [*_details(analysis), *map(printable, (*analysis.notes, *news))]
    return [
        *map(Line, details),
        *verdict_lines(gate, gate.sentence),
        *(Line.of_finding(finding) for finding in gate.further_findings if gate.status),
        *(Line(printable(step)) for step in next_steps),
    ]


def next_command(arguments: list[str], *, has_page: bool) -> str:
    """`arguments` give this run's reports again, with no model."""
    command = shlex.join(["llmgrade", *arguments])
    return (
        f"Next, for every figure: {command} -v"
        if has_page
        else f"Next, for every reply: {command} --html=report.html"
    )


def _details(analysis: Analysis) -> Iterator[str]:
    for model, outcomes in by_model(analysis.scores.outcomes).items():
        yield printable(model)
        intervals = figures.interval_table(outcomes)
        if intervals.headers[2:]:
            axes = figures.shown_axes(rates(outcomes))
            yield from [*render_table(intervals.headers, intervals.rows), legend(axes), ""]
        else:  # its items have only metrics
            yield counted(len(outcomes), "trial")
        yield from _tables([_cell_table(analysis.scores, model)])
        yield from _tables(metric_tables(outcomes, in_full=True))
        yield from _paragraph(
            *figures.score_sentences(outcomes),
            *figures.label_sentences(outcomes),
            *judged_sentences(outcomes, analysis),
            *remarks(analysis.scores.total(model)),
        )
    for comparison in analysis.comparisons:
        pairs = comparison.pairs
        yield printable(figures.comparison_title(comparison))
        yield from _tables([figures.change_table(pairs), figures.split_table(pairs)])
        yield from _paragraph(
            *figures.origin_sentences(analysis, comparison),
            *figures.flip_sentences(pairs),
            *shift_sentences(pairs),
            *figures.power_sentences(analysis, comparison),
            *(f"Warning: {warning}" for warning in figures.comparison_warnings(comparison)),
        )


def _tables(tables: Iterable[Table]) -> Iterator[str]:
    for table in tables:
        yield from [*render_table(table.headers, table.rows), ""] if table.rows else ()


def _paragraph(*sentences: str) -> list[str]:
    return [*map(printable, sentences), ""] if sentences else []


def _cell_table(scores: Scores, model: str) -> Table:
    rows = [
        [
            suite_name(suite, variant),
            *(f"{tally.cells[cell]:,}" for cell in CELLS),
        ]
        for (its_model, suite, variant), tally in scores.groups.items()
        if its_model == model and tally.cells
    ]
    return Table(["trials", *_CELL_HEADERS], rows)
