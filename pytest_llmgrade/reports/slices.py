"""What the lost items have in common, as a sentence and as data."""

from collections.abc import Iterator
from typing import Any

from ..names import suite_name
from ..runs.analysis import Analysis
from ..runs.slices import Slice
from .links import joined, link, sentence, suite_scope
from .text import counted, one_line

_LONGEST_NAME = 160
_MOST_SAID = 3


def slice_filter(found: Slice) -> str:
    return one_line(found.name, _LONGEST_NAME)


def _name(found: Slice, analysis: Analysis) -> str:
    """With its suite, if the run has several."""
    name, pair = slice_filter(found), found.pairs[0]
    if len(analysis.table.by("suite and variant")) == 1:
        return name
    return f"in {suite_name(pair.suite, pair.variant)}, {name}"


def slice_sentences(analysis: Analysis, model: str) -> Iterator[str]:
    def said(found: Slice) -> str:
        scope = suite_scope(found.pairs[0].suite, found.pairs[0].variant)
        items = link(counted(len(found.pairs), "item"), **scope, slice=slice_filter(found))
        fall = f"from {found.baseline:.0%} to {found.new:.0%} on {found.axis}"
        return sentence("{}: {}, {}", _name(found, analysis), items, fall)

    if own := [said(found) for found in analysis.slices if found.model == model]:
        yield sentence("What the losses share: {}.", joined(own, _MOST_SAID, between="; "))


def slice_summary(analysis: Analysis) -> list[dict[str, Any]]:
    def name(found: Slice) -> str:
        own = _name(found, analysis)
        return f"{found.model}: {own}" if len(analysis.comparisons) > 1 else own

    return [
        {"name": name(found), "items": len(found.pairs), "change": found.change}
        for found in analysis.slices
    ]
