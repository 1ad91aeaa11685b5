"""Tell what kind of log a file is, by its content, and read it."""

import json
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from .._util.files import open_text, read_text, require_file, shown
from ..errors import InputError
from ..records.reader import Record, is_record
from ..suites.rows import read_rows
from . import evalscope, lighteval, llama_factory, lm_eval, opencompass, transcripts
from .inspect_logs import is_inspect_log, read_archive, read_json_log
from .logged import Log, Logged
from .own_scores import kept_check
from .table import COLUMNS, read_table_rows

_IN_FOLDERS = (".jsonl", ".json", ".eval", ".csv", ".tsv")
_HEAD_CHARACTERS = 2000
_LM_EVAL_RESULTS = re.compile(r'\s*\{\s*"results"\s*:')
_LIGHTEVAL_RESULTS = re.compile(r'\s*\{\s*"config_general"\s*:')
# Each is told by its first row.
_ROW_READERS = (
    (lm_eval.is_sample, lm_eval.read_samples),
    (lighteval.is_detail, lighteval.read_details),
    (evalscope.is_review, evalscope.read_reviews),
    (llama_factory.is_prediction, llama_factory.read_predictions),
)


def read_logs(
    paths: Iterable[Path], kind: str | None = None, submit: Any = None, log: Log | None = None
) -> Log:
    """A `log` that is given says how to read, and is filled."""
    log = log or Log()
    for path in paths:
        for file in _logs_in(path) if path.is_dir() else _logs_behind(path):
            _read_file(file, log)
    log.settle_tasks()
    if not log.entries:
        reasons = " ".join(log.notes) or (
            "For lm-eval, run it with --log_samples, and for lighteval with --save-details."
        )
        raise InputError(f"there are no replies to grade. {reasons}")
    log.finish(kind, submit)
    return log


def _logs_in(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.rglob("*") if _is_a_log(file.name) and not file.is_dir())
    if not files:
        raise InputError(f"{shown(folder)} holds no logs. Give a file, or a results folder.")
    others = {other for file in files for other in _companions(file.absolute())}
    return [file for file in files if file.absolute() not in others]


def _is_a_log(name: str) -> bool:
    is_details = lighteval.FILE_NAME.fullmatch(name) is not None
    return is_details or name.lower().removesuffix(".gz").endswith(_IN_FOLDERS)


def _head(path: Path) -> str:
    require_file(path)
    if path.suffix.lower() in (".parquet", ".eval"):
        return ""
    with open_text(path) as file:
        return file.read(_HEAD_CHARACTERS)


def _companions(path: Path) -> list[Path]:
    """What a harness writes beside this log, and is not to be read as a table."""
    head = _head(path)
    if opencompass.HEAD.match(head):
        return opencompass.companions(path)
    if evalscope.HEAD.match(head):
        return evalscope.companions(path)
    if _LM_EVAL_RESULTS.match(head) or _LIGHTEVAL_RESULTS.match(head):
        return [path]
    return llama_factory.companions(path)


def _logs_behind(path: Path) -> list[Path]:
    """A file of results has no replies, so it stands for the logs of its run."""
    head = _head(path)
    if _LM_EVAL_RESULTS.match(head):
        return sorted(path.parent.glob(f"samples_*_{path.stem.rpartition('_')[2]}.jsonl*"))
    if _LIGHTEVAL_RESULTS.match(head):
        return lighteval.details_of(path)
    return opencompass.predictions_of(path) or evalscope.reviews_of(path) or [path]


def _read_file(path: Path, log: Log) -> None:
    head = _head(path)
    if path.suffix.lower() == ".eval":
        read_archive(path, log)
    elif is_record(path):
        _read_record(path, log)
    elif opencompass.HEAD.match(head):
        opencompass.read_predictions(path, log)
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
        readers = (read for is_its, read in _ROW_READERS if is_its(first.values))
        next(readers, read_table_rows)(path, chain([first], rows), log)
    else:
        log.notes.append(f"{shown(path)} is left out: it is empty.")


def _read_record(path: Path, log: Log) -> None:
    record = Record(path)
    log.models |= record.models
    for trial in record:
        correct = trial.axes().get("correct", "unchecked")
        is_graded = correct != "unchecked" and kept_check(trial) is None
        scores = {"recorded": float(correct is True)} if is_graded else {}
        log.entries.append(Logged(trial, scores, where=shown(path), is_ours=True))
