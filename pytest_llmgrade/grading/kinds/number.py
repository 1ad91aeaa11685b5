"""A number, with or without separators, a currency, a unit or a percent sign."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ...errors import InputError
from ..language.markup import bold, plain
from ..language.words import FUNCTION_WORDS, content_words, stem
from ..question import Question
from .base import Kind
from .focus import BOUND, answering_clauses
from .numerals import Numeral, numerals, respell

_UNIT_ONLY = re.compile(
    r"\s?(?:[°$€£]\s?[CF]?|\^\{?\\circ\}?|(?:[A-Za-z]+(?:[/ -]|\^?[23²³]?$)){0,3})"
)
_NO_UNIT = FUNCTION_WORDS | {
    "not",
    "no",
    "because",
    "maybe",
    "x",
    "y",
    "i",
    "e",
    "squared",
    "cubed",
}
_ALTERNATIVE = re.compile(
    r"\s?(?:[a-z]+ )?(?:,? ?\(?or(?: maybe| perhaps| possibly)?|to|-)\s?$|(?:,| and|, and) $", re.I
)
_OPERATOR_AFTER = re.compile(r"\)?\s?[-+*×/÷x]\s?[($]*\d")
_OPERATOR_BEFORE = re.compile(
    r"(?:[\d)]\s?[-+*×/÷x]|(?:multipl|divid)\w+ by|\b(?:times|plus|twice|double|half|log|ln|sin"
    r"|cos|tan)"
    r"|\b(?:half|thirds?|quarters?|root|square|cube|log|logarithm|reciprocal|multiple) of"
    r"|(?:any|every)thing but|±)\s?[($]*$"
)
_RESULT_BEFORE = re.compile(
    r"(?:\b(?:is|are|be|was|were|equals?|total of|gives|makes|get|comes to)|[=≈:]) "
    r"?(?:(?:about|approximately|exactly|only|just) )?$",
    re.I,
)
_ASIDE = re.compile(r"\([^()]*[a-z]{3}[^()]*\)|(?<=\w) \([^()]*\)(?! ?[-+*/=])")
_REASON = re.compile(
    r",? \b(?:because|since|which is|consisting|including)\b|, (?:as|with)\b", re.I
)
_LIST_NUMBER = re.compile(r"^(?:step )?\d{1,2}[.):] (?=\S)", re.I)
_UNITS = {
    spelling: group.split()[0]
    for group in (
        "$ dollar usd", "€ euro eur", "cent", "km kilometer kilometre", "m meter metre",
        "cm centimeter centimetre", "mm millimeter millimetre", "mi mile", "ft foot feet",
        "inch", "kg kilogram", "g gram", "mg milligram", "lb lbs pound", "l liter litre",
        "ml milliliter millilitre", "s sec second", "min minute", "h hr hour", "day", "week",
        "month", "year", "°c", "°f",
    )
    for spelling in map(stem, group.split())
}  # fmt: skip
_FACTORS: dict[str, Fraction | int] = {
    "dozen": 12, "lakh": 10**5, "crore": 10**7, "mn": 10**6, "bn": 10**9, "tn": 10**12,
    **{
        part: Fraction(1, size)
        for size, part in [
            (2, "halve"), (3, "third"), (4, "quarter"), (4, "fourth"), (5, "fifth"), (6, "sixth"),
            (8, "eighth"), (10, "tenth"), (100, "hundredth"), (1000, "thousandth"),
        ]
    },
}  # fmt: skip
_MOST_WORDS = 16  # in a number that is spelt out, with its unit
_FLOAT_NOISE = Fraction(1, 10**12)


class Number(Kind):
    name = "number"
    _form = "a number"

    def parse(self, text: str, question: Question) -> Numeral | None:
        if text.isdecimal() and len(text) < 200:
            return Numeral(Fraction(int(text)), text=text, end=len(text))
        if text.count(" ") > _MOST_WORDS:
            return None
        text = respell(text[1:-1] if text[0] + text[-1] in ("[]", "()") else text)
        found = numerals(text) if len(text) < 450 else []
        if not found or found[0].start or any(not other.spelt for other in found[1:]):
            return None
        rest = text[found[0].end :]
        is_unit = _UNIT_ONLY.fullmatch(rest) and _NO_UNIT.isdisjoint(rest.lower().split())
        return found[0] if is_unit and len(found) == 1 else None

    def same(self, answer: Numeral, target: Numeral, question: Question) -> bool | None:
        factor = _factor(answer)
        if factor is not None and factor != _factor(target) and not _is_the_unit(answer, question):
            # "2 dozen" is 24 for certain, and is 2 only if dozens were asked for.
            if answer.value * factor == target.value:
                return True
            return None if answer.value == target.value else False
        if answer == target and not target.unit:
            return True
        units = {
            _UNITS.get(stem(number.unit.lower().replace(" ", ""))) for number in (answer, target)
        }
        if len(units - {None}) > 1:
            return False if answer.value == target.value else None  # it may be a conversion
        allowed = allowance(question.tolerance, target.value)
        return any(
            abs(value - target.value) <= allowed for value in _senses(answer, target, question)
        )

    def _stated(self, words: str, question: Question) -> list[Any]:
        if (whole := self._value(words, question)) is not None:
            return [whole]
        text = _main_clause(words)
        found = _candidates(text)
        if found and not text[: found[0].start].strip("[(~≈ ") and "=" not in text:
            return _offered_with(found[0], found, text)
        return self._claimed(words, question)

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        text = " and ".join(answering_clauses(_main_clause(sentence), question))
        found = _candidates(text)
        if len(found) == 1:
            return found if "=" not in text[found[0].end :] else []
        if "=" in text and found:
            results = [number for number in found if re.search(r"[=≈] ?$", text[: number.start])]
            if results and text.rfind("=") < results[-1].start:
                return _offered_with(results[-1], found, text)
        for first in found[:-1]:
            if len(offered := _offered_with(first, found, text)) > 1:
                return offered
        emphasised = {n for part in bold(sentence) for n in numerals(respell(plain(part)))}
        given = _given(question.text) if len(found) > 1 else frozenset()
        found = [number for number in found if number in emphasised] or found
        new = [number for number in found if number.value not in given]
        results = [number for number in found if _RESULT_BEFORE.search(text[: number.start])]
        # Where the two signs point at different numbers, both stay, and nothing is guessed.
        found = (
            [number for number in new if number in results]
            or (results + new if len(new) == 1 and not _counts_asked(new[0], question) else new)
            or results
            or found
        )
        return [number for number in found if not number.spelt] or found

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        if re.match(r"\d{1,2}[.)] ", sentence):
            return []
        whole = super()._opened(sentence, question)
        is_subject = re.match(r"\$?[\d,.]+ is the\b", sentence)
        if whole or "=" in sentence or not (is_subject or any(map(numerals, bold(sentence)))):
            return whole
        return self._claimed(sentence, question)

    def _may_contradict(self, line: str, value: Any, question: Question) -> bool:
        return bool(re.match(r"\W*(?:So|Therefore|Thus|\d)", line) and re.search(r"\d", line))

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(
            re.search(r"\d|\b(?:once|twice|thrice|dozen|half|no|none)\b", text)
            or numerals(text[-2000:])
        )


def _factor(number: Numeral) -> Fraction | int | None:
    """What the word after the number multiplies it by, if it is such a word."""
    word = number.next_word
    if not word:
        return None
    is_money = number.unit in "$€£¥₹"
    if word in ("M", "B") or (is_money and word.strip().lower() in ("m", "b")):
        return 10**6 if word.strip().lower() == "m" else 10**9
    return 0 if word == "i" else _FACTORS.get(word.strip().lower().removesuffix("s"))


def _is_the_unit(number: Numeral, question: Question) -> bool:
    word = number.next_word.strip().lower().removesuffix("s")
    spelt = {"m": "million|molar", "mn": "million", "b": "billion|bytes", "bn": "billion"}
    return word != "i" and bool(re.search(spelt.get(word, word), question.ask, re.IGNORECASE))


def allowance(tolerance: str | None, target: Fraction | int) -> Fraction:
    """How far an answer may lie from the target."""
    size = Fraction(abs(target.numerator), target.denominator)
    if tolerance is None:
        return Fraction(0) if size.denominator == 1 else size * _FLOAT_NOISE
    if not re.fullmatch(r"\d*\.?\d+(?:e-?\d{1,2})? ?%?", tolerance):
        raise InputError(
            f'the tolerance "{tolerance}" should be like 0.01, or like 1% for a share.'
        )
    amount = Fraction(tolerance.rstrip("% "))
    return size * amount / 100 if tolerance.endswith("%") else amount


def _senses(answer: Numeral, target: Numeral, question: Question) -> list[Fraction]:
    """What the answer can mean on the target's own scale."""
    asked = question.ask.lower()
    if answer.percent and not target.percent:
        if re.search(r"percent|%", asked):
            return [answer.value]
        # A target up to 1 is itself a share, so "0.4%" is not 0.4.
        return [answer.value / 100, *([answer.value] if abs(target.value) > 1 else [])]
    if target.percent and not answer.percent:
        return [answer.value, *([answer.value * 100] if abs(answer.value) <= 1 else [])]
    if answer.scale > 1 and re.search(r"(?:in|many) (?:thousand|[mb]illion)", asked):
        return [answer.value, answer.value / answer.scale]
    return [answer.value]


def _main_clause(sentence: str) -> str:
    text = _ASIDE.sub(_drop_aside, _LIST_NUMBER.sub("", respell(plain(sentence))))
    reason = _REASON.search(text, 1)
    return text[: reason.start()] if reason and re.search(r"\d", text[: reason.start()]) else text


def _drop_aside(aside: re.Match[str]) -> str:
    return aside[0] if re.match(r" ?\(or\b", aside[0]) else ""


def _candidates(text: str) -> list[Numeral]:
    """The numbers that are neither operands nor denied, nor the pronoun "one"."""
    found = []
    for number in numerals(text):
        before = text[max(0, number.start - 16) : number.start]
        is_range = re.match(r"-\d", text[number.end :]) and "=" not in text
        operand = _OPERATOR_AFTER.match(text, number.end) or _OPERATOR_BEFORE.search(before)
        pronoun = number.text.lower() == "one" and (
            number.unit in ("of", "can", "might", "by")
            or re.search(r"(?:each|this|the|no) $", before)
        )
        if not ((operand and not is_range) or pronoun or BOUND.search(before)):
            found.append(number)
            if is_range:
                return []
    return found


def _offered_with(first: Numeral, found: list[Numeral], text: str) -> list[Numeral]:
    """`first`, and the numbers that follow it as alternatives, as in "12 or 13"."""
    offered = [first]
    for number in found:
        between = text[offered[-1].end : number.start]
        if number.start > offered[-1].start and _ALTERNATIVE.match(between):
            converted = number.percent != first.percent or (
                number.unit != first.unit and first.unit and first.unit not in _NO_UNIT
            )
            if converted:  # "90 minutes, or 1.5 hours" is one answer
                break
            offered.append(number)
    return offered


def _counts_asked(number: Numeral, question: Question) -> bool:
    """Whether the number's unit is what "how many ..." asks for."""
    return stem(number.unit.lower()) in content_words(question.ask)


@lru_cache(maxsize=64)
def _given(question: str) -> frozenset[Fraction]:
    return frozenset(number.value for number in numerals(respell(question[-3000:])))
