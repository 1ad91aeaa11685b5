"""Do without a parameter that a server refuses.

An error only has to name the parameter. A concession is kept once a request with it has worked.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ..._util.patterns import regex
from .failures import ServerError
from .prefill import CONTINUE

# A run is of more use without these than not at all. Each has the names that servers know it by,
# and the one that matters least comes first.
_DISPENSABLE = {
    **{name: name for name in ("stream_options", "seed", "top_p", "temperature", "stop", "stream")},
    "response_format": r"response_format|\w*schema|grammar",
    "include": "include|encrypted content",
    **{name: name for name in CONTINUE},
    "tool_choice": "tool.choice",
    "reasoning_effort": "reasoning.effort|thinking",
    "reasoning": "reasoning",
    "thinking": "thinking",
    "chat_template_kwargs": r"chat_template\w*",
}
_SWITCHES = ("reasoning_effort", "reasoning", "thinking")  # refused for one value, and not for all
# The caller applies the first, the prompt asks for the second, and only reasoners need the third.
# Whether a server continues a reply is tested, with the last two or without.
_NOT_MISSED = ("stop", "response_format", "include", *CONTINUE)
_CONSEQUENCES = {
    "tool_choice": "the server refused to force a tool, so the nudge only asked for it.",
    "stream": "the server refused to stream, so each reply came whole.",
    "stream_options": "the server refused stream_options, so it may count no tokens.",
}
TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")
_THE_LIMIT = regex(r"\bmax_(?:completion_)?tokens|output tokens|(?:in|for) the completion\b")


@dataclass(frozen=True)
class Concession:
    name: str
    only: Any = None  # the value that was refused, if others may do
    other_name: str = ""
    other_value: Any = None

    @property
    def lifts_the_limit(self) -> bool:
        """With no limit, a reply ends where the context does. That suits one prompt alone."""
        return self.name in TOKEN_LIMITS and not self.other_name

    def applied(self, body: dict[str, Any]) -> dict[str, Any]:
        if self.name not in body or self.only not in (None, body[self.name]):
            return body
        gone = (self.name, "stream_options") if self.name == "stream" else (self.name,)
        rest = {name: value for name, value in body.items() if name not in gone}
        if self.other_name:
            return rest | {self.other_name: body[self.name]}
        return rest | ({self.name: self.other_value} if self.other_value else {})


def applied(concessions: Iterable[Concession], body: dict[str, Any]) -> dict[str, Any]:
    for concession in concessions:
        body = concession.applied(body)
    return body


class Negotiation:
    """The search for a form of one request that the server takes."""

    def __init__(self, body: dict[str, Any]) -> None:
        self._first = body
        self.concessions: list[Concession] = []  # the last of them is on trial
        self._untried: list[Concession] = []
        self._objection = ""

    @property
    def body(self) -> dict[str, Any]:
        return applied(self.concessions, self._first)

    def give_way(self, error: ServerError) -> bool:
        """False if there is nothing left to try."""
        if error.message == self._objection:
            self.concessions.pop()  # it made no difference
        else:
            self._objection, self._untried = error.message, list(_remedies(error, self.body))
        if not self._untried:
            return False
        self.concessions.append(self._untried.pop(0))
        return True


def _remedies(error: ServerError, body: dict[str, Any]) -> Iterator[Concession]:
    named = f"{error.parameter} {error.message}"
    if "messages" in body and _THE_LIMIT.search(named):
        if "max_tokens" in body and "max_completion_tokens" in named:
            yield Concession("max_tokens", other_name="max_completion_tokens")
        yield from (Concession(name) for name in TOKEN_LIMITS if name in body)
    for text in (error.parameter, error.message):
        for name, known_as in _DISPENSABLE.items():
            if name in body and re.search(rf"\b(?:{known_as})\b", text, re.I):
                only = body[name] if name in _SWITCHES else None
                if isinstance(only, dict) and only.get("type") == "enabled":
                    yield Concession(name, only, other_value={"type": "adaptive"})
                yield Concession(name, only)


def notes_on(concessions: Iterable[Concession]) -> Iterator[str]:
    dropped = set()
    for concession in concessions:
        if concession.other_value:
            yield "the server refused a budget for thinking, so the model chose how long to think."
        elif concession.name in _CONSEQUENCES:
            yield _CONSEQUENCES[concession.name]
        elif not (concession.other_name or concession.name in _NOT_MISSED):
            dropped.add(concession.name)
    if dropped:
        yield f"the server refused {' and '.join(sorted(dropped))}, so its own default was used."
