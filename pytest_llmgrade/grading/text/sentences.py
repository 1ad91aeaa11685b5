"""Sentence boundaries. Every search is bounded, so that a reply of any length costs the same."""

import re
from collections.abc import Iterator

from ..._util.patterns import regex

LONGEST = 1500

# It starts with a set of characters, which the engine can skip ahead to.
_STOP = regex(r"[\n。।！？.!?](?:(?<=\n)|(?<=[。।！？])\**|[.!?]{0,8}[\"”’'*_`)$]{0,4}(?=\s|$))")
_MONTHS = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
# The full stop of an abbreviation ends no sentence if what follows it goes on with one.
_ABBREVIATION = regex(
    r"(?:(?P<leading>\b(?:Mr|Mrs|Ms|Dr|St|Mt|Jr|Sr|Prof|Gen|Lt|Col|Capt|Rev|vs|approx|e\.g|i\.e"
    r"|cf|ca|bzw|sq|Rs)|(?:^|\n)[ \t*#]*\d{1,2}|(?:^|\n|\*\*|[:-] )[ \t]*\(?[A-Z])"
    rf"|\b(?P<numbering>{_MONTHS}|(?<=\w )Nos?|Nr|pp?|(?i:fig|vol|art|sec|ch|eq|ext|ref|tel|apt))"
    r"|\b(?P<trailing>(?:[A-Za-z]{1,2}\.){1,3}[A-Za-z]|Inc|Ltd|Corp|Co|Bros|Ave|Rd|Blvd|etc|al"
    r"|(?i:dept|est|incl|excl|min|max|hrs?|ft|lbs?|oz)))$"
)
_GOES_ON = (
    rf"[a-z(&]|[A-Z]{{3}}|(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|{_MONTHS})\b(?! (?:is|was))"
)
_SEQUELS = {
    "leading": re.compile(""),
    "numbering": re.compile(r" (?:[a-z]|[#A-Z-]{0,4}\d)"),
    "trailing": re.compile(rf" (?:{_GOES_ON})"),
}
_INITIAL = regex(r"(?:^|[\s.])[A-Z]$")
_STARTER = regex(
    r"\s+(?:The|This|That|These|It|Its|He|She|They|We|I|So|But|Here|There|Option|Let|Wait|No|In|If"
    r"|However|Therefore|Thus|Actually|Explanation|Answer|As|Since)\b"
)
_FINISHED = regex(r"(?:[.!?。।！？][\"”’'*_`)\]]*|\*\*|[}$]|\\[\])]|```|</\w+>)\s*$")


def _is_stop(text: str, stop: re.Match[str], *, initials: bool) -> bool:
    at = stop.start()
    if stop[0] != ".":
        is_quoted = stop[0][-1] in "\"”’'"  # as in: the song "Help!" was written by
        return not (is_quoted and text[stop.end() + 1 : stop.end() + 2].islower())
    if at > 6 and text[at - 7 : at].isalpha():
        return True
    start = max(0, at - 8)
    short = _ABBREVIATION.search(text, start, at)
    if short and _SEQUELS[str(short.lastgroup)].match(text, stop.end()):
        # As in "The answer is No. 91 is 7 times 13."
        return short[0] == "No" and "answer" in text[max(0, at - 40) : at].lower()
    return not (
        initials and _INITIAL.search(text, start, at) and not _STARTER.match(text, stop.end())
    )


def sentence_end(text: str, position: int, *, initials: bool = False) -> int:
    """The end of the sentence that holds `position`. With `initials`, "J. K." ends none."""
    limit = min(len(text), position + LONGEST)
    for stop in _STOP.finditer(text, position, limit):
        if _is_stop(text, stop, initials=initials):
            return stop.start() if stop[0] == "\n" else stop.end()
    return limit


def sentence_start(text: str, position: int, *, initials: bool = False) -> int:
    return next(sentences_before(text, position + 1, initials=initials), (0, 0))[0]


def sentences_before(text: str, end: int, *, initials: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence, last first. Most callers want only one or two."""
    while end > 0:
        if text[end - 1] == "\n":  # past a run of empty lines at once
            end -= len(tail := text[max(0, end - LONGEST) : end]) - len(tail.rstrip("\n"))
            continue
        start = max(text.rfind("\n", max(0, end - LONGEST), end) + 1, end - LONGEST)
        line_end, is_whole = end, start == 0 or text[start - 1] == "\n"
        for stop in reversed(list(_STOP.finditer(text, start, end))):
            if stop.end() < end and _is_stop(text, stop, initials=initials):
                yield stop.end(), end
                end = stop.end()
        if is_whole or end == line_end:
            if start < end:
                yield start, end
            end = start - is_whole


def sentences(text: str, *, initials: bool = False) -> list[str]:
    found, start = [], 0
    for stop in _STOP.finditer(text):
        if _is_stop(text, stop, initials=initials):
            found.append(text[start : stop.end()].strip())
            start = stop.end()
    found.append(text[start:].strip())
    return [sentence for sentence in found if sentence]


def has_closing_mark(text: str) -> bool:
    return text.endswith(".") or _FINISHED.search(text[-12:]) is not None
