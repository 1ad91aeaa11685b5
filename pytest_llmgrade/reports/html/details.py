"""All that the page shows of one trial, once it is opened."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from ...engine.grading import with_verdict
from ...grading.contracts.registry import contract_for
from ...grading.kinds.registry import kind_or_text
from ...grading.parts import fields_of
from ...grading.question import LETTERS
from ...grading.reading.fields import as_text
from ...grading.retrieval import missed_passages, passage_ids, passage_text
from ...models.turns import turn_of
from ...names import STATES
from ...runs.aligning import asked_alike
from ...runs.outcomes import weakest_part
from ...stats.outcomes import Outcome
from ...types import Preference, Reply, Trial, content_text
from ..judged import RESULTS
from ..misses import describe_target, why_not_correct, why_not_submitted, with_option
from ..text import printable, shortened
from ..words import CAUSES, READ_FROM
from .facets import outcome_name

_MOST_CHARACTERS = 100_000
_MOST_FIELDS = 500
_WORDS = {True: "held", False: "missed", None: "undecided"}


def details_of(
    trial: Trial,
    outcome: Outcome,
    before: tuple[Trial, Outcome] | None,
    preference: Preference | None,
    target_in_sheet: str,
) -> dict[str, Any]:
    if before and not (before[0].request or before[0].item.input):
        before = _read_again(asked_alike(*before, trial), before[0]), before[1]
    item, then = trial.item, before and before[0]
    facts = {"goal": item.turns[-1].question} if item.questions[-1].simulation else {}
    if not item.turns:
        facts = _asked(trial)
        facts["target"] = facts["target"] or target_in_sheet
    old = before and _side(*before)
    if preference:
        facts["criterion"] = item.pairwise
        facts["against the baseline"] = f"{RESULTS[preference.score]}\n{preference.reason}"
        old = old or _side(Trial(trial.key, item, {}, reply=Reply(preference.against)), Outcome({}))
    prompt = "\n\n".join(
        f"[{message['role']}]\n{content_text(message.get('content'))}"
        for message in trial.parts[0].request.get("messages", ())
    )
    return {
        "facts": _filled(facts),
        "prompt": _text(prompt),
        "images": [[_text(image.path), image.sha256] for image in item.images],
        "new": _side(trial, outcome),
        "old": old,
        "parts": [*_conversation(trial, then), *_copies(trial)],
    }


def _read_again(trial: Trial, stored: Trial) -> Trial:
    """A compact baseline keeps its results, but not where its answers stood."""
    if trial.turns:
        return replace(trial, turns=list(map(_read_again, trial.turns, stored.turns)))
    read = with_verdict(trial, contract_for(trial.submit))
    if read.verdict is None or stored.verdict is None:
        return trial
    # A judge or a person may have decided otherwise than the rules do.
    return read if read.verdict.correct == stored.verdict.correct else trial


def _asked(trial: Trial) -> dict[str, str]:
    item = trial.item
    return {
        "question": item.question,
        "options": "\n".join(with_option(key, item) for key in LETTERS[: len(item.choices)])
        if item.kind != "label"
        else "",
        "target": "" if item.target is None else describe_target(item),
    }


def _conversation(trial: Trial, then: Trial | None) -> Iterator[dict[str, Any]]:
    """Each turn beside the baseline's. A simulated user says other things in each run."""
    for at, turns in enumerate(zip_longest(then.turns if then else (), trial.turns)):
        is_scripted = at < len(trial.item.turns) and not trial.item.turns[at].simulation
        yield {
            "title": f"Turn {at + 1}",
            "facts": _filled(_asked(turns[1])) if is_scripted and turns[1] else {},
            "sides": [
                [title, turn and _part(turn, with_question=not (is_scripted and turns[1]))]
                for title, turn in zip(("Baseline", ""), turns, strict=True)
                if then or not title
            ],
        }


def _copies(trial: Trial) -> Iterator[dict[str, Any]]:
    """Each beside the original, at the turn where the copy is weakest. The misses come first."""
    results = trial.perturbed()
    for name in sorted(results, key=lambda name: bool(results[name])):
        copy = trial.copies[name.partition("/")[2]]
        weakest = weakest_part(copy)
        at = next(at for at, part in enumerate(copy.parts) if part is weakest)
        yield {
            "title": _text(f"{name}: {_WORDS[results[name]]}"),
            "is_folded": bool(results[name]),
            "facts": {},
            "sides": [
                [title, _part(whole.parts[at], with_question=True, earlier=whole.parts[:at])]
                for title, whole in (("Original", trial), ("Copy", copy))
            ],
        }


def _part(trial: Trial, *, with_question: bool, earlier: Sequence[Trial] = ()) -> dict[str, Any]:
    cause = (trial.verdict is not None and trial.verdict.cause) or ""
    if trial.item.target is None and trial.verdict is not None:  # there is nothing to read
        trial = replace(trial, verdict=replace(trial.verdict, answer=None, evidence=""))
    side = _side(trial, Outcome(trial.axes(), cause=cause, error=trial.error is not None))
    if with_question:
        before = {"earlier": "\n".join(turn.item.question for turn in earlier)}
        side["facts"] = _filled(before | _asked(trial)) | side["facts"]
    return side


def _text(text: str) -> str:
    return printable(shortened(text, _MOST_CHARACTERS))


def _filled(facts: dict[str, str]) -> dict[str, str]:
    return {printable(name): _text(value) for name, value in facts.items() if value}


def _side(trial: Trial, outcome: Outcome) -> dict[str, Any]:
    item, verdict, reply = trial.item, trial.verdict, trial.reply
    if trial.turns:  # each has its own
        reply = None
    elif reply is None and trial.unfinished:
        reply = Reply("", transcript=trial.unfinished)
    facts, found = {"error": trial.error or ""}, dict[str, Any]()
    if verdict is not None and reply:
        reason = why_not_correct(item, reply, verdict)
        fields = fields_of(item, verdict) if verdict.answer is not None else []
        if verdict.answer is not None and kind_or_text(item.kind)._is_run:
            found = {"code": _text(verdict.answer), "test": _text(reason)}
        elif verdict.answer is not None:
            facts["read"] = with_option(verdict.answer, item)
            facts["read from"] = READ_FROM.get(verdict.rule, "")
        if fields:
            found["fields"] = [
                [_text(text) for text in (field.place, *field.shown, STATES[field.state])]
                for field in fields[:_MOST_FIELDS]
            ]
        facts["reason"] = "" if found else reason
        found["evidence"] = _text(verdict.evidence)
    if reply and (missed := missed_passages(item.expected_passages, reply.context)):
        facts["not retrieved"] = "\n".join(missed)
    if reply and reply.context:
        found["context"] = [
            _text(" ".join([*(f"[{name}]" for name in passage_ids(it)[:1]), passage_text(it)]))
            for it in reply.context[:_MOST_FIELDS]
        ]
    if reply and reply.metadata:
        found["metadata"] = _text(json.dumps(reply.metadata, indent=2, ensure_ascii=False))
    if outcome.cause and not trial.turns:
        facts["not submitted"] = why_not_submitted(outcome.cause, trial.submit)
    return found | {
        "outcome": outcome_name(outcome),
        "facts": _filled(facts),
        "checks": list(_checks(trial)),
        "notes": _filled(dict(_notes(trial, outcome))),
        "turns": list(_turns(reply, is_whole=reply is trial.reply)) if reply else [],
    }


def _checks(trial: Trial) -> Iterator[tuple[str, str, bool | None]]:
    if trial.verdict is not None and trial.verdict.logic_note:
        yield "logic", _text(trial.verdict.logic_note), trial.verdict.logic
    for check in trial.checks:
        said = (
            _WORDS[check.held],
            f"{check.value:.3g}" if check.value else "",
            "" if check else check.note,
        )
        yield _text(check.name), _text(": ".join(filter(None, said))), check.held


def _notes(trial: Trial, outcome: Outcome) -> Iterator[tuple[str, str]]:
    reply, nudged = trial.reply, trial.nudge.verdict if trial.nudge else None
    if reply and reply.truncated and outcome.cause != "truncated":
        yield "ended", CAUSES["truncated"]
    if nudged is not None:
        result = "passed" if nudged.passed else "did not pass"
        yield "asked again", f"{result}, with {as_text(nudged.answer or 'no answer')}"
    if reply and reply.first_token_seconds is not None:
        yield "first token", f"after {reply.first_token_seconds:.2f} s"
    yield "request id", (reply and reply.request_id) or ""


def _turns(reply: Reply, *, is_whole: bool) -> Iterator[dict[str, Any]]:
    """Unless an error cut the agent short, the reply itself is the last turn."""
    turns = [turn_of(message) for message in reply.transcript if message["role"] == "assistant"]
    calls = reply.calls
    for number, turn in enumerate([*turns[:-1], reply] if is_whole else turns, start=1):
        yield {
            "thinking": _text(turn.thinking),
            "text": _text(turn.text),
            "calls": [
                [_text(str(call)), _text(call.result or ""), bool(call.error)]
                for call in calls
                if call.turn == number
            ],
        }
