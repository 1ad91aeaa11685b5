"""Scores over many releases, and a slide that is too slow for any one gate to see."""

from collections.abc import Sequence
from typing import NamedTuple

from ..suites.metric_names import BY_PART
from .figures import by_suite, rates
from .intervals import Estimate
from .metrics import Moved, Paired, metric_estimates
from .outcomes import Outcomes
from .pairing import compare
from .significance import holm

_ALPHA = 0.05


class Release(NamedTuple):
    name: str
    time: str
    outcomes: Outcomes


class Slide(NamedTuple):
    suite: str
    metric: str
    since: str  # the release that the latest is worse than
    moved: Moved


def scores_over(releases: Sequence[Release]) -> dict[str, dict[str, list[Estimate | None]]]:
    """By suite and metric, an estimate for each release that has one."""
    found: dict[str, dict[str, list[Estimate | None]]] = {}
    for at, release in enumerate(releases):
        for suite, its in by_suite(release.outcomes).items():
            axes = {name: rate for name, rate in rates(its).items() if name != "among_submitted"}
            for name, estimate in {**axes, **metric_estimates(its), **axes}.items():
                found.setdefault(suite, {}).setdefault(name, [None] * len(releases))[at] = estimate
    return found


def slides(releases: Sequence[Release]) -> list[Slide]:
    """The latest against each earlier release, on the items that both have.

    All these tests share 5% of false alarms, and classes and fields count as one metric together.
    """
    *earlier, latest = releases
    runs: list[tuple[str, str, Paired]] = []
    for release in earlier:
        pairs = compare(release.outcomes, latest.outcomes, release.name, latest.name).pairs
        for suite in dict.fromkeys(pair.suite for pair in pairs):
            runs.append((release.name, suite, Paired([p for p in pairs if p.suite == suite])))
    weights = {
        (at, name): 1 / sum(map(_is_part, paired.names)) if _is_part(name) else 1.0
        for at, (_, _, paired) in enumerate(runs)
        for name in paired.names
    }
    least = _ALPHA * min(weights.values(), default=1) / (sum(weights.values()) or 1)
    chances = [paired.p_values(least) for _, _, paired in runs]
    drops = [chances[at][name][0] for at, name in weights]
    worst: dict[tuple[str, str], tuple[float, int]] = {}
    for (at, name), is_sure in zip(weights, holm(drops, [*weights.values()], _ALPHA), strict=True):
        if is_sure:
            _, suite, paired = runs[at]
            worst[suite, name] = min(worst.get((suite, name), (0, at)), (paired.change(name), at))
    moved = {at: runs[at][2].moved() for at in {at for _, at in worst.values()}}
    return [Slide(s, name, runs[at][0], moved[at][name]) for (s, name), (_, at) in worst.items()]


def _is_part(name: str) -> bool:
    return name.partition("/")[0] in BY_PART and "/" in name
