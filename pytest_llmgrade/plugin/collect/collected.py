"""What collection learns, and the plan needs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pytest

from ...suites.suite import Suite
from ...suites.variant import Variant
from ...types import Item
from ..options import OPTIONS
from .naming import Attempt, attempts


class Declared(NamedTuple):
    """A request that is known before its test runs."""

    suite: Suite
    item: Item
    variant: Variant


@dataclass
class Collected:
    attempts: list[Attempt]
    names: dict[Path, str] = field(default_factory=dict)  # of files with model tests
    suites: dict[Path, Suite] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)


COLLECTED = pytest.StashKey[Collected]()


def collected(config: pytest.Config) -> Collected:
    """A run with models has stored its own by now."""
    if COLLECTED not in config.stash:
        config.stash[COLLECTED] = Collected(attempts([], config.stash[OPTIONS].repeat))
    return config.stash[COLLECTED]
