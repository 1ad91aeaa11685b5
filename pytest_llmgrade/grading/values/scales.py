"""The scale of a number: thousands, millions and billions, or a percentage against a share."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..._util.patterns import regex
from ..languages import Language
from ..question import Question
from .numerals import ASKS_FOR_A_SHARE, Exact, Quantity, size
from .units import PERCENT

_STEPS = (10**3, 10**6, 10**9, 10**12)
_ASKS_FOR_PERCENT = regex(r"percent|per cent|(?<![\d ])\s?%", re.IGNORECASE)
_CURRENCY = r"(?:[$€£¥₹]|US\$|usd|eur|gbp|jpy|cny|inr|chf|cad|aud|(?:us )?dollars?|euros?)"
_SHORT = regex(rf"{_CURRENCY} ?(k|'?000s?|mm?|b)\b")  # as in "(in $M)"
_SHORT_SCALES: dict[str, Exact] = {"m": 10**6, "mm": 10**6, "b": 10**9}
_LEAD_IN = rf"(?: ?(?:units of|{_CURRENCY}))* ?$"
_SORT = regex(r"\b(?:ratio|margin|rate|days|price|cost|amount|per)\b")
_INSTRUCTION = 600  # characters at the end of a question, where it says how to answer


class Senses(NamedTuple):
    """What an answer may mean, on the target's scale."""

    sure: list[Exact]
    doubtful: list[Exact]


def asks_for_percent(question: Question) -> bool:
    """ "What percent" does, and so does "(as a %)". "A discount of 20%" does not."""
    return _ASKS_FOR_PERCENT.search(question.text[-_INSTRUCTION:]) is not None


@lru_cache(maxsize=64)
def _asked_scales(instruction: str, language: Language) -> set[Exact]:
    """As in "in USD millions" and "How many dozen", but not "We have thousands of items"."""
    lower = instruction.lower()
    scales = {_SHORT_SCALES.get(short, 1000) for short in _SHORT.findall(lower)}
    cues = [cue for cue in language.entries("asking", "unit") if cue != "nearest"]
    asking = rf"(?:(?<![a-z])(?<!not )(?:{'|'.join(map(re.escape, cues))})|\(){_LEAD_IN}"
    for word, scale in language.scales.items():
        uses = re.finditer(rf"{re.escape(word)}s?(?![a-z])", lower) if word in lower else ()
        if any(re.search(asking, lower[max(0, use.start() - 40) : use.start()]) for use in uses):
            scales.add(scale)
    return scales


def expected_form(question: Question) -> str:
    """What sort of number the question's instructions call for, if they say."""
    instruction = question.text[-_INSTRUCTION:]
    if _asked_scales(instruction, question.spoken):
        return "scaled"
    if asks_for_percent(question):
        return "percent"
    named = _SORT.search(question.ask)
    return named[0] if named else "rounded" if "decimal" in instruction else ""


def scaled(value: Exact, answer: Quantity, target: Quantity, question: Question) -> Senses:
    """`value` is the answer in the target's unit, and neither is a percentage."""
    asked = _asked_scales(question.text[-_INSTRUCTION:], question.spoken)
    large = [scale for scale in asked if scale >= 1000]
    senses = Senses([value], [])
    if target.scale:
        if not answer.scale and target.scale > 1:  # "1.2" for "1.2 million"
            (senses.sure if target.scale in asked else senses.doubtful).append(value * target.scale)
    elif answer.scale and answer.scale < 1000:
        if answer.scale in asked:  # "7 dozen", "12 quarters"
            senses.sure.append(Fraction(value) / answer.scale)
    elif len(large) == 1:
        senses.sure.append(Fraction(value, large[0]))
        if not answer.scale:  # digits alone may be copied from a table in another scale
            senses.doubtful.extend(Fraction(value, step) for step in _STEPS)
    else:
        steps = (answer.scale, *_STEPS) if answer.scale else large
        senses.doubtful.extend(Fraction(value, step) for step in steps)
    return senses


def as_share_or_percent(
    answer: Quantity, target: Quantity, question: Question, places: int | None = None
) -> Senses:
    """At most one of the two has a percent sign. `places` is how the question says to round."""
    value, wanted = answer.value, target.value
    assert value is not None
    assert wanted is not None
    if target.unit == PERCENT:
        return Senses([value, value * 100] if -1 <= value <= 1 else [value], [])
    share, is_asked = Fraction(value, 100), asks_for_percent(question)
    if answer.unit != PERCENT:
        return Senses([value], [share, value * 100] if is_asked else [])
    if not is_asked:
        if not -1 <= wanted <= 1:
            return Senses([share, value], [])
        # A target up to 1 is most often a share, and surely one if a share is asked for.
        return Senses([share], [] if ASKS_FOR_A_SHARE.search(question.ask) else [value])
    # Answer keys often hold a share where a percentage was asked for. That shows in more decimals
    # than a percentage is given: 0.264 is a share, but 0.25 may be either.
    most_places = 2 if places is None else min(places, 2)
    if -1 < wanted < 1 and (wanted * 10**most_places).denominator > 1:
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
