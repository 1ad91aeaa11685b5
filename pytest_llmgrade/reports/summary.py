"""The scores as JSON. See docs/reports.md."""

from typing import Any

from ..gate.analysis import Analysis
from ..grading.documents import STATES
from ..stats.changes import changes, flips, split
from ..stats.confusions import confusions, field_states, has_parts, new_confusions
from ..stats.figures import by_tag, by_task, grouped, labels, rates, repeats, spreads, task_average
from ..stats.intervals import Estimate
from ..stats.outcomes import Outcomes, by_model
from ..stats.pairing import Comparison, Pair
from ..stats.scores import CELLS, Tally
from ..types import AXES
from .figures import comparison_warnings, pairs_by_suite
from .judged import judged_summary
from .remarks import remarks


def summarise(analysis: Analysis) -> dict[str, Any]:
    scores, gate = analysis.scores, analysis.decision
    groups = grouped(scores.outcomes, lambda key, _: [(key.model, key.suite, key.variant)])
    models = by_model(scores.outcomes)
    return {
        "totals": _counts(scores.total()) | _intervals(scores.outcomes) | _metrics(scores.outcomes),
        "models": [
            {
                "model": model,
                **_counts(scores.total(model)),
                **_intervals(outcomes),
                **_metrics(outcomes),
                "variants": {name: found._asdict() for name, found in spreads(outcomes).items()},
            }
            for model, outcomes in models.items()
        ],
        "groups": [
            {"model": model, "suite": suite, "variant": variant or None, **_counts(tally)}
            | _details(groups[model, suite, variant])
            | judged_summary(groups[model, suite, variant], analysis, tally)
            for (model, suite, variant), tally in scores.groups.items()
        ],
        "comparisons": [_comparison(each, analysis) for each in analysis.comparisons],
        "notes": [
            *analysis.notes,
            *(f"{model}: {note}" for model in models for note in remarks(scores.total(model))),
        ],
        "gate": gate.status,
        "verdict": gate.sentence if gate.status else None,
        "gate_findings": [
            {"status": finding.status, "sentence": finding.sentence}
            for finding in (gate.findings if gate.status else ())
        ],
    }


def _counts(tally: Tally) -> dict[str, Any]:
    return {
        "trials": tally.trials,
        "errors": tally.errors,
        **{axis: tally.held[axis] for axis in AXES},
        "undecided": tally.undecided["correct"],
        "truncated": tally.truncated,
        "overruled": tally.overruled,
        "checked": {axis: tally.checked[axis] for axis in AXES},
        "cells": {cell: tally.cells[cell] for cell in CELLS},
        "causes": dict(tally.causes),
        "rates": {
            **{axis: tally.rate(axis) for axis in AXES},
            "lost_to_format": tally.lost_to_format,
            "among_submitted": tally.among_submitted,
            "passed_with_nudge": tally.passed_with_nudge if tally.nudge else None,
        },
        "tokens": {
            name: tally.tokens[name] for name in ("prompt", "completion", "thinking", "judge")
        },
        "cost": {n: round(tally.cost[n], 10) for n in ("paid", "reused")} if tally.cost else None,
        "judge": dict(tally.judge),
        "agent": dict(tally.agent),
        "tool_errors": dict(tally.tool_errors),
        "nudge": dict(tally.nudge),
    }


def _estimates(estimates: dict[str, Estimate]) -> dict[str, Any]:
    return {
        name: {key: value for key, value in estimate._asdict().items() if value is not None}
        for name, estimate in estimates.items()
    }


def _intervals(outcomes: Outcomes) -> dict[str, Any]:
    return {"items": len({key[:2] for key in outcomes}), "intervals": _estimates(rates(outcomes))}


def _metrics(outcomes: Outcomes) -> dict[str, Any]:
    from ..stats.metrics import metric_values  # numpy is slow to import

    return {"metrics": metric_values(outcomes)}


def _parts(outcomes: Outcomes) -> dict[str, Any]:
    from ..stats.metrics import metric_estimates

    its = list(outcomes.values())
    estimates = metric_estimates(outcomes) if has_parts(its) else {}
    matrix: dict[str, dict[str, Any]] = {}
    for (target, given), count in sorted(confusions(its).items(), key=str):
        row = matrix.setdefault(target, {"answers": {}, "no_answer": 0})
        (row if given is None else row["answers"])["no_answer" if given is None else given] = count
    return {
        "metric_intervals": _estimates({n: e for n, e in estimates.items() if n not in AXES}),
        "confusion": matrix,
        "fields": {
            path: {state: counts[state] for state in STATES.values()}
            for path, counts in sorted(field_states(its).items())
        },
    }


def _moved_metrics(pairs: list[Pair]) -> dict[str, Any]:
    from ..stats.metrics import Paired

    moved = Paired(pairs).moved() if has_parts(pair.new[0] for pair in pairs) else {}
    return {
        "metrics": {
            name: {"baseline": it.baseline, "new": it.new, **_estimates({"": it.change})[""]}
            for name, it in moved.items()
            if name not in AXES
        },
        "new_confusions": [
            {"target": target, "answer": given, "trials": count}
            for (target, given), count in sorted(new_confusions(pairs).items(), key=str)
        ],
    }


def _part(outcomes: Outcomes) -> dict[str, Any]:
    closed = labels(outcomes) if len(by_task(outcomes)) < 2 else None
    found = closed and closed._asdict() | {"recall": _estimates(closed.recall)}
    return _intervals(outcomes) | {"labels": found}


def _details(outcomes: Outcomes) -> dict[str, Any]:
    tries = repeats(outcomes)
    return _part(outcomes) | {
        **_metrics(outcomes),
        **_parts(outcomes),
        "tasks": {task: _part(its) for task, its in by_task(outcomes).items()},
        "task_average": task_average(outcomes),
        "tags": {tag: _intervals(its) for tag, its in by_tag(outcomes).items()},
        "repeats": tries and tries._asdict(),
    }


def _moved(pairs: list[Pair]) -> dict[str, Any]:
    return {
        "items": len({pair[:2] for pair in pairs}),
        "changes": {
            name: {
                "baseline": moved.baseline,
                "new": moved.new,
                **_estimates({"": moved.change})[""],
            }
            for name, moved in changes(pairs).items()
        },
        "split": _estimates(split(pairs)),
    }


def _comparison(comparison: Comparison, analysis: Analysis) -> dict[str, Any]:
    def named(pair: Pair) -> dict[str, str | None]:
        return {"suite": pair.suite, "item": pair.item, "variant": pair.variant or None}

    pairs = comparison.pairs
    return {
        "model": comparison.model,
        "baseline": comparison.baseline,
        **_moved(pairs),
        "suites": {
            name: _moved(its) | _moved_metrics(its) for name, its in pairs_by_suite(pairs).items()
        },
        "flips": {
            axis: {way: list(map(named, moved)) for way, moved in ways.items()}
            for axis, ways in flips(pairs).items()
        },
        "detectable_drop": analysis.detectable(comparison),
        "same_replies": comparison.same_replies,
        "warnings": list(comparison_warnings(comparison)),
    }
