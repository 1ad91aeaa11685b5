"""Read a whole reply: its body, and only if that holds no answer, its thinking."""

from dataclasses import replace

from ...types import Reply
from ..kinds.base import Kind, Reading
from ..question import Question
from ..text.sentences import has_closing_mark, sentences
from .agent import own_words, read_while_working
from .body import Body
from .reader import read_body
from .segments import own_part

# After these, the model has spoken, and its thinking no longer matters.
_FINAL_RULES = ("hedged", "gave_up", "refused", "not_of_the_kind")


def body_of(reply: Reply, kind: Kind, question: Question) -> Body:
    """The reply without its thinking, a restated question, or a run-on."""
    said = own_words(reply, kind.name) if reply.transcript else reply.text
    if reply.transcript and reply.tool_calls:
        said = ""  # the agent had not finished
    question = question.as_answered_by(said)

    def has_answer(text: str) -> bool:
        found = read_body(Body(text.strip(), kind, question))
        is_given = not question.numbers.isdisjoint(Question(str(found.value)).numbers)
        is_prose = found.rule == "prose" and (is_given or (kind._open_ended and ":" in text))
        return found.status == "answer" and not is_prose

    text = own_part(said, question, has_answer)
    reaches_the_cut = reply.truncated and reply.thinking_closed and said.endswith(text)
    return Body(text, kind, question, reaches_the_cut, not said.startswith(text))


def read(reply: Reply, body: Body) -> Reading:
    reading = read_body(body)
    if reading.rule == "empty" and reply.text and not reply.transcript:  # it echoes the question
        reading = replace(reading, rule="no_answer")
    if reading.status != "none" or reading.rule in _FINAL_RULES:
        return reading
    if reply.transcript and not body.text and (earlier := read_while_working(reply, body)):
        return earlier
    return _read_thinking(reply, body) or reading


def _read_thinking(reply: Reply, body: Body) -> Reading | None:
    """Thinking counts strictly only if it is never closed and ends on a stated conclusion."""
    text = reply.thinking
    if not text or body.kind.name == "json":
        return None
    is_open = not reply.thinking_closed
    question = body.question.as_answered_by(text)
    found = read_body(Body(text, body.kind, question, reply.truncated and is_open))
    if is_open and found.status == "unclear" and not has_closing_mark(text):
        # The sentence that broke off says nothing against what came before it.
        found = read_body(
            Body(text.removesuffix(sentences(text[-2000:])[-1]).strip(), body.kind, question)
        )
    is_mere_prose = found.rule == "prose" and (is_open or body.kind._open_ended)
    if found.status not in ("answer", "tentative") or is_mere_prose:
        return None
    ends_there = is_open and found.status == "answer" and not text[found.end :].strip("*_$. \n")
    if ends_there and (found.rule != "conclusion" or not reply.truncated):
        return replace(found, rule="ends_thinking")
    return replace(found, status="tentative", rule="in_thinking")
