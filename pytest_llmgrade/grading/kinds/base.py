"""What every kind of answer can do."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from ...errors import InputError
from ...types import Reply, Scored
from ..question import Question
from ..text.markup import bare

_TRIMMED = " \t:,.;!。।"


class Span(NamedTuple):
    """Words that could be the answer."""

    start: int
    end: int
    value: Any
    form: str  # how it is written, as the reader's features name it


class Sentence(NamedTuple):
    text: str  # without markup
    boxed: Sequence[tuple[int, int]] = ()
    bold: Sequence[tuple[int, int]] = ()
    cued: bool = False  # it follows a line such as "Answer:"
    is_closing: bool = False  # it is one of the last two


@dataclass(frozen=True)
class Several:
    """Values that are offered together, as in "12 or 13". With none, it is no value of the kind."""

    values: tuple[Any, ...] = ()

    @classmethod
    def of(cls, *values: Any) -> "Several":
        return cls(tuple(v for value in values for v in getattr(value, "values", (value,))))

    def __str__(self) -> str:
        return " or ".join(map(str, self.values))


@dataclass(slots=True)
class Reading:
    # "tentative" is an answer that counts only on the lenient reading.
    status: Literal["answer", "tentative", "none", "unclear"]
    rule: str  # how it was read, or why nothing was
    evidence: str = ""
    value: Any = None
    end: int = 0  # where in the text the evidence ends
    chance: float = 1.0  # that the value is the answer
    rivals: Sequence[tuple[Any, float]] = ()  # other values that may be, with their chances
    has_every_rival: bool = False  # whatever the answer is, it is one of them or none


class Kind(ABC):
    """The base class of a kind of answer. Write `parse`, and also `same` unless `==` will do.

    Attributes:
        name: What a suite writes after `kind:`.
    """

    name: ClassVar[str]

    # The names with a leading underscore let the built-in kinds read prose. They may change.
    _form: ClassVar[str] = "your answer"  # how an instruction describes a value
    _family: ClassVar[str] = "value"  # kinds that are read alike share their weights
    _open_ended: ClassVar[bool] = False  # almost any words can be a value
    _closed: ClassVar[bool] = False  # one of a few values
    _slow: ClassVar[bool] = False  # `same` can block
    _in_prose: ClassVar[bool] = True  # a value is a span of words. Otherwise `_read` finds it
    _is_run: ClassVar[bool] = False  # the target is tests, and a run of them gives the verdict
    _takes_tools: ClassVar[bool] = False  # the item offers tools, which are never run

    # Of a kind that is not in prose, by the rules that `_read` gives.
    _contracts: ClassVar[Mapping[str, str]] = {}  # the rule that meets each. The first is usual
    _malformed: ClassVar[tuple[str, ...]] = ()  # the reply tried the contract, and missed it
    _only_words: ClassVar[str] = ""  # the reply has nothing of this kind, and may be a refusal

    @property
    def _is_one_word(self) -> bool:
        """Whether two values side by side are two answers, and never the parts of one."""
        return self._closed or self.name in ("number", "date", "id")

    @abstractmethod
    def parse(self, text: str, question: Question) -> Any:
        """Read a value from text. The user is shown `str(value)`.

        Args:
            text: An answer or a target, without its markup.
            question: The item's `text`, `choices`, `labels`, `tolerance` and `language`.

        Returns:
            The value that the whole of `text` is, or None.
        """

    def same(self, answer: Any, target: Any, question: Question) -> bool | None:
        """Return whether two values are the same answer, or None if that cannot be told.

        Args:
            answer: The reply's value, from `parse`.
            target: The target's value.
            question: The same as for `parse`.
        """
        return bool(answer == target)

    def _submits(self, answer: Any, target: Any, question: Question) -> bool | None:
        """`same`, for a submission, which never passes by containing the target."""
        return self.same(answer, target, question)

    def _doubt(self, answer: Any, targets: Sequence[Any], question: Question) -> str | None:
        """Why `same` could not tell, as a verdict's rule, if there is more to say."""
        return None

    def _value(self, raw: str, question: Question) -> Any:
        """`parse`, for text that still has its markup."""
        text = bare(raw)
        return self.parse(text, question) if text else None

    def _target(self, target: Any, question: Question) -> Any:
        value = self._value(str(target), question)
        if value is None:
            raise InputError(
                f'the target "{target}" is not of the kind {self.name} ({self._form}). '
                "Correct it, or set `kind:`."
            )
        return value

    def _flaw(self, target: Any) -> str | None:
        """Why a parsed target is unfit for a suite, with the remedy."""
        return None

    def _try_target(self, target: Any, question: Question) -> None:
        """Run a parsed target, and refuse it if that fails."""
        return

    def _check_tools(self, target: Any, tools: Sequence[Mapping[str, Any]]) -> None:
        """Refuse a parsed target that no use of these tools could meet."""
        return

    def _read(self, reply: Reply, question: Question) -> Reading:
        """The answer of a kind that is not in prose."""
        raise NotImplementedError

    def _run(self, answer: Any, targets: Sequence[Any], question: Question) -> Scored | None:
        """The result, for a kind that is not in prose and runs its answers while it grades."""
        return None

    def _fault(self, reply: Reply, target: Any, question: Question) -> str | None:
        """What is wrong with the reply's answer, if there is more to say than that it differs."""
        return None

    def _respell(self, sentence: str, question: Question) -> str:
        """The sentence as `_spans` wants it."""
        return sentence

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        """Every stretch of a sentence that could be a value, in order and without overlaps."""
        found = [
            Span(start, end, value, "words")
            for start, end in slots(sentence, question)
            if (value := self._value(sentence.text[start:end], question)) is not None
        ]
        return longest(found)

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """The values that may run over the end of a sentence or a line, in order."""
        return []

    def _key(self, value: Any) -> Any:
        """Something hashable that two spellings of one value share."""
        return str(value)

    def _identity(self, answer: str, question: Question) -> Any:
        """Plain data that two answers share only if every target takes both or neither."""
        return answer

    def _joined(self, first: Any, second: Any, link: str, question: Question) -> Any:
        """What two values are with "or", "and", "to" or "=" between. None keeps them apart."""
        return Several.of(first, second) if link in ("or", "and") else None


def slots(sentence: Sentence, question: Question) -> Iterator[tuple[int, int]]:
    """Where a value can stand: in a box, in bold, after "is" or a colon, or alone."""
    text = sentence.text
    cues = re.finditer(rf"{question.spoken.pattern('be', 'gives').pattern}|:(?= )", text)
    tails = [(cue.end(), len(text)) for cue in cues][-8:]
    for start, end in (*sentence.boxed, *sentence.bold, *tails, (0, len(text))):
        if span := trimmed(text, start, end):
            yield span


def trimmed(text: str, start: int, end: int) -> tuple[int, int] | None:
    part = text[start:end]
    start += len(part) - len(part.lstrip(" \t:,"))
    end -= len(part) - len(part.rstrip(_TRIMMED))
    return (start, end) if start < end else None


def longest(spans: list[Span]) -> list[Span]:
    """Of spans that overlap, the longer one stays: "New York" is no value in "New York City"."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
        elif span.end - span.start > kept[-1].end - kept[-1].start:
            kept[-1] = span
    return kept
