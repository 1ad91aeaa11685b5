"""What the commands on stored runs share: reading them, the gate, and the reports."""

import argparse
from pathlib import Path

from ..gate.analysis import Analysis
from ..gate.baselines import split_choice
from ..gate.baselines.stored_run import StoredRun
from ..gate.preferences import apply_to, pair_digest
from ..gate.scoreboard import Ending, GateSettings, Scoreboard
from ..reports.files import discard_report
from ..reports.html.trials import Sources
from ..reports.outputs import Outputs
from ..reports.terminal import analysis_lines, gate_lines
from ..types import Preference, TrialKey
from .options import add_judge_options, judge_settings


def stored_run(text: str) -> StoredRun:
    path, model = split_choice(text)
    return StoredRun(Path(path).expanduser(), model)


def with_stored_preferences(run: StoredRun) -> dict[TrialKey, Preference]:
    """For a run by itself: put into its scores how it fared against the baseline that it had."""
    found = {
        key: each
        for key, each in (run.record.preferences if run.record else {}).items()
        # A resume may have asked for the reply again.
        if key in run.outcomes and each.of == pair_digest(run.trial(key), each.against)
    }
    apply_to(run.outcomes, found, run.trial)
    return found


def add_output_options(parser: argparse.ArgumentParser) -> None:
    for name, what in (("summary", "JSON"), ("html", "one page"), ("markdown", "Markdown")):
        parser.add_argument(
            f"--{name}", f"--llm-{name}", type=Path, metavar="FILE", help=f"write it as {what}"
        )
    parser.add_argument("-v", "--verbose", action="store_true", help="every task, tag and label")


def give_reports(
    options: argparse.Namespace, analysis: Analysis, sources: Sources, *, series: bool = False
) -> None:
    outputs = Outputs(options.summary, options.markdown, options.html)
    outputs.write(analysis, sources, {}, series=series)
    verdict = [line for _, line in gate_lines(analysis.decision)]
    print(*analysis_lines(analysis, in_full=options.verbose), *verdict, sep="\n")


def add_gate_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-inconclusive", "--llm-allow-inconclusive", action="store_true")
    parser.add_argument(
        "--labels",
        "--llm-labels",
        type=Path,
        metavar="CSV",
        help="correct the judged rates by these",
    )
    add_judge_options(parser)


def discard_old_reports(options: argparse.Namespace) -> None:
    for path in filter(None, (options.summary, options.markdown, options.html)):
        discard_report(path)


def gate_settings(options: argparse.Namespace, baseline: str | None) -> GateSettings:
    path, model = split_choice(baseline or "")
    return GateSettings(
        Path(path).expanduser() if path else None,
        model,
        allows_inconclusive=options.allow_inconclusive,
        judge=judge_settings(options),
        labels=options.labels,
    )


def gate_and_report(options: argparse.Namespace, scoreboard: Scoreboard, ending: Ending) -> int:
    """Gives the exit status."""
    analysis = scoreboard.decide(ending)
    give_reports(options, analysis, Sources.of_run(scoreboard))
    return analysis.decision.exit_status
