"""`llmgrade history RUN...`: each score over many releases, in the order of their dates."""

import argparse
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..gate.analysis import Analysis
from ..reports.files import write_report, write_summary
from ..stats.outcomes import by_model
from ..suites.files import shown
from .conftests import load_conftest_hooks
from .report import named_models, notes_on, side_by_side
from .stored import stored_run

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
    for name, what in (("summary", "JSON"), ("html", "one HTML page, with charts and replies")):
        parser.add_argument(
            f"--{name}",
            f"--llm-{name}",
            type=Path,
            metavar="FILE",
            help=f"Write the history as {what}.",
        )
    parser.add_argument(
        "--fail-on-slide",
        action="store_true",
        help="Exit with 1 if the latest run is worse than any earlier one, beyond chance.",
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="Also show the score of every class and field."
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from ..reports.history import History  # numpy is slow to import
    from ..stats.history import Release

    load_conftest_hooks(Path.cwd())
    runs = list(map(stored_run, options.runs))
    named, releases = named_models(runs), []
    for name, (stored, model) in named.items():
        if stored.record is None:
            raise InputError(f"{shown(stored.path)} is a baseline, with no date. Give run records.")
        releases.append(Release(name, stored.record.started, by_model(stored.outcomes)[model]))
    if len(releases) < 2:
        raise InputError("a history needs two runs or more. For one, use llmgrade report.")
    history = History(sorted(releases, key=lambda release: release.time), notes_on(runs))
    if options.summary:
        write_summary(options.summary, history.summary())
    if options.html:
        from ..reports.html.page import html

        names = [release.name for release in history.releases]
        sizes = accumulate(len(release.outcomes) for release in reversed(history.releases))
        newest = names[-max(1, sum(size <= MOST_TRIALS for size in sizes)) :]
        scores, sources = side_by_side({name: named[name] for name in newest})
        write_report(options.html, html(Analysis(scores), sources, history=history))
    print(*history.lines(in_full=options.verbose), sep="\n")
    return int(options.fail_on_slide and bool(history.slides))
