"""The trial browser's data: a small index that loads at once, and details packed until wanted."""

import base64
import gzip
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..._util.image_files import data_url, read_image, thumbnail
from ...errors import InputError
from ...gate.scoreboard import Scoreboard
from ...grading.reading.fields import as_text
from ...stats.figures import suite_name
from ...stats.outcomes import Outcome, Outcomes
from ...types import Image, Preference, Reply, Trial, TrialKey, content_text
from ..judged import RESULTS
from ..misses import describe_target, differing_fields, fault_in
from ..text import one_line, printable, shortened

CHUNK = 200  # trials that are unpacked together

_MOST_CHARACTERS = 100_000


class Sources(NamedTuple):
    trial: Callable[[TrialKey], Trial]
    baseline: Callable[[TrialKey], tuple[Trial, Outcome] | None]
    preferences: Mapping[TrialKey, Preference]

    @classmethod
    def of_run(cls, board: Scoreboard) -> "Sources":
        return cls(board.trial, board.beside(), board.preferences.found)


def browser_data(outcomes: Outcomes, sources: Sources) -> tuple[dict[str, Any], list[str]]:
    words: dict[str, int] = {"": 0}

    def word(text: str) -> int:
        return words.setdefault(printable(text), len(words))

    thumbnails: dict[str, str] = {}
    rows, chunks, remaining = [], [], iter(outcomes.items())
    while batch := list(islice(remaining, CHUNK)):
        details = []
        for key, outcome in batch:
            trial, before = sources.trial(key), sources.baseline(key)
            flip, compared = _flip(before[1], outcome) if before else "", {}
            if preference := sources.preferences.get(key):
                result = RESULTS[preference.score]
                flip = {"win": "gained", "loss": "lost"}.get(result, flip)
                before = before or (
                    Trial(key, trial.item, {}, reply=Reply(preference.against)),
                    Outcome({}),
                )
                compared = {
                    "criterion": _text(trial.item.pairwise),
                    "judged": _text(f"{result}\n{preference.reason}"),
                }
            for image in trial.item.images:
                thumbnails[image.sha256] = thumbnails.get(image.sha256) or _thumbnail(image)
            names = key.model, suite_name(key.suite, key.variant), outcome.task, state_of(outcome)
            rows.append(
                [
                    one_line(key.item, 120) + f" r{key.repeat}" * (key.repeat > 1),
                    one_line(trial.item.question, 90),
                    *map(word, (*names, outcome.cause, flip)),
                    list(map(word, outcome.tags)),
                ]
            )
            details.append(
                _task(trial)
                | compared
                | {"new": _side(trial, outcome), "old": before and _side(*before)}
            )
        packed = gzip.compress(json.dumps(details).encode(), compresslevel=4, mtime=0)
        chunks.append(base64.b64encode(packed).decode())
    return {"words": list(words), "rows": rows, "chunk": CHUNK, "thumbnails": thumbnails}, chunks


def state_of(outcome: Outcome) -> str:
    if outcome.error:
        return "error"
    correct = outcome.axes.get("correct", "unchecked")
    if correct is None or correct == "unchecked":
        return "undecided" if correct is None else "no target"
    if outcome.axes.get("submitted", True):
        return "passed" if correct else "wrong"
    return "right, wrong format" if correct else "wrong, wrong format"


def _flip(old: Outcome, new: Outcome) -> str:
    moves = [bool(new.axes[axis]) - bool(old.axes[axis]) for axis in new.axes if axis in old.axes]
    return "lost" if -1 in moves else "gained" if 1 in moves else ""


def _text(text: str) -> str:
    return printable(shortened(text, _MOST_CHARACTERS))


def _task(trial: Trial) -> dict[str, Any]:
    prompt = "\n\n".join(
        f"[{message['role']}]\n{content_text(message.get('content'))}"
        for message in trial.request.get("messages", ())
    )
    target = "" if trial.item.target is None else describe_target(trial.item)
    return {
        "question": _text(trial.item.question),
        "target": _text(target),
        "prompt": _text(prompt),
        "images": [[_text(image.path), image.sha256] for image in trial.item.images],
    }


def _thumbnail(image: Image) -> str:
    """Empty unless the very file of the run is still there."""
    with suppress(InputError):
        file = Path(image.folder, Path(image.path.replace("\\", "/")).expanduser())
        return data_url(thumbnail(read_image(file, image.sha256)[0]))
    return ""


def _side(trial: Trial, outcome: Outcome) -> dict[str, Any]:
    verdict, reply, nudge = trial.verdict, trial.reply, trial.nudge
    if reply is None and trial.unfinished:
        reply = Reply("", transcript=trial.unfinished)
    facts = {"cause": outcome.cause, "error": trial.error}
    if verdict is not None:
        facts |= {"read": verdict.answer, "rule": verdict.rule, "logic": verdict.logic_note}
        facts["fault"] = fault_in(trial.item, reply, verdict) if reply else None
        facts["fields"] = "\n".join(differing_fields(trial.item, verdict))
    for check in trial.checks:
        number = f"{check.value:.3g}" if check.value else ""
        result = "" if check else check.note or "missed"
        facts[f"check {check.name}"] = ": ".join(filter(None, (number, result))) or "held"
    if reply and reply.truncated:
        facts["ended"] = "cut off by the token limit"
    if reply and reply.first_token_seconds is not None:
        facts["first token"] = f"after {reply.first_token_seconds:.2f} s"
    facts["request id"] = reply.request_id if reply else None
    if nudge and nudge.verdict is not None:
        result = "passed" if nudge.verdict.passed else "did not pass"
        facts["nudge"] = f"{result}, with {as_text(nudge.verdict.answer or 'no answer')}"
    return {
        "state": state_of(outcome),
        "facts": {name: _text(value) for name, value in facts.items() if value},
        "evidence": _text(verdict.evidence if verdict is not None else ""),
        "text": _text(reply.text if reply else ""),
        "thinking": _text(reply.thinking if reply else ""),
        "calls": [
            [call.turn, _text(str(call)), _text(call.result or ""), bool(call.error)]
            for call in (reply.calls if reply else ())
        ],
    }
