"""A reply that ends on values one below the other lists guesses, and commits to none."""

import re

from ..kinds.base import Reading, Sentence
from .body import STATED, Body

_LONGEST_LINE = 60
_OFFERS = re.compile(r"boxed\{|\b(?:answer|either|one of)\b", re.IGNORECASE)


def unless_listed(reading: Reading, body: Body) -> Reading:
    """It is undecided, since a column of numbers may also be a sum with its result."""
    kind, text = body.kind, body.text
    rest, _, last = text[-4 * _LONGEST_LINE :].rpartition("\n")
    is_possible = rest and len(last) < _LONGEST_LINE and kind._is_one_word and not body.truncated
    if not (is_possible and reading.status == "answer"):
        return reading
    values, lines = [], [*rest.split("\n"), last.removesuffix("}")]
    while lines and (value := body.value(lines[-1].lstrip("-*• "))) is not None:
        values.append(value)
        lines.pop()
    above = lines[-1].strip() if lines else ""
    is_opened = above and not above.endswith((".", ":"))
    if values and is_opened and (_OFFERS.search(above) or reading.evidence.endswith(above)):
        spans = kind._blocks(above, body.question) or kind._spans(Sentence(above), body.question)
        values += (span.value for span in spans[-1:] if span.end >= len(above) - 1)
    elif reading.rule in ("submission", *STATED):  # the list only follows it
        return reading
    distinct = {kind._key(value): value for value in values}
    if len(distinct) < 2 or kind._key(reading.value) not in distinct:
        return reading
    rivals = [(value, 1 / len(distinct)) for value in distinct.values()]
    return Reading("unclear", "two_readings", reading.evidence, rivals=rivals)
