"""`llmgrade history RUN...`: each score over many releases, in the order of their dates."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..errors import EXIT_INCONCLUSIVE, InputError
from ..gate.findings import Finding, Reason
from ..gate.slides import slide_findings
from ..reports.files import write_report, write_summary
from ..reports.history import History, Release
from ..runs.aligning import compare_stored
from ..runs.analysis import Analysis
from ..runs.stored_run import StoredRun, stored_run
from ..stats.table import ScoreTable
from .conftests import load_conftest_hooks
from .report import named_models, notes_on, side_by_side
from .stored import add_file_options

MOST_TRIALS = 40_000  # in the page. Older releases have only their scores there


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "history", help="Show the scores of many releases, and find a slow decline across them."
    )
    parser.add_argument(
        "runs",
        nargs="+",
        metavar="RUN",
        help="The run records, in any order. They are sorted by when they started.",
    )
    add_file_options(
        parser,
        summary="Write the history as JSON.",
        html="Write the history as one HTML page, with charts and replies.",
    )
    parser.add_argument(
        "--fail-on-slide",
        action="store_true",
        help="Exit with 1 if the latest run is worse than any earlier one, beyond chance, and with "
        "11 if that cannot be ruled out.",
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="Also show the score of every class and field."
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    runs = list(map(stored_run, options.runs))
    named = named_models(runs)
    if len(named) < 2:
        raise InputError("a history needs two runs or more. For one, use llmgrade report.")
    times = {name: _time_of(*run) for name, run in named.items()}
    *earlier, latest = names = sorted(named, key=times.__getitem__)
    comparisons = []
    for name in earlier:
        stored, model = named[name]
        comparison = compare_stored(stored.only(model), *named[latest])
        comparisons.append(replace(comparison, baseline=name, model=latest))
    findings = [*slide_findings(comparisons), *(("", gap) for gap in _gaps_in(*named[latest]))]
    releases = [
        Release(name, times[name], ScoreTable(stored.outcomes).by("model")[model])
        for name in names
        for stored, model in [named[name]]
    ]
    history = History(releases, findings, notes_on(runs))
    if options.summary:
        write_summary(options.summary, history.summary())
    if options.html:
        from ..reports.html.page import html

        sizes = accumulate(len(release.table) for release in reversed(releases))
        newest = names[-max(1, sum(size <= MOST_TRIALS for size in sizes)) :]
        tallies, sources = side_by_side({name: named[name] for name in newest})
        write_report(options.html, html(Analysis(tallies), sources, history=history))
    print(*history.lines(in_full=options.verbose), sep="\n")
    if options.fail_on_slide and (history.slides or history.doubts):
        return 1 if history.slides else EXIT_INCONCLUSIVE
    return 0


def _time_of(run: StoredRun, model: str) -> str:
    """When the model itself gave the replies, which a replay does not change."""
    if run.record is None:
        raise InputError(f"{shown(run.path)} is a baseline, with no date. Give run records.")
    identity = run.record.models[model]["identity"]
    if "replay_of" in identity and "replied" not in identity:
        raise InputError(
            f"{shown(run.path)} is a replay that does not say how old its replies are.\n"
            "  Give the record that it replays, or replay that once more."
        )
    return str(identity.get("replied", run.record.started))


def _gaps_in(run: StoredRun, model: str) -> Iterator[Finding]:
    if errors := run.tallies.total(model).errors:
        yield Finding("inconclusive", Reason.ERRORS, counts={"trials": errors})
    if not run.complete:
        yield Finding("inconclusive", Reason.UNFINISHED)
