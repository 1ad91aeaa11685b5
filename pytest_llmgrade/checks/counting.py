"""Count the parts of a text as IFEval does (Zhou and others, 2023), so that scores compare.

No pattern scans past the next mark of its own kind, so a reply that loops costs linear time.
"""

import re
import unicodedata
from collections.abc import Callable

from ..grading.text.sentences import sentences

_WORD = re.compile(r"\w+")
_COMPOUND = re.compile(r"\w+(?:[-./]\w+)*")
_BULLET = re.compile(r"-|\*[^*]")
_PLACEHOLDER = re.compile(r"\[[^\[\]\n]*+\]")
_EMPHASES = (re.compile(r"\*([^*\n]*+)\*"), re.compile(r"\*\*([^*\n]*+)\*\*"))


def _words(text: str) -> int:
    # To `re`, a vowel sign or an accent of its own is no letter, and would split its word.
    marks = {ord(each): None for each in set(text) if unicodedata.category(each)[0] == "M"}
    return len(_WORD.findall(text.translate(marks)))


def _capital_words(text: str) -> int:
    return sum(word.isupper() for word in _COMPOUND.findall(text))


def _sentences(text: str) -> int:
    """A line break ends none, or each heading and each line of a poem would be one."""
    return len(sentences(" ".join(text.split()), initials=True))


def _bullets(text: str) -> int:
    return sum(bool(_BULLET.match(line.lstrip())) for line in text.split("\n"))


def _highlights(text: str) -> int:
    return sum(bool(inside.strip()) for each in _EMPHASES for inside in each.findall(text))


def _placeholders(text: str) -> int:
    return len(_PLACEHOLDER.findall(text))


COUNTERS: dict[str, Callable[[str], int]] = {
    "words": _words,
    "capital_words": _capital_words,
    "sentences": _sentences,
    "bullets": _bullets,
    "highlights": _highlights,
    "placeholders": _placeholders,
}
