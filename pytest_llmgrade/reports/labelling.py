"""A sample of a run as a spreadsheet for a person to label. It holds no verdict to sway them."""

import csv
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..records.format import digest
from ..types import Reply, Trial, TrialKey

_COLUMNS = (
    *("id", "label", "question", "choices", "target", "response"),
    *("targets", "kind", "tolerance", "submit", "finish_reason"),
)


def row_id(key: TrialKey) -> str:
    """It starts with a letter, or a spreadsheet might take it for a number."""
    return f"t{digest(list(key))[:12]}"


def export_sample(trials: Iterable[Trial], path: Path, size: int, seed: int) -> int:
    gradable = [trial for trial in trials if trial.reply and trial.item.target is not None]
    drawn = sorted(gradable, key=lambda trial: digest([seed, *trial.key]))[:size]
    try:
        # The byte-order mark is what makes Excel read the file as UTF-8.
        with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(_COLUMNS)
            writer.writerows([_cell(value) for value in _row(trial)] for trial in drawn)
    except FileExistsError:
        raise InputError(f"{path} exists, and may hold labels. Export under a new name.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot write the sample: {error.strerror}.") from None
    return len(drawn)


def _row(trial: Trial) -> list[Any]:
    item, reply = trial.item, trial.reply
    assert reply
    return [
        *(row_id(trial.key), "", item.question, item.choices or None, item.target, _whole(reply)),
        *(item.targets or None, item.kind, item.tolerance, trial.submit, reply.finish_reason),
    ]


def _whole(reply: Reply) -> str:
    if not reply.thinking:
        return reply.text
    if reply.thinking_closed:
        return f"<think>{reply.thinking}</think>\n{reply.text}"
    return f"{reply.text}\n<think>{reply.thinking}".lstrip()


def _cell(value: Any) -> str:
    text = (
        ""
        if value is None
        else value
        if isinstance(value, str)
        else json.dumps(value, ensure_ascii=False)
    )
    # A spreadsheet would run a cell that starts with one of these as a formula.
    return f"'{text}" if re.match(r"'*[=+\-@\t\r]", text) else text
