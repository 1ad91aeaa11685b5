"""Find the places where a reply says in so many words what its answer is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..language.caseless import lowered
from ..language.markup import closing_brace
from ..language.sentences import LONGEST, sentence_end, sentence_start
from .scene import Scene

_BE = (
    r"(?:is|are|was|remains|becomes|(?:would|should|must|will|has to|might|could|may)(?: \w+ly)? be"
    r"|(?:seems|appears) to be)"
)
_ADVERB = r"(?:[ ,]{1,2}(?:therefore|thus|then|here|now|still|indeed|\w{3,12}ly),?)?"
_TOPIC = r"(?: (?:to|for|from|among|based on|that|in) [^\n:]{1,160}?)?"

# Each cue is tried only where its anchor word stands, which keeps long replies cheap.
_CUES = {
    "answer": re.compile(
        rf"answers?(?: (?:choice|option))?(?:\**{_TOPIC}{_ADVERB} {_BE}\b[ *]{{0,3}}:?"
        r"|(?: \([^()\n]{1,30}\))?[ *_]{0,3}[:：=]|[*_]{0,2}[ \t]*(?=\n)| [-–—] )"
    ),
    "option": re.compile(rf"option\**{_TOPIC}{_ADVERB}(?: {_BE}\b[ *]{{0,3}}:?|\**:)"),
    "choice": re.compile(rf"choice\**{_TOPIC}{_ADVERB}(?: {_BE}\b[ *]{{0,3}}:?|\**:)"),
    "boxed": re.compile(r"boxed\s*\{"),
    "####": re.compile(r"####[ \t]*"),
    "\na:": re.compile(r"\na:[ \t]*"),
}
_CHOSEN = re.compile(
    r"\b(?:correct|right|best|closest|final|only|most \w+|appropriate|matching|my)(?: \w+)? \**$"
)
_HEADING = re.compile(r"(?:^|\n)[ \t#*_]*(?:final |the |correct )*$")
_NOT_THE_ANSWER = re.compile(
    r"\b(?:wrong|incorrect|other|another|possible|each|every|an|this|that|your|no|whose|to)"
    r" \**$"
)
_BLOCK_LINE = re.compile(r"[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]")
_NEXT_LINE = re.compile(r"[\s*_:]{0,200}?(?=\*\*\S|[^\s*_:])")
_FENCED = re.compile(
    r"```\w*\n(.{0,2000}?)```|\\\[(.{0,2000}?)\\\]|\$\$(.{0,2000}?)\$\$", re.DOTALL
)
_MOST_ANCHORS = 400


class Statement(NamedTuple):
    rule: str
    before: str  # the sentence up to the cue
    words: str  # what the cue points to
    after: str  # the rest of the sentence, when `words` is enclosed
    start: int
    end: int
    whole: bool = False  # the words count only if they are nothing but a value


def statements(scene: Scene) -> Iterator[Statement]:
    """The last statement comes first."""
    text, initials = scene.text, scene.kind._open_ended
    lower = lowered(text)
    places = {anchor: at for anchor in _CUES if (at := lower.rfind(anchor)) >= 0}
    for _ in range(_MOST_ANCHORS):
        anchor = max(places, key=places.__getitem__, default="")
        at = places.get(anchor, -1)
        if at < 0:
            return
        places[anchor] = lower.rfind(anchor, 0, at)
        if statement := _statement_at(text, lower, anchor, at, initials):
            yield statement


def _statement_at(text: str, lower: str, anchor: str, at: int, initials: bool) -> Statement | None:
    lead = lower[max(0, at - 40) : at]
    if anchor == "answer" and lead.endswith("<") and lower.startswith("answer>", at):
        close = lower.find("</answer>", at, at + LONGEST)
        end = close if close >= 0 else sentence_end(text, at)
        return Statement(
            "answer_tag", "", text[at + 7 : end].strip(), "", at - 1, end + 9 * (close >= 0)
        )
    if anchor in ("option", "choice") and not _CHOSEN.search(lead):
        return None
    cue = _CUES[anchor].match(lower, at)
    if not cue:
        return None
    start = sentence_start(text, at)
    if anchor == "boxed":
        brace = closing_brace(text, cue.end())
        if brace is None:
            return None
        end = sentence_end(text, brace)
        return Statement(
            "boxed", text[start:at], text[cue.end() : brace], text[brace + 1 : end], start, end
        )
    if anchor == "\na:":
        end = sentence_end(text, cue.end())
        if re.match(r".*\s*\n\s*B:", text[cue.end() : cue.end() + LONGEST]):
            return None  # the first of a list of options
        return Statement("stated", "", text[cue.end() : end], "", at + 1, end, whole=True)
    if anchor == "####":
        end = (text.find("\n", at, at + LONGEST) + 1 or min(len(text), at + LONGEST) + 1) - 1
        return Statement("hashes", "", text[cue.end() : end], "", at, end, whole=True)
    is_heading = not cue[0].strip("*_ \t").removeprefix("answer")
    if _NOT_THE_ANSWER.search(lead) or (is_heading and not _HEADING.search(lead)):
        return None
    words, end = words_after(text, cue.end(), initials=initials)
    return Statement("stated", text[start : cue.end()], words, "", start, end)


def words_after(text: str, position: int, *, initials: bool) -> tuple[str, int]:
    """The rest of the sentence. If that is empty or ends in a colon, the line or block below."""
    end = sentence_end(text, position, initials=initials)
    words = text[position:end].strip()
    if words.strip("*_: \t") and not words.rstrip("*_").endswith(":"):
        return words, end
    below = _NEXT_LINE.match(text, end)
    if not below:
        return "", end
    start = below.end()
    if fenced := _FENCED.match(text, start):
        return fenced[fenced.lastindex or 0].strip(), fenced.end()
    if _BLOCK_LINE.match(text, start):
        blank = text.find("\n\n", start, start + LONGEST)
        end = blank if blank >= 0 else min(len(text), start + LONGEST)
    else:
        end = sentence_end(text, start, initials=initials)
    return text[start:end].strip(), end
