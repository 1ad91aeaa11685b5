"""Free text: a name, a label or a short phrase, with any number of accepted alternatives."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

from ..._util.patterns import regex
from ..languages import Language
from ..question import Question
from ..text.markup import bare
from ..values.phrases import HAS_A_WORD, same_phrase
from ..verifier import verify
from .base import Kind, Sentence, Span, trimmed

# A span with such words holds more than a name, and the verifier sees what they do to it.
_STANCES = frozenset(("not", "or", "if", "maybe", "but", "because", "be", "wrong"))
_SIDE_BY_SIDE = regex(r"[^\W\d](?:\t+|<br ?/?>)\w")
_LONGEST_GUESS = 5  # tokens, from one "or" to the next


@dataclass(frozen=True)
class Passage:
    """The words that carry the answer. In prose, only the target shows which they are."""

    text: str
    whole: str = field(default="", compare=False)  # the reply that it opens, if it is not marked

    def __str__(self) -> str:
        return self.text


@cache
def _cue(language: Language) -> re.Pattern[str]:
    """What comes right before an answer that is stated, or put right."""
    answer, be, amend = (
        language.pattern(*classes).pattern for classes in (["answer"], ["be"], ["wait", "undo"])
    )
    return re.compile(
        rf"{answer}(?:[^,.:;]{{0,40}}?(?:{be}|:)|\s-)"
        rf"|^(?:no,? )?{amend}(?!, but)(?:[, ]+(?:{amend}|{be}|no\b|it\b))*"
    )


def _offers_many(text: str, question: Question) -> bool:
    """Names in columns, or three or more with "or" between. Two may be one thing's."""
    if len(text) >= 300:
        return False
    if _SIDE_BY_SIDE.search(text):
        return True
    classes = question.spoken.classes_in(text)
    places = [at for at, name in enumerate(classes) if name == "or"]
    return any(later - at <= _LONGEST_GUESS for at, later in pairwise(places))


class Text(Kind):
    name = "text"
    _family = "text"
    _open_ended = True

    def parse(self, text: str, question: Question) -> Passage | None:
        return Passage(text)

    def _value(self, raw: str, question: Question) -> Any:
        text = raw.strip().removesuffix(".").strip()
        # Signs alone are no markup, but the answer itself.
        text = bare(raw) if HAS_A_WORD.search(raw) else text.strip("`*\"' \n") or text
        return Passage(text) if text else None

    def same(self, answer: Passage, target: Passage, question: Question) -> bool | None:
        return self._any_same(answer, [target], question)

    def _any_same(self, answer: Passage, targets: list[Passage], question: Question) -> bool | None:
        names = [target.text for target in targets]
        said = answer.whole or answer.text
        if is_same := verify(said, names, question):
            is_listed = _offers_many(said, question) and not any(
                _offers_many(name, question) for name in names
            )
            return None if is_listed else True
        return is_same

    def _identity(self, answer: str, question: Question) -> Any:
        return answer.lower() if len(answer) > 2 else answer  # "US" is not "us"

    def _doubt(self, answer: Any, targets: Sequence[Any], question: Question) -> str | None:
        said = (answer.whole or answer.text).casefold()
        is_there = any(target.text.casefold() in said for target in targets)
        return "only_mentioned" if is_there else "other_words"

    def _submits(self, answer: Passage, target: Passage, question: Question) -> bool | None:
        equal = same_phrase(answer.text, target.text, question)
        if equal is not None:
            return equal
        # A longer label is another label. A longer or a shorter name may be the same thing's.
        are_labels = answer.text.islower() and target.text.islower() and answer.text.count(" ") < 3
        return (
            None if not are_labels and self.same(answer, target, question) is not False else False
        )

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        text = sentence.text
        places = list(sentence.boxed)
        if not places and (cues := list(_cue(question.spoken).finditer(text.lower()))):
            places = [(cues[-1].end(), len(text))]
        elif not places and sentence.cued:
            places = [(0, len(text))]
        found = []
        for start, end in places:
            place = trimmed(text, start, end)
            if place and (value := self._value(text[place[0] : place[1]], question)):
                is_worded = not _STANCES.isdisjoint(question.spoken.classes_in(value.text[:200]))
                found.append(Span(*place, value, "sentence" if is_worded else "words"))
        return found
