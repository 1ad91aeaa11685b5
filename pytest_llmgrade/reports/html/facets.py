"""What the page can filter a trial by. Every link in the page is a set of these filters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ...gate.known_misses import new_misses, recurs
from ...gate.misses import uncovered_misses
from ...names import RIGHT, STATES, USAGE, WIN_RATE, TrialKey
from ...runs.analysis import Analysis
from ...runs.summaries import summary_of
from ...stats.cells import Cell
from ...stats.comparison import Comparison
from ...stats.confusions import confusion_of
from ...stats.figures import answers_given, label_sets
from ...stats.metrics.registry import columns_of
from ...stats.outcomes import Outcome
from ...stats.paired import PairedTable
from ...stats.pairing import Unit, unit_of
from ...stats.scores import AMONG_SUBMITTED
from ...stats.table import ScoreTable
from ...stats.unlabelled import BY_ANSWER
from ...types import Trial
from ..judged import RESULTS
from ..links import NEW_ERROR, NO_VARIANT
from ..slices import slice_filter
from ..words import (
    LOSSES,
    NEW_MISS,
    NEW_PROMPT,
    NO_CLASS,
    SHORT_CAUSES,
    TOOL_ERRORS,
    UNCOVERED,
    Event,
)

Facet = tuple[str, str]  # a filter's name, and a value that the trial has for it
_Facets = Iterator[tuple[TrialKey, Iterable[Facet]]]

# The outcomes, in the order of a chart, each with its class in the style sheet.
OUTCOMES = {
    "passed": "passed",
    "correct but not submitted": "format",
    "not submitted": "format",
    "wrong": "wrong",
    "wrong and not submitted": "both",
    "failed a check": "check",
    "undecided": "undecided",
    "no target": "none",
    "error": "error",
}
# How a filter reads before its value, where its name is not enough.
TITLES = {
    "metric": "counts in",
    "undecided": "undecided on",
    "before": "held in the baseline",
    "after": "held in this run",
    "baseline": "outcome in the baseline",
    "reason": "passed moved through",
    "gap": "items",
    "call": "tool calls",
    "label": "target",
    "given": "answer",
    "event": "",
    "slice": "",
}

_RESULTS = {True: "yes", False: "no", None: "undecided"}


def outcome_name(outcome: Outcome) -> str:
    axes = outcome.axes
    correct, submitted = axes.get("correct", True), axes.get("submitted", True)
    others = [axes.get(axis, True) for axis in ("behaviour", "logic")]
    if outcome.error:
        return "error"
    if correct is False:
        return "wrong" if submitted else "wrong and not submitted"
    if False in others:
        return "failed a check"
    if None in (correct, submitted, *others):
        return "undecided"
    if not submitted:
        return "correct but not submitted" if "correct" in axes else "not submitted"
    return "passed" if axes and not outcome.is_unlabelled else "no target"


def of_run(analysis: Analysis) -> dict[TrialKey, set[Facet]]:
    """All that needs no more than the outcomes."""
    models = analysis.table.by("model")
    facets = {key: set(_own(key, outcome)) for key, outcome in analysis.table.items()}
    sources = [source(own) for own in models.values() for source in (_by_metric, _among_others)]
    sources += [
        _compared(each, models[each.model]) for each in analysis.comparisons if each.model in models
    ]
    for source in (*sources, _under_the_gate(analysis), _in_slices(analysis)):
        for key, more in source:
            facets[key].update(more)
    return facets


def of_trial(trial: Trial, outcome: Outcome) -> Iterator[Facet]:
    summary = summary_of(trial, outcome)
    events = {
        Event.CUT_OFF: summary["truncated"],
        Event.THOUGHT_UNASKED: summary["thought_unasked"],
        Event.OVERRULED: summary["overruled"],
        Event.AGENT: summary["agent"],
        Event.CALL_AS_TEXT: summary["agent"].get("calls_as_text"),
    }
    yield from (("event", event) for event, happened in events.items() if happened)
    yield from (("judge", event) for event in summary["judge"])
    yield from (("nudge", event) for event in summary["nudge"])
    yield from (("call", TOOL_ERRORS[kind]) for kind in summary["tool_errors"])
    if summary["agent"].get("tool_calls"):
        yield "call", "any"


def _own(key: TrialKey, outcome: Outcome) -> Iterator[Facet]:
    yield from (("model", key.model), ("suite", key.suite), ("variant", key.variant or NO_VARIANT))
    yield "outcome", outcome_name(outcome)
    if outcome.task:
        yield "task", outcome.task
    yield from (("tag", tag) for tag in outcome.tags)
    yield from ((axis, _RESULTS[result]) for axis, result in outcome.axes.items())
    if outcome.cause:
        yield "cause", SHORT_CAUSES[outcome.cause]
    for path, states in outcome.fields.items():
        yield from (("field", f"{path} is {STATES[state]}") for state in states if state != RIGHT)
    if WIN_RATE in outcome.values:
        yield "pair", RESULTS[outcome.values[WIN_RATE]]
    events = {
        "replied": not outcome.error,
        "no result": outcome.is_missing,
        "missed a test": False in outcome.axes.values(),
        Event.JUDGED_PAIR: outcome.by_order is not None,
        Event.BY_ORDER: outcome.by_order,
    }
    yield from (("event", event) for event, happened in events.items() if happened)


def _by_metric(table: ScoreTable) -> _Facets:
    """Which metrics each trial counts in, and how it did there."""
    for name, metric in table.metrics.items():
        cells: dict[TrialKey, list[Cell]] = defaultdict(list)
        for score in columns_of(metric, table.columns) if name not in USAGE else ():
            for key in table.columns[score]:
                cells[key].append(table.rows[key][score])
        for key, own in cells.items():
            if any(cell.undecided for cell in own):
                yield key, [("undecided", name)]
            if any(cell.reported for cell in own):
                # A check that gives a number has missed only at 0.
                is_number = name in table[key].values or not metric.is_share
                holds = all(c.total != 0 if is_number else c.total == c.reported for c in own)
                yield key, [("metric", name), ("held" if holds else "missed", name)]


def _among_others(table: ScoreTable) -> _Facets:
    """For one model: what depends on the suite's classes, or on the item's other trials."""
    for key, outcome in table.items():
        for target, answer in confusion_of(outcome, table.scorers[key.suite]):
            yield key, [("target", target), ("answer", NO_CLASS if answer is None else answer)]
    for _, part, _ in label_sets(table):
        yield from ((k, [("label", it.label)]) for k, it in part.items() if "correct" in it.axes)
        yield from ((key, [("given", name)]) for key, name in answers_given(part).items())
    for suite in table.where(lambda _, outcome: "passed" in outcome.axes).by("suite").values():
        tries: dict[tuple[str, str], list[TrialKey]] = defaultdict(list)
        variants: dict[tuple[str, int], list[TrialKey]] = defaultdict(list)
        for key in suite:
            tries[key.item, key.variant].append(key)
            variants[key.item, key.repeat].append(key)
        for keys in tries.values():
            if len({bool(suite[key].axes["passed"]) for key in keys}) > 1:
                yield from ((key, [("event", Event.FLAKY)]) for key in keys)
        for keys in variants.values():
            passes = [suite[key].axes["passed"] for key in keys]
            for event, join in ((Event.SOME_VARIANT, any), (Event.EVERY_VARIANT, all)):
                if len(keys) == len(suite.by("variant")) > 1 and join(passes):
                    yield from ((key, [("event", event)]) for key in keys)


def _compared(comparison: Comparison, table: ScoreTable) -> _Facets:
    trials: dict[Unit, list[TrialKey]] = defaultdict(list)
    for key in sorted(table, key=lambda key: key.repeat):
        trials[unit_of(key)].append(key)
    paired, moves = (
        {pair[:3]: pair for pair in comparison.compared.pairs},
        _moves(comparison.compared),
    )
    for item in comparison.table.pairs:
        pair = paired.get(item[:3])
        for at, key in enumerate(trials[item[:3]]):
            outcome = table[key]
            if item.gap:
                yield key, [("gap", item.gap)]
            if outcome.error and not all(old.error for old in item.base):
                yield key, [("change", NEW_ERROR)]
            if pair and not outcome.error:
                yield key, moves[item[:3]]
                yield key, _beside(pair.base[min(at, len(pair.base) - 1)], outcome)
            else:
                yield key, [("compared", "no")]


def _beside(old: Outcome, new: Outcome) -> Iterator[Facet]:
    yield from (("compared", "yes"), ("baseline", outcome_name(old)))
    for name, side in (("before", old), ("after", new)):
        yield from ((name, axis) for axis in old.axes.keys() & new.axes.keys() if side.axes[axis])
        if old.axes.get("submitted") and new.axes.get("submitted") and side.axes.get("correct"):
            yield name, "both_submitted"
    if old.prompt != new.prompt:
        yield "change", NEW_PROMPT


def _moves(paired: PairedTable) -> dict[Unit, list[Facet]]:
    """They hold for all of an item's trials, as the statistics take its repeats together."""
    columns = {
        n: columns_of(m, paired.columns) for n, m in paired.metrics.items() if n not in USAGE
    }
    moves: dict[Unit, list[Facet]] = defaultdict(list)
    for name, scores in (columns | {"both_submitted": [AMONG_SUBMITTED]}).items():
        for sides in (sides for score in scores for sides in paired.column(score).counted):
            # A class that was not given cost that class nothing.
            then = sides.base / sides.base_weight if sides.base_weight else 1
            now = sides.new / sides.new_weight if sides.new_weight else 1
            if then != now:
                way = "lost" if now < then else "gained"
                moves[paired.pairs[sides.at][:3]].append(("change", f"{way} {name}"))
    for axis in BY_ANSWER:
        for at, loss in paired.labelled_losses(axis).items():
            if loss:
                way = "lost" if loss > 0 else "gained"
                moves[paired.pairs[at][:3]].append(("change", f"{way} {axis}"))
    for sides in paired.column("passed").counted:
        pair = paired.pairs[sides.at]
        for passing, failing in ((sides.base, pair.new), (sides.new, pair.base)):
            if passing:
                moves[pair[:3]] += (("reason", LOSSES[it.loss]) for it in failing if it.loss)
    return moves


def _under_the_gate(analysis: Analysis) -> _Facets:
    gate, table = analysis.gate, analysis.table
    if gate.rules:
        yield from ((key, [("event", UNCOVERED)]) for key in uncovered_misses(gate.rules, table))
    for rule in (rule for rule in gate.rules if rule.limit == "known_misses"):
        for comparison in analysis.comparisons:
            own = table.by("model").get(comparison.model, ScoreTable({}))
            for key, axes in new_misses(rule, own, comparison).items():
                if recurs(axes, gate.second_tries.get(key, own[key])):
                    yield key, [("change", NEW_MISS)]


def _in_slices(analysis: Analysis) -> _Facets:
    for found in analysis.slices:
        units = {pair[:3] for pair in found.pairs}
        for key in analysis.table.by("model")[found.model]:
            if unit_of(key) in units:
                yield key, [("slice", slice_filter(found))]
