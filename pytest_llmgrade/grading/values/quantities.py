"""Whether two quantities are the same answer to a question."""

import math
import re
from fractions import Fraction
from itertools import product

from ..._util.patterns import regex
from ...errors import InputError
from ..question import Question
from ..text.words import stem
from .numerals import DIRECTION, Exact, Quantity, size
from .scales import Senses, are_far_apart, as_share_or_percent, asks_for_percent, scaled
from .units import PERCENT, Unit, asked_unit, converted, currency, is_alike

_FLOAT_NOISE = Fraction(1, 10**12)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NEAREST = {
    "integer": 0, "whole": 0, "dollar": 0, "percent": 0, "degree": 0, "tenth": 1, "hundredth": 2,
    "cent": 2, "thousandth": 3, "ten": -1, "hundred": -2, "thousand": -3,
}  # fmt: skip
_ROUNDING = regex(
    rf"\b(?P<count>\d|{'|'.join(_COUNTS)})[ -](?:decimal|d\.?p\b|(?P<figures>sig|s\.?f\b))"
    rf"|nearest (?P<nearest>{'|'.join(_NEAREST)})\b"
)
_SIGNED = regex(r"\b(?:change|net|gr[eo]w|growth|return|balance|elevation|altitude)\b")
_CURRENCY = regex(r"[$€£¥₹](?= ?\d)")


def allowance(tolerance: str | None, target: Exact) -> Exact:
    """How far an answer may lie from the target."""
    if tolerance is None:
        return 0 if target.denominator == 1 else size(target) * _FLOAT_NOISE
    if not re.fullmatch(r"\d*\.?\d+(?:e-?\d{1,2})? ?%?", tolerance):
        raise InputError(
            f'the tolerance "{tolerance}" should be like 0.01, or like 1% for a share.'
        )
    amount = Fraction(tolerance.rstrip("% "))
    return size(target) * amount / 100 if tolerance.endswith("%") else amount


def same_quantity(answer: Quantity, target: Quantity, question: Question) -> bool | None:
    if answer.value == target.value and target.value is not None:
        if "/" in target.text and _may_be_another_pair(answer.text, target.text):
            return None
        if answer.is_bare:
            return True
    forms = product((answer, *answer.restated), (target, *target.restated))
    results = [_same(said, wanted, question) for said, wanted in forms]
    return True if True in results else None if None in results else False


def _may_be_another_pair(said: str, wanted: str) -> bool:
    """Nobody leaves a fraction as 120/80. It may be a pair, which 150/100 and 1.5 are not."""
    own, right = (re.match(r"(\d+)/(\d+)", text) for text in (said, wanted))
    if not right or math.gcd(int(right[1]), int(right[2])) == 1 or (own and own[0] == right[0]):
        return False
    is_unreduced = own is not None and math.gcd(int(own[1]), int(own[2])) > 1
    return is_unreduced or int(right[1]) >= int(right[2]) >= 20


def _same(answer: Quantity, target: Quantity, question: Question) -> bool | None:
    if answer.value is None or target.value is None:
        return answer.text.replace(" ", "") == target.text.replace(" ", "") or None
    senses = _on_the_targets_scale(answer, target, question)
    if senses is None:  # in another unit the same number is wrong, and another may be right
        return False if target.unit and answer.value == target.value else None
    if answer.direction * target.direction < 0:
        return False
    sure, doubtful = senses
    if answer.direction and not target.direction:
        signs = _signs(answer, question)
        sure, doubtful = ([sign * value for value in values for sign in signs] for values in senses)
    if any(_is_near(value, answer, target, question) for value in sure):
        return True if _has_the_right_noun(answer, target, question) else None
    if doubtful and any(_is_near(value, answer, target, question) for value in doubtful):
        return None
    # An amount in millions is nearly always rounded, though nothing says how. So may 51.0 be.
    is_large, places = (answer.scale or 0) >= 1000, target.places or 0
    is_finer = (answer.places or 0) > places and size(target.value) * 10**places >= 100
    may_be_rounded = places > 0 and (is_large or (is_finer and question.tolerance is None))
    if may_be_rounded and any(size(each - target.value) * 2 * 10**places <= 1 for each in sure):
        return None
    return None if answer.other_sense == target.value else False


def _is_near(value: Exact, answer: Quantity, target: Quantity, question: Question) -> bool:
    assert target.value is not None
    if size(value - target.value) <= allowance(question.tolerance, target.value):
        return True
    return _rounds_to(value, answer, target, question)


def _on_the_targets_scale(answer: Quantity, target: Quantity, question: Question) -> Senses | None:
    """What the answer can mean in the target's unit, or None if it does not convert."""
    assert answer.value is not None
    value, unit = answer.value, answer.unit
    if {unit, target.unit} == {PERCENT, None}:
        places = _asked_places(question, target.value) if target.value else None
        return as_share_or_percent(answer, target, question, places and max(places, 0))
    if unit is None and not (answer.scale or target.scale or are_far_apart(value, target)):
        return Senses([value], [])
    if unit is None:
        senses = scaled(value, answer, target, question)
        if target.unit is None:
            senses.doubtful.extend(as_share_or_percent(answer, target, question).doubtful)
        return senses
    wanted = target.unit or asked_unit(question.ask, question.spoken)
    if wanted is None and unit.dimension == "money":
        given = set(_CURRENCY.findall(question.text))
        if unit.name == "cent":
            return Senses([value, Fraction(value, 100)] if given else [value], [])
        # Replies in other languages often put their own currency for the question's.
        if len(given) == 1 and question.spoken.code == "en":
            wanted = currency(given.pop(), question.spoken)
    if wanted is None or is_alike(unit, wanted):
        return scaled(value, answer, target, question)
    found = converted(Fraction(value), unit, wanted)
    if found is None and not target.unit and question.spoken.code != "en":
        # Only in English is the asked unit found surely enough to count against it.
        return Senses([value], [])
    return None if found is None else Senses([found], [])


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
    if not target.value or size(value - target.value) > size(target.value) / 2:
        return False
    places, given = _asked_places(question, target.value), answer.places
    is_share = answer.unit == PERCENT and value != answer.value and target.unit is None
    if is_share and given is not None:
        given += 2
    if places is not None and is_share and asks_for_percent(question):
        places += 2
    if places is not None and target.places:
        places = max(places, target.places)
    if places is not None and target.places is None and given == places:
        return size(value - target.value) * 2 <= Fraction(10) ** -places  # the target is exact
    if places is None and _is_measured(target.unit) and (target.places or 0) > 0:
        has_three_figures = size(target.value) * 10 ** (target.places or 0) >= 100
        places = target.places if has_three_figures else None
        if places and (answer.places or 0) > places and 0 < value - target.value < 0.1**places:
            return True  # the target was cut, not rounded
        if answer.places and answer.value:
            digits = size(answer.value) * Fraction(10) ** answer.places
            if digits >= 100 and size(value - target.value) * 2 * digits <= size(value):
                return True
    if places is None or (given is not None and given <= places):
        return False
    return size(value - target.value) * 2 < Fraction(10) ** -places


def _is_measured(unit: Unit | None) -> bool:
    return unit is not None and unit.dimension != "money"


def _asked_places(question: Question, target: Exact) -> int | None:
    asked = _ROUNDING.search(question.text[-600:].lower())
    if asked is None:
        return None
    if asked["nearest"]:
        return _NEAREST[asked["nearest"]]
    count = _COUNTS.get(asked["count"]) or int(asked["count"])
    leading = len(str(size(target.numerator))) - len(str(target.denominator))
    leading += size(target) >= Fraction(10) ** leading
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
    return value is not None and size(value - second.value) < Fraction(10) ** -places
