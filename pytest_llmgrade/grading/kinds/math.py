"""A mathematical expression. `values/formulas.py` compares two of them."""

import re
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

from ..._util.patterns import regex
from ..question import Question
from ..text.markup import FACTORIAL, boxes, marked, normal
from ..text.words import LETTER
from ..values.expressions import same_number
from ..values.formulas import same_formula, wants_all
from ..values.latex import FUNCTIONS, is_prose, split_outside_brackets, tidy
from ..values.number_words import SPELT, with_digits
from ..values.shapes import is_name
from .base import Kind, Sentence, Several, Span, trimmed
from .number import Number

_APPROXIMATION = regex(
    r" \((?:≈|\\approx|about|approx)[^()]*\)|,? or (?:about|roughly|approximately) [\d.]*\d"
)
_BOLD = regex(r"(?<![\w)])\*\*([^*]{1,200})\*\*")
# What stands between formulas. The first two branches only keep commands from being cut up.
_PROSE = regex(
    rf"(?P<math>\\(?:text\w*|mbox|math\w+|begin|end)\{{[^{{}}]*\}}|\\[A-Za-z]+|\b(?:{FUNCTIONS})\b)"
    rf"|\(?(?:[A-Za-z][a-z']{{2,}}|(?![A-Za-zπα-ω]){LETTER}+"
    r"|\b(?:[IiAa][nstf]|o[fnr]|[Ww]e|[Ss]o|[tdn]o|[Bb][ey]|up|us|[Hh]e|[aAI](?= [a-z]{2}))\b)\)?"
    r"|[;?]|:(?= |$)"
)
_IS_VALUE = regex(r"[\d\\^=+π√∞]")
_BETWEEN_BOXES = regex(r"(?:[\s$,]|\\[()\[\]]|\\q?quad|\\text\{ ?|\}|[a-z](?:_\d)? ?=|(and)|(or))*")
_SIMPLE = regex(r"(?:[a-z](?:_\{?\d\}?)? ?= ?)?[^=]+")
_HAS_A_UNIT = regex(r"\d.*(?:\\text|\\m[a-z]+\{|%|°|\\circ| [a-z]{3})")
_OPTION = regex(r"(?:\(([A-E])\)|([A-E])[:.])(-?[\d\\].*)")
_NAMED_AGAIN = regex(r"\b([a-z]) ?=[^=,]{0,60}?[\d}](?=\s+\1 ?=)")  # "x = 2 x = 3" is a list
_LONGEST = 600


@dataclass(frozen=True)
class Expression:
    text: str

    def __str__(self) -> str:
        return self.text


class Math(Kind):
    name = "math"
    _form = "a number or an expression"
    _family = "number"
    _slow = True

    def parse(self, text: str, question: Question) -> Expression | None:
        is_value = len(text) <= _LONGEST and not is_prose(text) and re.search(r"\w", tidy(text))
        return Expression(text.strip("$ ")) if is_value else None

    def _value(self, raw: str, question: Question) -> Any:
        if len(raw) > _LONGEST or "boxed" in raw:
            return None
        text = _APPROXIMATION.sub("", normal(raw).strip().removesuffix("."))
        text = _NAMED_AGAIN.sub(r"\g<0>,", _BOLD.sub(r"\1", text)).strip("*` \n")
        if re.search(r"\bor\b", text) and not _wants_all(text, question):
            return None
        return self.parse(with_digits(text, question.spoken).replace(SPELT, ""), question)

    def _target(self, target: Any, question: Question) -> Any:
        return Expression(str(target))

    def same(self, answer: Expression, target: Expression, question: Question) -> bool | None:
        texts = answer.text, target.text
        if any(map(_HAS_A_UNIT.search, texts)):
            one, other = (Number()._value(text, question) for text in texts)
            if one and other and not re.search(r"\d[a-z]|\\pi", "".join(texts)):  # 3m is no length
                return same_number(one, other, question)
        said, wanted = (_spellings(text, question) for text in texts)
        if bool(_OPTION.fullmatch(said[0])) != bool(_OPTION.fullmatch(wanted[0])):
            said, wanted = _letter_and_value(said), _letter_and_value(wanted)
        results = [same_formula(one, other, question) for one, other in product(said, wanted)]
        return True if True in results else False if set(results) == {False} else None

    def _respell(self, sentence: str, question: Question) -> str:
        sentence = _NAMED_AGAIN.sub(r"\g<0>, ", sentence)
        return with_digits(_APPROXIMATION.sub("", sentence), question.spoken)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        text, found = sentence.text, []
        edges = [(0, 0), *(m.span() for m in _PROSE.finditer(text) if not m["math"])]
        for (_, start), (end, _) in pairwise([*edges, (len(text), 0)]):
            if end - start > _LONGEST or not _IS_VALUE.search(text, start, end):
                continue
            for part in split_outside_brackets(text[start:end], ", "):
                span = trimmed(text, start, start + len(part))
                start += len(part) + 2
                if span and _IS_VALUE.search(part):
                    said = _balanced(text[span[0] : span[1]])
                    found.append(Span(*span, Expression(said.replace(SPELT, "")), _form_of(said)))
        return found or [
            span for span in super()._spans(sentence, question) if " " not in span.value.text
        ]

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """Each box. Boxes side by side hold one answer in pieces, or else a hedge.

        Values with "or" in one box are a list, which only a target with those values matches.
        """
        found: list[Span] = []
        for start, end, content in reversed(list(boxes(text)) if "box" in text else ()):
            if not (content and content.strip()) or (found and start < found[-1].end):
                continue
            said = marked(content, latex=True).replace(FACTORIAL, "!")
            value: Any = Expression(said)
            if found and (gap := _BETWEEN_BOXES.fullmatch(text, found[-1].end, start)):
                start, _, earlier, _ = found.pop()
                if earlier != value:
                    is_hedge = gap[2] and not _wants_all(said, question)
                    value = Several.of(earlier, value) if is_hedge else _listed(earlier, value)
            found.append(Span(start, end, value, "box"))
        return found

    def _key(self, value: Any) -> Any:
        result = re.split(r"=|≈|\\approx", str(value))[-1]
        return re.sub(r"[\s{},]|\\?[$%]|\.0+$", "", result).replace("dfrac", "frac")

    def _joined(self, first: Any, second: Any, link: str, question: Question) -> Any:
        if link == "or" and not _wants_all(str(second), question):
            return Several.of(first, second)
        last = str(first).rpartition(", ")[2]
        if link in ("or", "and") and _SIMPLE.fullmatch(last) and _SIMPLE.fullmatch(str(second)):
            return _listed(first, second)
        return None


def _spellings(text: str, question: Question) -> list[str]:
    """A formula gives its value twice in "20/3 ≈ 6.67", and once in "x ≈ 6.67"."""
    if not re.search(r"\d", text):
        text = with_digits(text, question.spoken).replace(SPELT, "")
    latex = tidy(text)
    exact, sign, rounded = latex.partition("≈")
    if not sign:
        return [latex]
    if is_name(exact) or not exact or len(split_outside_brackets(latex, "[,;∧∨]")) > 1:
        return [latex.replace("≈", "=")]
    if exact.endswith("(") and rounded.endswith(")"):
        return [exact[:-1], rounded[:-1]]
    return [exact, *rounded.split("≈")]


def _letter_and_value(spellings: list[str]) -> list[str]:
    """Either part of "(B) 12" is the answer."""
    option = _OPTION.fullmatch(spellings[0])
    return [option[1] or option[2], option[3]] if option else spellings


def _wants_all(text: str, question: Question) -> bool:
    """With "or" between them, values are a hedge unless they are a problem's solutions."""
    return bool(wants_all(question) or re.search(r"[<>≤≥]|\\[lg]e", text))


def _listed(first: Any, second: Any) -> Any:
    are_values = isinstance(first, Expression) and isinstance(second, Expression)
    return Expression(f"{first}, {second}") if are_values else Several.of(first, second)


def _balanced(text: str) -> str:
    """Without a bracket whose partner is in the prose, and without an environment's ends."""
    text = re.sub(r"\\(?:begin|end)\{(?:align|equation)\w*\*?\}|&(?==)|\\\\$", "", text)
    spare = sum(map(text.count, "([")) - sum(map(text.count, ")]"))
    return (text.strip("( ") if spare > 0 else text.removesuffix(")") if spare else text).strip(
        ". "
    )


def _form_of(text: str) -> str:
    if re.search(r"[<>≤≥≠]|\\[lgn]e", text):
        return "inequality"
    left, equals, result = text.rpartition("=")
    shape = "whole" if re.fullmatch(r" ?-?\$?[\d,.]+%?", result) else "formula"
    shape = "spelt" if result.startswith(SPELT) else shape
    if re.search(r"(?<![\\A-Za-z])[A-Za-z]", result):
        shape = "variables"
    if not equals:
        return shape
    has_unknown = re.search(r"(?<![a-z\\])[a-z] ?[-+^]|\d[a-z]", left.rpartition("=")[2])
    return f"{'equation' if has_unknown else 'result'} {shape}"
