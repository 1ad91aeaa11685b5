"""`llmgrade rank RUN...`: which checkpoint to ship."""

import argparse
from pathlib import Path
from typing import Any

from ..errors import EXIT_ERRORS, InputError, unknown
from ..names import AGREEMENT
from ..reports.comparisons import why_refused
from ..reports.files import write_report, write_summary
from ..reports.ranking import RankingReport
from ..reports.text import counted
from ..runs.aligning import compare_stored
from ..runs.analysis import Analysis
from ..runs.stored_run import StoredRun, stored_run
from ..stats.metrics.base import Metric
from ..stats.ranking import Tries, rank, table_of
from ..stats.table import metrics_named
from .conftests import load_conftest_hooks
from .history import MOST_TRIALS
from .report import named_models, side_by_side
from .stored import add_file_options

_Named = dict[str, tuple[StoredRun, str]]


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "rank", help="Find the best of several checkpoints, and those that are tied with it."
    )
    parser.add_argument("runs", nargs="+", metavar="RUN", help="The run record of each checkpoint.")
    parser.add_argument(
        "--metric", default="passed", metavar="NAME", help="The score to rank them by."
    )
    add_file_options(
        parser,
        summary="Write the ranking as JSON.",
        html="Write the ranking as one HTML page, with a plot and the replies.",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    named = named_models(list(map(stored_run, options.runs)))
    if len(named) < 2:
        raise InputError("a ranking needs two runs or more. For one, use llmgrade report.")
    unranked = {name: why for name, each in named.items() if (why := _why_unranked(*each))}
    whole = {name: each for name, each in named.items() if name not in unranked}
    if not whole:
        raise InputError("every run has errors or did not finish. Finish them with --llm-resume.")
    runs, notes = _on_the_same_items(whole)
    report = RankingReport(rank(runs, _metric(options.metric, runs)), unranked, notes)
    if options.summary:
        write_summary(options.summary, report.summary())
    if options.html:
        from ..reports.html.page import html

        places = report.ranking.places
        leading = places[: max(1, MOST_TRIALS // len(places[0].table))]
        tallies, sources = side_by_side({place.run: named[place.run] for place in leading})
        write_report(options.html, html(Analysis(tallies), sources, ranking=report))
    print(*report.lines(), sep="\n")
    return EXIT_ERRORS if unranked else 0


def _why_unranked(run: StoredRun, model: str) -> str:
    """Without the items that it failed to answer, a run could look better or worse than it is."""
    if errors := run.tallies.total(model).errors:
        return f"{counted(errors, 'trial')} ended in an error; finish it with --llm-resume"
    return "" if run.complete else "it did not finish; finish it with --llm-resume"


def _on_the_same_items(named: _Named) -> tuple[dict[str, Tries], list[str]]:
    """Each run is graded as the latest was. Also gives any note on the items that are left out."""
    latest = max(named.values(), key=lambda each: each[0].record.started if each[0].record else "")
    runs, seen = {}, set()
    for name, (stored, model) in named.items():
        comparison = compare_stored(stored.only(model), *latest)
        for refused in comparison.refusals.items():
            if refused[1].reason != "new suite":
                raise InputError(f"{name} cannot be ranked: {why_refused(*refused)}.")
        seen |= {pair[:2] for pair in comparison.table.pairs}
        seen |= {key[:2] for key in latest[0].outcomes}
        runs[name] = {pair[:3]: pair.base for pair in comparison.table.pairs if not pair.gap}
    shared = set.intersection(*map(set, runs.values()))
    if not shared:
        raise InputError("no item is in every run. Run them all on one suite.")
    notes = []
    if left_out := len(seen - {unit[:2] for unit in shared}):
        notes.append(f"Left out: {counted(left_out, 'item')} that not every run has alike.")
    ordered = sorted(shared)
    return {name: {unit: tries[unit] for unit in ordered} for name, tries in runs.items()}, notes


def _metric(name: str, runs: dict[str, Tries]) -> Metric:
    for run, tries in runs.items():
        table = table_of(tries)
        known = {key: metric for key, metric in table.metrics.items() if key != AGREEMENT}
        is_just_correct = name == "passed" and "submitted" not in known
        metrics = metrics_named("correct" if is_just_correct else name, known)
        if name == "passed" and not metrics:
            raise InputError(f"{run} has no item with a target. Name another score with --metric.")
        if len(metrics) != 1 or table.for_metric(metrics[0]).value(metrics[0]) is None:
            raise InputError(f"{run}: {unknown('metric', name, known)}"[:600])
    return metrics[0]
