"""Fill the page's templates. Jinja escapes every value, and the script writes only text."""

import base64
import hashlib
from importlib.resources import files
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup

from ...runs.analysis import Analysis
from ...stats.changes import flips, split
from ...stats.comparison import Comparison
from ...stats.intervals import Estimate
from ...stats.metrics.base import Metric
from ...stats.table import ScoreTable, rates
from ...version import __version__
from .. import comparisons, figures, words
from ..judged import judged_sentences
from ..links import NEW_ERROR, Filters, link, parts_of
from ..metrics import metric_tables, not_perturbed_sentences, shift_sentences
from ..remarks import remarks
from ..remedies import remedies
from ..slices import slice_sentences
from ..sources import Sources
from ..text import percent, printable
from ..unlabelled import unlabelled_sentences
from ..verdict import Verdict
from .charts import Chart, chart
from .facets import OUTCOMES, TITLES
from .trials import Browser

if TYPE_CHECKING:
    from ..history import History
    from ..ranking import RankingReport

_PLOTTED = ("submitted", "correct", "passed", "behaviour")
_SCRIPTS = ("address.js", "index.js", "detail.js", "list.js", "tables.js", "views.js")


def html(
    analysis: Analysis,
    sources: Sources,
    *,
    series: bool = False,
    history: "History | None" = None,
    ranking: "RankingReport | None" = None,
) -> str:
    """With `series`, the models are checkpoints in their order, and are plotted as such."""
    folder, browser = files(__package__), Browser(analysis, sources)
    script = "".join(folder.joinpath("scripts", name).read_text("utf-8") for name in _SCRIPTS)
    models = [_model(*each, analysis, browser) for each in analysis.table.by("model").items()]
    charts = _series(models) if series and len(models) > 1 else []
    if history:
        charts = _history(history)
    template = _environment(browser, {model["name"] for model in models}).get_template(
        "page.html.jinja"
    )
    return template.render(
        analysis=analysis,
        gate=Verdict(analysis.decision),
        remedies=remedies(analysis),
        models=models,
        overview=figures.models_table(analysis.table),
        comparisons=[_comparison(each, analysis, browser) for each in analysis.comparisons],
        history=history,
        ranking=ranking,
        charts=charts,
        index=browser.index() | {"tones": OUTCOMES, "titles": TITLES},
        chunks=browser.chunks,
        style=folder.joinpath("page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _environment(browser: Browser, models: set[str]) -> jinja2.Environment:
    def address(filters: Filters) -> str:
        """Less the filters that every trial passes."""
        chosen = {n: [own] if isinstance(own, str) else own for n, own in filters.items()}
        pairs = [
            (name, printable(value))
            for name, values in chosen.items()
            if browser.universal.isdisjoint((name, value) for value in values)
            for value in values
        ]
        return "#" + urlencode([("view", "trials"), *pairs])

    def has_trials(filters: Filters | None) -> bool:
        """A long history has only the scores of its oldest releases."""
        return filters is not None and ("model" not in filters or filters["model"] in models)

    def linked(text: str, scope: Filters | None = None) -> Markup:
        anchor = Markup('<a href="{}">{}</a>')
        return Markup().join(
            anchor.format(address({**(scope or {}), **(own or {})}), printable(said))
            if has_trials(own)
            else printable(said)
            for said, own in parts_of(text)
        )

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda it: printable(it) if isinstance(it, str) and type(it) is not Markup else it,
    )
    environment.filters |= {"linked": linked, "address": address, "parts": parts_of}
    environment.filters |= {"percent": percent, "signed": figures.signed}
    environment.filters |= {"link": link, "rate_link": figures.rate_link}
    environment.tests["has_trials"] = has_trials
    environment.globals |= {"words": words, "tones": OUTCOMES}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _model(name: str, scores: ScoreTable, analysis: Analysis, browser: Browser) -> dict[str, Any]:
    tally, whole, scope = analysis.tallies.total(name), rates(scores), {"model": name}
    axes, parts = figures.shown_axes(whole), list(figures.breakdown(scores))
    suites = [(part.name, {**scope, **part.scope}) for part in parts if not part.level]
    groups: list[list[Any]] = []
    for part in (part for part in parts if part.scope and len(part.table) < len(scores)):
        groups += [] if part.level and groups else [[]]
        groups[-1].append((part, rates(part.table)))
    return {
        "name": name,
        "scope": scope,
        "rates": {axis: whole[axis] for axis in axes},
        "plotted": [axis for axis in _PLOTTED if axis in axes],
        "outcomes": [(n, "outcome", own, browser.counts("outcome", own)) for n, own in suites],
        "pairs": [(n, "pair", own, browser.counts("pair", own)) for n, own in suites],
        "groups": groups,
        "tables": list(metric_tables(scores, in_full=True)),
        "labels": list(figures.label_sentences(scores)),
        "causes": tally.causes.most_common(),
        "checked": tally.checked["submitted"],
        "sentences": [
            *judged_sentences(scores, analysis),
            *not_perturbed_sentences(analysis),
            *figures.score_sentences(scores),
            *remarks(tally, with_causes=False),
        ],
    }


def _comparison(comparison: Comparison, analysis: Analysis, browser: Browser) -> dict[str, Any]:
    paired, scope = comparison.compared, {"model": comparison.model}
    moved, parts, compared = (
        comparisons.shown_changes(paired),
        split(paired),
        {**scope, "compared": "yes"},
    )
    estimates: list[Estimate] = [*parts.values(), *(each.change for each in moved.values())]
    suites = comparisons.split_table(paired)
    is_in_the_run = comparison.baseline in analysis.table.by("model").keys() - {comparison.model}
    names = (comparison.baseline, comparison.model) if is_in_the_run else ("baseline", "new")
    return {
        "scope": scope,
        "title": comparisons.comparison_title(comparison),
        "origin": list(comparisons.origin_sentences(analysis, comparison)),
        "slices": list(slice_sentences(analysis, comparison.model)),
        "warnings": list(comparisons.comparison_warnings(comparison)),
        "outcomes": [
            (title, name, compared, browser.counts(name, compared))
            for title, name in zip(names, ("baseline", "outcome"), strict=True)
        ],
        "names": names,
        "changes": moved,
        "flips": flips(paired),
        "errors": browser.counts("change", scope)[NEW_ERROR],
        "split": parts,
        "reach": max([0.05, *(abs(end or 0) for each in estimates for end in each[1:3])]) * 1.05,
        "suites": suites._replace(rows=suites.rows[:-1]) if len(suites.rows) > 1 else None,
        "tasks": comparisons.task_change_table(paired),
        "sentences": [
            *unlabelled_sentences(paired),
            *shift_sentences(paired),
            *comparisons.power_sentences(analysis, comparison),
        ],
    }


def _series(models: list[dict[str, Any]]) -> list[Chart]:
    lines = {axis: [it["rates"].get(axis) for it in models] for axis in ("submitted", "correct")}
    lines = {axis: series for axis, series in lines.items() if any(series)}
    steps = [model["name"] for model in models]
    return (
        [
            chart(
                "Over the checkpoints",
                lines,
                steps,
                [it["scope"] for it in models],
                Metric("correct"),
            )
        ]
        if lines
        else []
    )


def _history(history: "History") -> list[Chart]:
    releases = history.releases
    steps = [f"{release.name}, {release.time[:10]}" for release in releases]

    return [
        chart(
            f"{suite}: {name}",
            {name: series},
            steps,
            [{"model": it.name, **scope} for it in releases],
            history.metrics[name],
        )
        for suite, scope in history.scopes.items()
        for name, series in history.shown(suite, in_full=False).items()
    ]
