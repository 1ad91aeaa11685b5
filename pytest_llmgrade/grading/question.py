"""All that the reader may know about an item. The target is not part of it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from .._util.patterns import regex
from ..types import DatabaseFile
from .languages import Language, is_plainly_english, language_named, language_of
from .text.markup import normal
from .text.words import content_words

LETTERS = ascii_uppercase

_OPTION_LINE = regex(r"^[ \t]*\(?([A-Z])[).:][ \t]+(\S.*)$", re.MULTILINE)
_INLINE_OPTION = regex(r"\(([A-Z])\)[ \t]+((?:(?!\([A-Z]\)).)+)")
_OPTIONS_BLOCK = regex(r"\n[ \t]*(?:(?:options|choices):|\(?A[).][ \t])", re.IGNORECASE)
_SENTENCE_BREAK = regex(r"[.!?][\"”]?\s+|[\n。।]")
_NUMBER = regex(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Question:
    text: str = ""
    choices: Sequence[str] = ()
    tolerance: str | None = None  # for numbers: absolute, or relative when it ends in %
    language: str | None = None  # as the suite sets it
    labels: Sequence[str] = ()
    compare: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, compare=False)
    tools: Sequence[Mapping[str, Any]] = field(default=(), compare=False)
    database: DatabaseFile | None = None

    @cached_property
    def spoken(self) -> Language:
        """The language whose words are read: the reply's, after `as_answered_by`."""
        if self.language:
            return language_named(self.language)
        return language_of(self.text, language_named("en"))

    def as_answered_by(self, reply: str) -> "Question":
        if not self.language and is_plainly_english(reply):
            return self.spoken_in(language_named("en"))
        return self.spoken_in(language_of(reply, self.spoken))

    def spoken_in(self, language: Language) -> "Question":
        if language is vars(self).get("spoken"):
            return self
        copy = Question(
            self.text, self.choices, self.tolerance, self.language, self.labels, self.compare
        )
        vars(copy)["spoken"] = language
        return copy

    @property
    def locale(self) -> str:
        """Says how numbers and dates are written."""
        return self.language or (self.spoken.code if self.spoken.is_known else "en")

    @cached_property
    def options(self) -> dict[str, str]:
        """Each option's text by its letter, from `choices` or else from the question's own list."""
        if self.choices:
            return dict(zip(LETTERS, self.choices, strict=False))
        return options_in(self.text)

    @cached_property
    def ask(self) -> str:
        """The sentence that does the asking."""
        stem = normal(_OPTIONS_BLOCK.split(self.text, 1)[0][-600:]).rstrip()
        ends = [0, *(found.end() for found in _SENTENCE_BREAK.finditer(stem)), len(stem)][-7:]
        parts = [part for a, b in pairwise(ends) if (part := stem[a:b].strip())]
        asking = [part for part in parts if part.endswith("?")]  # instructions may follow it
        return (asking or parts or [""])[-1]

    @cached_property
    def numbers(self) -> frozenset[str]:
        """The numbers that it gives, as their digits alone."""
        found = _NUMBER.findall(normal(self.text[-3000:]))
        return frozenset(number.replace(",", "").replace(".", "") for number in found)

    def quotes(self, text: str) -> bool:
        """Whether these very words stand in an option."""
        return any(text.strip("*") in option for option in self.options.values())

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(content_words(self.text))


def options_in(text: str) -> dict[str, str]:
    """The last list in the text that runs from A without a gap."""
    for pattern in (_OPTION_LINE, _INLINE_OPTION):
        best: dict[str, str] = {}
        run: dict[str, str] = {}
        for letter, option in pattern.findall(text):
            if letter == "A":
                run = {}
            if letter == LETTERS[len(run) % len(LETTERS)]:
                run[letter] = option.strip()
                best = run if len(run) > 1 else best
        if best:
            return best
    return {}
