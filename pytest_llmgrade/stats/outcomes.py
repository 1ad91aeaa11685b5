"""What the statistics keep of a trial: its outcomes, and fingerprints to pair it by."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..errors import InputError
from ..grading.grader import AnswerKey
from ..grading.parts import fields_of, members_of
from ..records.format import digest
from ..records.selection import Selection
from ..suites.metric_names import LOOSE, STRICT
from ..types import AXES, OUT_OF_TURNS, Check, Item, Reply, Trial, TrialKey, Verdict

# Why a trial did not pass. Each has exactly one.
LOSSES = ("reasoning", "format", "token_budget", "undecided")

HELPED = "~"  # starts the mark of a check that a judge only had a part in

_NONE: dict[str, Any] = {}


class Outcome(NamedTuple):
    axes: Mapping[str, bool | None]  # empty after an error
    loss: str = ""
    cause: str = ""
    task: str = ""
    tags: Sequence[str] = ()
    label: str = ""  # the target, where it may be one of a few
    given: str = ""  # the answer, where it is one of a closed set
    options: int = 0  # how many labels the question offers, if that is known
    error: bool = False
    contract: str = ""
    sampling: str = ""
    question: str = ""  # these four are digests
    prompt: str = ""
    answer_key: str = ""
    reply: str = ""
    ungraded: bool = False
    members: Sequence[Sequence[str]] = ()  # of a set: the target's, and the answer's
    fields: Mapping[str, str] = _NONE  # of a document: a letter for each value at each path
    values: Mapping[str, float | None] = _NONE  # of each check: its result, or its number
    usage: Mapping[str, float] = _NONE  # latency, tokens and cost
    answer_holds: bool | None = None  # set where the answer is right, and only a check is not
    # For each instruction, every metric that it counts in, with its result there.
    instructions: Sequence[tuple[str, bool | None]] = ()
    weights: Mapping[str, tuple[float, bool]] = _NONE  # as in Scored
    judged: Mapping[str, str] = _NONE  # for each check that a judge had a part in: who, and on what
    # For each of a suite's other checks: a digest of its definition, and whether it held.
    definitions: Mapping[str, tuple[str, bool]] = _NONE
    is_pairwise: bool = False
    # Once it has been compared with the baseline's reply, these two and its win_rate are set.
    by_order: bool | None = None  # None if no judge decided
    lead: float = 0.0  # how much longer the reply is, from -1 to 1

    @property
    def answered_rightly(self) -> bool:
        return bool(self.answer_holds or self.axes.get("correct"))

    @property
    def is_missing(self) -> bool:
        """Whether a result that it lacks is unknown, rather than just not asked for."""
        return self.error or self.ungraded


Outcomes = Mapping[TrialKey, Outcome]

# Stands in for a trial that a run should have had, and has not.
ABSENT = Outcome({}, cause="absent", error=True)


def outcome_of(trial: Trial) -> Outcome:
    item, request, reply = trial.item, trial.request, trial.reply
    axes = trial.axes()
    verdict = trial.verdict if "correct" in axes else None
    is_graded = trial.verdict is not None and trial.error is None
    label, options = _label(item)
    sampling = {**request.get("generate", {}), **request.get("agent_limits", {})}
    said: Any = reply and [reply.text, reply.thinking, [str(call) for call in reply.calls]]
    if said and reply and reply.likelihoods:
        said.append([round(total, 3) for total, _ in reply.likelihoods])
    return Outcome(
        axes,
        _loss(trial, axes),
        _cause(trial, axes),
        item.task,
        tuple(item.tags),
        label,
        (trial.verdict.answer or "") if options and trial.verdict is not None else "",
        options,
        trial.error is not None,
        _as_json(trial.submit),
        _as_json(sampling),
        question=_short(item.asked),
        prompt=_short([request.get("messages"), request.get("tools")]),
        answer_key=answer_key_of(item),
        reply=_short(said),
        ungraded=trial.ungraded,
        members=members_of(item, verdict) or () if verdict is not None else (),
        fields=_field_states(item, verdict) if verdict is not None else _NONE,
        usage=_usage(reply) if reply and is_graded else _NONE,
        answer_holds=(verdict is not None and verdict.correct and not axes["correct"]) or None,
        judged=marks_of(trial.checks) if is_graded else _NONE,
        definitions={c.name: (c.definition, bool(c)) for c in trial.checks if c.definition}
        or _NONE,
        is_pairwise=bool(item.pairwise),
        **(of_checks(trial.checks, reply) if is_graded else of_checks((), None)),
    )


def _field_states(item: Item, verdict: Verdict) -> dict[str, str]:
    states: dict[str, str] = {}
    for field in fields_of(item, verdict):
        states[sys.intern(field.path)] = states.get(field.path, "") + field.state
    return states or _NONE


def marks_of(checks: Sequence[Check]) -> dict[str, str]:
    """Two results of a check can be compared only if their marks are the same."""
    marks: dict[str, str] = {}
    for check in (check for check in checks if check.judge):
        mark = _short([marks.get(check.name), check.judge, check.asked])
        marks[check.name] = mark if check.asked else HELPED + mark
    return marks or _NONE


def of_checks(checks: Sequence[Check], reply: Reply | None) -> dict[str, Any]:
    """An outcome's `values`, `instructions` and `weights`."""
    scored = (reply and reply.scored) or {}
    values: dict[str, float | None] = {**scored.get("values", _NONE)}
    instructions: list[tuple[str, bool | None]] = []
    for check in checks:
        value = check.held if check.value is None else check.value
        if check.instruction:
            own = f"instruction/{check.instruction}"
            instructions += (STRICT, check.held), (LOOSE, check.lenient), (own, check.held)
        elif check.name not in AXES:
            # Of several with one name, as a Python test can make, the worst counts.
            both = values.get(check.name, value), value
            values[check.name] = min(both, key=lambda each: 0.5 if each is None else each)
    weights = scored.get("weights") or _NONE
    return {"values": values or _NONE, "instructions": tuple(instructions), "weights": weights}


def _usage(reply: Reply) -> dict[str, float]:
    found = {"latency": reply.seconds, "tokens": reply.completion_tokens, "cost": reply.cost}
    return {name: value for name, value in found.items() if value is not None}


def with_absent(outcomes: Outcomes, selection: Selection) -> Outcomes:
    """The outcomes, and a stand-in for each selected trial that has none."""
    absent = {
        key: ABSENT._replace(tags=selection.tags_of(key))
        for key in selection.trials
        if key not in outcomes
    }
    return {**outcomes, **absent} if absent else outcomes


def answer_key_of(item: Item) -> str:
    target = (
        sorted(item.target, key=str) if isinstance(item.target, set | frozenset) else item.target
    )
    # Left out where unset, so that the keys in older baselines still match.
    newer = [item.labels, item.language] if item.labels or item.language else []
    newest = [item.compare, item.overrules] if item.compare or item.overrules else []
    return _short([target, item.targets, item.kind, item.tolerance, *newer, *newest])


def _short(value: Any) -> str:
    return digest(value)[:10]


def _as_json(value: Any) -> str:
    return sys.intern(json.dumps(value, sort_keys=True, default=str)) if value else ""


def _cause(trial: Trial, axes: Mapping[str, bool | None]) -> str:
    """A check on the format can fail a reply that met its contract."""
    if trial.verdict is None or axes.get("submitted") is not False:
        return ""
    return trial.verdict.cause or "malformed"


def _loss(trial: Trial, axes: Mapping[str, bool | None]) -> str:
    if axes.get("passed", True) or trial.reply is None or trial.verdict is None:
        return ""
    ran_out = trial.reply.truncated or trial.reply.finish_reason == OUT_OF_TURNS
    is_wrong = axes.get("correct") is False and trial.verdict.answer is not None
    if ran_out and not axes.get("submitted") and not is_wrong:
        return "token_budget"
    correct = axes.get("correct", True)
    return "undecided" if correct is None else "format" if correct else "reasoning"


def _label(item: Item) -> tuple[str, int]:
    if item.target is None or item.kind not in ("boolean", "choice", "label", "text"):
        return "", 0
    if item.kind != "text":
        with suppress(InputError):  # then the trial is an error
            key = AnswerKey.of(item)
            offered = len(key.question.labels or key.question.options)
            return str(key.accepted[0]), 2 if item.kind == "boolean" else offered
    return str(item.target).casefold()[:40], 0


def by_model(outcomes: Outcomes) -> dict[str, dict[TrialKey, Outcome]]:
    models: dict[str, dict[TrialKey, Outcome]] = {}
    for key, outcome in outcomes.items():
        models.setdefault(key.model, {})[key] = outcome
    return models
