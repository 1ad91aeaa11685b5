"""Give the people in an input other first names, where they are nobody in particular."""

import re
from random import Random

from ..._util.patterns import regex
from .safety import Text, words_in
from .words import MEN, WOMEN

_WOMEN, _MEN = WOMEN.split(), MEN.split()
_NAME = rf"\b(?:{'|'.join(_WOMEN + _MEN)})\b"
_OWN_NAME = regex(rf"\b(?i:my name is|my name['’]s|i am|i['’]m|this is|call me) ({_NAME})")
# A story says what somebody has or does now. A question of fact says what somebody did.
_IN_A_STORY = regex(
    rf"({_NAME})(?:['’]s \w+)?(?: and {_NAME})? (?:has|have|had|buys|bought|wants?|needs?|gets"
    r"|got|owns|ordered|orders|pays|paid|spends|spent|earns|sells|sold|eats|ate|works|lives"
    r"|likes|gives|gave|takes|makes|runs|walks|reads|saves|decides|plans"
    r"|is \d+|is \w+er than)\b[^?]*?[.!]"
)
_OTHER_NAME = regex(
    rf"(?<=[\w,] )(?!{_NAME}|I\b|[A-Z]\w+day\b)[A-Z][a-z]+|\b(?:St|Mt|Dr)\. |\b[A-Z]\w+ {_NAME}"
)


def renamed(text: Text, random: Random) -> str | None:
    """Every turn of a conversation gets the same names."""
    said = text.conversation
    present = set(re.findall(_NAME, said))
    people = set(_OWN_NAME.findall(said))
    if _IN_A_STORY.search(said) and not _OTHER_NAME.search(re.sub(r"\b(?:If|When|And) ", "", said)):
        people = present
    taken = words_in(said) | text.answer_words | text.elsewhere
    new: dict[str, str] = {}
    for name in sorted(people):
        is_used_elsewhere = name.casefold() in text.answer_words | text.elsewhere
        # It must be changed wherever it stands, or nowhere.
        spellings = re.findall(rf"(?<![^\W_]){name}", said, re.IGNORECASE)
        is_plain = len(spellings) == len(list(Text(said, "").free(rf"\b{name}\b")))
        others = [n for n in (_WOMEN if name in _WOMEN else _MEN) if n.casefold() not in taken]
        if others and is_plain and not is_used_elsewhere:
            new[name] = random.choice(others)
            taken.add(new[name].casefold())
    return text.changed(_NAME, new.get)
