"""`llmgrade compare BASE NEW`: why the score moved, and whether to ship."""

import argparse
from pathlib import Path
from typing import Any

from ..rates import parse_rules
from .conftests import load_conftest_hooks
from .stored import add_gate_options, add_output_options, gate_and_report, stored_run


def add_to(commands: Any) -> None:
    parser = commands.add_parser("compare", help="compare a run with a baseline, and gate on it")
    parser.add_argument("base", metavar="BASE", help="a run record or a baseline")
    parser.add_argument("new", metavar="NEW", help="a run record")
    for name, text in (("min", "a floor"), ("max-drop", "the largest allowed drop")):
        parser.add_argument(
            f"--{name}",
            f"--llm-{name}",
            action="append",
            default=[],
            metavar="AXIS=RATE",
            help=text,
        )
    add_gate_options(parser)
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    rules = [*parse_rules("min", options.min), *parse_rules("max_drop", options.max_drop)]
    return gate_and_report(options, stored_run(options.new), stored_run(options.base), rules)
