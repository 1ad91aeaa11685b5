"""Yes or no, in any of its spellings, or given as a statement."""

import re
from dataclasses import dataclass, field
from typing import Any

from ..language.markup import plain
from ..language.stance import DOUBT, GIVING_UP, NEGATION, SUPPOSITION
from ..language.words import content_words, words
from ..question import Question
from .base import Kind
from .polar import polarity

_PAIRS = (
    ("yes", "no"),
    ("true", "false"),
    ("valid", "invalid"),
    ("plausible", "implausible"),
    ("correct", "incorrect"),
)
_TRUTH = {word: word == pair[0] for pair in _PAIRS for word in pair}
_OPPOSITE = {word: other for pair in _PAIRS for word, other in (pair, pair[::-1])}
_WORD = "|".join(_TRUTH)

_LABEL = re.compile(r"(?:option\s+)?(?:\(?[A-Ea-e1-4][):.]|[A-E]\s+[-–])\s*(?=\S)", re.IGNORECASE)
_LEADING = re.compile(
    rf"[\s\"'“‘(\[]*(?:(?:\w+ly|indeed|still|also|a(?: definite| clear"
    rf"| firm)?),? )*(not (?:\w+ly )?)?({_WORD})\b(?!-\w)",
    re.I,
)
_SHORT_ANSWER = re.compile(
    r"(?:yep|yeah|yup|(?P<no>nope|nah))\b|(?:he|she|it|they|you) (?:sure |certainly )?"
    r"(?:is|are|does|do|can|did|was|will)[.!]",
    re.IGNORECASE,
)
_ALTERNATIVE = re.compile(
    rf"[\"'”’)\]]*\s*(?:/|,?\s*(?:or|and)\b(?:\s+(?:maybe|perhaps|possibly))?|,(?=\s*\w+\W*$))"
    rf"[\s\"'“‘(]*({_WORD})\b",
    re.I,
)
# "No" is also a determiner, and "True" can open an expression or a noun phrase.
_STANDS_ALONE = re.compile(
    r"[\"'”’)\]]*\s*(?:$|[.,;:!(–—-]|(?:because|since|as|it|he|she|they|you|we|the|this|that|i)\b)",
    re.I,
)
_RESULT = re.compile(
    r"(?:\b(?:is|be|are|as|to|get|gives?(?: us)?|yields?|returns?|equals?|results? in|comes? out"
    r"|say|remains)"
    rf"|[=:→])[\s:\"'“‘]*(?:(?:\w+ly|indeed|still|also|therefore"
    rf"|thus) )*(not (?:\w+ly )?)?({_WORD})"
    r"\b(?![\"'”’]? (?:or|and) (?:not |\( ?)*(?:true|false)\b)(?=[\"'”’]?\s*(?:$|[.,;:!(✅✓]"
    r"|because"
    r"|since"
    r"|as\b|based|given|according|due|and\b))",
    re.I,
)
_EXPLANATION = re.compile(
    r"\b(?:because|since|as(?= \w+ \w+)|given that|due to|even though)\b", re.I
)
# What is true or false here is somebody's words, and not the thing that was asked.
_REPORTED = re.compile(r"['’]s (?:statement|claim)|\b(?:says|said|claims|premises?)\b", re.I)
_CONCESSION = re.compile(r"\b(?:while|although|even though)\b[^,]{0,300},", re.I)
_ANY = re.compile(rf"\b(?:{_WORD})\b", re.I)


@dataclass(frozen=True)
class Truth:
    holds: bool
    word: str = field(compare=False)

    def __str__(self) -> str:
        return self.word


def is_boolean_word(text: str) -> bool:
    return text.lower() in _TRUTH


def spellings(word: str) -> tuple[str, str]:
    """The pair that a word belongs to, in the word's own letter case."""
    yes, no = next(pair for pair in _PAIRS if word.lower() in pair)
    return (yes.title(), no.title()) if word[0].isupper() else (yes, no)


class Boolean(Kind):
    name = "boolean"
    _form = "yes or no, true or false, or the like"
    _closed = True

    def parse(self, text: str, question: Question) -> Truth | None:
        word = text.strip("()[]")
        return _truth(word, question) if word.lower() in _TRUTH else None

    def _target(self, target: Any, question: Question) -> Any:
        short = {"1": "true", "0": "false", "y": "yes", "n": "no", "t": "true", "f": "false"}
        return super()._target(short.get(str(target).lower(), target), question)

    def _stated(self, words: str, question: Question) -> list[Any]:
        return self._led(words, question) or self._claimed(words, question)

    def _led(self, sentence: str, question: Question) -> list[Truth]:
        text = plain(sentence)
        if label := _LABEL.match(text):
            text = text[label.end() :]
        elif option := question.options.get(text.strip("(). ")):
            text = option
        if short := _SHORT_ANSWER.match(text):
            return (
                [Truth(not short["no"], "no" if short["no"] else "yes")]
                if _is_plain(question)
                else []
            )
        first = _LEADING.match(text)
        if not first:
            return []
        value = _truth(first[2], question, negated=bool(first[1]))
        if other := _ALTERNATIVE.match(text, first.end()):
            result = _RESULT.search(text, other.end())  # "True and False is False" is no hedge
            return [] if result else [value, _truth(other[1], question)]
        return [value] if _STANDS_ALONE.match(text, first.end()) else []

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        return self._led(sentence, question) or self._asserted(plain(sentence), question)

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        text = _CONCESSION.sub("", plain(sentence))
        lead_in = re.match(r"(?:so|thus|therefore|hence|then|\w+ly)\b[,:]?\s*", text, re.I)
        return (
            self._led(text[lead_in.end() :] if lead_in else text, question)
            or self._asserted(text, question)
            or self._resulting(text, question)
        )

    def _asserted(self, text: str, question: Question) -> list[Truth]:
        holds = polarity(text, question)
        if holds is None:
            return []
        asked = [word for word in words(question.ask) if word in _TRUTH]
        return [Truth(holds, spellings(asked[0] if asked else "yes")[not holds])]

    def _resulting(self, text: str, question: Question) -> list[Truth]:
        """The value after the last "is", "=" or the like, in the main clause."""
        explained = _EXPLANATION.search(text, 12)
        main = (
            text[: explained.start()]
            if explained and _RESULT.search(text[: explained.start()])
            else text
        )
        if _REPORTED.search(main) or DOUBT.search(main) or GIVING_UP.search(main):
            return []
        results = list(_RESULT.finditer(main))
        if not results or SUPPOSITION.search(main):
            return []
        last = results[-1]
        if _ANY.search(main, last.end()) or re.search(
            r"but (?:it|that) \w+(?:n['’]t| not)", main[last.end() :]
        ):
            return []  # the sentence goes on to another value
        if re.search(r"\b(?:unlikely|impossible|never) (?:to )?$", main[: last.start()]):
            return []
        negated = bool(last[1] or re.search(r"(?:not|n['’]t) \w+ ?$", main[: last.start() + 3]))
        if last[1] and last[2] in ("True", "False"):
            return []  # "not True" is an expression, still to be worked out
        if last[2].lower() in ("correct", "incorrect") and "correct" not in question.ask:
            return []
        return [_truth(last[2], question, negated=negated)]

    def _may_contradict(self, line: str, value: Any, question: Question) -> bool:
        named = {_TRUTH[word.lower()] for word in _ANY.findall(line)}
        return bool(named - {getattr(value, "holds", None)})

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(_ANY.search(text) or len(content_words(text)) > 0)


def _is_plain(question: Question) -> bool:
    """Only to a yes-or-no question with no negation in it does "It is." mean yes."""
    return (
        question.ask.endswith("?")
        and " or " not in question.ask
        and not NEGATION.search(question.ask)
    )


def _truth(word: str, question: Question, *, negated: bool = False) -> Truth:
    lower = word.lower()
    holds = _TRUTH[lower] != negated
    if lower not in ("yes", "no") and question.text.count("?"):
        # To "Is this invalid?", the reply "invalid" means yes.
        negative = lower if not _TRUTH[lower] else _OPPOSITE[lower]
        asked = words(question.ask)
        if question.ask.endswith("?") and negative in asked and _OPPOSITE[negative] not in asked:
            holds = holds == bool(re.search(r"\b(?:and|or|not)\b", question.ask))
    return Truth(holds, f"not {word}" if negated else word)
