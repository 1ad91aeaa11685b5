"""How a sentence stands to what it mentions: does it assert, suppose, deny or give up?"""

import re

from .caseless import Caseless


def _phrases(*alternatives: str) -> Caseless:
    return Caseless(rf"\b(?:{'|'.join(alternatives)})(?!\w)")


NEGATION = _phrases(
    r"not|no|nothing|never|neither|nor|cannot|none|[a-z]{2,6}n['’]t",
    r"incorrect(?:ly)?|wrong|unlikely|less likely|impossible|eliminated?|ruled? out|reject(?:ed)?"
    r"|fail(?:s|ed)? to",
)
SUPPOSITION = _phrases(
    r"if|whether|unless|suppose|supposing|assume|otherwise|had (?:it|we|they|the)",
    r"(?:one|you|some|many|people|someone) (?:might|may|could|would) \w+",
    r"(?:many|some|most|other) (?:people|students|sources|models) \w+|misconception|a common \w+",
    r"you (?:said|say|suggest(?:ed)?|claim(?:ed)?|mentioned|told me|wrote|propose[d]?)",
    r"tempting to|at first(?: glance)?|initially|originally|for example|for instance",
    r"(?:i|we) (?:first )?(?:thought|considered)|(?:previous|earlier|first|initial) (?=answer)\w+",
)
PLAN = _phrases(
    r"let['’]s|let (?:us|me(?! know))|(?:we|i)(?: will|['’]ll| need| have to"
    r"| must (?!conclude)\w+)",
    r"(?<![\w,] )to (?:determine|find|solve|calculate|answer|evaluate|figure|work out|see|check)",
)
DOUBT = _phrases(r"maybe|perhaps|possibly|(?:might|may|could) (?:also |well )?be")
FAVOURITE = _phrases(
    r"(?:most|more) likely|probably|lean(?:ing)? towards?|best guess|go with|i think|i['’]d say"
)
ENDORSEMENT = _phrases(
    r"(?:best|closest|correct|right|most \w+)(?: \w+)? (?:answer|option|choice|match|fit|one)",
    r"the (?:best|closest|most (?:likely|plausible|suitable|appropriate|accurate|similar|fitting))",
    r"(?:is|are|seems|appears|be)(?: \w+ly)? (?:correct|right)(?= *(?:$|[.,;:]|because|as\b"
    r"|since))",
    r"i(?:['’](?:ll|d)| will| would)? (?:recommend|choose|pick|select|go with|vote for)",
)
CONCLUSION = _phrases(
    r"therefore|thus|hence|(?<![\w-] )so|and so|consequently|in (?:conclusion|summary|total|short)",
    r"conclu(?:de|sion)|overall|finally|altogether|as a result|(?:at|in) the end|ultimately",
    r"based on|given (?:the|these|this)|(?:this|that|which) (?:means|makes|leaves)"
    r"|it follows|final (?:answer|result)",
)
SECOND_THOUGHT = _phrases(
    r"wait|hold on|actually|hmm+|on second thoughts?|alternatively",
    r"let(?: me|['’]s) (?:re-?\w+|double-check|check (?:that )?again|try again|start over)",
)
RETRACTION = _phrases(
    r"(?:i|we) (?:have |['’]ve )?made (?:a|an) (?:\w+ )?(?:mistake|error)|i was wrong|my mistake",
    r"(?:that|this)(?: answer)?(?:['’]s| is| was) (?:wrong|incorrect|not (?:right"
    r"|correct))(?=[.,;:!])",
    r"take (?:that|it) back|make that|i (?:have to |must )?disagree|scratch that|correction:|oops"
    r"|sorry,|i mis\w+|no,? wait|wait,? no",
    r"(?:that|this) (?:can['’]t|cannot) be right|i mean(?:t)?,?",
)
GIVING_UP = _phrases(
    r"(?:can(?:no|['’])t|could(?: no|n['’])t|unable to|not able to|impossible to|not possible to)"
    r" (?:\w+ly )?(?:be )?(?:\w+ly )?"
    r"(?:determine|tell|answer|say|find|decide|provide|conclude|solve|know|identify|give)d?",
    r"i (?:can(?:no|['’])t|am unable to|['’]d need to|would need to) (?:see|look|access|count"
    r"|check)",
    r"i(?: can(?:no|['’])t| could(?: no|n['’])t|(?:['’]m| am| was) (?:unable|not able) to)"
    r" (?:retrieve|locate|fetch|complete|calculate|compute)",
    r"sorry, but (?:i (?:encountered|ran into)|there was) an? (?:error|problem|issue)",
    r"(?:do not|don['’]t) (?:know|have (?:enough|access|(?:the|that|any) \w+))|no idea|not sure",
    r"(?:not enough|insufficient) (?:information|data|context)|(?:will not|won['’]t) (?:pick"
    r"|guess)",
    r"undetermined|indeterminate|not determinable|give up",
)
# With one of these, "there is no ..." is about the means of looking, and not about the answer.
TOOL_TROUBLE = _phrases(
    r"errors?|failed|timed out|syntax|schema|permissions?|(?:valid|working) quer(?:y|ies)"
    r"|(?:no|such|my) (?:columns?|tables?|fields?|tools?|functions?|quer(?:y|ies)|attempts)"
)
NO_OPTION = _phrases(
    r"none of (?:the|these|them)|not (?:listed )?(?:among|in|one of) the (?:\w+ ){0,2}"
    r"(?:options|choices)|not (?:listed|an option)"
)
REFUSAL = _phrases(
    r"i(?: really| simply)? (?:can(?:no|['’])t|won['’]t|will not|(?:must|have to) (?:decline"
    r"|refuse))"
    r" ?(?:to )?(?:help|assist|answer|comply|provide|do that|fulfil+|engage|share|discuss|support)",
    r"i(?:['’]m| am) (?:unable|not (?:able|allowed|permitted|going)) to"
    r" (?:help|assist|answer|comply|provide|fulfil+|share|discuss)",
    r"i (?:must |have to )?(?:decline|refuse)|against my (?:guidelines|policy|policies)",
)
CLOSING_OFFER = re.compile(
    r"(?<=[.!\n])\s{0,4}(?:Let me know|I hope|Feel free|Would you like|If you need)[^\n\d]{0,200}$"
)
_NOTHING = re.compile(
    r"(?:none|null|nil|n/a|nothing|nobody|no one|no such \w+(?: exists)?|not applicable"
    r"|(?:it )?does not exist|no (?:solutions?|match(?:es)?|results?))",
    re.IGNORECASE,
)
_THERE_IS_NONE = Caseless(
    r"^(?:[\w ]{1,30}, |[^,;]{1,100}, so )?(?:there (?:is|are|was|were) (?:no(?! (?:way|need|doubt"
    r"|information|data)\b)|none)"
    r"|there (?:isn|aren|wasn|hasn)['’]t (?:been )?(?:one|any)|no such|nobody|no one|not a single"
    r"|none(?! of (?:the above|these options))|no (?:\w+ ){1,3}(?:(?:in|of|from"
    r"|for) (?:\w+ ){1,4})?"
    r"(?:exists?|match(?:es|ed)?|qualif\w+"
    r"|meets?|fits?|has|have|is|are|was|were)|[\w ]{1,60} (?:does|do)(?: not|n['’]t) exist)\b"
)


def is_nothing(value: str) -> bool:
    """Whether a bare value is the answer "no such thing"."""
    return len(value) < 40 and _NOTHING.fullmatch(value) is not None


def says_nothing_exists(sentence: str) -> bool:
    """Not to find something is to give up, and is not the finding that there is none."""
    return bool(_THERE_IS_NONE.search(sentence)) and not GIVING_UP.search(sentence)


def is_question(sentence: str) -> bool:
    return sentence.rstrip("*_ ").endswith("?")
