"""What the commands on stored runs share: reading them, the gate, and the reports."""

import argparse
from pathlib import Path

from ..baselines import split_choice
from ..baselines.aligning import baseline_for, compare_each
from ..baselines.stored_run import StoredRun
from ..errors import InputError
from ..rates import Rule
from ..reports.html.trials import Sources
from ..reports.outputs import Outputs
from ..reports.terminal import analysis_lines, gate_lines
from ..stats.analysis import Analysis
from ..stats.gate import Gate
from .options import add_judge_options, judge_settings


def stored_run(text: str) -> StoredRun:
    path, model = split_choice(text)
    return StoredRun(Path(path).expanduser(), model)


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
    verdict = [line for _, line in gate_lines(analysis.gate)] if analysis.gate else []
    print(*analysis_lines(analysis, in_full=options.verbose), *verdict, sep="\n")


def add_gate_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-inconclusive", "--llm-allow-inconclusive", action="store_true")
    add_judge_options(parser)


def gate_and_report(
    options: argparse.Namespace, new: StoredRun, base: StoredRun | None, rules: list[Rule]
) -> int:
    """Gives the exit status. With no baseline, the first of several models is the others'."""
    baseline = baseline_for(new, base, judge_settings(options)) if base else None  # may regrade
    reference = new.models[0] if len(new.models) > 1 and not base else None
    comparisons = compare_each(new.marks, baseline, reference, new.trial)
    if baseline and not any(comparison.pairs for comparison in comparisons):
        reasons = [f"{suite}: {why}" for c in comparisons for suite, why in c.refusals.items()]
        raise InputError(
            f"the runs cannot be compared. {'; '.join(reasons) or 'They share only errors'}."
        )
    gate = Gate(rules, new.models, options.allow_inconclusive, reference)
    notes = [] if new.complete else [f"{new.path} did not finish."]
    analysis = Analysis.under(gate, new.scores, comparisons, notes, complete=new.complete)
    give_reports(options, analysis, Sources.of(new.marks, baseline, reference, new.trial))
    return analysis.exit_status
