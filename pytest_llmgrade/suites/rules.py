"""The rules of a gate, as a suite or the command line writes them."""

import math
import re
from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple, get_args

from ..errors import InputError, unknown
from ..types import AXES
from .metric_names import BY_PART, EQUAL_LENGTH, USAGE, WHOLE, is_share, is_usage, problem_with

Limit = Literal["min", "max_drop", "max", "max_rise"]
LIMITS: tuple[Limit, ...] = get_args(Limit)
AGAINST_THE_BASELINE = ("max_drop", "max_rise")

_WORDS = {
    "min": ("floor", "a share, as in 0.9 or 90%"),
    "max_drop": ("allowed drop", "a share, as in 0.02 or 2%"),
    "max": ("cap", "a plain number, as in 2.5"),
    "max_rise": ("allowed rise", "a share of the baseline's figure, as in 20%"),
}
_EXAMPLES = {
    "min": "correct=0.8",
    "max_drop": "correct=0.02",
    "max": "latency/p95=2.5",
    "max_rise": "tokens=20%",
}


class Rule(NamedTuple):
    limit: Limit | Literal["known_misses"]
    axis: str = ""  # or any other metric
    rate: float = 0.0
    suite: str | None = None  # None covers every trial
    tag: str | None = None

    def covers(self, suite: str, tags: Collection[str]) -> bool:
        return self.suite in (None, suite) and (self.tag is None or self.tag in tags)

    @property
    def is_on_an_axis(self) -> bool:
        return self.axis in (*AXES, "")

    @property
    def scope(self) -> str:
        return (self.suite or "all trials") + (f" tagged {self.tag}" if self.tag else "")


def has_known_misses(rules: Iterable[Rule]) -> bool:
    return any(rule.limit == "known_misses" for rule in rules)


def excuses(rules: Iterable[Rule], suite: str, axis: str, check: str = "") -> bool:
    """Whether the gate decides about such a miss, so that it does not fail its own test."""
    # A rule on time or money says nothing about the answers.
    own = [rule for rule in rules if rule.suite in (None, suite) and not is_usage(rule.axis)]
    if axis == "behaviour":  # a forbidden call must not hide behind a rule on something else
        return any(rule.axis in (axis, check, "") and not rule.tag for rule in own)
    return bool(own)


def parse_rate(limit: Limit, name: str, rate: str) -> float:
    if not (is_share(name) or is_usage(name) or re.fullmatch(r"[^\W\d][\w-]*(/(\w+|\*))?", name)):
        families = [*AXES, *WHOLE, *(f"{n}/*" for n in BY_PART), *(f"{n}/p95" for n in USAGE)]
        raise InputError(unknown("metric", name, families))
    if name in AXES and limit in ("max", "max_rise"):
        raise InputError(f"more of {name} is better. Give it a floor, or an allowed drop.")
    if name == EQUAL_LENGTH and limit != "min":
        raise InputError(f"{name} takes only a floor, as in {name}=45%.")
    number = re.fullmatch(r"(-?(?:\d{1,30}\.?\d*|\.\d+)) ?(%?)", rate.strip())
    value = float(f"{number[1]}e-2" if number[2] else number[1]) if number else math.nan
    is_bounded = is_share(name) and limit != "max_rise"
    least = 0 if is_bounded or limit in AGAINST_THE_BASELINE else -math.inf
    is_too_large = is_bounded and (value > 1 or (limit == "max_drop" and value == 1))
    if not value >= least or is_too_large:
        what, example = _WORDS[limit]
        raise InputError(f'the {what} for {name} is "{rate}". Write {example}.')
    return value


def parse_rules(limit: Limit, texts: Iterable[str]) -> list[Rule]:
    """Each is METRIC=RATE or TAG:METRIC=RATE. Of two for the same thing, the later counts."""
    rules = {}
    for text in (part for each in texts for part in each.split(",")):
        scope, equals, rate = (part.strip() for part in text.rpartition("="))
        if not equals:
            raise InputError(f'"{text}" should be AXIS=RATE, as in {_EXAMPLES[limit]}.')
        # A label may hold a colon.
        part = re.fullmatch(rf"(?:(.*?):)??((?:{'|'.join(BY_PART)})/.*)", scope)
        tag, name = part.groups() if part else scope.rpartition(":")[::2]
        rules[scope] = Rule(limit, name, parse_rate(limit, name, rate), tag=tag or None)
    return list(rules.values())


def unknown_metric(rules: Iterable[Rule], known: Callable[[], Iterable[str]]) -> str | None:
    """What is wrong with the first rule that names a metric which the run cannot have."""
    names = [rule.axis for rule in rules if not rule.is_on_an_axis]
    listed = list(known()) if names else []
    return next(filter(None, (problem_with(name, listed) for name in names)), None)
