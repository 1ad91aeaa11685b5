"""Made-up runs, put straight to the gate: a letter says what became of each try of an item."""

from dataclasses import dataclass

from pytest_llmgrade.gate.decision import Decision
from pytest_llmgrade.gate.gate import Gate
from pytest_llmgrade.names import LOOSE, STRICT, WIN_RATE, TrialKey
from pytest_llmgrade.reports.verdict import Verdict
from pytest_llmgrade.stats.comparison import compare
from pytest_llmgrade.stats.outcomes import ABSENT, Outcome
from pytest_llmgrade.stats.table import ScoreTable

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
    variant: str = ""
    item: str = ""
    label: str = ""  # with one, the trial has every kind of score, and all follow its letter


def rows_of(base, new, **fields):
    """One try of each item."""
    return [Row(*letters, **fields) for letters in zip(base, new, strict=True)]


def among_right(base, new, count=40, **fields):
    return rows_of(base.ljust(count, "."), new.ljust(count, "."), **fields)


def outcome(letter, task="", tags=(), label=""):
    if letter == "-":
        return ABSENT._replace(tags=tags)
    blank = Outcome({}, task=task, tags=tags, question="q", reply=letter)
    if letter not in RESULTS:
        return blank._replace(error=letter == "e", ungraded=letter == "g")
    result = RESULTS[letter]
    graded = blank._replace(axes=dict.fromkeys(("correct", "passed"), result), loss=_LOSSES[result])
    return _with_every_score(graded, result, label) if label else graded


def _with_every_score(graded, result, label):
    others = ("submitted", "correct_lenient", "logic", "behaviour")
    slowness = {True: 1, None: 2, False: 3}[result]
    gives_up = result is False and label == "p"  # the other wrong replies had all they needed
    values = {"polite": result, "stars": 6 - slowness, "turn/2": result, "perturbed/typos": result}
    return graded._replace(
        axes=graded.axes | dict.fromkeys(others, result),
        label=label,
        options=3,
        given={True: label, None: "", False: "q" if label == "p" else "p"}[result],
        fields={"total": {True: "r", None: "?", False: "w"}[result]},
        values=values | {"abstain_rate": gives_up, "retrieval_recall": float(not gives_up)},
        missed_checks={} if result else {"polite": "behaviour"},
        instructions=[(name, result) for name in (STRICT, LOOSE, "instruction/short")],
        usage=dict.fromkeys(("latency", "tokens", "cost"), 10 * slowness),
        answer="right" if result else graded.reply,
        probabilities=(0.9, 0.9) if result else (0.0, 1.0),
    )


def as_pairs(trials):
    """As if each right reply had won against the baseline's, and each wrong one had lost."""
    return ScoreTable(
        {
            key: trial._replace(
                is_pairwise=True, values={**trial.values, WIN_RATE: trial.axes.get("correct")}
            )
            for key, trial in trials.items()
        }
    )


def outcomes(rows, side="new"):
    return ScoreTable(
        {
            TrialKey(row.suite, row.item or f"q{at}", "m", row.variant, repeat): outcome(
                letter, row.task, row.tags, row.label
            )
            for at, row in enumerate(rows)
            for repeat, letter in enumerate(getattr(row, side).strip(), 1)
        }
    )


def compared(rows, *options):
    return compare(outcomes(rows, "base"), outcomes(rows), "base", "m", *options)


def decide_on(base, new, rules, allows_inconclusive=False, **gate):
    comparisons = [compare(base, new, "base", "m")] if base is not None else []
    for comparison in comparisons:
        new = comparison.with_agreement(new)
    findings, caveats = Gate(rules, ["m"], **gate).apply(ScoreTable(new), comparisons)
    return Decision(findings, True, allows_inconclusive, caveats)


def decide(rows, rules, allows_inconclusive=False, **gate):
    return decide_on(outcomes(rows, "base"), outcomes(rows), rules, allows_inconclusive, **gate)


def verdict(decision):
    return Verdict(decision).sentence


def said(decision):
    return [(each.status, each.text) for each in Verdict(decision).statements]
