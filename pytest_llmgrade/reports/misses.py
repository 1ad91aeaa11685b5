"""Explain one miss: the question, the answer that was read, the target, and the reason."""

import json
from collections.abc import Iterable
from typing import Any

from ..engine.assertions import Assertion, CheckAssertion, is_miss, trial_of
from ..engine.plan import ItemTest
from ..grading.contracts.lm_eval import BY_LM_EVAL
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_or_text
from ..grading.overrules import OVERRULED
from ..grading.parts import fields_of
from ..grading.retrieval import missed_passages
from ..names import PERTURBED, RIGHT
from ..types import OUT_OF_TURNS, Check, Item, Reply, Trial, Verdict
from .text import labelled, one_line
from .words import CAUSES, NO_ANSWER, NO_CLASS, UNDECIDED

_MOST_FIELDS = 20
_EARLIER_TURNS = 4
# Their evidence is just the end of the reply.
_SHOWS_NOTHING = ("cut_off", "unfinished", "unread", "no_answer", "on_no_reading")


def describe_miss(axis: str, item: Item, reply: Reply, verdict: Verdict, submit: Any) -> str:
    if axis == "logic":
        return _logic_miss(item, verdict)
    if axis == "submitted":
        title = (
            "not submitted, though the answer is correct" if verdict.correct else "not submitted"
        )
        reason = why_not_submitted(str(verdict.cause), submit)
    else:
        title, reason = _title(verdict), why_not_correct(item, reply, verdict)
    return "\n".join([title, *_details(item, reply, verdict, reason)])


def describe_check(check: Check, item: Item, reply: Reply) -> str:
    lines = [f"{check.name} {'undecided' if check.held is None else 'missed'}"]
    lines += [labelled("question", item.question, 400)] if item.question else []
    lines += [_calls(reply)] if reply.transcript else []
    lines += [labelled("reply", reply.text or "(nothing)"), labelled("reason", check.note)]
    return "\n".join(lines)


def describe_test(trial: Trial, test: ItemTest) -> str:
    """Nothing, unless the trial missed on this test of its suite."""
    if trial.results().get(test.name):
        return ""
    family, _, name = test.name.partition("/")
    if family == PERTURBED:
        return _copy_miss(trial, name)
    for check in trial.checks:
        if check.name == test.name and not check:
            assert trial.reply
            return describe_check(check, trial.item, trial.reply)
    for number, turn in enumerate(trial.turns, start=1):
        if not turn.results().get(test.name, True):
            title, _, details = describe_test(turn, test).partition("\n")
            earlier = [
                _exchange(at, it) for at, it in enumerate(trial.turns[: number - 1], start=1)
            ]
            return "\n".join([f"{title}, in turn {number}", *earlier[-_EARLIER_TURNS:], details])
    assert trial.reply is not None
    assert trial.verdict is not None
    return describe_miss(test.axis, trial.item, trial.reply, trial.verdict, trial.submit)


def _exchange(number: int, turn: Trial) -> str:
    said = turn.reply.text if turn.reply else ""
    return labelled(f"turn {number}", f"{one_line(turn.item.question)}\n-> {one_line(said)}")


def _copy_miss(trial: Trial, name: str) -> str:
    copy, axis = trial.copies[name], trial.axes().get("correct", all(trial.axes().values()))
    missed = [test for test, held in copy.results().items() if not held]
    test = "correct" if "correct" in missed else missed[0]
    title, _, details = describe_test(copy, ItemTest(test, test)).partition("\n")
    original = "holds" if axis else "misses too"
    said = "\n".join(part.item.question for part in trial.parts)
    return "\n".join(
        [f"{title}, with {name}; the original {original}", labelled("original", said, 400), details]
    )


def describe_assertions(assertions: Iterable[Assertion]) -> str:
    """Those that missed."""

    def described(it: Assertion) -> str:
        if isinstance(it, CheckAssertion):
            trial = trial_of(it.reply)
            return describe_check(it.check, trial.item if trial else Item("", ""), it.reply)
        return describe_miss(it.axis, it.item, it.reply, it.verdict, it.submit)

    return "\n\n".join(map(described, filter(is_miss, assertions)))


def describe_reading(trial: Trial) -> str:
    """The same details for a trial that need not be a miss."""
    item, reply, verdict = trial.item, trial.reply, trial.verdict
    assert reply is not None
    assert verdict is not None
    result = {True: "correct", False: "not correct", None: "undecided"}[verdict.correct]
    title = one_line(f"--- {trial.key.suite}, item {trial.key.item}: {result}", 200)
    reasons = [why_not_correct(item, reply, verdict)]
    reasons += (
        [f"not submitted: {why_not_submitted(verdict.cause, trial.submit)}"]
        if verdict.cause
        else []
    )
    details = _details(item, reply, verdict, "\n".join(filter(None, reasons)))
    logic = [labelled("logic", verdict.logic_note)] if verdict.logic_note else []
    return "\n".join([title, *details, *logic])


def _logic_miss(item: Item, verdict: Verdict) -> str:
    title = "logic undecided" if verdict.logic is None else "unsound"
    lines = [title, labelled("question", item.question, 400)]
    if verdict.bad_step is None:
        return "\n".join([*lines, labelled("reason", verdict.logic_note)])
    step, _, reason = verdict.logic_note.partition("\n")
    lines[0] += f": step {verdict.bad_step} does not hold"
    return "\n".join([*lines, labelled("step", step), labelled("reason", reason)])


def _calls(reply: Reply) -> str:
    lines = [
        f"{call.turn}. {one_line(str(call), 160)} -> {one_line(call.result or '(not run)', 80)}"
        for call in reply.calls
    ]
    return labelled("calls", "\n".join(lines) or "(none)", 1500)


def _details(item: Item, reply: Reply, verdict: Verdict, reason: str) -> list[str]:
    """The question, the answer read, the target and the reason, and then where it was read."""
    is_code = kind_or_text(item.kind)._is_run or bool(item.database)
    lines = [labelled("question", item.question, 400)] if item.question else []
    read = NO_CLASS if verdict.answer is None else with_option(verdict.answer, item)
    lines.append(labelled("read", read, 1500 if is_code else 300))
    lines += [labelled("target", describe_target(item), 300)] if item.target is not None else []
    lines += [labelled("reason", reason, 3000)] if reason else []
    if missed := missed_passages(item.expected_passages, reply.context):
        lines.append(labelled("context", f"it lacks {' | '.join(missed)}", 300))
    said = reply.text.strip()
    evidence = "" if verdict.rule in _SHOWS_NOTHING else verdict.evidence
    is_all_read = verdict.answer is not None and (is_code or item.kind == "json")
    if evidence and evidence != said and not is_all_read:
        lines.append(labelled("from", evidence, 300))
    lines += [_calls(reply)] if reply.transcript else []
    lines += [labelled("thinking", " ".join(reply.thinking.split()), 300)] if reply.thinking else []
    is_shown = (is_all_read and is_code and not verdict.cause) or (reply.tool_calls and not said)
    is_shown = is_shown or (said == verdict.answer and is_all_read)
    return (
        lines if is_shown or reply.likelihoods else [*lines, labelled("reply", said or "(nothing)")]
    )


def _title(verdict: Verdict) -> str:
    if verdict.correct is None:
        return "undecided"
    is_wrong = verdict.answer is not None or verdict.rule in (OVERRULED, BY_LM_EVAL)
    return "wrong answer" if is_wrong else "no answer"


def why_not_submitted(cause: str, submit: Any) -> str:
    contract = submit if isinstance(submit, str) else json.dumps(submit, ensure_ascii=False)
    return f"{CAUSES[cause]} (submit: {contract})" if submit else CAUSES[cause]


def why_not_correct(item: Item, reply: Reply, verdict: Verdict) -> str:
    """Empty if it is correct."""
    if verdict.correct or item.target is None:
        return ""
    if verdict.rule == OVERRULED:
        return "a person has overruled the grader on this reply"
    if fault := fault_in(item, reply, verdict):
        return fault
    if verdict.correct is None:
        uncompared = "the grader cannot tell whether the answer equals the target"
        return UNDECIDED.get(verdict.rule, uncompared if verdict.answer else UNDECIDED["unread"])
    if verdict.rule == BY_LM_EVAL:
        return "lm-eval scores it 0"
    if verdict.answer is not None:
        return "\n".join(differing_fields(item, verdict)) or "the answer does not equal the target"
    reason = NO_ANSWER.get(verdict.rule, NO_ANSWER["no_answer"])
    if reply.finish_reason == OUT_OF_TURNS:
        reason = CAUSES["out_of_turns"]
    if reply.truncated:
        reason += f"; {CAUSES['truncated']}"
    if verdict.lenient:
        reason += "; its tentative answer is right"
    return reason


def fault_in(item: Item, reply: Reply, verdict: Verdict) -> str | None:
    """The test that the code fails, or what is wrong with the calls."""
    is_wrong = verdict.answer is not None and not verdict.correct and item.target is not None
    if not is_wrong or kind_or_text(item.kind)._in_prose:
        return None
    return verdict.fault or AnswerKey.of(item).fault_in(reply)


def differing_fields(item: Item, verdict: Verdict) -> list[str]:
    fields = fields_of(item, verdict) if verdict.answer is not None else []
    lines = [str(field) for field in fields if field.state != RIGHT]
    if len(lines) > _MOST_FIELDS:
        return [*lines[:_MOST_FIELDS], f"and {len(lines) - _MOST_FIELDS} more"]
    return lines


def describe_target(item: Item) -> str:
    if not kind_or_text(item.kind)._in_prose:
        return " | ".join(map(str, AnswerKey.of(item).accepted))
    return " | ".join(with_option(target, item) for target in (item.target, *item.targets))


def with_option(value: Any, item: Item) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    letter = text.strip("()")
    place = ord(letter) - ord("A") if len(letter) == 1 else -1
    return f"({letter}) {item.choices[place]}" if 0 <= place < len(item.choices) else text
