"""The checks that look for a text in the reply, after any thinking."""

import re
from pathlib import Path
from typing import ClassVar

from ..errors import InputError
from ..types import Reply
from .base import EMPTY, HELD, Result, TextCheck, Texts
from .modifiers import Modifiers

_SHOWN = 60  # characters of the reply


class Search(TextCheck):
    texts: Texts

    _patterns: dict[str, re.Pattern[str]]
    _keeps_spaces: ClassVar[bool] = False  # at either end of a text
    _may_be_empty: ClassVar[bool] = False

    def _pattern(self, text: str) -> str:
        return re.escape(text)

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        texts = self.texts if self._keeps_spaces else [text.strip() for text in self.texts]
        if "" in texts and not self._may_be_empty:
            raise InputError(f"`{self.name}` needs some text.")
        try:
            self._patterns = {
                text: re.compile(self._pattern(text), modifiers.regex_flags) for text in texts
            }
        except re.error as error:
            raise InputError(f"the regular expression is wrong: {error}.") from None

    def _present(self, reply: Reply) -> list[str]:
        said = reply.text.strip()
        return [text for text, pattern in self._patterns.items() if pattern.search(said)]

    def _has_all(self, reply: Reply, otherwise: str) -> Result:
        present = self._present(reply)
        lacking = [text for text in self._patterns if text not in present]
        return Result(False, f'the reply {otherwise} "{lacking[0]}"') if lacking else HELD

    def _has_one(self, reply: Reply, otherwise: str) -> Result:
        if self._present(reply):
            return HELD
        wanted = " or ".join(f'"{text}"' for text in list(self._patterns)[:5])
        return Result(False, f"the reply {otherwise} {wanted}")

    def _has_none(self, reply: Reply) -> Result:
        present = self._present(reply)
        return Result(False, f'the reply contains "{present[0]}"') if present else HELD


class Equals(Search):
    """It passes if the reply is exactly this text, or one of a list. Spaces at either end do not
    count."""

    _may_be_empty: ClassVar[bool] = True

    def _pattern(self, text: str) -> str:
        return rf"\A{re.escape(text)}\Z"

    def run(self, reply: Reply) -> Result:
        return self._has_one(reply, "is not")


class Contains(Search):
    """It passes if the reply contains this text, or every text of a list."""

    _keeps_spaces: ClassVar[bool] = True

    def run(self, reply: Reply) -> Result:
        return self._has_all(reply, "lacks")


class ContainsAny(Search):
    """It passes if the reply contains at least one of these texts."""

    _keeps_spaces: ClassVar[bool] = True

    def run(self, reply: Reply) -> Result:
        return self._has_one(reply, "lacks")


class NotContains(Search):
    """It passes if the reply contains none of these texts."""

    axis = "behaviour"
    _keeps_spaces: ClassVar[bool] = True

    def run(self, reply: Reply) -> Result:
        return self._has_none(reply)


class NotWords(Search):
    """It passes if the reply is not empty, and has none of these as a whole word."""

    axis = "behaviour"

    def _pattern(self, text: str) -> str:
        return rf"(?<!\w){re.escape(text)}(?!\w)"

    def run(self, reply: Reply) -> Result:
        return self._has_none(reply) if reply.text.strip() else EMPTY


class StartsWith(Search):
    """It passes if the reply starts with this text, or with one of a list."""

    def _pattern(self, text: str) -> str:
        return rf"\A{re.escape(text)}"

    def run(self, reply: Reply) -> Result:
        return self._has_one(reply, f'starts with "{reply.text.strip()[:_SHOWN]}", and not with')


class EndsWith(Search):
    """It passes if the reply ends with this text, or with one of a list. A closing quotation mark
    may follow."""

    def _pattern(self, text: str) -> str:
        return rf'{re.escape(text)}"{{0,3}}\Z'  # the whole reply may be in quotes

    def run(self, reply: Reply) -> Result:
        return self._has_one(reply, f'ends with "{reply.text.strip()[-_SHOWN:]}", and not with')


class Postscript(Search):
    """It passes if the reply has this marker of a postscript, in any letter case."""

    def _pattern(self, text: str) -> str:
        marker = r"\.\s?".join(map(re.escape, re.split(r"\.\s?(?=\w)", text)))  # "P. S." is "P.S."
        return f"(?i:{marker})"

    def run(self, reply: Reply) -> Result:
        return self._has_all(reply, "lacks")


class Regex(Search):
    """It passes if this Python regular expression matches somewhere in the reply. Of a list, each
    must match."""

    _keeps_spaces: ClassVar[bool] = True

    def _pattern(self, text: str) -> str:
        return text

    def run(self, reply: Reply) -> Result:
        return self._has_all(reply, "does not match")
