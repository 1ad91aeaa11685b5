"""A suite from a file, a benchmark's name, or rows that are in memory."""

import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from .._util.files import shown
from .._util.validation import KeyPath
from ..errors import InputError
from ..records.writer import as_json
from ..suites.suite import Suite, SuiteDraft, named_suite

_NAME = "data"


def suite_from(source: Any, seed: int, keys: Mapping[str, Any]) -> tuple[str, Suite]:
    """`keys` are those of a suite file, for rows."""
    if isinstance(source, str | os.PathLike):
        if keys:
            raise InputError(f"{next(iter(keys))}= is for rows in memory. Put it in the suite.")
        return named_suite(os.fspath(source), seed)

    def where(path: KeyPath) -> str:
        return f"the argument {path[0]}" if path and path[0] in keys else "the rows"

    # As a file, they are read just as a dataset is, whatever other columns they have.
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "rows.jsonl")
        file.write_text("".join(as_json(row) + "\n" for row in _rows(source)), encoding="utf-8")
        try:
            draft = SuiteDraft.from_keys({**keys, "dataset": str(file)}, Path.cwd(), where, seed)
            suite = draft.load()
        except InputError as error:
            message = str(error).replace(f"{shown(file)}:", "row ").replace(shown(file), "the rows")
            raise InputError(message) from None
    return suite.settings.name or _NAME, suite


def _rows(source: Any) -> list[Any]:
    if hasattr(source, "iterrows"):  # pandas knows best how to write its gaps, dates and arrays
        written = source.to_json(orient="records", date_format="iso", double_precision=15)
        return list(json.loads(written))
    if isinstance(source, Mapping) or not isinstance(source, Iterable):
        raise InputError(
            "give a suite file, a benchmark's name, a list of rows, a DataFrame or a Dataset. Of a "
            'DatasetDict, choose a split, as in dataset["test"].'
        )
    return list(source)
