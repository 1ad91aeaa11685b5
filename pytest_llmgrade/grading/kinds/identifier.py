"""An id, such as TK-2041, or a URL. It must match whole, with its punctuation."""

import re

from ..._util.patterns import regex
from ..question import Question
from .base import Kind, Sentence, Span, longest

_TOKEN = regex(r"[A-Za-z0-9/](?:[A-Za-z0-9_@./:?=&#%~+-]{0,500}[A-Za-z0-9/=+])?")
_PLAIN_NUMBER = regex(r"\d{1,3}(?:st|nd|rd|th)?|\d+\.\d+|\d{4}(?:-\d\d-\d\d)?|Q[1-4]")
_LINK = regex(r"\[([^\[\]\n]{1,200})\]\((\w+://[^() ]{1,500})\)")
_HOST = regex(r"\w+://[^/]*")


class Identifier(Kind):
    name = "id"
    _form = "the id alone"

    def parse(self, text: str, question: Question) -> str | None:
        text = text.strip("[]()<>#\"'")
        return text if _TOKEN.fullmatch(text) else None

    def same(self, answer: str, target: str, question: Question) -> bool | None:
        if host := _HOST.match(target):  # only a URL's path has letter case
            end = host.end()
            paths = {"" if url[end:] == "/" else url[end:] for url in (answer, target)}
            return answer[:end].lower() == host[0].lower() and len(paths) == 1
        if answer != target and answer.lower() == target.lower():
            # Where ids mix their cases, two that differ in case alone are two records.
            return target.isupper() or target.islower()
        return answer == target

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """A Markdown link stands for its URL, unless its words are an id themselves."""
        links = _LINK.finditer(text) if "](" in text else ()
        return [Span(*link.span(), link[2], "id") for link in links if not ids_in(link[1])]

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        found = ids_in(sentence.text)
        shaped = [span for span in found if span.form == "id" and "answer" not in span.value]
        # An id may also be an ordinary word, which only its place shows.
        return shaped or longest([*found, *super()._spans(sentence, question)])


def ids_in(text: str) -> list[Span]:
    return [
        Span(*token.span(), token[0], "whole" if _PLAIN_NUMBER.fullmatch(token[0]) else "id")
        for token in _TOKEN.finditer(text)
        if re.search(r"[\d_@]|://", token[0])
    ]
