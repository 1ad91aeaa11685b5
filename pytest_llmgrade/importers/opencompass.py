"""OpenCompass: RUN/predictions/MODEL/DATASET.json, and the scores at the same place in results."""

import re
from collections import Counter
from math import isclose
from pathlib import Path
from statistics import fmean
from typing import Any

from .._util.files import require_file, shown
from ..models.thinking import open_tag, settle
from ..names import TrialKey
from ..records.format import digest
from ..suites.schema import listed
from ..types import Item, Reply, Trial, content_text
from .foreign import as_written_by, final_answer, json_in, last_question
from .logged import Log, Logged
from .own_scores import numbers_in

HEAD = re.compile(
    r'\s*\{\s*"\d+"\s*:\s*\{\s*"(?:origin_prompt|prediction|gold|in-context examples|label: )'
)
_SHARD = re.compile(r"(.+)_(0|[1-9]\d*)")
_VERDICTS = ("correct", "is_correct", "cascade_correct", "is_strict_correct", "passed")


def companions(predictions: Path) -> list[Path]:
    """The run's other files, which are no logs."""
    folder = predictions.parent
    if folder.parent.name != "predictions":
        return []
    others = [
        file for name in ("results", "summary") for file in folder.parent.with_name(name).rglob("*")
    ]
    return [*others, *folder.glob("tmp_*")]


def predictions_of(results: Path) -> list[Path]:
    folder = results.resolve().parent
    if folder.parent.name != "results":
        return []
    beside = folder.parent.with_name("predictions") / folder.name
    return [f for f in sorted(beside.glob("*.json")) if _dataset(f) == results.stem]


def read_predictions(path: Path, log: Log) -> None:
    folder, dataset = path.resolve().parent, _dataset(path)
    parts = [path]
    if dataset != path.stem:  # a large dataset is split, and each part counts its rows from 0
        number = int(path.stem.rpartition("_")[2])
        parts = [path.with_name(f"{dataset}_{at}.json") for at in range(number + 1)]
    results, uses = _results(_results_file(path, dataset)), Counter[str]()
    firsts: dict[str, int] = {}
    run = folder.parent.parent.name if folder.parent.name == "predictions" else ""
    rows = [(part, name, row) for part in parts for name, row in _rows(part)]
    for at, (part, name, row) in enumerate(rows):
        where = f"{shown(part)}, row {name}"
        with as_written_by("OpenCompass", where):
            # With `n`, the whole dataset comes n times over.
            asked = digest([row.get("origin_prompt"), row.get("gold"), _options(row, "prompt")])
            first = firsts.setdefault(asked, at)
            uses[asked] += 1
            if part == path:
                key = TrialKey(dataset, str(first), folder.name, repeat=uses[asked])
                detail = _detail(results, at)
                trial = Trial(key, _item(key.item, row, detail), {})
                figures = str(_options(row, "PPL", "Loglikelihood") or "")
                entry = Logged(
                    trial, _scores(row, detail), where=where, run=run, likelihoods=figures
                )
                log.add(entry, _replies(row))
    if unfinished := [file.name for file in sorted(folder.glob("tmp_*.json*"))]:
        log.notes.append(f"Left out, as OpenCompass did not finish them: {', '.join(unfinished)}.")


def _results_file(predictions: Path, dataset: str) -> Path:
    folder = predictions.resolve().parent
    return folder.parent.parent / "results" / folder.name / f"{dataset}.json"


def _results(path: Path) -> dict[str, Any]:
    """Some evaluators give no verdicts. Equal texts stand in, if that gives their accuracy."""
    results = json_in(path)
    details = results.get("details")
    with as_written_by("OpenCompass", shown(path)):
        each = details.values() if isinstance(details, dict) else ()
        rows = [row for row in each if isinstance(row, dict) and "references" in row]
        equal = [row["predictions"] == row["references"] for row in rows]
        if rows and isclose(100 * fmean(equal), results.get("accuracy", -1), abs_tol=0.005):
            for row, is_equal in zip(rows, equal, strict=True):
                row.setdefault("correct", is_equal)
    return results


def _dataset(path: Path) -> str:
    """A name that ends in a number is of a part, unless it has results of its own."""
    shard = _SHARD.fullmatch(path.stem)
    if shard is None or _results_file(path, path.stem).exists():
        return path.stem
    return shard[1] if path.with_name(f"{shard[1]}_0.json").exists() else path.stem


def _rows(path: Path) -> list[tuple[str, Any]]:
    require_file(path)
    return sorted(json_in(path).items(), key=lambda pair: (len(pair[0]), pair[0]))


def _detail(results: dict[str, Any], at: int) -> dict[str, Any]:
    """What the evaluator said of one row."""
    details = results.get("details") or {}
    if isinstance(details, list):  # one for each item, whose values are lists over the n copies
        copy, place = divmod(at, len(details))
        if "example_abbr" not in details[place]:
            return {} if copy else dict(details[place])
        lists = {name: its for name, its in details[place].items() if isinstance(its, list)}
        return {name: its[copy] for name, its in lists.items() if copy < len(its)}
    return dict(details.get(str(at), {}))


def _options(row: dict[str, Any], *names: str) -> list[Any]:
    """Where the options are scored by likelihood, each has an entry."""
    options = [option for key, option in row.items() if key.startswith("label: ")]
    return [option[name] for option in options for name in names if name in option]


def _prompt(row: dict[str, Any]) -> str:
    prompt = row.get("origin_prompt") or next(iter(_options(row, "testing input")), "")
    if isinstance(prompt, str):
        return prompt
    turns = [turn for turn in prompt if isinstance(turn, dict)]
    asked = [turn for turn in turns if str(turn.get("role")).lower() in ("human", "user")]
    return content_text(asked[-1].get("prompt", asked[-1].get("content")) if asked else str(prompt))


def _item(id: str, row: dict[str, Any], detail: dict[str, Any]) -> Item:
    # A gold of 0 is left out of the predictions.
    golds = listed(row.get("gold", detail.get("references", detail.get("answer"))))
    is_conversation = isinstance(row["prediction"], list) and isinstance(row.get("gold"), list)
    usable = [] if is_conversation else [g for g in golds if isinstance(g, str | int | float)]
    accepted = [final_answer(str(gold)) for gold in usable if gold not in ("", "None")]
    return Item(id, last_question(_prompt(row)), next(iter(accepted), None), tuple(accepted[1:]))


def _scores(row: dict[str, Any], detail: dict[str, Any]) -> dict[str, float]:
    verdicts = [detail[name] for name in _VERDICTS if detail.get(name) is not None]
    if _options(row, "prompt") and "gold" in row:
        verdicts.append(str(row["prediction"]) == str(row["gold"]))
    return numbers_in({"accuracy": next(iter(verdicts), None), "score": detail.get("score")})


def _replies(row: dict[str, Any]) -> list[Reply | None]:
    if _options(row, "prompt"):
        return []
    said = row["prediction"]
    # Its clients for chat APIs write an empty text when they give up.
    failed = (None, "") if isinstance(row.get("origin_prompt"), list) else (None,)
    return [
        None if text in failed else settle(Reply(open_tag(_prompt(row)) + text))
        for text in listed(said.get("prediction") if isinstance(said, dict) else said) or [None]
    ]
