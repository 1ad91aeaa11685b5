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
        if self.status == "pass":
            only = self.findings[0].sentence if len(self.findings) == 1 else None
            return f"Ship: {only or f'all {len(self.findings)} checks of the gate hold'}."
        reasons = [finding for finding in self.findings if finding.status == self.status]
        reasons.sort(key=lambda finding: finding.waivable)
        opening = "Do not ship" if self.status == "fail" else "Do not ship yet"
        more = f" (and {len(reasons) - 1} more)" if len(reasons) > 1 else ""
        first = reasons[0].sentence if reasons else "nothing was checked"
        return f"{opening if self.blocks else 'Inconclusive, which is allowed'}: {first}{more}."


def points(share: float | None) -> str:
    return f"{round((share or 0) * 100, 1) + 0:.1f}"
