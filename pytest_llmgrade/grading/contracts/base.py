"""What every contract can do."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ...errors import InputError
from ...types import Reply
from ..kinds.base import Kind, Reading
from ..languages import Language
from ..reading.body import Body


class Attempt(NamedTuple):
    """One use of the channel."""

    words: str | None  # what came through it; None if the channel itself is broken
    evidence: str
    open_end: bool = False  # nothing marks its end, so a cut-off may have shortened it


class Contract:
    written: Any  # as a suite writes it
    generate: Mapping[str, Any] = MappingProxyType({})  # the settings that it brings
    reminder = "Give your final answer now."  # how a nudge starts
    kind: str | None = None  # the kind that it goes with, if there is only one

    @property
    def channel(self) -> str:
        """Its name, without its settings."""
        return str(next(iter(self.written)) if isinstance(self.written, dict) else self.written)

    def check_kind(self, kind: Kind) -> None:
        """Raises InputError if an answer of the kind cannot come through this channel."""
        if kind._contracts and self.channel not in kind._contracts:
            allowed = " or ".join(kind._contracts)
            raise InputError(f"with the kind {kind.name}, write `submit: {allowed}`.")
        if self.kind and not kind._contracts:
            raise InputError(f"the contract {self.written} needs `kind: {self.kind}`. Set it.")

    def attempts(self, body: Body) -> Iterator[Attempt]:
        """Each use of the channel in the text, last first. None, if something else reads it."""
        yield from ()

    def read(self, reply: Reply, body: Body) -> Reading | None:
        """The submission of a kind that is not in prose, unless the kind finds that by itself."""
        if body.kind._contracts[self.channel] != "submission":
            return None
        for words in self._submitted_words(reply, body):
            if (value := self.value(words, body)) is not None:
                return Reading("answer", "submission", words, value)
        return None

    def _submitted_words(self, reply: Reply, body: Body) -> Iterator[str]:
        for attempt in self.attempts(body):
            if attempt.words and not (attempt.open_end and body.truncated):
                yield attempt.words

    def instruction(self, form: str, language: Language) -> str:
        """Words that ask for the channel. `form` describes the answer, as in "a number"."""
        return ""

    def example(self, answer: str, language: Language) -> str:
        """A reply that submits `answer`, for few-shot prompts."""
        return answer

    def value(self, words: str, body: Body) -> Any:
        """The one value of the kind that the words are, or None if they are anything else."""
        return body.value(words)
