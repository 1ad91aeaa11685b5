"""Misspell a word so that it cannot be taken for another."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from random import Random
from typing import TYPE_CHECKING

from .safety import Text
from .words import DECIDING

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_WORDS_FOR_A_SLIP = 10
_LIKELIER = 20  # than any other word that the slip is one step from
_TRIES = 12
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LOOK_ALIKES = (("rn", "m"), ("m", "rn"), ("cl", "d"), ("d", "cl"), ("e", "c"), ("h", "b"))
# A capital may start a name, so only the usual openings of a question are taken.
_WORD = r"(?<![\w'’-])(?:[a-z]{4,20}|What|Which|Where|When|Please|Could|Would|Tell)(?![\w'’-])"
_DECIDING = frozenset(DECIDING.split())


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker  # it takes a fifth of a second

    return SpellChecker(distance=1)


@lru_cache(maxsize=1 << 16)
def _is_plain(slip: str, word: str) -> bool:
    dictionary = _dictionary()
    if slip in dictionary:
        return False
    others = dictionary.known(dictionary.edit_distance_1(slip)) - {word}
    return all(dictionary[other] * _LIKELIER < dictionary[word] for other in others)


def slips_of_the_hand(word: str) -> Iterator[str]:
    for at in range(1, len(word) - 1):
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        yield from (start + rest[0] + letter + rest[1:], start + rest, start + letter * 2 + rest)
        row = next(row for row in _KEYBOARD if letter in row)
        place = row.index(letter)
        yield from (start + key + rest for key in row[max(0, place - 1) : place + 2])


def slips_of_a_scanner(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        for seen, read in _LOOK_ALIKES:
            if word.startswith(seen, at):
                yield word[:at] + read + word[at + len(seen) :]


def misspelt(text: Text, random: Random, slips: Callable[[str], Iterator[str]]) -> str:
    def one(word: str) -> str | None:
        plain = word.lower()
        if {plain, plain.removesuffix("s")} & _DECIDING or plain not in _dictionary():
            return None
        every = sorted(set(slips(word)) - {word})
        drawn = random.sample(every, min(len(every), _TRIES))
        return next((slip for slip in drawn if _is_plain(slip.lower(), plain)), None)

    return text.changed(_WORD, one, random, max(1, len(text.split()) // _WORDS_FOR_A_SLIP))
