"""Find the Python in a reply: in its code blocks, or else standing bare among its words."""

import ast
import re
from dataclasses import dataclass
from textwrap import dedent, indent
from typing import NamedTuple

from ..._util.patterns import regex
from ...types import Reply
from ..text.python_text import parsed
from ..text.sentences import sentences
from .base import Reading

# After the language, a fence may name a file or have attributes.
_FENCE = regex(r"([ \t]*)(.*?)(`{3,}|~{3,})[ \t]*+(?:\{?\.?([\w+#-]++)[^`]*+)?")
_ON_ONE_LINE = regex(r"```(python3?|py3?)?[ \t]*+([^`\n]++)```", re.IGNORECASE)
_FILE_NAME = regex(r"[`~][ \t]*[\w./-]+\.py\s*$")
_PYTHON = ("", "python", "python3", "py", "py3")
_TAGGED = regex(
    r"<(code|python)>\n?(.{1,100000}?)</\1>|\[PYTHON\]\n?(.{1,100000}?)\[/PYTHON\]", re.S
)
_START = regex(
    r"(?:async def|def) \w+ ?[(\[]|class \w+ ?[(:]|import [\w., ]+$|from [\w.]+ import |@\w"
)
_ASSIGNS = regex(r"[A-Za-z_]\w*(?:: [\w\[\], ]+)? = ")
_GOES_ON = regex(rf"$|[ \t#)\]}}]|{_ASSIGNS.pattern}|{_START.pattern}")
_INLINE = regex(r"`((?:def |return |\w+ = lambda)[^`\n]+)`")
_IN_A_STUB = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Pass)
_DEFINED = regex(r"^(?:async def|def|class) (\w+)", re.MULTILINE)
# What the words before a block say of it, where another block defines the same name.
_DISOWNING = regex(
    r"\b(?:original|old (?:code|version)|buggy|broken|incorrect|wrong|faulty|before\W*$"
    r"|(?:do not|don['’]t|never) (?:use|do|write)|for (?:comparison|reference))"
)
_ENDORSING = regex(
    r"\b(?:fix(?:ed|es)?|correct(?:ed|ion)?|updated|revised|rewritten|improved|better|final"
    r"|without|no longer|should|instead|wait|sorry)\b"
)
_DOUBTING = regex(
    r"^\W*or\b|\b(?:alternative(?:ly)?|another|also|previous|earlier|bug|mistake|avoid|not)\b"
)


@dataclass(frozen=True)
class Program:
    blocks: tuple[str, ...]
    rival: tuple[str, ...] = ()  # the blocks on another reading, if the reply leaves one open

    def __str__(self) -> str:
        return "\n\n".join(self.blocks)


class _Block(NamedTuple):
    code: str
    lead: str  # the words that introduce it


def read_code(reply: Reply) -> Reading:
    """The rule says how the code came. Whether it works is for its tests to say."""
    text = reply.text.replace("\r\n", "\n")
    if _is_code(text):  # before the fences, since a docstring may hold one
        return Reading("answer", "bare_code", value=Program((text,)))
    fenced, left_open, outside = _fenced(_ON_ONE_LINE.sub(_on_three_lines, text))
    closed = [block.code for block in fenced]
    bare = _among_words(outside)
    if any(map(_has_a_definition, closed)) or (
        closed and not (bare or _has_a_definition(left_open))
    ):
        return Reading("answer", "code_block", value=_meant(fenced))
    if left_open.strip():
        return Reading("answer", "open_block", value=Program((*bare, *closed, left_open)))
    tagged = [found[2] or found[3] for found in _TAGGED.finditer(text[:200_000])]
    if blocks := tagged or bare or _INLINE.findall(text)[-1:]:
        return Reading("answer", "code_in_prose", value=Program((*blocks, *closed)))
    return Reading("none", "cut_off" if reply.truncated else "no_code" if text else "empty")


def _on_three_lines(block: re.Match[str]) -> str:
    return f"```{block[1] or ''}\n{block[2]}\n```\n" if _START.match(block[2]) else block[0]


def _meant(blocks: list[_Block]) -> Program:
    """A later definition replaces an earlier, unless it is a stub or the reply disowns it."""
    if len(blocks) == 1:
        return Program((blocks[0].code,))
    kept, certain, defined = [], [], set[str]()
    for code, lead in blocks:
        names = set(_DEFINED.findall(code))
        comment = code.partition("\n")[0] if code.startswith("#") else ""
        said = " ".join([*sentences(lead[-300:])[-1:], comment]).lower()
        is_disowned, is_endorsed = bool(_DISOWNING.search(said)), bool(_ENDORSING.search(said))
        is_doubtful = is_disowned or (bool(_DOUBTING.search(said)) and not is_endorsed)
        is_aside = (is_disowned and not is_endorsed) or _is_stub(code)
        has_rival = not names.isdisjoint(defined)
        if has_rival and is_aside:
            continue
        kept.append(code)
        if not (has_rival and is_doubtful):
            certain.append(code)
        if not is_aside:
            defined |= names
    return Program(tuple(kept), tuple(certain) if certain != kept else ())


def _is_stub(code: str) -> bool:
    """Whether it has signatures and nothing to run."""
    tree = parsed(code) or parsed(code.rstrip(": ") + ": ...")
    if tree is None:
        return False
    for node in ast.walk(tree):
        is_filler = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_filler |= isinstance(node, ast.Raise) and "NotImplemented" in ast.dump(node)
        if isinstance(node, ast.stmt) and not (is_filler or isinstance(node, _IN_A_STUB)):
            return False
    return True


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


def _fenced(text: str) -> tuple[list[_Block], str, str]:
    """The closed blocks of Python, the one that is left open, and the text outside them all."""
    closed, outside, lines, lead = [], [], list[str](), ""
    opened: re.Match[str] | None = None
    for line in text.split("\n"):
        fence = _FENCE.fullmatch(line) if len(line) < 500 else None
        if opened is None:
            opened, lines = fence if fence and _opens(fence) else None, []
            lead = (opened[2] if opened else line).strip() or lead
            outside.append(line)
        elif _closes(fence, opened):
            assert fence
            block = "\n".join([*lines, fence[1] + fence[2]]).rstrip()
            if _is_python(opened) and block:
                closed.append(_Block(dedent(block) if opened[1] else block, lead))
            opened, lead = None, ""
        else:
            lines.append(line)
    is_open = opened and _is_python(opened)
    return closed, "\n".join(lines) if is_open else "", "\n".join(outside)


def _opens(fence: re.Match[str]) -> bool:
    """After other words, one that is followed by several is only spoken of."""
    is_spoken_of = fence[2] and " " in fence.string[fence.end(3) :].strip()
    return fence[3] not in fence[2] and not is_spoken_of


def _is_python(fence: re.Match[str]) -> bool:
    return (fence[4] or "").lower() in _PYTHON or _FILE_NAME.search(fence[0]) is not None


def _closes(fence: re.Match[str] | None, opened: re.Match[str]) -> bool:
    """One that is indented further belongs to a docstring."""
    if not fence or fence[4] or not fence[3].startswith(opened[3]):
        return False
    return bool(fence[2]) or len(fence[1]) < len(opened[1]) + 4


def _among_words(text: str) -> list[str]:
    """Each run of lines from a definition, an import or a constant to the next line of prose."""
    runs: list[list[str]] = []
    margin: str | None = None
    for line in text.split("\n"):
        is_within = margin is not None and (not line.strip() or line.startswith(margin))
        if is_within and _GOES_ON.match(rest := line[len(margin or "") :]):
            runs[-1].append(rest)
            continue
        margin = None
        if _START.match(line.lstrip()) or _ASSIGNS.match(line):
            margin = line[: len(line) - len(line.lstrip())]
            runs.append([line.lstrip()])
    blocks = ["\n".join(_from_its_code(run)).rstrip() for run in runs]
    return blocks if any(map(_has_a_definition, blocks)) else []


def _from_its_code(run: list[str]) -> list[str]:
    """A line such as "n = the number of rows" looks like a constant, and is prose."""
    start = next((at for at, line in enumerate(run) if _START.match(line)), 0)
    return run if parsed("\n".join(run[:start])) else run[start:]
