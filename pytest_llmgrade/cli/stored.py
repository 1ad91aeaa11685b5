"""What the commands on stored runs share: reading them, the gate, and the reports."""

import argparse
from pathlib import Path

from .._util.files import shown
from ..engine.pairs import pair_digest
from ..errors import InputError
from ..names import TrialKey
from ..reports.comparisons import why_refused
from ..reports.files import discard_report
from ..reports.outputs import Outputs
from ..reports.sources import Sources
from ..reports.terminal import closing_lines
from ..runs import split_choice
from ..runs.analysis import Analysis
from ..runs.scoreboard import Ending, GateSettings, Scoreboard
from ..runs.stored_run import StoredRun, with_preferences
from ..types import Preference
from .options import add_judge_options, judge_settings


def with_stored_preferences(run: StoredRun) -> dict[TrialKey, Preference]:
    """For a run by itself: put into its scores how it fared against the baseline that it had."""
    found = {
        key: each
        for key, each in (run.record.preferences if run.record else {}).items()
        # A resume may have asked for the reply again.
        if key in run.outcomes and each.of == pair_digest(run.trial(key), each.against)
    }
    run.outcomes.update(with_preferences(run.outcomes, found, run.trial))
    return found


def add_output_options(parser: argparse.ArgumentParser) -> None:
    add_file_options(
        parser,
        summary="Write the scores as JSON.",
        html="Write a report as one HTML page, with every reply.",
        markdown="Write a report as Markdown, for a pull request.",
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="Print every figure, not just one screen."
    )


def add_file_options(parser: argparse.ArgumentParser, **helps: str) -> None:
    """Each also goes by its name in pytest."""
    for name, text in helps.items():
        parser.add_argument(f"--{name}", f"--llm-{name}", type=Path, metavar="FILE", help=text)


def give_reports(
    options: argparse.Namespace, analysis: Analysis, sources: Sources, *, series: bool = False
) -> None:
    outputs = Outputs(options.summary, options.markdown, options.html)
    outputs.write(analysis, sources, {}, series=series)
    step = (
        f"Report: {shown(options.html)}"
        if options.html
        else "Add --html=report.html to read every reply."
    )
    for line in closing_lines(analysis, [], [step], in_full=options.verbose):
        print(line.text)


def add_gate_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow-inconclusive",
        "--llm-allow-inconclusive",
        action="store_true",
        help="Let a run through if all that it lacks is more items.",
    )
    parser.add_argument(
        "--labels",
        "--llm-labels",
        type=Path,
        metavar="CSV",
        help="Correct the judge's scores by your own labels, in a sheet from `llmgrade audit`.",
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
    if scoreboard.baseline and not any(each.compared.pairs for each in scoreboard.comparisons):
        refusals = (pair for each in scoreboard.comparisons for pair in each.refusals.items())
        reasons = "; ".join(why_refused(*refusal) for refusal in refusals)
        reasons = reasons or scoreboard.regrading_note or "They share only errors"
        raise InputError(f"the runs cannot be compared. {reasons.rstrip('.')}.")
    analysis = scoreboard.decide_without_tests(ending)
    give_reports(options, analysis, Sources.of_run(scoreboard))
    return analysis.decision.exit_status
