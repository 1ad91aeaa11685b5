"""A sample of a run as a spreadsheet for a person to label. It holds no verdict to sway them."""

import csv
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.judge.conversation import context_for, said_in, seen_in
from ..importers.label_sheet import Decided, decided_in, row_id
from ..names import WIN_RATE, TrialKey
from ..records.format import digest
from ..suites.tables import as_cell
from ..types import Preference, Reply, Trial
from .misses import describe_target

_GROUNDED = "This context backs every claim. If the reply declines, the context has no answer."
_COLUMNS = (
    *("id", "label", "question", "choices", "target", "response"),
    *("targets", "kind", "tolerance", "submit", "finish_reason", "mark"),
)
_FOR_A_JUDGE = (
    "id",
    "label",
    "check",
    "criterion",
    "conversation",
    "response",
    "response_b",
    "mark",
)


def export_sample(
    trials: Iterable[Trial],
    preferences: Mapping[TrialKey, Preference],
    path: Path,
    size: int,
    seed: int,
) -> tuple[int, bool]:
    """Gives the number of replies, and whether a judge's checks or pairs are among the rows."""
    decided = ((each, list(decided_in(each, preferences.get(each.key)))) for each in trials)
    drawn = sorted(
        (pair for pair in decided if pair[1]), key=lambda pair: digest([seed, *pair[0].key])
    )[:size]
    if not drawn:
        raise InputError(
            "the run has nothing to label: no target, and no rubric, grounding or pair that a "
            "judge decided. Run it with --llm-judge, and for pairs with --llm-baseline."
        )
    # Only this form shows a conversation.
    is_judged = any(trial.turns or it.name != "correct" for trial, its in drawn for it in its)
    rows = [
        _judged_row(
            trial if each.turn is None else trial.turns[each.turn], each, preferences.get(trial.key)
        )
        if is_judged
        else [*_row(trial), each.mark]
        for trial, its in drawn
        for each in its
    ]
    try:
        # The byte-order mark is what makes Excel read the file as UTF-8.
        with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(_FOR_A_JUDGE if is_judged else _COLUMNS)
            writer.writerows(map(_cell, row) for row in rows)
    except FileExistsError:
        raise InputError(f"{path} exists, and may hold labels. Export under a new name.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot write the sample: {error.strerror}.") from None
    return len(drawn), is_judged


def _judged_row(trial: Trial, decided: Decided, preference: Preference | None) -> list[Any]:
    assert trial.reply
    asked, replies = (
        (decided.check is not None and decided.check.asked) or {},
        [said_in(trial.reply), ""],
    )
    criterion = asked.get("rubric") or f"The answer is: {describe_target(trial.item)}"
    if "grounded" in asked:
        criterion = f"{_GROUNDED}\n\n{context_for(trial, asked)}"
    if preference and decided.name == WIN_RATE:
        criterion = f"Which is better: response (A), response_b (B), or tie?\n{trial.item.pairwise}"
        replies = [replies[0], preference.against][:: -1 if decided.is_swapped else 1]
    return [row_id(trial.key), "", decided.name, criterion, seen_in(trial), *replies, decided.mark]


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
    if value is None:
        return ""
    return as_cell(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
