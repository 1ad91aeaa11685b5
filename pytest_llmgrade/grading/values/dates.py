"""Dates in any common spelling, with the month names and the order of a language, and times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from ..._util.patterns import regex
from ..question import Question
from ..text.words import LETTER

MONTHS = (  # not the calendar module's, which follow the machine's locale
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    """.split()  # noqa: SIM905
_ORDINALS += [f"twenty-{word}" for word in _ORDINALS[:9]] + ["thirtieth", "thirty-first"]
_BUDDHIST_ERA = 543

_TIME = regex(
    r"(?:at |um )?(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?|(?P<clock>o'clock|uhr))?"
)

Parts = tuple[int | None, int | None, int | None]  # year, month and day


@dataclass(frozen=True)
class Day:
    senses: frozenset[Parts]  # two, for a date such as 01/02/2024
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


@cache
def _months(locale: str) -> dict[str, int]:
    found = {"sept": 9}
    for number, name in enumerate(MONTHS, start=1):
        found |= {name.lower(): number, name[:3].lower(): number}
    if locale != "en":
        from babel.dates import get_month_names

        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                names = get_month_names(width, context, re.split("[-_]", locale)[0].lower())
                found |= {name.lower().rstrip("."): n for n, name in names.items()}
    return found


@cache
def _pattern(locale: str) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_months(locale), key=len, reverse=True)))
    month = rf"(?:{names})(?!{LETTER})(?:\.(?= \d))?"
    day = rf"(?:\d{{1,2}}(?:st|nd|rd|th|er|º)?(?!\d)|{'|'.join(_ORDINALS[::-1])})"
    year = r"(?:,? (?:of |del? |พ\.ศ\. )?|,|-)\d{4}(?!\d)"
    return re.compile(
        r"(?:(?<![A-Za-z0-9/-])|(?<=\d{4}-\d\d-\d\d/))"  # ISO 8601 writes a period with a slash
        r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:the )?(?:"
        r"(?P<iso>\d{4}(?:[-/.]\d{1,2}[-/.]\d{1,2}|-\d\d(?!-))(?!\d))"
        r"|(?P<signed>(?:\d{4} ?[年년] ?)?\d{1,2} ?[月월](?: ?\d{1,2} ?[日号일])?)"
        r"|(?P<numeric>\d{1,2}[-/.] ?\d{1,2}[-/.] ?(?:\d{4}|\d\d)(?!\d))"
        rf"|(?P<day>{day})(?:\.? (?:of |de |day of )?|[-.])?(?P<month>{month})(?P<year>{year})?"
        rf"|(?P<month2>{month})(?: (?:the )?(?P<day2>{day}))?(?P<year2>{year})?"
        r")(?:[T ]00:00(?::00)?Z?| (?:года|г)\b)?",
        re.IGNORECASE,
    )


def whole_date(text: str, question: Question) -> Day | None:
    found = _pattern(question.locale).fullmatch(text)
    return _day(found, question) if found else None


def dates(text: str, question: Question) -> Iterator[tuple[int, int, Day]]:
    for found in _pattern(question.locale).finditer(text):
        # Alone, "may" and "march" are months only with a capital.
        is_word = found[0].endswith(found["month2"] or "\0") and question.locale == "en"
        if not (is_word and found["month2"].islower()) and (day := _day(found, question)):
            yield found.start(), found.end(), day


def _day(found: re.Match[str], question: Question) -> Day | None:
    numbers = [int(digits) for digits in re.findall(r"\d+", found[0])]
    senses: list[Parts]
    if found["iso"] or found["signed"]:
        parts: list[int | None] = [*numbers[:3], None, None]
        if numbers[0] < 100:  # it has no year
            parts.insert(0, None)
        senses = [(parts[0], parts[1], parts[2])]
    elif found["numeric"]:
        one, other, year = numbers[:3]
        year += 0 if year > 99 else 2000 if year < 69 else 1900
        senses = [
            (year, other, one) if first else (year, one, other) for first in _orders(question)
        ]
    else:
        name = (found["month"] or found["month2"]).lower().rstrip(".")
        day, dated = (found["day"] or found["day2"] or "").lower(), found["year"] or found["year2"]
        number = _ORDINALS.index(day) + 1 if day in _ORDINALS else int(re.sub(r"\D", "", day) or 0)
        year = int(dated[-4:]) if dated else 0
        if question.locale == "th" and year > 2400:
            year -= _BUDDHIST_ERA
        senses = [(year or None, _months(question.locale).get(name, 0), number or None)]
    valid = frozenset(filter(_exists, senses))
    return Day(valid, found[0]) if valid else None


def _orders(question: Question) -> list[bool]:
    """Whether the day comes first: one answer, or both if nothing says."""
    asked = question.text.upper()
    day_first, month_first = (bool(re.search(form, asked)) for form in ("DD.MM", r"MM.DD.YY"))
    if day_first != month_first:
        return [day_first]
    if question.locale == "en":
        return [False, True]
    from babel import Locale, UnknownLocaleError

    try:
        form = Locale.parse(question.locale.replace("-", "_")).date_formats["short"].pattern
    except (UnknownLocaleError, ValueError):
        return [False, True]
    return [False, True] if form.startswith("y") else [form.index("d") < form.index("M")]


def _exists(parts: Parts) -> bool:
    year, month, day = parts
    try:
        date(year or 2000, month or 0, 1 if day is None else day)
    except ValueError:
        return False
    return True


def same_day(answer: Day, target: Day) -> bool | None:
    if len(answer.senses) > 1 and len(target.senses) > 1:  # in one notation, whichever that is
        said, wanted = (list(map(int, re.findall(r"\d+", d.text)[:2])) for d in (answer, target))
        return answer == target and said == wanted
    results = {_agree(said, wanted) for said in answer.senses for wanted in target.senses}
    return results.pop() if len(results) == 1 else None


def _agree(said: Parts, wanted: Parts) -> bool | None:
    """The answer may say more than the target does. If it says less, that settles nothing."""
    pairs = [(one, other) for one, other in zip(said, wanted, strict=True) if other is not None]
    if any(one is not None and one != other for one, other in pairs):
        return False
    return None if any(one is None for one, _ in pairs) else True


def time_of_day(text: str) -> frozenset[int] | None:
    """The seconds since midnight that a time can mean: two, for "7:30" with no AM or PM."""
    text = {"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}.get(text.lower(), text.lower())
    found = _TIME.fullmatch(text)
    if not found or not (found["half"] or found["clock"] or ":" in text or "h" in text):
        return None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if hour > 24 or minute > 59 or (found["half"] and hour > 12):
        return None
    hours = [hour % 24]
    if found["half"]:
        hours = [hour % 12 + 12 if found["half"] == "p" else hour % 12]
    elif 0 < hour <= 12 and not found["hour"].startswith("0") and found["clock"] != "uhr":
        hours = [hour % 12, hour % 12 + 12]
    return frozenset(each * 3600 + minute * 60 + second for each in hours)


def times_in(text: str) -> list[str]:
    found = (each[0].strip() for each in _TIME.finditer(text[:2000].lower()))
    return [each for each in found if time_of_day(each)]
