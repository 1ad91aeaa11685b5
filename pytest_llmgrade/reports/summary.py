"""The scores as JSON. See docs/reports.md."""

from collections.abc import Mapping
from typing import Any

from ..names import AXES, EQUAL_LENGTH, STATES
from ..runs.analysis import Analysis
from ..stats.changes import changes, flips, split
from ..stats.comparison import Comparison
from ..stats.confusions import confusions, field_states, new_confusions
from ..stats.drops import Change, Drops
from ..stats.figures import labels, repeats, spreads, task_average
from ..stats.intervals import Estimate
from ..stats.paired import PairedTable
from ..stats.pairing import Pair
from ..stats.table import ScoreTable, rates
from ..stats.tallies import CELLS, Tally
from .comparisons import comparison_warnings, has_same_replies
from .judged import judged_summary
from .metrics import further_metrics, metric_values
from .remarks import remarks
from .remedies import remedies
from .slices import slice_summary
from .unlabelled import unlabelled_counts
from .verdict import Verdict


def summarise(analysis: Analysis) -> dict[str, Any]:
    tallies, table, verdict = analysis.tallies, analysis.table, Verdict(analysis.decision)
    models = table.by("model")
    groups = {
        (model, suite, variant): part
        for model, own in models.items()
        for suite, whole in own.by("suite").items()
        for variant, part in whole.by("variant").items()
    }
    return {
        "totals": _counts(tallies.total()) | _intervals(table) | _metrics(table),
        "models": [
            {
                "model": model,
                **_counts(tallies.total(model)),
                **_intervals(scores),
                **_metrics(scores),
                "variants": {name: found._asdict() for name, found in spreads(scores).items()},
            }
            for model, scores in models.items()
        ],
        "groups": [
            {"model": model, "suite": suite, "variant": variant or None, **_counts(tally)}
            | ({"not_perturbed": left} if (left := analysis.not_perturbed.get(suite)) else {})
            | _details(groups[model, suite, variant])
            | judged_summary(groups[model, suite, variant], analysis, tally)
            for (model, suite, variant), tally in tallies.groups.items()
        ],
        "comparisons": [_comparison(each, analysis) for each in analysis.comparisons],
        "slices": slice_summary(analysis),
        "notes": [
            *analysis.notes,
            *(f"{model}: {note}" for model in models for note in remarks(tallies.total(model))),
        ],
        "gate": verdict.status,
        "verdict": verdict.sentence if verdict.status else None,
        "remedies": [remedy._asdict() for remedy in remedies(analysis)],
        "gate_findings": [
            {"status": said.status, "sentence": said.sentence} for said in verdict.statements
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


def _estimate(estimate: Estimate) -> dict[str, Any]:
    return {key: value for key, value in estimate._asdict().items() if value is not None}


def _estimates(estimates: Mapping[str, Estimate | None]) -> dict[str, Any]:
    return {name: _estimate(estimate) for name, estimate in estimates.items() if estimate}


def _changes(moved: Mapping[str, Change | None]) -> dict[str, Any]:
    return {
        name: {"baseline": change.baseline, "new": change.new, **_estimate(change.change)}
        | ({"lacks_targets": True} if change.is_open else {})
        for name, change in moved.items()
        if change
    }


def _intervals(table: ScoreTable) -> dict[str, Any]:
    return {"items": table.item_count, "intervals": _estimates(rates(table))}


def _metrics(table: ScoreTable) -> dict[str, Any]:
    return {"metrics": metric_values(table)}


def _parts(table: ScoreTable) -> dict[str, Any]:
    matrix: dict[str, dict[str, Any]] = {}
    for (target, given), count in sorted(confusions(table).items(), key=str):
        row = matrix.setdefault(target, {"answers": {}, "no_answer": 0})
        (row if given is None else row["answers"])["no_answer" if given is None else given] = count
    return {
        "metric_intervals": _estimates({m.name: table.estimate(m) for m in further_metrics(table)}),
        "confusion": matrix,
        "fields": {
            path: {state: counts[state] for state in STATES.values()}
            for path, counts in sorted(field_states(table.values()).items())
        },
    }


def _moved_metrics(paired: PairedTable) -> dict[str, Any]:
    metrics = (metric for metric in further_metrics(paired) if metric.name != EQUAL_LENGTH)
    return {
        "metrics": _changes({metric.name: Drops(paired, metric).change for metric in metrics}),
        "new_confusions": [
            {"target": target, "answer": given, "trials": count}
            for (target, given), count in sorted(new_confusions(paired).items(), key=str)
        ],
    }


def _part(scores: ScoreTable) -> dict[str, Any]:
    closed = labels(scores) if len(scores.by("task")) < 2 else None
    found = closed and closed._asdict() | {"recall": _estimates(closed.recall)}
    return _intervals(scores) | {"labels": found}


def _details(scores: ScoreTable) -> dict[str, Any]:
    tries = repeats(scores)
    return _part(scores) | {
        **_metrics(scores),
        **_parts(scores),
        "tasks": {task: _part(part) for task, part in scores.by("task").items()},
        "task_average": task_average(scores),
        "tags": {tag: _intervals(part) for tag, part in scores.by("tag").items()},
        "repeats": tries and tries._asdict(),
    }


def _moved(paired: PairedTable) -> dict[str, Any]:
    return {
        "items": paired.item_count,
        "changes": _changes(changes(paired)),
        "split": _estimates(split(paired)),
    }


def _comparison(comparison: Comparison, analysis: Analysis) -> dict[str, Any]:
    def named(pair: Pair) -> dict[str, str | None]:
        return {"suite": pair.suite, "item": pair.item, "variant": pair.variant or None}

    paired = comparison.compared
    return {
        "model": comparison.model,
        "baseline": comparison.baseline,
        **_moved(paired),
        "suites": {
            name: _moved(part) | _moved_metrics(part)
            for name, part in paired.by("suite and variant").items()
        },
        "flips": {
            axis: {way: list(map(named, moved)) for way, moved in ways.items()}
            for axis, ways in flips(paired).items()
        },
        "unlabelled": unlabelled_counts(paired),
        "detectable_drop": analysis.detectable(comparison),
        "same_replies": has_same_replies(comparison),
        "warnings": list(comparison_warnings(comparison)),
    }
