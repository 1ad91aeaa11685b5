"""The check on thinking that leaks into the answer."""

import re

from .._util.patterns import regex
from ..models.thinking import has_thinking_tag
from ..types import Reply
from .base import HELD, CheckType, Result

_SELF_TALK = regex(
    r"(?:^|(?<=[.!?] ))(?:Hmm+\b|Wait[,.!—]|But wait\b|(?:Okay|Alright), (?:so |let(?:['’]s| me) )"
    r"|Let me (?:think|re-?think|reconsider|double-check)\b)"
    r"|\b[Tt]he user (?:is asking|asks|asked|wants|said)\b",
    re.MULTILINE,
)
_ECHO = 80  # characters of the thinking


class NoThinkingLeak(CheckType):
    """It passes if the text after the thinking has no thinking tag, no self-talk and no copy of
    the thinking."""

    axis = "submitted"

    def run(self, reply: Reply) -> Result:
        text, thinking = reply.text, reply.thinking
        if has_thinking_tag(re.sub(r"`[^`]*`", "", text)):
            return Result(False, "the answer holds a thinking tag")
        if talk := _SELF_TALK.search(text):
            return Result(False, f'the answer thinks aloud: "{text[talk.start() :][:80]}"')
        if len(thinking) >= _ECHO and thinking[:_ECHO] in text:
            return Result(False, "the answer repeats the thinking")
        return HELD
