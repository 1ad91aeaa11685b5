"""The end of the terminal's output: a few misses in full, then the scores and the verdict."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from ...gate.analysis import Analysis
from ...reports.terminal import analysis_lines, gate_lines
from ...reports.text import printable
from ..state import attached

MISSES_IN_FULL = 10
ERRORS_IN_FULL = 4

_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


@contextmanager
def shortened_lists(terminal: pytest.TerminalReporter) -> Iterator[int]:
    """Yields how many are hidden. pytest's FAILURES section is quadratic in their number."""
    stats = terminal.stats
    whole: dict[str, list[Any]] = {
        name: stats[name] for name in ("failed", "error") if name in stats
    }
    limits = {"failed": ("miss", MISSES_IN_FULL), "error": ("outage", ERRORS_IN_FULL)}
    stats.update({name: _first(reports, *limits[name]) for name, reports in whole.items()})
    quiet = stats.get("", [])  # searched for each failure's teardown output
    stats[""] = [report for report in quiet if getattr(report, "sections", None)]
    try:
        yield sum(len(reports) - len(stats[name]) for name, reports in whole.items())
    finally:
        stats.update(whole | {"": quiet})


def _first(reports: list[Any], flag: str, limit: int) -> list[Any]:
    """The reports without those of ours that come after the first `limit`."""
    late = set(map(id, [report for report in reports if attached(report).get(flag)][limit:]))
    return [report for report in reports if id(report) not in late]


def show_closing(terminal: pytest.TerminalReporter, analysis: Analysis, remarks: list[str]) -> None:
    gate = analysis.decision
    missed = terminal.stats.get("missed", [])[: MISSES_IN_FULL // 2]
    if missed and gate.blocks and terminal.config.option.tbstyle != "no":
        terminal.write_sep("=", "the first misses under the gate")
        for report in missed:
            terminal.write_sep("_", printable(report.nodeid), yellow=True)
            terminal.line(str(report.longrepr))
    if not (analysis.scores.groups or gate.is_gated):
        return
    terminal.write_sep("=", "llmgrade")
    in_full = terminal.config.get_verbosity() > 0
    for line in [*analysis_lines(analysis, in_full=in_full), *map(printable, remarks)]:
        terminal.line(line)
    for status, line in gate_lines(gate):
        terminal.line(line, bold=not line.startswith(" "), **{_COLOURS[status]: True})
