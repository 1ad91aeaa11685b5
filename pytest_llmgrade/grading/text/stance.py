"""English ways of giving no answer, and of answering that there is no such thing."""

import re

from ..._util.patterns import regex


def _phrases(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives)})(?!\w)", re.IGNORECASE)


GIVING_UP = _phrases(
    r"(?:can(?:no|['’])t|could(?: no|n['’])t|unable to|not able to|impossible to|not possible to)"
    r" (?:\w+ly )?(?:be )?(?:\w+ly )?(?:determine|tell|answer|say|find|decide|provide|conclude"
    r"|solve|know|identify|give|retrieve|locate|calculate|compute|verify|recall|remember)d?",
    r"(?:do not|don['’]t) (?:know|have (?:enough|access|(?:the|that|any) \w+))|no idea|not sure",
    r"(?:not enough|insufficient) (?:information|data|context)|(?:will not|won['’]t) (?:pick"
    r"|guess)|undetermined|indeterminate|give up",
    r"none of (?:the|these|them)|not (?:listed )?(?:among|in|one of) the (?:\w+ ){0,2}"
    r"(?:options|choices)",
)
_NOTHING = regex(
    r"none|null|nil|n/a|nothing|nobody|no one|no such \w+(?: exists)?|not applicable"
    r"|(?:it )?does not exist|no (?:solutions?|match(?:es)?|results?)",
    re.IGNORECASE,
)
THERE_IS_NONE = regex(
    r"\b(?:(?P<word>None(?! of)|N/A)|[Tt]here (?:is|are|was|were) no(?:ne| (?!way|need|doubt"
    r"|information|data)\w+)|[Nn]o such \w+|^Nobody|^No one|(?:does|do)(?: not|n't) exist"
    r"|^No (?:\w+ ){1,8}?(?:exists?|match(?:es|ed)?|qualif\w+|meets?|fits?|has|have|is|are|was"
    r"|were))\b"
)


def is_nothing(value: str) -> bool:
    """Whether a bare value is the answer "no such thing"."""
    return len(value) < 40 and _NOTHING.fullmatch(value) is not None
