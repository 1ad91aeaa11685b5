"""A month of the year, by its name or as a query gives it: March, Mar, 2025-03."""

import re
from typing import Any

from ..question import Question
from .patterned import Patterned

MONTHS = (  # not the calendar module's, which follow the locale
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_NAME = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS) + "|Sept"
_NUMBERED = r"(?<![\d-])\d{4}[-/](0[1-9]|1[0-2])"
_WHOLE = re.compile(
    rf"(?:in )?({_NAME})\.?(?:,? (?:of )?\d{{4}})?|{_NUMBERED}(?:-01)?|(0?[1-9]|1[0-2])", re.I
)
_IN_PROSE = re.compile(rf"\b({_NAME})\b(?! (?:I|we)\b)|{_NUMBERED}(?![\d-])")


class Month(Patterned):
    name = "month"
    _form = "the month's name"

    def parse(self, text: str, question: Question) -> str | None:
        found = _WHOLE.fullmatch(text)
        return _month(found) if found else None

    def _find(self, text: str, question: Question) -> list[Any]:
        return list(map(_month, _IN_PROSE.finditer(text)))


def _month(found: re.Match[str]) -> str:
    said = found[found.lastindex or 0]
    if said.isdigit():
        return MONTHS[int(said) - 1]
    return next(month for month in MONTHS if month.startswith(said[:3].title()))
