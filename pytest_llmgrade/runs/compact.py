"""The compact baseline: sorted, with no times, and with the verdicts apart from the replies.

Whatever a release wrote must stay readable: add, never rename. See docs/records.md.
"""

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from .._util.files import is_compressed, open_text, shown
from .._util.replacing import replace_file
from ..errors import InputError
from ..names import AXES, TrialKey
from ..records.format import reply_from, reply_line
from ..records.upgrade import upgraded_baseline_header
from ..stats.outcomes import NOTHING, Outcome
from ..types import Check, Reply, Trial
from .outcomes import class_given, outcome_of, values_of, with_checks

FORMAT = "llmgrade-baseline"
VERSION = 1


class Entry(NamedTuple):
    outcome: Outcome
    grader: str
    reply: Reply | None  # enough of it to be graded again
    checks: Sequence[Check] = ()
    values: Mapping[str, float | None] = NOTHING  # those that no check gives
    # These have only their axes as their outcome.
    turns: Sequence["Entry"] = ()
    copies: Mapping[str, "Entry"] = NOTHING

    @property
    def every_check(self) -> list[Check]:
        return [*self.checks, *(check for turn in self.turns for check in turn.checks)]


def entry_of(trial: Trial, grader: str, *, timed: bool = False) -> Entry:
    """Times change every line, so they are kept only if the gate needs them."""
    outcome = outcome_of(trial)
    usage = {name: value for name, value in outcome.usage.items() if timed or name != "latency"}
    return _part_of(trial)._replace(
        outcome=outcome._replace(usage=usage), grader=grader, values=values_of(trial)
    )


def _part_of(trial: Trial) -> Entry:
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
        metadata={},
    )
    return Entry(
        Outcome(trial.axes()),
        "",
        untimed,
        [replace(check, note="") for check in trial.checks],
        turns=list(map(_part_of, trial.turns)),
        copies={name: _part_of(copy) for name, copy in trial.copies.items()},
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
    try:
        replace_file(path, gzip.compress(data, mtime=0) if is_compressed(path) else data)
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot write the baseline: {error.strerror}.") from None


def _lines(
    keys: Iterable[TrialKey], entries: dict[TrialKey, Entry], section: str
) -> Iterator[dict[str, Any]]:
    """What many trials share stands once, above them, so that a new model changes few lines."""
    heading: dict[str, Any] = {}
    for key in keys:
        entry = entries[key]
        shared = {"section": section, "model": key.model, "suite": key.suite}
        if section == "replies":
            outcome = entry.outcome
            shared |= {"grader": entry.grader, "contract": outcome.contract}
            shared |= {"sampling": outcome.sampling}
        if shared != heading:
            yield (heading := shared)
        name: dict[str, Any] = {"item": key.item, **_if_set(variant=key.variant)}
        if key.repeat != 1:
            name["repeat"] = key.repeat
        yield name | (_verdict_line(entry.outcome) if section == "verdicts" else _reply_line(entry))


def _if_set(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _verdict_line(outcome: Outcome) -> dict[str, Any]:
    axes = {axis: outcome.axes[axis] for axis in AXES if axis in outcome.axes}
    return axes | _if_set(loss=outcome.loss, cause=outcome.cause)


def _reply_line(entry: Entry) -> dict[str, Any]:
    outcome = entry.outcome
    line = _if_set(
        checks=list(map(_check_line, entry.checks)),
        values=entry.values,
        task=outcome.task,
        tags=outcome.tags,
        label=outcome.label,
        given=outcome.given,
        options=outcome.options,
        question=outcome.question,
        prompt=outcome.prompt,
        answer_key=outcome.answer_key,
        reply=outcome.reply,
        members=outcome.members,
        fields=outcome.fields,
        usage=outcome.usage,
        answer_holds=outcome.given
        and outcome.given == outcome.label
        and not outcome.axes["correct"],
        judged=outcome.judged,
        definitions=outcome.definitions,
        is_pairwise=outcome.is_pairwise,
        group=outcome.group,
        is_unlabelled=outcome.is_unlabelled,
        answer=outcome.answer,
        probabilities=outcome.probabilities,
    )
    return line | _said_line(entry)


def _said_line(entry: Entry) -> dict[str, Any]:
    def part_line(part: Entry) -> dict[str, Any]:
        checks = _if_set(checks=list(map(_check_line, part.checks)))
        return _verdict_line(part.outcome) | checks | _said_line(part)

    line = {}
    if entry.reply:
        usual = vars(Reply("")) | {"text": None}
        line["said"] = {k: v for k, v in reply_line(entry.reply).items() if v != usual.get(k, "")}
    return line | _if_set(
        turns=list(map(part_line, entry.turns)),
        copies={name: part_line(copy) for name, copy in entry.copies.items()},
    )


def _check_line(check: Check) -> list[Any]:
    """The first fields of a Check, in their order, and with no note."""
    line: list[Any] = [check.name, check.axis, check.held]
    if check.value is not None or check.instruction:
        line += ["", check.value]
    if check.instruction:
        line += [check.lenient, check.instruction]
    return line


def is_compact(path: Path) -> bool:
    with open_text(path) as file:
        return f'"{FORMAT}"' in file.read(200)


def read_compact(path: Path) -> tuple[str, dict[TrialKey, Entry]]:
    """Gives the day on which it last changed, if it says, and its trials."""
    verdicts: dict[TrialKey, dict[str, Any]] = {}
    entries: dict[TrialKey, Entry] = {}
    heading: dict[str, Any] = {}
    trials, date = None, ""
    remedy = "Restore it from git, or write it anew with --llm-update-baseline."
    with open_text(path) as file:
        for number, text in enumerate(file, start=1):
            try:
                line = json.loads(text) if text.strip() else {}
                if "format" in line:
                    trials = line["trials"] if line["version"] <= VERSION else _too_new(path)
                    date = str(upgraded_baseline_header(line)["date"])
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
    return date, entries


def _too_new(path: Path) -> NoReturn:
    raise InputError(f"{shown(path)} was written by a later release. Upgrade pytest-llmgrade.")


def _entry(verdict: dict[str, Any], line: dict[str, Any], heading: dict[str, Any]) -> Entry:
    part, axes = _part_from(line), _axes_in(verdict)
    values = line.get("values", {})
    if not all(isinstance(value, int | float | None) for value in values.values()):
        raise ValueError
    outcome = Outcome(
        axes,
        loss=verdict.get("loss", ""),
        cause=verdict.get("cause", ""),
        task=line.get("task", ""),
        tags=tuple(line.get("tags", ())),
        contract=heading["contract"],
        sampling=heading["sampling"],
        question=line["question"],
        prompt=line["prompt"],
        answer_key=line["answer_key"],
        reply=line["reply"],
        judged=line.get("judged", {}),
        definitions=line.get("definitions", {}),
        label=line.get("label", ""),
        options=line.get("options", 0),
        members=line.get("members", ()),
        fields=line.get("fields", {}),
        usage=line.get("usage", {}),
        values=values,
        is_pairwise=line.get("is_pairwise", False),
        group=line.get("group", ""),
        is_unlabelled=line.get("is_unlabelled", False),
        answer=line.get("answer", ""),
        probabilities=tuple(line.get("probabilities", ())),
    )
    if "correct" in axes:
        is_right = bool(axes["correct"] or line.get("answer_holds"))
        outcome = outcome._replace(
            given=class_given(outcome, line.get("given", ""), is_right=is_right)
        )
    outcome = with_checks(outcome, part.every_check, part.reply)
    return part._replace(outcome=outcome, grader=heading["grader"], values=values)


def _axes_in(line: dict[str, Any]) -> dict[str, bool | None]:
    axes = {axis: line[axis] for axis in AXES if axis in line}
    if not all(isinstance(result, bool | None) for result in axes.values()):
        raise ValueError
    return axes


def _part_from(line: dict[str, Any]) -> Entry:
    return Entry(
        Outcome(_axes_in(line)),
        "",
        reply_from(line["said"]) if "said" in line else None,
        [Check(*fields) for fields in line.get("checks", ())],
        turns=list(map(_part_from, line.get("turns", ()))),
        copies={name: _part_from(copy) for name, copy in line.get("copies", {}).items()},
    )
