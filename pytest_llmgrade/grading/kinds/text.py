"""Free text: a name, a label or a short phrase, with any number of accepted alternatives."""

import re
from dataclasses import dataclass, field
from typing import Any

from ..language import stance
from ..language.markup import bare, last_list, plain
from ..language.sentences import sentences
from ..language.words import content_words, words
from ..question import Question
from .base import Kind
from .text_match import matches

_NAMES_IT = re.compile(
    r"\b(?:by|is|was|be)\s(?:the\s)?(?:[A-Z]\w+\s?){1,4}\.$|\byou(?: are|['’]re) \w+ \w+ is\b"
)
_SHORT = 6  # words: up to here, a first sentence is taken to be nothing but the answer
_FIRST_SENTENCES = 3
_READ_CHARACTERS = 4000


@dataclass(frozen=True)
class Passage:
    """The words that carry the answer. In a sentence, only the target shows which they are."""

    text: str
    rest: str = field(default="", compare=False)  # the reply's other words

    def __str__(self) -> str:
        return self.text


class Text(Kind):
    name = "text"
    _open_ended = True

    def parse(self, text: str, question: Question) -> Passage | None:
        return Passage(text)

    def same(self, answer: Passage, target: Passage, question: Question) -> bool | None:
        return matches(answer.text, answer.rest, target.text, question)

    def _value(self, raw: str, question: Question) -> Any:
        text = raw.strip().removesuffix(".").strip()
        # Signs alone are no markup, but the answer itself.
        text = bare(raw) if re.search(r"[^\W_]", raw) else text.strip("`*\"' \n") or text
        return Passage(text) if text else None

    def _may_hedge(self, value: Any) -> bool:
        return " or " in str(value)

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        return []

    def _surveyed(self, text: str, question: Question, *, cut_off: bool) -> tuple[list[Any], str]:
        """A list that ends the reply, or else the early sentence that answers the question."""
        listed = last_list(text)
        if listed and text.endswith(listed) and not cut_off and _are_items(listed):
            return [Passage(plain(listed), rest=text[:_READ_CHARACTERS])], listed
        parts = sentences(text[:_READ_CHARACTERS], initials=True)
        if cut_off:
            parts = parts[:-1]
        parts = [part for part in parts if not re.fullmatch(r"[?.!]+|Sure\W*|Certainly\W*", part)]
        if not parts or stance.PLAN.search(parts[0]) or stance.is_question(parts[0]):
            return [], ""
        chosen = _answering(parts, question)
        start = text.find(chosen[0])
        evidence = text[start : text.find(chosen[-1], start) + len(chosen[-1])]
        value = self._value(evidence, question)
        rest = " ".join(part for part in parts if part not in chosen)
        return ([Passage(value.text, rest)], evidence) if value else ([], "")

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(words(text[:200]))


def _are_items(listed: str) -> bool:
    return all(len(line.split()) <= _SHORT for line in listed.splitlines())


def _answering(parts: list[str], question: Question) -> list[str]:
    """A long answer may open with background, and reach what was asked a sentence later."""
    first = parts[0]
    if len(parts) == 1:
        return parts
    if first.startswith("Not ") or first.rstrip("*").endswith(":"):
        return parts[1:2]
    asked = set(content_words(question.ask))
    echoed = asked.intersection(content_words(first))
    if len(first.split()) <= _SHORT or len(echoed) >= 0.6 * len(asked) or _NAMES_IT.search(first):
        return [first]
    for part in parts[1:_FIRST_SENTENCES]:
        echoes = asked.intersection(content_words(part))
        says_more = not question.words.issuperset(content_words(part))
        if says_more and len(echoes) > len(echoed) + 1 and not stance.NEGATION.search(part):
            return parts[:2] if part is parts[1] else [part]
    goes_on = echoed and re.match(r"(?:It|He|She|They|The)\b", parts[1])
    return parts[:2] if goes_on and not stance.NEGATION.search(parts[1]) else [first]
