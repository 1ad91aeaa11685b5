"""lm-evaluation-harness's `--log_samples` files, from release 0.4.2 on."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._util.files import open_text
from ..errors import InputError
from ..grading.question import LETTERS
from ..models.thinking import open_tag, settle
from ..names import TrialKey
from ..suites.rows import Row
from ..suites.schema import listed
from ..types import Item, Reply, Trial
from .foreign import final_answer
from .logged import Log, Logged
from .own_scores import numbers_in

_FILE_NAME = re.compile(r"samples_(?P<task>.+)_(?P<time>\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl(?:\.gz)?")
_QUESTION_KEYS = ("input", "question", "problem", "query", "prompt", "sentence", "text")
_NOT_METRICS = ("doc_id", "target")
_ROLLING = "word_perplexity"

_Filter = tuple[str, dict[str, float]]  # its name, and its metrics


def is_sample(values: dict[str, Any]) -> bool:
    return "resps" in values and "doc_id" in values


def read_samples(path: Path, rows: Iterable[Row], log: Log) -> None:
    named = _FILE_NAME.fullmatch(path.name)
    task = named["task"] if named else path.name.partition(".json")[0]
    model = _model_name(path, named["time"]) if named else path.parent.resolve().name
    samples: dict[str, tuple[Row, list[_Filter]]] = {}
    for row in rows:
        if not is_sample(row.values):
            raise InputError(f'{row.where}: this row has no "resps". Is the file whole?')
        # An item has one row for each filter, and older files do not name them.
        _, filters = samples.setdefault(str(row.values["doc_id"]), (row, []))
        name = str(row.values.get("filter") or f"filter {len(filters) + 1}")
        filters.append((name, _metrics(row.values)))
    items = {doc_id: _item(doc_id, row.values) for doc_id, (row, _) in samples.items()}
    is_by_index = any(
        _is_an_index(items[doc_id], row, filters[0][1])
        for doc_id, (row, filters) in samples.items()
    )
    flaw = "its targets number choices that the log does not hold" if is_by_index else ""
    for doc_id, (row, filters) in samples.items():
        texts, item, prompt = _replies(row), items[doc_id], _prompt(row.values)
        if not (texts or item.input):  # something must show that two runs had the same item
            item = replace(item, input=json.dumps(row.values.get("doc"), sort_keys=True))
        request = {"messages": [{"role": "user", "content": prompt}]}
        trial = Trial(TrialKey(task, doc_id, model), item, request)
        likelihoods = "" if texts else str(row.values["resps"])
        log.add(
            Logged(
                trial, _scores(filters), where=row.where, likelihoods=likelihoods, target_flaw=flaw
            ),
            [None if text is None else settle(Reply(open_tag(prompt) + text)) for text in texts],
        )


def _is_an_index(item: Item, row: Row, metrics: dict[str, float]) -> bool:
    """With `doc_to_choice`, lm-eval logs the index and scores the choice, which shows in a hit."""
    filtered = listed(row.values.get("filtered_resps"))[:1]
    is_words = any(isinstance(said, str) and not re.search(r"\d", said) for said in filtered)
    return str(item.target).isdecimal() and is_words and metrics.get("exact_match") == 1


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


def _scores(filters: list[_Filter]) -> dict[str, float]:
    if len(filters) == 1:
        return filters[0][1]
    return {name: next(iter(metrics.values())) for name, metrics in filters if metrics}


def _metrics(values: dict[str, Any]) -> dict[str, float]:
    names = list(map(str, listed(values.get("metrics"))))
    names = names or [key for key in values if key not in _NOT_METRICS]
    # For one item, `perplexity` holds the log-likelihood, and `word_perplexity` adds the words.
    found = numbers_in({"loglikelihood" if n == "perplexity" else n: values.get(n) for n in names})
    pair = numbers_in(dict(zip(("sum", "words"), listed(values.get(_ROLLING)), strict=False)))
    if "sum" in pair and pair.get("words"):
        found["loglikelihood_per_word"] = pair["sum"] / pair["words"]
    return found


def _replies(row: Row) -> list[str | None]:
    """There are none where the task scores log-likelihoods."""
    requests = row.values["resps"]
    if not isinstance(requests, list) or not requests:
        raise InputError(f'{row.where}: "resps" should be a list of replies.')
    repeats = requests[0] if isinstance(requests[0], list) else requests[:1]
    is_text = len(requests) == 1 and all(isinstance(text, str | None) for text in repeats)
    return (repeats or [None]) if is_text and _ROLLING not in row.values else []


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
