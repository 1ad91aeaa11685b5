"""Whether two quantities are the same answer to a question."""

import re
from fractions import Fraction
from itertools import product

from ...errors import InputError
from ..question import Question
from ..text.words import stem
from .numerals import DIRECTION, Exact, Quantity
from .units import PERCENT, Unit, asked_unit, converted, currency, is_alike

_FLOAT_NOISE = Fraction(1, 10**12)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NEAREST = {
    "integer": 0, "whole": 0, "dollar": 0, "percent": 0, "degree": 0, "tenth": 1, "hundredth": 2,
    "cent": 2, "thousandth": 3, "ten": -1, "hundred": -2, "thousand": -3,
}  # fmt: skip
_ROUNDING = re.compile(
    rf"\b(?P<count>\d|{'|'.join(_COUNTS)})[ -](?:decimal|d\.?p\b|(?P<figures>sig|s\.?f\b))"
    rf"|nearest (?P<nearest>{'|'.join(_NEAREST)})\b"
)
_SIGNED = re.compile(r"\b(?:change|net|gr[eo]w|growth|return|balance|elevation|altitude)\b")
_CURRENCY = re.compile(r"[$€£¥₹](?= ?\d)")


def _size(value: Exact) -> Exact:
    return -value if value < 0 else value


def allowance(tolerance: str | None, target: Exact) -> Exact:
    """How far an answer may lie from the target."""
    if tolerance is None:
        return 0 if target.denominator == 1 else _size(target) * _FLOAT_NOISE
    if not re.fullmatch(r"\d*\.?\d+(?:e-?\d{1,2})? ?%?", tolerance):
        raise InputError(
            f'the tolerance "{tolerance}" should be like 0.01, or like 1% for a share.'
        )
    amount = Fraction(tolerance.rstrip("% "))
    return _size(target) * amount / 100 if tolerance.endswith("%") else amount


def same_quantity(answer: Quantity, target: Quantity, question: Question) -> bool | None:
    if answer.value == target.value and answer.is_bare and target.value is not None:
        return True
    forms = product((answer, *answer.restated), (target, *target.restated))
    results = [_same(said, wanted, question) for said, wanted in forms]
    return True if True in results else None if None in results else False


def _same(answer: Quantity, target: Quantity, question: Question) -> bool | None:
    if answer.value is None or target.value is None:
        return answer.text.replace(" ", "") == target.text.replace(" ", "") or None
    senses = _on_the_targets_scale(answer, target, question)
    if senses is None:  # in another unit the same number is wrong, and another may be right
        return False if target.unit and answer.value == target.value else None
    if answer.direction * target.direction < 0:
        return False
    if answer.direction and not target.direction:
        senses = [sign * value for value in senses for sign in _signs(answer, question)]
    wanted, allowed = target.value, allowance(question.tolerance, target.value)
    if any(_size(value - wanted) <= allowed for value in senses):
        return True if _has_the_right_noun(answer, target, question) else None
    if any(_rounds_to(value, answer, target, question) for value in senses):
        return True
    return None if answer.other_sense == wanted else False


def _on_the_targets_scale(
    answer: Quantity, target: Quantity, question: Question
) -> list[Exact] | None:
    """What the answer can mean in the target's unit, or None if it does not convert."""
    assert answer.value is not None
    assert target.value is not None
    value, unit = answer.value, answer.unit
    if unit is None:
        is_share = target.unit == PERCENT and _size(value) <= 1
        readings = [value, value * 100] if is_share else [value]
        return [*readings, *_unscaled(answer, question)]
    if unit == PERCENT and target.unit is None:
        if re.search(r"percent|%", question.ask.lower()):
            return [value]
        # A target up to 1 is itself a share, so "0.4%" is not 0.4.
        return [Fraction(value, 100), value] if _size(target.value) > 1 else [Fraction(value, 100)]
    wanted = target.unit or asked_unit(question.ask, question.spoken)
    if wanted is None and unit.dimension == "money":
        given = set(_CURRENCY.findall(question.text))
        if unit.name == "cent":
            return [value, Fraction(value, 100)] if given else [value]
        # Replies in other languages often put their own currency for the question's.
        if len(given) == 1 and question.spoken.code == "en":
            wanted = currency(given.pop(), question.spoken)
    if wanted is None or is_alike(unit, wanted):
        return [value, *_unscaled(answer, question)]
    found = converted(Fraction(value), unit, wanted)
    if found is None and not target.unit and question.spoken.code != "en":
        return [value]  # only in English is the asked unit found surely enough to count against it
    return None if found is None else [found]


def _unscaled(answer: Quantity, question: Question) -> list[Exact]:
    """ "7 dozen" is also 7, where the question counts in dozens."""
    if answer.scale is None or answer.value is None:
        return []
    word, factor = answer.scale
    spelt = {"m": "million|molar", "mn": "million", "b": "billion|bytes", "bn": "billion"}
    asked = spelt.get(word) or ("thousand" if word == "k" else re.escape(word.removesuffix("s")))
    is_asked = re.search(asked, question.ask, re.IGNORECASE)
    return [Fraction(answer.value) / factor] if is_asked else []


def _signs(answer: Quantity, question: Question) -> tuple[int, ...]:
    """ "A loss of 300" is -300 as a profit, and 300 as a loss."""
    ask = question.ask.lower()
    asked = {-1 if found["down"] else 1 for found in DIRECTION.finditer(ask)}
    if len(asked) == 1:
        return (answer.direction * asked.pop(),)
    return (answer.direction,) if _SIGNED.search(ask) and not asked else (1, answer.direction)


def _has_the_right_noun(answer: Quantity, target: Quantity, question: Question) -> bool:
    """A word that is no known unit may still be one, so where a unit is wanted it must be known."""
    noun, language = answer.noun, question.spoken
    if target.noun and (noun or answer.unit):
        return stem(noun) == stem(target.noun) or noun in language.vocabulary
    if not noun or answer.unit or language.code != "en" or noun in language.vocabulary:
        return True
    is_wanted = target.unit or (answer.ends_clause and asked_unit(question.ask, language))
    return not is_wanted or noun.removesuffix("s") in question.text.lower()


def _rounds_to(value: Exact, answer: Quantity, target: Quantity, question: Question) -> bool:
    """One may be a rounding of the other: as asked, or as a measurement to three figures."""
    assert target.value is not None
    if not target.value or _size(value - target.value) > _size(target.value) / 2:
        return False
    places = _asked_places(question, target.value)
    if places is not None and target.places is None and answer.places == places:
        return _size(value - target.value) * 2 <= Fraction(10) ** -places  # the target is exact
    if places is None and _is_measured(target.unit) and (target.places or 0) > 0:
        has_three_figures = _size(target.value) * 10 ** (target.places or 0) >= 100
        places = target.places if has_three_figures else None
        if places and (answer.places or 0) > places and 0 < value - target.value < 0.1**places:
            return True  # the target was cut, not rounded
        if answer.places and answer.value:
            digits = _size(answer.value) * Fraction(10) ** answer.places
            if digits >= 100 and _size(value - target.value) * 2 * digits <= _size(value):
                return True
    if places is None or (answer.places is not None and answer.places <= places):
        return False
    return _size(value - target.value) * 2 < Fraction(10) ** -places


def _is_measured(unit: Unit | None) -> bool:
    return unit is not None and unit.dimension != "money"


def _asked_places(question: Question, target: Exact) -> int | None:
    asked = _ROUNDING.search(question.text[-400:].lower())
    if asked is None:
        return None
    if asked["nearest"]:
        return _NEAREST[asked["nearest"]]
    count = _COUNTS.get(asked["count"]) or int(asked["count"])
    leading = len(str(_size(target.numerator))) - len(str(target.denominator))
    leading += _size(target) >= Fraction(10) ** leading
    return count - leading if asked["figures"] else count


def is_restatement(first: Quantity, second: Quantity) -> bool:
    """Whether the second is the first in another unit or form, perhaps rounded."""
    if first.value is None or second.value is None:
        return False
    value: Exact | None = first.value
    if PERCENT in (first.unit, second.unit) and not (first.unit and second.unit):
        value = first.value * 100 if second.unit else Fraction(first.value, 100)
    elif first.unit and second.unit and first.unit != second.unit:
        is_convertible = first.unit.dimension == second.unit.dimension
        value = (
            converted(Fraction(first.value), first.unit, second.unit) if is_convertible else None
        )
    elif first.places is not None and second.places is not None:
        if first.places <= second.places or not second.places:
            return first.value == second.value
    elif not (first.places or second.places):
        return first.value == second.value
    places = second.places if second.places is not None else first.places or 9
    return value is not None and _size(value - second.value) < Fraction(10) ** -places
