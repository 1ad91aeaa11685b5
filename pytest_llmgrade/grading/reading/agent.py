"""Read an agent: what it put into a call, or else its own last words."""

import re
from dataclasses import replace

from ..._util.patterns import regex
from ...types import Reply, ToolCall, content_text
from ..kinds.base import Reading
from ..text.sentences import sentences
from ..text.stance import GIVING_UP, THERE_IS_NONE
from .body import STATED, Body
from .fields import answer_field, as_text
from .reader import read_body, read_field

_SQL = r"(?:SELECT\b.{1,600}?\bFROM|WITH \w+ AS)\b"
# What the model asks of a tool, or copies from one, is not its own claim.
_NOT_OWN_WORDS = regex(
    rf"```\w{{0,10}}\s{{0,20}}(?i:{_SQL})[^`]{{0,4000}}(?:```)?|`(?i:{_SQL})[^`]{{0,2000}}`"
    rf"|\b{_SQL}(?:[^;\n]|\n(?=[ \t]|[A-Z]{{2,}}\b)){{0,2000}};?"
    r"|<tool_response>.{0,8000}?(?:</tool_response>|\Z)",
    re.DOTALL,
)
_CALL_ON_A_LINE = regex(r"^[ \t`>]{0,8}([a-z]+(?:_[a-z]+)*)\(.{0,1000}\)[`;.]{0,4}$", re.M)


def own_words(reply: Reply, kind_name: str) -> str:
    text = _NOT_OWN_WORDS.sub("", reply.text)
    called = {call.name for call in reply.calls}
    text = _CALL_ON_A_LINE.sub(
        lambda line: "" if _is_query(line[0], line[1], called) else line[0], text
    )
    for call in reply.calls if kind_name != "json" else ():
        if call.result and call.result.startswith(("{", "[{")):
            text = text.replace(call.result, "")
    return text.strip()


def _is_query(line: str, name: str, called: set[str]) -> bool:
    return (name in called or "_" in name) and answer_field(line) is None


def read_argument(words: str, body: Body) -> Reading:
    """The argument is the answer, even where it is a sentence, and nothing else is."""
    if body.kind._open_ended and _is_prose(words):
        found = read_body(body.of(words))
        return replace(found, rule="argument") if found.status == "answer" else found
    found = read_field(words, body)
    if found.status == "unclear" and body.kind.name == "id" and not re.search(r"\d", words):
        return Reading("none", "not_of_the_kind", words)
    return replace(found, rule="submission") if found.status in ("answer", "unclear") else found


def _is_prose(words: str) -> bool:
    if words.startswith("[") or "\n" in words:
        return words.partition("\n")[0].endswith(":")
    is_sentence = re.search(r"\b(?:is|are|was|were)\b", words) and not words.istitle()
    declines = THERE_IS_NONE.search(words) or GIVING_UP.search(words)
    return bool(declines or is_sentence or len(sentences(words, initials=True)) > 1)


def read_broken_call(call: ToolCall, argument: str, body: Body) -> Reading | None:
    """The answer in a call that was meant to submit, if it can be made out."""
    words = None
    if call.arguments is None:
        field = answer_field(call.written.replace(f'"{argument}"', '"answer"') + "\n")
        is_bare = not re.search(r"[{}]", call.written)
        words = field.value if field else call.written.strip("\"' ") if is_bare else None
    elif argument in call.arguments or len(call.arguments) == 1:
        words = as_text(call.arguments.get(argument, next(iter(call.arguments.values()))))
    if not (words and words.strip()):
        return None
    found = read_argument(words.strip(), body)
    rule = "broken_call" if found.rule == "submission" else found.rule
    return replace(found, rule=rule, evidence=str(call))


def overrules_a_call(last_words: Reading, body: Body) -> bool:
    """Whether what an agent says after a broken submission is more than "I have submitted it"."""
    if last_words.status == "none":
        return last_words.rule == "hedged"
    may_hold_a_value = re.search(r"\d|[a-z,:] \W{0,2}[A-Z]\w", body.text)
    only_reports = re.search(r"\bsubmi|\bdone\b", body.text, re.IGNORECASE) and not may_hold_a_value
    return not (only_reports and last_words.rule in ("prose", "unread"))


def read_while_working(reply: Reply, body: Body) -> Reading | None:
    """Words that came with a call are a plan. An answer stated there counts only when lenient."""
    for message in reversed(reply.transcript):
        text = content_text(message.get("content")) if message["role"] == "assistant" else ""
        if text.strip():
            said = own_words(replace(reply, text=text), body.kind.name)
            found = read_body(body.of(said))
            if found.status not in ("answer", "tentative") or found.rule not in STATED:
                return None
            return replace(found, status="tentative", rule="while_working")
    return None
