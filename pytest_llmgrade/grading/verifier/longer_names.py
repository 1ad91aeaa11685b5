"""Is a mention only a part of a longer name, as in "Blue Nile", "Paris Hilton" or "sea lion"?"""

import re
from functools import cache, lru_cache
from itertools import takewhile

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
    if _differs_in_the_middle(prose, mention) or _has_another_first_word(prose, mention):
        return True
    start, end = mention[:2]
    accepted = {at for each in others for at in range(*each[:2])}
    before = _going_with(prose, start, -1, accepted)
    after = _going_with(prose, end - 1, 1, accepted)
    if not (before or after):
        return False
    titles = _listed("title")
    has_a_title = any(term.lower() in titles for term in prose.terms[max(0, start - 3) : start])
    if not (has_a_title or _asks_for_a_person(prose.question.ask, prose.question.spoken)):
        return True
    roles = titles | _listed("person")
    added = len(list(takewhile(lambda at: prose.terms[at].lower() not in roles, before)))
    added += len(after)
    is_whole_name = end - start > 1  # one word may lack its given name, or its surname
    return added > 0 if is_whole_name else added > 1


def _differs_in_the_middle(prose: Prose, mention: Mention) -> bool:
    """John Adams is not John Quincy Adams, whichever of them is the target."""
    start, end, match, wanted, missing, is_a_name = mention
    if not is_a_name or match not in ("part", "spread") or {wanted[0], wanted[-1]} & {*missing}:
        return False
    added = (at for at in range(start, end) if prose.keys[at] not in wanted)
    return bool(missing) or any(prose.is_name(at) and prose.keys[at].isalpha() for at in added)


def _has_another_first_word(prose: Prose, mention: Mention) -> bool:
    """As "corn sugar" has for "fruit sugar", though "fruit" may stand elsewhere in the reply."""
    start, end, match, wanted, _, _ = mention
    if match != "spread" or wanted[0] in prose.keys[start:end] or not _may_name(prose, start - 1):
        return False
    before = prose.terms[start - 1]
    return before.isalpha() and not _NO_NOUN.fullmatch(before)


def _may_name(prose: Prose, at: int) -> bool:
    # The words for trouble with a tool include plain nouns, such as "table".
    return prose.is_new(at) and prose.classes[at] in ("word", "trouble")


def _going_with(prose: Prose, edge: int, step: int, accepted: set[int]) -> list[int]:
    """The words in a row that make one name with the word at `edge`, on one side of it."""
    found = []
    while edge + step not in accepted and _goes_with(prose, edge + step, edge):
        edge += step
        found.append(edge)
    return found


def _goes_with(prose: Prose, at: int, edge: int) -> bool:
    """Whether the word at `at` makes one name with its neighbour at `edge`."""
    if not _may_name(prose, at) or prose.context.is_cue(at):
        return False
    word, own = prose.terms[at], prose.terms[edge]
    first, last = sorted((at, edge))
    pair = f"{prose.terms[first]} {prose.terms[last]}"
    if word.isdecimal() and 0 < at < edge and own[0].isupper():  # a name such as K2 is two terms
        return prose.terms[at - 1][0].isupper() and prose.terms[at - 1] + pair in prose.written
    if not (word + own).isalpha() or pair not in prose.written or word.lower() in _listed("apart"):
        return False
    opens = at == 0 or prose.keys[at - 1] in (*STOPS, ":")  # then a capital shows nothing
    if word[0].isupper() and not opens:
        return own[0].isupper()
    if _NO_NOUN.fullmatch(word):
        return False
    if own[0].isupper():
        return word[0].isupper()
    if own.endswith("ed"):
        return False
    # In lower case, two words are one name only if they end a clause and are all that it tells.
    is_last = last + 1 == len(prose.keys) or not prose.keys[last + 1].isalnum()
    if first == 0 or prose.keys[first - 1] == ":" or prose.classes[first - 1] == "be":
        return is_last
    may_be_a_verb = prose.terms[first].endswith("s")  # as in "the chair uses oak"
    return is_last and not may_be_a_verb and _leads_to_a_noun(prose, first - 1)


def _leads_to_a_noun(prose: Prose, at: int) -> bool:
    word = prose.terms[at]
    return word.isalpha() and (word.endswith("ed") or not prose.is_new(at))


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
