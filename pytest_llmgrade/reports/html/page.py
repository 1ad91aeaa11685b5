"""Fill the page's template. Jinja escapes every value, and the script writes only text."""

import base64
import hashlib
from collections import Counter
from importlib.resources import files
from typing import Any

import jinja2

from ...gate.analysis import Analysis
from ...stats.changes import changes, split
from ...stats.figures import by_suite, rates
from ...stats.intervals import Estimate
from ...stats.outcomes import Outcomes, by_model
from ...stats.pairing import Comparison
from ...version import __version__
from .. import figures
from ..judged import judged_sentences
from ..metrics import metric_tables, shift_sentences
from ..terminal import remarks
from ..text import percent, printable
from .trials import Sources, browser_data, state_of

STATES = {
    "passed": "passed",
    "right, wrong format": "format",
    "wrong": "wrong",
    "wrong, wrong format": "both",
    "undecided": "undecided",
    "no target": "none",
    "error": "error",
}
_PLOTTED = ("passed", "submitted", "correct")


def html(analysis: Analysis, sources: Sources, *, series: bool = False) -> str:
    """With `series`, the models are checkpoints in their order, and are plotted as such."""
    template, style, script = (
        files(__package__).joinpath(name).read_text("utf-8")
        for name in ("page.html.jinja", "page.css", "page.js")
    )
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"percent": percent, "interval": figures.with_interval}
    environment.filters |= {"range": figures.with_range, "signed": figures.signed}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    index, chunks = browser_data(analysis.scores.outcomes, sources)
    models = [
        _model(name, outcomes, analysis)
        for name, outcomes in by_model(analysis.scores.outcomes).items()
    ]
    return environment.from_string(template).render(
        analysis=analysis,
        models=models,
        comparisons=[_comparison(each, analysis) for each in analysis.comparisons],
        series=series and len(models) > 1,
        names=figures.NAMES,
        states=STATES,
        index=index | {"classes": STATES},
        chunks=chunks,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _model(name: str, outcomes: Outcomes, analysis: Analysis) -> dict[str, Any]:
    tally, whole = analysis.scores.total(name), rates(outcomes)
    sentences = [*figures.score_sentences(outcomes), *figures.label_sentences(outcomes, every=True)]
    return {
        "name": name,
        "rates": whole,
        "plotted": [axis for axis in _PLOTTED if axis in whole],
        "cells": {
            suite: Counter(map(state_of, its.values())) for suite, its in by_suite(outcomes).items()
        },
        "parts": [
            {"name": part, "level": level, "items": len({k[:2] for k in its}), "rates": rates(its)}
            for part, level, its in figures.breakdown(outcomes)
        ],
        "tables": list(metric_tables(outcomes, in_full=True)),
        "causes": tally.causes.most_common(),
        "checked": tally.checked["submitted"],
        "sentences": [*judged_sentences(outcomes, analysis), *remarks(tally), *sentences],
    }


def _comparison(comparison: Comparison, analysis: Analysis) -> dict[str, Any]:
    moved, parts = changes(comparison.pairs), split(comparison.pairs)
    estimates: list[Estimate] = [*parts.values(), *(each.change for each in moved.values())]
    suites = figures.split_table(comparison.pairs)
    return {
        "title": figures.comparison_title(comparison),
        "warnings": list(figures.comparison_warnings(comparison)),
        "cells": {
            name: Counter(
                state_of(outcome) for pair in comparison.pairs for outcome in getattr(pair, side)
            )
            for name, side in (("baseline", "base"), ("new", "new"))
        },
        "changes": moved,
        "split": parts,
        "reach": max([0.05, *(abs(end or 0) for each in estimates for end in each[1:3])]) * 1.05,
        "suites": suites if len(suites.rows) > 1 else None,
        "sentences": [
            *figures.flip_sentences(comparison.pairs),
            *shift_sentences(comparison.pairs),
            *figures.power_sentences(analysis, comparison),
        ],
    }
