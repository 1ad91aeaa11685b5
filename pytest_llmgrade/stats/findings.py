"""What a gate finds, and the verdict that the findings come to."""

from typing import Literal, NamedTuple

Status = Literal["pass", "fail", "inconclusive"]

REASONS = {
    "reasoning": "worse reasoning",
    "format": "the format, not the reasoning",
    "token_budget": "replies that the token limit cut off, not the reasoning",
    "undecided": "replies that the grader could not read",
}


class Finding(NamedTuple):
    status: Status
    sentence: str
    waivable: bool = False  # inconclusive for want of evidence, in a run that is sound


class GateResult(NamedTuple):
    findings: list[Finding]
    allows_inconclusive: bool = False

    @property
    def status(self) -> Status:
        statuses = {finding.status for finding in self.findings}
        return "fail" if "fail" in statuses else "pass" if statuses == {"pass"} else "inconclusive"

    @property
    def blocks(self) -> bool:
        waived = self.allows_inconclusive and all(
            finding.waivable or finding.status == "pass" for finding in self.findings
        )
        return self.status != "pass" and not (waived and self.findings)

    @property
    def sentence(self) -> str:
        reasons = [finding for finding in self.findings if finding.status == self.status]
        reasons.sort(key=lambda finding: finding.waivable)
        first = (
            reasons[0].sentence.replace(", all trials:", ":") if reasons else "nothing was checked"
        )
        more = f" (and {len(reasons) - 1} more)" if len(reasons) > 1 else ""
        if self.status == "pass":
            return f"Ship: all {len(reasons)} checks hold." if more else f"Ship {first}."
        if self.status == "fail":
            return f"Do not ship {first}{more}."
        opening = "Do not ship yet" if self.blocks else "Inconclusive, which is allowed"
        return f"{opening}: {first}{more}."


def points(share: float | None) -> str:
    return f"{round((share or 0) * 100, 1) + 0:.1f}"
