"""The scores as JSON. See docs/results.md."""

import json
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..records.reader import is_record
from ..stats.gate import GateResult
from ..stats.scores import CELLS, Scores, Tally
from ..types import AXES
from .terminal import remarks


def summarise(scores: Scores, gate: GateResult | None = None) -> dict[str, Any]:
    return {
        "totals": _counts(scores.total()),
        "groups": [
            {"model": model, "suite": suite, "variant": variant or None, **_counts(tally)}
            for (model, suite, variant), tally in scores.groups.items()
        ],
        "notes": [
            f"{model}: {note}"
            for model in dict.fromkeys(model for model, _, _ in scores.groups)
            for note in remarks(scores.total(model))
        ],
        "gate": gate.status if gate else None,
        "gate_findings": [finding._asdict() for finding in gate.findings] if gate else [],
    }


def _counts(tally: Tally) -> dict[str, Any]:
    return {
        "trials": tally.trials,
        "errors": tally.errors,
        **{axis: tally.held[axis] for axis in AXES},
        "undecided": tally.undecided["correct"],
        "truncated": tally.truncated,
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
        "judge": dict(tally.judge),
        "agent": dict(tally.agent),
        "tool_errors": dict(tally.tool_errors),
        "nudge": dict(tally.nudge),
    }


def write_summary(path: Path, summary: dict[str, Any]) -> None:
    try:
        if is_record(path):
            raise InputError(f"{path} is a run record. Write the summary to another file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: cannot write the summary: {error.strerror}.") from None
