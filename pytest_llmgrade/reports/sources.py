"""Where a report finds the trials behind its scores."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..names import TrialKey
from ..runs.scoreboard import Scoreboard
from ..stats.outcomes import Outcome
from ..types import Preference, Trial


class Sources(NamedTuple):
    trial: Callable[[TrialKey], Trial]
    baseline: Callable[[TrialKey], tuple[Trial, Outcome] | None]
    preferences: Mapping[TrialKey, Preference]

    @classmethod
    def of_run(cls, board: Scoreboard) -> "Sources":
        return cls(board.trial, board.beside(), board.preferences.found)
