"""A check that stands for an instruction in the prompt has a strict and a loose result."""

from collections.abc import Callable
from dataclasses import replace

from ..types import Reply
from .base import EMPTY, Result


def followed(check: Callable[[Reply], Result], reply: Reply) -> Result:
    strict = check(reply) if reply.text.strip() else EMPTY
    if strict.held:
        return strict._replace(lenient=True)
    results = {check(replace(reply, text=text)).held for text in _readings(reply.text)}
    if True in results:
        return strict._replace(lenient=True, note=f"{strict.note}; it holds on the loose reading")
    return strict._replace(lenient=None if None in results else False)


def _readings(text: str) -> set[str]:
    """IFEval's: with or without a first line of greeting, a last of farewell, and Markdown's *."""
    lines = text.strip().split("\n")
    cut = {"\n".join(lines[start:end]) for start in (0, 1) for end in (None, -1)}
    return {form.strip() for part in cut for form in (part, part.replace("*", ""))} - {""}
