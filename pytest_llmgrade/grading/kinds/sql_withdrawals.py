"""What the words around a query say of it: that it is the final one, or that it is taken back."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ..._util.patterns import regex
from ..languages import Language, language_named, language_of
from ..text.words import words

_SETTLES = regex(r"\b(?:final|corrected|fixed|revised|together)\b")
_CLAUSE_END = regex(r"[.,;:!?()\n—–。、]| - |\b(?:but|because|so)\b")
# Words that speak of the query itself. Any other word may be about the data: "who did not pay".
_QUERY = frozenset(("query", "sql", "one", "version", "attempt", "code", "way", "approach"))
_USE = frozenset(("use", "run", "work", "works", "made", "following", "please", "quite", "good"))
_DISMISSING = frozenset(("ignore", "disregard", "forget", "mind", "broken", "buggy", "bad"))
_OF_ANOTHER = frozenset(("not", "wrong", "said", "if", "bound", "aside", "maybe"))
_MOST_CHARACTERS = 3000

Clause = list[str]  # the class of each word


def settles(lead: str) -> bool:
    """Whether the words before a query call it the final or the corrected one."""
    language, clauses = _clauses_of_lead(lead)
    is_called_so = any(_is_settling(clause, language) for clause in clauses)
    return is_called_so and not _rejects_what_follows(lead, set())


def is_taken_back(lead: str, query: str, sequel: str) -> bool:
    """Whether the words before or after a query may withdraw it. They hold no code."""
    own_words = set(words(query))
    if _rejects_what_follows(lead, own_words):
        return True
    sequel = sequel[:_MOST_CHARACTERS] + sequel[_MOST_CHARACTERS:][-_MOST_CHARACTERS:]
    language = language_of(sequel, language_named("en"))
    return any(
        _thinks_again(clause) or _rejects(clause)
        for clause in _classed(_clauses(sequel), language, own_words)
    )


def _rejects_what_follows(lead: str, own_words: set[str]) -> bool:
    language, clauses = _clauses_of_lead(lead)
    # In "That was wrong, so here is the corrected query", the rejected one is another.
    start = max((at for at, c in enumerate(clauses) if _is_settling(c, language)), default=0)
    return any(map(_rejects, _classed(clauses[start:], language, own_words)))


def _clauses_of_lead(lead: str) -> tuple[Language, list[str]]:
    line = lead.strip().rpartition("\n")[2][-_MOST_CHARACTERS:]
    return language_of(line, language_named("en")), _clauses(line)


def _clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(text.lower().replace("’", "'"))


def _is_settling(clause: str, language: Language) -> bool:
    word = _SETTLES.search(clause)
    return word is not None and _OF_ANOTHER.isdisjoint(language.classes_in(clause[: word.start()]))


def _classed(clauses: list[str], language: Language, own_words: set[str]) -> Iterator[Clause]:
    """The class "word" is left to those that may be about the data."""
    for clause in clauses:
        tokens = language.token.findall(clause)
        classed = []
        for token, name in zip(tokens, language.classes_of(tokens), strict=True):
            if token in _DISMISSING:
                name = "wrong"
            if name in ("wrong", "wait", "undo") and token in own_words:  # status = 'rejected'
                name = "word"
            elif token in _QUERY or name == "answer":
                name = "query"
            elif token in _USE:
                name = "use"
            elif name == "word" and token in language.function_words:
                name = "common"
            if token[0].isalnum() or name == "wrong":
                classed.append(name)
        yield classed


def _thinks_again(clause: Clause) -> bool:
    opening = takewhile(lambda name: name not in ("word", "if"), clause)
    for at, name in enumerate(opening):
        if name in ("wait", "undo") and (at == 0 or "word" not in clause):
            return True
    return False


def _rejects(clause: Clause) -> bool:
    opening = list(takewhile(lambda name: name != "word", clause))
    if "if" in opening:
        return False
    pairs = set(pairwise(name for name in opening if name not in ("article", "use")))
    if pairs & {("be", "wrong"), ("wrong", "query"), ("not", "right"), ("not", "final")}:
        return True
    if opening != clause:
        return False
    return "wrong" in clause or ("not" in clause and not {"query", "use"}.isdisjoint(clause))
