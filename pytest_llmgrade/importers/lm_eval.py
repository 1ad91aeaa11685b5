"""lm-evaluation-harness's `--log_samples` files, from release 0.4.2 on."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.question import LETTERS
from ..models.thinking import open_tag, settle
from ..suites.files import open_text, shown
from ..suites.rows import Row
from ..suites.schema import listed
from ..suites.values import as_data
from ..types import Item, Reply, Trial, TrialKey
from .logged import Log, Logged, final_answer

_FILE_NAME = re.compile(r"samples_(?P<task>.+)_(?P<time>\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl(?:\.gz)?")
_QUESTION_KEYS = ("input", "question", "problem", "query", "prompt", "sentence", "text")
_NOT_METRICS = ("doc_id", "target")


def is_sample(values: dict[str, Any]) -> bool:
    return "resps" in values and "doc_id" in values


def read_samples(path: Path, rows: Iterable[Row], log: Log) -> None:
    named = _FILE_NAME.fullmatch(path.name)
    task = named["task"] if named else path.name.partition(".json")[0]
    model = _model_name(path, named["time"]) if named else path.parent.resolve().name
    samples: dict[Any, tuple[Row, dict[str, float]]] = {}
    for row in rows:
        if not is_sample(row.values):
            raise InputError(f'{row.where}: this row has no "resps". Is the file whole?')
        # An item has one row for each filter, and older files do not name them.
        _, scores = samples.setdefault(str(row.values["doc_id"]), (row, {}))
        name = str(row.values.get("filter") or f"filter {len(scores) + 1}")
        if (score := _score(row.values)) is not None:
            scores[name] = score
    for doc_id, (row, scores) in samples.items():
        replies = _replies(row)
        if replies is None:
            log.notes.append(f"{shown(path)} is left out: it has log-likelihoods, and no text.")
            return
        item, prompt = _item(doc_id, row.values), _prompt(row.values)
        request = {"messages": [{"role": "user", "content": prompt}]}
        for repeat, text in enumerate(replies, start=1):
            reply = None if text is None else settle(Reply(open_tag(prompt) + text))
            trial = Trial(
                TrialKey(task, doc_id, model, repeat=repeat),
                item,
                request,
                reply=reply,
                error=None if reply else "the log holds no reply",
            )
            log.entries.append(Logged(trial, scores if repeat == 1 else {}, where=row.where))


def _model_name(path: Path, time: str) -> str:
    """One folder can hold several runs, which only the time in the file names tells apart."""
    runs = {
        found["time"]
        for other in path.parent.iterdir()
        if (found := _FILE_NAME.fullmatch(other.name))
    }
    name = path.parent.resolve().name
    for results in path.parent.glob(f"*_{time}.json"):
        with open_text(results) as file:
            named = re.search(r'"model_name": *("(?:[^"\\]|\\.)+")', file.read())
        name = json.loads(named[1]) if named else name
    return f"{name} ({time[:19]})" if len(runs) > 1 else name


def _score(values: dict[str, Any]) -> float | None:
    names = list(map(str, listed(values.get("metrics"))))
    names = names or [key for key in values if key not in _NOT_METRICS]
    scores = (
        as_data(values.get(name)) for name in names if not isinstance(values.get(name), dict | list)
    )
    usable = (s for s in scores if isinstance(s, int | float) and abs(s) <= sys.float_info.max)
    return next(map(float, usable), None)


def _replies(row: Row) -> list[str | None] | None:
    requests = row.values["resps"]
    if not isinstance(requests, list) or not requests:
        raise InputError(f'{row.where}: "resps" should be a list of replies.')
    repeats = requests[0] if isinstance(requests[0], list) else requests[:1]
    if len(requests) > 1 or any(not isinstance(text, str | None) for text in repeats):
        return None
    return repeats or [None]


def _prompt(values: dict[str, Any]) -> str:
    argument = values.get("arguments")
    for _ in range(2):  # a mapping of mappings, or in 0.4.2 a list of lists
        parts = list(argument.values()) if isinstance(argument, dict) else argument
        argument = parts[0] if isinstance(parts, list) and parts else parts
    return argument if isinstance(argument, str) else ""


def _item(doc_id: str, values: dict[str, Any]) -> Item:
    doc = values.get("doc")
    doc = {key.lower(): value for key, value in doc.items()} if isinstance(doc, dict) else {}
    question = next((doc[key] for key in _QUESTION_KEYS if isinstance(doc.get(key), str)), "")
    choices = _choices(doc)
    target, others = values.get("target"), []
    if isinstance(target, str) and target.startswith(("['", '["')):
        target = [a or b for a, b in re.findall(r"""'((?:[^'\\]|\\.)*)'|"([^"]*)\"""", target)]
    if isinstance(target, list) and target:  # several accepted answers
        target, *others = map(str, target)
    text = final_answer(str(target)) if target not in (None, "", []) else None
    is_index = any(
        type(doc.get(key)) is int and str(doc[key]) == text for key in ("answer", "label", "gold")
    )
    if text and is_index and 0 <= int(text) < len(choices):
        text = f"({LETTERS[int(text)]})"
    return Item(doc_id, question, text, tuple(others), choices)


def _choices(doc: dict[str, Any]) -> tuple[str, ...]:
    given = doc.get("choices") or doc.get("options")
    if isinstance(given, dict):
        given = given.get("text")
    if not isinstance(given, list) or all(re.fullmatch(r"\(?[A-Z]\)?", str(c)) for c in given):
        given = [
            doc[key]
            for key in sorted(doc)
            if re.fullmatch(r"(?:option|choice)_?\w", key) and key[-1] != "s"
        ]
    return tuple(map(str, given[: len(LETTERS)]))
