"""The contract `tool`: the answer is the one argument of a real call."""

import re
from collections.abc import Iterator
from typing import Any

from ..._util.patterns import regex
from ...errors import InputError
from ...types import Reply, ToolCall
from ..languages import Language
from ..reading.body import Body
from ..reading.fields import as_text, tool_call_start
from .base import Attempt, Contract

_NAME = regex(r"[\w-]{1,64}", re.ASCII)


class ToolContract(Contract):
    def __init__(self, written: Any) -> None:
        self.written = {"tool": written}
        # A log from another harness may have given the argument another name.
        named = written if isinstance(written, dict) else {"name": written}
        self.name, self.argument = named.get("name"), named.get("argument", "answer")
        is_known = named.keys() <= {"name", "argument"}
        if not is_known or not all(
            isinstance(name, str) and _NAME.fullmatch(name) for name in (self.name, self.argument)
        ):
            raise InputError("`tool` needs the tool's name, as in {tool: submit_answer}.")
        self._as_text = re.compile(
            rf"""(?:\b{self.name}[`*]{{0,2}} ?[({{=]|["'<=]{self.name}["'>]"""
            rf"""|^\W{{0,4}}{self.name}\b[`*]{{0,2}}(?::|\s+\S+\s*\Z))""",
            re.MULTILINE | re.IGNORECASE,
        )

    @property
    def schema(self) -> dict[str, Any]:
        return {
            "type": "function",
            "function": {
                "name": self.name,
                "description": "Give your final answer. This ends the task.",
                "parameters": {
                    "type": "object",
                    "properties": {
                        self.argument: {"type": "string", "description": "The answer alone."}
                    },
                    "required": [self.argument],
                },
            },
        }

    def answer_in(self, call: ToolCall) -> str | None:
        """What the call submits, or None unless it is a well-formed call of this tool."""
        if call.name != self.name or call.arguments is None:
            return None
        if call.arguments.keys() != {self.argument}:
            return None
        return as_text(call.arguments[self.argument]).strip() or None

    def submission(self, reply: Reply) -> str | None:
        return next(filter(None, map(self.answer_in, reversed(reply.calls))), None)

    def _submitted_words(self, reply: Reply, body: Body) -> Iterator[str]:
        if words := self.submission(reply):
            yield words

    def attempts(self, body: Body) -> Iterator[Attempt]:
        if self.is_called_in(body.text):
            yield Attempt(None, body.text[-200:])

    def is_called_in(self, text: str) -> bool:
        """Whether a call, of this tool or another, is written as text."""
        return tool_call_start(text) is not None or self._as_text.search(text) is not None

    def instruction(self, form: str, language: Language) -> str:
        return language.contracts["tool"].replace("TOOL", str(self.name)).replace("{}", form)
