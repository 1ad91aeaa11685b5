"""What every contract can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ..reading.scene import NOTHING, Scene, means_nothing


class Attempt(NamedTuple):
    """One use of the channel."""

    words: str | None  # what came through it; None if the channel itself is broken
    evidence: str
    open_end: bool = False  # nothing marks its end, so a cut-off may have shortened it


class Contract(ABC):
    written: Any  # as a suite writes it
    generate: Mapping[str, Any] = MappingProxyType({})  # the settings that it brings

    @abstractmethod
    def attempts(self, scene: Scene) -> Iterator[Attempt]:
        """Each use of the channel in the text, last first."""

    @abstractmethod
    def instruction(self, form: str) -> str:
        """Words that ask for the channel. `form` describes the answer, as in "a number"."""

    def example(self, answer: str) -> str:
        """A reply that submits `answer`, for few-shot prompts."""
        return answer

    def value(self, words: str, scene: Scene) -> Any:
        """The one value of the kind that the words are, or None if they are anything else."""
        if scene.kind.name != "json" and means_nothing(words, scene.kind):
            return NOTHING
        return scene.value(words) if words.strip() else None
