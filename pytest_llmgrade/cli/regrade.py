"""`llmgrade regrade FILE...`: the real score of replies that were logged elsewhere."""

import argparse
from pathlib import Path
from typing import Any

from ..engine.regrading import regrade
from ..errors import EXIT_ERRORS, InputError
from ..grading import GRADER_VERSION
from ..grading.kinds.registry import kind_named
from ..importers.logged import Log
from ..importers.logs import read_logs
from ..records.format import trial_line
from ..records.writer import RecordWriter
from ..reports.files import write_summary
from ..reports.regraded import Comparison
from ..reports.summary import summarise
from ..reports.text import printable
from ..runs.analysis import Analysis
from ..types import Trial
from .conftests import load_conftest_hooks
from .options import add_grading_options, judging_from, refuse_to_overwrite


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "regrade",
        help="Grade the replies in another tool's logs, or in a run record, with no model run.",
    )
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="A log, or a folder of logs."
    )
    parser.add_argument(
        "--save",
        type=Path,
        metavar="RUN",
        help="Write a run record, which compare and report can read.",
    )
    contract = parser.add_mutually_exclusive_group()
    contract.add_argument(
        "--submit",
        choices=("exact", "answer_is", "boxed"),
        help="Also test whether each answer came in this form.",
    )
    contract.add_argument(
        "--submit-tool",
        metavar="NAME",
        help="In logs of agents, the tool that gives the final answer.",
    )
    contract.add_argument(
        "--keep-scores", action="store_true", help="Keep the log's own scores, and grade nothing."
    )
    parser.add_argument(
        "--metric",
        metavar="NAME",
        help="Which of the log's own scores stands for correct, where those are kept.",
    )
    parser.add_argument(
        "--target-column",
        metavar="NAME",
        help="The column that holds the right answers, such as answer or info.answer.",
    )
    add_grading_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    refuse_to_overwrite(options.summary, options.files)
    load_conftest_hooks(Path.cwd())
    writer = RecordWriter(options.save) if options.save else None
    log = Log(options.submit_tool, options.target_column, options.keep_scores, options.metric)
    read_logs(options.files, options.kind and kind_named(options.kind).name, options.submit, log)
    if options.metric and not any(e.trial.checks and not e.is_ours for e in log.entries):
        raise InputError("--metric chooses among the scores of a harness's log. Add --keep-scores.")
    judging = judging_from(options)
    theirs = {entry.trial.key: entry.scores for entry in log.entries}
    comparison = Comparison(max(0, options.show))
    if writer:
        labels = dict.fromkeys(key.model for key in theirs)
        models = [
            log.models.get(label) or {"label": label, "sampling": {}, "identity": {}}
            for label in labels
        ]
        writer.start(grader=GRADER_VERSION, models=models, judge=judging and judging.described)

    def done(trial: Trial) -> None:
        comparison.add(trial, theirs[trial.key])
        if writer:
            writer.write(trial_line(trial))

    complete = False
    try:
        regrade(
            [entry.trial for entry in log.entries],
            done,
            judging,
            concurrency=options.llm_concurrency,
        )
        complete = True
    finally:
        if writer:
            writer.close(complete=complete)
    if options.summary:
        write_summary(
            options.summary, comparison.add_to_summary(summarise(Analysis(comparison.tallies)))
        )
    print(*comparison.lines(), *map(printable, dict.fromkeys(log.notes)), sep="\n")
    # Errors that were in the log already are part of what it says, and no fault of this command.
    logged_errors = sum(entry.trial.reply is None for entry in log.entries)
    return EXIT_ERRORS if comparison.tallies.total().errors > logged_errors else 0
