"""What the readers of other harnesses' files share."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from .._util.files import read_text, shown
from ..errors import InputError
from ..grading.text.markup import boxes

_MOST_BOXES = 20
# How the common chat templates open and close a user's turn, with or without their special tokens.
_USER_OPENS = re.compile(
    r"(?:<\|im_start\|>|<start_of_turn>|^)user\n|<\|start_header_id\|>user<\|end_header_id\|>"
    r"|<[|｜][Uu]ser[|｜]>|\[INST\]|^Human: ",
    re.MULTILINE,
)
_USER_CLOSES = re.compile(
    r"<\|(?:im_end|eot_id|end|endoftext)\|>|<end_of_turn>|</s>|<[|｜][Aa]ssistant[|｜]>|\[/INST\]"
    r"|\nassistant\n|\nAssistant:\s*\Z"
)


@contextmanager
def as_written_by(harness: str, where: str) -> Iterator[None]:
    """For reading a row whose shape is taken on trust."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
        raise InputError(f"{where}: this is not as {harness} writes it: {error!r}") from None


def json_in(path: Path) -> dict[str, Any]:
    """The object in a harness's file, which is empty if there is no such file."""
    text = read_text(path) if path.exists() else "{}"
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError, RecursionError) as error:
        place = f"{shown(path)}:{getattr(error, 'lineno', 1)}"
        raise InputError(f"{place}: this is not one JSON object. Is the file whole?") from None


def last_question(prompt: str) -> str:
    """Without the chat template, so that two models' runs ask the same."""
    *before, asked = _USER_OPENS.split(prompt)
    return _USER_CLOSES.split(asked)[0].strip() if before else prompt


def final_answer(target: str) -> str:
    """Logs often give a whole worked solution as the target."""
    if marked := re.search(r"(?:^|\s)#### *(\S.*)\Z", target):
        return marked[1]
    return next(
        (content for *_, content in islice(boxes(target), _MOST_BOXES) if content), target
    ).strip()
