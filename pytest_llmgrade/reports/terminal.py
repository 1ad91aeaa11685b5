"""What the terminal shows of a run: one screen, or with -v every figure."""

import shutil
from collections.abc import Iterable, Iterator

from .._util.commands import command
from ..names import suite_name
from ..runs.analysis import Analysis
from ..stats.table import rates
from ..stats.tallies import CELLS, Tallies
from . import comparisons, figures
from .figures import Table
from .judged import judged_sentences
from .metrics import metric_tables, not_perturbed_sentences, shift_sentences
from .remarks import remarks
from .remedies import remedies
from .screen import Line, one_screen, verdict_lines
from .slices import slice_sentences
from .table import render_table
from .text import counted, printable
from .unlabelled import unlabelled_sentences
from .verdict import Verdict
from .words import legend

_NARROWEST = 80
_MOST_REMEDIES = 2  # on one screen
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
    next_steps = [*map(str, remedies(analysis)[: None if in_full else _MOST_REMEDIES]), *next_steps]
    if not in_full:
        return one_screen(
            analysis, news, next_steps, max(_NARROWEST, shutil.get_terminal_size().columns)
        )
    verdict = Verdict(analysis.decision)
    details = [*_details(analysis), *map(printable, (*analysis.notes, *news))]
    return [
        *map(Line, details),
        *verdict_lines(verdict.status, verdict.sentence),
        *map(Line.of, verdict.further),
        *(Line(printable(step)) for step in next_steps),
    ]


def next_command(arguments: list[str], *, has_page: bool) -> str:
    """`arguments` give this run's reports again, with no model."""
    again = command("llmgrade", *arguments)
    return (
        f"Next, for every figure: {again} -v"
        if has_page
        else f"Next, for every reply: {again} --html=report.html"
    )


def _details(analysis: Analysis) -> Iterator[str]:
    for model, scores in analysis.table.by("model").items():
        yield printable(model)
        intervals = figures.interval_table(scores)
        if intervals.headers[2:]:
            axes = figures.shown_axes(rates(scores))
            yield from [*render_table(intervals.headers, intervals.rows), legend(axes), ""]
        else:  # its items have only metrics
            yield counted(len(scores), "trial")
        yield from _tables([_cell_table(analysis.tallies, model)])
        yield from _tables(metric_tables(scores, in_full=True))
        yield from _paragraph(
            *figures.score_sentences(scores),
            *figures.label_sentences(scores),
            *judged_sentences(scores, analysis),
            *not_perturbed_sentences(analysis),
            *remarks(analysis.tallies.total(model)),
        )
    for comparison in analysis.comparisons:
        paired = comparison.compared
        yield printable(comparisons.comparison_title(comparison))
        yield from _tables([comparisons.change_table(paired), comparisons.split_table(paired)])
        yield from _paragraph(
            *comparisons.origin_sentences(analysis, comparison),
            *unlabelled_sentences(paired),
            *slice_sentences(analysis, comparison.model),
            *comparisons.flip_sentences(analysis, comparison),
            *shift_sentences(paired),
            *comparisons.power_sentences(analysis, comparison),
            *(f"Warning: {warning}" for warning in comparisons.comparison_warnings(comparison)),
        )


def _tables(tables: Iterable[Table]) -> Iterator[str]:
    for table in tables:
        yield from [*render_table(table.headers, table.rows), ""] if table.rows else ()


def _paragraph(*sentences: str) -> list[str]:
    return [*map(printable, sentences), ""] if sentences else []


def _cell_table(tallies: Tallies, model: str) -> Table:
    rows = [
        [
            suite_name(suite, variant),
            *(f"{tally.cells[cell]:,}" for cell in CELLS),
        ]
        for (its_model, suite, variant), tally in tallies.groups.items()
        if its_model == model and tally.cells
    ]
    return Table(["trials", *_CELL_HEADERS], rows)
