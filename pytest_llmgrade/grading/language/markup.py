"""Take the Markdown and LaTeX off a piece of text."""

import re
from collections.abc import Iterator

_COMMAND = re.compile(
    r"\\(?:text(?:bf|it|rm|tt|normal)?|math(?:rm|bf|it|tt)|mbox|boxed|fbox)\s*\{"
    r"((?:[^{}]|\{[^{}]*\}){0,500})\}"
)
_EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<![\w*)])[*_](?=[^\s*_])([^*_\n]{1,200})(?<=\S)[*_](?!\w)")
_DELIMITER = re.compile(r"\\[()\[\]]|\\(?:left|right|displaystyle)\b|\\[,;!]|(?<!\\)\$(?!\d)|\$\$")
_ESCAPED = re.compile(r"\\([$%&_# ])")
_LINE_LEAD = re.compile(r"^(?:[ \t]*(?:#{1,6}|>|[-*•+])[ \t]+(?=\w|\(|\*))+")
_HAS_MARKUP = re.compile(r"[\\*_`$]")
_BOLD = re.compile(r"\*\*([^*\n]{1,200})\*\*")
_LIST = re.compile(r"(?:^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t].*\n?){2,}", re.MULTILINE)
_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_PAIRS = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_LONGEST_BOX = 2000


def plain(text: str) -> str:
    text = _LINE_LEAD.sub("", text.strip())
    if not _HAS_MARKUP.search(text):
        return text
    for _ in range(3):  # \boxed{\text{...}} nests
        text, count = _COMMAND.subn(r"\1", text)
        if not count:
            break
    text = _EMPHASIS.sub(r"\1", _DELIMITER.sub("", text))
    return _ESCAPED.sub(r"\1", text).strip()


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
