"""`llmgrade merge`: one record, one summary and one gate from the shards of a run."""

import argparse
from pathlib import Path
from typing import Any

from ..baselines.stored_run import StoredRun
from ..errors import EXIT_ERRORS
from ..rates import Rule
from ..records.merging import merge
from .conftests import load_conftest_hooks
from .stored import add_gate_options, add_output_options, gate_and_report, stored_run


def add_to(commands: Any) -> None:
    parser = commands.add_parser("merge", help="join the records of --llm-shard, and gate on them")
    parser.add_argument("shards", nargs="+", type=Path, metavar="SHARD")
    parser.add_argument("--save", "--llm-save", type=Path, metavar="RUN", required=True)
    parser.add_argument("--baseline", "--llm-baseline", metavar="RUN")
    add_gate_options(parser)
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    base = stored_run(options.baseline) if options.baseline else None
    rules = [Rule(*rule) for rule in merge(options.shards, options.save)["rules"]]
    new = StoredRun(options.save)
    status = gate_and_report(options, new, base, rules)
    return status or (0 if new.complete else EXIT_ERRORS)
