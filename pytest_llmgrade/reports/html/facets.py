"""What the page can filter a trial by. Every link in the page is a set of these filters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from ...gate.analysis import Analysis
from ...gate.findings import UNCOVERED
from ...gate.known_misses import NEW_MISS, new_misses, recurs
from ...grading.documents import RIGHT, STATES
from ...stats.counts import Counting
from ...stats.figures import answers_given, by_suite, grouped, label_sets
from ...stats.links import NEW_ERROR, NO_VARIANT
from ...stats.outcomes import Outcome, Outcomes, by_model
from ...stats.pairing import NEW_PROMPT, Comparison, Pair, unit_of
from ...stats.scores import summary_of
from ...suites.metric_names import EQUAL_LENGTH, WIN_RATE
from ...types import Trial, TrialKey
from ..judged import RESULTS
from ..words import LOSSES, NO_CLASS, SHORT_CAUSES, TOOL_ERRORS, Event

Facet = tuple[str, str]  # a filter's name, and a value that the trial has for it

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
    "before": "held in the baseline",
    "after": "held in this run",
    "baseline": "outcome in the baseline",
    "reason": "passed moved through",
    "gap": "items",
    "call": "tool calls",
    "label": "target",
    "given": "answer",
    "event": "",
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
    return "passed" if axes else "no target"


def of_run(analysis: Analysis) -> dict[TrialKey, set[Facet]]:
    """All that needs no more than the outcomes."""
    outcomes = analysis.scores.outcomes
    found = {key: set(_own(key, outcome)) for key, outcome in outcomes.items()}
    sources = [_among_others(its) for its in by_model(outcomes).values()]
    sources += [_compared(each, outcomes) for each in analysis.comparisons]
    for source in (*sources, _under_the_gate(analysis)):
        for key, facets in source:
            found[key].update(facets)
    return found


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
    yield from [("call", "any")] * bool(summary["agent"].get("tool_calls"))


def _own(key: TrialKey, outcome: Outcome) -> Iterator[Facet]:
    yield from (("model", key.model), ("suite", key.suite), ("variant", key.variant or NO_VARIANT))
    yield "outcome", outcome_name(outcome)
    yield from [("task", outcome.task)] * bool(outcome.task)
    yield from (("tag", tag) for tag in outcome.tags)
    yield from ((axis, _RESULTS[result]) for axis, result in outcome.axes.items())
    yield from [("cause", SHORT_CAUSES[outcome.cause])] if outcome.cause else ()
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


def _scores(outcome: Outcome, counting: Counting) -> dict[str, float]:
    """The trial's own result in each metric that it counts in. At 0, it missed."""
    scores: dict[str, float] = {}
    for name, value in (*outcome.axes.items(), *outcome.values.items(), *outcome.instructions):
        scores[name] = min(float(value or 0), scores.get(name, float("inf")))
    if outcome.values.get(WIN_RATE, 0) is None:
        del scores[WIN_RATE]
    elif WIN_RATE in scores:
        scores[EQUAL_LENGTH] = scores[WIN_RATE]
    fields = {path: not states.strip(RIGHT) for path, states in outcome.fields.items()}
    scores |= {f"field/{path}": fields[path] for path in fields.keys() & counting.paths.keys()}
    scores |= {"field_f1": all(fields.values())} if fields else {}
    wanted, given = counting.classes(outcome)
    for family, names in (("recall", wanted), ("precision", given), ("f1", wanted | given)):
        scores |= {f"{family}/{name}": name in wanted and name in given for name in names}
    return scores | dict.fromkeys(
        ("macro_f1", "micro_f1") if wanted | given else (), wanted == given
    )


def _among_others(outcomes: Outcomes) -> Iterator[tuple[TrialKey, Iterable[Facet]]]:
    """For one model: what depends on the suite's classes, or on the item's other trials."""
    for its in by_suite(outcomes).values():
        counting = Counting(its.values())
        for key, outcome in its.items():
            scores = _scores(outcome, counting)
            yield key, [("metric", name) for name in scores]
            yield key, [("held" if score else "missed", name) for name, score in scores.items()]
            wanted, given = counting.classes(outcome)
            if wanted and not outcome.members:
                yield key, [("target", min(wanted)), ("answer", next(iter(given), NO_CLASS))]
    for _, part, _ in label_sets(outcomes):
        checked = {key: outcome for key, outcome in part.items() if "correct" in outcome.axes}
        yield from ((key, [("label", outcome.label)]) for key, outcome in checked.items())
        yield from ((key, [("given", name)]) for key, name in answers_given(checked).items())
    scored = {key: outcome for key, outcome in outcomes.items() if "passed" in outcome.axes}
    for its in grouped(scored, lambda key, _: [key[:4]]).values():
        if len({bool(outcome.axes["passed"]) for outcome in its.values()}) > 1:
            yield from ((key, [("event", Event.FLAKY)]) for key in its)
    variants = grouped(scored, lambda key, _: [key.suite])
    counts = {suite: len({key.variant for key in its}) for suite, its in variants.items()}
    for (suite, *_), its in grouped(scored, lambda k, _: [(k.suite, k.item, k.repeat)]).items():
        results = [outcome.axes["passed"] for outcome in its.values()]
        if len(results) == counts[suite] > 1:
            events = [Event.SOME_VARIANT] * any(results) + [Event.EVERY_VARIANT] * all(results)
            yield from ((key, [("event", event) for event in events]) for key in its)


def _compared(
    comparison: Comparison, outcomes: Outcomes
) -> Iterator[tuple[TrialKey, Iterable[Facet]]]:
    own = {key: outcome for key, outcome in outcomes.items() if key.model == comparison.model}
    trials = grouped(own, lambda key, _: [unit_of(key)])
    paired = {pair[:3]: pair for pair in comparison.pairs}
    sides: dict[str, list[Outcome]] = defaultdict(list)
    for each in comparison.pairs:
        sides[each.suite] += [*each.base, *each.new]
    countings = {suite: Counting(its) for suite, its in sides.items()}
    for item in comparison.items:
        pair = paired.get(item[:3])
        moves = list(_moves(pair, countings[pair.suite])) if pair else []
        for at, (key, outcome) in enumerate(trials.get(item[:3], {}).items()):
            facets = [("gap", item.gap)] * bool(item.gap)
            if outcome.error and not all(old.error for old in item.base):
                facets.append(("change", NEW_ERROR))
            if pair and not outcome.error:
                old = pair.base[min(at, len(pair.base) - 1)]
                facets += [("compared", "yes"), ("baseline", outcome_name(old)), *moves]
                shared = old.axes.keys() & outcome.axes.keys()
                both = bool(old.axes.get("submitted") and outcome.axes.get("submitted"))
                for name, side in (("before", old), ("after", outcome)):
                    facets += [(name, axis) for axis in shared if side.axes[axis]]
                    facets += [(name, "both_submitted")] * bool(both and side.axes.get("correct"))
            yield key, facets if pair and not outcome.error else [*facets, ("compared", "no")]


def _means(side: list[Outcome], counting: Counting) -> Mapping[str, float]:
    scores = defaultdict(list)
    for outcome in side:
        own = _scores(outcome, counting)
        if outcome.axes.get("submitted") and "correct" in own:
            own["both_submitted"] = own["correct"]
        for name, score in own.items():
            scores[name].append(score)
    return {name: its[0] if len(its) == 1 else fmean(its) for name, its in scores.items()}


def _moves(pair: Pair, counting: Counting) -> Iterator[Facet]:
    """They hold for all of the item's trials, as the statistics take its repeats together."""
    then, now = _means(pair.base, counting), _means(pair.new, counting)
    for name in then.keys() | now.keys():
        # A class that was not given cost that class nothing.
        if (name in then and name in now) or name.startswith(("precision/", "f1/")):
            moved = now.get(name, 1) - then.get(name, 1)
            yield from [("change", f"{'lost' if moved < 0 else 'gained'} {name}")] * bool(moved)
    for passing, failing in ((then, pair.new), (now, pair.base)):
        if passing.get("passed"):
            yield from (("reason", LOSSES[outcome.loss]) for outcome in failing if outcome.loss)
    yield from [("change", NEW_PROMPT)] * (pair.base[0].prompt != pair.new[0].prompt)


def _under_the_gate(analysis: Analysis) -> Iterator[tuple[TrialKey, Iterable[Facet]]]:
    gate, outcomes = analysis.gate, analysis.scores.outcomes
    if not (gate and gate.rules):
        return
    for key, outcome in outcomes.items():
        yield key, [("event", UNCOVERED)] * bool(gate.uncovered(key, outcome))
    models = by_model(outcomes)
    for rule in (rule for rule in gate.rules if rule.limit == "known_misses"):
        for comparison in analysis.comparisons:
            own = models.get(comparison.model, {})
            for key, axes in new_misses(rule, own, comparison).items():
                yield (
                    key,
                    [("change", NEW_MISS)] * recurs(axes, gate.second_tries.get(key, own[key])),
                )
