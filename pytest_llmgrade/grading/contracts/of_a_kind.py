"""The contracts `code`, `sql` and `call`. Their kinds read the reply, and see if they are met."""

from ..languages import Language
from .base import Contract


class CodeBlock(Contract):
    written = kind = "code"

    def instruction(self, form: str, language: Language) -> str:
        return "Give the complete Python code in a Markdown code block."


class SqlBlock(Contract):
    written = kind = "sql"

    def instruction(self, form: str, language: Language) -> str:
        return "Give one SQLite query in a Markdown code block."

    def example(self, answer: str, language: Language) -> str:
        return answer if "```" in answer else f"```sql\n{answer}\n```"


class NativeCall(Contract):
    """It has no instruction, since the tools are their own."""

    written = kind = "call"
    reminder = "If one of the tools fits, call it now, as a real tool call and not as text."
