"""The names that trials, scores and rules share."""

from typing import NamedTuple

AXES = ("passed", "submitted", "correct", "correct_lenient", "logic", "behaviour")
TESTED_AXES = ("submitted", "correct", "logic", "behaviour")  # the other two follow from these
USAGE = ("latency", "tokens", "cost")
STRICT, LOOSE = "instructions_strict", "instructions_loose"
WIN_RATE, EQUAL_LENGTH = PAIRWISE = "win_rate", "win_rate_equal_length"
AGREEMENT = "agreement"
RELATIVE = (*PAIRWISE, AGREEMENT)  # a run has these only beside a baseline
TARGET_PROBABILITY, ECE = BY_PROBABILITY = "target_probability", "ece"
TURN, PERTURBED = "turn", "perturbed"  # as in turn/2 and perturbed/typos
RETRIEVAL_RECALL, WHEN_RETRIEVED = "retrieval_recall", "correct_when_retrieved"
ABSTAIN_RATE, WHEN_ANSWERED = "abstain_rate", "correct_when_answered"
MUST_PASS = "must_pass"  # a tag
OWN_CODE = "own:"  # starts the definition of a check that runs the user's code on one reply

# What became of a field of a document. A baseline keeps these letters.
RIGHT, WRONG, MISSING, EXTRA, UNDECIDED = "rwme?"
STATES = {
    RIGHT: "right",
    WRONG: "wrong",
    MISSING: "missing",
    EXTRA: "extra",
    UNDECIDED: "undecided",
}

ItemKey = tuple[str, str]  # a suite and an item's id


class TrialKey(NamedTuple):
    """A trial's identity. Unlike a node id, it does not move with pytest's rootdir."""

    suite: str
    item: str
    model: str
    variant: str = ""
    repeat: int = 1


def observation_of(suite: str, item: str, group: str) -> ItemKey:
    """What the statistics count as one: an item, or all the items of a group."""
    return (suite, f"\0{group}") if group else (suite, item)


def is_group(observation: ItemKey) -> bool:
    return observation[1].startswith("\0")


def suite_name(suite: str, variant: str) -> str:
    return f"{suite}[{variant}]" if variant else suite
