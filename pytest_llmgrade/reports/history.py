"""A history of releases: each score over time, and what has slid."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..gate.findings import Finding, Scope
from ..names import USAGE
from ..stats.intervals import Estimate
from ..stats.metrics.base import Metric
from ..stats.table import ScoreTable
from .figures import scope_of_suite
from .findings import described, filters_of, scope_name
from .links import listed, metric_link, sentence, within
from .table import render_table
from .text import points, printable, shown_value

_Series = list[Estimate | None]
_MOST_SLIDES = 10


class Release(NamedTuple):
    name: str
    time: str
    table: ScoreTable


class Slide(NamedTuple):
    since: str  # the earlier release
    finding: Finding


class History:
    def __init__(
        self,
        releases: Sequence[Release],
        findings: Sequence[tuple[str, Finding]],
        notes: Sequence[str],
    ) -> None:
        """Each finding comes with the earlier release that the latest was held to."""
        self.releases, self._notes = releases, notes
        self.metrics: dict[str, Metric] = {}
        self.scopes = {}
        self._scores: dict[str, dict[str, _Series]] = {}
        for at, release in enumerate(releases):
            for suite, part in release.table.by("suite and variant").items():
                self.scopes[suite] = scope_of_suite(part)
                scores = self._scores.setdefault(suite, {})
                for name, metric in part.metrics.items():
                    if name not in USAGE and (estimate := part.estimate(metric)):
                        scores.setdefault(name, [None] * len(releases))[at] = estimate
                        self.metrics[name] = release.table.metrics[name]
        self.slides = _worst([Slide(*each) for each in findings if each[1].status == "fail"])
        self.doubts = [Slide(*each) for each in findings if each[1].status != "fail"]

    def shown(self, suite: str, *, in_full: bool) -> dict[str, _Series]:
        """In brief, a class or a field only if it slid, and no axis that repeats another."""
        slid = {_name(slide) for slide in self.slides}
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
        slides = [slide for slide in self.slides if _name(slide) in (*seen, "correct")]
        yield from map(_sentence, slides[:_MOST_SLIDES])
        if slides[_MOST_SLIDES:]:
            yield f"Also sliding: {listed(map(_name, slides[_MOST_SLIDES:]))}."
        for since, finding in self.doubts[:_MOST_SLIDES]:
            against = f" against {since}" if since else ""
            yield f"A slide cannot be ruled out for {latest}{against}: {described(finding)}."
        if not (self.slides or self.doubts):
            yield f"No slide: {latest} is not worse than an earlier release by more than luck."
        yield from self._notes

    def lines(self, *, in_full: bool) -> Iterator[str]:
        for suite in self._scores:
            shown = self.shown(suite, in_full=in_full)
            rows = [
                [release.name, release.time[:10], *(self._cell(n, s[at]) for n, s in shown.items())]
                for at, release in enumerate(self.releases)
            ]
            yield from [*render_table([suite, "date", *shown], rows), ""]
        yield from map(printable, self.sentences())

    def _cell(self, name: str, estimate: Estimate | None) -> str:
        return shown_value(self.metrics[name], estimate.value or 0) if estimate else "-"

    def summary(self) -> dict[str, Any]:
        return {
            "releases": [{"name": each.name, "time": each.time} for each in self.releases],
            "suites": {
                suite: {name: [e and e.value for e in series] for name, series in scores.items()}
                for suite, scores in self._scores.items()
            },
            "slides": [
                {
                    "suite": slide.finding.scope.suite,
                    "metric": _name(slide),
                    "since": slide.since,
                    "change": _change(slide),
                    **{k: v for k, v in slide.finding.scope._asdict().items() if v},
                }
                for slide in self.slides
            ],
            "inconclusive": [described(doubt.finding) for doubt in self.doubts],
        }


def _name(slide: Slide) -> str:
    assert slide.finding.metric
    return slide.finding.metric.name


def _change(slide: Slide) -> float:
    return (slide.finding.change and slide.finding.change.change.value) or 0


def _worst(slides: list[Slide]) -> list[Slide]:
    """For each metric and part, the one since the release that it has fallen furthest from."""
    worst: dict[tuple[Scope, str], Slide] = {}
    for slide in sorted(slides, key=_rank):
        worst.setdefault((slide.finding.scope, _name(slide)), slide)
    return list(worst.values())


def _rank(slide: Slide) -> tuple[bool, float, bool]:
    """The largest leads. Of two as large, a whole suite comes before its part."""
    scope, metric = slide.finding.scope, slide.finding.metric
    is_part = scope != Scope(scope.suite) or "/" in _name(slide)
    return not (metric and metric.is_share), -round(abs(_change(slide)), 9), is_part


def _sentence(slide: Slide) -> str:
    finding = slide.finding
    metric, change = finding.metric, finding.change
    assert metric
    assert change
    if change.baseline is None or change.new is None:  # no item has a target of its own
        return sentence(
            "Slide in {} since {}: {}.", scope_name(finding.scope), slide.since, described(finding)
        )
    then, now = (
        within(
            metric_link(f"{shown_value(metric, value)} in {release}", metric.name),
            filters_of(finding._replace(model=release)),
        )
        for value, release in ((change.baseline, slide.since), (change.new, finding.model))
    )
    interval, (_, low, high, *_) = "", change.change
    if low is not None and high is not None:  # as the gate words it
        least, most = sorted((-low, -high) if change.new < change.baseline else (low, high))
        size = points if metric.is_share else "{:.3g}".format
        unit = " points" if metric.is_share else ""
        interval = f" (95%: by {size(least)} to {size(most)}{unit})"
    way = "fell" if change.new < change.baseline else "rose"
    where = scope_name(finding.scope)
    return sentence(
        "Slide in {}: {} {} from {} to {}{}.", where, metric.name, way, then, now, interval
    )
