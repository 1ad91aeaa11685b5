"""`llmgrade compare BASE NEW`: why the score moved, and whether to ship."""

import argparse
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..errors import InputError
from ..gate.rules import LIMITS, parse_rules
from ..importers.own_scores import described, kept_check
from ..records.reader import is_stored_run
from ..reports.links import listed
from ..runs import split_choice
from ..runs.scoreboard import Ending, Scoreboard
from ..runs.stored_run import StoredRun, stored_run
from ..stats.pairing import suites_in
from ..stats.table import ScoreTable
from ..suites.metric_names import unknown_metric
from .conftests import load_conftest_hooks
from .stored import (
    add_gate_options,
    add_output_options,
    discard_old_reports,
    gate_and_report,
    gate_settings,
)

_GRADED = "correct is the grader's verdict"


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "compare", help="Compare a stored run with a baseline, and exit with the gate's verdict."
    )
    parser.add_argument(
        "base", metavar="BASE", help="The earlier run, as a run record or a baseline."
    )
    parser.add_argument("new", metavar="NEW", help="The record of the run to be tested.")
    for name, text in (
        ("min", "Fail if a score is below this floor."),
        ("max-drop", "Fail if a score fell by more than this, and by more than chance explains."),
        ("max", "Fail if latency, tokens, cost or a check's number is above this cap."),
        (
            "max-rise",
            "Fail if such a figure rose by more than this share, and by more than chance.",
        ),
    ):
        parser.add_argument(
            f"--{name}",
            f"--llm-{name}",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help=text,
        )
    add_gate_options(parser)
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    discard_old_reports(options)
    load_conftest_hooks(Path.cwd())
    rules = [rule for limit in LIMITS for rule in parse_rules(limit, getattr(options, limit))]
    for path in (Path(split_choice(text)[0]).expanduser() for text in (options.base, options.new)):
        if path.is_dir() or (path.is_file() and not is_stored_run(path)):
            raise InputError(
                f"{shown(path)}: this is not a run record of llmgrade.\n  Of another harness's "
                f"log, make one with: llmgrade regrade {shown(path)} --save RUN"
            )
    new = stored_run(options.new)
    if problem := unknown_metric(rules, lambda: _scores_of(new)):
        raise InputError(problem)
    scoreboard = Scoreboard.of_stored(new, rules, gate_settings(options, options.base))
    if scoreboard.baseline:
        scoreboard.notes += _kept_score_notes(scoreboard.baseline.run, new)
    failed = (
        new.record.end.get("other_failures", ()) if new.record and scoreboard.gate.rules else ()
    )
    return gate_and_report(options, scoreboard, Ending(new.complete, failed))


def _scores_of(run: StoredRun) -> list[str]:
    unselected = (name for names in run.selection.unselected.values() for name in names)
    return [*ScoreTable(run.outcomes).columns, *unselected]


def _kept_score_notes(base: StoredRun, new: StoredRun) -> list[str]:
    """Say which of its log's scores stands for `correct` in a suite. Both runs must agree on it."""
    before, after = _meanings(base), _meanings(new)
    suites: dict[str, list[str]] = {}
    for suite, old in suites_in(base.outcomes, new.outcomes).items():
        meanings = sorted(before.get(old, set()) | after.get(suite, set()))
        if len(meanings) > 1:
            raise InputError(
                f"the runs cannot be compared. For {suite}, in one {meanings[0]}, and in the other "
                f"{meanings[1]}.\n  Regrade both logs with the same --keep-scores and --metric."
            )
        if meanings and meanings != [_GRADED]:
            suites.setdefault(meanings[0], []).append(suite)
    return [f"In {listed(names)}, {meaning}." for meaning, names in suites.items()]


def _meanings(run: StoredRun) -> dict[str, set[str]]:
    """One trial tells for its whole suite. A compact baseline does not tell."""
    sound = {(key.model, key.suite): key for key, it in run.outcomes.items() if not it.error}
    found: dict[str, set[str]] = {}
    for key in sound.values() if run.record else ():
        kept = kept_check(run.trial(key))
        found.setdefault(key.suite, set()).add(_GRADED if kept is None else described(kept))
    return found
