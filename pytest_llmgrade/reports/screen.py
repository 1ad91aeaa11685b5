"""The one screen on which a run ends: the verdict, the table, what matters most, and what next."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..gate.findings import Status
from ..runs.analysis import Analysis
from ..stats.changes import split
from ..stats.comparison import Comparison
from . import comparisons, figures
from .closing_table import score_lines
from .judged import judged_sentences
from .metrics import metric_sentences, not_perturbed_sentences, shift_sentences
from .remarks import error_remarks, remarks
from .slices import slice_sentences
from .text import counted, printable
from .unlabelled import unlabelled_sentences
from .verdict import Statement, Verdict
from .words import LOSSES

ROWS = 21  # a terminal's 24, less pytest's two rules and the prompt

_LONGEST = 4  # rows, for any one remark
_LONGEST_VERDICT = 6
_TABLE_ROWS = 8
_LEAST_FOR_REMARKS = 2


class Line(NamedTuple):
    text: str
    status: Status | None = None  # which colours it

    @classmethod
    def of(cls, statement: Statement) -> "Line":
        return cls(printable(f"  {statement.status}: {statement.sentence}"), statement.status)


def verdict_lines(status: Status | None, sentence: str) -> list[Line]:
    return [Line(f"Gate: {status}", status), Line(printable(sentence), status)] if status else []


def one_screen(
    analysis: Analysis, news: list[str], next_steps: list[str], width: int
) -> list[Line]:
    """Remarks fill the rows that are left, the most pressing first."""

    def rows(lines: Iterable[Line]) -> int:
        return sum(-(-len(part) // width) or 1 for it in lines for part in it.text.split("\n"))

    def cut(text: str, most: int) -> str:
        line = printable(text)
        is_short = rows([Line(line)]) <= most
        return line if is_short else textwrap.shorten(line, most * width, placeholder=" ...")

    verdict = Verdict(analysis.decision)
    said = verdict.sentence if verdict.status else ""
    if rows([Line(said)]) > _LONGEST_VERDICT:
        said = cut(verdict.headline, _LONGEST_VERDICT)
    head = verdict_lines(verdict.status, said)
    further = (Line.of(statement) for statement in verdict.further if statement.status != "pass")
    warnings = map(Line, _warnings(analysis, [*news, *verdict.caveats], said))
    urgent = [line._replace(text=cut(line.text, _LONGEST)) for line in (*further, *warnings)]
    tail = [Line(printable(step)) for step in next_steps]
    left = ROWS - rows([*head, *tail])
    # A long table must not push a warning off the screen.
    room = left - max(_LEAST_FOR_REMARKS, min(rows(urgent) + 1, left // 2))
    table = list(map(Line, score_lines(analysis, width, room, _TABLE_ROWS)))
    left -= rows(table)

    wanted = [
        *urgent,
        *(Line(cut(text, _LONGEST)) for text in _remarks(analysis, verdict.sentence)),
    ]
    shown, left = list[int](), left - (rows(wanted) > left)
    for at, line in enumerate(wanted):
        if rows([line]) <= left:
            shown.append(at)
            left -= rows([line])
    unshown = sum(at not in shown for at in range(len(urgent)))
    more = [Line(f"-v shows {counted(unshown, 'more warning') if unshown else 'the rest'}.")]
    return [
        *head,
        *(wanted[at] for at in shown if wanted[at].status),
        *table,
        *(wanted[at] for at in shown if not wanted[at].status),
        *(more if len(shown) < len(wanted) else ()),
        *tail,
    ]


def _warnings(analysis: Analysis, news: list[str], verdict: str) -> Iterator[str]:
    """Less what the verdict has said."""
    yield from (text for text in news if text.rstrip(".") not in verdict)
    yield from analysis.notes
    models = dict.fromkeys(model for model, _, _ in analysis.tallies.groups)
    # Under a gate, errors are among its findings.
    for model in models if not verdict else ():
        for remark in error_remarks(analysis.tallies.total(model)):
            yield f"{model}: {remark}" if len(models) > 1 else remark
    for comparison in analysis.comparisons:
        for warning in comparisons.comparison_warnings(comparison):
            if warning.rstrip(".") not in verdict:
                yield f"Warning: {warning}"


def _remarks(analysis: Analysis, verdict: str) -> Iterator[str]:
    models = analysis.table.by("model")

    def named(model: str, sentences: Iterable[str]) -> Iterator[str]:
        return (f"{model}: {text}" if len(models) > 1 else text for text in sentences)

    for comparison in analysis.comparisons:
        yield from named(comparison.model, slice_sentences(analysis, comparison.model))
        yield from named(comparison.model, unlabelled_sentences(comparison.compared))
        yield from named(comparison.model, _split_sentences(comparison))
        tasks = [task for task in comparison.compared.by("task") if task]
        if len(tasks) < 2:  # else the table has them
            shifts = shift_sentences(comparison.compared, 3, already_said=verdict)
            yield from named(comparison.model, shifts)
    for model, scores in models.items():
        yield from named(model, metric_sentences(scores))
        yield from named(model, judged_sentences(scores, analysis))
        yield from named(model, figures.variant_sentences(scores))
        yield from named(model, figures.repeat_sentences(scores))
        yield from named(model, figures.stuck_sentences(scores))
    yield from not_perturbed_sentences(analysis)
    for model in models:
        yield from named(model, remarks(analysis.tallies.total(model), with_errors=False))
    for comparison in analysis.comparisons[:1]:
        yield from comparisons.origin_sentences(analysis, comparison)


def _split_sentences(comparison: Comparison) -> Iterator[str]:
    parts = sorted(split(comparison.compared).items(), key=lambda entry: -abs(entry[1].value or 0))
    signed = ((figures.signed(it.value), LOSSES[loss]) for loss, it in parts)
    said = [
        f"{n} from {'more' if n[0] == '-' else 'fewer'} {why}" for n, why in signed if n != "0.0"
    ]
    if said:
        yield f"Why passed moved, in points: {', '.join(said)}."
