"""Put one reply to the judge, and turn what it says into a verdict."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ...types import Item, Reply, Trial, Verdict
from ..contracts.lm_eval import BY_LM_EVAL
from ..grader import MAY_MEAN_TARGET, AnswerKey
from ..kinds.base import Reading
from ..kinds.registry import kind_or_text
from ..overrules import OVERRULED
from ..reading.body import Body
from ..reading.fields import as_text
from ..reading.reader import read_field
from ..reading.reply import body_of
from .evidence import bears_out, find_quote, for_the_judge, says_nothing, steps_of
from .parsing import as_flag, object_with, yes_or_no
from .prompts import Prompt, equivalence_prompt, has_key, logic_prompt, reading_prompt

Ask = Callable[[Prompt], Awaitable[str]]


class CustomPrompt(NamedTuple):
    render: Callable[[dict[str, Any]], str]
    sees_target: bool  # if it does, it is asked for a yes or a no


def is_for_a_judge(trial: Trial) -> bool:
    """Whether it has an answer that is read from prose, and that no person has settled."""
    if trial.item.target is None or trial.verdict is None:
        return False
    if not kind_or_text(trial.item.kind)._in_prose:
        return False
    return trial.verdict.rule not in (OVERRULED, BY_LM_EVAL)


async def judge_answer(
    ask: Ask, item: Item, reply: Reply, by_rules: Verdict, custom: CustomPrompt | None = None
) -> Verdict | None:
    """The judge's verdict, which is undecided if unusable, or None if there is nothing to judge."""
    key = AnswerKey.of(item)
    body = body_of(reply, key.kind, key.question)
    # A well-formed submission is the answer, so all that can be open is whether it is the target.
    is_submitted = by_rules.rule == "submission" or bool(by_rules.submitted)
    text = for_the_judge(by_rules.evidence if is_submitted else body.text)
    is_read = by_rules.answer is not None and by_rules.rule not in MAY_MEAN_TARGET
    compares = key.kind.name == "text" or (is_read and by_rules.correct is None)
    if says_nothing(text) or (is_submitted and not compares and by_rules.correct is not None):
        return None

    targets = [as_text(target) for target in (item.target, *item.targets)]
    if custom:
        values = {
            "question": item.question,
            "choices": list(item.choices),
            "kind": key.kind.name,
            "response": text,
            "target": targets[0],
            "targets": targets,
        }
        is_readable = _is_a_word if custom.sees_target else has_key("answer")
        said = await ask(Prompt(custom.render(values), None, is_readable, text))
        found = (
            _from_word(said, text) if custom.sees_target else _from_reading(said, text, key, body)
        )
    elif compares:
        found = _from_equivalence(await ask(equivalence_prompt(key.question, text, targets)), text)
    else:
        said = await ask(reading_prompt(key.question, text, key.kind._form))
        found = _from_reading(said, text, key, body)
    lenient = by_rules.lenient if by_rules.lenient and not by_rules.correct else found.correct
    return replace(found, lenient=lenient, submitted=by_rules.submitted, cause=by_rules.cause)


def _is_a_word(said: str) -> bool:
    return yes_or_no(said) is not None


def _unusable(rule: str) -> Verdict:
    return Verdict(rule=rule)


def _from_reading(said: str, text: str, key: AnswerKey, body: Body) -> Verdict:
    found = object_with("answer", said)
    if found is None:
        return _unusable("judge_unreadable")
    quoted = str(found.get("quote") or "")
    quote = find_quote(quoted, text)
    if found["answer"] in (None, "", "null"):
        if quoted and quote is None and quoted not in text:
            return _unusable("judge_void")
        return key.verdict_on(Reading("none", "judge", quote or ""), body)
    reading = read_field(as_text(found["answer"]), body)
    if reading.status != "answer":
        return _unusable("judge_unreadable")
    if quote is None or not bears_out(quote, reading.value, body):
        return _unusable("judge_void")
    return key.verdict_on(Reading("answer", "judge", quote, reading.value), body)


def _from_equivalence(said: str, text: str) -> Verdict:
    found = object_with("equivalent", said)
    equivalent = as_flag(found["equivalent"]) if found else None
    if found is None or equivalent is None:
        return _unusable("judge_unreadable")
    quoted = str(found.get("quote") or "")
    quote = find_quote(quoted, text)
    if quote is None and (equivalent or quoted):
        return _unusable("judge_void")
    return Verdict(correct=equivalent, answer=quote, evidence=quote or "", rule="judge")


def _from_word(said: str, text: str) -> Verdict:
    correct = yes_or_no(said)
    if correct is None:
        return _unusable("judge_unreadable")
    return Verdict(correct=correct, evidence=text[-200:], rule="judge")


async def judge_logic(ask: Ask, item: Item, reply: Reply, verdict: Verdict) -> Verdict:
    """The verdict with its third outcome: do the steps hold? The judge does not see the target."""
    key = AnswerKey.of(item)
    aloud = body_of(reply, key.kind, key.question).text
    text = for_the_judge(f"{reply.thinking}\n{aloud}")
    steps = steps_of(text)
    if says_nothing(text):
        return replace(verdict, logic=False, logic_note="there is no reasoning, and no answer")
    if len(steps) == 1 and len(text.split()) < 8 and "=" not in text:
        return replace(verdict, logic_note="the reply gives an answer, but shows no reasoning")
    found = object_with("first_bad_step", await ask(logic_prompt(key.question, steps)))
    number = str(found["first_bad_step"]) if found else ""
    if number == "None":
        return replace(verdict, logic=True, logic_note="every step holds")
    if found is None or number not in map(str, range(1, len(steps) + 1)):
        return replace(verdict, logic_note="the judge's verdict could not be read")
    note = f"{steps[int(number) - 1]}\n{found.get('reason') or ''}".strip()
    return replace(verdict, logic=False, bad_step=int(number), logic_note=note[:2000])
