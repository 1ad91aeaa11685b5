"""What the commands on stored runs share: reading them, the gate, and the reports."""

import argparse
from pathlib import Path

from ..baselines.aligning import baseline_for
from ..baselines.stored_run import StoredRun, split_choice
from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE, InputError
from ..rates import Rule
from ..reports.html.trials import Sources
from ..reports.outputs import Outputs
from ..reports.terminal import analysis_lines, gate_lines
from ..stats.analysis import Analysis
from ..stats.gate import Gate
from ..stats.marks import by_model
from ..stats.pairing import compare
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
    each, reference, sources = by_model(new.marks), None, Sources(new.trial, lambda _: None)
    if baseline:
        comparisons = [baseline.compare(model, marks, new.trial) for model, marks in each.items()]
        sources = Sources(new.trial, baseline.lookup(new.marks))
        if not any(comparison.pairs for comparison in comparisons):
            reasons = [f"{suite}: {why}" for c in comparisons for suite, why in c.refusals.items()]
            raise InputError(
                f"the runs cannot be compared. {'; '.join(reasons) or 'They share only errors'}."
            )
    else:
        first, *others = new.models
        reference = first if others else None
        comparisons = [compare(each[first], each[model], first, model) for model in others]
    gate = Gate(rules, new.models, options.allow_inconclusive, reference)
    result = gate.apply(new.marks, comparisons, complete=new.complete) if rules else None
    notes = [] if new.complete else [f"{new.path} did not finish."]
    axes = [rule.axis for rule in rules if rule.limit == "max_drop"]
    give_reports(options, Analysis(new.scores, comparisons, result, notes, axes), sources)
    if not (result and result.blocks):
        return 0
    if result.status == "fail":
        return 1
    return EXIT_ERRORS if new.scores.total().errors else EXIT_INCONCLUSIVE
