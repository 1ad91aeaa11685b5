"""Is a mention only a part of a longer name, as in "Blue Nile", "Paris Hilton" or "sea lion"?"""

import re
from functools import cache, lru_cache

from ..._util.patterns import regex
from ..languages import Language, language_named
from ..text.words import FUNCTION_WORDS, words
from .mentions import STOPS, Mention, Prose

# As in "which Spanish artist painted", and "what was the name of the inventor".
_ASKED_FOR = regex(
    r"\b(?:which|what|this|name|identify|give)\b(?: (?:is|was|are|were|the|an?|of|name|me)\b)*"
    rf"((?: (?!(?:{'|'.join(sorted(FUNCTION_WORDS))})\b)\w+){{1,6}})"
)
_NO_NOUN = regex(r"\w{3,}(?:ly|ed|ing)")


def is_in_a_longer_name(prose: Prose, mention: Mention, others: list[Mention]) -> bool:
    start, end = mention[:2]
    accepted = {at for each in others for at in range(*each[:2])}
    before = start - 1 not in accepted and _goes_with(prose, start - 1, start)
    after = end not in accepted and _goes_with(prose, end, end - 1)
    if not (before or after):
        return False
    titles = _listed("title")
    has_a_title = any(term.lower() in titles for term in prose.terms[max(0, start - 3) : start])
    if not (has_a_title or _asks_for_a_person(prose.question.ask, prose.question.spoken)):
        return True
    is_whole_name = end - start > 1  # one word may be a given name, or a surname
    return is_whole_name and (
        after or prose.terms[start - 1].lower() not in titles | _listed("person")
    )


def _goes_with(prose: Prose, at: int, edge: int) -> bool:
    """Whether the word at `at` makes one name with the mention's first or last word."""
    if not prose.is_new(at) or prose.classes[at] != "word" or prose.context.is_cue(at):
        return False
    word, own = prose.terms[at], prose.terms[edge]
    first, last = sorted((at, edge))
    pair = f"{prose.terms[first]} {prose.terms[last]}"
    if not (word + own).isalpha() or pair not in prose.written or word.lower() in _listed("apart"):
        return False
    opens = at == 0 or prose.keys[at - 1] in (*STOPS, ":")  # then a capital shows nothing
    if word[0].isupper() and not opens:
        return own[0].isupper()
    if _NO_NOUN.fullmatch(word):
        return False
    if own[0].isupper():
        return word[0].isupper()
    # In lower case, only two words that are all that is said can be told for one name.
    is_first = first == 0 or prose.keys[first - 1] == ":" or prose.classes[first - 1] == "be"
    is_last = last + 1 == len(prose.keys) or not prose.keys[last + 1].isalnum()
    return is_first and is_last and not own.endswith("ed")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(language_named("en").entries("names", name))


@lru_cache(maxsize=64)
def _asks_for_a_person(ask: str, language: Language) -> bool:
    languages = (language, language_named("en"))  # a reply may be in another than its question
    if any(re.search(it.any_of(it.entries("asking", "who")), ask.lower()) for it in languages):
        return True
    asked_for = " ".join(_ASKED_FOR.findall(" ".join(words(ask)))).split()
    return any({word, word.removesuffix("s")} & _listed("person") for word in asked_for)
