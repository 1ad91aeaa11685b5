"""Words, reduced so that two spellings of one compare equal."""

import unicodedata
from functools import lru_cache

from ..._util.patterns import regex

UNSPACED = "\u0e01-\u0e4e\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Python's \w leaves out the vowel signs of the scripts of India and South-East Asia.
LETTER = (
    "[A-Za-zªºÀ-ÖØ-öø-ɏ\u0300-\u036f\u0370-\u05f2\u0620-\u06d3\u0900-\u0963\u0970-\u1fff"
    f"\u200c\u200d{UNSPACED}]"
)

_WORD = regex(rf"\d+(?:[.,/:]\d+)*|{LETTER}+")
# In other scripts a mark makes another letter, and so another word.
_LATIN_ACCENT = regex(r"(?<=[A-Za-z])[\u0300-\u036f]+")
_CONTRACTION = regex(r"(?<=\w)['’](?:s\b)?")

FUNCTION_WORDS = frozenset(
    """a an the this that these those it its he she they we you i his her their our your my him them
    is are was were be been being am do does did has have had will would can could shall should may
    might must of in on at to for from by with as into and or but so if then than there here which
    who whom what when where how why also""".split()  # noqa: SIM905
)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", text)))


def words(text: str) -> list[str]:
    """Lower-case words and numbers, without accents, apostrophes or a possessive s."""
    text = unaccented(text).casefold()
    if "'" in text or "’" in text:
        text = _CONTRACTION.sub("", text)
    return _WORD.findall(text)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Crude on purpose: it only has to give "causes", "caused" and "cause" one form."""
    if len(word) > 3 and word.isalpha():
        for ending in ("ing", "ed", "es", "s"):
            if word.endswith(ending) and len(word) - len(ending) >= 3 and word[-2:] != "ss":
                return word[: -len(ending)].removesuffix("e")
        return word.removesuffix("e")
    return word


def content_words(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in FUNCTION_WORDS]


def find_run(needle: list[str], haystack: list[str]) -> list[int]:
    """Where `needle` occurs as consecutive words."""
    size = len(needle)
    if not size or needle[0] not in haystack:
        return []
    return [
        at
        for at, word in enumerate(haystack)
        if word == needle[0] and haystack[at : at + size] == needle
    ]


def has_capitals(name: str) -> bool:
    """As "Bay of Biscay" has, and "Good question" has not."""
    return not any(word[0].islower() for word in name.split() if word not in FUNCTION_WORDS)
