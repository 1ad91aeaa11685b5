"""A report for a pull request's comment or GitHub's step summary."""

import re
from collections.abc import Iterable, Iterator

from .._util.patterns import regex
from ..runs.analysis import Analysis
from ..stats.table import rates
from . import comparisons, figures
from .judged import judged_sentences
from .metrics import metric_tables, not_perturbed_sentences, shift_sentences
from .remarks import remarks
from .remedies import remedies
from .slices import slice_sentences
from .text import one_line
from .unlabelled import unlabelled_sentences
from .verdict import Verdict
from .words import legend

_MOST_CHARACTERS = 60_000  # GitHub refuses a comment over 65,536
_MOST_ROWS = 40
_SIGNS = {"pass": "✅", "fail": "❌", "inconclusive": "⚠️"}
_MARKUP = regex(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]")
# GitHub makes links and mentions of these even when they are escaped, unless they are broken up.
_LINK = regex(r"[@#]|:(?=\S)|www(?=\.)", re.IGNORECASE)


def _text(text: str) -> str:
    line = _LINK.sub("\\g<0>\u200b", one_line(text, 2000))
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def _table(table: figures.Table) -> Iterator[str]:
    if table.rows:
        rule = ["---", *["---:"] * (len(table.headers) - 1)]
        rows = [list(map(_text, row)) for row in (table.headers, *table.rows)]
        yield "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def _bullets(sentences: Iterable[str]) -> Iterator[str]:
    if listed := "\n".join(f"- {_text(sentence)}" for sentence in sentences):
        yield listed


def _blocks(analysis: Analysis) -> Iterator[str]:
    gate = Verdict(analysis.decision)
    yield f"## {_SIGNS[gate.status]} llmgrade: {gate.status}" if gate.status else "## llmgrade"
    if gate.status:
        yield f"**{_text(gate.sentence)}**"
        yield from _bullets(f"{_SIGNS[f.status]} {f.sentence}" for f in gate.further)
    for comparison in analysis.comparisons:
        for said in slice_sentences(analysis, comparison.model):
            yield _text(f"{comparison.model}: {said}" if len(analysis.comparisons) > 1 else said)
    for remedy in remedies(analysis):
        # As an indented block, it stays text, and gets no marks that would spoil it for pasting.
        yield from (f"{_text(remedy.text)}:", f"    {one_line(remedy.command, 2000)}")
    yield from _bullets(analysis.notes)
    yield from _table(figures.models_table(analysis.table))
    for comparison in analysis.comparisons:
        yield f"### {_text(comparisons.comparison_title(comparison))}"
        yield from _bullets(
            [
                *comparisons.origin_sentences(analysis, comparison),
                *comparisons.comparison_warnings(comparison),
            ]
        )
        yield from _table(comparisons.change_table(comparison.compared))
        yield from _table(comparisons.split_table(comparison.compared))
        power = comparisons.power_sentences(analysis, comparison)
        yield from _bullets(
            [
                *unlabelled_sentences(comparison.compared),
                *comparisons.flip_sentences(analysis, comparison),
                *shift_sentences(comparison.compared),
                *power,
            ]
        )
    for model, scores in analysis.table.by("model").items():
        yield f"### {_text(model)}"
        yield from _table(figures.interval_table(scores, _MOST_ROWS))
        yield from filter(None, [_text(legend(figures.shown_axes(rates(scores))))])
        for table in metric_tables(scores, in_full=False):
            yield from _table(table)
        sentences = [*figures.score_sentences(scores), *figures.stuck_sentences(scores)]
        sentences += *judged_sentences(scores, analysis), *not_perturbed_sentences(analysis)
        yield from _bullets([*remarks(analysis.tallies.total(model)), *sentences])


def markdown(analysis: Analysis) -> str:
    text = ""
    for block in _blocks(analysis):
        if len(text) + len(block) > _MOST_CHARACTERS:
            return f"{text}The rest is too long for a comment. See the HTML report.\n"
        text += f"{block}\n\n"
    return text[:-1]
