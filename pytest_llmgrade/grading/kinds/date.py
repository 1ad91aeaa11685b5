"""A calendar date in any common spelling. Where day and month could be swapped, it says so."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from dateutil import parser

from ..question import Question
from .patterned import Patterned

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    r"(?<![\w/-])(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? (?:the )?)?(?P<date>"
    r"\d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|(?P<numeric>\d{1,2}[-/.]\d{1,2}[-/.](?:\d{4}|\d\d)\b)"
    rf"|{_DAY}[ -](?:of )?{_MONTH}(?:,?[ -]\d{{4}})?|{_MONTH} (?:the )?{_DAY}(?:,? \d{{4}})?"
    rf"|{_MONTH},? (?:of )?\d{{4}}|\d{{4}}-\d\d\b)(?:[T ]00:00(?::00)?)?",
    re.IGNORECASE,
)
_MONTH_ALONE = re.compile(rf"\b(?=[A-Z])(?i:{_MONTH})")
# Parsed against two defaults, the parts that were not written come out different.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 2))

Parts = tuple[int | None, int | None, int | None]


@dataclass(frozen=True)
class Day:
    senses: frozenset[Parts]  # two, for a date such as 01/02/2024
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


def is_date(text: str) -> bool:
    found = _DATE.fullmatch(text)
    return bool(found and re.search(r"\d{4}", text) and _day(found, Question()))


class Date(Patterned):
    name = "date"
    _form = "a date"

    def parse(self, text: str, question: Question) -> Day | None:
        if found := _DATE.fullmatch(text):
            return _day(found, question)
        return _month(text) if _MONTH_ALONE.fullmatch(text.title()) else None

    def same(self, answer: Day, target: Day, question: Question) -> bool | None:
        if answer == target and (len(answer.senses) == 1 or _digits(answer) == _digits(target)):
            return True
        if len(answer.senses) > 1 and len(target.senses) > 1:
            return False  # both are in the same notation, whichever that is
        results = {_agree(said, wanted) for said in answer.senses for wanted in target.senses}
        return results.pop() if len(results) == 1 else None

    def _flaw(self, target: Day) -> str | None:
        if len(target.senses) == 1:
            return None
        both = " or ".join(sorted("{}-{:02}-{:02}".format(*sense) for sense in target.senses))
        return f'the target "{target}" can be {both}. Write the one that you mean.'

    def _find(self, text: str, question: Question) -> list[Any]:
        days = [day for found in _DATE.finditer(text) if (day := _day(found, question))]
        return days or [_month(name) for name in _MONTH_ALONE.findall(text)]


def _day(found: re.Match[str], question: Question) -> Day | None:
    orders = [False]
    if found["numeric"]:
        asked = question.text.upper()
        day_first, month_first = (bool(re.search(form, asked)) for form in ("DD.MM", r"MM.DD.YY"))
        orders = [day_first] if day_first != month_first else [False, True]
    text = re.sub(r"\b(?:of|the) ", "", found["date"])
    senses = set()
    for day_first in orders:
        try:
            one, other = (
                parser.parse(text, default=base, dayfirst=day_first) for base in _DEFAULTS
            )
        except (ValueError, OverflowError):
            continue
        year, month, day = (
            getattr(one, part) if getattr(one, part) == getattr(other, part) else None
            for part in ("year", "month", "day")
        )
        senses.add((year, month, day))
    return Day(frozenset(senses), found["date"]) if senses else None


def _month(name: str) -> Day:
    return Day(frozenset({(None, parser.parse(name, default=_DEFAULTS[0]).month, None)}), name)


def _digits(day: Day) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", day.text)[:2]]


def _agree(said: Parts, wanted: Parts) -> bool | None:
    """The answer may say more than the target does. If it says less, that settles nothing."""
    pairs = [(one, other) for one, other in zip(said, wanted, strict=True) if other is not None]
    if any(one is not None and one != other for one, other in pairs):
        return False
    return None if any(one is None for one, _ in pairs) else True
