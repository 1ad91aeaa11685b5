"""When two short texts are the same answer: as words, or as the values that they spell."""

import re
from functools import lru_cache

from ..languages import language_named
from ..question import Question
from ..text.markup import normal
from ..text.words import FUNCTION_WORDS, LETTER, unaccented
from .dates import same_day, time_of_day, whole_date
from .numerals import Quantity, quantities, respell
from .quantities import same_quantity

ARTICLES = frozenset(("a", "an", "the"))

_KATAKANA, _HIRAGANA = "\u30a0-\u30ff", "\u3040-\u309f"
# Signs that tell one answer from another are terms: C and C++, 4 and -4, x < 3 and x > 3.
TERM = re.compile(
    rf"\d+(?:[.,:]\d+)*|[{_KATAKANA}]+|[{_HIRAGANA}]+|(?:(?![{_HIRAGANA}{_KATAKANA}]){LETTER})+"
    r"|&&|[<>!=]=|[+#<>=*|%$£€¥@≤≥≠×÷♯♭]|!(?=\))|(?<![\w)] )(?<![\w)])-(?=\d)|(?<=\w)-(?=[.,]?$)"
    r"|(?<=\b\w )-(?= \w\b)"
)
_NOISE = re.compile(
    r"\[\^?\d+\^?\]|(?<=[a-z.)]{3})\^\d+|(?<=\d)(?:st|nd|rd|th)\b|(?<=\w)'s\b|'|(?<=\b[A-Z])\.(?=[A-Z]\b)"
)
_RESPELT = {
    "≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "♯": "#", "jnr": "jr", "junior": "jr", "st": "saint",
    "mt": "mount",
} | {word: str(value) for word, value in language_named("en").numbers.items() if 1 <= value < 100}  # fmt: skip
del _RESPELT["dozen"]
_LONGEST = 400


def without_noise(text: str) -> str:
    """Without accents, apostrophes, the dots of "U.S.A." and the marks of citations."""
    text = unaccented(normal(text)).replace("n't", " not").replace("cannot", "ca not")
    return _NOISE.sub("", text).replace(" & ", " and ")


@lru_cache(maxsize=16384)
def term_key(term: str) -> str:
    term = term.casefold()
    if term[0].isdigit():
        return re.sub(r",(?=\d{3})", "", term)
    is_plural = len(term) > 3 and term[-1] == "s" and term[-2] not in "su"
    return _RESPELT.get(term) or (term[:-1] if is_plural and term not in FUNCTION_WORDS else term)


@lru_cache(maxsize=4096)
def phrase_terms(text: str) -> list[str]:
    keys = list(map(term_key, TERM.findall(without_noise(text))))
    # A final "a" is a label, as in "vitamin A".
    return [key for at, key in enumerate(keys, start=1) if key not in ARTICLES or at == len(keys)]


def phrase_key(text: str) -> str:
    """The same for two spellings of a phrase. Spaces matter only between numbers."""
    return "".join(f"{key} " if key[-1].isdigit() else key for key in phrase_terms(text))


def spellings(target: str) -> list[str]:
    """Words in brackets are optional, and a name may be filed as "Curie, Marie"."""
    found = [target]
    if "(" in target and (short := re.sub(r"(?:^| )\([^()]*\)", "", target).strip()):
        found.append(short)
    if "," in target and (filed := re.fullmatch(r"([A-Z]\w+), ([A-Z]\w+)", target)):
        found.append(f"{filed[2]} {filed[1]}")
    return found


def same_phrase(said: str, wanted: str, question: Question) -> bool | None:
    """True if they are equal, False if they are values that differ, and otherwise None."""
    if len(said) > _LONGEST + 2 * len(wanted):
        return None
    if not re.search(r"[^\W_]", wanted):
        signs, other = (re.findall(r"[^\w\s,.:'\"`]", text) for text in (said, wanted))
        return (
            signs == other if other and not re.search(r"[^\W_]", said) else (said == wanted or None)
        )
    if re.search(r"://|\w@\w", wanted) and " " not in said:
        return said.rstrip("/").lower() == wanted.rstrip("/").lower() and (
            said.rstrip("/").split("/")[3:] == wanted.rstrip("/").split("/")[3:]
        )
    if phrase_key(said) in map(phrase_key, spellings(wanted)):
        return True
    return _same_value(said, wanted, question) if re.search(r"\d|noon|mid", wanted) else None


def _same_value(said: str, wanted: str, question: Question) -> bool | None:
    if (one := time_of_day(said)) and (other := time_of_day(wanted)):
        return (one == other or None) if one & other else False
    if (day := whole_date(wanted, question)) and (given := whole_date(said, question)):
        return same_day(given, day)
    return None


def measures(text: str, question: Question) -> tuple[list[Quantity], int]:
    """The quantities in a text, and how many words it has beside them."""
    text = respell(re.sub(r"\([a-z]\)|_\{?\w\}?", "", text), question)
    found = list(quantities(text, question))
    others = len(re.findall(r"[^\W\d]{2,}", text)) - sum(
        len(re.findall(r"[^\W\d]{2,}", text[start:end])) for start, end, _ in found
    )
    return [quantity for *_, quantity in found], others


def same_measures(said: list[Quantity], wanted: list[Quantity], question: Question) -> bool:
    """For an answer in several parts, as in "88.1%, 190.3 hp"."""
    plain = Question(tolerance=question.tolerance)  # the question's unit is that of one part only
    return len(said) == len(wanted) and all(
        same_quantity(one, other, plain) for one, other in zip(said, wanted, strict=True)
    )
