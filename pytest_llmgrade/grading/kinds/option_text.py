"""Recognise an option by its text."""

import re
from functools import lru_cache

from ..language.markup import bare
from ..language.stance import NEGATION
from ..language.words import FUNCTION_WORDS, content_words, find_run, stem, words
from ..question import Question
from .numerals import SMALL_NUMBERS

_ARTICLES = ("a", "an", "the")
_SIGN = re.compile(r"[-−+<>=^/√%≤≥]|\\[a-z]+")
_HYPHEN = re.compile(r"(?<=[a-z]{2})-(?=[a-z])")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_ASKS_FOR_EXCEPTION = re.compile(r"\b(?:not|except|least|false|incorrect)\b", re.I)


@lru_cache(maxsize=4096)
def _key(text: str) -> tuple[str, ...]:
    """The words that identify an option. Among formulas, the signs count too."""
    text = bare(text)
    found = [str(SMALL_NUMBERS.get(word, word)) for word in words(text)]
    if len(found) > 1 and found[0] in _ARTICLES:
        del found[0]
    if not found:
        return tuple(text.split())
    signs = _SIGN.findall(text.replace("−", "-"))
    if "-" in signs:
        signs = _SIGN.findall(_HYPHEN.sub("", text.replace("−", "-")))
    return (*found, *signs)


def option_equal_to(text: str, question: Question, prefer: str | None = None) -> str | None:
    """The one option whose text this is. Of several with the same text, `prefer` wins."""
    if not text or len(text) > 2 * max(map(len, question.options.values()), default=-20) + 40:
        return None
    key = _key(text)
    # Most options are ruled out by one word, which saves taking them apart.
    word = max(key, key=len, default="")
    hint = word if word.isascii() and word.isalpha() else ""
    same = [
        letter
        for letter, option in question.options.items()
        if (hint in option.lower().replace("'", "") or not option.isascii())
        and key
        and _key(option) == key
    ]
    if prefer in same:
        return prefer
    if len(same) > 1:  # they differ in letter case or punctuation alone
        same = [letter for letter in same if bare(question.options[letter]) == bare(text)]
    return same[0] if same else None


def options_named(text: str, clauses: list[str], question: Question, *, stated: bool) -> list[str]:
    """The options that a sentence gives by their words.

    Unless the sentence is a stated answer, it must also be about what was asked.
    """
    if not (stated or _is_on_topic(text, question)):
        return []
    negation_is_asked = _ASKS_FOR_EXCEPTION.search(question.ask)
    asserted = [clause for clause in clauses if negation_is_asked or not NEGATION.search(clause)]
    for finder in (_quoted, _paraphrased):
        for passage in asserted:
            if found := finder(passage, question):
                return found
    return []


def _is_on_topic(text: str, question: Question) -> bool:
    """Whether the sentence has the names in what was asked, or failing those, any of its words."""
    said = set(content_words(text))
    shared = _shared_words(tuple(question.options.values()))
    names = {stem(name.lower()) for name in _NAME.findall(question.ask)}
    if len(names) == 1 and not shared:
        return names <= said
    asked = set(content_words(question.ask)) | shared
    return not asked or bool(asked & said) or len(said) <= 3


def _quoted(passage: str, question: Question) -> list[str]:
    said = [str(SMALL_NUMBERS.get(word, word)) for word in words(passage)]
    signs = set(_SIGN.findall(passage.replace("−", "-")))
    spans = {}
    for letter, option in question.options.items():
        key = [word for word in _key(option) if not _SIGN.fullmatch(word)]
        if len(key) == 1 and key[0] in FUNCTION_WORDS:
            continue
        if (starts := find_run(key, said)) and signs >= set(_key(option)[len(key) :]):
            spans[letter] = [(start, start + len(key)) for start in starts]
    # "New York" inside "New York City" is not a mention of its own.
    return [
        letter
        for letter, own in spans.items()
        if not all(
            any(
                a <= start and end <= b and b - a > end - start
                for other in spans.values()
                for a, b in other
            )
            for start, end in own
        )
    ]


def _paraphrased(passage: str, question: Question) -> list[str]:
    """Options that differ in a word or two are told apart by those words, in any order."""
    shared = _shared_words(tuple(question.options.values()))
    said = set(content_words(passage))
    if not shared or len(shared & said) < 0.6 * len(shared):
        return []
    own = {letter: set(content_words(text)) - shared for letter, text in question.options.items()}
    return [letter for letter, needed in own.items() if needed and needed <= said]


@lru_cache(maxsize=256)
def _shared_words(options: tuple[str, ...]) -> frozenset[str]:
    sets = [frozenset(content_words(option)) for option in options]
    return frozenset.intersection(*sets) if sets else frozenset()
