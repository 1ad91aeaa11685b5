"""The rules for a reply that never says "the answer is": how it opens, and how it concludes."""

import re
from typing import Any

from ..kinds.base import Kind
from ..language import stance
from ..language.markup import bare
from ..language.sentences import sentence_end, sentences
from ..question import Question
from .result import NOTHING, Reading
from .stated import hedge
from .statements import words_after

_ANSWER_LABEL = re.compile(r"\**(?:A|Ans|Assistant|Response|Output|Result)\**:\**\s*(?=\S)")
_OPTION_LINE = re.compile(r"\s*(?:[-*•] *)?\**(?:Option )?\(?[A-Z][).:]")
_PLEASANTRY = re.compile(
    r"(?:i hope|hope (?:this|that)|let me know|please|feel free|would you|is there any"
    r"|if you (?:have|need)"
    r"|note\b|sure[,!.]|certainly[,!.]|okay[,!.]$|thank)|[^\w(\[{<>}\])]*$|\W*boxed\{\W*$",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(
    r"(?:\b(?:is|are|be|follows|get|order|list|sequence|result)\W{0,2}):\**$", re.I
)
_LAST_CHARACTERS = 2500
_LAST_SENTENCES = 10


def opening(text: str, kind: Kind, question: Question) -> Reading | None:
    """An answer given first, with the reasons after it."""
    label = _ANSWER_LABEL.match(text)
    start = (
        label.end() if label and kind._value(text[: sentence_end(text, 3)], question) is None else 0
    )
    end = sentence_end(text, start)
    sentence = text[start:end].strip()
    if sentence.rstrip("*").endswith(":"):
        end = words_after(text, start, initials=False)[1]
        sentence = " ".join(text[start:end].split())
    if not _is_assertion(sentence) or _OPTION_LINE.match(_line_after(text, end)):
        return None
    values = kind._distinct(kind._opened(sentence, question), question)
    if len(values) == 1:
        return Reading("answer", "opening", text[start:end].strip(), values[0], end)
    return hedge(sentence, kind, question) if values and end >= len(text) else None


def conclusion(text: str, kind: Kind, question: Question, *, cut_off: bool) -> Reading | None:
    """The last sentence that draws a conclusion, or failing that, the very last one."""
    tail = text[-_LAST_CHARACTERS:]
    parts = [
        part for part in sentences(tail, initials=kind._open_ended) if not _PLEASANTRY.match(part)
    ]
    if cut_off and parts and not parts[-1].endswith("."):
        parts.pop()
    parts = parts[-_LAST_SENTENCES:]
    unmarked: Reading | None = None
    for at in reversed(range(len(parts))):
        sentence, is_last = parts[at], at == len(parts) - 1
        previous = parts[at - 1] if at else ""
        if not is_last and stance.SECOND_THOUGHT.search(parts[at + 1]):
            break
        end = len(text) - len(tail) + tail.rfind(sentence) + len(sentence)
        gives_up = stance.GIVING_UP.search(sentence) or stance.NO_OPTION.search(sentence)
        if gives_up and (kind._open_ended or kind._value(sentence, question) is None):
            if is_last and not kind._open_ended and not kind._claimed(sentence, question):
                return Reading("none", "gave_up", sentence, end=end)
            continue
        introduced = bool(_INTRODUCES.search(previous))
        marked = bool(stance.CONCLUSION.search(sentence)) or (
            introduced and _is_assertion(previous)
        )
        if not (marked or is_last) or not _is_assertion(sentence):
            continue
        if _OPTION_LINE.match(sentence) and _in_option_list(tail, sentence):
            break
        if kind._open_ended:
            if not marked:
                continue
            if introduced or _INTRODUCES.search(sentence):
                cue = tail.rfind(previous if introduced else sentence)
                sentence = words_after(
                    tail, cue + len(previous if introduced else sentence), initials=True
                )[0]
        values = _claims(sentence, kind, question)
        if len(values) > 1:
            hedged = re.search(r"\b(?:or|either|both)\b", sentence)
            return unmarked or (
                hedge(sentence, kind, question, end)
                if hedged
                else Reading("unclear", "several_values", sentence)
            )
        if not values:
            continue
        alone = not kind._open_ended and _is_alone(sentence, kind, question)
        if marked or alone:
            if unmarked and unmarked.value != values[0] and kind.name in ("number", "math"):
                return (
                    unmarked
                    if "=" in unmarked.evidence
                    else Reading("unclear", "conflict", sentence)
                )
            return Reading(
                "answer", "last_line" if alone else "conclusion", sentence, values[0], end
            )
        unmarked = Reading("answer", "last_sentence", sentence, values[0], end)
    return unmarked


def _claims(sentence: str, kind: Kind, question: Question) -> list[Any]:
    label = _ANSWER_LABEL.match(sentence)
    if label and kind._value(sentence, question) is None:
        sentence = sentence[label.end() :]
    if kind.name not in ("boolean", "choice") and stance.is_nothing(bare(sentence)):
        return [NOTHING]
    return kind._distinct(kind._claimed(sentence, question), question)


def _is_alone(sentence: str, kind: Kind, question: Question) -> bool:
    label = _ANSWER_LABEL.match(sentence)
    return kind._value(sentence[label.end() if label else 0 :], question) is not None


def _is_assertion(sentence: str) -> bool:
    main = re.split(r"\b(?:so|therefore|thus|because|since)\b", sentence, flags=re.IGNORECASE)
    supposed = all(stance.SUPPOSITION.search(part) for part in main if len(part) > 3)
    return not (
        stance.is_question(sentence)
        or (supposed and stance.SUPPOSITION.search(sentence))
        or stance.PLAN.search(sentence)
        or stance.DOUBT.search(sentence)
    )


def _line_after(text: str, position: int) -> str:
    newline = text.find("\n", position, position + 1000)
    return text[newline : newline + 200].lstrip() if newline >= 0 else ""


def _in_option_list(text: str, sentence: str) -> bool:
    above = text[: text.rfind(sentence)].rstrip().rpartition("\n")[2]
    return bool(_OPTION_LINE.match(above))
