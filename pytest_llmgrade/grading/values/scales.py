"""The scale of a number: thousands, millions and billions, or a percentage against a share."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..languages import Language
from ..question import Question
from .numerals import Exact, Quantity, size
from .units import PERCENT

_STEPS = (10**3, 10**6, 10**9, 10**12)
_ASKS_FOR_PERCENT = re.compile(r"percent|per cent|(?<![\d ])\s?%", re.IGNORECASE)
_SHORT = re.compile(
    r"(?:[$€£]|USD|EUR|GBP) ?(?:(?P<thousand>[kK]|'?000s?)|(?P<million>MM|mm|[mM])"
    r"|(?P<billion>B))\b"
)
_SHORT_SCALES: dict[str, Exact] = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_AFTER_A_NUMBER = re.compile(r"(?:\d|\b(?:a|per|one|two|three|four|five|ten|hundred))[ -]?$")
_INSTRUCTION = 600  # characters at the end of a question, where it says how to answer


class Senses(NamedTuple):
    """What an answer may mean, on the target's scale."""

    sure: list[Exact]
    doubtful: list[Exact]


def asks_for_percent(question: Question) -> bool:
    """ "What percent" does, and so does "(as a %)". "A discount of 20%" does not."""
    return _ASKS_FOR_PERCENT.search(question.text[-_INSTRUCTION:]) is not None


@lru_cache(maxsize=64)
def _named_scales(instruction: str, language: Language) -> tuple[set[Exact], set[Exact]]:
    """All that it has, and those that it asks for: "in USD millions", but not "sold 5 million"."""
    lower, named = instruction.lower(), set[Exact]()
    asked = {_SHORT_SCALES[str(short.lastgroup)] for short in _SHORT.finditer(instruction)}
    for word, scale in language.scales.items():
        if word in lower:
            uses = list(re.finditer(rf"(?<![a-z]){re.escape(word)}s?(?![a-z])", lower))
            if uses:
                named.add(scale)
            is_unit = any(not _AFTER_A_NUMBER.search(lower, 0, use.start()) for use in uses)
            if is_unit and scale >= 1000 and word != "grand":
                asked.add(scale)
    return named | asked, asked


def scaled(value: Exact, answer: Quantity, target: Quantity, question: Question) -> Senses:
    """`value` is the answer in the target's unit, and neither is a percentage."""
    named, asked = _named_scales(question.text[-_INSTRUCTION:], question.spoken)
    senses = Senses([value], [])
    if target.scale:
        if not answer.scale and target.scale > 1:  # "1.2" for "1.2 million"
            (senses.sure if target.scale in asked else senses.doubtful).append(value * target.scale)
    elif len(asked) == 1 and (answer.scale or 1000) >= 1000:
        senses.sure.extend(Fraction(value, scale) for scale in asked)
        if not answer.scale:  # digits alone may be copied from a table in another scale
            senses.doubtful.extend(Fraction(value, step) for step in _STEPS)
    elif answer.scale in named and not asked - {answer.scale}:  # "7 dozen" eggs, "12 quarters"
        senses.sure.append(Fraction(value) / (answer.scale or 1))
    elif answer.scale and answer.scale >= 1000:
        senses.doubtful.extend(Fraction(value, scale) for scale in (answer.scale, *_STEPS))
    else:
        senses.doubtful.extend(Fraction(value, scale) for scale in asked)
    return senses


def as_share_or_percent(answer: Quantity, target: Quantity, question: Question) -> Senses:
    """At most one of the two has a percent sign."""
    value, wanted = answer.value, target.value
    assert value is not None
    assert wanted is not None
    if target.unit == PERCENT:
        return Senses([value, value * 100] if -1 <= value <= 1 else [value], [])
    share, is_asked = Fraction(value, 100), asks_for_percent(question)
    if answer.unit != PERCENT:
        return Senses([value], [share, value * 100] if is_asked else [])
    if not is_asked:
        # A target up to 1 is itself a share, so "0.4%" is not 0.4.
        return Senses([share] if -1 <= wanted <= 1 else [share, value], [])
    # Answer keys often hold a share where a percentage was asked for. A round one may be either.
    if -1 < wanted < 1 and (wanted * 10).denominator > 1:
        return Senses([value, share], [])
    return Senses([value], [share])


def are_far_apart(value: Exact, target: Quantity) -> bool:
    """Only then can another scale be meant."""
    said, wanted = size(value), size(target.value or 0)
    return said > 50 * wanted or wanted > 50 * said


def differ_in_scale(answer: Quantity, target: Quantity) -> bool:
    """Whether one is about a hundred, a thousand or more such times the other."""
    if not (answer.value and target.value):
        return False
    ratio = Fraction(size(answer.value), size(target.value))
    return any(abs(max(ratio, 1 / ratio) / step - 1) < 0.1 for step in (100, *_STEPS))
