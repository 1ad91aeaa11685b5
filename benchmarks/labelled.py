"""The labelled cases that the grader is measured on, made from one part of each set of replies."""

import re
import unicodedata
from random import Random

_NUMBER = re.compile(r"(?<![\d.,])-?\d+(?:,\d{3})*(?:\.\d+)?")
_GROUPING = re.compile(r"(?<=\d)(?:[., \u202f\u00a0]|\{,\}|\\,)(?=\d{3}(?!\d))")


def numbers_in(text):
    return [float(number.replace(",", "")) for number in _NUMBER.findall(text)]


def _with_another_number(row, answer, numbers):
    """The reply against its own answer, and against another number that it mentions."""
    row = {**row, "kind": "number"}
    yield {**row, "target": f"{answer:.10g}", "label": True}
    if others := sorted({number for number in numbers if abs(number) != abs(answer)}):
        yield {**row, "target": f"{Random(row['id']).choice(others):.10g}", "label": False}


def prose(rows):
    """Working whose last sentence holds the number that the model then gave as its answer."""
    for row in rows:
        stated, text = str(row["stated"]).strip("$ "), row["response"].strip()
        last = re.split(r"(?<=[.!?])\s+|\n", text)[-1]
        if _NUMBER.fullmatch(stated) and (answer := numbers_in(stated)[0]) in numbers_in(last):
            yield from _with_another_number(row, answer, numbers_in(text))


def mgsm(rows):
    """Replies whose last line holds the right number."""
    for row in rows:
        text = re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), row["response"])
        text = _GROUPING.sub("", text).strip()
        if row["kind"] == "number":
            answer = numbers_in(str(row["target"]))[0]
            if answer in numbers_in(text.rpartition("\n")[2]):
                yield from _with_another_number(row, answer, numbers_in(text))


def chosen_options(rows):
    """Each reply against the option that people read in it, and against the next one."""
    for row in rows:
        letters = "ABCDEFGHIJ"[: len(row["choices"])]
        if row["reading"] in letters:
            yield {**row, "target": row["reading"], "label": True}
            yield {**row, "target": letters[letters.index(row["reading"]) - 1], "label": False}


# Each set of replies, and how its rows become labelled cases.
SETS = {
    "closed": list,
    "prose": prose,
    "languages": mgsm,
    "chosen_options": chosen_options,
    "short_answers": list,
    "free_form": list,
    "finance": list,
    "everyday": list,
    "hard_math": list,
}
FIGURES = ("cases", "agreement", "credited", "called wrong", "false accepts", "undecided")


def figures(pairs):
    """Of pairs of a label and a verdict. The second and third share are of the right replies."""
    right, wrong = ([said for label, said in pairs if label is side] for side in (True, False))
    shares = (
        (right.count(True) + len(wrong) - wrong.count(True), len(pairs)),
        (right.count(True), len(right)),
        (right.count(False), len(right)),
        (wrong.count(True), len(wrong)),
        (right.count(None) + wrong.count(None), len(pairs)),
    )
    return [len(pairs), *(f"{count / of:.1%}" for count, of in shares)]
