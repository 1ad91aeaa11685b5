"""The table of scores: a row for each trial, and a column for each score."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from ..names import AXES, USAGE, ItemKey, TrialKey, is_group, observation_of, suite_name
from .cells import Cell, Entry, Row, added_up, row_of
from .intervals import Estimate, clustered_mean, clustered_rate
from .metrics.base import SHARE, UNBOUNDED, Metric
from .metrics.perplexities import mean_of_tasks, perplexity
from .metrics.registry import columns_of, matching, metrics_of
from .metrics.tries import OverTries, over_tries_named
from .metrics.usage import percentile_named
from .outcomes import Outcome, Outcomes
from .scores import AMONG_SUBMITTED, Scorer, is_open_to_any_item, task_score, unseen_scores


def scorers_for(trials: Iterable[tuple[str, Outcome]]) -> dict[str, Scorer]:
    """One for each suite, from its name and the outcome of each trial."""
    suites: dict[str, list[Outcome]] = defaultdict(list)
    for suite, outcome in trials:
        suites[suite].append(outcome)
    return {suite: Scorer(outcomes) for suite, outcomes in suites.items()}


def metrics_in(scores: Collection[str], outcomes: Iterable[Outcome]) -> dict[str, Metric]:
    """A check's values tell what it is: a share if all are from 0 to 1, and else any number."""
    unbounded, logarithms, by_task = set[str](), set[str](), set[str]()
    shares: dict[str, dict[str, float]] = defaultdict(dict)  # of each task, in each metric
    for outcome in outcomes:
        unbounded.update(
            name for name, value in outcome.values.items() if not 0 <= (value or 0) <= 1
        )
        for name, (_, is_log, *share) in outcome.weights.items():
            shares[name].setdefault(task_score(name, outcome), 1)
            if is_log:
                logarithms.add(name)
            if share:
                by_task.add(name)
                [shares[name][task_score(name, outcome)]] = share

    def of_check(name: str) -> Metric:
        if name in by_task:
            return mean_of_tasks(name, shares[name], is_log=name in logarithms)
        if name in logarithms:
            return perplexity(name)
        return Metric(name, range=UNBOUNDED if name in unbounded else SHARE)

    return {name: metric or of_check(name) for name, metric in metrics_of(scores).items()}


def metrics_within(scores: Collection[str], whole: Mapping[str, Metric]) -> dict[str, Metric]:
    """For a part of a table, where a check is the same kind of number as in the whole."""
    return {name: whole[name] for name in metrics_of(scores)}


def metrics_named(pattern: str, metrics: Mapping[str, Metric]) -> list[Metric]:
    """Those that a rule's name stands for."""
    if percentile := percentile_named(pattern):
        return [percentile] if percentile.patterns[0] in metrics else []
    if over_tries := over_tries_named(pattern):
        return [over_tries] if "passed" in metrics else []
    return [metrics[name] for name in matching(pattern, metrics)]


_GROUPS: dict[str, Callable[[TrialKey, Outcome], Iterable[str]]] = {
    "model": lambda key, _: [key.model],
    "suite": lambda key, _: [key.suite],
    "variant": lambda key, _: [key.variant],
    "suite and variant": lambda key, _: [suite_name(key.suite, key.variant)],
    "task": lambda _, outcome: filter(None, [outcome.task]),
    "tag": lambda _, outcome: outcome.tags,
    "label": lambda _, outcome: [outcome.label],
}


class ScoreTable(dict[TrialKey, Outcome]):
    """Each trial's outcome, with the scores that follow from it. It is never changed."""

    def __init__(self, outcomes: Outcomes, whole: "ScoreTable | None" = None) -> None:
        """A part of a `whole` table shares its rows."""
        super().__init__(outcomes)
        self._whole = whole
        self._groups: dict[str, dict[str, ScoreTable]] = {}
        self._estimates: dict[str, Estimate | None] = {}

    @cached_property
    def scorers(self) -> dict[str, Scorer]:
        if self._whole is not None:
            return self._whole.scorers
        return scorers_for((key.suite, outcome) for key, outcome in self.items())

    @cached_property
    def rows(self) -> dict[TrialKey, Row]:
        if self._whole is not None:
            return {key: self._whole.rows[key] for key in self}
        return {key: row_of(self.scorers[key.suite].scores(self[key])) for key in self}

    @cached_property
    def columns(self) -> dict[str, list[TrialKey]]:
        """For each score, the trials that have it."""
        columns: dict[str, list[TrialKey]] = defaultdict(list)
        for key, row in self.rows.items():
            for score in row:
                columns[score].append(key)
        return dict(columns)

    @cached_property
    def missing(self) -> set[TrialKey]:
        return {key for key, outcome in self.items() if outcome.is_missing}

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        if self._whole is not None:
            return metrics_within(self.columns, self._whole.metrics)
        return metrics_in(self.columns, self.values())

    @property
    def item_count(self) -> int:
        return len({key[:2] for key in self})

    def observation(self, key: TrialKey) -> ItemKey:
        return observation_of(key.suite, key.item, self[key].group)

    def where(self, keep: Callable[[TrialKey, Outcome], bool]) -> "ScoreTable":
        return self._part({key: outcome for key, outcome in self.items() if keep(key, outcome)})

    def by(self, kind: str) -> dict[str, "ScoreTable"]:
        """Models, suites and variants come in the run's order, and other parts by their names."""
        if kind not in self._groups:
            groups: dict[str, dict[TrialKey, Outcome]] = defaultdict(dict)
            for key, outcome in self.items():
                for name in _GROUPS[kind](key, outcome):
                    groups[name][key] = outcome
            names = sorted(groups) if kind in ("task", "tag", "label") else groups
            self._groups[kind] = {name: self._part(groups[name]) for name in names}
        return self._groups[kind]

    def _part(self, outcomes: Outcomes) -> "ScoreTable":
        return self if len(outcomes) == len(self) else ScoreTable(outcomes, self)

    def for_metric(self, metric: Metric) -> "ScoreTable":
        """For a metric of all of an item's tries together, a table of it alone. Else itself."""
        if not isinstance(metric, OverTries):
            return self
        items: dict[tuple[str, str, str, str], list[TrialKey]] = defaultdict(list)
        for key in self:
            items[key[:4]].append(key)
        outcomes: dict[TrialKey, Outcome] = {}
        for keys in items.values():
            outcomes.update(zip(keys, metric.scored([self[key] for key in keys]), strict=True))
        return ScoreTable(outcomes)

    def cell(self, score: str) -> Cell:
        """The whole column, added up."""
        return added_up([self.rows[key][score] for key in self.columns.get(score, ())])

    def value(self, metric: Metric) -> float | None:
        """As it is reported: with the undecided as 0, and without the missing."""
        entries = self.entries(metric)
        return value_of(metric, entries) if self._has_value(entries) else None

    def estimate(self, metric: Metric) -> Estimate | None:
        """The same, with an interval in which an item or a group is one observation."""
        if metric.name not in self._estimates:
            entries = self.entries(metric)
            self._estimates[metric.name] = (
                _estimate(metric, entries) if self._has_value(entries) else None
            )
        return self._estimates[metric.name]

    def rate(self, score: str) -> Estimate | None:
        return self.estimate(Metric(score))

    def entries(self, metric: Metric) -> list[Entry]:
        """As they are reported."""
        return [
            Entry(self.observation(key), score, cell.total, cell.reported)
            for score in columns_of(metric, self.columns)
            for key in self.columns[score]
            for cell in [self.rows[key][score]]
        ]

    @staticmethod
    def _has_value(entries: list[Entry]) -> bool:
        """A class that is never given has a precision of 0, as in scikit-learn."""
        return any(entry.weight or entry.score.startswith("precision/") for entry in entries)

    def undecided_trials(self, scores: Iterable[str]) -> int:
        having = ((key, score) for score in scores for key in self.columns.get(score, ()))
        return len({key for key, score in having if self.rows[key][score].undecided})

    def unknown_weight(self, score: str, removed: "ScoreTable") -> float:
        """Of the trials that may count in a score, and have no result on it.

        `removed` has the baseline's trials for the items that this run no longer has.
        """
        having, had = self.columns.get(score, ()), removed.columns.get(score, ())
        unknown = self.keys() if score in USAGE else self.missing
        weight = len(unknown) - sum(key in unknown for key in having)
        gone = removed.keys() if is_open_to_any_item(score) else removed.missing
        weight += len(gone) - sum(key in gone for key in had)
        return weight + math.fsum(max(1, removed.rows[key][score].weight) for key in had)

    def bounds(self, metric: Metric, removed: "ScoreTable") -> tuple[float, float]:
        """The least and the most that the metric can be, given what is undecided or missing."""
        own = () if metric.columns else [metric.name]
        scores = dict.fromkeys(
            (*own, *columns_of(metric, self.columns), *columns_of(metric, removed.columns))
        )
        unseen, ends = unseen_scores(metric.patterns, self.scorers.values()), []
        for value in metric.range:
            entries = [
                Entry(key[:2], score, *self.rows[key][score].settled(score, value))
                for score in scores
                for key in self.columns.get(score, ())
            ]
            for score in (*scores, *(unseen if value == 0 else ())):
                if weight := self.unknown_weight(score, removed):
                    entries.append(Entry(("", ""), score, weight * value, weight))
            ends.append(value_of(metric, entries))
        return min(ends), max(ends)


def value_of(metric: Metric, entries: Collection[Entry]) -> float:
    if metric.value:
        from .resampling import Entries  # numpy is slow to import

        return Entries(metric, entries).value()
    weight = math.fsum(entry.weight for entry in entries)
    return math.fsum(entry.total for entry in entries) / weight if weight else 0.0


def _estimate(metric: Metric, entries: list[Entry]) -> Estimate:
    if metric.value:
        from .resampling import Entries

        return Entries(metric, entries).estimate()
    items: dict[ItemKey, tuple[float, float]] = {}
    for entry in entries:
        total, weight = items.get(entry.item, (0, 0))
        items[entry.item] = total + entry.total, weight + entry.weight
    shapes = Counter(shape for shape in items.values() if shape[1])
    if not shapes:
        return Estimate(0.0, *metric.range)
    if metric.is_share:
        return clustered_rate(shapes, has_groups=any(map(is_group, items)))
    return clustered_mean(shapes)


def rates(table: ScoreTable) -> dict[str, Estimate]:
    """Every axis that was checked, and `among_submitted`."""
    return {name: rate for name in (*AXES, AMONG_SUBMITTED) if (rate := table.rate(name))}
