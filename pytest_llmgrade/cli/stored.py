"""What `compare` and `report` share: reading runs, and giving the reports."""

import argparse
from pathlib import Path

from ..baselines.stored_run import StoredRun, split_choice
from ..reports.html.trials import Sources
from ..reports.outputs import Outputs
from ..reports.terminal import analysis_lines, gate_lines
from ..stats.analysis import Analysis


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
