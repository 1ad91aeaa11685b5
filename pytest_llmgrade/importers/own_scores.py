"""Keep a log's own scores, where there is nothing for the grader to read.

Each becomes a check, since checks pass through records, baselines and any regrading as they are.
"""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..errors import InputError, unknown
from ..names import AXES, USAGE
from ..suites.values import as_data
from ..types import Check, Item, Reply, Trial

Scores = Mapping[str, float]

# The notes of these checks, by which they are known again in a record.
SHARE = "the log's own score"  # 1 is right, and 0 is wrong
NUMBER = "the log's own number"  # it says nothing of right and wrong

_MORE_IS_WORSE = re.compile(
    r"toxic|stereotyp|brier|perplex|harmful|jailbr|(?:^|_)(?:[twc]er|error|loss|diff|asr)(?:_|$)"
)


def numbers_in(values: Mapping[str, Any]) -> dict[str, float]:
    """The finite ones. Harnesses write NaN for what they could not score."""
    read = {name: as_data(v) for name, v in values.items() if not isinstance(v, dict | list)}
    return {
        str(name): float(value)
        for name, value in read.items()
        if isinstance(value, int | float) and abs(value) <= sys.float_info.max
    }


def main_score(task: Sequence[Scores], wanted: str | None) -> tuple[str, str]:
    """The name of the score that stands for `correct`, and whether it is a SHARE or a NUMBER."""
    names = list(dict.fromkeys(name for scores in task for name in scores))
    shares = [
        name
        for name in names
        if all(0 <= scores.get(name, 0) <= 1 for scores in task)
        and not _MORE_IS_WORSE.search(_metric_name(name).lower())
    ]
    main = (shares or names)[0]
    if wanted:
        main = next((name for name in names if wanted in (name, _metric_name(name))), "")
        if not main:
            raise InputError(unknown("score", wanted, names))
    return main, SHARE if main in shares else NUMBER


def with_own_scores(trial: Trial, scores: Scores, main: str, meaning: str) -> Trial:
    item = trial.item
    # As part of the question, a target that changes between two runs keeps them from being paired.
    asked = item.question if item.target is None else f"{item.question}\nTarget: {item.target}"
    trial = replace(trial, item=Item(item.id, asked, choices=item.choices))
    if trial.error is not None or main not in scores:
        return replace(trial, reply=None, error=trial.error or f"the log has no {main} for it")
    held = {1.0: True, 0.0: False}.get(scores[main]) if meaning == SHARE else None
    checks = [Check(_metric_name(main), "correct", held, meaning, scores[main])]
    # The others always hold, so that they count as metrics and leave `correct` alone.
    checks += [
        Check(_metric_name(n), "correct", True, "", v) for n, v in scores.items() if n != main
    ]
    return replace(trial, checks=tuple(checks))


def stand_in_reply(scores: Scores, likelihoods: str) -> Reply:
    """Two runs' replies are the same only if their figures are."""
    listed = ", ".join(f"{name} {value!r}" for name, value in scores.items())
    return Reply(f"(no text) {listed} {likelihoods}".strip())


def kept_check(trial: Trial) -> Check | None:
    """The one that stands for `correct`, if the trial has its log's own scores."""
    first = trial.checks[0] if trial.checks else None
    return first if first is not None and first.note in (SHARE, NUMBER) else None


def described(check: Check) -> str:
    if check.note == SHARE:
        return f"correct is the log's own {check.name}"
    return f"correct is undecided, as the log's own {check.name} does not tell right from wrong"


def _metric_name(name: str) -> str:
    """One that a gate's rule can spell, and that means nothing else there."""
    word = re.sub(r"[^\w-]+", "_", name).strip("_")
    is_free = word not in (*AXES, *USAGE) and word.replace("-", "_").isidentifier()
    return word if is_free else f"logged_{word}"
