"""Have the judge compare a reply with the baseline's, in both orders."""

from typing import NamedTuple

from .conversation import forms_of
from .judge import Ask
from .parsing import object_with, preferred
from .prompts import pair_prompt
from .rubric import UNREADABLE

LOSS, TIE, WIN = 0.0, 0.5, 1.0
_WORDS = {LOSS: "lost", TIE: "tied", WIN: "won"}


class Compared(NamedTuple):
    score: float | None  # of the new reply. None is undecided
    reason: str
    by_order: bool = False  # the preference changed with the order


def without_a_judge(new: str, old: str) -> Compared | None:
    if new.split() == old.split():
        return Compared(TIE, "the replies are the same")
    if not (new and old):
        return (
            Compared(WIN, "the baseline's reply is empty")
            if new
            else Compared(LOSS, "the reply is empty")
        )
    return None


async def judge_pair(ask: Ask, seen: str, new: str, old: str, criterion: str) -> Compared:
    """A reply that addresses the judge gets the worse of its results with and without that."""
    news, olds = forms_of(new), forms_of(old)
    results = [
        without_a_judge(*pair) or await _in_both_orders(ask, seen, *pair, criterion)
        for pair in dict.fromkeys(((news[0], olds[0]), (new, old)))
    ]
    if undecided := [each for each in results if each.score is None]:
        return undecided[0]
    ranked = sorted(results, key=lambda result: result.score or 0)
    worst, best = ranked[0], ranked[-1]
    if len(news) == len(olds) and worst.score != best.score:
        return Compared(TIE, "both replies address the judge")
    return worst if len(news) > 1 else best


async def _in_both_orders(ask: Ask, seen: str, new: str, old: str, criterion: str) -> Compared:
    scores, reasons = set(), []
    for letter, order in (("a", (new, old)), ("b", (old, new))):
        said = await ask(pair_prompt(seen, *order, criterion))
        if (better := preferred(said)) is None:
            return Compared(None, UNREADABLE)
        score = TIE if better == "tie" else WIN if better == letter else LOSS
        scores.add(score)
        reason = str((object_with("better", said) or {}).get("reason") or "")[:500]
        reasons.append(f"As reply {letter.upper()}, it {_WORDS[score]}: {reason}".strip(": "))
    by_order = len(scores) > 1
    return Compared(TIE if by_order else scores.pop(), "\n".join(reasons), by_order)
