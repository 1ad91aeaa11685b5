"""`llmgrade report RUN...`: the reports of a stored run, or of a series of checkpoints."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..names import TrialKey
from ..reports.sources import Sources
from ..runs.aligning import beside_in
from ..runs.analysis import Analysis
from ..runs.stored_run import StoredRun, stored_run
from ..stats.comparison import compare
from ..stats.table import ScoreTable
from ..stats.tallies import Tallies
from ..types import Trial
from .conftests import load_conftest_hooks
from .stored import add_output_options, give_reports, with_stored_preferences


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "report",
        help="Write the reports of a stored run, or plot the scores of several checkpoints.",
    )
    parser.add_argument(
        "runs",
        nargs="+",
        metavar="RUN",
        help="One run record, or several in the order of their checkpoints.",
    )
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    runs = list(map(stored_run, options.runs))
    judged = with_stored_preferences(runs[0]) if len(runs) == 1 else {}
    tallies, sources = side_by_side(named_models(runs))
    each = ScoreTable(tallies.outcomes).by("model")
    first, *later = each
    # Of a long series, a comparison for every checkpoint would bury the plot.
    later = later[-1:] if len(runs) > 3 else later
    comparisons = [compare(each[first], each[name], first, name) for name in later]
    analysis = Analysis(tallies, comparisons, notes=notes_on(runs), trial=sources.trial)
    series = len(runs) > 1 or len(each) > 2
    give_reports(options, analysis, sources._replace(preferences=judged), series=series)
    return 0


def side_by_side(named: dict[str, tuple[StoredRun, str]]) -> tuple[Tallies, Sources]:
    """As the models of one run, whose first is the others' baseline."""
    tallies = Tallies()
    for name, (stored, model) in named.items():
        tallies.adopt(stored.tallies, model, name)

    def trial(key: TrialKey) -> Trial:
        stored, model = named[key.model]
        return stored.trial(key._replace(model=model))

    return tallies, Sources(trial, beside_in(tallies.outcomes, next(iter(named)), trial), {})


def notes_on(runs: list[StoredRun]) -> list[str]:
    notes = [f"{stored.path} did not finish." for stored in runs if not stored.complete]
    if len({stored.grader(key) for stored in runs for key in stored.outcomes}) > 1:
        notes.append("These runs were not graded alike. llmgrade regrade --save makes them so.")
    return notes


def named_models(runs: list[StoredRun]) -> dict[str, tuple[StoredRun, str]]:
    """Checkpoints are often served under one name, and then their files tell them apart."""
    found = [(stored, model) for stored in runs for model in stored.models]
    for names in (
        [model for _, model in found],
        [stored.path.stem for stored, _ in found],
        [f"{run.path} {model}" if len(run.models) > 1 else f"{run.path}" for run, model in found],
    ):
        if len(set(names)) == len(names):
            return dict(zip(names, found, strict=True))
    raise InputError(f"{Counter(names).most_common(1)[0][0]} is given twice. Drop one.")
