"""The lines of a run record. Whatever a release wrote must stay readable: add, never rename."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from .._util.redaction import stored_generation
from ..names import TrialKey
from ..types import (
    Check,
    DatabaseFile,
    Image,
    Item,
    Nudge,
    Preference,
    Reply,
    Simulation,
    Trial,
    Verdict,
)

FORMAT = "llmgrade-run"
VERSION = 1
# By a line's type. The line repeats it, since nothing else tells a second try from a first.
TRIES = {"trial": 1, "reply": 1, "second_try": 2}

Line = dict[str, Any]

canonical = json.JSONEncoder(sort_keys=True, default=str).encode
_ITEM_KEYS = (
    *("input", "target", "targets", "choices", "kind", "tolerance", "tags", "task"),
    *("labels", "language", "compare", "overrules", "tools", "pairwise", "group"),
    *("is_unlabelled", "own_turns", "expected_passages", "counts_abstentions", "columns"),
)
_REPLY_KEYS = tuple(field.name for field in fields(Reply) if field.compare)
_VERDICT_KEYS = tuple(field.name for field in fields(Verdict) if field.compare)
_CHECK_KEYS = ("name", "axis", "held", "note", "value", "judge", "asked", "definition")
_INSTRUCTION_KEYS = tuple(field.name for field in fields(Check))
_TUPLES = {
    *("targets", "choices", "labels", "tags", "tool_calls", "transcript", "tools"),
    *("own_turns", "expected_passages", "context"),
}
_ONLY_IF_SET = (
    *("likelihoods", "scored", "tools", "pairwise", "judge", "asked", "definition"),
    *("task", "labels", "language", "transcript", "seconds", "logprobs"),
    *("request_id", "first_token_seconds", "cost", "compare", "overrules", "value", "fault"),
    *("group", "is_unlabelled", "own_turns", "expected_passages", "counts_abstentions"),
    *("context", "metadata", "columns"),
)


def digest(value: Any) -> str:
    """A short, stable fingerprint of JSON-like data."""
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:32]


def grader_name(header: Line) -> str:
    """Two runs with the same name were graded alike."""
    rules, judge = f"rules {header.get('grader')}", header.get("judge")
    if not judge:
        return rules
    how = digest([judge["identity"].get("fingerprint"), judge["decides_all"], judge["prompt"]])
    return f"{rules} and the judge {judge['label']} ({how[:6]})"


def judge_identity(described: Mapping[str, Any]) -> str:
    return digest([described["label"], described["identity"].get("fingerprint")])


def preference_line(key: TrialKey, preference: Preference) -> Line:
    return {"type": "preference", **key._asdict(), **asdict(preference)}


def preference_from(line: Line) -> Preference:
    return Preference(*(line[field.name] for field in fields(Preference)))


def type_of(trial: Trial, attempt: int) -> str:
    if attempt == TRIES["second_try"]:
        return "second_try"
    # A reply is kept as soon as it is paid for, even while its Python test has yet to grade it.
    return "reply" if trial.verdict is None and trial.error is None else "trial"


def trial_line(trial: Trial, attempt: int = 1) -> Line:
    heading = {"type": type_of(trial, attempt), "try": attempt, **trial.key._asdict()}
    return heading | _trial_fields(trial)


def _item_fields(item: Item) -> Line:
    line = _pick(item, _ITEM_KEYS)
    if item.images:
        line["images"] = [_pick(image, ("path", "sha256", "folder")) for image in item.images]
    if item.database:
        line["database"] = _pick(item.database, ("path", "sha256", "max_seconds", "max_rows"))
    if item.turns:
        line["script"] = list(map(_item_fields, item.turns))
    if item.simulation:
        line["simulation"] = _pick(item.simulation, ("label", "max_turns"))
    return line


def _trial_fields(trial: Trial) -> Line:
    line = {
        **_item_fields(trial.item),
        "submit": trial.submit,
        "request": trial.request,
        **_result(trial),
        "seconds": round(trial.seconds, 3),
        "judge_calls": trial.judge_calls,
        "judge_agrees": trial.judge_agrees,
    }
    if trial.turns:
        line["turns"] = list(_turn_lines(trial.turns))
    if trial.copies:
        line["copies"] = {name: _trial_fields(copy) for name, copy in trial.copies.items()}
    if trial.nudge:
        line["nudge"] = _result(trial.nudge)
    if trial.unfinished:
        line["unfinished"] = trial.unfinished
    if trial.checks:
        line["checks"] = [
            _pick(check, _INSTRUCTION_KEYS if check.instruction else _CHECK_KEYS)
            for check in trial.checks
        ]
    if trial.further:
        line["further"] = {name: reply_line(reply) for name, reply in trial.further.items()}
    if trial.ungraded:
        line["ungraded"] = True
    return line


def _turn_lines(turns: Sequence[Trial]) -> Iterator[Line]:
    """Each request has only the messages that it adds to the one before."""
    known = 0
    for turn in turns:
        messages = turn.request["messages"]
        yield _trial_fields(turn) | {"request": {**turn.request, "messages": messages[known:]}}
        known = len(messages)


def _result(source: Trial | Nudge) -> Line:
    return {
        "reply": source.reply and reply_line(source.reply),
        "verdict": None if source.verdict is None else _pick(source.verdict, _VERDICT_KEYS),
        "error": source.error,
    }


def reply_line(reply: Reply) -> Line:
    return _pick(reply, _REPLY_KEYS)


def reply_from(stored: Line) -> Reply:
    return Reply(**_known(stored, _REPLY_KEYS))


def key_of(line: Line) -> TrialKey:
    return TrialKey(*(line[name] for name in TrialKey._fields))


def trial_from(line: Line) -> Trial:
    return _trial_from(key_of(line), line)


def _item_from(name: str, line: Line) -> Item:
    return Item(
        name,
        **_known(line, _ITEM_KEYS),
        images=tuple(Image(**image) for image in line.get("images", ())),
        database=DatabaseFile(**line["database"]) if "database" in line else None,
        turns=tuple(_item_from(name, turn) for turn in line.get("script", ())),
        simulation=Simulation(**line["simulation"]) if "simulation" in line else None,
    )


def _turns_from(key: TrialKey, lines: Sequence[Line]) -> Iterator[Trial]:
    messages: list[Line] = []
    for line in lines:
        messages = messages + line["request"]["messages"]
        yield _trial_from(key, line | {"request": line["request"] | {"messages": messages}})


def _trial_from(key: TrialKey, line: Line) -> Trial:
    return Trial(
        key=key,
        item=_item_from(key.item, line),
        request=_request_from(line["request"]),
        submit=line["submit"],
        **_result_from(line),
        seconds=line["seconds"],
        judge_calls=tuple(line["judge_calls"]),
        judge_agrees=line["judge_agrees"],
        nudge=Nudge(**_result_from(line["nudge"])) if line.get("nudge") else None,
        unfinished=tuple(line.get("unfinished", ())),
        checks=tuple(Check(**check) for check in line.get("checks", ())),
        further={name: reply_from(reply) for name, reply in line.get("further", {}).items()},
        ungraded=line.get("ungraded", False),
        turns=tuple(_turns_from(key, line["turns"])) if "turns" in line else (),
        copies={name: _trial_from(key, copy) for name, copy in line.get("copies", {}).items()},
    )


def _request_from(stored: Line) -> Line:
    """An earlier release kept a key in `extra_body`, and its requests must still match today's."""
    if "generate" not in stored:
        return stored
    return stored | {"generate": stored_generation(stored["generate"])}


def _result_from(stored: Line) -> Line:
    reply, verdict = stored["reply"], stored["verdict"]
    return {
        "reply": reply and reply_from(reply),
        "verdict": None if verdict is None else Verdict(**_known(verdict, _VERDICT_KEYS)),
        "error": stored["error"],
    }


def _pick(source: object, names: tuple[str, ...]) -> Line:
    return {
        name: getattr(source, name)
        for name in names
        if name not in _ONLY_IF_SET or _is_set(getattr(source, name))
    }


def _is_set(value: Any) -> bool:
    return value is not False and value not in (None, "", (), {})


def _known(stored: Mapping[str, Any], names: tuple[str, ...]) -> Line:
    """JSON has no tuples, so the fields that are tuples in memory get their type back."""
    return {
        name: tuple(stored[name]) if name in _TUPLES else stored[name]
        for name in names
        if name in stored
    }
