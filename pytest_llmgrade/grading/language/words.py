"""Words, reduced so that two spellings of one compare equal."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"\d+(?:[.,/:]\d+)*|[^\W\d_]+")
_NOT_PROSE = re.compile(r"""\\[a-z]+|\S*[\^=_]\S*|(?<!\w)['"“‘][^'"”’\n]{1,60}['"”’]""")
_NAME_PARTICLE = re.compile(r"\b(?:de|del|der|di|du|la|le|el) (?=[A-Z])|[^\w\x00-\x7f]")
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:[.,/:][0-9]+)*")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_CONTRACTION = re.compile(r"(?<=\w)['’](?:s\b)?")

FUNCTION_WORDS = frozenset(
    """a an the this that these those it its he she they we you i his her their our your my him them
    is are was were be been being am do does did has have had will would can could shall should may
    might must of in on at to for from by with as into and or but so if then than there here which
    who whom what when where how why also""".split()  # noqa: SIM905
)
_ENGLISH = FUNCTION_WORDS | {"not", "answer", "because", "yes", "true", "false", "total", "each"}
# Frequent in other languages with a Latin script, and no English words themselves.
_FOREIGN = frozenset(
    """el la los las es una que por para del pero respuesta hay porque sino ni esta le les est une
    des pas ne du mais dans reponse sont donc c il der das ist und nicht ein eine antwort sind sie
    auch sondern nao um uma resposta os di che non risposta sono het een niet van antwoord dan yang
    adalah tidak bukan jawaban jest nie odpowiedz bir degil cevap ve inte ar och ikke det svaret
    khong si ya wa kwa jibu de en""".split()  # noqa: SIM905
) - {"c", "dan", "van"}


def words(text: str) -> list[str]:
    """Lower-case words and numbers, without accents, apostrophes or a possessive s."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    text = text.casefold()
    if "'" in text or "’" in text:
        text = _CONTRACTION.sub("", text)
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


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


def is_foreign(text: str) -> bool:
    """Whether the text is prose in a language whose negations the rules would miss."""
    if text.count(" the ", 0, 300) > 1 and " the " in text[-300:]:
        return False
    # Formulas and quotations do not tell which language the reply itself is in.
    sample = _NOT_PROSE.sub(" ", f"{text[:300]} {text[300:][-300:]}")
    sample = _NAME_PARTICLE.sub(" ", sample)
    found = [word for word in words(sample) if word.isalpha()]
    if not text.isascii():
        # Greek is left out, since formulas use it.
        other_script = sum(len(word) for word in found if word[-1] > "\u03ff" or _is_greek(word))
        if other_script > max(1, 0.2 * sum(map(len, found))):
            return True
    long_enough = [word for word in found if len(word) > 1]
    english = sum(word in _ENGLISH for word in long_enough)
    foreign = sum(word in _FOREIGN for word in long_enough)
    if foreign > english:
        # "Los Angeles" and "Die Hard" are names, and hold nothing that could be misread.
        return len(found) > 3 or not sample.istitle()
    # English prose is never this long without one of its own commonest words.
    return (
        not english
        and sum(len(word) > 3 for word in found) > 3
        and not re.sub(r"\b[A-Z]\w+", "", sample).isascii()
    )


def _is_greek(word: str) -> bool:
    return len(word) > 2 and "\u0370" <= word[0] <= "\u03ff"
