"""What the gate and the reports need of a plan, as plain data that a worker can send."""

import json
from typing import NamedTuple

import pytest

from ..rates import Rule
from ..types import TrialKey


class Outline(NamedTuple):
    rules: list[Rule]
    keys: list[TrialKey]  # of the trials that are known ahead, in order
    has_undeclared: bool
    whole_suites: list[str]
    ungated: list[str]
    gated_tests: list[str]

    @classmethod
    def from_json(cls, text: str) -> "Outline":
        rules, keys, *rest = json.loads(text)
        return cls([Rule(*rule) for rule in rules], [TrialKey(*key) for key in keys], *rest)

    def refuse_what_needs_one_process(self, *, early_stop: bool, remedy: str) -> None:
        if early_stop or any(rule.limit == "known_misses" for rule in self.rules):
            what = "an early stop" if early_stop else "a gate on known misses"
            raise pytest.UsageError(f"{what} needs the whole run in one process. {remedy}")
