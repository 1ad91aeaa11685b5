"""What a run comes to. The exit status, the closing sentence and every report are read from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..errors import EXIT_ERRORS, EXIT_INCONCLUSIVE
from ..stats.links import from_parts, joined, parts_of, sentence

Status = Literal["pass", "fail", "inconclusive"]

_WORST_FIRST = ("fail", "inconclusive", "pass")


class Finding(NamedTuple):
    status: Status
    sentence: str
    about: Literal["rule", "tests", "errors"] = "rule"
    waivable: bool = False  # it lacks only items: not even the worst reading fails
    is_drop: bool = False  # making this run the baseline would hide it


@dataclass(frozen=True)
class Decision:
    findings: Sequence[Finding] = ()
    is_gated: bool = False
    allows_inconclusive: bool = False
    caveats: Sequence[str] = ()  # what a reader must know, though it blocks nothing

    @property
    def status(self) -> Status | None:
        """None without a gate."""
        if not self.is_gated:
            return None
        statuses = {finding.status for finding in self.findings}
        return "fail" if "fail" in statuses else "pass" if statuses == {"pass"} else "inconclusive"

    @property
    def blockers(self) -> list[Finding]:
        return [
            finding
            for finding in self.findings
            if finding.status != "pass" and not (finding.waivable and self.allows_inconclusive)
        ]

    @property
    def blocks(self) -> bool:
        return bool(self.blockers) or (self.is_gated and not self.findings)

    @property
    def exit_status(self) -> int:
        failed = {finding.about for finding in self.findings if finding.status == "fail"}
        if "rule" not in failed and any(finding.about == "errors" for finding in self.findings):
            return EXIT_ERRORS
        return 1 if failed else EXIT_INCONCLUSIVE * self.blocks

    @property
    def sentence(self) -> str:
        return joined([self.verdict, *self.caveats], between=" ")

    @property
    def _reasons(self) -> list[Finding]:
        reasons = (finding for finding in self.findings if finding.status == self.status)
        return sorted(reasons, key=lambda finding: (finding.waivable, finding.about != "errors"))

    @property
    def further_findings(self) -> list[Finding]:
        """Those that the verdict does not quote, the worst first."""
        reasons = self._reasons
        quoted = reasons[:1] if self.status != "pass" or len(reasons) == 1 else []
        others = (finding for finding in self.findings if finding not in quoted)
        return sorted(others, key=lambda finding: _WORST_FIRST.index(finding.status))

    @property
    def verdict(self) -> str:
        if not (reasons := self._reasons):
            return "Do not ship yet: nothing was checked."
        first = reasons[0]
        said = from_parts((w.replace(", all trials:", ":"), f) for w, f in parts_of(first.sentence))
        more = f" (and {len(reasons) - 1} more)" if len(reasons) > 1 else ""
        if self.status == "pass":
            return f"Ship: all {len(reasons)} rules hold." if more else sentence("Ship {}.", said)
        if self.status == "fail":
            return sentence("Do not ship{} {}{}.", ":" * (first.about != "rule"), said, more)
        opening = "Do not ship yet" if self.blocks else "Inconclusive, which is allowed"
        return sentence("{}: {}{}.", opening, said, more)


def points(share: float | None) -> str:
    return f"{round((share or 0) * 100, 1) + 0:.1f}"


def listed(names: Iterable[str], most: int = 8) -> str:
    return joined(dict.fromkeys(names), most)
