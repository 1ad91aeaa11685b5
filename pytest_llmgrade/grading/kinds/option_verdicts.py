"""Read a reply that goes through the options one by one and marks each right or wrong."""

import re

from ..language.markup import plain
from ..language.stance import NEGATION
from ..question import LETTERS, Question
from .option_text import option_equal_to

_ENTRY = re.compile(
    r"^[ \t]*+(?:[-*•]|\d\.)?[ \t*]*(?:(?:Option|Choice) \(?([A-Z])\b\)?|\(([A-Z])\)"
    r"|([A-Z])[).:])(.*)$",
    re.MULTILINE,
)
_TICKED = re.compile(r"\[[xX]\] (.+)")
_APPROVAL = re.compile(
    r"(?:(?:^|[.:–—()-])\s*|\b(?:is|be|seems|appears)\s+(?:indeed |also )?(?:the )?)"
    r"(?:correct|true|right answer|best (?:answer|option|choice|fit|match))(?=\s*(?:$|[.,;:!)–—-]"
    r"|answer|option|choice|one|conclusion|because|since|as\b))|[✓✔✅]",
    re.IGNORECASE,
)
_REJECTION = re.compile(
    r"\b(?:incorrect|false|wrong|not (?:the )?(?:correct|true|right))\b|[✗✘❌]", re.I
)
_ASKS_FOR_THE_FALSE = re.compile(r"\b(?:not|except|false|incorrect)\b", re.IGNORECASE)
_LAST_CHARACTERS = 6000


def approved_options(text: str, question: Question) -> tuple[list[str], str]:
    """The options marked as right in the last such list, and the entry that says so."""
    if ticked := _TICKED.findall(text[-_LAST_CHARACTERS:]):
        letters = [letter for box in ticked if (letter := option_equal_to(box, question))]
        return letters, ticked[0]
    entries: dict[str, str] = {}
    for entry in _ENTRY.finditer(text[-_LAST_CHARACTERS:]):
        letter = entry[1] or entry[2] or entry[3]
        if letter in (question.options or LETTERS):
            entries[letter] = entry[0]
    if len(entries) < 2 or _ASKS_FOR_THE_FALSE.search(question.ask):
        return [], ""
    approved = [
        letter
        for letter, entry in entries.items()
        if _is_approved(plain(entry), question.options.get(letter, ""))
    ]
    return approved, entries[approved[0]].strip() if approved else ""


def _is_approved(entry: str, option: str) -> bool:
    comment = entry.replace(option.rstrip("."), "", 1)
    approval = _APPROVAL.search(comment)
    if not approval or re.match(r",? (?:but|only|if)\b", comment[approval.end() :]):
        return False
    before = comment[: approval.end()]
    return not (_REJECTION.search(before) or NEGATION.search(before.rpartition(". ")[2]))
