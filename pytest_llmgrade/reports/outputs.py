"""The report files that a run was asked for."""

from pathlib import Path
from typing import Any, NamedTuple

from ..runs.analysis import Analysis
from .files import write_report, write_summary
from .sources import Sources
from .summary import summarise


class Outputs(NamedTuple):
    summary: Path | None
    markdown: Path | None
    html: Path | None

    def write(
        self, analysis: Analysis, sources: Sources, extra: dict[str, Any], *, series: bool = False
    ) -> None:
        if self.summary:
            write_summary(self.summary, summarise(analysis) | extra)
        if self.markdown:
            from .markdown import markdown

            write_report(self.markdown, markdown(analysis))
        if self.html:
            from .html.page import html

            write_report(self.html, html(analysis, sources, series=series))
