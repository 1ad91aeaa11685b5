"""What the reader is given, and what it finds."""

from dataclasses import dataclass
from typing import Any

from ..kinds.base import Kind
from ..question import Question
from ..text.markup import bare
from ..text.stance import is_nothing


class _Nothing:
    def __str__(self) -> str:
        return "None"


NOTHING = _Nothing()  # the answer "there is no such thing", which is not the lack of an answer

STATED = ("stated", "boxed", "field")  # the ways to give an answer in so many words


def means_nothing(words: str, kind: Kind) -> bool:
    if kind._closed or not kind._in_prose or kind.name == "json":
        return False
    return len(words) < 60 and ("n" in words or "N" in words) and is_nothing(bare(words))


@dataclass(slots=True)
class Body:
    """A text to read. There is no target here, so nothing can lean towards it."""

    text: str
    kind: Kind
    question: Question
    truncated: bool = False  # the token limit is known to have ended the text
    after_echo: bool = False  # the question was restated before the text
    cued: bool = False  # it is the content of a field or a tag that is named "answer"

    @property
    def may_be_cut_short(self) -> bool:
        """Whether a value at the very end may be only the start of another: 4 of 48."""
        return self.truncated and self.kind.name not in ("boolean", "choice")

    def of(self, text: str, *, cued: bool = False) -> "Body":
        """Another text about the same question."""
        return Body(text, self.kind, self.question, cued=cued)

    def value(self, words: str) -> Any:
        """The one value of the kind that the words are, or None if they are anything else."""
        if means_nothing(words, self.kind):
            return NOTHING
        return self.kind._value(words, self.question) if words.strip() else None
