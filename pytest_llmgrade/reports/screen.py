"""The one screen on which a run ends: the verdict, the table, what matters most, and what next."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..gate.analysis import Analysis
from ..gate.decision import Decision, Finding, Status
from ..stats.changes import split
from ..stats.figures import by_task
from ..stats.outcomes import by_model
from ..stats.pairing import Comparison
from . import figures
from .judged import judged_sentences
from .metrics import metric_sentences, shift_sentences
from .remarks import error_remarks, remarks
from .score_table import score_lines
from .text import counted, printable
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
    def of_finding(cls, finding: Finding) -> "Line":
        return cls(printable(f"  {finding.status}: {finding.sentence}"), finding.status)


def verdict_lines(gate: Decision, sentence: str) -> list[Line]:
    said = [f"Gate: {gate.status}", printable(sentence)] if gate.status else []
    return [Line(text, gate.status) for text in said]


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

    gate = analysis.decision
    is_whole = rows([Line(gate.sentence)]) <= _LONGEST_VERDICT
    verdict = (gate.sentence if is_whole else cut(gate.verdict, _LONGEST_VERDICT)) * bool(
        gate.status
    )
    head = verdict_lines(gate, verdict)
    further = (Line.of_finding(it) for it in gate.further_findings if it.status != "pass")
    urgent = [
        line._replace(text=cut(line.text, _LONGEST))
        for line in (
            *(further if gate.status else ()),
            *map(Line, _warnings(analysis, news, verdict)),
        )
    ]
    tail = [Line(printable(step)) for step in next_steps]
    left = ROWS - rows([*head, *tail])
    # A long table must not push a warning off the screen.
    room = left - max(_LEAST_FOR_REMARKS, min(rows(urgent) + 1, left // 2))
    table = list(map(Line, score_lines(analysis, width, room, _TABLE_ROWS)))
    left -= rows(table)

    wanted = [*urgent, *(Line(cut(text, _LONGEST)) for text in _remarks(analysis))]
    shown, left = list[int](), left - (rows(wanted) > left)
    for at, line in enumerate(wanted):
        if rows([line]) <= left:
            shown.append(at)
            left -= rows([line])
    warnings = sum(at not in shown for at in range(len(urgent)))
    more = [Line(f"-v shows {counted(warnings, 'more warning') if warnings else 'the rest'}.")]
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
    caveats = analysis.decision.caveats if verdict else ()
    yield from (text for text in (*news, *caveats) if text.rstrip(".") not in verdict)
    yield from analysis.notes
    models = dict.fromkeys(model for model, _, _ in analysis.scores.groups)
    # Under a gate, errors are among its findings.
    for model in models if not verdict else ():
        for remark in error_remarks(analysis.scores.total(model)):
            yield f"{model}: {remark}" if len(models) > 1 else remark
    for comparison in analysis.comparisons:
        for warning in figures.comparison_warnings(comparison):
            yield from [f"Warning: {warning}"] * (warning.rstrip(".") not in verdict)


def _remarks(analysis: Analysis) -> Iterator[str]:
    models = by_model(analysis.scores.outcomes)

    def named(model: str, sentences: Iterable[str]) -> Iterator[str]:
        return (f"{model}: {text}" if len(models) > 1 else text for text in sentences)

    for comparison in analysis.comparisons:
        yield from named(comparison.model, _split_sentences(comparison))
        if len(by_task(models.get(comparison.model, {}))) < 2:  # else the table has the tasks
            said = analysis.decision.sentence
            yield from named(
                comparison.model, shift_sentences(comparison.pairs, 3, already_said=said)
            )
    for model, outcomes in models.items():
        yield from named(model, metric_sentences(outcomes))
        yield from named(model, judged_sentences(outcomes, analysis))
        yield from named(model, figures.variant_sentences(outcomes))
        yield from named(model, figures.repeat_sentences(outcomes))
        yield from named(model, figures.stuck_sentences(outcomes))
    for model in models:
        yield from named(model, remarks(analysis.scores.total(model), with_errors=False))
    for comparison in analysis.comparisons[:1]:
        yield from figures.origin_sentences(analysis, comparison)


def _split_sentences(comparison: Comparison) -> Iterator[str]:
    parts = sorted(split(comparison.pairs).items(), key=lambda entry: -abs(entry[1].value or 0))
    signed = ((figures.signed(it.value), LOSSES[loss]) for loss, it in parts)
    said = [
        f"{n} from {'more' if n[0] == '-' else 'fewer'} {why}" for n, why in signed if n != "0.0"
    ]
    if said:
        yield f"Why passed moved, in points: {', '.join(said)}."
