"""`llmgrade compare BASE NEW`: why the score moved, and whether to ship."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..gate.baselines.stored_run import StoredRun
from ..gate.scoreboard import Ending, Scoreboard
from ..records.format import Line
from ..suites.rules import LIMITS, Rule, has_known_misses, parse_rules, unknown_metric
from ..suites.schema import Gate
from .conftests import load_conftest_hooks
from .stored import (
    add_gate_options,
    add_output_options,
    discard_old_reports,
    gate_and_report,
    gate_settings,
    stored_run,
)


def add_to(commands: Any) -> None:
    parser = commands.add_parser("compare", help="compare a run with a baseline, and gate on it")
    parser.add_argument("base", metavar="BASE", help="a run record or a baseline")
    parser.add_argument("new", metavar="NEW", help="a run record")
    for name, text in (
        ("min", "a floor"),
        ("max-drop", "the largest allowed drop"),
        ("max", "a cap"),
        ("max-rise", "the largest allowed rise"),
    ):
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
    discard_old_reports(options)
    load_conftest_hooks(Path.cwd())
    rules = [rule for limit in LIMITS for rule in parse_rules(limit, getattr(options, limit))]
    new = stored_run(options.new)
    if problem := unknown_metric(rules, lambda: _metric_names(new)):
        raise InputError(problem)
    scoreboard = Scoreboard.of_stored(new, rules, gate_settings(options, options.base))
    scoreboard.notes += _unapplied_gates(scoreboard.header, rules)
    return gate_and_report(options, scoreboard, Ending(new.complete))


def _metric_names(run: StoredRun) -> list[str]:
    from ..stats.metrics import metric_values  # numpy is slow to import

    return list(metric_values(run.outcomes))


def _unapplied_gates(header: Line, given: list[Rule]) -> Iterator[str]:
    replaced = {(rule.limit, rule.axis, rule.tag) for rule in given}
    for suite in header.get("suites", ()):
        written = suite["settings"].get("gate")
        rules = Gate.model_validate(written).rules() if written else ()
        if left := [rule for rule in rules if (rule.limit, rule.axis, rule.tag) not in replaced]:
            yield (
                f"The gate in the suite {suite['name']} was not applied. To apply it, "
                f"{_how_to_apply(left)}."
            )


def _how_to_apply(rules: list[Rule]) -> str:
    if has_known_misses(rules):
        return "run pytest with --llm-model=replay:NEW --llm-baseline=BASE"
    return "add " + " ".join(
        f"--{limit.replace('_', '-')}={f'{tag}:' if tag else ''}{axis}={rate:g}"
        for limit, axis, rate, _, tag in rules
    )
