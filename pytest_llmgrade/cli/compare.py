"""`llmgrade compare BASE NEW`: why the score moved, and whether to ship."""

import argparse
from pathlib import Path
from typing import Any

from ..baselines.aligning import baseline_for
from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE, InputError
from ..rates import parse_rules
from ..reports.html.trials import Sources
from ..stats.analysis import Analysis
from ..stats.gate import Gate
from ..stats.marks import by_model
from .conftests import load_conftest_hooks
from .options import add_judge_options, judge_settings
from .stored import add_output_options, give_reports, stored_run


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
    parser.add_argument("--allow-inconclusive", "--llm-allow-inconclusive", action="store_true")
    add_output_options(parser)
    add_judge_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    load_conftest_hooks(Path.cwd())
    rules = [*parse_rules("min", options.min), *parse_rules("max_drop", options.max_drop)]
    new = stored_run(options.new)
    baseline = baseline_for(new, stored_run(options.base), judge_settings(options))
    comparisons = [
        baseline.compare(model, marks, new.trial) for model, marks in by_model(new.marks).items()
    ]
    if not any(comparison.pairs for comparison in comparisons):
        reasons = [
            f"{suite}: {why}" for each in comparisons for suite, why in each.refusals.items()
        ]
        raise InputError(
            f"the runs cannot be compared. {'; '.join(reasons) or 'They share only errors'}."
        )
    gate = Gate(rules, new.models, options.allow_inconclusive)
    result = gate.apply(new.marks, comparisons, complete=new.complete) if rules else None
    notes = [] if new.complete else [f"{options.new} did not finish."]
    axes = [rule.axis for rule in rules if rule.limit == "max_drop"]
    analysis = Analysis(new.scores, comparisons, result, notes, axes)
    give_reports(options, analysis, Sources(new.trial, baseline.lookup(new.marks)))
    if not (result and result.blocks):
        return 0
    if result.status == "fail":
        return 1
    return EXIT_ERRORS if new.scores.total().errors else EXIT_INCONCLUSIVE
