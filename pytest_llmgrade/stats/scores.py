"""Turn a trial's outcome into its scores. Every figure and every verdict is made of these."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..names import (
    ABSTAIN_RATE,
    AGREEMENT,
    AXES,
    EXTRA,
    LOOSE,
    MISSING,
    RETRIEVAL_RECALL,
    RIGHT,
    STRICT,
    TARGET_PROBABILITY,
    TURN,
    UNDECIDED,
    USAGE,
    WHEN_ANSWERED,
    WHEN_RETRIEVED,
    WIN_RATE,
    WRONG,
)
from .outcomes import Outcome

BY_CLASS = ("recall", "precision", "f1")
BY_PART = (*BY_CLASS, "field", "instruction", TURN)
AMONG_SUBMITTED = "among_submitted"
BY_LEAD = "wins_by_lead"
BY_CONFIDENCE = "excess_by_confidence"
BY_TASK = "by_task"
_CONFIDENCE_BINS = 15

_SEPARATOR = re.compile(r"(?<=\w)[\s_-]+(?=\w)")


class Score(NamedTuple):
    name: str
    value: float | None  # None is undecided
    weight: float = 1.0
    # The weight with which an undecided score is reported as 0, if that is not all of it.
    reported: float | None = None


@lru_cache(maxsize=1 << 16)
def class_key(name: str) -> str:
    """A class is the same in any letter case, and with a space, hyphen or underscore in it."""
    return _SEPARATOR.sub(" ", name.rstrip("?:.").casefold()) or name


def family_of(score: str) -> str:
    """Such as "recall" for recall/fraud. It is empty for a score of the whole reply."""
    family, slash, _ = score.partition("/")
    return family if slash else ""


def is_on_the_answer(score: str) -> bool:
    """Whether a trial that is `correct` has all of it."""
    return family_of(score) in BY_PART or score in ("micro_f1", "field_f1", STRICT, LOOSE)


def is_metric_of_answers(name: str) -> bool:
    """Such a score, or the mean F1 that is made of them."""
    return is_on_the_answer(name) or name == "macro_f1"


def is_open_to_any_item(score: str) -> bool:
    """Whether the reply decides if its item counts, as by naming the wrong class or a new field."""
    return family_of(score) in ("precision", "f1", "field", BY_LEAD, BY_CONFIDENCE)


def task_score(name: str, outcome: Outcome) -> str:
    return f"{BY_TASK}/{name}/{outcome.task}"


def is_reported(score: str) -> bool:
    """Whether the score is a metric too, and not only a step toward one."""
    return score != AMONG_SUBMITTED and family_of(score) not in (BY_LEAD, BY_CONFIDENCE, BY_TASK)


class Scorer:
    """For one suite. It knows the targets' fields, and gives each class one spelling."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        classes: set[str] = set()
        self._paths: set[str] = set()
        offered = 0.0
        for outcome in outcomes:
            offered = math.inf if outcome.members else max(offered, outcome.options)
            classes.update(_classes(outcome)[0])
            self._paths.update(
                path for path, states in outcome.fields.items() if states.strip(EXTRA)
            )
        self._spelling = {class_key(name): name for name in sorted(classes, reverse=True)}
        self.offers_other_classes = offered > len(self._spelling)  # than its targets have

    def classes(self, outcome: Outcome) -> tuple[set[str], set[str]]:
        """Those of the target, and those that the reply committed to."""
        if "correct" not in outcome.axes:
            return set(), set()
        wanted, given = _classes(outcome)
        return set(map(self._spelt, wanted)), set(map(self._spelt, given))

    def _spelt(self, name: str) -> str:
        return self._spelling.setdefault(class_key(name), name)

    def scores(self, outcome: Outcome) -> Iterator[Score]:
        """Several may have one name, and then they add up."""
        for axis, result in outcome.axes.items():
            yield Score(axis, result)
        if outcome.axes.get("submitted") and "correct" in outcome.axes:
            yield Score(AMONG_SUBMITTED, outcome.axes["correct"])
        yield from self._class_scores(outcome)
        yield from self._field_scores(outcome)
        for name, result in outcome.instructions:
            yield Score(name, result)
        for name, value in outcome.values.items():
            if name not in (*AXES, WIN_RATE):
                yield Score(name, value, outcome.weights.get(name, (1,))[0])
            if name in outcome.weights:
                yield Score(task_score(name, outcome), value, outcome.weights[name][0])
        yield from _conditional_scores(outcome)
        if outcome.is_pairwise and not outcome.error:
            won = outcome.values.get(WIN_RATE)
            yield Score(WIN_RATE, won, reported=0)  # an undecided pair is no loss and no win
            yield Score(f"{BY_LEAD}/{outcome.lead:.2f}", won, reported=0)
        for name, (least, most) in outcome.bounds.items():
            yield Score(name, 1, least)
            yield Score(name, None, most - least)
            yield Score(name, 0, 1 - most)
        # A check of the user's own keeps its name.
        yield from (score for score in _signs(outcome) if score.name not in outcome.values)

    def _class_scores(self, outcome: Outcome) -> Iterator[Score]:
        """F1 is a mean too, in which a miss and a false hit each weigh half a hit."""
        wanted, given = self.classes(outcome)
        is_undecided = outcome.axes.get("correct", True) is None
        for name in wanted | given:
            value: float | None = name in wanted and name in given
            weight = ((name in wanted) + (name in given)) / 2
            if is_undecided and not value:
                value = None
            if name in wanted:
                yield Score(f"recall/{name}", value)
            if value is None:  # it is reported as it was read, but may turn out to be a whole hit
                yield Score(f"precision/{name}", None, reported=name in given)
                yield from (
                    Score(each, None, reported=weight) for each in (f"f1/{name}", "micro_f1")
                )
            else:
                yield Score(f"precision/{name}", value, name in given)
                yield from (Score(each, value, weight) for each in (f"f1/{name}", "micro_f1"))

    def _field_scores(self, outcome: Outcome) -> Iterator[Score]:
        is_undecided = outcome.axes.get("correct", True) is None
        for path, states in outcome.fields.items():
            is_open = is_undecided or not states.strip(RIGHT + UNDECIDED)
            if path in self._paths:
                is_right = not states.strip(RIGHT)
                yield Score(f"field/{path}", None if is_open and not is_right else is_right)
            for state in states:
                weight = 0.5 if state in (MISSING, EXTRA) else 1
                if state == UNDECIDED or (is_undecided and state in (WRONG, MISSING, EXTRA)):
                    yield Score("field_f1", None, reported=weight)
                else:
                    yield Score("field_f1", state == RIGHT, weight)


def _conditional_scores(outcome: Outcome) -> Iterator[Score]:
    """As with precision, the reply decides whether it counts, so one that does not weighs 0."""
    if "correct" not in outcome.axes:
        return
    correct, values = outcome.axes["correct"], outcome.values
    if ABSTAIN_RATE in values:
        yield Score(WHEN_ANSWERED, correct, not values[ABSTAIN_RATE])
    if RETRIEVAL_RECALL in values:
        yield Score(WHEN_RETRIEVED, correct, values[RETRIEVAL_RECALL] == 1)


def _signs(outcome: Outcome) -> Iterator[Score]:
    """Those that may show a change, but do not say whether a reply is right."""
    for name in USAGE:
        if name in outcome.usage:
            yield Score(name, outcome.usage[name])
    for agrees in outcome.agreement:
        yield Score(AGREEMENT, agrees, 1 / len(outcome.agreement), reported=0)
    if outcome.probabilities and "correct" in outcome.axes:
        of_the_target, confidence = outcome.probabilities
        place = max(1, math.ceil(confidence * _CONFIDENCE_BINS))
        yield Score(TARGET_PROBABILITY, of_the_target)
        yield Score(f"{BY_CONFIDENCE}/{place}", confidence - bool(outcome.axes["correct"]))


def unseen_scores(patterns: Iterable[str], scorers: Iterable[Scorer]) -> list[str]:
    """Those of a class that no target has, which a missing reply may have given."""
    if not any(scorer.offers_other_classes for scorer in scorers):
        return []
    families = [pattern[:-2] for pattern in patterns if pattern in ("precision/*", "f1/*")]
    return [f"{family}/(another class)" for family in families]


def _classes(outcome: Outcome) -> tuple[Iterable[str], Iterable[str]]:
    if outcome.members:
        return outcome.members[0], outcome.members[1]
    if not outcome.options:
        return (), ()
    return [outcome.label], filter(None, [outcome.given])
