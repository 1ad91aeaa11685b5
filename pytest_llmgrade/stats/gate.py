"""Hold scores against floors. The gate fails closed: what was not measured never passes."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from .scores import Scores, Tally

Status = Literal["pass", "fail", "inconclusive"]


class Floor(NamedTuple):
    axis: str
    rate: float
    suite: str | None = None  # None covers every trial


class Finding(NamedTuple):
    status: Status
    sentence: str


class GateResult(NamedTuple):
    status: Status
    findings: list[Finding]


def apply_gate(
    floors: Sequence[Floor], scores: Scores, models: Iterable[str], *, complete: bool
) -> GateResult:
    """Each model is gated on its own."""
    if not complete:
        return GateResult("inconclusive", [Finding("inconclusive", "the run did not finish")])
    findings = [
        _finding(floor, scores.total(model, floor.suite), f"{model}, {floor.suite or 'all trials'}")
        for model in models
        for floor in floors
    ]
    statuses = {finding.status for finding in findings}
    worst: Status = (
        "fail" if "fail" in statuses else "pass" if statuses == {"pass"} else "inconclusive"
    )
    return GateResult(worst, findings)


def _finding(floor: Floor, tally: Tally, scope: str) -> Finding:
    axis = floor.axis
    held, checked, errors = tally.held[axis], tally.checked[axis], tally.errors
    if not checked:
        why = "every trial ended in an error" if errors else f"no trial was checked on {axis}"
        return Finding("inconclusive" if errors else "fail", f"{scope}: {why}")
    meets = held / checked >= floor.rate
    sentence = (
        f"{scope}: {axis} is {held / checked:.1%} ({held} of {checked}), "
        f"{'which meets' if meets else 'below'} the floor of {floor.rate * 100:g}%"
    )
    undecided = tally.undecided[axis]
    if (held + undecided + errors) / (checked + errors) < floor.rate:
        return Finding("fail", sentence)
    if errors:
        return Finding("inconclusive", f"{sentence}, but errors left out {errors} more")
    if not meets:
        return Finding("inconclusive", f"{sentence}, but it hangs on {undecided} undecided")
    return Finding("pass", sentence)
