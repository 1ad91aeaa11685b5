"""The file that says which test items were exported for training.

Whatever a release wrote must stay readable: add, never rename. See docs/records.md.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from .._util.files import read_text, shown
from .._util.replacing import replace_file
from ..errors import InputError
from ..gate.exports import Export

FILE_NAME = "llmgrade-exported.json"
FORMAT = "llmgrade-exported"
VERSION = 1


class _File(BaseModel, defer_build=True):
    format: str
    version: int
    items: list[dict[str, str]] = []


def exports_near(suite_files: Iterable[Path]) -> list[Export]:
    """From the current folder, the suites' folders, and every folder above those."""
    starts = Path.cwd(), *(file.resolve().parent for file in suite_files)
    folders = dict.fromkeys(folder for start in starts for folder in (start, *start.parents))
    return list(dict.fromkeys(each for folder in folders for each in _read(folder / FILE_NAME)))


def _read(path: Path) -> list[Export]:
    if not path.exists():
        return []
    try:
        stored = _File.model_validate_json(read_text(path))
        if stored.version <= VERSION:
            return [Export(**each) for each in stored.items]
    except (ValidationError, TypeError):
        raise InputError(
            f"{shown(path)} is damaged. Restore it from git: without it, the gate would count "
            "items that were trained on."
        ) from None
    raise InputError(f"{shown(path)} was written by a later release. Upgrade pytest-llmgrade.")


def add_exports(folder: Path, exports: Iterable[Export]) -> Path:
    path = folder / FILE_NAME
    lines = (json.dumps(each._asdict()) for each in sorted({*_read(path), *exports}))
    items = ",\n ".join(lines)  # a line for each, so that a diff can be read
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "items": [\n {items}\n]}}\n'
    try:
        replace_file(path, text.encode())
    except OSError as error:
        raise InputError(
            f"{shown(path)}: cannot note which items are exported: {error.strerror}."
        ) from None
    return path
