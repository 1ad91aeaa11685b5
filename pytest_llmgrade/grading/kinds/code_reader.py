"""Find the Python in a reply: in its code blocks, or else standing bare among its words."""

import ast
import re
from dataclasses import dataclass
from textwrap import dedent, indent

from ...types import Reply
from ..text.python_text import parsed
from .base import Reading

_FENCE = re.compile(r"([ \t]*)(.*?)(`{3,}|~{3,})[ \t]*([\w+#-]*)[ \t]*")
_PYTHON = ("", "python", "python3", "py", "py3")
_TAGGED = re.compile(
    r"<(code|python)>\n?(.{1,100000}?)</\1>|\[PYTHON\]\n?(.{1,100000}?)\[/PYTHON\]", re.S
)
_START = re.compile(
    r"(?:async def|def) \w+ ?[(\[]|class \w+ ?[(:]|import [\w., ]+$|from [\w.]+ import |@\w"
)
_GOES_ON = re.compile(rf"$|[ \t#)\]}}]|\w+(?:: [\w\[\], ]+)? = |{_START.pattern}")
_INLINE = re.compile(r"`((?:def |return |\w+ = lambda)[^`\n]+)`")


@dataclass(frozen=True)
class Program:
    blocks: tuple[str, ...]

    def __str__(self) -> str:
        return "\n\n".join(self.blocks)


def read_code(reply: Reply) -> Reading:
    """The rule says how the code came. Whether it works is for its tests to say."""
    text = reply.text.replace("\r\n", "\n")
    if _is_code(text):  # before the fences, since a docstring may hold one
        return Reading("answer", "bare_code", value=Program((text,)))
    closed, left_open, outside = _fenced(text)
    bare = _among_words(outside)
    if any(map(_has_a_definition, closed)) or (
        closed and not (bare or _has_a_definition(left_open))
    ):
        return Reading("answer", "code_block", value=Program(tuple(closed)))
    if left_open.strip():
        return Reading("answer", "open_block", value=Program((*bare, *closed, left_open)))
    tagged = [found[2] or found[3] for found in _TAGGED.finditer(text[:200_000])]
    if blocks := tagged or bare or _INLINE.findall(text)[-1:]:
        return Reading("answer", "code_in_prose", value=Program((*blocks, *closed)))
    return Reading("none", "cut_off" if reply.truncated else "no_code" if text else "empty")


def _has_a_definition(block: str) -> bool:
    return (
        re.search(r"^[ \t]*(?:async def|def|class) \w|\breturn\b", block, re.MULTILINE) is not None
    )


def _is_code(text: str) -> bool:
    """A whole program, or a function's body, which may have lost its first indent."""
    for source in (text, f"def _():\n    {text}", f"def _():\n{indent(text, '    ')}"):
        if tree := parsed(source):
            statements = (ast.Return, ast.Yield, ast.Assign, ast.Import, ast.ImportFrom)
            is_defining = source is text and _has_a_definition(text)
            has_work = any(isinstance(node, statements) for node in ast.walk(tree))
            return has_work or (is_defining and _START.search(text) is not None)
    return False


def _fenced(text: str) -> tuple[list[str], str, str]:
    """The closed blocks of Python, the one that is left open, and the text outside them all."""
    closed, outside, lines = [], [], list[str]()
    opened: re.Match[str] | None = None
    for line in text.split("\n"):
        fence = _FENCE.fullmatch(line) if len(line) < 500 else None
        if opened is None:
            opened, lines = fence if fence and fence[3] not in fence[2] else None, []
            outside.append(line)
        elif _closes(fence, opened):
            assert fence
            block = "\n".join([*lines, fence[1] + fence[2]]).rstrip()
            if opened[4].lower() in _PYTHON and block:
                closed.append(dedent(block) if opened[1] else block)
            opened = None
        else:
            lines.append(line)
    is_open = opened and opened[4].lower() in _PYTHON
    return closed, "\n".join(lines) if is_open else "", "\n".join(outside)


def _closes(fence: re.Match[str] | None, opened: re.Match[str]) -> bool:
    """One that is indented further belongs to a docstring."""
    if not fence or fence[4] or not fence[3].startswith(opened[3]):
        return False
    return bool(fence[2]) or len(fence[1]) < len(opened[1]) + 4


def _among_words(text: str) -> list[str]:
    """Each run of lines from a definition or an import to the next line of prose."""
    runs: list[list[str]] = []
    margin: str | None = None
    for line in text.split("\n"):
        is_within = margin is not None and (not line.strip() or line.startswith(margin))
        if is_within and _GOES_ON.match(rest := line[len(margin or "") :]):
            runs[-1].append(rest)
            continue
        margin = None
        if _START.match(line.lstrip()):
            margin = line[: len(line) - len(line.lstrip())]
            runs.append([line.lstrip()])
    blocks = ["\n".join(run).rstrip() for run in runs]
    return blocks if any(map(_has_a_definition, blocks)) else []
