"""Have the judge find a quote for each claim of a reply. That the quote is real, we check."""

import re

from ..._util.patterns import regex
from ..text.sentences import sentences
from ..text.words import FUNCTION_WORDS, UNSPACED, content_words, words
from .conversation import MOST_CONTEXT
from .evidence import MOST_CHARACTERS, find_quote
from .judge import Ask
from .parsing import Claim, as_flag, as_words, claims_in, object_with
from .prompts import grounding_prompt, support_prompt
from .rubric import UNREADABLE

_MARK = regex(r"^\W*\d{1,2}[.)](?:\s|$)|\[\d{1,3}\]")  # of a list, or of a source
_NUMBER = regex(r"\d+")
_UNSPACED = regex(f"[{UNSPACED}]")
_SHORTEST_QUOTE = 4
# A sentence of these words alone, with one of the first kind, plainly states no fact.
_COURTESIES = frozenset(
    """hello hi hey dear morning afternoon evening welcome thanks thank sorry apologise apologize
    help helps assist regards goodbye bye know say tell answer information sure question questions
    """.split()  # noqa: SIM905
)
_FILLERS = FUNCTION_WORDS | frozenset(
    """im id ill me us not dont cannot cant unable no any anything else more other further good
    best kind great happy glad hope please let need asking contacting reaching out about afraid
    unfortunately today enough""".split()  # noqa: SIM905
)


async def judge_grounding(
    ask: Ask, question: str, text: str, context: str
) -> tuple[bool | None, str]:
    """Whether every claim is backed, and if not, which is not."""
    if len(text) > MOST_CHARACTERS or len(context) > MOST_CONTEXT:
        return None, "the reply or the context is too long for the judge to see whole"
    lines = (_MARK.sub("", line) for line in text.splitlines())
    parts = [part for line in lines for part in sentences(line) if re.search(r"\w", part)]
    if not parts:
        return False, "the reply has no words"
    said = await ask(grounding_prompt(question, context, parts))
    claims = claims_in(said, parts)
    if claims is None:
        return None, UNREADABLE
    if faults := [fault for claim in claims if (fault := _fault(claim, context))]:
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        return False, f"{faults[0]}{more}"
    overlooked = as_words((object_with("claims", said) or {}).get("overlooked"))
    if quote := find_quote(overlooked, context):
        return False, f'the reply declines, though the context says: "{quote[:300]}"'
    # A lenient judge backs 30 days with a quote about 14. But a sum can be right too.
    known = _numbers(f"{context} {question}")
    for part in parts:
        if unknown := _numbers(part) - known:
            return None, f'the judge accepts "{part[:300]}", but the context has no {min(unknown)}'
    doubt = await _doubt(ask, question, context, parts, claims)
    return (None, doubt) if doubt else (True, "")


async def _doubt(
    ask: Ask, question: str, context: str, parts: list[str], claims: list[Claim]
) -> str | None:
    """Why the quotes may still not back the reply. In doubt, the judge looks again."""
    for claim in claims:
        if claim.text and _is_too_short_a_quote(claim):
            return f'the judge backs "{claim.text[:300]}" with one word, "{claim.quote[:80]}"'
    familiar = _stems(" ".join([context, question, *_COURTESIES, *_FILLERS]))
    for number, part in enumerate(parts, start=1):
        own = [claim for claim in claims if claim.sentence == number and claim.text]
        if _is_in_doubt(part, own, familiar):
            said = await ask(support_prompt(question, part, [claim.quote for claim in own]))
            verdict = object_with("unproven_fact", said)
            if verdict is None or as_flag(verdict["unproven_fact"]) is not False:
                return f'the judge accepts "{part[:300]}", but no quote shows that it is true'
    return None


def _is_too_short_a_quote(claim: Claim) -> bool:
    """One word can prove no claim that has others."""
    quoted = _stems(claim.quote)
    return len(words(claim.quote)) == 1 and bool(quoted) and bool(_stems(claim.text) - quoted)


def _is_in_doubt(sentence: str, claims: list[Claim], familiar: set[str]) -> bool:
    """Whether the judge may have passed over a fact in it, or given an unrelated quote."""
    if not claims:
        said = set(words(sentence))
        return not (said & _COURTESIES and said <= _COURTESIES | _FILLERS)
    if any(map(_shares_no_word, claims)):
        return True
    claimed = _stems(" ".join(claim.text for claim in claims))
    return len(_stems(sentence) - claimed - familiar) > 1


def _shares_no_word(claim: Claim) -> bool:
    """With its quote. In scripts with no spaces, each character stands for a word."""
    claimed, quoted = (set(_UNSPACED.findall(text)) for text in (claim.text, claim.quote))
    if not (claimed and quoted):
        claimed, quoted = _stems(claim.text), _stems(claim.quote)
    return bool(claimed and quoted) and claimed.isdisjoint(quoted)


def _stems(text: str) -> set[str]:
    """Of the words that say something. Scripts with no spaces have no words to compare."""
    return set(content_words(_UNSPACED.sub(" ", text)))


def _fault(claim: Claim, context: str) -> str | None:
    quote = find_quote(claim.quote, context) or ""
    says_something = content_words(quote) or _NUMBER.search(quote) or not quote.isascii()
    if not claim.text or (says_something and len(quote) >= min(_SHORTEST_QUOTE, len(claim.text))):
        return None
    why = f'; the context does not say "{claim.quote[:200]}"' if claim.quote and not quote else ""
    return f'unsupported claim: "{claim.text[:300]}"{why}'


def _numbers(text: str) -> set[str]:
    ungrouped = re.sub(r"(?<=\d)[,.](?=\d{3}\b)", "", text)
    return {digits.lstrip("0") for digits in _NUMBER.findall(ungrouped)} - {""}
