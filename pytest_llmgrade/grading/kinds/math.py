"""A mathematical expression. What is not the same as text goes to math-verify."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..language.markup import bold, boxes
from ..language.words import words
from ..question import Question
from .base import Kind
from .focus import BOUND, answering_clauses
from .latex import is_prose, tidy
from .number import allowance
from .numerals import SMALL_NUMBERS
from .symbolic import equivalent

_DELIMITED = re.compile(
    r"\$\$(.{1,600}?)\$\$|(?<!\\)\$((?:\\.|[^$\\]){1,600})\$|\\\((.{1,600}?)\\\)|\\\[(.{1,600}?)\\\]",
    re.DOTALL,
)
_UNDELIMITED = re.compile(
    r"(?:\b(?:is|are|be|equals|get|of)\b:?|:) +(?!.*\b(?:is|are|be|equals) )(.+)"
)
_APPROXIMATION = re.compile(
    r" \((?:≈|about|approx)[^()]*\)|,? or (?:about|roughly|approximately) [\d.]*\d"
)
_BOLD = re.compile(r"(?<![\w)])\*\*([^*]{1,200})\*\*")
_NUMBER = re.compile(r"(?<![\w.^{])-?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?(?![\w^}]|\.\d)")
_RATIONAL = re.compile(r"(-?)(?:(\d*\.?\d+)|\\frac\{(-?\d+)\}\{(\d+)\}|(\d+)/(\d+))")
_NAMED = re.compile(r"(?:\\?[A-Za-z]+(?:_\{?\w+\}?)?'*(?:\([a-z]\))?)(?:=|\\in(?![a-z]))")
_LONGEST = 600


@dataclass(frozen=True)
class Expression:
    latex: str
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


class Math(Kind):
    name = "math"
    _form = "a number or an expression"
    _slow = True

    def parse(self, text: str, question: Question) -> Expression | None:
        latex = tidy(text) if len(text) <= _LONGEST else ""
        is_value = re.search(r"\w", latex) and not is_prose(text)
        return Expression(latex, text.strip("$ ")) if is_value else None

    def _value(self, raw: str, question: Question) -> Any:
        text = (
            _APPROXIMATION.sub("", raw.strip().removesuffix(".")) if len(raw) <= _LONGEST else raw
        )
        return self.parse(_BOLD.sub(r"\1", text).strip("*` \n"), question)

    def _target(self, target: Any, question: Question) -> Any:
        return Expression(tidy(str(target)), str(target))

    def _stated(self, words: str, question: Question) -> list[Any]:
        if "boxed" not in words and (whole := self._value(words, question)) is not None:
            return self._alternatives(whole, question)
        return self._claimed(words, question)

    def _alternatives(self, value: Expression, question: Question) -> list[Any]:
        """With "or" between them, values are a hedge unless they are an equation's solutions."""
        parts = re.split(r"\bor\b", value.text)
        if len(parts) == 1 or re.search(
            r"\b(?:all|solve|solutions|values|roots)\b", question.ask, re.I
        ):
            return [value]
        return [Expression(tidy(part), part.strip()) for part in parts]

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        if boxed := [content for *_, content in boxes(sentence) if content]:
            return self._stated(boxed[0], question)
        sentence = " and ".join(answering_clauses(_APPROXIMATION.sub("", sentence), question))
        spans = [
            next(filter(None, span.groups()))
            for span in _DELIMITED.finditer(sentence)
            if not BOUND.search(sentence[: span.start()][-16:])
        ]
        outside = _DELIMITED.sub(" ", sentence)
        after_verb = _UNDELIMITED.search(sentence)
        if after_verb and (value := self._value(after_verb[1], question)) is not None:
            return self._alternatives(value, question)
        numbers = [
            n[0] for n in _NUMBER.finditer(outside) if not BOUND.search(outside[: n.start()][-16:])
        ]
        candidates = bold(sentence) or [*spans, *numbers]
        asked = tidy(question.text[-2000:])
        values = [value for text in candidates if (value := self._value(text, question))]
        return [value for value in values if value.latex not in asked] or values

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        return [] if "=" in sentence else super()._opened(sentence, question)

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(re.search(r"[\d\\=]", text) or SMALL_NUMBERS.keys() & words(text[-300:]))

    def same(self, answer: Expression, target: Expression, question: Question) -> bool | None:
        said, wanted = _comparable(answer.latex, target.latex, question)
        if said == wanted:
            return True
        if wanted.isalpha() and (len(wanted) > 3 or "\\text" in target.text):
            return said.lower() == wanted.lower()  # a word is no product of its letters
        one, other = _rational(said), _rational(wanted)
        if one is not None and other is not None:
            return abs(one - other) <= allowance(question.tolerance, other)
        if other is not None and len(said) > 2 and said in tidy(question.text[-2000:]):
            return None  # it equals the target only because it repeats what was to be worked out
        return equivalent(said, wanted)


def _comparable(said: str, wanted: str, question: Question) -> tuple[str, str]:
    """Drop the "x =" or the working before a value, unless both sides are equations."""
    if "=" in said and "=" in wanted:
        return said, wanted
    if "=" in said and not re.search(r"[<>]|\\[lgn]e", said):
        parts = said.split(",")
        if all(_NAMED.match(part) for part in parts) and len(parts) > 1:
            return ",".join(part.rpartition("=")[2] for part in parts), wanted
        left, _, right = said.rpartition("=")
        # An equation is not its right side, unless its left is what was asked for.
        first = left.partition("=")[0]
        is_asked = right != "0" and first in tidy(question.text[-2000:])
        if is_asked or _NAMED.fullmatch(f"{first}=") or not re.search(r"(?<![\\a-z])[a-z]", left):
            return right, wanted
    return _unnamed(said), _unnamed(wanted)


def _unnamed(latex: str) -> str:
    name = _NAMED.match(latex)
    return latex[name.end() :] if name and "=" not in latex[name.end() :] else latex


def _rational(latex: str) -> Fraction | None:
    found = _RATIONAL.fullmatch(latex)
    if not found:
        return None
    sign = -1 if found[1] else 1
    if found[2]:
        return sign * Fraction(found[2])
    top, bottom = (int(part) for part in found.groups()[2:] if part)
    return sign * Fraction(top, bottom) if bottom else None
