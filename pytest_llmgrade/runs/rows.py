"""A stored run as flat rows, for a notebook or a spreadsheet."""

import json
import os
from collections.abc import Iterable
from typing import Any

from ..names import AXES, TrialKey
from ..stats.outcomes import Outcome
from ..types import Reply, Trial, Verdict
from .outcomes import weakest_part
from .stored_run import StoredRun, stored_run

Row = dict[str, Any]


class Run:
    """A stored run, as `load_run` gives it."""

    def __init__(self, stored: StoredRun) -> None:
        self._stored = stored

    def rows(self) -> list[Row]:
        """Give a flat dictionary for each trial, all with the same keys, as pandas takes them."""
        stored = self._stored
        return with_the_same_keys(row_of(stored, key) for key in stored.outcomes)


def load_run(path: str | os.PathLike[str]) -> Run:
    """Open a run record or a baseline. Its `rows()` go straight into `pandas.DataFrame`.

    Args:
        path: The file. For one model of several, add `,model=LABEL`.

    Raises:
        InputError: The file is missing or damaged, or is no stored run.
    """
    return Run(stored_run(os.fspath(path)))


def with_the_same_keys(rows: Iterable[Row]) -> list[Row]:
    every = list(rows)
    blank = dict.fromkeys(key for row in every for key in row)
    return [blank | row for row in every]


def row_of(stored: StoredRun, key: TrialKey) -> Row:
    trial, outcome = stored.trial(key), stored.outcomes[key]
    row = key._asdict() | _texts(trial, outcome) | {axis: outcome.axes.get(axis) for axis in AXES}
    reply = trial.reply or Reply("")
    row |= {
        "cause": outcome.cause or None,
        "error": trial.error,
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": outcome.usage.get("tokens"),
        "seconds": outcome.usage.get("latency"),
        "cost": outcome.usage.get("cost"),
    }
    for prefix, further in (("score", outcome.values), ("column", trial.item.columns)):
        row |= {f"{prefix}_{name}" if name in row else name: it for name, it in further.items()}
    return row


def _texts(trial: Trial, outcome: Outcome) -> Row:
    """A conversation has those of its weakest turn."""
    part = weakest_part(trial)
    target, verdict = part.item.target, Verdict() if part.verdict is None else part.verdict
    if not isinstance(target, str | None):
        target = json.dumps(target, ensure_ascii=False, default=str)
    return {
        "task": outcome.task or None,
        "tags": ", ".join(outcome.tags) or None,
        "input": part.item.question or None,
        "target": target,
        "reply": part.reply and part.reply.text,
        "thinking": (part.reply and part.reply.thinking) or None,
        "answer": verdict.answer,
    }
