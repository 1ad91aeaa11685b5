"""Tell what kind of log a file is, by its content, and read it."""

import json
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..records.reader import Record, is_record
from ..suites.files import open_text, read_text, require_file, shown
from ..suites.rows import read_rows
from . import transcripts
from .inspect_logs import is_inspect_log, read_archive, read_json_log
from .lm_eval import is_sample, read_samples
from .logged import Log, Logged
from .table import COLUMNS, read_table_rows

_IN_FOLDERS = (".jsonl", ".json", ".eval", ".csv", ".tsv")
_HEAD_CHARACTERS = 2000


def read_logs(
    paths: Iterable[Path],
    kind: str | None = None,
    submit: Any = None,
    *,
    submit_tool: str | None = None,
    target_column: str | None = None,
) -> Log:
    log = Log(submit_tool, target_column)
    for path in paths:
        if not path.is_dir():
            _read_file(path, log, named=True)
            continue
        files = sorted(file for file in path.rglob("*") if _is_a_log(file.name))
        if not files:
            raise InputError(f"{shown(path)} holds no logs. Give a file, or a results folder.")
        for file in files:
            _read_file(file, log, named=False)
    if not log.entries:
        reasons = " ".join(log.notes) or "For lm-eval, run it with --log_samples."
        raise InputError(f"there are no replies to grade. {reasons}")
    log.finish(kind, submit)
    return log


def _is_a_log(name: str) -> bool:
    return name.lower().removesuffix(".gz").endswith(_IN_FOLDERS)


def _read_file(path: Path, log: Log, *, named: bool) -> None:
    require_file(path)
    if path.suffix.lower() == ".eval":
        read_archive(path, log)
        return
    head = ""
    if path.suffix.lower() != ".parquet":
        with open_text(path) as file:
            head = file.read(_HEAD_CHARACTERS)
    if is_record(path):
        _read_record(path, log)
    elif re.match(r'\s*\{\s*"results"\s*:', head):
        _read_results_file(path, log, named)
    elif re.search(r'"eval"\s*:\s*\{', head) and is_inspect_log(data := _whole_json(path)):
        read_json_log(path, data, log)
    else:
        _read_rows(path, log)


def _whole_json(path: Path) -> Any:
    text = read_text(path)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None  # the reader of rows says where it is broken


def _read_rows(path: Path, log: Log) -> None:
    rows = read_rows(path, (*COLUMNS, *transcripts.COLUMNS))
    if first := next(rows, None):
        reader = read_samples if is_sample(first.values) else read_table_rows
        reader(path, chain([first], rows), log)
    else:
        log.notes.append(f"{shown(path)} is left out: it is empty.")


def _read_results_file(path: Path, log: Log, named: bool) -> None:
    """lm-eval's results file has only scores, so it stands for the samples beside it."""
    if named:
        for samples in sorted(path.parent.glob(f"samples_*_{path.stem.rpartition('_')[2]}.jsonl*")):
            _read_rows(samples, log)


def _read_record(path: Path, log: Log) -> None:
    record = Record(path)
    log.models |= record.models
    for trial in record:
        correct = trial.axes().get("correct", "unchecked")
        scores = {} if correct == "unchecked" else {"recorded": float(correct is True)}
        log.entries.append(Logged(trial, scores, where=shown(path)))
