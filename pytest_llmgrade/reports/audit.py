"""A grader's agreement with labels, and the replies on which they differ."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..stats.agreement import agreement, share
from ..stats.intervals import Estimate
from ..types import Trial
from .misses import describe_reading
from .table import render_table


class Audited(NamedTuple):
    trial: Trial
    label: bool
    verdict: bool | None
    bad_step: int | None = None  # by the label, from 1


def measure(rows: list[Audited], *, logic: bool) -> dict[str, Estimate]:
    figures = agreement((row.label, row.verdict) for row in rows)
    if logic:
        flawed = [row for row in rows if row.bad_step and row.trial.verdict is not None]
        found = sum(row.bad_step == row.trial.verdict.bad_step for row in flawed)  # type: ignore[union-attr]
        figures["first_bad_step_found"] = share(found, len(flawed))
    return figures


def _disagreements(rows: list[Audited]) -> dict[str, list[Audited]]:
    return {
        "false_accepts": [row for row in rows if row.verdict and not row.label],
        "false_rejects": [row for row in rows if row.label and not row.verdict],
    }


def audit_summary(rows: list[Audited], figures: Mapping[str, Estimate]) -> dict[str, Any]:
    return {
        "labelled": len(rows),
        **{name: estimate._asdict() for name, estimate in figures.items()},
        "disagreements": {
            name: [row.trial.key.item for row in found]
            for name, found in _disagreements(rows).items()
        },
    }


def audit_lines(
    rows: list[Audited], figures: Mapping[str, Estimate], examples: int
) -> Iterator[str]:
    for name, found in _disagreements(rows).items():
        if found and examples > 0:
            yield f"=== {name.replace('_', ' ').capitalize()}: {len(found):,}"
            yield from (describe_reading(row.trial) for row in found[:examples])
            yield ""
    yield from render_table(
        ["measure", "value", "95% interval", "count"],
        [[name.replace("_", " "), *_cells(estimate, name)] for name, estimate in figures.items()],
    )
    yield "False accepts are a share of what is labelled wrong; false rejects, of what is right."


def _cells(estimate: Estimate, name: str) -> list[str]:
    form = ".3f" if name == "kappa" else ".1%"
    count = "" if estimate.of is None else f"{estimate.count} of {estimate.of}"
    if estimate.value is None:
        return ["-", "-", count]
    return [f"{estimate.value:{form}}", f"{estimate.low:{form}} to {estimate.high:{form}}", count]
