"""An answer that is given first, with the reasons after it."""

import re

from ..language import stance
from ..language.sentences import sentence_end, sentences
from ..language.words import content_words
from .assertion import is_assertion
from .labels import OPTION_LED, OPTION_LINE, unlabelled
from .offers import hedge
from .scene import Reading, Scene, distinct
from .statements import words_after

_NEXT_CHARACTERS = 2000


def opening(scene: Scene) -> Reading | None:
    text = scene.text
    start = len(text) - len(unlabelled(text, scene))
    end = sentence_end(text, start)
    if text[start:end].rstrip("* ").endswith(":"):
        end = words_after(text, start, initials=False)[1]
    evidence = text[start:end].strip()
    sentence = " ".join(evidence.split())
    if stance.PLAN.search(sentence[:24]):
        return None
    values = distinct(scene.kind._opened(sentence, scene.question))
    if not values or not is_assertion(sentence, scene):
        return None
    may_be_first = values == ["A"] or OPTION_LED.match(sentence)
    if may_be_first and not start and _opens_a_review(sentence, end, scene):
        return None
    if len(values) == 1:
        return Reading("answer", "opening", evidence, values[0], end)
    is_all = end >= len(text) and "\n" not in evidence
    is_bare = len(evidence) < 30 or len(scene.question.unquoted(sentence)) < 8
    return hedge(evidence, scene) if is_all and (is_bare or " or " in evidence) else None


def _opens_a_review(sentence: str, end: int, scene: Scene) -> bool:
    """Whether this is only the first of several options that are discussed in turn."""
    if scene.kind.name != "choice" or stance.ENDORSEMENT.search(sentence):
        return False
    following = [
        line
        for line in sentences(scene.text[end : end + _NEXT_CHARACTERS])
        if re.match(r"[-*• ]*(?:Option \(?[B-Z]\b|\(?[B-Z][).:])", line)
    ]
    asked = set(content_words(scene.question.ask)[-1:] or [""])
    echoes_ask = asked <= set(content_words(sentence))
    if OPTION_LINE.match(sentence) and not re.search(r"\bis\b", sentence):
        return bool(following)
    rivals = [line for line in following if not stance.NEGATION.search(line)]
    return any(not echoes_ask or asked <= set(content_words(line)) for line in rivals)
