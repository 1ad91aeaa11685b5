"""Sentence boundaries. Every search is bounded, so that a reply of any length costs the same."""

import re
from collections.abc import Iterator

LONGEST = 1500

# It starts with a set of characters, which the engine can skip ahead to.
_STOP = re.compile(r"[\n。.!?](?:(?<=[\n。])|[.!?]{0,8}[\"”’'*_`)]{0,4}(?=\s|$))")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|St|Mt|Jr|Sr|Prof|Gen|Lt|Col|Capt|Rev|vs|approx|e\.g|i\.e|Jan|Feb|Mar|Apr"
    r"|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|(?:^|\n)[ \t*]*\d{1,2}|\*\*\(?[A-Z])$"
)
_INITIAL = re.compile(r"(?:^|[\s.])[A-Z]$")
_STARTER = re.compile(
    r"\s+(?:The|This|That|These|It|Its|He|She|They|We|I|So|But|Here|There|Option|Let|Wait|No|In|If"
    r"|However|Therefore|Thus|Actually|Explanation|Answer|As|Since)\b"
)
_ENDS_ON_RESULT = re.compile(r"^(?:So|Therefore|Thus)\b.*(?:\d|[Tt]rue|[Ff]alse)$")
_DANGLING = re.compile(
    r"(?:\b(?:the|an|of|to|and|or|but|is|are|that|which|with|for|so|if|by|in)|, \w+ing| \*\*)$"
)
_FINISHED = re.compile(r"(?:[.!?。][\"”’'*_`)\]]*|\*\*|[}$]|\\[\])]|```|</\w+>)\s*$")


def _is_stop(text: str, stop: re.Match[str], *, initials: bool) -> bool:
    if stop[0] != ".":
        is_quoted = stop[0][-1] in "\"”’'"  # as in: the song "Help!" was written by
        return not (is_quoted and text[stop.end() + 1 : stop.end() + 2].islower())
    start = max(0, stop.start() - 8)
    if stop.start() > 6 and text[stop.start() - 7 : stop.start()].isalpha():
        return True
    if _ABBREVIATION.search(text, start, stop.start()):
        return False
    return not (
        initials
        and _INITIAL.search(text, start, stop.start())
        and not _STARTER.match(text, stop.end())
    )


def sentence_end(text: str, position: int, *, initials: bool = False) -> int:
    """The end of the sentence that holds `position`. With `initials`, "J. K." ends none."""
    limit = min(len(text), position + LONGEST)
    for stop in _STOP.finditer(text, position, limit):
        if _is_stop(text, stop, initials=initials):
            return stop.start() if stop[0] == "\n" else stop.end()
    return limit


def sentence_start(text: str, position: int) -> int:
    start = max(text.rfind("\n", max(0, position - 400), position) + 1, position - 400, 0)
    for stop in _STOP.finditer(text, start, position):
        if stop.end() < position and _is_stop(text, stop, initials=False):
            start = stop.end()
    return start


def sentences(text: str, *, initials: bool = False) -> list[str]:
    found, start = [], 0
    for stop in _STOP.finditer(text):
        if _is_stop(text, stop, initials=initials):
            found.append(text[start : stop.end()].strip())
            start = stop.end()
    found.append(text[start:].strip())
    return [sentence for sentence in found if sentence]


def sentences_backwards(text: str, *, initials: bool = False) -> Iterator[str]:
    """Last first, and a line at a time, since most readers want only one or two."""
    for line in reversed(text.split("\n")):
        yield from reversed(sentences(line, initials=initials)) if line else ()


def is_unfinished(text: str) -> bool:
    """A long text that stops with no closing mark, or that has begun to repeat itself."""
    if len(text) < 300:
        return False
    return not _FINISHED.search(text[-12:]) or _is_looping(text)


def _is_looping(text: str) -> bool:
    return len(text) > 300 and text.count(text[-80:], -1000) > 3


def looks_cut_off(text: str) -> bool:
    """For replies that come with no finish reason: prose that stops in mid-sentence."""
    tail = text[-300:].rstrip()
    if len(text) > 200 and _DANGLING.search(tail[-16:]):
        return True
    if _FINISHED.search(tail[-12:]):
        return False
    last = tail[sentence_start(tail, len(tail)) :]
    if _is_looping(text):
        return True
    if _ENDS_ON_RESULT.search(last) or (len(last.split()) < 20 and not re.search(r"[a-z]", last)):
        return False
    return len(text) > 200 and (len(last.split()) > 6 or last.endswith((",", ":", "=", "(")))
