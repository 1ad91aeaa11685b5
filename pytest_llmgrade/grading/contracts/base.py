"""What every contract can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..kinds.base import Kind
from ..language.markup import bare
from ..language.stance import is_nothing
from ..question import Question
from ..reading.result import NOTHING


class Attempt(NamedTuple):
    """One use of the channel."""

    words: str | None  # what came through it; None if the channel itself is broken
    evidence: str
    open_end: bool = False  # nothing marks its end, so a cut-off may have shortened it


class Contract(ABC):
    written: Any  # as a suite writes it

    @abstractmethod
    def attempts(self, text: str, kind: Kind) -> Iterator[Attempt]:
        """Each use of the channel in the text, last first."""

    @abstractmethod
    def instruction(self, form: str) -> str:
        """Words that ask for the channel. `form` describes the answer, as in "a number"."""

    def example(self, answer: str) -> str:
        """A reply that submits `answer`, for few-shot prompts."""
        return answer

    def value(self, words: str, kind: Kind, question: Question) -> Any:
        """The one value of the kind that the words are, or None if they are anything else."""
        if kind.name not in ("boolean", "choice", "json") and is_nothing(bare(words)):
            return NOTHING
        return kind._value(words, question) if words.strip() else None
