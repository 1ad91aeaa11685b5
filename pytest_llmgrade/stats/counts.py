"""What a trial adds to the counts that every metric is worked out from."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from ..grading.documents import EXTRA, RIGHT, STATES
from ..grading.kinds.boolean import is_boolean_word, says_yes_or_no
from ..grading.kinds.label import label_key
from ..suites.metric_names import WIN_RATE
from .outcomes import Outcome

# What is counted, and for which metric, class or field. A quantity has a column for each value.
Column = tuple[str, str, float]
SUM, TRIALS, AT = "sum", "trials", "at"
LOG_SUM = "sum of logarithms"
HIT, FALSE_HIT, MISS = "hit", "false hit", "miss"
LEAVES = "leaves"


class Counting:
    """It knows the classes and fields of a set of trials, each under one spelling."""

    def __init__(self, outcomes: Iterable[Outcome], usage: Collection[str] = ()) -> None:
        """`usage` are those of latency, tokens and cost that are wanted."""
        self._usage = usage
        wanted: set[str] = set()
        self.paths: dict[str, None] = {}  # that some target has
        for outcome in outcomes:
            wanted.update(outcome.members[0] if outcome.members else _single(outcome))
            self.paths |= {path: None for path, its in outcome.fields.items() if its.strip(EXTRA)}
        self._spelt = {label_key(name): name for name in sorted(wanted, reverse=True)}
        self._names: dict[str, str] = {}
        self._truths = {name for name in self._spelt.values() if is_boolean_word(name)}

    def _name(self, written: str) -> str:
        if written not in self._names:
            self._names[written] = self._spelt.setdefault(label_key(written), written)
        return self._names[written]

    def classes(self, outcome: Outcome) -> tuple[set[str], set[str]]:
        """Those of the target, and those that the reply committed to."""
        if "correct" not in outcome.axes:
            return set(), set()
        if outcome.members:
            return set(map(self._name, outcome.members[0])), set(
                map(self._name, outcome.members[1])
            )
        wanted = set(map(self._name, _single(outcome)))
        if not outcome.given and not outcome.answered_rightly:
            return wanted, set()
        if outcome.answered_rightly:  # perhaps by an alternative target, or in another spelling
            return wanted, wanted
        is_binary = len(self._truths) == 2 and wanted < self._truths
        if is_binary and says_yes_or_no(outcome.given):  # "No" stands for "False"
            return wanted, self._truths - wanted
        return wanted, {self._name(outcome.given)} - wanted

    def of(self, outcomes: Iterable[Outcome]) -> Counter[Column]:
        counts: Counter[Column] = Counter()
        for outcome in outcomes:
            for column, amount in self._counts(outcome):
                counts[column] += amount  # type: ignore[assignment]
        return counts

    def _counts(self, outcome: Outcome) -> Iterator[tuple[Column, float]]:
        fields = {
            f"field/{path}": not states.strip(RIGHT)
            for path, states in outcome.fields.items()
            if path in self.paths
        }
        usage = {name: outcome.usage[name] for name in self._usage if name in outcome.usage}
        once = {**usage, **outcome.values, **fields, **outcome.axes}
        if once.get(WIN_RATE, 0) is None:  # an undecided pair is neither a loss nor a win
            del once[WIN_RATE]
        for name, value in (*once.items(), *outcome.instructions):
            weight, is_log = outcome.weights.get(name, (1, False))
            yield (LOG_SUM if is_log else SUM, name, 0), float(value or 0) * weight
            yield (TRIALS, name, 0), weight
        yield from (((AT, name, value), 1) for name, value in usage.items())
        for state in "".join(outcome.fields.values()):
            yield (LEAVES, STATES[state], 0), 1
        wanted, given = self.classes(outcome)
        for name in wanted | given:
            yield (MISS if name not in given else HIT if name in wanted else FALSE_HIT, name, 0), 1


def _single(outcome: Outcome) -> list[str]:
    return [outcome.label] if outcome.options else []


def is_undecided(outcome: Outcome) -> bool:
    results = (*outcome.values.values(), *(held for _, held in outcome.instructions))
    return outcome.axes.get("correct", True) is None or None in results


def as_if_wrong(outcome: Outcome) -> Outcome:
    """Whatever else is undecided counts so anyway."""
    is_open = outcome.values.get(WIN_RATE, 0) is None
    return outcome._replace(values={**outcome.values, WIN_RATE: 0}) if is_open else outcome


def as_if_right(outcome: Outcome) -> Outcome:
    """With whatever is undecided taken to hold."""
    if not is_undecided(outcome):
        return outcome
    values = {name: 1 if value is None else value for name, value in outcome.values.items()}
    instructions = [(name, held is not False) for name, held in outcome.instructions]
    outcome = outcome._replace(values=values, instructions=instructions)
    if outcome.axes.get("correct", True) is not None:
        return outcome
    return outcome._replace(
        axes={**outcome.axes, "correct": True},
        answer_holds=None,
        members=[outcome.members[0]] * 2 if outcome.members else (),
        fields={path: RIGHT * len(states) for path, states in outcome.fields.items()},
    )
