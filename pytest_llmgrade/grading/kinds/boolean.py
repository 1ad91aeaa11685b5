"""Yes or no, in any of its spellings, or given as a statement."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ..._util.patterns import regex
from ..languages import CODES, Language, language_named
from ..question import Question
from ..text.words import words
from .base import Kind, Sentence, Span
from .polar import echoes

_PAIRS = (
    ("yes", "no"),
    ("true", "false"),
    ("valid", "invalid"),
    ("plausible", "implausible"),
    ("correct", "incorrect"),
)
_OPPOSITE = {word: other for pair in _PAIRS for word, other in (pair, pair[::-1])}
_SHORT = {"1": "true", "0": "false", "y": "yes", "n": "no", "t": "true", "f": "false"}
_NEGATED = regex(r"(?:\bnot|n't|\bnicht|\bpas|\bno es|\bне) (?:\w+ly |be |an? )*$")
# Before a noun, these say nothing of the answer: "no doubt", "the correct order".
_MOSTLY_OTHERWISE = ("no", "correct", "incorrect")
_QUALIFIES = regex(r" (?!because|since|as\b|and\b|or\b|it\b|s?he\b|the[y ]|you|is\b)[a-z]")
# "Reply YES to confirm" tells the reader what to say.
_INSTRUCTION = regex(
    r"(?:please |just )?(?:reply|respond|type|text|send|press|click|tap|select|say) (?:with )?"
    r"\W?(?:yes|no)\W? (?:to|if)\b",
    re.IGNORECASE,
)
_SHORT_ANSWER = regex(
    r"(?:(?:he|she|it|they|you) (?:sure |certainly )?(?:is|are|does|do|can|did|was|will)"
    r"(?: indeed)?|absolutely|definitely|indeed)( not)?(?=[.!:]|$)"
)


@dataclass(frozen=True)
class Truth:
    holds: bool
    word: str = field(compare=False)

    def __str__(self) -> str:
        return self.word


def is_boolean_word(text: str) -> bool:
    return text.lower() in _OPPOSITE


def says_yes_or_no(answer: str) -> bool:
    """Of an answer as it was read, such as "No", "not true" or "oui"."""
    word = answer.lower().removeprefix("not ")
    return word in _OPPOSITE or word in _in_any_language()


def spellings(word: str) -> tuple[str, str]:
    """The pair that a word belongs to, in the word's own letter case."""
    yes, no = next(pair for pair in _PAIRS if word.lower() in pair)
    return (yes.title(), no.title()) if word[0].isupper() else (yes, no)


@cache
def _truths(language: Language) -> tuple[dict[str, str], re.Pattern[str]]:
    """Each word with its sense: yes, no, true or false."""
    senses = language_named("en").table("truth") | language.table("truth")
    return senses, re.compile(language.any_of(senses), re.IGNORECASE)


@cache
def _in_any_language() -> dict[str, str]:
    tables = (language_named(code).table("truth") for code in reversed(CODES))
    return {word: sense for table in tables for word, sense in table.items()}


class Boolean(Kind):
    name = "boolean"
    _form = "yes or no, true or false, or the like"
    _family = "boolean"
    _closed = True

    def parse(self, text: str, question: Question) -> Truth | None:
        word = {"Y": "yes", "N": "no"}.get(text) or text.strip("()[]")
        sense = _truths(question.spoken)[0].get(word.lower())
        if sense is None and len(word) < 12:
            sense = _in_any_language().get(word.lower())
        return _truth(word, sense, question) if sense else None

    def _target(self, target: Any, question: Question) -> Any:
        return super()._target(_SHORT.get(str(target).lower(), target), question)

    def _key(self, value: Any) -> Any:
        return value.holds if isinstance(value, Truth) else str(value)

    def _identity(self, answer: str, question: Question) -> Any:
        return self._key(self._value(answer, question) or answer)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        text, found = sentence.text, []
        senses, pattern = _truths(question.spoken)
        ask = question.ask.lower()
        for word in pattern.finditer(text):
            lower, start = word[0].lower(), word.start()
            sense = senses.get(lower)
            if sense is None or (question.spoken.unspaced and _is_inside_a_word(word)):
                continue
            if sense in ("yes", "no") and _INSTRUCTION.match(text):
                continue
            is_asked = lower in ask or _OPPOSITE.get(lower, "\0") in ask
            if lower in _MOSTLY_OTHERWISE and not is_asked and _QUALIFIES.match(text, word.end()):
                continue
            truth = _truth(word[0], sense, question)
            form = "yes" if sense in ("yes", "no") else "true" if sense == lower else "adjective"
            negated = form != "yes" and _NEGATED.search(text, max(0, start - 30), start)
            if negated:
                truth, start = Truth(not truth.holds, f"not {word[0]}"), negated.start()
                form = "not True" if word[0] in ("True", "False") else form
            if is_asked and form != "yes":
                form += " asked"
            if word[0][0].isupper():
                form += " capital"
            found.append(Span(start, word.end(), truth, form))
        if question.spoken.code != "en":
            return found
        said = [] if any("asked" in span.form for span in found) else echoes(text, question)
        short = _SHORT_ANSWER.match(text.lower())
        if (
            short
            and ask.endswith("?")
            and {"not", "or"}.isdisjoint(question.spoken.classes_in(ask))
        ):
            said = [(short.end(), not short[1])]
        # A statement is an answer as a whole, so it stands where its clause ends.
        found += [
            Span(end, end, Truth(holds, "yes" if holds else "no"), "statement")
            for end, holds in said
        ]
        return sorted(found, key=lambda span: span.start)


def _is_inside_a_word(word: re.Match[str]) -> bool:
    """In Chinese, "yes" is also "is", and "no" is "not". They answer only at a clause's end."""
    after = word.string[word.end() : word.end() + 2]
    return after[:1].isalpha() and not after.startswith(("的", "です", "ครับ", "ค่ะ", "입니"))


def _truth(word: str, sense: str, question: Question) -> Truth:
    lower, holds = word.lower(), sense in ("yes", "true")
    if sense in ("true", "false") and lower in _OPPOSITE and "?" in question.text:
        # To "Is this invalid?", the reply "invalid" means yes.
        negative = _OPPOSITE[lower] if holds else lower
        asked = words(question.ask)
        if question.ask.endswith("?") and negative in asked and _OPPOSITE[negative] not in asked:
            holds = holds == (not {"and", "or", "not"}.isdisjoint(asked))
    return Truth(holds, word)
