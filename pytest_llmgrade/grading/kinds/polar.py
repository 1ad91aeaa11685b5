"""Read a statement as the answer to a yes-or-no question that it echoes."""

import re
from functools import lru_cache

from ..language.stance import DOUBT, GIVING_UP, NEGATION, SUPPOSITION
from ..language.words import content_words, stem, words
from ..question import Question

_POLAR = re.compile(
    r"(?:^|[,:] ?)(?:is|are|was|were|do|does|did|can|could|will|would|has|have|had|should) (.+)\?",
    re.I,
)
_CLAUSE_BREAK = re.compile(
    r"[,;:()]|\b(?:because|since|but|although|though|while|whereas|and so|so|as(?= \w+ \w+ \w+)"
    r"|which|meaning|indicating|and(?= (?:he|she|it|they|you|we|(?-i:[A-Z])\w+) ))\b",
    re.I,
)
_REPORTED = re.compile(r"\b(?:says?|said|claims?|claimed|asks?|asked|question|argue[sd]?)\b", re.I)
_QUOTED = re.compile(r"[\"“][^\"“”]{12,300}[\"”]")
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
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis")
_ENOUGH = 0.6  # of the question's words must be echoed


def polarity(sentence: str, question: Question) -> bool | None:
    """True if the sentence affirms what was asked, False if it denies it, else None."""
    asked = _asked(question.ask)
    if not asked or GIVING_UP.search(sentence) or DOUBT.search(sentence):
        return None
    found = set()
    for clause in _CLAUSE_BREAK.split(_QUOTED.sub("", sentence)):
        if not (SUPPOSITION.search(clause) or _REPORTED.search(clause)):
            found.add(_clause_polarity(clause, asked))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


@lru_cache(maxsize=256)
def _asked(ask: str) -> str:
    """What a yes-or-no question asks about, or nothing if it is not one that can be echoed."""
    conditional = re.sub(r"^if [^,]+", "", ask, flags=re.I)
    polar = _POLAR.search(conditional)
    if not polar or NEGATION.search(polar[1]):
        return ""
    body = re.sub(r",[^,]*,", "", polar[1])  # an aside between commas
    return re.sub(r" or (?:in|un|im|not ?)\w*$", "", body)


def _clause_polarity(clause: str, asked: str) -> bool | None:
    flips = len(NEGATION.findall(clause))
    for phrase, opposite in _OPPOSITES.items():
        if re.search(rf"\b{phrase}\b", asked):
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
