"""What is kept of a trial once it is graded: its results, and fingerprints to pair it by."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..names import TESTED_AXES, TrialKey

# Why a trial did not pass. Each has exactly one.
LOSSES = ("reasoning", "format", "token_budget", "undecided")

NOTHING: Any = {}  # shared by all outcomes, and never changed


class Outcome(NamedTuple):
    axes: Mapping[str, bool | None]  # empty after an error
    loss: str = ""
    cause: str = ""
    task: str = ""
    tags: Sequence[str] = ()
    error: bool = False
    ungraded: bool = False

    contract: str = ""
    sampling: str = ""
    question: str = ""  # these four are digests
    prompt: str = ""
    answer_key: str = ""
    reply: str = ""
    judged: Mapping[str, str] = NOTHING  # for each check that a judge had a part in: who, on what
    # For each other check: a digest of its definition, and whether it held.
    definitions: Mapping[str, tuple[str, bool]] = NOTHING

    label: str = ""  # the target, where it may be one of a few
    options: int = 0  # how many classes the question offers, if it is closed
    given: str = ""  # the class that the answer commits to
    members: Sequence[Sequence[str]] = ()  # of a set: the target's, and the answer's
    fields: Mapping[str, str] = NOTHING  # of a document: a letter for each value at each path
    values: Mapping[str, float | None] = NOTHING  # of each check: its result, or its number
    # For a value that is no plain mean: its weight, and whether it is a logarithm. If the metric
    # is a mean of its values for each task, the task's weight follows.
    weights: Mapping[str, Sequence[float]] = NOTHING
    missed_checks: Mapping[str, str] = NOTHING  # each with the axis that it counts in
    # For each instruction, every metric that it counts in, with its result there.
    instructions: Sequence[tuple[str, bool | None]] = ()
    usage: Mapping[str, float] = NOTHING  # latency, tokens and cost

    is_pairwise: bool = False
    # Once it has been compared with the baseline's reply, these two and its win_rate are set.
    by_order: bool | None = None  # None if no judge decided
    lead: float = 0.0  # how much longer the reply is, from -1 to 1
    group: str = ""
    is_unlabelled: bool = False
    answer: str = ""  # a digest, which two replies share only if any target would grade them alike
    agreement: Sequence[bool | None] = ()  # with each of the baseline's tries, once it is paired
    # Under log-likelihood scoring: that of the target, and that of the answer.
    probabilities: Sequence[float] = ()
    # For a score that is of all of an item's tries: the least and the most that it can be.
    bounds: Mapping[str, tuple[float, float]] = NOTHING

    @property
    def is_missing(self) -> bool:
        """Whether a result that it lacks is unknown, rather than just not asked for."""
        return self.error or self.ungraded

    @property
    def is_sampled(self) -> bool:
        """Whether the same model might have given another reply."""
        return _has_a_temperature(self.sampling)

    @property
    def missed_axes(self) -> list[str]:
        return [axis for axis in TESTED_AXES if self.axes.get(axis, True) is not True]


@lru_cache(maxsize=64)
def _has_a_temperature(sampling: str) -> bool:
    return bool(json.loads(sampling or "{}").get("temperature"))


Outcomes = Mapping[TrialKey, Outcome]

# Stands in for a trial that a run should have had, and has not.
ABSENT = Outcome({}, cause="absent", error=True)
