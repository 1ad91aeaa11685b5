"""Read a statement as the answer to a yes-or-no question that it echoes."""

import re
from functools import lru_cache
from itertools import pairwise

from ..._util.patterns import regex
from ..languages import language_named
from ..question import Question
from ..text.stance import GIVING_UP
from ..text.words import content_words, stem, words

_POLAR = regex(
    r"(?:^|[,:] ?)(?:is|are|was|were|do|does|did|can|could|will|would|has|have|had|should) (.+)\?",
    re.I,
)
_CLAUSE_BREAK = regex(
    r"[,;:()]|\b(?:because|since|but|although|though|while|whereas|and so|so|as(?= \w+ \w+ \w+)"
    r"|which|meaning|indicating|and(?= (?:he|she|it|they|you|we|(?-i:[A-Z])\w+) ))\b",
    re.I,
)
_NEGATION = language_named("en").pattern("not")
_FILLER = frozenset(
    map(stem, ("following", "given", "above", "below", "really", "actually", "number"))
)
_OPPOSITES = {
    "even": "odd",
    "odd": "even",
    "prime": "composite",
    "same": "different",
    "safe": "dangerous",
    "innocent": "guilty",
    "tell the truth": r"lies|lied|lying|liar",
    "telling the truth": r"lies|lied|lying|liar",
}
# Where the question lacks one, the echo may say the opposite: "out of stock" to "in stock".
_CONTRARY = regex(r"\b(?:out of|off|without|outside|far from|yet to)\b")
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis")
_ENOUGH = 0.6  # of the question's words must be echoed


def echoes(sentence: str, question: Question) -> list[tuple[int, bool]]:
    """The end of each clause that echoes the question, and whether it affirms it."""
    asked = _asked(question.ask)
    if not asked or GIVING_UP.search(sentence):
        return []
    stop = len(sentence.rstrip(".!?\"' "))
    edges = [(0, 0), *(found.span() for found in _CLAUSE_BREAK.finditer(sentence, 0, stop))]
    return [
        (end, holds)
        for (_, start), (end, _) in pairwise([*edges[:30], (stop, stop)])
        if end - start > 4 and (holds := _clause_polarity(sentence[start:end], asked)) is not None
    ]


@lru_cache(maxsize=256)
def _asked(ask: str) -> str:
    """What a yes-or-no question asks about, or nothing if it is not one that can be echoed."""
    conditional = re.sub(r"^if [^,]+", "", ask, flags=re.I)
    polar = _POLAR.search(conditional)
    if not polar or _NEGATION.search(polar[1].lower()):
        return ""
    body = re.sub(r",[^,]*,", "", polar[1])  # an aside between commas
    return re.sub(r" or (?:in|un|im|not ?)\w*$", "", body)


def _clause_polarity(clause: str, asked: str) -> bool | None:
    if not set(_CONTRARY.findall(clause.lower())) <= set(_CONTRARY.findall(asked.lower())):
        return None
    flips = len(_NEGATION.findall(clause.lower()))
    for phrase, opposite in _OPPOSITES.items():
        if phrase in asked and re.search(rf"\b{phrase}\b", asked):
            clause, count = re.subn(rf"\b(?:{opposite})\b", phrase, clause)
            flips += count
    wanted = [word for word in content_words(asked) if word not in _FILLER]
    said = content_words(clause)
    for at, word in enumerate(said):
        for prefix in _NEGATING_PREFIXES:
            if word not in wanted and word.startswith(prefix) and word[len(prefix) :] in wanted:
                said[at] = word[len(prefix) :]
                flips += 1
    if not wanted or flips > 1:
        return None
    # Every name and number must be there, or the statement is about something else.
    names = [stem(word) for name in re.findall(r"\b[A-Z\d]\w*", asked)[:1] for word in words(name)]
    echoed = [word for word in wanted if word in said]
    if any(name not in said for name in names if name in wanted):
        return None
    if wanted[-1] not in said and len(wanted) < 5:
        return None
    if len(echoed) < _ENOUGH * len(wanted) and not _says_only_predicate(clause, wanted[-1]):
        return None
    return not flips


def _says_only_predicate(clause: str, predicate: str) -> bool:
    """As in "it is plausible", where a pronoun stands for the rest of the question."""
    return bool(re.search(r"\b(?:it|this|that)(?: is|['’]s| seems| was)", clause, re.I)) and any(
        word.endswith(predicate) for word in content_words(clause)[-1:]
    )
