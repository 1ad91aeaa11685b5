"""Made-up runs, put straight to the gate: a letter says what became of each try of an item."""

from dataclasses import dataclass

from pytest_llmgrade.gate.decision import Decision
from pytest_llmgrade.gate.findings import Gate
from pytest_llmgrade.stats.outcomes import ABSENT, Outcome
from pytest_llmgrade.stats.pairing import compare
from pytest_llmgrade.types import TrialKey

# "e" is an error, "-" a trial that did not run, and " " an item that the run's suite does not have.
# "n" has no target, and "g" is a reply that its test never graded.
RESULTS = {".": True, "u": None, "v": None, "w": False}
_LOSSES = {True: "", None: "undecided", False: "reasoning"}


@dataclass(frozen=True)
class Row:
    base: str
    new: str
    suite: str = "a"
    task: str = ""
    tags: tuple = ()


def rows_of(base, new, **fields):
    """One try of each item."""
    return [Row(*letters, **fields) for letters in zip(base, new, strict=True)]


def outcome(letter, task="", tags=()):
    if letter == "-":
        return ABSENT._replace(tags=tags)
    found = Outcome({}, task=task, tags=tags, question="q", reply=letter)
    if letter not in RESULTS:
        return found._replace(error=letter == "e", ungraded=letter == "g")
    result = RESULTS[letter]
    return found._replace(axes=dict.fromkeys(("correct", "passed"), result), loss=_LOSSES[result])


def outcomes(rows, side="new"):
    return {
        TrialKey(row.suite, f"q{at}", "m", "", repeat): outcome(letter, row.task, row.tags)
        for at, row in enumerate(rows)
        for repeat, letter in enumerate(getattr(row, side).strip(), 1)
    }


def compared(rows, **options):
    return compare(outcomes(rows, "base"), outcomes(rows), "base", "m", **options)


def decide(rows, rules, allows_inconclusive=False, **gate):
    findings, caveats = Gate(rules, ["m"], **gate).apply(outcomes(rows), [compared(rows)])
    return Decision(findings, True, allows_inconclusive, caveats)
