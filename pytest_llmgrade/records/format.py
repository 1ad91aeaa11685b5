"""The lines of a run record. Whatever a release wrote must stay readable: add, never rename."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from ..types import Item, Reply, Trial, TrialKey, Verdict

FORMAT = "llmgrade-run"
VERSION = 1

Line = dict[str, Any]

_ITEM_KEYS = ("input", "target", "targets", "choices", "kind", "tolerance", "tags")
_REPLY_KEYS = tuple(field.name for field in fields(Reply))
_VERDICT_KEYS = tuple(field.name for field in fields(Verdict) if field.compare)


def digest(value: Any) -> str:
    """A short, stable fingerprint of JSON-like data."""
    text = json.dumps(value, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def trial_line(trial: Trial) -> Line:
    # A reply is kept as soon as it is paid for, even while its Python test has yet to grade it.
    awaits_test = trial.verdict is None and trial.error is None
    return {
        "type": "reply" if awaits_test else "trial",
        **trial.key._asdict(),
        **_pick(trial.item, _ITEM_KEYS),
        "submit": trial.submit,
        "request": trial.request,
        "reply": None if trial.reply is None else _pick(trial.reply, _REPLY_KEYS),
        "verdict": None if trial.verdict is None else _pick(trial.verdict, _VERDICT_KEYS),
        "error": trial.error,
        "seconds": round(trial.seconds, 3),
        "judge_calls": trial.judge_calls,
        "judge_agrees": trial.judge_agrees,
    }


def key_of(line: Line) -> TrialKey:
    return TrialKey(*(line[name] for name in TrialKey._fields))


def trial_from(line: Line) -> Trial:
    reply, verdict = line["reply"], line["verdict"]
    return Trial(
        key=key_of(line),
        item=Item(line["item"], **_known(line, _ITEM_KEYS)),
        request=line["request"],
        submit=line["submit"],
        reply=None if reply is None else Reply(**_known(reply, _REPLY_KEYS)),
        verdict=None if verdict is None else Verdict(**_known(verdict, _VERDICT_KEYS)),
        error=line["error"],
        seconds=line["seconds"],
        judge_calls=tuple(line.get("judge_calls", ())),
        judge_agrees=line.get("judge_agrees"),
    )


def _pick(source: object, names: tuple[str, ...]) -> Line:
    return {name: getattr(source, name) for name in names}


def _known(stored: Mapping[str, Any], names: tuple[str, ...]) -> Line:
    """JSON has no tuples, so the fields that are tuples in memory get their type back."""
    sequences = ("targets", "choices", "tags", "tool_calls")
    return {
        name: tuple(stored[name]) if name in sequences else stored[name]
        for name in names
        if name in stored
    }
