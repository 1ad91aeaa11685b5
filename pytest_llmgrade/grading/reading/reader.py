"""The reading rules, in their order. None of them sees the target."""

import re
from dataclasses import replace

from ...types import Reply
from ..kinds.base import Kind
from ..language import stance
from ..language.markup import bare
from ..language.sentences import looks_cut_off, sentence_end
from ..language.words import is_foreign
from ..question import Question
from .fields import answer_field, tool_call_start
from .prose import conclusion, opening
from .result import NOTHING, Reading
from .run_on import own_part
from .stated import hedge, last_stated, offered

_SHORT_REPLY = 300
_FIRM_RULES = ("conclusion", "last_line")


def spoken_text(reply: Reply, kind: Kind, question: Question) -> str:
    """The reply without its thinking, a restated question, or a run-on."""

    def has_answer(text: str) -> bool:
        return _read_text(text.strip(), kind, question, truncated=False).status == "answer"

    return own_part(reply.text, question, has_answer)


def read(reply: Reply, text: str, kind: Kind, question: Question) -> Reading:
    """`text` is the reply's `spoken_text`."""
    truncated = reply.truncated and reply.thinking_closed and reply.text.rstrip().endswith(text)
    reading = _read_text(text, kind, question, truncated=truncated)
    if reading.status != "none" or reading.rule in ("hedged", "gave_up", "refused"):
        return reading
    return _read_thinking(reply, kind, question) or reading


def _read_text(text: str, kind: Kind, question: Question, *, truncated: bool) -> Reading:
    if not text:
        return Reading("none", "empty")
    if kind.name == "json":
        return _by_layout(text, kind, question) or _nothing_found(text, kind, question, truncated)
    if reading := _whole_reply(text, kind, question, truncated) or _in_field(text, kind, question):
        return reading
    if (call := tool_call_start(text)) is not None:
        # What a query holds is not an answer, and what leads up to it is only a plan.
        said = last_stated(text[:call], kind, question, cut_off=False)
        return said or Reading("none", "tool_call", text[call : call + 200])
    if stated := last_stated(text, kind, question, cut_off=truncated):
        return _after_second_thoughts(stated, text, kind, question, truncated)
    if is_foreign(text):
        return Reading("unclear", "unknown_language", text[-200:])
    cut_off = truncated or looks_cut_off(text)
    return _in_prose(text, kind, question, cut_off) or _nothing_found(text, kind, question, cut_off)


def _whole_reply(text: str, kind: Kind, question: Question, truncated: bool) -> Reading | None:
    if len(text) > _SHORT_REPLY or (truncated and not kind._survives_cut):
        return None
    if kind.name not in ("boolean", "choice") and stance.is_nothing(bare(text)):
        return Reading("answer", "whole_reply", text, NOTHING)
    if kind._open_ended or "boxed" in text or " or " in text:
        return None
    value = kind._value(text, question)
    return None if value is None else Reading("answer", "whole_reply", text, value)


def _in_field(text: str, kind: Kind, question: Question) -> Reading | None:
    field = answer_field(text) if "{" in text or "(" in text or "<" in text else None
    if field is None:
        return None
    values = offered(field.value, kind, question, enclosed=True) if field.value.strip() else []
    if len(values) == 1:
        return Reading("answer", "field", field.evidence, values[0])
    if values:
        return hedge(field.evidence, kind, question)
    blank = not field.value.strip() or stance.GIVING_UP.search(field.value)
    return Reading("none" if blank else "unclear", "field", field.evidence)


def _after_second_thoughts(
    stated: Reading, text: str, kind: Kind, question: Question, truncated: bool
) -> Reading:
    """A stated answer stands, unless what follows takes it back or concludes otherwise."""
    rest = text[stated.end :].strip()
    if len(rest) < 4:
        return stated
    retraction = stance.RETRACTION.search(rest[:200]) or stance.RETRACTION.search(rest[-600:])
    doubt = retraction or stance.SECOND_THOUGHT.search(rest[:2000])
    if not doubt and (kind._open_ended or kind.name not in ("boolean", "choice")):
        return stated
    cut_off = truncated or looks_cut_off(text)
    later = conclusion(rest, kind, question, cut_off=cut_off)
    differs = later is not None and later.status == "answer" and later.value != stated.value
    if later and stated.status != "answer":
        return later if differs and later.rule in _FIRM_RULES and not cut_off else stated
    if doubt and cut_off and stated.status == "answer":
        return replace(stated, status="tentative", rule="reconsidering")
    if later and differs and retraction:
        return replace(later, rule="corrected")
    if differs and (doubt or (later and later.rule in _FIRM_RULES and later.end >= len(rest))):
        return Reading("unclear", "conflict", stated.evidence)
    if retraction and not later and stated.status == "answer":
        return Reading("unclear", "taken_back", stated.evidence)
    return stated


def _in_prose(text: str, kind: Kind, question: Question, cut_off: bool) -> Reading | None:
    first = opening(text, kind, question)
    last = conclusion(text, kind, question, cut_off=cut_off)
    if cut_off and last and last.status == "answer" and not first:
        return replace(last, status="tentative", rule="before_cut_off")
    if first and last and last.status == "answer" and last.value != first.value:
        if stance.RETRACTION.search(text[:4000]) or stance.SECOND_THOUGHT.search(text[:4000]):
            return Reading("unclear", "conflict", last.evidence) if cut_off else last
        if last.rule in _FIRM_RULES and last.end >= len(text) and not cut_off:
            return Reading("unclear", "conflict", last.evidence)
    if first and first.status == "answer" and not last and stance.RETRACTION.search(text[:4000]):
        return Reading("unclear", "taken_back", first.evidence)
    if first or (last and last.rule != "last_sentence"):
        return first or last
    start = text[: sentence_end(text, 0)]
    if stance.REFUSAL.search(start) or (kind._open_ended and stance.GIVING_UP.search(start)):
        return Reading("none", "refused" if stance.REFUSAL.search(start) else "gave_up", start)
    may_be_none = kind.name not in ("boolean", "choice") and not last
    if may_be_none and stance.says_nothing_exists(start):
        return Reading("answer", "no_such_thing", start, NOTHING)
    if kind._open_ended and (cut_off or stance.PLAN.search(start) or stance.is_question(start)):
        return None
    return _by_layout(text, kind, question) or last


def _by_layout(text: str, kind: Kind, question: Question) -> Reading | None:
    values, evidence = kind._surveyed(text, question)
    if len(values) > 1:
        return Reading("none", "hedged", evidence)
    return Reading("answer", "layout", evidence, values[0]) if values else None


def _nothing_found(text: str, kind: Kind, question: Question, cut_off: bool) -> Reading:
    """Tell a reply that plainly commits to nothing from one that the rules could not read."""
    ending = text[-200:]
    if cut_off:
        return Reading("none", "cut_off", ending)
    if stance.REFUSAL.search(text[:400]):
        return Reading("none", "refused", text[:200])
    if stance.GIVING_UP.search(text[-400:]):
        return Reading("none", "gave_up", ending)
    last = re.split(r"\n|(?<=[.!?]) ", ending.strip())[-1]
    only_plans = stance.PLAN.search(last) or stance.is_question(last)
    if (only_plans and len(text) < _SHORT_REPLY) or not kind._mentioned(text, question):
        return Reading("none", "no_answer", ending)
    return Reading("unclear", "unread", ending)


def _read_thinking(reply: Reply, kind: Kind, question: Question) -> Reading | None:
    """Thinking counts strictly only if it is never closed and ends on a stated conclusion."""
    thinking = reply.thinking.strip()
    if not thinking or kind.name == "json":
        return None
    cut_off = not reply.thinking_closed and (reply.truncated or looks_cut_off(thinking))
    stated = last_stated(thinking, kind, question, cut_off=cut_off)
    concluded = (
        None if is_foreign(thinking) else conclusion(thinking, kind, question, cut_off=cut_off)
    )
    firm = concluded if concluded and concluded.rule in _FIRM_RULES else None
    found = max(filter(None, (stated, firm)), key=lambda reading: reading.end, default=None)
    if found is None or found.status not in ("answer", "tentative"):
        return None
    after = thinking[found.end :]
    if stance.RETRACTION.search(after[:300]):
        return None
    ends_there = not (reply.thinking_closed or after.strip("*_$. \n")) and found.status == "answer"
    if ends_there and (found is stated or not (reply.truncated or kind._open_ended)):
        return replace(found, rule="ends_thinking")
    return replace(found, status="tentative", rule="in_thinking")
