"""What the gate and the reports need of a plan, as plain data that a worker can send."""

import json
from typing import NamedTuple

from ..rates import Rule
from ..types import TrialKey


class Outline(NamedTuple):
    rules: list[Rule]
    keys: list[TrialKey]  # of the trials that are known ahead, in order
    has_undeclared: bool
    whole_suites: list[str]
    ungated: list[str]
    gated_tests: list[str]
    unjudged_test: str | None  # one that the gate needs, and that would be skipped

    @classmethod
    def from_json(cls, text: str) -> "Outline":
        rules, keys, *rest = json.loads(text)
        return cls([Rule(*rule) for rule in rules], [TrialKey(*key) for key in keys], *rest)
