"""What the gate finds. It is data, which reports/ puts into words."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from ..stats.drops import Change
from ..stats.intervals import Estimate
from ..stats.metrics.base import Metric
from ..stats.outcomes import NOTHING
from ..stats.pairing import Refusal
from .rules import Rule

Status = Literal["pass", "fail", "inconclusive"]


class Reason(Enum):
    """The comments name the fields of a finding that each reason fills."""

    # A floor or a cap
    LEVEL = auto()  # level; counts: undecided, missing, removed
    CORRECTED = auto()  # level; counts: labels, and the more that would settle it
    # A drop or a rise, each with its change
    CHANGE = auto()  # cause
    FEW_ITEMS = auto()  # counts: items, groups, and the more or the repeats that would settle it
    FEW_TARGETS = auto()  # names: suites; counts: differing, lacking, blank, targets, more
    UNDECIDED = auto()
    GAPS = auto()  # counts: items by why they were not compared
    COLLAPSE = auto()  # counts as for GAPS, if it hangs on them
    SETTLED_EARLY = auto()  # level or change; cause
    # A rule that cannot be applied
    NOT_CHECKED = auto()
    NOT_SELECTED = auto()  # names: metrics
    NO_BASELINE = auto()
    FIRST_BASELINE = auto()
    REFUSED = auto()  # names: the suite; refusal
    LOST_SUITES = auto()  # names
    BLIND_JUDGE = auto()  # counts: judged, by order, tied
    # Single items, whose names it has
    MUST_PASS = auto()
    UNGRADED = auto()
    NEW_MISSES = auto()
    SPOILT_SECOND_TRY = auto()
    NEWLY_UNDECIDED = auto()
    GONE = auto()
    NO_REPLY = auto()
    NO_NEW_MISS = auto()  # names: those that held on a second try; counts: mended
    MISSES_ACCEPTED = auto()
    # The run as a whole
    PROBLEM = auto()  # names: its message
    ERRORS = auto()  # counts: trials
    FAILED_TESTS = auto()  # names
    UNFINISHED = auto()
    OLD_REPLIES = auto()  # names: any earlier URLs; counts: old, trials
    EXPORTED = auto()  # names: the items in doubt
    # Only in caveats
    UNCOVERED = auto()  # names: axes; counts: trials
    DESELECTED = auto()  # counts: items
    REPLACED = auto()
    HALVED = auto()  # change; counts: items


class Scope(NamedTuple):
    """A set of trials. With nothing set, it has them all."""

    suite: str | None = None
    tag: str | None = None
    task: str = ""
    variant: str | None = None
    is_labelled: bool = False  # only the items with targets of their own, of a suite that has both

    @classmethod
    def of(cls, rule: Rule) -> "Scope":
        return cls(rule.suite, rule.tag)

    def covers(self, suite: str, tags: Collection[str], task: str, variant: str) -> bool:
        return (
            self.suite in (None, suite)
            and (self.tag is None or self.tag in tags)
            and self.task in ("", task)
            and self.variant in (None, variant)
        )


class Finding(NamedTuple):
    status: Status
    reason: Reason
    model: str = ""
    scope: Scope = Scope()
    rule: Rule | None = None
    metric: Metric | None = None
    level: Estimate | None = None
    change: Change | None = None
    names: Sequence[str] = ()
    counts: Mapping[str, int] = NOTHING
    cause: str = ""  # of most of a drop
    refusal: Refusal | None = None
    waivable: bool = False  # it lacks only items: not even the harshest reading fails
    keeps_baseline: bool = False  # making this run the baseline would hide it

    @property
    def about(self) -> Literal["rule", "tests", "errors"]:
        if self.reason in (Reason.PROBLEM, Reason.ERRORS):
            return "errors"
        return "tests" if self.reason is Reason.FAILED_TESTS else "rule"
