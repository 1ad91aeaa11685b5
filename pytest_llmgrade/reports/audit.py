"""A grader's agreement with labels, and the replies on which they differ."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..names import WIN_RATE
from ..runs.labels import Labelled
from ..stats.agreement import agreement, share
from ..stats.intervals import Estimate
from ..types import Trial
from .links import listed
from .misses import describe_reading
from .table import render_table
from .text import printable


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


def judge_figures(rows: list[Labelled]) -> dict[str, dict[str, Estimate]]:
    """For each check. A pair has no right or wrong, so it has only the agreement."""
    figures = {}
    for name in dict.fromkeys(row.decided.name for row in rows):
        its = [(row.label, row.decided.result) for row in rows if row.decided.name == name]
        figures[name] = (
            {"agreement": share(sum(label == result for label, result in its), len(its))}
            if name == WIN_RATE
            else agreement((bool(label), None if it is None else bool(it)) for label, it in its)
        )
    return figures


def judge_lines(
    rows: list[Labelled], figures: dict[str, dict[str, Estimate]], examples: int
) -> Iterator[str]:
    for name in figures:
        differing = [r for r in rows if r.decided.name == name and r.label != r.decided.result]
        if items := listed((row.key.item for row in differing), examples) if examples > 0 else "":
            yield printable(f"On {name}, the judge and the label differ for: {items}.")
    yield from render_table(
        ["check and measure", "value", "95% interval", "count"],
        [
            [f"{name}: {measure.replace('_', ' ')}", *_cells(estimate, measure)]
            for name, its in figures.items()
            for measure, estimate in its.items()
        ],
    )


def _cells(estimate: Estimate, name: str) -> list[str]:
    form = ".3f" if name == "kappa" else ".1%"
    count = "" if estimate.of is None else f"{estimate.count} of {estimate.of}"
    if estimate.value is None:
        return ["-", "-", count]
    return [f"{estimate.value:{form}}", f"{estimate.low:{form}} to {estimate.high:{form}}", count]
