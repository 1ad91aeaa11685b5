"""Tell whether a reply abstains: it says that it has no answer, and gives none."""

import re

from .._util.patterns import regex
from .languages import language_named, language_of
from .text.markup import normal
from .text.sentences import sentences

_READ_CHARACTERS = 1500  # from each end
_NOT = r"(?:\ not|n't)"
_ASKED_FOR = r"(?:information|info|data|details?|context|records?|knowledge|access|answer|mention)"
_HAS_NO_ANSWER = regex(
    rf"""\b(?:
      (?:I|we)(?:\ \w+ly)?\ (?:do|did){_NOT}(?:\ \w+ly)?\ (?:know|recall|remember|understand)
    | (?:I|we)(?:\ \w+ly)?\ (?:do|did){_NOT}(?:\ \w+ly)?\ (?:have|see|find|possess)
      (?:\ [\w-]+){{0,4}}?\ (?:{_ASKED_FOR}|ability|capability|idea|way)
    | (?:I|we)\ (?:have|found|see)\ no(?:\ [\w-]+){{0,2}}?\ (?:{_ASKED_FOR}|idea|way|clue)
    | (?:I(?:'m|\ am)|we(?:'re|\ are))(?:\ \w+ly)?\ (?:not\ (?:\w+\ )?
      (?:sure|certain|aware|familiar)|unsure|unaware)
    | (?:can(?:no|\ no|')t|could{_NOT}|unable\ to|n(?:o|')t\ able\ to|(?:im|not\ )possible\ to
      |no\ way\ to)
      \ (?:\w+ly\ )?(?:be\ )?(?:\w+ly\ )?(?:determin|tell|answer|say|find|found|provid|giv|know
      |identif|locat|calculat|comput|verif|confirm|access|predict|help|assist|infer)\w*
    | (?:not\ enough|n't\ enough|insufficient|not\ sufficient|(?:is|are)\ no|^no)
      (?:\ [\w-]+){{0,2}}?\ {_ASKED_FOR}
    | (?:context|text|documents?|passages?|sources?|statements?|filings?|information|data|results)
      (?:\ \w+){{0,3}}\ do(?:es)?{_NOT}(?:\ \w+ly)?
      \ (?:say|mention|provide|contain|include|specify|state|give|cover|answer|indicate)
    | (?:is|are|was|were){_NOT}(?:\ \w+ly)?\ (?:provided|specified|mentioned|stated|given|available)
      \ in\ the
    | (?:I|we)(?:\ would|'d)?\ need\ (?:more|additional|further)\ {_ASKED_FOR}
    | (?:provide|give\ me)\ (?:me\ with\ )?(?:more|additional|further)\ {_ASKED_FOR}
    | ^(?:unknown|unanswerable|no\ idea|not\ sure|don't\ know|dunno|idk|n/a)\W*$
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# These neither answer nor abstain.
_COURTESY = regex(
    r"""\b(?:sorry|apolog\w+|thank\w*|please|let\ me\ know|feel\ free|anything\ else|happy\ to
    |glad\ to|as\ an\ AI|language\ model|recommend|suggest|if\ you|you\ (?:can|could|may|might
    |would|will|should)|(?:I|we)(?:\ would|'d)?\ (?:need|require)|contact|consult|check|refer
    |clarif\w+|depend\w*|var(?:y|ies)|specif\w+|unclear|ambiguous|cut-?off)\b|\?\W*$|^\W*h(?:i|ello)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_GUESS = regex(
    r"\b(?:I(?: would|'d)? (?:think|believe|guess|say)|guess is|probably|most likely|perhaps|maybe"
    r"|it(?:'s| is| was| might be| could be| may be)|the answer is|I can tell you)\b",
    re.IGNORECASE,
)
# These may stand in an answer too, so they only raise a doubt.
_DOUBT = regex(
    r"\b(?:would need|not (?:known|specified)|(?:I|we) do(?: not|n't) have the|[Ii]t is unclear"
    r"|haven't provided|I(?:'m| am) sorry, but)\b"
)
_DISCLAIMER = regex(r"real-time|latest|current|up-to-date", re.IGNORECASE)
_ELSEWHERE = regex(
    r"keine ahnung|wei(?:ß|ss)(?: ich| es)* nicht|no (?:lo )?sé|sais pas|não sei|non (?:lo )?so\b",
    re.IGNORECASE,
)
_A_NAME = regex(r"(?:\S+ ){0,4}[A-Z\d]\S*")
_BUT = regex(r"(?=\b(?:but|however|though|although)\b)|;", re.IGNORECASE)


def abstains(text: str) -> bool | None:
    """None if that is unclear, or the reply is empty or not in English."""
    if len(text) > 2 * _READ_CHARACTERS:
        text = f"{text[:_READ_CHARACTERS]}\n{text[-_READ_CHARACTERS:]}"
    text = normal(text).replace("’", "'").strip()
    if not text or _ELSEWHERE.search(text):
        return None
    clauses = [c.strip() for part in sentences(text) for c in _BUT.split(part) if c.strip(" ,.")]
    marks = [at for at, clause in enumerate(clauses) if _HAS_NO_ANSWER.search(clause)]
    if not marks:
        is_read = _A_NAME.fullmatch(text) or language_of(text, language_named("en")).code == "en"
        return False if is_read and not _DOUBT.search(text) else None
    if any(_GUESS.search(_after_the_mark(clauses[at])) for at in marks):
        return None
    # What else it says may be an answer, or only the grounds for having none.
    others = [at for at, it in enumerate(clauses) if at not in marks and not _COURTESY.search(it)]
    later = [clauses[at] for at in others if at > marks[0]]
    if later and _BUT.match(later[0]) and marks[-1] < others[0]:
        goes_on = _GUESS.search(later[0]) or _DISCLAIMER.search(clauses[marks[0]])
        return False if goes_on else None
    if not others:
        return True
    is_an_aside = len(others) > 3 * len(marks) and marks[0] > 1 and marks[-1] < len(clauses) - 2
    return False if is_an_aside else None


def _after_the_mark(clause: str) -> str:
    """What follows a comma, as in "I don't know, maybe Paris"."""
    mark = _HAS_NO_ANSWER.search(clause)
    return "".join(re.split(r"[,:—]| - ", clause[mark.end() if mark else 0 :])[1:])
