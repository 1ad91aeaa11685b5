"""`llmgrade merge`: one record, one summary and one gate from the shards of a run."""

import argparse
from pathlib import Path
from typing import Any

from ..gate.rules import Rule
from ..records.merging import merge
from ..records.reader import Record
from ..runs.old_replies import old_replies_in
from ..runs.scoreboard import Ending, Scoreboard
from ..runs.stored_run import StoredRun, stored_run
from .conftests import load_conftest_hooks
from .stored import (
    add_gate_options,
    add_output_options,
    discard_old_reports,
    gate_and_report,
    gate_settings,
)


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "merge", help="Join the parts of a run that --llm-shard split, and apply its gate."
    )
    parser.add_argument(
        "shards", nargs="+", type=Path, metavar="SHARD", help="The run record of each part."
    )
    parser.add_argument(
        "--save",
        "--llm-save",
        type=Path,
        metavar="RUN",
        required=True,
        help="Where to write the joined record.",
    )
    parser.add_argument(
        "--baseline", "--llm-baseline", metavar="RUN", help="The earlier run to compare with."
    )
    add_gate_options(parser)
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    discard_old_reports(options)
    load_conftest_hooks(Path.cwd())
    settings = gate_settings(options, options.baseline)
    if options.baseline:
        stored_run(options.baseline)  # so that a bad one leaves no record in the way
    rules = [Rule(*rule) for rule in merge(options.shards, options.save)["rules"]]
    new = StoredRun(options.save)
    assert new.record
    ending = Ending(
        new.complete,
        new.record.end["failed_tests"],
        [] if rules or new.complete else ["a shard did not finish"],
        [finding for path in options.shards for finding in old_replies_in(Record(path))],
    )
    given = [rule for rule in rules if rule.suite is None]
    return gate_and_report(options, Scoreboard.of_stored(new, given, settings), ending)
