"""Learn from a server's errors which of our parameters it does not take."""

import re
from collections.abc import Iterator
from typing import Any

_NOT_TAKEN = re.compile(
    r"unsupported|not supported|(?:does not|doesn't) support|unrecognized|unknown (?:name|field|"
    r"parameter|argument)|unexpected field|not permitted|may only be set|only works in",
    re.I,
)
# A run is of more use without these than not at all. Each has the words that blame it.
_DISPENSABLE = {
    **{name: rf"\b{name}\b" for name in ("temperature", "top_p", "seed", "stop")},
    "reasoning_effort": "reasoning.effort|thinking",
    "reasoning": "reasoning",
    "chat_template_kwargs": "chat_template",
    "max_tokens": "max_completion_tokens",
}
_MADE_UP_FOR = ("stop", "max_tokens", "response_format")  # by the caller, a synonym, the prompt
_LIMIT_TOO_LARGE = re.compile(
    r"(?=.*(?:context length|max_model_len))"
    r".*(?:max_(?:completion_)?tokens|output tokens|(?:in|for) the completion)",
    re.I,
)


class Refusals:
    def __init__(self) -> None:
        self.names: set[str] = set()

    def learn(self, message: str, body: dict[str, Any]) -> None:
        if "response_format" in body and re.search("response_format|schema|grammar", message):
            self.names.add("response_format")
        elif "tool_choice" in body and re.search("tool.choice", message, re.I):
            self.names.add("tool_choice")
        elif _NOT_TAKEN.search(message):
            self.names |= {
                name
                for name, words in _DISPENSABLE.items()
                if name in body and re.search(words, message)
            }

    def applied(self, body: dict[str, Any]) -> dict[str, Any]:
        if "max_tokens" in self.names and "max_tokens" in body:
            body = body | {"max_completion_tokens": body["max_tokens"]}
        return {name: value for name, value in body.items() if name not in self.names}

    def notes(self) -> Iterator[str]:
        if dropped := sorted(self.names - {*_MADE_UP_FOR, "tool_choice"}):
            yield f"the server refused {' and '.join(dropped)}, so its own default was used."
        if "tool_choice" in self.names:
            yield "the server refused to force a tool, so the nudge only asked for it."


def leaves_no_room(message: str) -> bool:
    """Whether it is the token limit, with the prompt, that the context cannot hold."""
    return bool(_LIMIT_TOO_LARGE.match(message))
