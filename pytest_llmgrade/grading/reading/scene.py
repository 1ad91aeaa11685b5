"""What a reading rule is given, and what it finds."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from ..kinds.base import Kind
from ..language.markup import bare
from ..language.sentences import looks_cut_off
from ..language.stance import is_nothing
from ..question import Question


class _Nothing:
    def __str__(self) -> str:
        return "None"


NOTHING = _Nothing()  # the answer "there is no such thing", which is not the lack of an answer


def means_nothing(words: str, kind: Kind) -> bool:
    return not kind._closed and is_nothing(bare(words))


@dataclass(frozen=True)
class Scene:
    """A text to read. There is no target here, so no rule can lean towards it."""

    text: str
    kind: Kind
    question: Question
    truncated: bool = False  # the token limit is known to have ended the text
    after_echo: bool = False  # the question was restated before the text

    @cached_property
    def cut_off(self) -> bool:
        return self.truncated or looks_cut_off(self.text)

    def part(self, text: str) -> "Scene":
        return Scene(text, self.kind, self.question, self.truncated)

    def value(self, words: str) -> Any:
        return self.kind._value(words, self.question)


@dataclass(frozen=True, slots=True)
class Reading:
    # "tentative" is an answer that counts only on the lenient reading.
    status: Literal["answer", "tentative", "none", "unclear"]
    rule: str
    evidence: str = ""
    value: Any = None
    end: int = 0  # where in the text the evidence ends


def distinct(values: list[Any]) -> list[Any]:
    return [value for at, value in enumerate(values) if value not in values[:at]]
