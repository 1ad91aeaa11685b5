"""Write reports to where the user asked, but never over a record or a baseline."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..records.reader import is_stored_run

_OUR_OPENING = re.compile(rb'\{\s+"totals": |## \S+ llmgrade: ')  # the summary, and Markdown
_OUR_MARKS = (b'<section id="gate"', b'classname="llmgrade" name="gate"')  # the page, and JUnit


def write_report(path: Path, text: str) -> None:
    try:
        if is_stored_run(path):
            raise InputError(f"{path} is a run record or a baseline. Write to another file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise InputError(f"{path}: cannot write the report: {error.strerror}.") from None


def discard_report(path: Path) -> None:
    """Delete an earlier run's report, so that a run that ends too soon leaves no old pass."""
    with suppress(OSError):
        if path.is_file() and not is_stored_run(path):
            content = path.read_bytes()
            if _OUR_OPENING.match(content) or any(mark in content for mark in _OUR_MARKS):
                path.unlink()


def write_summary(path: Path, summary: dict[str, Any]) -> None:
    write_report(path, json.dumps(summary, indent=2) + "\n")
