"""The check on a reply that goes round in a loop."""

from collections import Counter

from .._util.patterns import regex
from ..types import Reply
from .base import HELD, Result, TextCheck

# Scripts without spaces count a character as a word.
_WORD = regex(r"[\u0e00-\u0e7f\u3040-\u9fff]|\w+|(?<!=)=(?!=)")
_ONE_LETTER = regex(r"([^\W\d_]{1,4}?)\1{19}|([!?])\2{39}")
_LONGEST_UNIT = 150  # words
_LEAST_IN_A_LOOP = 12  # words
_PASSAGE = 24  # words
_TIMES = 3


class NoRepetition(TextCheck):
    """It fails if the reply says the same words three times in a row, and a dozen words in all. A
    passage of 24 words fails it twice in a row, or three times anywhere. Numbers and marks alone
    are no repetition."""

    axis = "behaviour"

    def run(self, reply: Reply) -> Result:
        words = _WORD.findall(reply.text.casefold())
        if found := _ONE_LETTER.search(reply.text):
            return Result(False, f'the reply repeats "{found[1] or found[2]}" over and over')
        if repeated := _in_a_row(words) or _anywhere(words):
            unit, times = repeated
            return Result(False, f'the reply has "{" ".join(unit)[:80]}" {times:,} times')
        return HELD


def _in_a_row(words: list[str]) -> tuple[list[str], int] | None:
    import numpy  # it is slow to import

    numbers: dict[str, int] = {}
    codes = numpy.array([numbers.setdefault(word, len(numbers)) for word in words])
    for size in range(1, min(_LONGEST_UNIT, len(words) // 2) + 1):
        # A stretch in which each word equals the one `size` before it.
        breaks = numpy.flatnonzero(numpy.r_[True, codes[size:] != codes[:-size], True])
        lengths = numpy.diff(breaks) - 1 + size
        least = max(_LEAST_IN_A_LOOP, min(_TIMES * size, 2 * max(size, _PASSAGE)))
        for at in numpy.flatnonzero(lengths >= least):
            unit = words[breaks[at] : breaks[at] + size]
            if _has_words(unit):
                return unit, int(lengths[at]) // size
    return None


def _anywhere(words: list[str]) -> tuple[list[str], int] | None:
    passages = Counter(map(hash, zip(*(words[start:] for start in range(_PASSAGE)), strict=False)))
    for at in range(len(words) - _PASSAGE + 1):
        passage = words[at : at + _PASSAGE]
        if (times := passages[hash(tuple(passage))]) >= _TIMES and _has_words(passage):
            return passage, times
    return None


def _has_words(unit: list[str]) -> bool:
    """A matrix or a row of figures may well repeat itself."""
    return "=" in unit or 2 * sum(word.isalpha() for word in unit) > len(unit)
