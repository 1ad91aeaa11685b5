"""Turn a trial into its outcome. Nothing that scores or gates looks at a reply after this."""

import math
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..grading.abstentions import abstains
from ..grading.grader import AnswerKey
from ..grading.identity import identity_of
from ..grading.kinds.boolean import is_boolean_word, says_yes_or_no, spellings
from ..grading.parts import fields_of, members_of
from ..grading.retrieval import missed_passages, passage_text
from ..names import ABSTAIN_RATE, AXES, LOOSE, RETRIEVAL_RECALL, STRICT, TURN, WIN_RATE
from ..records.format import canonical, digest
from ..records.selection import Selection
from ..stats.outcomes import ABSENT, NOTHING, Outcome, Outcomes
from ..stats.scores import class_key
from ..types import OUT_OF_TURNS, Check, Item, Preference, Reply, Trial, Verdict

HELPED = "~"  # starts the mark of a check that a judge only had a part in
_RIGHT_ANSWER = "right"  # all right answers agree


def outcome_of(trial: Trial) -> Outcome:
    item, request, reply, axes = trial.item, trial.request, trial.reply, trial.axes()
    label, options = _label(item)
    weakest, checks = weakest_part(trial), _distinct_checks(trial)
    prompt = [item.without_own_turns(request.get("messages")), request.get("tools")]
    outcome = Outcome(
        axes,
        loss=_loss(weakest, axes),
        cause=_cause(weakest, axes),
        task=item.task,
        tags=tuple(item.tags),
        error=trial.error is not None,
        ungraded=trial.ungraded,
        contract=_as_json(trial.submit),
        sampling=_as_json({**request.get("generate", {}), **request.get("agent_limits", {})}),
        question=short_digest(item.asked),
        prompt=short_digest([*prompt, *request.get("script", ())]),
        answer_key=_answer_keys(trial),
        reply=short_digest(_all_said(trial)),
        definitions=_definitions(trial, checks),
        label=label,
        options=options,
        is_pairwise=bool(item.pairwise),
        group=item.group,
        is_unlabelled=item.is_unlabelled,
    )
    verdict = trial.verdict
    if verdict is None or trial.error is not None:
        return outcome
    if "correct" in axes:
        outcome = outcome._replace(
            given=class_given(outcome, verdict.answer or "", is_right=bool(verdict.correct)),
            members=members_of(item, verdict) or (),
            fields=_field_states(item, verdict),
            probabilities=_probabilities(item, reply),
        )
    outcome = outcome._replace(
        answer=_answer(trial), usage=_usage(reply), judged=marks_of(checks), values=values_of(trial)
    )
    return with_checks(outcome, trial.every_check, reply)


def weakest_part(trial: Trial) -> Trial:
    """The first turn that is wrong, else the first that did not pass, else the last."""
    if not trial.turns:
        return trial

    def rank(turn: Trial) -> tuple[bool, bool]:
        axes = turn.axes()
        return axes.get("correct") is not False, all(axes.values())

    worst = min(trial.turns, key=rank)
    return trial.turns[-1] if all(rank(worst)) else worst


def _distinct_checks(trial: Trial) -> Sequence[Check]:
    """A check that several turns have stands once, at its worst, however many turns there were."""
    if not trial.turns:
        return trial.checks
    worst: dict[str, Check] = {}
    for check in sorted(trial.every_check, key=lambda it: (False, None, True).index(it.held)):
        worst.setdefault(digest([check.name, check.definition, check.asked]), check)
    return [worst[name] for name in sorted(worst)]


def values_of(trial: Trial) -> dict[str, float | None]:
    """Its scores by turn, under each perturbation, and for retrieval and abstention."""
    values: dict[str, float | None] = {**trial.perturbed()}
    for number, turn in enumerate(trial.turns, start=1):
        if "correct" in (axes := turn.axes()) and not trial.item.questions[-1].simulation:
            values[f"{TURN}/{number}"] = axes["correct"]
    replied = [(part, part.reply) for part in trial.parts if part.reply]
    if expected := sum(len(part.item.expected_passages) for part, _ in replied):
        missed = (
            missed_passages(it.item.expected_passages, reply.context) for it, reply in replied
        )
        values[RETRIEVAL_RECALL] = 1 - sum(map(len, missed)) / expected
    if trial.item.counts_abstentions:
        asked = [(it, reply) for it, reply in replied if it.item.target is not None] or replied[-1:]
        # An answer that was read is no abstention, whatever doubts come with it.
        found = [not it.axes().get("correct") and abstains(r.text) for it, r in asked]
        values[ABSTAIN_RATE] = True if True in found else None if None in found else False
    return values


def _answer(trial: Trial) -> str:
    answers = [
        _RIGHT_ANSWER
        if it.verdict.correct
        else short_digest(identity_of(it.item, it.reply, it.verdict))
        for it in trial.parts
        if it.reply and it.verdict is not None
        if it.item.target is not None or it.item.is_unlabelled
    ]
    return sys.intern(short_digest(answers) if len(set(answers)) > 1 else next(iter(answers), ""))


def _all_said(trial: Trial) -> Any:
    """Two runs with the same are graded alike, also where that is undecided."""
    if trial.turns or trial.copies:
        own = [part.reply and _said(part.reply) for part in trial.parts]
        return [own, {name: _all_said(copy) for name, copy in trial.copies.items()}]
    return trial.reply and _said(trial.reply)


def _said(reply: Reply) -> list[Any]:
    said: list[Any] = [reply.text, reply.thinking, [str(call) for call in reply.calls]]
    if reply.context:
        said.append(list(map(passage_text, reply.context)))
    if reply.likelihoods:
        said.append([round(total, 3) for total, _ in reply.likelihoods])
    if reply.logprobs:
        said.append([round(logprob, 3) for logprob in reply.logprobs.values()])
    return said


def _probabilities(item: Item, reply: Reply | None) -> tuple[float, ...]:
    """Of the target and of the answer, as shares of what all the options have together."""
    if not (reply and reply.logprobs and item.target is not None):
        return ()
    most = max(reply.logprobs.values())
    if not math.isfinite(most) or any(map(math.isnan, reply.logprobs.values())):
        return ()
    odds = {label: math.exp(logprob - most) for label, logprob in reply.logprobs.items()}
    total, accepted = math.fsum(odds.values()), set(AnswerKey.of(item).accepted)
    of_the_target = math.fsum(odds.get(label, 0) for label in accepted)
    return round(of_the_target / total, 6), round(1 / total, 6)


def class_given(outcome: Outcome, answer: str, *, is_right: bool) -> str:
    """A right answer is the target's class, though it may be an alternative, or spelt otherwise."""
    label = outcome.label
    if not outcome.options:
        return ""
    if is_right:
        return label
    if outcome.options == 2 and is_boolean_word(label) and says_yes_or_no(answer):
        yes, no = spellings(label)  # "No" stands for "False"
        return no if class_key(label) == class_key(yes) else yes
    return "" if class_key(answer) == class_key(label) else answer


def _field_states(item: Item, verdict: Verdict) -> Mapping[str, str]:
    states: dict[str, str] = {}
    for field in fields_of(item, verdict):
        states[sys.intern(field.path)] = states.get(field.path, "") + field.state
    return states or NOTHING


def _definitions(trial: Trial, checks: Sequence[Check]) -> Mapping[str, tuple[str, bool]]:
    definitions: dict[str, tuple[str, bool]] = {}
    for name, held in trial.perturbed().items():  # a gentler copy would hide a drop
        definitions[name] = (
            short_digest(trial.copies[name.partition("/")[2]].item.asked),
            bool(held),
        )
    for check in (check for check in checks if check.definition):
        definition, held = check.definition, bool(check)
        if earlier := definitions.get(check.name):  # a Python test can make several of one name
            definition, held = short_digest([earlier[0], definition]), earlier[1] and held
        definitions[check.name] = definition, held
    scored = (trial.reply and trial.reply.scored) or {}
    if "definition" in scored:  # no other scoring can better a full mark
        is_full = bool(scored.get("held")) and set(scored.get("values", {}).values()) <= {1}
        definitions["lm-eval's scoring"] = scored["definition"], is_full
    return definitions or NOTHING


def marks_of(checks: Sequence[Check]) -> Mapping[str, str]:
    """Two results of a check can be compared only if their marks are the same."""
    marks: dict[str, str] = {}
    for check in (check for check in checks if check.judge):
        mark = short_digest([marks.get(check.name), check.judge, check.asked])
        marks[check.name] = mark if check.asked else HELPED + mark
    return marks or NOTHING


def with_checks(outcome: Outcome, checks: Sequence[Check], reply: Reply | None) -> Outcome:
    scored = (reply and reply.scored) or {}
    values: dict[str, float | None] = {**outcome.values, **scored.get("values", {})}
    instructions: list[tuple[str, bool | None]] = []
    for check in checks:
        value = check.held if check.value is None else check.value
        if check.instruction:
            own = f"instruction/{check.instruction}"
            instructions += (STRICT, check.held), (LOOSE, check.lenient), (own, check.held)
        elif check.name not in AXES:
            # Of several with one name, as a Python test can make, the worst counts.
            both = values.get(check.name, value), value
            values[check.name] = min(both, key=lambda result: 0.5 if result is None else result)
    return outcome._replace(
        values=values or NOTHING,
        weights=scored.get("weights") or NOTHING,
        missed_checks={c.name: c.axis for c in checks if c.axis and not c.held} or NOTHING,
        instructions=tuple(instructions),
    )


def with_preference(outcome: Outcome, preference: Preference, length: int) -> Outcome:
    """`length` is that of the trial's own reply, as the judge saw it."""
    other = len(preference.against)
    is_decided = preference.judge and preference.score is not None
    return outcome._replace(
        values={**outcome.values, WIN_RATE: preference.score},
        by_order=preference.by_order if is_decided else None,
        lead=(length - other) / (length + other or 1),
    )


def _usage(reply: Reply | None) -> Mapping[str, float]:
    if reply is None:
        return {}
    usage = {"latency": reply.seconds, "tokens": reply.completion_tokens, "cost": reply.cost}
    return {name: value for name, value in usage.items() if value is not None}


def with_absent(outcomes: Outcomes, selection: Selection) -> Outcomes:
    """The outcomes, and a stand-in for each selected trial that has none."""
    absent = {
        key: ABSENT._replace(tags=selection.tags_of(key))
        for key in selection.trials
        if key not in outcomes
    }
    return {**outcomes, **absent} if absent else outcomes


def _answer_keys(trial: Trial) -> str:
    """A simulated user takes more turns in one run than in another."""
    item = trial.item
    if not item.turns:
        return _answer_key(item)
    turns = [turn.item for turn in trial.turns] if trial.reply else item.turns
    keys = [turn.target is not None and _answer_key(turn) for turn in turns]
    passages = [turn.expected_passages for turn in turns if turn.expected_passages]
    own = sorted(set(filter(None, keys))) if item.turns[-1].simulation else keys
    return short_digest([own, passages, item.counts_abstentions])


def _answer_key(item: Item) -> str:
    target = item.target
    if isinstance(target, set | frozenset):
        target = sorted(target, key=str)
    parts = [target, item.targets, item.kind, item.tolerance]
    # Baselines keep this digest, so a part that most items lack is added only where it is set.
    if item.labels or item.language:
        parts += [item.labels, item.language]
    if item.compare or item.overrules:
        parts += [item.compare, item.overrules]
    if item.database:
        parts += item.database.identity
    if item.expected_passages or item.counts_abstentions:
        parts += [item.expected_passages, item.counts_abstentions]
    return short_digest(parts)


def short_digest(value: Any) -> str:
    return digest(value)[:10]


def _as_json(value: Any) -> str:
    return sys.intern(canonical(value)) if value else ""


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
