"""The compact baseline: sorted, with no times, and with the verdicts apart from the replies.

Whatever a release wrote must stay readable: add, never rename. See docs/records.md.
"""

import gzip
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from ...errors import InputError
from ...records.format import reply_from, reply_line
from ...records.reader import is_compressed
from ...stats.outcomes import Outcome, of_checks, outcome_of
from ...suites.files import open_text, shown
from ...types import AXES, Check, Reply, Trial, TrialKey

FORMAT = "llmgrade-baseline"
VERSION = 1

# The last three come from the checks and the reply.
_ON_THE_VERDICT = ("axes", "loss", "cause", "values", "instructions", "weights")


class Entry(NamedTuple):
    outcome: Outcome
    grader: str
    reply: Reply | None  # enough of it to be graded again
    checks: Sequence[Check] = ()


def entry_of(trial: Trial, grader: str, *, timed: bool = False) -> Entry:
    """Times change every line, so they are kept only if the gate needs them."""
    reply = trial.reply
    if reply and trial.axes().get("submitted") and "logic" not in trial.axes():
        # A submission is the answer, so what led up to it will never be read again.
        reply = replace(reply, thinking="", transcript=())
    untimed = reply and replace(
        reply,
        prompt_tokens=None,
        completion_tokens=None,
        thinking_tokens=None,
        seconds=None,
        logprobs=None,
        request_id=None,
        first_token_seconds=None,
        cost=None,
    )
    outcome = outcome_of(trial)
    usage = {name: value for name, value in outcome.usage.items() if timed or name != "latency"}
    return Entry(
        outcome._replace(usage=usage),
        grader,
        untimed,
        [replace(check, note="") for check in trial.checks],
    )


def write_compact(path: Path, entries: dict[TrialKey, Entry]) -> None:
    """The old file stays whole until the new one is, and keeps its date if nothing has changed."""
    keys = sorted(
        entries, key=lambda key: (key.model, key.suite, key.item, key.variant, key.repeat)
    )
    lines = [*_lines(keys, entries, "verdicts"), *_lines(keys, entries, "replies")]
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    body = text.encode("utf-8", "backslashreplace")
    if path.is_file():
        with open_text(path) as old:
            if old.read().partition("\n")[2] == body.decode():
                return
    today = datetime.now(UTC).date().isoformat()
    header = {"format": FORMAT, "version": VERSION, "trials": len(keys), "date": today}
    data = f"{json.dumps(header)}\n".encode() + body
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(gzip.compress(data, mtime=0) if is_compressed(path) else data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise InputError(f"{shown(path)}: cannot write the baseline: {error.strerror}.") from None


def _lines(
    keys: Iterable[TrialKey], entries: dict[TrialKey, Entry], section: str
) -> Iterator[dict[str, Any]]:
    """What many trials share stands once, above them, so that a new model changes few lines."""
    heading: dict[str, Any] = {}
    for key in keys:
        outcome, grader, reply, checks = entries[key]
        shared = {"section": section, "model": key.model, "suite": key.suite}
        if section == "replies":
            shared |= {"grader": grader, "contract": outcome.contract, "sampling": outcome.sampling}
        if shared != heading:
            yield (heading := shared)
        name = _set({"item": key.item, "variant": key.variant, "repeat": key.repeat}, {"repeat": 1})
        if section == "verdicts":
            axes = {axis: outcome.axes[axis] for axis in AXES if axis in outcome.axes}
            yield name | axes | _set({"loss": outcome.loss, "cause": outcome.cause})
        else:
            rest = {
                k: v for k, v in outcome._asdict().items() if k not in (*_ON_THE_VERDICT, *shared)
            }
            if checks:
                name["checks"] = [
                    [
                        check.name,
                        check.axis,
                        check.held,
                        *["", check.value] * (check.value is not None or bool(check.instruction)),
                        *[check.lenient, check.instruction] * bool(check.instruction),
                    ]
                    for check in checks
                ]
            said = reply and _set(reply_line(reply), vars(Reply("")) | {"text": None})
            yield (
                name
                | _set(rest, Outcome._field_defaults)
                | ({"said": said} if said is not None else {})
            )


def _set(values: dict[str, Any], defaults: dict[str, Any] | None = None) -> dict[str, Any]:
    return {
        name: value for name, value in values.items() if value != (defaults or {}).get(name, "")
    }


def is_compact(path: Path) -> bool:
    with open_text(path) as file:
        return f'"{FORMAT}"' in file.read(200)


def date_of(path: Path) -> str:
    """The day on which it was written. Older files have none."""
    with open_text(path) as file:
        found = re.search(r'"date": "([\d-]{10})"', file.readline())
    return found[1] if found else ""


def read_compact(path: Path) -> dict[TrialKey, Entry]:
    verdicts: dict[TrialKey, dict[str, Any]] = {}
    entries: dict[TrialKey, Entry] = {}
    heading: dict[str, Any] = {}
    trials = None
    remedy = "Restore it from git, or write it anew with --llm-update-baseline."
    with open_text(path) as file:
        for number, text in enumerate(file, start=1):
            try:
                line = json.loads(text) if text.strip() else {}
                if "format" in line:
                    trials = line["trials"] if line["version"] <= VERSION else _too_new(path)
                elif "section" in line:
                    heading = line
                elif line:
                    names = heading["suite"], line.pop("item"), heading["model"]
                    key = TrialKey(*names, line.pop("variant", ""), line.pop("repeat", 1))
                    if heading["section"] == "verdicts":
                        verdicts[key] = line
                    else:
                        entries[key] = _entry(verdicts[key], line, heading)
            except InputError:
                raise
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                raise InputError(
                    f"{shown(path)}:{number}: this line is damaged. {remedy}"
                ) from None
    if len(entries) != trials:
        raise InputError(f"{shown(path)} has {len(entries)} of its {trials} trials. {remedy}")
    return entries


def _too_new(path: Path) -> NoReturn:
    raise InputError(f"{shown(path)} was written by a later release. Upgrade pytest-llmgrade.")


def _entry(verdict: dict[str, Any], line: dict[str, Any], heading: dict[str, Any]) -> Entry:
    axes = {axis: verdict[axis] for axis in AXES if axis in verdict}
    if not all(isinstance(result, bool | None) for result in axes.values()):
        raise ValueError
    known = {
        name: value for name, value in (heading | verdict | line).items() if name in Outcome._fields
    }
    outcome = Outcome(axes, **known)._replace(tags=tuple(line.get("tags", ())))
    reply = reply_from(line["said"]) if "said" in line else None
    checks = [Check(*each) for each in line.get("checks", ())]
    return Entry(outcome._replace(**of_checks(checks, reply)), heading["grader"], reply, checks)
