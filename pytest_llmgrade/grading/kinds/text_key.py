"""The words of a free text, in the one spelling by which it is compared."""

import re
from functools import lru_cache

from ..language.words import FUNCTION_WORDS, words
from .numerals import SMALL_NUMBERS

_ARTICLES = frozenset(("a", "an", "the"))
_NOISE = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+|\[\^?\d+\^?\]|[¹²³⁴⁵⁶⁷⁸⁹]+", re.MULTILINE)
# These signs tell one answer from another: C and C++, 4 and -4, A and A-.
_SIGNIFICANT = re.compile(
    r"(?<=\w)(?:\+\+?|#)(?!\w)|(?<![\w)] )(?<![\w)])-(?=\d)|(?<=\b[A-Z])-(?!\w)"
)
_SIGN_NAMES = {"+": " plus ", "++": " plus plus ", "#": " sharp ", "-": " minus "}
_MIDDLE_INITIAL = re.compile(r"\b([A-Z][a-z]+) [A-Z]\.(?=\s[A-Z][a-z])")
_SPELT_OUT = re.compile(r"\b[A-Z](?:(?:\. ?| )[A-Z]\b)+")  # "U.S.A." and "J K L"


@lru_cache(maxsize=1024)
def key_of(text: str) -> list[str]:
    text = _MIDDLE_INITIAL.sub(r"\1", _NOISE.sub("", text)).replace("&", " and ")
    text = _SPELT_OUT.sub(lambda letters: re.sub(r"\W", "", letters[0]), text).replace("Jnr", "Jr")
    found = [
        re.sub(r",(?=\d{3})", "", word) if word[0].isdigit() else str(SMALL_NUMBERS.get(word, word))
        for word in words(_SIGNIFICANT.sub(lambda sign: _SIGN_NAMES[sign[0]], text))
    ]
    # A final "a" is a label, as in "vitamin A".
    kept = [word for at, word in enumerate(found) if word not in _ARTICLES or at == len(found) - 1]
    return [_singular(word) for word in kept]


def _singular(word: str) -> str:
    is_plural = len(word) > 3 and word[-1] == "s" and word[-2] not in "su"
    return word[:-1] if is_plural and word not in FUNCTION_WORDS else word
