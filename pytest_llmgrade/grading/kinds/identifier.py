"""An id, such as TK-2041 or 005Wt000003NJZhIAO. It must match whole, and in its letter case."""

import re
from typing import Any

from ..question import Question
from .patterned import Patterned

_TOKEN = re.compile(r"[A-Za-z0-9](?:[\w@./:-]{0,200}[A-Za-z0-9])?")
_PLAIN_NUMBER = re.compile(r"\d{1,3}(?:st|nd|rd|th)?|\d+\.\d+|\d{4}-\d\d-\d\d|Q[1-4]")


class Identifier(Patterned):
    name = "id"
    _form = "the id alone"

    def parse(self, text: str, question: Question) -> str | None:
        text = _plain_hyphens(text).strip("[]()#\"'")
        return text if _TOKEN.fullmatch(text) else None

    def same(self, answer: str, target: str, question: Question) -> bool | None:
        if answer != target and answer.lower() == target.lower():
            # Where ids mix their cases, two that differ in case alone are two records.
            return target.isupper() or target.islower()
        return answer == target

    def _find(self, text: str, question: Question) -> list[Any]:
        tokens = [
            token for token in _TOKEN.findall(_plain_hyphens(text)) if re.search(r"[\d_@]", token)
        ]
        shaped = [token for token in tokens if not _PLAIN_NUMBER.fullmatch(token)]
        return [token for token in shaped if re.search(r"[A-Za-z]", token)] or shaped or tokens

    def _mentioned(self, text: str, question: Question) -> bool:
        return True  # an id may be an ordinary word


def _plain_hyphens(text: str) -> str:
    return text.replace("\u2011", "-").replace("\u2010", "-")
