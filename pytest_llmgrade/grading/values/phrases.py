"""When two short texts are the same answer: as words, or as the values that they spell."""

import re
from functools import lru_cache

from ..._util.patterns import regex
from ..languages import language_named
from ..question import Question
from ..text.markup import normal
from ..text.words import FUNCTION_WORDS, LETTER, unaccented
from .dates import same_day, time_of_day, times_in, whole_date
from .numerals import Quantity, quantities, respell
from .quantities import same_quantity

ARTICLES = frozenset(("a", "an", "the"))

_KATAKANA, _HIRAGANA = "\u30a0-\u30ff", "\u3040-\u309f"
# Signs that tell one answer from another are terms: C and C++, 4 and -4, x < 3 and x > 3.
TERM = regex(
    rf"\d+(?:[.,:/]\d+)*|[{_KATAKANA}]+|[{_HIRAGANA}]+|(?:(?![{_HIRAGANA}{_KATAKANA}]){LETTER})+"
    r"|&&|[<>!=]=|[+#<>=*|%$£€¥@≤≥≠×÷♯♭]|!(?=\))|(?<![\w)] )(?<![\w)])-(?=\d)|(?<=\w)-(?=[.,]?$)"
    r"|(?<=\b\w )-(?= \w\b)|(?<=\b\w)/(?=\w\b)"
)
_NOISE = regex(
    r"(?=[\[^'.]|st|[nr]d|th)(?:\[\^?\d+\^?\]|(?<=[a-z.)]{3})\^\d+|(?<=\d)(?:st|nd|rd|th)\b"
    r"|(?<=\w)'s\b|'|(?<=\b[A-Z])\.(?=[A-Z]\b))"
)
_PHONE = regex(
    r"(?=[+(\d])(?<![\w.,-])(?=(?:[+(). -]{0,2}\d){9})(?:\+\d{1,3}[ .-]?)?"
    r"(?:\(\d{2,5}\) ?|\d{2,5}[ .-])(?:\d{2,4}[ .-]){1,3}\d{3,4}\b(?![.,:-]\d)"
)
_THREE_DIGITS = regex(r"[0-9]{3}")
_BRITISH = regex(r"(?<=...e)l(?=l(?:ed|ing|er)$)|(?<=...o)u(?=r$)|(?<=...i)s(?=e$|ed$|ation$)")
_RATIO = regex(r"(\d+)(?: to |:)(\d)")
HAS_A_WORD = regex(r"[^\W_]")
_MAY_BE_A_TIME = regex(r"\d|noon|mid")
_LOWER_WORD = regex(rf"{LETTER}+")
_RESPELT = {word: str(value) for word, value in language_named("en").number_words.items()}
_RESPELT |= {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "♯": "#"}
_RESPELT |= {"jnr": "jr", "junior": "jr", "st": "saint", "mt": "mount"}
_SIGN = regex(r"[^\w\s,.:'\"`]")
_DOUBTING = frozenset(("not", "or", "maybe", "if", "bound", "wrong", "?"))
_LONGEST = 400


def without_noise(text: str) -> str:
    """Without accents, apostrophes, the dots of "U.S.A." and the marks of citations."""
    text = unaccented(normal(text)).replace("n't", " not").replace("cannot", "ca not")
    if _THREE_DIGITS.search(text):
        text = _PHONE.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    return _NOISE.sub("", text).replace(" & ", " and ")


@lru_cache(maxsize=16384)
def term_key(term: str) -> str:
    term = term.casefold()
    if term[0].isdigit():
        return re.sub(r",(?=\d{3})", "", term)
    # cancelled, colour, authorised
    if len(term) > 5 and term.endswith(("ed", "ing", "er", "our", "ise", "ation")):
        term = _BRITISH.sub(lambda letter: "z" if letter[0] == "s" else "", term)
    is_plural = len(term) > 3 and term[-1] == "s" and term[-2] not in "su"
    return _RESPELT.get(term) or (term[:-1] if is_plural and term not in FUNCTION_WORDS else term)


@lru_cache(maxsize=4096)
def phrase_terms(text: str) -> list[str]:
    keys = list(map(term_key, TERM.findall(without_noise(text))))
    # A final "a" is a label, as in "vitamin A".
    return [key for at, key in enumerate(keys, start=1) if key not in ARTICLES or at == len(keys)]


@lru_cache(maxsize=4096)
def phrase_key(text: str) -> str:
    """The same for two spellings of a phrase. Spaces matter only between numbers."""
    return "".join(f"{key} " if key[-1].isdigit() else key for key in phrase_terms(text))


def spellings(target: str) -> list[str]:
    """Words in brackets are optional, a name may be filed as "Curie, Marie", and 3:1 is 3 to 1."""
    found = [target]
    if "(" in target and (short := re.sub(r"(?:^| )\([^()]*\)", "", target).strip()):
        found.append(short)
    if "," in target and (filed := re.fullmatch(r"([A-Z]\w+), ([A-Z]\w+)", target)):
        found.append(f"{filed[2]} {filed[1]}")
    if ratio := _RATIO.fullmatch(target):
        found += [f"{ratio[1]} to {ratio[2]}", f"{ratio[1]}:{ratio[2]}"]
    return found


def has_telling_case(name: str) -> bool:
    """Of two letters, their case is half of what they say: US and us, Co and CO."""
    return len(name) == 2 and name.isalpha() and name[0].isupper() and name not in ("No", "Ok")


def differs_in_accents(said: str, wanted: str, question: Question) -> bool:
    """In English an accent is an ornament. In other languages it may make another word."""
    if (said + wanted).isascii():
        return False
    if Question(question.text, language=question.language).locale.startswith("en"):
        return False
    own, right = (set(_LOWER_WORD.findall(normal(text).casefold())) for text in (said, wanted))
    return not set(map(unaccented, own - right)).isdisjoint(map(unaccented, right - own))


def same_phrase(said: str, wanted: str, question: Question) -> bool | None:
    """True if they are equal, False if they are values that differ, and otherwise None."""
    if len(said) > 40 + 2 * len(wanted):
        return None
    if not HAS_A_WORD.search(wanted):
        signs, right = (_SIGN.findall(text) for text in (said, wanted))
        return signs == right if right and not HAS_A_WORD.search(said) else (said == wanted or None)
    if " " not in said and re.search(r"://|\w@\w", wanted):
        return said.rstrip("/").lower() == wanted.rstrip("/").lower() and (
            said.rstrip("/").split("/")[3:] == wanted.rstrip("/").split("/")[3:]
        )
    if phrase_key(said) in map(phrase_key, spellings(wanted)):
        is_recased = has_telling_case(wanted) and said not in (wanted, wanted.lower())
        if (is_recased and len(said) == 2) or differs_in_accents(said, wanted, question):
            return None
        are_names = said.istitle() and wanted.istitle()  # Williams is no plural of William
        return not (are_names and f"{min(said, wanted)}s" == max(said, wanted)) or None
    if not _MAY_BE_A_TIME.search(wanted):
        return None
    if (one := time_of_day(said)) and (other := time_of_day(wanted)):
        return (one == other or None) if one & other else False
    if (day := whole_date(wanted, question)) and (given := whole_date(said, question)):
        return same_day(given, day)
    return None


def same_values(text: str, target: str, question: Question) -> bool | None:
    """For a target that is signs, a time or several quantities: whether the text has just those."""
    if len(text) > _LONGEST or not re.search(r"\d|^\W+$", target):
        return None
    is_plain = _DOUBTING.isdisjoint(question.spoken.classes_in(re.sub("[<>]", "", text)))
    if not re.search(r"\w", target):
        return is_plain and _SIGN.findall(text) == _SIGN.findall(target)
    if time_of_day(target) and len(times := times_in(text)) == 1:
        return is_plain and same_phrase(times[0], target, question)
    if _RATIO.fullmatch(target) or _PHONE.search(target):
        return None
    wanted = measures(target, question)
    words = len(re.findall(r"[^\W\d]{2,}", target))
    has_units = any(each.unit for each in wanted)
    most_words = 3 * len(wanted) if has_units else 0
    if len(wanted) < 2 or words > most_words:
        return None
    said = measures(text, question)
    if len(said) != len(wanted) or not is_plain:
        return False if has_units else None
    # Parts that each have a unit of their own can come in any order.
    units = [each.unit for each in wanted]
    if len(set(units)) == len(units) and {each.unit for each in said} == set(units):
        said.sort(key=lambda part: units.index(part.unit))
    plain = Question()  # the question's unit is one part's only
    if all(same_quantity(*pair, plain) for pair in zip(said, wanted, strict=True)):
        return True
    loose = Question(tolerance="1%")  # a part may have been rounded at another step
    is_close = all(same_quantity(*pair, loose) for pair in zip(said, wanted, strict=True))
    return None if is_close and has_units else False


def measures(text: str, question: Question) -> list[Quantity]:
    text = respell(re.sub(r"\([a-z]\)|_\{?\w\}?", "", normal(text)), question)
    return [quantity for *_, quantity in quantities(text, question)]
