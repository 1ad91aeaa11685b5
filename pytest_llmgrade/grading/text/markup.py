"""Take the Markdown and LaTeX off a piece of text, and bring its characters to one spelling."""

import re
import unicodedata
from collections.abc import Iterator

from ..._util.patterns import regex

# Private characters that stand where a box or bold type opens and closes.
BOX, BOX_END, BOLD, BOLD_END = "\ue010\ue011\ue012\ue013"
FACTORIAL = "\u01c3"  # looks like "!", which outside a formula is only an exclamation

_COMMAND = regex(
    r"\\(?:text(?:bf|it|rm|tt|normal)?|math(?:rm|bf|it|tt)|mbox|boxed|fbox)\s*\{"
    r"((?:[^{}]|\{[^{}]*\}){0,500})\}"
)
_EMPHASIS = regex(
    r"(?=[*_`])(?:(?<!\d)\*\*+|\*\*+(?!-?\d)|(?<!\w)__+|__+(?!\w)|`+"
    r"|(?<![\w*)])[*_](?=[^\s*_])([^*_\n]{1,200})(?<=\S)[*_](?!\w))"
)
_DELIMITER = regex(
    r"(?=[\\$<])(?:(?<!\\)\\[()\[\]]|\\(?:left|right|displaystyle)\b|\\[,;!]|\$\$"
    r"|(?<!\\)\$(?![\d-]|\([\d.,]{1,20}\)(?:[^$]{0,200}(?:\$[\d(]|\Z)))"  # $(1,250) is money
    r"|</?(?:b|i|u|em|strong|p|code)>)"
)
_FORMULA = regex(r"(?<![\\\d$])\$(?=[\d-])([^$]{1,300}?)(?<![\s\\(=/*+-])\$(?!\d)")
_LINK_OR_STRUCK_OUT = regex(r"\[([^\[\]]{1,200})\]\([^() ]*/[^() ]*\)|~~[^~]{1,200}~~")
_TIE = regex(r"(?<=[{}\d])~(?=[A-Za-z\\])")  # LaTeX's space before a unit
_ESCAPED = regex(r"(?<!\\)\\([$%&_# ])")
_LINE_LEAD = regex(r"^(?:[ \t]*(?:#{1,6}|>|[-*•+])[ \t]+(?=[\w(*\\$]))+")
_BOLD = regex(r"(?<!\d)\*\*([^*\n]{1,300})\*\*|\\textbf\{([^{}]{1,200})\}")
_MODEL_BOX = regex(r"<\|begin_of_box\|>(.{0,2000}?)<\|end_of_box\|>")
_BOX = regex(r"\\(?:boxed|fbox)\s*\{")
_BRACE = regex(r"\\.|[{}]", re.DOTALL)
_IN_FORMULA = regex(rf"(?<=\d)!(?=[$}}{BOX_END}]|\\[)\]]| ?[=*/×])")
_MAY_BE_MARKUP = regex(r"[^A-Za-z0-9 .,;:()/%=?-]")
_PAIRS = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "「": "」", "„": "“"}
_LONGEST_BOX = 2000
_MOST_BOXES = 60

_RAISED = regex("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+")
_VULGAR = regex("(?<=\\d)(?=[¼-¾⅐-⅞])")
_BASE = regex("(?<=[0-9])(?=[₀-₉])")
_SPACED_MINUS = regex(r"(?<![\w)] )(?<![\w)])− |(?<=[a-z]{2} )− (?=\d)")
_OTHER_DIGIT = regex(r"[^\D0-9]")
_FOLDS = (
    dict.fromkeys("‐‑‒–−﹣", "-")
    | {"’": "'", "⁄": "/", "\u200b": "", "\ufe0f": "", "٫": ".", "٬": ",", "⋅": "·"}
    | dict.fromkeys((BOX, BOX_END, BOLD, BOLD_END), "")
)
_FOLDED = regex(f"[{''.join(_FOLDS)}]")


def normal(text: str) -> str:
    """One spelling for dashes, spaces, wide letters, raised digits and the digits of any script."""
    if text.isascii():
        return text
    if "− " in text:
        text = _SPACED_MINUS.sub("-", text)
    if not unicodedata.is_normalized("NFKC", text):
        text = _VULGAR.sub(" ", _BASE.sub("_", _RAISED.sub(r"^\g<0>", text)))
        text = unicodedata.normalize("NFKC", text)
    text = _FOLDED.sub(lambda sign: _FOLDS[sign[0]], text)
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


def plain(text: str, *, latex: bool = False) -> str:
    """The text without markup. With `latex`, a formula keeps its commands."""
    text = text.strip()
    if text[:1] in "#>-*•+" and (lead := _LINE_LEAD.match(text)):
        text = text[lead.end() :]
    if "!" in text:
        text = _IN_FORMULA.sub(FACTORIAL, text)
    if "\\" in text and not latex:
        text = _TIE.sub(" ", text)
        for _ in range(3):  # \boxed{\text{...}} nests
            text = _COMMAND.sub(_inside, text)
    if "](" in text or "~~" in text:
        text = _LINK_OR_STRUCK_OUT.sub(_inside, text)
    if "\\" in text or "$" in text or "</" in text:
        text = _DELIMITER.sub("", _FORMULA.sub(_inside, text))
    if "*" in text or "_" in text or "`" in text:
        text = _EMPHASIS.sub(_inside, text)
    return (_ESCAPED.sub(_inside, text) if "\\" in text else text).strip()


def marked(text: str, *, latex: bool = False) -> str:
    """`normal` and `plain`, with a private character at each end of a box or of bold type."""
    if not _MAY_BE_MARKUP.search(text):
        return text.strip()
    text = normal(text)
    if "box" in text:
        text = _MODEL_BOX.sub(rf"{BOX}\1{BOX_END}", text)
        limit = len(text)
        for start, end, content in boxes(text):
            if content is not None and end <= limit:
                text, limit = f"{text[:start]}{BOX}{content}{BOX_END}{text[end:]}", start
    if "**" in text or "\\textbf" in text:
        text = _BOLD.sub(lambda bold: f"{BOLD}{bold[1] or bold[2]}{BOLD_END}", text)
    return plain(text, latex=latex)


def _inside(markup: re.Match[str]) -> str:
    return markup[1] or ""


def bare(text: str) -> str:
    """`normal` and `plain`, and without the quotes around it or the punctuation after it."""
    if not (_MAY_BE_MARKUP.search(text) or "- " in text):
        return text.strip().rstrip(".,; ")
    text = plain(normal(text)).rstrip(".,;!。। \t\n")
    if len(text) > 1 and _PAIRS.get(text[0]) == text[-1]:
        return text[1:-1].rstrip(".,;!").strip()
    return text


def closing_brace(text: str, start: int) -> int | None:
    """Where the brace that was opened just before `start` is closed."""
    depth = 1
    for brace in _BRACE.finditer(text, start, start + _LONGEST_BOX):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.start()
    return None


def boxes(text: str) -> Iterator[tuple[int, int, str | None]]:
    r"""The last \boxed{...}s, last first: start, end and content, which is None if not closed."""
    for box in reversed(list(_BOX.finditer(text))[-_MOST_BOXES:]):
        end = closing_brace(text, box.end())
        yield (
            (box.start(), box.end(), None)
            if end is None
            else (box.start(), end + 1, text[box.end() : end])
        )
