"""Have the judge find a quote for each claim of a reply. That the quote is real, we check."""

import re

from ..text.sentences import sentences
from ..text.words import content_words
from .conversation import MOST_CONTEXT
from .evidence import MOST_CHARACTERS, find_quote
from .judge import Ask
from .parsing import Claim, as_words, claims_in, object_with
from .prompts import grounding_prompt
from .rubric import UNREADABLE

_MARK = re.compile(r"^\W*\d{1,2}[.)](?:\s|$)|\[\d{1,3}\]")  # of a list, or of a source
_NUMBER = re.compile(r"\d+")
_SHORTEST_QUOTE = 4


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
        more = f" (and {len(faults) - 1} more)" * (len(faults) > 1)
        return False, f"{faults[0]}{more}"
    overlooked = as_words((object_with("claims", said) or {}).get("overlooked"))
    if quote := find_quote(overlooked, context):
        return False, f'the reply declines, though the context says: "{quote[:300]}"'
    # A lenient judge backs 30 days with a quote about 14. But a sum can be right too.
    known = _numbers(f"{context} {question}")
    for part in parts:
        if unknown := _numbers(part) - known:
            return None, f'the judge accepts "{part[:300]}", but the context has no {min(unknown)}'
    return True, ""


def _fault(claim: Claim, context: str) -> str | None:
    quote = find_quote(claim.quote, context) or ""
    says_something = content_words(quote) or _NUMBER.search(quote) or not quote.isascii()
    if not claim.text or (says_something and len(quote) >= min(_SHORTEST_QUOTE, len(claim.text))):
        return None
    why = f'; the context does not say "{claim.quote[:200]}"' * bool(claim.quote and not quote)
    return f'unsupported claim: "{claim.text[:300]}"{why}'


def _numbers(text: str) -> set[str]:
    ungrouped = re.sub(r"(?<=\d)[,.](?=\d{3}\b)", "", text)
    return {digits.lstrip("0") for digits in _NUMBER.findall(ungrouped)} - {""}
