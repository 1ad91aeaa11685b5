"""Answers in a field: a tag, a key of whole or broken JSON, or a tool call written as text."""

import json
import re
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ...models.written_calls import first_mark, submitted_arguments

_FIELD = regex(
    r"""["'](?:final[_ ]?)?answer["']\s{0,20}:\s{0,20}"""
    r"""|<parameter[= ](?:name=)?"?answer"?>\s*"""  # Qwen3-Coder
    r"|<submit_?answer>\s*"
    r"""|(?:submit_?|final_?|\b)answer(?:\((?:answer=)?|\{answer:)""",  # a call; Gemma
    re.IGNORECASE,
)
# Quick, being led by plain letters.
_HAS_FIELD = regex(r"""nswer(?:["'>]|\w{0,20}[({])""")
_TAG_END = regex(r"</((?:final_?)?answer)>", re.IGNORECASE)
_MOST_TAGS = 6
_VALUE = regex(
    r"""(?:<\|"\|>|<escape>)(?P<marked>[^<]{0,2000})<"""
    r"""|"(?P<double>(?:[^"\\]|\\.){0,2000})"|'(?P<single>[^'\n]{0,2000})'"""
    r"""|(?P<nested>\[[^\]]{0,2000}\])|(?P<bare>[^"'\s<][^\n<]{0,2000}?)\s*(?:[})]\s*(?:$|[<\n`\]}])|,\s*["\n]|\n|</)""",
    re.DOTALL,
)
_TOOL_CALL = regex(
    r"Action:.{1,80}\nAction Input:"
    r"""|\{\s*"(?:name|function|type|tool)"\s*:[^\n]{0,200}"(?:arguments|parameters)"\s*:"""
)
_TOOL_NAME = regex(
    r"""(?:Action: *|"(?:name|tool)"\s*:\s*"|<function=|call:|functions\.|TOOL_CALLS\])(\w+)"""
)
_SUBMITS = regex(r"answer|submit|respond|final|finish", re.IGNORECASE)
# In JSON these would be control characters, but the model meant LaTeX.
_LATEX_ESCAPE = regex(r"""\\\\|\\(?=[bfrt][a-z]|n(?:eq?|u|ot)\b|[^"/bfnrtu]|u(?![0-9a-fA-F]{4}))""")


class Field(NamedTuple):
    value: str
    evidence: str
    end: int


def answer_field(text: str) -> Field | None:
    """The last field named "answer" that has a whole value."""
    return _named_field(text) or _submitted_argument(text)


def _submitted_argument(text: str) -> Field | None:
    if (start := first_mark(text)) is None:
        return None
    arguments = submitted_arguments(text)
    if "answer" not in arguments and len(arguments) != 1:
        return None
    value = arguments.get("answer", next(iter(arguments.values())))
    return Field(str(as_text(value)), text[start:], len(text))


def _tagged(text: str) -> Field | None:
    """Tags with nothing between them hold one guess each, and are read as a list."""
    contents: list[str] = []
    first = end = len(text)
    for tag in reversed(list(_TAG_END.finditer(text))[-_MOST_TAGS:]):
        start = text.rfind(f"<{tag[1]}>", 0, tag.start())
        if start < 0 or (contents and (tag.end() > first or text[tag.end() : first].strip())):
            break
        first, end = start, end if contents else tag.end()
        contents.insert(0, text[start + len(tag[1]) + 2 : tag.start()])
    return Field("\n".join(dict.fromkeys(contents)), text[first:end], end) if contents else None


def _named_field(text: str) -> Field | None:
    if not (_HAS_FIELD.search(text) or "NSWER" in text):
        return None
    if tagged := _tagged(text):
        return tagged
    call = tool_call_start(text)
    name = _TOOL_NAME.search(text, call) if call is not None else None
    if name and not _SUBMITS.search(name[1]):
        return None
    for key in reversed(list(_FIELD.finditer(text))[-20:]):
        if value := _VALUE.match(text, key.end()):
            content = value[value.lastgroup or 0]
            end = (
                value.end()
                if value["double"] or value["single"]
                else value.end(value.lastgroup or 0)
            )
            content = _unescaped(content) if value["double"] else content
            return Field(content, text[key.start() : end], end)
    return None


def _unescaped(content: str) -> str:
    try:
        return str(json.loads('"' + _LATEX_ESCAPE.sub(r"\\\\", content) + '"', strict=False))
    except ValueError:
        return content


def tool_call_start(text: str) -> int | None:
    # Code whose output is shown was run, so the reply goes on to answer.
    if (start := first_mark(text)) is not None and "```tool_output" not in text:
        return start
    call = _TOOL_CALL.search(text) if "{" in text or "Action:" in text else None
    return call.start() if call else None


def as_text(value: Any) -> str:
    """A JSON value as the words that a kind can parse."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
