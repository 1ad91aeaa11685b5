"""A history of releases, in the terminal and as one page of charts."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

import jinja2

from ..gate.decision import listed
from ..gate.metric_rules import shown_value
from ..stats.history import Release, Slide, scores_over, slides
from ..stats.intervals import Estimate
from ..suites.metric_names import is_share
from .table import render_table
from .text import printable

_Series = list[Estimate | None]


class History:
    def __init__(self, releases: Sequence[Release], notes: Sequence[str]) -> None:
        self._releases, self._notes = releases, notes
        self._scores = scores_over(releases)
        self.slides = slides(releases)

    def _shown(self, suite: str, *, in_full: bool) -> dict[str, _Series]:
        """In brief, a class or a field only if it slid, and no axis that repeats another."""
        slid = {slide.metric for slide in self.slides if suite.partition("[")[0] == slide.suite}
        scores = self._scores[suite]
        return {
            name: series
            for name, series in scores.items()
            if (in_full or "/" not in name or name in slid) and not self._repeats(scores, name)
        }

    @staticmethod
    def _repeats(scores: dict[str, _Series], name: str) -> bool:
        return name in ("passed", "correct_lenient") and scores[name] == scores.get("correct")

    def sentences(self) -> Iterator[str]:
        latest = self._releases[-1].name
        seen = {name for suite in self._scores for name in self._shown(suite, in_full=True)}
        shown = [slide for slide in self.slides if slide.metric in seen]
        for slide in shown[:10]:
            yield _sentence(slide, latest)
        if shown[10:]:
            yield f"Also sliding: {listed(slide.metric for slide in shown[10:])}."
        if not self.slides:
            yield f"No slide: {latest} is not worse than an earlier release by more than luck."
        yield from self._notes

    def lines(self, *, in_full: bool) -> Iterator[str]:
        for suite in self._scores:
            shown = self._shown(suite, in_full=in_full)
            rows = [
                [release.name, release.time[:10], *(_cell(n, its[at]) for n, its in shown.items())]
                for at, release in enumerate(self._releases)
            ]
            yield from [*render_table([suite, "date", *shown], rows), ""]
        yield from map(printable, self.sentences())

    def summary(self) -> dict[str, Any]:
        return {
            "releases": [{"name": each.name, "time": each.time} for each in self._releases],
            "suites": {
                suite: {name: [e and e.value for e in its] for name, its in scores.items()}
                for suite, scores in self._scores.items()
            },
            "slides": [
                {
                    "suite": s.suite,
                    "metric": s.metric,
                    "since": s.since,
                    "change": s.moved.change.value,
                }
                for s in self.slides
            ],
        }

    def html(self) -> str:
        folder = files(__package__).joinpath("html")
        environment = jinja2.Environment(
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda value: printable(value) if type(value) is str else value,
        )
        template = environment.from_string(folder.joinpath("history.html.jinja").read_text("utf-8"))
        return template.render(
            style=folder.joinpath("page.css").read_text("utf-8"),
            has_slid=bool(self.slides),
            sentences=list(self.sentences()),
            releases=self._releases,
            suites={
                suite: [self._chart(*each) for each in self._shown(suite, in_full=False).items()]
                for suite in self._scores
            },
        )

    def _chart(self, name: str, series: _Series) -> dict[str, Any]:
        """Places run from 0 to 1. The scale spans the intervals, so that a slow slide shows."""
        ends = [end for each in series if each for end in each[:3] if end is not None]
        least, most = min(ends), max(ends)
        span = most - least or 1
        points = [
            {
                "x": at / (len(series) - 1),
                "y": [((end or 0) - least) / span for end in each[:3]],
                "title": f"{release.name}, {release.time[:10]}: {_cell(name, each)}",
            }
            for at, (release, each) in enumerate(zip(self._releases, series, strict=True))
            if each
        ]
        ticks = {step / 2: shown_value(name, least + span * step / 2) for step in range(3)}
        return {"name": name, "points": points, "ticks": ticks}


def _cell(name: str, estimate: Estimate | None) -> str:
    return "-" if estimate is None or estimate.value is None else shown_value(name, estimate.value)


def _sentence(slide: Slide, latest: str) -> str:
    name, moved = slide.metric, slide.moved
    scale, unit = (100, " points") if is_share(name) else (1, "")
    low, high = (scale * (end or 0) for end in moved.change[1:3])
    return (
        f"Slide in {slide.suite}: {name} fell from {shown_value(name, moved.baseline)} in "
        f"{slide.since} to {shown_value(name, moved.new)} in {latest} "
        f"(95%: {low:.3g} to {high:.3g}{unit})."
    )
