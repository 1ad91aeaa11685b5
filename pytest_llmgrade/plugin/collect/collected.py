"""What collection learns, and the plan needs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pytest

from ..._util.files import shown
from ...suites.names import project_root
from ...suites.overrules import ProjectOverrules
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


_OVERRULES = pytest.StashKey[ProjectOverrules]()


def overrules_of(config: pytest.Config) -> ProjectOverrules:
    """Read once in a run. Raises InputError."""
    if _OVERRULES not in config.stash:
        overrules = config.stash[_OVERRULES] = ProjectOverrules(project_root(config.rootpath))
        for path in overrules.ownerless():
            collected(config).descriptions[shown(path)] = (
                "no suite has this name, so the overrules that call a reply correct are unused. "
                "Rename the file after its suite."
            )
    return config.stash[_OVERRULES]
