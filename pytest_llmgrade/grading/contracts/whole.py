"""The contracts `code` and `call`. Their kinds read the reply, and so see whether they are met."""

from collections.abc import Iterator

from ..languages import Language
from ..reading.body import Body
from .base import Attempt, Contract


class _OfAKind(Contract):
    def attempts(self, body: Body) -> Iterator[Attempt]:
        yield from ()

    def instruction(self, form: str, language: Language) -> str:
        return ""


class CodeBlock(_OfAKind):
    written = "code"

    def instruction(self, form: str, language: Language) -> str:
        return "Give the complete Python code in a Markdown code block."


class NativeCall(_OfAKind):
    """It has no instruction, since the tools are their own."""

    written = "call"
    reminder = "If one of the tools fits, call it now, as a real tool call and not as text."
