"""How a reply concludes when it never says "the answer is"."""

import re
from collections.abc import Iterator
from itertools import chain, filterfalse, islice, pairwise
from typing import Any, NamedTuple

from ..language import stance
from ..language.sentences import sentence_end, sentences_backwards
from ..language.words import content_words
from .assertion import is_assertion
from .labels import OPTION_LED, OPTION_LINE, unlabelled
from .offers import hedge
from .scene import NOTHING, Reading, Scene, distinct, means_nothing
from .statements import words_after

FIRM_RULES = ("conclusion", "last_line")

_PLEASANTRY = re.compile(
    r"(?:i hope|hope (?:this|that)|let me know|please|feel free|would you|is there any"
    r"|if you (?:have|need)|\W*(?:note\b|check:)|.{0,100}by the way\W*$"
    r"|(?:sure|certainly|okay)[!.]$|thank)"
    r"|[^\w(\[{<>}\])]*$|\W*boxed\{\W*$|\\[\[\]]$",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(r"(?::|\bis|\bare)\**$")
_EXPLAINS = re.compile(r"(?:This|That) is (?:because|due to)")
_OPENS_A_CONCLUSION = re.compile(
    r"\W*(?:therefore|thus|hence|so\b|in (?:conclusion|summary|short)|conclusion|final\b)", re.I
)
_LAST_CHARACTERS = 2000
_LAST_SENTENCES = 10


class _Candidate(NamedTuple):
    sentence: str
    end: int
    marked: bool  # by "therefore" or the like
    is_last: bool


def conclusion(scene: Scene) -> Reading | None:
    """The last sentence that draws a conclusion, or failing that, the very last one."""
    unmarked: Reading | None = None
    for sentence, end, marked, is_last in _candidates(scene):
        values = _claims(sentence, scene)
        if _gives_up(sentence, scene):
            if is_last and not values:
                return Reading("none", "gave_up", sentence, end=end)
        elif len(values) > 1:
            if re.search(r"\b(?:or|either|both)\b", sentence):
                return unmarked or hedge(sentence, scene, end)
            return unmarked or Reading("unclear", "several_values", sentence)
        elif values and _is_alone(sentence, scene):
            return unmarked or Reading("answer", "last_line", sentence, values[0], end)
        elif values and (marked or (is_last and _answers_the_ask(sentence, scene))):
            if unmarked and unmarked.value != values[0] and not scene.kind._closed:
                return (
                    unmarked
                    if "=" in unmarked.evidence
                    else Reading("unclear", "conflict", sentence)
                )
            return Reading("answer", "conclusion", sentence, values[0], end)
        elif values and not _is_another_field(sentence, scene):
            unmarked = _unless_an_afterthought(
                Reading("answer", "last_sentence", sentence, values[0], end), scene
            )
    return unmarked


def is_outright(reading: Reading, scene: Scene) -> bool:
    """In unfinished work, most "so" sentences are steps. This one must plainly settle the ask."""
    sentence = reading.evidence
    if reading.rule not in FIRM_RULES:
        return False
    if scene.kind.name == "choice" and stance.ENDORSEMENT.search(sentence):
        return True
    is_at_end = reading.end >= len(scene.text) - 2 and not scene.cut_off
    on_topic = scene.kind._closed or is_at_end or _answers_the_ask(sentence, scene, least=1)
    return on_topic and (is_at_end or bool(_OPENS_A_CONCLUSION.match(sentence)))


def _candidates(scene: Scene) -> Iterator[_Candidate]:
    """The sentences that may be the conclusion, last first, back to any second thought."""
    tail, open_ended = scene.text[-_LAST_CHARACTERS:], scene.kind._open_ended
    backwards = sentences_backwards(tail, initials=open_ended)
    if scene.cut_off and not tail.endswith("."):
        next(backwards, None)
    parts = islice(filterfalse(_PLEASANTRY.match, backwards), _LAST_SENTENCES)
    for at, (sentence, previous) in enumerate(pairwise(chain(parts, [""]))):
        lead_in = previous if _INTRODUCES.search(previous[-6:]) else ""
        marked = _is_marked(lead_in, sentence, scene)
        if (marked or (at == 0 and not open_ended)) and not _EXPLAINS.match(sentence):
            start = tail.rfind(sentence)
            if _is_in_option_list(tail, start, sentence):
                return
            in_a_review = not marked and OPTION_LED.match(sentence) and OPTION_LED.match(previous)
            if not in_a_review and is_assertion(
                f"{lead_in} {sentence}" if marked else sentence, scene
            ):
                said, end = sentence, start + len(sentence)
                if open_ended and lead_in:
                    said, end = words_after(tail, tail.rfind(lead_in) + len(lead_in), initials=True)
                yield _Candidate(said, len(scene.text) - len(tail) + end, marked, at == 0)
        if stance.SECOND_THOUGHT.search(sentence):
            return


def _is_marked(lead_in: str, sentence: str, scene: Scene) -> bool:
    whole = f"{lead_in} {sentence}".lstrip()
    if _OPENS_A_CONCLUSION.match(whole):
        return True
    # With free text, or in unfinished work, a weaker mark would catch any passing remark.
    if scene.kind._open_ended:
        return False
    own_words = scene.question.unquoted(whole)
    if scene.kind.name == "choice":
        is_presented = re.search(r"\b(?:is|be):", lead_in[-8:]) and _is_alone(sentence, scene)
        if is_presented or stance.ENDORSEMENT.search(own_words):
            return True
    return not scene.cut_off and bool(stance.CONCLUSION.search(own_words))


def _claims(sentence: str, scene: Scene) -> list[Any]:
    sentence = unlabelled(sentence, scene)
    if means_nothing(sentence, scene.kind):
        return [NOTHING]
    return distinct(scene.kind._claimed(sentence, scene.question))


def _gives_up(sentence: str, scene: Scene) -> bool:
    own_words = scene.question.unquoted(sentence)
    if not (stance.GIVING_UP.search(own_words) or stance.NO_OPTION.search(own_words)):
        return False
    settles = scene.kind.name == "choice" and stance.ENDORSEMENT.search(
        own_words.rpartition(",")[2]
    )
    return not settles and (scene.kind._open_ended or scene.value(sentence) is None)


def _unless_an_afterthought(last: Reading, scene: Scene) -> Reading:
    """A short reply may answer first, and then add a word on something else."""
    first = scene.text[: sentence_end(scene.text, 0)]
    is_working = scene.kind.name in ("boolean", "number", "math")  # whose results come last
    if (
        is_working
        or len(scene.text) > len(first) + len(last.evidence) + 4
        or last.evidence == first
    ):
        return last
    values = _claims(first, scene) if is_assertion(first, scene) else []
    if len(values) != 1 or values[0] == last.value:
        return last
    asked = set(content_words(scene.question.ask))
    early, late = (len(asked.intersection(content_words(text))) for text in (first, last.evidence))
    if early == late or re.search("rather than|instead of", first):
        return Reading("unclear", "conflict", last.evidence)
    return Reading("answer", "opening", first, values[0], len(first)) if early > late else last


def _is_another_field(sentence: str, scene: Scene) -> bool:
    """In a reply of "Label: value" lines, the last need not be the one that was asked for."""
    lines = scene.text[-400:].splitlines()[-2:]
    if scene.kind._closed or not all(
        re.match(r"[^:=]{1,30}:\** *\S{1,20}$", line) for line in lines
    ):
        return False
    own, other = (_answers_the_ask(line, scene, least=1) for line in (lines[-1], lines[0]))
    return len(lines) > 1 and (other or not own) and "total" not in sentence.lower()


def _is_alone(sentence: str, scene: Scene) -> bool:
    return not scene.kind._open_ended and scene.value(unlabelled(sentence, scene)) is not None


def _answers_the_ask(sentence: str, scene: Scene, least: int = 2) -> bool:
    asked = set(content_words(scene.question.ask))
    return not scene.kind._closed and len(asked.intersection(content_words(sentence))) >= least


def _is_in_option_list(text: str, start: int, sentence: str) -> bool:
    if not OPTION_LINE.match(sentence):
        return False
    above = text[:start].rstrip().rpartition("\n")[2]
    below = text[start + len(sentence) :].partition("\n")[2].lstrip()
    return bool(OPTION_LINE.match(above) or OPTION_LINE.match(below))
