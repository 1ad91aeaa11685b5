"""What every kind of answer can do."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from ...errors import InputError
from ..language.markup import bare
from ..question import Question


class Kind(ABC):
    """A kind of answer. Give it a `name` and `parse`, and `same` unless `==` will do.

    The methods with a leading underscore let the built-in kinds read prose. They may change.
    """

    name: ClassVar[str]

    _form: ClassVar[str] = "your answer"  # how an instruction describes a value
    _open_ended: ClassVar[bool] = False  # almost any words can be a value
    _closed: ClassVar[bool] = False  # one of a few values, none of them the start of another
    _slow: ClassVar[bool] = False  # `same` can block

    @abstractmethod
    def parse(self, text: str, question: Question) -> Any:
        """The value that the whole of `text` is, or None. `str(value)` is shown to the user."""

    def same(self, answer: Any, target: Any, question: Question) -> bool | None:
        """Whether two parsed values are the same answer, or None if that cannot be told."""
        return bool(answer == target)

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

    def _may_hedge(self, value: Any) -> bool:
        """Whether what parsed as one value may really be a choice of several."""
        return False

    def _flaw(self, target: Any) -> str | None:
        """Why a parsed target is unfit for a suite, with the remedy."""
        return None

    def _stated(self, words: str, question: Question) -> list[Any]:
        """The values offered by the words after "the answer is". Several are a hedge."""
        value = self._value(words, question)
        return [] if value is None else [value]

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        """The values that a concluding sentence may be giving as the answer."""
        return self._stated(sentence, question)

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        """The values that a first sentence gives as the answer, with the reasons to follow."""
        value = self._value(sentence, question)
        return [] if value is None else [value]

    def _surveyed(self, text: str, question: Question, *, cut_off: bool) -> tuple[list[Any], str]:
        """The values that the layout of a whole reply shows, and the evidence."""
        return [], ""

    def _mentioned(self, text: str, question: Question) -> bool:
        """Whether the text might hold a value. If not, it plainly commits to nothing."""
        return True

    def _may_contradict(self, line: str, value: Any, question: Question) -> bool:
        """A quick test of whether a last line might give a value other than the earlier one."""
        return self._value(line, question) not in (None, value)
