"""The contracts `code` and `call`. Their kinds read the reply, and so see whether they are met."""

from ..languages import Language
from .base import Contract


class CodeBlock(Contract):
    written = kind = "code"

    def instruction(self, form: str, language: Language) -> str:
        return "Give the complete Python code in a Markdown code block."


class NativeCall(Contract):
    """It has no instruction, since the tools are their own."""

    written = kind = "call"
    reminder = "If one of the tools fits, call it now, as a real tool call and not as text."
