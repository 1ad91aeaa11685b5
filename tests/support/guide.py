"""Read a guide in docs/guides as the steps that its reader takes.

A fenced block is one of three things:

- A file, if the sentence before it ends in the file's name, as in "Save this as `a.py`:".
  After "to the end of `a.py`:", the block is added to that file.
- A command, if its language is `sh`. It must exit with 0, unless `<!-- exit status N -->` is
  the line before it.
- What the last command printed, if its language is `text`. A line of `...` stands for cut lines.
"""

import re
from dataclasses import dataclass, field

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_FILE_NAME = re.compile(r"(the\s+end\s+of\s+)?`([\w./-]+\.\w+)`:\s*\Z")
_STATUS = re.compile(r"<!-- exit status (\d+) -->\s*\Z")


@dataclass
class File:
    name: str
    text: str
    is_addition: bool


@dataclass
class Shown:
    text: str
    span: tuple[int, int]  # where it is in the page


@dataclass
class Command:
    text: str
    status: int
    shown: list[Shown] = field(default_factory=list)


def read_steps(page):
    """Raises ValueError for a block that nothing would run or compare."""
    if stray := re.search(r"^.*(```|~~~).*|(?<=\n\n) {4}.*", _BLOCK.sub("", page), re.MULTILINE):
        raise ValueError(f"only a plain fenced block can be checked: {stray[0]}")
    steps = []
    for block in _BLOCK.finditer(page):
        language, text = block.groups()
        before = page[: block.start()]
        if language == "sh":
            status = _STATUS.search(before)
            steps.append(Command(text, int(status[1]) if status else 0))
        elif name := _FILE_NAME.search(before):
            steps.append(File(name[2], text, is_addition=bool(name[1])))
        elif language == "text" and steps and isinstance(steps[-1], Command):
            steps[-1].shown.append(Shown(text, block.span(2)))
        else:
            raise ValueError(f"this block is not a file, a command or its output:\n{text}")
    return steps
