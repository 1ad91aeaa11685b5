"""What `--llm-judge=local` is asked, and when its answer counts."""

import re
from dataclasses import replace

from ...types import Item, Reply, Verdict
from ..grader import MAY_MEAN_TARGET, AnswerKey
from ..reading.fields import as_text
from ..reading.reply import body_of
from ..text.markup import normal, plain
from ..text.tables import tables_in_words
from .evidence import for_the_judge, says_nothing
from .judge import Ask
from .prompts import Prompt

LOCAL = "local"
MODEL, REVISION = "google/flan-t5-large", "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a"  # Apache-2.0
ONLY_ANSWERS = (
    "the local judge only settles undecided answers, as it is too small for rubrics, grounding, "
    "logic and pairs. Give a larger one with --llm-judge=SPEC"
)

SURE, SURE_NOT = 0.91, 0.3  # of its chance for "yes". In between, the reply stays undecided

# It can tell which of several values a reply means, but not compare digits or formulas.
_DOUBTS: dict[str, tuple[str, ...]] = {"text": ("only_mentioned", "other_words", "unread")}
_DOUBTS |= dict.fromkeys(("number", "date", "id", "label"), MAY_MEAN_TARGET)
_LONGEST_REPLY, _LONGEST_QUESTION, _LONGEST_TARGET = 800, 200, 300  # characters


def prompt_for(item: Item, reply: Reply, by_rules: Verdict) -> Prompt | None:
    """None for a reply of a sort that it is not known to judge well."""
    key = AnswerKey.of(item)
    if by_rules.rule not in _DOUBTS.get(key.kind.name, ()):
        return None
    body = body_of(reply, key.kind, key.question)
    # Where the answer is marked, the evidence is that answer. In open prose, it is all the prose.
    is_marked = by_rules.submitted or (key.kind.name == "text" and by_rules.answer is not None)
    said = for_the_judge(by_rules.evidence if is_marked else body.text)
    targets = [as_text(target) for target in (item.target, *item.targets)]
    target = next((each for each in targets if each.casefold() in said.casefold()), targets[0])
    if (
        body.question.spoken.code != "en"
        or not key.question.ask
        or says_nothing(said)
        or len(said) > _LONGEST_REPLY
        or len(target) > _LONGEST_TARGET
    ):
        return None
    # It has no token for a line break.
    lines = filter(None, map(plain, normal(tables_in_words(said)).splitlines()))
    text = " ".join(line if line[-1] in ".:?!" else f"{line}." for line in lines)
    return Prompt(
        f"Text: {text}\nQuestion: {key.question.ask[-_LONGEST_QUESTION:]}\n"
        f'According to the text, is the answer "{target}"? Answer yes or no.',
        None,
        lambda chance: re.fullmatch(r"[01]\.\d+", chance),
    )


async def judge_locally(ask: Ask, item: Item, reply: Reply, by_rules: Verdict) -> Verdict | None:
    """As `judge_answer`. None leaves the grader's own reason standing."""
    prompt = prompt_for(item, reply, by_rules)
    if prompt is None:
        return None
    chance = float(await ask(prompt))
    # It often fails to see that other words mean the same, so there its "no" is no evidence.
    is_wrong = chance <= SURE_NOT and by_rules.rule in MAY_MEAN_TARGET
    if chance < SURE and not is_wrong:
        return None
    # The value that the grader favoured may be the one that the judge has turned down.
    answer = None if is_wrong else by_rules.answer
    if not is_wrong and (answer is None or by_rules.rule == "two_readings"):
        answer = as_text(item.target)
    return replace(
        by_rules, correct=not is_wrong, lenient=not is_wrong, answer=answer, rule="judge"
    )
