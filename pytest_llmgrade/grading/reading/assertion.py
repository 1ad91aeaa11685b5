"""Whether a sentence asserts what it says, rather than asks, supposes or plans it."""

import re

from ..language import stance
from ..language.words import content_words
from .scene import Scene

_TURN = re.compile(r"\b(?:but|so|therefore|thus|however|because|since)\b|, as\b", re.IGNORECASE)
_DISBELIEF = re.compile(
    r"(?:\bnot|n['’]t) (?:think|believe|say|mean|true that|sure)\b|\bdoubt that\b", re.IGNORECASE
)
_CONDITION = re.compile(r"\b(?:if|unless|depending on)\b([^,;.]*)", re.IGNORECASE)
_MANNER = re.compile(
    r" ?(?:you|we|i) (?:\w+ )?(?:round|count|add|simplify|need|want|have to|had to)"
)


def is_asserted(before: str, after: str, scene: Scene) -> bool:
    """For a stated answer. `before` runs up to the cue, and `after` is the rest of the sentence."""
    if stance.is_question(after) and not scene.question.quotes(after[-12:]):
        return False
    clause = _TURN.split(_without_givens(before, scene))[-1]
    if len(clause) > 14 and (stance.SUPPOSITION.search(clause) or _DISBELIEF.search(clause)):
        return False
    if "if" not in after and "unless" not in after and "depend" not in after:
        return True
    said = _TURN.split(_without_givens(scene.question.unquoted(after), scene))[0]
    return not _CONDITION.search(said[:60])


def is_assertion(sentence: str, scene: Scene) -> bool:
    """For a sentence with no cue in it."""
    text = _without_givens(scene.question.unquoted(sentence), scene)
    if stance.is_question(text) or stance.PLAN.search(text) or stance.DOUBT.search(text):
        return False
    return not stance.SUPPOSITION.search(text) or any(
        len(clause.split()) > 2 and not stance.SUPPOSITION.search(clause)
        for clause in _TURN.split(text)
    )


def _without_givens(text: str, scene: Scene) -> str:
    """A condition that the question itself sets, as in "if she sells 20", supposes nothing."""

    def unless_given(condition: re.Match[str]) -> str:
        found = content_words(condition[1])
        known = sum(word in scene.question.words for word in found)
        echoes = "if" in scene.question.text.lower() and known > 0.6 * len(found)
        if _MANNER.match(condition[1].lower()) or (echoes and not scene.kind._closed):
            return condition[1]
        return condition[0]

    return _CONDITION.sub(unless_given, text) if "if" in text or "If" in text else text
