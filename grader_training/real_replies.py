"""Real replies whose own answer is known, from the sets whose licence allows training."""

import json
import re
from functools import cache
from typing import NamedTuple

from benchmarks.data import data_path
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.text.sentences import sentences_before

from .splits import MEASURED_ONLY, all_rows, is_test, place, working_part

_STATED = re.compile(r"(?:So the|The|Therefore, the|So, the) answer is:? ([^\n]+?)\.?(?:\n|$)")
_BOOLEAN = ("true", "false", "yes", "no", "valid", "invalid")


class Known(NamedTuple):
    kind: str
    question: Question
    text: str
    answer: str  # the model's own, right or wrong
    working: str  # the text before the answer is stated


@cache
def _tested():
    """The questions of every test part: some stand in a set for training too."""
    rows = ((name, row) for name in MEASURED_ONLY for row in all_rows(name))
    return {place(row["question"]) for name, row in rows if is_test(name, row)}


def _usable(rows):
    return [row for row in rows if place(row["question"] or "") not in _tested()]


def last_sentence(text):
    return text[next(sentences_before(text, len(text)), (0, 0))[0] :]


def prose():
    """The label is the answer that the model gave in a field of its own."""
    for row in _usable(working_part("prose")):
        text, stated = row["response"].strip(), str(row["stated"])
        if text and len(stated) < 40:
            working = text.removesuffix(last_sentence(text)).strip()
            yield Known(row["kind"], Question(row["question"]), text, stated, working)


def _ending_on_a_statement(kind, question, text):
    found = _STATED.search(text)
    if not found or len(found[1]) > 12:
        return []
    answer = found[1].strip("()")
    kind = kind or _kind_of(answer, question)
    if kind is None or (
        kind == "choice" and (answer not in question.options or len(question.options) < 2)
    ):
        return []
    return [
        Known(kind, question, text[: found.end()].strip(), answer, text[: found.start()].strip())
    ]


def _kind_of(answer, question):
    if answer.lower() in _BOOLEAN:
        return "boolean"
    return "choice" if question.options else "number" if re.fullmatch(r"-?\d+", answer) else None


def choices():
    for row in _usable(working_part("choices")):
        question = Question(row["question"], tuple(row["choices"]))
        yield from _ending_on_a_statement("choice", question, row["response"])


def bbh():
    folder = data_path("bbh/code-davinci-002-outputs/code-davinci-002-cot")
    for path in sorted(folder.glob("*0.json")):
        for output in json.loads(path.read_text())["outputs"]:
            asked = output["input"].rpartition("\nQ: ")[2].rpartition("\nA: ")[0]
            if place(asked) >= 0.4:  # the rest may be in a test part
                yield from _ending_on_a_statement(None, Question(asked), output["prediction"])
