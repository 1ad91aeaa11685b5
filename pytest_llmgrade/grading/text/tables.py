"""Write a row of a Markdown table as a sentence, so that each cell stands beside its heading."""

import re

from ..._util.patterns import regex

_RULE = regex(r"^[ \t]*\|?(?:[ \t]*:?-{2,}:?[ \t]*\|)+(?:[ \t]*:?-{2,}:?)?[ \t]*$", re.MULTILINE)
_ROW = regex(r"^[ \t]*\|.*$", re.MULTILINE)
_FARTHEST = 12_000  # characters from a row up to its headings


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|")]


def row_in_words(text: str, start: int, end: int) -> str | None:
    """ "Order 88 Status: shipped, Total: $5". The headings and their rule give no words.

    None if these characters are no row of a table.
    """
    row = text[start:end]
    if not row.lstrip().startswith("|") or (start and text[start - 1] != "\n"):
        return None
    if _RULE.match(row) or _RULE.match(text, end + 1):
        return ""
    rules = list(_RULE.finditer(text, max(0, start - _FARTHEST), start))
    above = text[max(0, rules[-1].start() - 1000) : rules[-1].start()] if rules else ""
    headings, cells = _cells(above.rstrip("\n").rpartition("\n")[2]), _cells(row)
    if not above or len(headings) != len(cells):
        return None
    if [heading.lower() for heading in headings[1:]] == ["value"]:  # the first column names it
        return f"{cells[0]}: {cells[1]}"
    named = [f"{name}: {cell}" for name, cell in zip(headings[1:], cells[1:], strict=True)]
    return f"{headings[0]} {cells[0]} {', '.join(named)}"


def tables_in_words(text: str) -> str:
    def in_words(row: re.Match[str]) -> str:
        words = row_in_words(text, *row.span())
        return row[0] if words is None else words

    return _ROW.sub(in_words, text) if "|" in text else text
