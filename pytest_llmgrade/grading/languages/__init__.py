"""The languages that replies are read in. Each is one file of words beside this one."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path

from ..._util.patterns import regex
from ...errors import InputError
from ..text.markup import normal
from ..text.words import LETTER, UNSPACED

LATIN = ("en", "de", "es", "fr", "pt", "it", "nl", "sw")
CODES = (*LATIN, "ru", "zh", "ja", "ko", "th", "bn", "te")

_SCRIPTS = {
    "ja": "\u3040-\u30ff",
    "zh": "\u3400-\u9fff",
    "ko": "\uac00-\ud7af",
    "th": "\u0e01-\u0e3a\u0e40-\u0e4e",
    "bn": "\u0980-\u09e3",
    "te": "\u0c00-\u0c63",
    "ru": "\u0400-\u04ff",
    "other": "\u0530-\u0963\u0a00-\u0bff\u0c80-\u0dff\u0e80-\u1cff",
}
# Greek letters are a language only in words, since formulas use them singly.
_SCRIPT = regex(
    "|".join(rf"(?P<{code}>(?!\d)[{letters}]+)" for code, letters in _SCRIPTS.items())
    + "|(?P<greek>[\u0370-\u03ff]{3,})"
)
_ANY_SCRIPT = regex("[\u0370-\u1cff\u3040-\ud7af]")
_NOT_RUSSIAN = regex("[іїєґўјљњћђџѓќѕқғңұүһәө]")
_PLAINLY_ENGLISH = regex(r"[Tt]he |[Aa]nswer| and | that | with ")
_LATIN_WORD = regex(r"(?<![\\\w])[a-zß-öø-ɏḀ-ỿ]{2,}|[éèà]\b")
_LOWER_CASE_WORD = regex(r"\b[a-zß-öø-ÿā-ɏḀ-ỿ]\w+")
_SAMPLE = 300  # characters, from each end of a text


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        source = Path(__file__).with_name(f"{code}.toml").read_text(encoding="utf-8")
        self._file = tomllib.loads(source)
        self.is_known = code != "other"
        self.unspaced: bool = self._file.get("unspaced", False)
        self.verb_last: bool = self._file.get("verb_last", False)
        self.scale_first: bool = self._file.get("scale_first", False)
        self.contracts: dict[str, str] = (
            self._file.get("contracts") or language_named("en").contracts
        )
        self.forms: dict[str, str] = self._file.get("forms", {})
        self._headings = self.table("headings")

    def entries(self, table: str, key: str) -> list[str]:
        listed = normal(self._file.get(table, {}).get(key, ""))
        return [entry for entry in re.split(r",\s+", listed) if entry]

    def table(self, name: str) -> dict[str, str]:
        """Each word of a table, with the key that it stands under."""
        return {word: key for key in self._file.get(name, ()) for word in self.entries(name, key)}

    @cached_property
    def classes(self) -> dict[str, str]:
        """The class of each word. Models mix English into other languages, labels most of all."""
        own = self.table("classes")
        if self.code == "en":
            return own
        english = language_named("en").classes.items()
        is_latin = self.code in (*LATIN, "other")
        return {
            word: name
            for word, name in english
            if not is_latin or name in ("answer", "not") or not word[0].isalpha()
        } | own

    @cached_property
    def function_words(self) -> frozenset[str]:
        grammar = ("be", "or", "and", "but", "so", "because", "if", "article", "per")
        classed = (word for name in grammar for word in self.entries("classes", name))
        return frozenset((*normal(self._file["common"]).split(), *classed))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.function_words.union(self.table("classes"), self.table("truth"))

    @cached_property
    def numbers(self) -> dict[str, Fraction]:
        return self.number_words | self.scales

    @cached_property
    def number_words(self) -> dict[str, Fraction]:
        return self._values("words")

    @cached_property
    def scales(self) -> dict[str, Fraction]:
        return self._values("scales")

    def _values(self, key: str) -> dict[str, Fraction]:
        pairs = (entry.split() for entry in self.entries("numbers", key))
        return {word: Fraction(value) for word, value in pairs}

    def any_of(self, words: Collection[str]) -> str:
        """A pattern for any of the words, as a whole word where the script shows that."""
        choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
        if self.unspaced:
            return f"(?<![a-z](?=[a-z]))(?:{choices})(?!(?<=[a-z])[a-z])"
        # A set of first letters lets the engine skip ahead, which is several times quicker.
        first = re.escape("".join(sorted({word[0] for word in words})) or "\0")
        return f"(?=[{first}])(?<!{LETTER})(?:{choices})(?!(?<={LETTER}){LETTER})"

    @cached_property
    def token(self) -> re.Pattern[str]:
        """Matches a listed phrase, a word, a number or a sign, in lower-case text."""
        sign = r"[^\w\s\"'“”‘’«»「」\\{}]"
        if self.unspaced:
            listed = self.any_of([*self.classes, *self.function_words])
            return re.compile(rf"{listed}|[a-z]+|\d+|(?:(?!{listed})[{UNSPACED}])+|{sign}")
        phrases = sorted((w for w in self.classes if re.search(r"\w[ .'_-]", w)), reverse=True)
        # The first letter alone rules most phrases out, which makes this several times quicker.
        by_letter = "|".join(
            f"{first}(?:{'|'.join(re.escape(p[1:]) for p in phrases if p[0] == first)})"
            for first in sorted({phrase[0] for phrase in phrases})
        )
        return re.compile(rf"(?:{by_letter})\b|{LETTER}+|\d+|{sign}")

    def classes_in(self, text: str) -> list[str]:
        """The class of each token: a sign is its own, and a word that has none is "word"."""
        return self.classes_of(self.token.findall(text.lower()))

    def classes_of(self, tokens: list[str]) -> list[str]:
        known = self._token_classes.get
        found = [known(token, "word") for token in tokens]
        for word, name in self._headings.items():
            if word in tokens and found[(at := tokens.index(word)) + 1 : at + 2] == [":"]:
                found[at] = name
        return found

    @cached_property
    def _token_classes(self) -> dict[str, str]:
        signs = {sign: sign for sign in ".,:;?!()=/-#|•"} | dict.fromkeys("+*×÷^·", "operator")
        signs |= {"。": ".", "।": ".", "、": ",", "—": "-", "→": "=", "⇒": "=", "[": "(", "]": ")"}
        return signs | self.classes

    @cache  # noqa: B019 - there is one object for each language, and it lives for ever
    def pattern(self, *classes: str) -> re.Pattern[str]:
        """Matches a word of any of these classes, in lower-case text."""
        return re.compile(self.any_of([w for w, name in self.classes.items() if name in classes]))


@cache
def language_named(name: str) -> Language:
    """Takes a code such as "de", or a locale such as "de-CH"."""
    code = re.split("[-_]", name.lower())[0]
    if code not in (*CODES, "other"):
        from babel.localedata import exists

        if not (code.isalpha() and exists(code)):
            raise InputError(f'"{name}" is no language code. Write one such as de, ja or pt-BR.')
        code = "other"
    return Language(code) if code == name else language_named(code)


def _has_a_script(text: str) -> bool:
    return not text.isascii() and _ANY_SCRIPT.search(text) is not None


def is_plainly_english(text: str) -> bool:
    end = text[-_SAMPLE:]
    return (" the " in end or " and " in end) and not _has_a_script(end)


def language_of(text: str, otherwise: Language) -> Language:
    """The language that a text is in, or `otherwise` if its words do not show one."""
    sample = text if len(text) < 2 * _SAMPLE else f"{text[:_SAMPLE]} {text[-_SAMPLE:]}"
    if _has_a_script(sample) and (by_script := _by_script(sample, otherwise)):
        return by_script
    if _PLAINLY_ENGLISH.search(sample) and otherwise.code == "en":
        return language_named("en")
    words = _LATIN_WORD.findall(sample.lower())
    if not words:
        return otherwise
    # The first of equals wins.
    contenders = (otherwise, *map(language_named, (*LATIN, "other")))
    votes = [sum(map(language.vocabulary.__contains__, words)) for language in contenders]
    # One short word may be any language's. A name keeps its accents in all of them.
    is_unknown = len(words) > 3 and (max(votes) < 2 or max(votes) * 12 < len(words))
    if is_unknown and not "".join(_LOWER_CASE_WORD.findall(sample)).isascii():
        return language_named("other")
    return contenders[votes.index(max(votes))]


def _by_script(sample: str, otherwise: Language) -> Language | None:
    letters: Counter[str] = Counter()
    for run in _SCRIPT.finditer(sample):
        letters["other" if run.lastgroup == "greek" else str(run.lastgroup)] += len(run[0])
    if not letters or letters.total() < len(_LATIN_WORD.findall(sample)):
        return None
    [(code, _)] = letters.most_common(1)
    if code == "zh" and (letters["ja"] or (otherwise.code == "ja" and letters["zh"] < 8)):
        code = "ja"
    return language_named("other" if code == "ru" and _NOT_RUSSIAN.search(sample) else code)
