"""The rules of a gate, as a suite or the command line writes them."""

import re
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ..errors import InputError, unknown
from ..types import AXES

Limit = Literal["min", "max_drop"]


class Rule(NamedTuple):
    limit: Limit | Literal["known_misses"]
    axis: str = ""
    rate: float = 0.0
    suite: str | None = None  # None covers every trial
    tag: str | None = None

    def covers(self, suite: str, tags: Collection[str]) -> bool:
        return self.suite in (None, suite) and (self.tag is None or self.tag in tags)

    @property
    def scope(self) -> str:
        return (self.suite or "all trials") + (f" tagged {self.tag}" if self.tag else "")


def has_known_misses(rules: Iterable[Rule]) -> bool:
    return any(rule.limit == "known_misses" for rule in rules)


def excuses(rules: Iterable[Rule], suite: str, axis: str) -> bool:
    """Whether the gate decides about such a miss, so that it does not fail its own test."""
    own = [rule for rule in rules if rule.suite in (None, suite)]
    if axis == "behaviour":  # a forbidden call must not hide behind a rule on something else
        return any(rule.axis in (axis, "") and not rule.tag for rule in own)
    return bool(own)


def parse_rate(limit: Limit, axis: str, rate: str) -> float:
    if axis not in AXES:
        raise InputError(unknown("axis", axis, AXES))
    number = re.fullmatch(r"(\d+\.?\d*|\.\d+) ?(%?)", rate.strip())
    share = float(f"{number[1]}e-2" if number[2] else number[1]) if number else None
    if share is None or share > 1 or (limit == "max_drop" and share == 1):
        what, example = (
            ("floor", "0.9 or 90%") if limit == "min" else ("allowed drop", "0.02 or 2%")
        )
        raise InputError(f'the {what} for {axis} is "{rate}". Write a share, as in {example}.')
    return share


def parse_rules(limit: Limit, texts: Iterable[str]) -> list[Rule]:
    """Each is AXIS=RATE or TAG:AXIS=RATE. Of two for the same thing, the later counts."""
    rules = {}
    for text in (part for each in texts for part in each.split(",")):
        scope, equals, rate = (part.strip() for part in text.rpartition("="))
        if not equals:
            example = "correct=0.8" if limit == "min" else "correct=0.02"
            raise InputError(f'"{text}" should be AXIS=RATE, as in {example}.')
        tag, _, axis = scope.rpartition(":")
        rules[scope] = Rule(limit, axis, parse_rate(limit, axis, rate), tag=tag or None)
    return list(rules.values())
