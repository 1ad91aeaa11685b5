"""Explain one miss: the question, the target, what was read, from which words, and why."""

import json
from collections.abc import Iterable
from typing import Any

from ..engine.assertions import Assertion, CheckAssertion, is_miss, trial_of
from ..engine.plan import ItemTest
from ..grading.contracts.lm_eval import BY_LM_EVAL
from ..grading.documents import RIGHT
from ..grading.grader import AnswerKey
from ..grading.kinds.call import difference
from ..grading.overrules import OVERRULED
from ..grading.parts import fields_of
from ..grading.reading.calls import read_calls
from ..grading.whole import whole_kind
from ..types import OUT_OF_TURNS, Check, Item, Reply, Trial, Verdict
from .text import labelled, one_line

_MOST_FIELDS = 20
_CAUSES = {
    "out_of_turns": "the agent was still calling tools at the turn limit",
    "truncated": "the token limit cut the reply off",
    "empty": "the reply is empty",
    "refused": "the model refused",
    "malformed": "the format was tried, but is not well formed",
    "prose": "the reply does not use the format",
}
_NO_ANSWER = {
    "hedged": "the reply hedges between answers",
    "judge": "the judge finds no answer that equals the target",
    "gave_up": "the reply gives up",
    "refused": "the model refused",
    "empty": "the reply is empty",
    "cut_off": "the reply stops before it answers",
    "unfinished": "the reply stops in mid-sentence, with no answer",
    "not_of_the_kind": "what the reply gives is not one of the possible answers",
    "in_thinking": "an answer was reached only inside the thinking",
    "while_working": "an answer was stated, but the agent went on working",
    "tool_call": "the reply is a tool call written as text",
    "no_code": "the reply has no code",
    "broken_call": "a call was begun, but its arguments cannot be read",
    "before_cut_off": "the reply was cut off before it settled on an answer",
}
_SHOWS_NOTHING = ("cut_off", "unfinished", "unread", "no_answer")  # their evidence is just the end
_UNDECIDED = {
    "unknown_language": "the reply is in a language that the grader has no words for",
    "judge_void": "the judge's quote is not in the reply, or does not bear its verdict out",
    "judge_split": "the judges have no majority",
    "judge_unreadable": "the judge's verdict could not be read",
}


def describe_miss(axis: str, item: Item, reply: Reply, verdict: Verdict, submit: Any) -> str:
    if axis == "logic":
        return _logic_miss(item, verdict)
    return "\n".join(
        [_headline(axis, item, reply, verdict), *_details(item, reply, verdict, submit)]
    )


def describe_check(check: Check, item: Item, reply: Reply) -> str:
    result = "undecided" if check.held is None else "missed"
    lines = [f"{check.name} {result}: {one_line(check.note, 500)}"]
    lines += [labelled("question", item.question, 400)] if item.question else []
    lines += [_calls(reply)] if reply.transcript else []
    return "\n".join([*lines, labelled("reply", reply.text or "(nothing)")])


def describe_test(trial: Trial, test: ItemTest) -> str:
    """Nothing, unless the trial missed on this test of its suite."""
    assert trial.reply is not None
    assert trial.verdict is not None
    if trial.result(test.name):
        return ""
    for check in trial.checks:
        if check.name == test.name:
            return describe_check(check, trial.item, trial.reply)
    return describe_miss(test.axis, trial.item, trial.reply, trial.verdict, trial.submit)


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
    assert trial.reply is not None
    assert trial.verdict is not None
    result = {True: "correct", False: "not correct", None: "undecided"}[trial.verdict.correct]
    title = one_line(f"--- {trial.key.suite}, item {trial.key.item}: {result}", 200)
    logic = [labelled("logic", trial.verdict.logic_note)] if trial.verdict.logic_note else []
    return "\n".join(
        [title, *_details(trial.item, trial.reply, trial.verdict, trial.submit), *logic]
    )


def _logic_miss(item: Item, verdict: Verdict) -> str:
    question = labelled("question", item.question, 400)
    if verdict.bad_step is None:
        result = "undecided" if verdict.logic is None else "unsound"
        return f"{result}: {verdict.logic_note}\n{question}"
    step, _, reason = verdict.logic_note.partition("\n")
    details = [question, labelled("step", step), labelled("judge", reason)]
    return "\n".join([f"unsound: step {verdict.bad_step} does not hold", *details])


def _calls(reply: Reply) -> str:
    lines = [
        f"{call.turn}. {one_line(str(call), 160)} -> {one_line(call.result or '(not run)', 80)}"
        for call in reply.calls
    ]
    return labelled("calls", "\n".join(lines) or "(none)", 1500)


def _details(item: Item, reply: Reply, verdict: Verdict, submit: Any) -> list[str]:
    lines = []
    if item.question:
        lines.append(labelled("question", item.question, 400))
    if whole_kind(item.kind) == "code":
        lines += [labelled("test", fault, 600)] if (fault := fault_in(item, reply, verdict)) else []
        return [*lines, labelled("reply", reply.text or "(nothing)", 1500)]
    if differing := differing_fields(item, verdict):
        lines.append(labelled("fields", "\n".join(differing), 3000))
        if not verdict.cause:
            return lines
    elif item.target is not None:
        lines.append(labelled("target", describe_target(item), 300))
    if verdict.answer is not None and not differing:
        lines.append(labelled("read", _with_option(verdict.answer, item), 300))
    if verdict.evidence and verdict.rule not in _SHOWS_NOTHING and not differing:
        lines.append(labelled("from", verdict.evidence, 300))
    if verdict.cause:
        contract = submit if isinstance(submit, str) else json.dumps(submit, ensure_ascii=False)
        lines.append(labelled("cause", f"{verdict.cause}, under the contract {contract}", 300))
    if reply.transcript:
        lines.append(_calls(reply))
    if reply.thinking:
        lines.append(labelled("thinking", reply.thinking, 300))
    if (reply.tool_calls and not reply.text) or reply.likelihoods:
        return lines
    if reply.text.strip() != verdict.evidence or differing or verdict.rule in _SHOWS_NOTHING:
        lines.append(labelled("reply", reply.text or "(nothing)"))
    return lines


def _headline(axis: str, item: Item, reply: Reply, verdict: Verdict) -> str:
    if axis == "submitted":
        though = ", though the answer is correct" if verdict.correct else ""
        return f"not submitted ({verdict.cause}): {_CAUSES[str(verdict.cause)]}{though}"
    if verdict.correct is None and (fault := fault_in(item, reply, verdict)):
        return f"undecided: {fault}"
    if verdict.correct is None:
        unread = "the grader cannot tell what the reply commits to"
        uncompared = "the grader cannot tell whether the answer equals the target"
        return (
            f"undecided: {_UNDECIDED.get(verdict.rule, uncompared if verdict.answer else unread)}"
        )
    if verdict.rule == OVERRULED:
        return "wrong: a person has overruled the grader on this reply"
    if verdict.rule == BY_LM_EVAL and verdict.answer is None:
        return "wrong: lm-eval scores it 0"
    if fault := fault_in(item, reply, verdict):
        return f"wrong: {one_line(fault, 200)}"
    if differing := differing_fields(item, verdict):
        return f"wrong: {one_line(differing[0], 120)}" + ", and more" * (len(differing) > 1)
    if verdict.answer is not None:
        return (
            f"wrong: read {one_line(verdict.answer, 40)}, expected {one_line(str(item.target), 40)}"
        )
    reason = _NO_ANSWER.get(verdict.rule, "the reply commits to nothing")
    if reply.finish_reason == OUT_OF_TURNS:
        reason = _CAUSES["out_of_turns"]
    lenient = "; correct on the lenient reading" if verdict.lenient else ""
    return f"no answer{' (truncated)' * reply.truncated}: {reason}{lenient}"


def fault_in(item: Item, reply: Reply, verdict: Verdict) -> str | None:
    """The test that the code fails, or what is wrong with the calls."""
    kind = whole_kind(item.kind)
    if not kind or verdict.answer is None or verdict.correct or item.target is None:
        return None
    if kind == "code":
        return (reply.scored or {}).get("note")
    made = read_calls(reply, item.tools).value
    return difference(made, AnswerKey.of(item).accepted[0], item.tools)


def differing_fields(item: Item, verdict: Verdict) -> list[str]:
    fields = fields_of(item, verdict) if verdict.answer is not None else []
    lines = [str(field) for field in fields if field.state != RIGHT]
    return lines[:_MOST_FIELDS] + [f"and {len(lines) - _MOST_FIELDS} more"] * bool(
        lines[_MOST_FIELDS:]
    )


def describe_target(item: Item) -> str:
    if whole_kind(item.kind):
        return " | ".join(map(str, AnswerKey.of(item).accepted))
    return " | ".join(_with_option(target, item) for target in (item.target, *item.targets))


def _with_option(value: Any, item: Item) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    letter = text.strip("()")
    place = ord(letter) - ord("A") if len(letter) == 1 else -1
    return f"({letter}) {item.choices[place]}" if 0 <= place < len(item.choices) else text
