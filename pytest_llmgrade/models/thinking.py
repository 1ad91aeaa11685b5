"""Tell a model's thinking from its answer, in the tag styles of the common model families."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .._util.patterns import regex
from ..types import Reply

_TAG_NAMES = "think|thinking|thought|reasoning|scratchpad|seed:think"
_OPENERS = (
    rf"<(?i:{_TAG_NAMES})>",
    r"\[THINK\]",  # Mistral
    r"◁think▷",  # Kimi
    r"<\|open\|>think<\|sep\|>",
    r"<\|channel\|>analysis<\|message\|>",  # gpt-oss
    r"<\|channel>thought\n?",  # Gemma
    r"<\|begin_of_thought\|>",
    r"<\|START_THINKING\|>",
    r"<\|im_start\|>think\b",  # s1
    r"<unused94>(?:thought\n?)?",  # MedGemma
)
_CLOSERS = (
    rf"</(?i:{_TAG_NAMES})>",
    r"\[/THINK\]",
    r"◁/think▷",
    r"<\|close\|>think<\|sep\|>",
    r"(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final"
    r"(?: ?<\|constrain\|>\w+)?<\|message\|>",
    r"<\|end\|><\|start\|>assistant(?=<\|channel\|>(?:commentary|analysis to=)| to=)",  # a call
    r"<channel\|>",
    r"<\|end_of_thought\|>",
    r"<\|END_THINKING\|>",
    r"<\|im_start\|>answer\b",
    r"<unused95>",
)
_BARE_CALL = r"assistant(?=(?:commentary|analysis)? ?to=functions\.)"
_MARKER = regex(rf"(?:(?P<open>{'|'.join(_OPENERS)})|{'|'.join(_CLOSERS)})")
_TAG_START = regex(r"<[/|A-Za-z]")

# Styles in plain words or HTML, which count only at the very start: Granite 3.2, Open WebUI,
# Ollama's command line, Apriel, and gpt-oss once a server has dropped its special tokens.
_WORDED = (
    (
        re.compile(r"\s*Here(?:'s| is) my thought process:"),
        re.compile(r"Here(?:'s| is) my response:"),
    ),
    (
        re.compile(r'\s*<details type="reasoning"[^<>]*>(?:\s*<summary>[^<>]*</summary>)?'),
        re.compile(r"</details>"),
    ),
    (re.compile(r"\s*Thinking\.\.\.\n"), re.compile(r"\.\.\.done thinking\.")),
    (re.compile(r"\s*Here are my reasoning steps:"), re.compile(r"\[BEGIN FINAL RESPONSE\]")),
    (
        re.compile(
            rf"\s*analysis(?=[A-Z]|\S.{{0,100000}}?(?:assistantfinal|{_BARE_CALL}))", re.DOTALL
        ),
        re.compile(rf"assistantfinal(?: json)?|{_BARE_CALL}"),
    ),
)
_ANSWER_WRAPPER = regex(r"</?response>|<\|(?:begin|end)_of_solution\|>|<\|\w+_RESPONSE\|>")


class Parts(NamedTuple):
    thinking: str
    text: str
    closed: bool


def split_thinking(raw: str) -> Parts:
    """The opening tag may be missing, since templates write it into the prompt."""
    for opener, closer in _WORDED:
        if opened := opener.match(raw):
            if closed := closer.search(raw, opened.end()):
                thought = raw[opened.end() : closed.start()]
                answer = raw[closed.end() :].partition("[END FINAL RESPONSE]")[0]
                return Parts(thought.strip(), answer.strip(), True)
            return Parts(raw[opened.end() :].strip(), "", False)
    thoughts: list[str] = []
    said: list[str] = []
    position, inside = 0, False
    for marker in _markers(raw):
        is_quoted = raw.endswith("`", 0, marker.start()) and raw.startswith("`", marker.end())
        if is_quoted and not raw.startswith("```", marker.end()):
            continue  # the reply talks about the tag
        # A second closing tag is a stray one, and what it follows was said aloud.
        thought_ends = inside or (not marker["open"] and position == 0)
        (thoughts if thought_ends else said).append(raw[position : marker.start()])
        position, inside = marker.end(), bool(marker["open"])
    if position == 0:
        return Parts("", raw, True)
    (thoughts if inside else said).append(raw[position:])
    # White space at the very end is kept, since it can be part of a stop string.
    text = "\n".join([_joined(said[:-1]), *(piece.lstrip() for piece in said[-1:])])
    return Parts(_joined(thoughts), _ANSWER_WRAPPER.sub("", text).lstrip(), not inside)


def _markers(raw: str) -> Iterator[re.Match[str]]:
    """Jumping from bracket to bracket is far quicker than trying the pattern everywhere."""
    if "THINK]" in raw or "◁" in raw:
        yield from _MARKER.finditer(raw)
        return
    end = 0
    for start in _TAG_START.finditer(raw) if "<" in raw else ():
        if start.start() >= end and (marker := _MARKER.match(raw, start.start())):
            end = marker.end()
            yield marker


def _joined(pieces: list[str]) -> str:
    return "\n".join(filter(None, map(str.strip, pieces)))


def open_tag(prompt: str) -> str:
    """The tag with which a prompt leaves the model inside its thinking, if it does."""
    tail = prompt[-80:].rstrip()
    last = next((found for found in _MARKER.finditer(tail) if found.end() == len(tail)), None)
    return last[0] if last and last["open"] else ""


def has_thinking_tag(text: str) -> bool:
    return _MARKER.search(text) is not None


def lacks_opening_tag(raw: str) -> bool:
    """Whether thinking is closed that was never opened, which shows that the prompt opened it."""
    first = next(_markers(raw), None)
    return first is not None and not first["open"]


def settle(reply: Reply, stops: tuple[str, ...] = ()) -> Reply:
    """Move inline thinking to its own field, then apply stop strings to what is left."""
    inline, text, closed = split_thinking(reply.text)
    if reply.thinking and not inline:
        # A separate field has no closing tag: only a cut-off shows that it was left open.
        closed = reply.thinking_closed and bool(text.strip() or not reply.truncated)
    # Leading white space is dropped first, or a stop at a blank line would leave nothing.
    text = text.lstrip()
    cuts = [at for stop in stops if (at := text.find(stop)) >= 0]
    if not (cuts or inline or reply.thinking) and closed and text.rstrip() == reply.text:
        return reply
    return replace(
        reply,
        text=text[: min(cuts, default=None)].rstrip(),
        thinking=_joined([reply.thinking, inline]),
        thinking_closed=closed or bool(cuts),
        finish_reason="stop" if cuts else reply.finish_reason,
    )
