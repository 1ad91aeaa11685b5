"""Metrics, each a function of counts that are summed over items.

So one table of counts gives the values, the bootstrap's intervals and the test of a change.
"""

import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy
from scipy.sparse import csr_array

from ..suites.metric_names import is_on_instructions, is_share, is_usage
from .counts import AT, FALSE_HIT, HIT, LEAVES, LOG_SUM, MISS, SUM, TRIALS, Column, Counting
from .intervals import Differences, Estimate, clustered_rate
from .outcomes import Outcome, Outcomes
from .pairing import Pair
from .wins import win_estimates

RESAMPLES = 2000
_MOST_CELLS = 2_000_000  # in one array

Row = tuple[tuple[Column, float], ...]
Values = dict[str, Any]  # each metric's, for every weighting of the rows


class Table:
    def __init__(self, rows: Sequence[Row], names: Iterable[str]) -> None:
        """Percentiles are worked out only for those `names` that ask for one."""
        columns = sorted({column for row in rows for column, _ in row})
        self._at = {column: at for at, column in enumerate(columns)}
        cells = [(r, self._at[c], n) for r, row in enumerate(rows) for c, n in row]
        row_at, column_at, amounts = numpy.array(cells, float).reshape(-1, 3).T
        places = column_at.astype(int), row_at.astype(int)
        self._counts = csr_array((amounts, places), shape=(len(columns), len(rows)))
        self._percentiles = [name for name in names if is_usage(name) and "/" in name]
        self.width = max(len(columns), len(rows), 1)

    def values(self, weights: Any) -> Values:
        """`weights` has a line for each weighting. A metric that has no trial in it is NaN."""
        sums = self._counts @ weights.T

        def total(part: str, name: str) -> Any:
            at = self._at.get((part, name, 0))
            return numpy.zeros(len(weights)) if at is None else sums[at]

        with numpy.errstate(invalid="ignore", divide="ignore", over="ignore"):
            found = {
                n: total(SUM, n) / total(TRIALS, n) for part, n, _ in self._at if part == TRIALS
            }
            for name in (name for part, name, _ in self._at if part == LOG_SUM):
                found[name] = numpy.exp(total(LOG_SUM, name) / total(TRIALS, name))
            if any(part == LEAVES for part, _, _ in self._at):
                right, wrong, undecided, missing, extra = (
                    total(LEAVES, n) for n in ("right", "wrong", "undecided", "missing", "extra")
                )
                found["field_f1"] = right / (right + wrong + undecided + (missing + extra) / 2)
            return found | self._by_class(total) | dict(self._by_percentile(sums))

    def _by_class(self, total: Callable[[str, str], Any]) -> Values:
        classes = sorted({name for part, name, _ in self._at if part in (HIT, FALSE_HIT, MISS)})
        if not classes:
            return {}
        hits, false, missed = (
            numpy.array([total(part, name) for name in classes]) for part in (HIT, FALSE_HIT, MISS)
        )
        f1 = 2 * hits / (2 * hits + false + missed)
        occurs = ~numpy.isnan(f1)
        # A class that is never given has a precision of 0, as in scikit-learn.
        precision = numpy.where(occurs, numpy.nan_to_num(hits / (hits + false)), numpy.nan)
        each = {"recall": hits / (hits + missed), "precision": precision, "f1": f1}
        return {
            "macro_f1": numpy.nansum(f1, 0) / occurs.sum(0),
            "micro_f1": 2 * hits.sum(0) / (2 * hits + false + missed).sum(0),
            **{
                f"{kind}/{n}": its[at] for kind, its in each.items() for at, n in enumerate(classes)
            },
        }

    def _by_percentile(self, sums: Any) -> Iterator[tuple[str, Any]]:
        """The least value that so many in a hundred do not exceed."""
        for name in self._percentiles:
            quantity, _, percent = name.partition("/p")
            if its := {c[2]: at for c, at in self._at.items() if c[:2] == (AT, quantity)}:
                below = sums[list(its.values())].cumsum(0)
                place = (below < below[-1] * float(percent) / 100 - 1e-9).sum(0)
                yield name, numpy.where(below[-1] > 0, numpy.array(list(its))[place], numpy.nan)


def _counting(outcomes: Iterable[Outcome], names: Iterable[str]) -> Counting:
    return Counting(outcomes, {name.partition("/")[0] for name in names if is_usage(name)})


def _row(counting: Counting, outcomes: Iterable[Outcome]) -> Row:
    return tuple(sorted(counting.of(outcomes).items()))


def _plain(values: Values) -> dict[str, float]:
    return {name: float(its[0]) for name, its in values.items() if not numpy.isnan(its[0])}


def _drawn(draw: Callable[[int], Values], count: int, width: int) -> Iterator[Values]:
    step = max(1, _MOST_CELLS // width)
    return (draw(min(step, count - done)) for done in range(0, count, step))


def _spans(values: dict[str, float], draws: Iterable[Values]) -> dict[str, Estimate]:
    every, found = list(draws), {}
    with warnings.catch_warnings(action="ignore"):  # a class may be in no resample
        for name, value in values.items():
            drawn = numpy.concatenate([each[name] for each in every])
            low, high = numpy.quantile(
                drawn[~numpy.isnan(drawn)].tolist() or [value], (0.025, 0.975)
            )
            found[name] = Estimate(value, min(value, float(low)), max(value, float(high)))
    return found


def metric_values(outcomes: Outcomes, names: Sequence[str] = ()) -> dict[str, float]:
    """Every metric that the trials have. Latency, tokens and cost come only by their `names`."""
    row = _row(_counting(outcomes.values(), names), outcomes.values())
    wins = {name: rate.value or 0 for name, rate in win_estimates(outcomes).items()}
    return wins | _plain(Table([row], names).values(numpy.ones((1, 1))))


def metric_estimates(outcomes: Outcomes) -> dict[str, Estimate]:
    """With intervals in which an item is the unit, mostly by a bootstrap."""
    counting = _counting(outcomes.values(), ())
    items: dict[tuple[str, str], list[Outcome]] = defaultdict(list)
    for key, outcome in outcomes.items():
        items[key[:2]] += [outcome] * bool(outcome.axes or outcome.values)
    alike = sorted(Counter(_row(counting, its) for its in items.values() if its).items())
    if not alike:
        return {}
    table, sizes = Table([row for row, _ in alike], ()), numpy.array([n for _, n in alike])
    random = numpy.random.default_rng(0)

    def draw(count: int) -> Values:
        return table.values(random.multinomial(sizes.sum(), sizes / sizes.sum(), count))

    spans = _spans(_plain(table.values(sizes[None])), _drawn(draw, RESAMPLES, table.width))
    having = Counter[str]()
    for row, size in alike:
        names = {name for (_, name, _), _ in row}
        # Recall is a share of the class's own items, and precision of those that were given it.
        names |= {f"recall/{name}" for (part, name, _), _ in row if part in (HIT, MISS)}
        names |= {f"precision/{name}" for (part, name, _), _ in row if part in (HIT, FALSE_HIT)}
        having.update(dict.fromkeys(names, size))
    return (
        {
            name: _unless_all_alike(
                span, having[name] or having[name.partition("/")[2]] or sizes.sum()
            )
            if is_share(name)
            else span
            for name, span in spans.items()
        }
        | {
            name: _clustered(name, alike)
            for name in spans
            if is_on_instructions(name) or _has_only(name, outcomes.values(), lambda v: v in (0, 1))
        }
        | win_estimates(outcomes)
    )


def _has_only(name: str, outcomes: Iterable[Outcome], fits: Callable[[float], bool]) -> bool:
    """Whether it is the plain mean of a check's values, all of which fit."""
    its = [each for each in outcomes if name in each.values]
    return bool(its) and all(name not in it.weights and fits(it.values[name] or 0) for it in its)


def _clustered(name: str, alike: list[tuple[Row, int]]) -> Estimate:
    """As for an axis. A type may be in only one or two items, and then resamples hardly vary."""
    shapes = Counter[tuple[int, int]]()
    for row, size in alike:
        counts = dict(row)
        if (TRIALS, name, 0) in counts:
            shapes[round(counts[SUM, name, 0]), round(counts[TRIALS, name, 0])] += size
    return clustered_rate(shapes)


def _unless_all_alike(span: Estimate, items: int) -> Estimate:
    """If every item held, or none, so does every resample. Clopper and Pearson's bound serves."""
    bound = float(0.025 ** (1 / items))
    return {0.0: span._replace(high=1 - bound), 1.0: span._replace(low=bound)}.get(
        span.value or 0, span
    )


class Moved(NamedTuple):
    baseline: float
    new: float
    change: Estimate  # the new less the baseline's


class Paired:
    """Two runs on the same items. The draws are seeded, and do not hang on the items' order."""

    def __init__(self, pairs: Sequence[Pair], names: Sequence[str] = ()) -> None:
        counting = _counting((o for pair in pairs for o in (*pair.base, *pair.new)), names)
        items: dict[tuple[str, str], tuple[list[Outcome], list[Outcome]]] = {}
        for pair in pairs:
            base, new = items.setdefault(pair[:2], ([], []))
            tries = min(len(pair.base), len(pair.new))  # only equal sides can be swapped
            base += pair.base[:tries]
            new += pair.new[:tries]
        rows = Counter((_row(counting, base), _row(counting, new)) for base, new in items.values())
        alike = sorted(rows.items())
        self._sizes = numpy.array([size for _, size in alike], int)
        self._table = Table([sides[side] for side in (0, 1) for sides, _ in alike], names)
        self.baseline, self.new = map(_plain, self._sides(self._sizes[None]))
        self.names = [name for name in self.baseline if name in self.new]
        self._items, self._alike = list(items.values()), alike

    def _sides(self, kept: Any, swapped: Any = None) -> tuple[Values, Values]:
        swapped = numpy.zeros_like(kept) if swapped is None else swapped
        base, new = (numpy.hstack(order) for order in ((kept, swapped), (swapped, kept)))
        return self._table.values(base), self._table.values(new)

    def _changes(self, kept: Any, swapped: Any = None) -> Values:
        base, new = self._sides(kept, swapped)
        return {name: new[name] - base[name] for name in self.names}

    def change(self, name: str) -> float:
        return round(self.new[name] - self.baseline[name], 12)

    def moved(self) -> dict[str, Moved]:
        """With the intervals of a paired bootstrap over items."""
        sizes, random = self._sizes, numpy.random.default_rng(0)

        def draw(count: int) -> Values:
            return self._changes(random.multinomial(sizes.sum(), sizes / sizes.sum(), count))

        changes = {name: self.change(name) for name in self.names}
        spans = _spans(changes, _drawn(draw, RESAMPLES, self._table.width)) if changes else {}
        return {n: Moved(self.baseline[n], self.new[n], self._widened(n, spans[n])) for n in spans}

    def _widened(self, name: str, span: Estimate) -> Estimate:
        """For a share, to the axes' interval. By a bootstrap, 5 unchanged items prove no change."""
        outcomes = (each for sides in self._items for side in sides for each in side)
        if not _has_only(name, outcomes, lambda value: 0 <= value <= 1):
            return span
        changes = []
        for sides, size in self._alike:
            counts = [dict(row) for row in sides]
            if all((TRIALS, name, 0) in each for each in counts):
                base, new = (each[SUM, name, 0] / each[TRIALS, name, 0] for each in counts)
                changes += [new - base] * size
        other = Differences.of(changes).estimate()
        return span._replace(
            low=min(span.low or 0, other.low or 0), high=max(span.high or 0, other.high or 0)
        )

    def p_values(self, least: float) -> dict[str, tuple[float, float]]:
        """For a drop and for a rise: how often swapping the runs, item by item, gives as much.

        Unlike the bootstrap, that holds for a class of three items. `least` is the smallest
        level that they will be held to.
        """
        sizes, random = self._sizes, numpy.random.default_rng(0)
        count = min(100_000, max(RESAMPLES, round(10 / least)))

        def draw(count: int) -> Values:
            swapped = random.binomial(sizes, 0.5, (count, len(sizes)))
            return self._changes(sizes - swapped, swapped)

        as_much = {name: numpy.ones(2) for name in self.names}
        for changes in _drawn(draw, count, self._table.width):
            for name, drawn in changes.items():
                beyond = drawn - self.change(name)  # NaN counts against an alarm
                as_much[name] += (~(beyond > 1e-9)).sum(), (~(beyond < -1e-9)).sum()
        return {n: (its[0] / (count + 1), its[1] / (count + 1)) for n, its in as_much.items()}
