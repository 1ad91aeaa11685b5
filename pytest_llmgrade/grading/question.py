"""All that the reader may know about an item. The target is not part of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from .language.words import content_words

LETTERS = ascii_uppercase

_OPTION_LINE = re.compile(r"^[ \t]*\(?([A-Z])[).:][ \t]+(\S.*)$", re.MULTILINE)
_INLINE_OPTION = re.compile(r"\(([A-Z])\)[ \t]+((?:(?!\([A-Z]\)).)+)")
_OPTIONS_BLOCK = re.compile(r"\n[ \t]*(?:(?:options|choices):|\(?A[).][ \t])", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])[\"”]?\s+|\n")


@dataclass(frozen=True)
class Question:
    text: str = ""
    choices: Sequence[str] = ()
    tolerance: str | None = None  # for numbers: absolute, or relative when it ends in %

    @cached_property
    def options(self) -> dict[str, str]:
        """Each option's text by its letter, from `choices` or else from the question's own list."""
        if self.choices:
            return dict(zip(LETTERS, self.choices, strict=False))
        return options_in(self.text)

    @cached_property
    def ask(self) -> str:
        """The sentence that does the asking."""
        stem = _OPTIONS_BLOCK.split(self.text)[0][-2000:]
        sentences = [part.strip() for part in _SENTENCE_BREAK.split(stem) if part.strip()]
        asking = [part for part in sentences[-3:] if part.endswith("?")]
        return (asking or sentences or [""])[-1]

    def quotes(self, text: str) -> bool:
        """Whether these very words stand in an option."""
        return any(text.strip("*") in option for option in self.options.values())

    def unquoted(self, text: str) -> str:
        """The text without the options that it quotes: their "if" or "not" is not the model's."""
        if len(text) > 12:
            for option in self.options.values():
                if len(option) > 12:
                    text = text.replace(option.rstrip("."), "")
        return text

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
