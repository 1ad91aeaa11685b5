"""Write numbers that are spelt out as digits."""

import re
from fractions import Fraction
from functools import cache

from text_to_num import alpha2digit

from ..._util.patterns import regex
from ..languages import Language
from ..text.words import UNSPACED

SPELT = "\ue020"  # stands before digits that were words

_BY_LIBRARY = ("de", "es", "fr", "pt", "it", "nl")
_ONLY_AFTER_DIGITS = {"dozen", "grand", "mn", "mil", "mio", "bn", "tn", "cr"}
_DIGITS = regex(r"\d+(?:[.,]\d+)?")
_AND_A_HALF = regex(r"(?<=\d) and a half\b")
_POINT = regex(rf"(?<=\d) point((?: {SPELT}?\d+)+)")
_ONE_OF = regex(r"\b[Aa] (?=(?:hundred|thousand|million|billion|dozen|half|third|quarter)\b)")
_PARTS_OF = regex(rf"{SPELT}?(\d+)分[之の]{SPELT}?(\d+)")


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For one word of a number, and for a run of them."""
    whole = [word for word, value in language.numbers.items() if value >= 1 or not value]
    words = "|".join(sorted(set(whole) - _ONLY_AFTER_DIGITS, key=len, reverse=True))
    if language.unspaced:
        part = rf"\d{{1,9}}(?:\.\d{{1,9}})?|{words}"
        # Thai and Korean number words are also syllables of other words.
        edge = f"(?![{UNSPACED}])" if language.code in ("th", "ko") else ""
        scales = "|".join(language.scales)
        mixed = rf"(?<![\d,.])\d{{1,9}}(?:\.\d{{1,9}})? ?(?:{scales})(?![米克])(?:{part}){{0,16}}"
        return re.compile(part), re.compile(rf"{mixed}|(?:{words}){{1,20}}{edge}")
    joiner = "|".join(("[ -]", *(f" {word} " for word in language.entries("classes", "and")[:1])))
    word = language.any_of(words.split("|"))
    return re.compile(word), re.compile(rf"{word}(?:(?:{joiner}){word}){{0,16}}")


def with_digits(text: str, language: Language, *, alone: bool = False) -> str:
    """`alone` says that the text is only the answer, so that "ein" is no article."""
    has_digits = _DIGITS.search(text) is not None
    if language.code in _BY_LIBRARY:
        return text if has_digits else _by_library(text, language, alone)
    if not language.numbers:
        return text
    lower = text.lower()
    if language.code == "en":
        if language.numbers.keys().isdisjoint(re.split(r"[^a-z]+", lower)):
            return text
        text = _ONE_OF.sub("one ", text)
        lower = text.lower()
    if len(lower) != len(text):
        return text
    word, run = _patterns(language)
    for found in reversed(list(run.finditer(lower))):
        names = word.findall(found[0])
        is_mixed = names[0][0].isdigit()
        if is_mixed or language.code == "en" or not has_digits:
            digits = _as_digits(names, language, found[0])
            if digits is not None:
                mark = "" if is_mixed else SPELT
                text = f"{text[: found.start()]}{mark}{digits}{text[found.end() :]}"
    text = _POINT.sub(lambda point: "." + re.sub(r"\D", "", point[1]), text)
    return _PARTS_OF.sub(r"\2/\1", _AND_A_HALF.sub(".5", text))


def _by_library(text: str, language: Language, alone: bool) -> str:
    digits = alpha2digit(text, language.code, 0 if alone and " " not in text else 2)
    return _DIGITS.sub(rf"{SPELT}\g<0>", digits)


def _as_digits(names: list[str], language: Language, written: str) -> str | None:
    values = [language.numbers.get(name) or Fraction(0) for name in names]
    values = [Fraction(n) if n[0].isdigit() else v for n, v in zip(names, values, strict=True)]
    scales = [name in language.scales for name in names]
    if language.scale_first:
        for at in range(len(names) - 1):
            if names[at] in language.scales and f"{names[at]} {names[at + 1]}" in written:
                values[at : at + 2] = values[at + 1], values[at]
                scales[at : at + 2] = False, True
    elif scales[0] and not language.unspaced:
        return None  # it multiplies the digits before it, as in "1.5 million"
    parts: list[Fraction] = []
    for at, (value, is_scale) in enumerate(zip(values, scales, strict=True)):
        if is_scale:
            smaller = Fraction(0)
            while parts and parts[-1] < value:
                smaller += parts.pop()
            parts.append((smaller or 1) * value)
        elif parts and parts[-1] % 10 ** len(str(int(value))) and not names[at][0].isdigit():
            return _side_by_side(values, names, at, language, written)
        else:
            parts.append(value)
    total = sum(parts, Fraction(0))
    return str(total) if total.denominator == 1 else str(float(total))


def _side_by_side(
    values: list[Fraction], names: list[str], at: int, language: Language, written: str
) -> str:
    """Two numbers in a row: a year, as in "nineteen eighty-four", or else a list."""
    first, rest = sum(values[:at]), _as_digits(names[at:], language, written) or ""
    if " and " in written:
        return f"{first} and {SPELT}{rest}"
    is_year = 10 < first < 21 and len(rest) == 2
    return f"{first}{rest}" if is_year or language.unspaced else f"{first} {SPELT}{rest}"
