"""Take the Markdown and LaTeX off a piece of text."""

import re
from collections.abc import Iterator
from functools import lru_cache

_COMMAND = re.compile(
    r"\\(?:text(?:bf|it|rm|tt|normal)?|math(?:rm|bf|it|tt)|mbox|boxed|fbox)\s*\{"
    r"((?:[^{}]|\{[^{}]*\}){0,500})\}"
)
_EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<![\w*)])[*_](?=[^\s*_])([^*_\n]{1,200})(?<=\S)[*_](?!\w)")
_DELIMITER = re.compile(r"\\[()\[\]]|\\(?:left|right|displaystyle)\b|\\[,;!]|(?<!\\)\$(?!\d)|\$\$")
_LINK_OR_STRUCK_OUT = re.compile(r"\[([^\[\]]{1,200})\]\([^() ]*/[^() ]*\)|~~[^~]{1,200}~~")
_ESCAPED = re.compile(r"\\([$%&_# ])")
_LINE_LEAD = re.compile(r"^(?:[ \t]*(?:#{1,6}|>|[-*•+])[ \t]+(?=\w|\(|\*))+")
_BOLD = re.compile(r"\*\*([^*\n]{1,200})\*\*")
_LIST = re.compile(r"(?:^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t].*\n?){2,}", re.MULTILINE)
_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_PAIRS = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_LONGEST_BOX = 2000


@lru_cache(maxsize=64)  # several rules look at each sentence
def plain(text: str) -> str:
    text = text.strip()
    if lead := _LINE_LEAD.match(text):
        text = text[lead.end() :]
    if "\\" in text:
        for _ in range(3):  # \boxed{\text{...}} nests
            text = _COMMAND.sub(_inside, text)
    if "](" in text or "~~" in text:
        text = _LINK_OR_STRUCK_OUT.sub(_inside, text)
    if "\\" in text or "$" in text:
        text = _DELIMITER.sub("", text)
    if "*" in text or "_" in text or "`" in text:
        text = _EMPHASIS.sub(_inside, text)
    return (_ESCAPED.sub(_inside, text) if "\\" in text else text).strip()


def _inside(markup: re.Match[str]) -> str:
    return markup[1] or ""


def bare(text: str) -> str:
    """`plain`, and without the quotes around it or the punctuation after it."""
    text = plain(text).rstrip(".,;!。 \t\n")
    if len(text) > 1 and _PAIRS.get(text[0]) == text[-1]:
        return text[1:-1].rstrip(".,;!").strip()
    return text


def bold(text: str) -> list[str]:
    return _BOLD.findall(text)


def last_list(text: str) -> str:
    """The last run of two or more bulleted or numbered lines."""
    runs = _LIST.findall(text[-6000:])
    return runs[-1].strip() if runs else ""


def closing_brace(text: str, start: int) -> int | None:
    """Where the brace that was opened just before `start` is closed."""
    depth = 1
    for brace in _BRACE.finditer(text, start, start + _LONGEST_BOX):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.start()
    return None


def boxes(text: str) -> Iterator[tuple[int, int, str | None]]:
    r"""Each \boxed{...}, last first: start, end and content, which is None if it is not closed."""
    for box in reversed(list(_BOX.finditer(text))):
        end = closing_brace(text, box.end())
        yield (
            (box.start(), box.end(), None)
            if end is None
            else (box.start(), end + 1, text[box.end() : end])
        )
