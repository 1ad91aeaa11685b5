"""Whole replies of our own, under cases/, with small changes that leave their answer alone."""

from pytest_llmgrade.grading.question import Question

from .own_replies import Made
from .phrases import cases, drawn

_VARIANTS = 6


def _question(entry):
    choices = tuple(entry.get("choices", ()))
    if entry["kind"] == "label":
        return Question(entry["question"], labels=choices)
    return Question(entry["question"], choices)


def _varied(text, random):
    if random.random() < 0.5:
        text = text.replace("**", "")
    if random.random() < 0.25:
        text = drawn(cases("en")["filler"], random) + random.choice([" ", "\n\n"]) + text
    if random.random() < 0.25 and text.endswith((".", "!")):
        return text + random.choice([" ", "\n\n"]) + drawn(cases("en")["closing"], random)
    return text.removesuffix(".") if random.random() < 0.2 else text


def written_replies(random):
    names = ("replies_values", "replies_closed", "replies_opinions", "replies_languages")
    for name in (*names, *["replies_edges", "replies_sets"] * 3):
        for entry in cases(name):
            for answer, text in entry["replies"]:
                question = _question(entry).as_answered_by(text)
                is_english = question.spoken.code == "en"
                for variant in range(_VARIANTS):
                    shown = _varied(text, random) if variant and is_english else text
                    yield Made(entry["kind"], question, shown, answer, answer)
