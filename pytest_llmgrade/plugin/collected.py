"""What collection learns, and the run needs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from ..suites.suite import Suite
from ..suites.variant import Variant
from ..types import Item
from .naming import Seat, seats
from .options import OPTIONS


class Declared(NamedTuple):
    """A request that is known before its test runs."""

    suite: Suite
    item: Item
    variant: Variant


@dataclass
class Collected:
    seats: list[Seat]
    wanted_names: dict[Path, str] = field(default_factory=dict)  # of files with model tests
    test_counts: dict[Suite, int] = field(default_factory=dict)  # before any deselection
    descriptions: dict[str, str] = field(default_factory=dict)
    shard: dict[str, Any] | None = None
    elsewhere: list[pytest.Item] = field(default_factory=list)  # the other shards' tests


COLLECTED = pytest.StashKey[Collected]()


def collected(config: pytest.Config) -> Collected:
    """A run with models has stored its own by now."""
    if COLLECTED not in config.stash:
        config.stash[COLLECTED] = Collected(seats([], config.stash[OPTIONS].repeat))
    return config.stash[COLLECTED]
