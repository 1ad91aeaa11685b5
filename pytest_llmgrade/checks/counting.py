"""The checks that count the parts of a text, as IFEval does (Zhou and others, 2023).

No pattern scans past the next mark of its own kind, so a reply that loops costs linear time.
"""

import re
import unicodedata
from abc import abstractmethod
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from .._util.patterns import regex
from .._util.validation import REQUIRED, about
from ..grading.text.sentences import sentences
from ..types import Reply
from .base import EMPTY, HELD, Result, TextCheck
from .modifiers import Modifiers

_Number = Annotated[int, Field(ge=0)]
_Text = Annotated[str, Field(min_length=1)]

_WORD = regex(r"\w+")
_COMPOUND = regex(r"\w+(?:[-./]\w+)*")
_BULLET = regex(r"-|\*[^*]")
_PLACEHOLDER = regex(r"\[[^\[\]\n]*+\]")
_EMPHASES = (re.compile(r"\*([^*\n]*+)\*"), re.compile(r"\*\*([^*\n]*+)\*\*"))
_BLANK_LINE = regex(r"\n\s*\n")
_FIRST_WORD = regex(r"""['"]*([^\s.,?!'"]*)""")


class Count(TextCheck):
    at_least: _Number | None = about("The smallest count that passes.")
    at_most: _Number | None = about("The largest count that passes.")
    exactly: _Number | None = about(
        "The only count that passes. It cannot go with `at_least` or `at_most`."
    )

    _flags: int

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if (self.exactly is None) == (self.at_least is None and self.at_most is None):
            raise ValueError("give `exactly`, or else `at_least`, `at_most` or both.")
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("`at_least` cannot be more than `at_most`.")
        return self

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        self._flags = modifiers.regex_flags

    @abstractmethod
    def _count(self, text: str) -> int: ...

    def _things(self) -> str:
        return self.name.replace("_", " ")

    def run(self, reply: Reply) -> Result:
        if not (text := reply.text.strip()):
            return EMPTY
        count = self._count(text)
        if self.exactly not in (None, count):
            wanted = f"exactly {self.exactly:,}"
        elif count < (self.at_least or 0):
            wanted = f"at least {self.at_least:,}"
        elif self.at_most is not None and count > self.at_most:
            wanted = f"at most {self.at_most:,}"
        else:
            return HELD
        return Result(False, f"{self._things()}: the reply has {count:,}, and should have {wanted}")


class Words(Count):
    """It passes if the reply has this many words. A word is a run of letters and digits, so
    "don't" is two."""

    def _count(self, text: str) -> int:
        # To `re`, a vowel sign or an accent of its own is no letter, and would split its word.
        marks = {ord(sign): None for sign in set(text) if unicodedata.category(sign)[0] == "M"}
        return len(_WORD.findall(text.translate(marks)))


class Sentences(Count):
    """It passes if the reply has this many sentences. A line break does not end a sentence."""

    def _count(self, text: str) -> int:
        return len(sentences(" ".join(text.split()), initials=True))


class Paragraphs(Count):
    """It passes if the reply has this many paragraphs."""

    divider: _Text | None = about("The text that separates the paragraphs.")
    distinct: bool = about("No two paragraphs may be the same.", default=False)
    first_word: _Text | None = about(
        "The word that the first paragraph must start with, in any letter case."
    )
    nth: int = about(
        "Which paragraph must start with `first_word`, counted from 1.", default=1, gt=0
    )

    @model_validator(mode="after")
    def _can_start_so(self) -> Self:
        if self.first_word is None and "nth" in self.model_fields_set:
            raise ValueError("`nth` says which paragraph has the `first_word`. Add that.")
        if self.first_word and _first_word(self.first_word) != self.first_word:
            raise ValueError("`first_word` is one word, with no punctuation.")
        if self.nth > (self.exactly or self.at_most or self.nth):
            raise ValueError("`nth` cannot be more than the number of paragraphs.")
        return self

    def _parts(self, text: str) -> list[str]:
        parts = text.split(self.divider) if self.divider else _BLANK_LINE.split(text)
        return [part.strip() for part in parts]

    def _count(self, text: str) -> int:
        return sum(map(bool, self._parts(text)))

    def _things(self) -> str:
        return f'paragraphs divided by "{self.divider}"' if self.divider else "paragraphs"

    def run(self, reply: Reply) -> Result:
        parts = self._parts(reply.text.strip())
        if not all(parts[1:-1]):
            return Result(False, f'there is nothing between two of the dividers "{self.divider}"')
        if not (counted := super().run(reply)).held:
            return counted
        parts = list(filter(None, parts))
        if self.distinct and len(set(parts)) < len(parts):
            return Result(False, "two paragraphs are the same, and all should differ")
        word = _first_word(parts[self.nth - 1]) if self.nth <= len(parts) else ""
        if self.first_word and word.lower() != self.first_word.lower():
            said = f'paragraph {self.nth} starts with "{word[:60]}"'
            return Result(False, f'{said}, and not with "{self.first_word}"')
        return HELD


def _first_word(text: str) -> str:
    return str(_FIRST_WORD.findall(text[:200])[0])


class Sections(Count):
    """It passes if the reply has this many numbered headings, such as "Day 2"."""

    marker: _Text = about("The word that stands before each section's number.", default=REQUIRED)

    def _count(self, text: str) -> int:
        return len(re.findall(rf"{re.escape(self.marker)}\s?\d", text, self._flags))

    def _things(self) -> str:
        return f'sections marked as in "{self.marker} 1"'


class Bullets(Count):
    """It passes if this many lines start with `-` or a single `*`."""

    def _count(self, text: str) -> int:
        return sum(bool(_BULLET.match(line.lstrip())) for line in text.split("\n"))


class Highlights(Count):
    """It passes if this many spans are wrapped in `*` or `**`."""

    def _count(self, text: str) -> int:
        return sum(bool(span.strip()) for pattern in _EMPHASES for span in pattern.findall(text))


class Placeholders(Count):
    """It passes if this many spans are in square brackets."""

    def _count(self, text: str) -> int:
        return len(_PLACEHOLDER.findall(text))


class CapitalWords(Count):
    """It passes if this many words are written all in capitals."""

    def _count(self, text: str) -> int:
        return sum(word.isupper() for word in _COMPOUND.findall(text))


class Occurrences(Count):
    """It passes if a text occurs this many times, even inside a word."""

    text: _Text = about("The text to count.", default=REQUIRED)

    def _count(self, text: str) -> int:
        return len(re.findall(re.escape(self.text), text, self._flags))

    def _things(self) -> str:
        return f'occurrences of "{self.text}"'
