"""A number, with or without separators, a currency, a unit or a percent sign."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..._util.patterns import regex
from ..languages import language_named
from ..question import Question
from ..text.markup import FACTORIAL, normal, plain
from ..text.words import LETTER
from ..values.dates import MONTHS
from ..values.numerals import ELLIPSIS, Quantity, is_in_accounts, quantities, respell
from ..values.quantities import is_restatement, same_quantity
from ..values.scales import differ_in_scale
from ..values.units import PERCENT
from .base import Kind, Sentence, Several, Span

_NOUNS = regex(rf" ?{LETTER}+(?:[/ -]{LETTER}+){{0,2}}")
_OPERATOR = regex(r"[^=,:;.]{0,24}?(?:[+*×÷·]| / | x | - (?!\D{3}))[ (]*|\)? ?[-/] ?\(?")
_EQUALS = regex(r"[^,:;.]{0,30}[=≈]")
_NAME = regex(rf"^\s*(?:{LETTER}\w{{0,8}} ?[=≈]|[Aa]bout |[Aa]pprox(?:imately|\.) |[≈~])")
_SPACED_SIGN = regex(r"(?:^|(?<==)) *- (?=[\d.$])")  # in a target it is never a bullet
_FORM_NAME = regex(r"-[A-Z]{1,4}\b|\([a-z]\)")  # 10-K, 1099-MISC, 401(k)
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]}|\\.)?" for month in MONTHS)
_MONTH_BEFORE, _MONTH_AFTER = re.compile(rf"(?:{_MONTH}) $"), re.compile(rf" (?:{_MONTH})(?![a-z])")
_LONGEST = 450


class Number(Kind):
    name = "number"
    _form = "a number"
    _family = "number"

    def parse(self, text: str, question: Question) -> Quantity | None:
        if len(text) > _LONGEST or text.count(" ") > 16:
            return None
        if text.isdecimal() and len(text) < 200:
            return Quantity(int(text), text, places=0)
        brackets = text[0] + text[-1]
        text = text[1:-1] if brackets in ("[]", "()") else text
        text = respell(text, question, alone=True).strip()
        start, end, found = next(quantities(text, question), (1, 0, None))
        if start or found is None or found.value is None:
            return None
        rest = text[end:]
        if rest and not _NOUNS.fullmatch(rest):
            return None
        # "12 pears" is a number, and "12 or so" and "12 is wrong" are not.
        classes = set(question.spoken.classes_in(rest))
        if classes - {
            "word",
            "be",
            "per",
            "said",
            "result",
            "option",
            "trouble",
            "plan",
        } or not set(rest.split()).isdisjoint(_NO_NOUNS):
            return None
        if brackets == "()" and is_in_accounts(found):
            found.direction = -1
        return found

    def _value(self, raw: str, question: Question) -> Any:
        if len(raw) > _LONGEST:
            return None
        goes_on = ELLIPSIS.search(raw) and self.parse(plain(normal(raw)), question)
        return goes_on or super()._value(raw, question)

    def _target(self, target: Any, question: Question) -> Any:
        """Its digits are English, unless it is text and the suite names a language."""
        if not (question.language and isinstance(target, str)):
            question = _IN_ENGLISH
        text = _SPACED_SIGN.sub("-", str(target).replace("!", FACTORIAL))
        return self._measure(text, question) or super()._target(text, question)

    def _measure(self, raw: str, question: Question) -> Quantity | None:
        """A number with a unit, as an answer key writes it: "R = 5 Ω", or "2 kcal = 8.4 kJ"."""
        if raw.isdecimal() or len(raw) > _LONGEST:
            return None
        parts: list[Quantity] = [self._value(p, question) for p in _NAME.sub("", raw).split("=")]
        has_units = all(part and part.unit for part in parts)
        return replace(parts[0], restated=tuple(parts[1:])) if has_units else None

    def same(self, answer: Quantity, target: Quantity, question: Question) -> bool | None:
        return same_quantity(answer, target, question)

    def _doubt(self, answer: Any, targets: Sequence[Any], question: Question) -> str | None:
        is_scale = any(differ_in_scale(answer, target) for target in targets)
        return "scale_in_doubt" if is_scale else None

    def _respell(self, sentence: str, question: Question) -> str:
        return respell(sentence, question)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        """Numbers with operators between them are one span, and none if a result follows."""
        text, spans = sentence.text, list[Span]()
        for start, end, found in quantities(text, question):
            if spans and _OPERATOR.fullmatch(text, spans[-1].end, start):
                start = spans.pop().start
                found = Quantity(None, text[start:end])
            if not _FORM_NAME.match(text, end):
                spans.append(Span(start, end, found, _form_of(found, text, start, end)))
        return [s for s in spans if s.form != "sum" or not _EQUALS.match(text, s.end)]

    def _key(self, value: Any) -> Any:
        number = getattr(value, "value", None)
        return str(value) if number is None else number

    def _identity(self, answer: str, question: Question) -> Any:
        number = self._value(answer, question)
        if not isinstance(number, Quantity) or number.value is None or number.other_sense:
            return answer
        # 0.33 may round a target that 0.330 misses, so only a whole number drops its decimals.
        places = number.places if number.value != int(number.value) else 0
        return [str(number.value), places, str(number.unit), number.noun, number.direction]

    def _joined(self, first: Any, second: Any, link: str, question: Question) -> Any:
        may_restate = isinstance(first, Quantity) and link not in ("to", "and") and first != second
        if may_restate and is_restatement(first, second):
            last, other = (second, first) if link == "=" else (first, second)
            return replace(last, restated=(other, *first.restated))
        units = {getattr(first, "unit", None), second.unit}
        if PERCENT in units and len(units - {None}) == 2:  # "$14, or 3% of the charge"
            return None
        return Several.of(first, second) if link in ("or", "and", "to") else None


_IN_ENGLISH = Question()
_NO_NOUNS = language_named("en").function_words - {"a", "an", "per", "each"}


def _form_of(found: Quantity, text: str, start: int, end: int) -> str:
    if found.value is None:
        return "sum"
    if text.startswith("-", end) and text[end + 1 : end + 2].isalpha():
        return "modifier"  # as in "a 3-year average"
    if found.text.isdecimal():
        if len(found.text) == 4 and 1900 <= found.value < 2100:
            return "year"
        follows_month = _MONTH_BEFORE.search(text, max(0, start - 11), start)
        if found.value <= 31 and (follows_month or _MONTH_AFTER.match(text, end)):
            return "day"
    if found.spelt and found.value < 13:  # small numbers are spelt out in passing
        return "one" if found.value == 1 else "spelt"
    if found.unit:
        return found.unit.dimension if found.unit.dimension in ("money", "share") else "unit"
    return "whole" if found.places == 0 else "decimal" if found.places else "fraction"
