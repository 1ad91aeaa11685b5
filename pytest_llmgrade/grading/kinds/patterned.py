"""The prose rules for kinds whose values can be spotted in a sentence by their shape."""

import re
from abc import abstractmethod
from typing import Any

from ..language.markup import bold, plain
from ..question import Question
from .base import Kind
from .focus import BOUND, answering_clauses

_CLAUSE = re.compile(r", (?=which\b|with\b)|\b(?:because|since)\b|[()]")
_ASIDE = re.compile(r"\b(?:rather than|instead of|followed by|ahead of)\b.*")


class Patterned(Kind):
    @abstractmethod
    def _find(self, text: str, question: Question) -> list[Any]:
        """Every value in the text, in order."""

    def _stated(self, words: str, question: Question) -> list[Any]:
        whole = self._value(words, question)
        return self._claimed(words, question) if whole is None else [whole]

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        found = [
            value
            for part in _CLAUSE.split(_ASIDE.sub("", plain(sentence)))
            for clause in answering_clauses(part, question)
            for value in self._find(clause, question)
            if not BOUND.search(clause.partition(str(value))[0][-16:])
        ]
        if len(found) < 2 or re.search(r"\bor\b", sentence):
            return found
        given = self._find(question.text, question)
        emphasised = [value for part in bold(sentence) for value in self._find(part, question)]
        found = [value for value in found if value in emphasised] or found
        return [value for value in found if value not in given] or found

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        whole = super()._opened(sentence, question)
        return whole or (self._claimed(sentence, question) if bold(sentence) else [])

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(self._find(text[-4000:], question))
