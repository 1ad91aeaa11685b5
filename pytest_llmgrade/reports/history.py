"""A history of releases: each score over time, and what has slid."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..gate.decision import listed
from ..gate.metric_rules import shown_value
from ..stats.figures import by_suite
from ..stats.history import Release, Slide, scores_over, slides
from ..stats.intervals import Estimate
from ..stats.links import metric_link, scope_of, sentence, within
from ..suites.metric_names import is_share
from .figures import scope_of_suite
from .table import render_table
from .text import printable

_Series = list[Estimate | None]


class History:
    def __init__(self, releases: Sequence[Release], notes: Sequence[str]) -> None:
        self.releases, self._notes = releases, notes
        self._scores = scores_over(releases)
        self.scopes = {
            suite: scope_of_suite(its)
            for release in releases
            for suite, its in by_suite(release.outcomes).items()
        }
        self.slides = slides(releases)

    def shown(self, suite: str, *, in_full: bool) -> dict[str, _Series]:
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
        latest = self.releases[-1].name
        seen = {name for suite in self._scores for name in self.shown(suite, in_full=True)}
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
            shown = self.shown(suite, in_full=in_full)
            rows = [
                [release.name, release.time[:10], *(_cell(n, its[at]) for n, its in shown.items())]
                for at, release in enumerate(self.releases)
            ]
            yield from [*render_table([suite, "date", *shown], rows), ""]
        yield from map(printable, self.sentences())

    def summary(self) -> dict[str, Any]:
        return {
            "releases": [{"name": each.name, "time": each.time} for each in self.releases],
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


def _cell(name: str, estimate: Estimate | None) -> str:
    return "-" if estimate is None or estimate.value is None else shown_value(name, estimate.value)


def _sentence(slide: Slide, latest: str) -> str:
    name, moved = slide.metric, slide.moved
    scale, unit = (100, " points") if is_share(name) else (1, "")
    low, high = (scale * (end or 0) for end in moved.change[1:3])
    then, now = (
        within(
            metric_link(f"{shown_value(name, value)} in {release}", name),
            scope_of(release, slide.suite),
        )
        for value, release in ((moved.baseline, slide.since), (moved.new, latest))
    )
    interval = f"{low:.3g} to {high:.3g}{unit}"
    return sentence(
        "Slide in {}: {} fell from {} to {} (95%: {}).", slide.suite, name, then, now, interval
    )
