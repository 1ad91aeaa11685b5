"""Free text: a name, a label or a short phrase, with any number of accepted alternatives."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from ..language.markup import bare, plain
from ..language.sentences import sentences
from ..language.stance import DOUBT, NEGATION
from ..language.words import FUNCTION_WORDS, find_run, stem, words
from ..question import Question
from .base import Kind
from .numerals import SMALL_NUMBERS

_ARTICLES = frozenset(("a", "an", "the"))
_LIST_MARK = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+", re.MULTILINE)
_CITATION = re.compile(r"\[\^?\d+\^?\]|(?<=[a-z)])[¹²³⁴⁵⁶⁷⁸⁹]+")
_CLAUSE = re.compile(r"[,;:()]| [-–—] |\b(?:but|because|although|though|whereas|while)\b")
_SET_ASIDE = re.compile(
    r"\b(?:rather than|instead of|unlike|other than|except|mistaken (?:for|as)|confused with"
    r"|considered(?! (?:to be|as|the|one)))\b",
    re.I,
)
_SIGNIFICANT = re.compile(r"(?<=\w)(?:\+\+?|#)(?!\w)|(?<![\w)])-(?=\d)|(?<=\b[A-Z])-(?!\w)")
_SHORT = 6  # words: up to here, a reply is taken to be nothing but its answer


@dataclass(frozen=True)
class Passage:
    """The words that carry the answer. In a sentence, only the target shows which they are."""

    text: str
    rest: str = field(default="", compare=False)  # the reply's other words

    def __str__(self) -> str:
        return self.text


class Text(Kind):
    name = "text"
    _open_ended = True

    def parse(self, text: str, question: Question) -> Passage | None:
        return Passage(text)

    def _value(self, raw: str, question: Question) -> Any:
        text = raw.strip().removesuffix(".").strip()
        # Signs alone are no markup, but the answer itself.
        text = bare(raw) if words(raw) else text.strip("`*\"' \n") or text
        return Passage(text) if text else None

    def _may_hedge(self, value: Any) -> bool:
        return " or " in str(value)

    def _surveyed(self, text: str, question: Question) -> tuple[list[Any], str]:
        parts = sentences(text[:4000], initials=True)
        if len(_LIST_MARK.findall(text[:4000])) > 1 and _LIST_MARK.match(text):
            return [Passage(plain(text))], text
        if not parts:
            return [], ""
        return [Passage(bare(parts[0]) or parts[0], rest=" ".join(parts[1:]))], parts[0]

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        return []

    def same(self, answer: Passage, target: Passage, question: Question) -> bool | None:
        wanted = _key(target.text)
        if not wanted:
            signs = re.findall(r"[^\w\s,.:'\"`]", answer.text)
            return signs == re.findall(r"[^\w\s,.:'\"`]", target.text) and not (
                NEGATION.search(answer.text) or (not signs and answer.text != target.text)
            )
        said = _key(answer.text)
        if said == wanted or ("".join(said) == "".join(wanted) and not said[0].isdigit()):
            return True
        if find_run(wanted, said):
            return _is_put_forward(wanted, answer.text, question)
        if sorted(said) == sorted(wanted):
            return None if "," in answer.text + target.text and len(said) == 2 else False
        if _is_taken_from(question, wanted) and len(wanted) > 2:
            return False
        near = find_run(wanted, _key(answer.rest)) or _resembles(said, wanted, question)
        return None if near or len(set(said) - question.words - FUNCTION_WORDS) > _SHORT else False


def _key(text: str) -> list[str]:
    text = _CITATION.sub("", _LIST_MARK.sub("", text)).replace("&", " and ")
    text = _SIGNIFICANT.sub(
        lambda sign: " sign" + "abc"["+#-".index(sign[0][0])] * len(sign[0]) + " ", text
    )
    found = [
        re.sub(r",(?=\d{3})", "", word) if word[0].isdigit() else str(SMALL_NUMBERS.get(word, word))
        for word in words(text)
    ]
    # A final "a" is a label, as in "vitamin A".
    kept = [word for at, word in enumerate(found) if word not in _ARTICLES or at == len(found) - 1]
    return [_singular(word) for word in kept]


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] not in "su" else word


def _is_taken_from(question: Question, wanted: list[str]) -> bool:
    return all(stem(word) in question.words or word in FUNCTION_WORDS for word in wanted)


def _is_put_forward(wanted: list[str], passage: str, question: Question) -> bool | None:
    """The passage holds the target. Is that its answer, or does it only mention it?"""
    said = _key(passage)
    start = find_run(wanted, said)[0]
    before, after = said[:start], said[start + len(wanted) :]
    neighbours = before[-1:] + after[:1]
    if "or" in neighbours or (re.search(r"\w ?/ ?\w", passage) and len(said) <= _SHORT):
        return False if len(said) <= 2 * _SHORT else None
    clause = next(
        (part for part in _CLAUSE.split(passage) if find_run(wanted, _key(part))), passage
    )
    denials = [word for word in NEGATION.findall(clause) if _key(word)[0] not in wanted]
    if any(word.lower() not in question.text.lower() for word in denials):
        return None
    if _SET_ASIDE.search(clause) or DOUBT.search(passage):
        return None
    if _is_taken_from(question, wanted):
        # The question offers these words itself, so an echo of it would hold them too.
        others = [word for word in before + after if word not in FUNCTION_WORDS]
        if any(stem(word) in question.words for word in neighbours if word in others):
            return False if len(wanted) > 2 and not FUNCTION_WORDS & set(said) else None
        if after and before[-1:] not in (["is"], ["was"], ["be"], ["are"], []):
            return None
    parts = [part for part in re.split(r",|\band\b|\n", passage) if part.strip()]
    is_list = len(parts) > 2 and all(len(part.split()) <= 3 for part in parts[1:])
    if is_list and any(_key(part)[-len(wanted) :] == wanted for part in parts[1:] or parts):
        return None
    return True


def _resembles(said: list[str], wanted: list[str], question: Question) -> bool:
    """Whether this may be another spelling, a short form or a part of the target."""
    own = [word for word in said if word not in FUNCTION_WORDS and stem(word) not in question.words]
    if {"".join(word[0] for word in said), *own} & {"".join(word[0] for word in wanted), *wanted}:
        return len(own) != 1 or len(own[0]) > 1
    return any(
        not word.isdigit() and SequenceMatcher(None, word, other).ratio() >= 0.75
        for word in own[:50]
        for other in wanted[:20]
    )
