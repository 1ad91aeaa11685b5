"""`llmgrade report RUN...`: the reports of a stored run, or of a series of checkpoints."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..gate.analysis import Analysis
from ..gate.baselines.aligning import beside_in
from ..gate.baselines.stored_run import StoredRun
from ..reports.sources import Sources
from ..stats.outcomes import by_model
from ..stats.pairing import compare
from ..stats.scores import Scores
from ..types import Trial, TrialKey
from .conftests import load_conftest_hooks
from .stored import add_output_options, give_reports, stored_run, with_stored_preferences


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
    scores, sources = side_by_side(named_models(runs))
    each = by_model(scores.outcomes)
    first, *later = each
    # Of a long series, a comparison for every checkpoint would bury the plot.
    later = later[-1:] if len(runs) > 3 else later
    comparisons = [compare(each[first], each[name], first, name) for name in later]
    analysis = Analysis(scores, comparisons, notes=notes_on(runs))
    series = len(runs) > 1 or len(each) > 2
    give_reports(options, analysis, sources._replace(preferences=judged), series=series)
    return 0


def side_by_side(named: dict[str, tuple[StoredRun, str]]) -> tuple[Scores, Sources]:
    """As the models of one run, whose first is the others' baseline."""
    scores = Scores()
    for name, (stored, model) in named.items():
        scores.adopt(stored.scores, model, name)

    def trial(key: TrialKey) -> Trial:
        stored, model = named[key.model]
        return stored.trial(key._replace(model=model))

    return scores, Sources(trial, beside_in(scores.outcomes, next(iter(named)), trial), {})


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
        [f"{stored.path}" + f" {model}" * (len(stored.models) > 1) for stored, model in found],
    ):
        if len(set(names)) == len(names):
            return dict(zip(names, found, strict=True))
    raise InputError(f"{Counter(names).most_common(1)[0][0]} is given twice. Drop one.")
