"""evalscope from release 1.0: RUN/reviews/MODEL/TASK.jsonl, and its predictions and report."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..names import TrialKey
from ..suites.rows import Row, read_rows
from ..suites.schema import listed
from ..types import Item, Trial
from .foreign import as_written_by, json_in
from .inspect_logs import trial_of
from .logged import Log, Logged
from .own_scores import numbers_in

HEAD = re.compile(r'\s*\{\s*"index"\s*:\s*\d+\s*,\s*"(?:target|input)"')
_PRINTED_ANSWERS = re.compile(r"""\[\(?["']""")  # as DROP and DocVQA store theirs
_USABLE = ("success", "fallback", "degraded")
_MOST_SAMPLES = 5_000_000


def is_review(values: dict[str, Any]) -> bool:
    return {"index", "sample_score"} <= values.keys()


def _twin(path: Path, kind: str) -> Path:
    """The same place under another of the run's folders."""
    folder = path.resolve().parent
    return folder.parent.parent / kind / folder.name / path.name


def companions(reviews: Path) -> list[Path]:
    if reviews.parent.parent.name != "reviews":
        return []
    run = reviews.parents[2]
    return [*run.glob("predictions/*/*.jsonl"), *run.glob("reports/**/*"), run / "progress.json"]


def reviews_of(predictions: Path) -> list[Path]:
    is_one = predictions.resolve().parent.parent.name == "predictions"
    return [reviews for reviews in [_twin(predictions, "reviews")] if is_one and reviews.exists()]


def read_reviews(path: Path, rows: Iterable[Row], log: Log) -> None:
    folder, beside = path.resolve().parent, _twin(path, "predictions")
    task, model, run = path.name.partition(".json")[0], folder.name, folder.parent.parent.name
    # A resumed run can write a row again, and the last one counts.
    reviews = dict(_by_index(rows))
    predictions = dict(_by_index(read_rows(beside))) if beside.exists() else {}
    groups: dict[str, int] = {}  # the repeats of an item share one
    for index, (where, review, *_) in sorted(reviews.items()):
        with as_written_by("evalscope", where):
            scored = review["sample_score"]
            id = str(index if scored.get("group_id") is None else scored["group_id"])
            groups[id] = groups.get(id, 0) + 1
            place = scored.get("generation_index")
            predicted = predictions[index].values if index in predictions else {}
            sample = _sample(review, predicted) | {
                "id": id,
                "epoch": groups[id] if place is None else place + 1,
            }
            trial = trial_of(task, model, sample, None)
            scores, flaw = _scores(scored["score"]), _target_flaw(task, review.get("target"))
            log.entries.append(Logged(trial, scores, where=where, run=run, target_flaw=flaw))
    # With --ignore-errors, a sample that failed is in no file.
    repeats = max(groups.values())
    for index in range(max(_requested(path, task), max(reviews | predictions) + 1)):
        if index not in reviews:
            group, place = divmod(index, repeats)
            key = TrialKey(task, str(group), model, repeat=place + 1)
            trial = Trial(key, Item(key.item, ""), {}, error="evalscope has no result for it")
            log.entries.append(Logged(trial, where=shown(path), run=run))


def _target_flaw(task: str, target: Any) -> str:
    # Releases whose target is one text join a list with nothing between, which cannot be undone.
    is_joined = isinstance(target, str) and task.startswith("trivia_qa")
    if is_joined or any(_PRINTED_ANSWERS.match(str(answer)) for answer in listed(target)):
        return "each of its targets joins several accepted answers"
    return ""


def _count(value: Any) -> int:
    if not 0 <= int(value) <= _MOST_SAMPLES:
        raise ValueError(f"{value} samples")
    return int(value)


def _by_index(rows: Iterable[Row]) -> Iterator[tuple[int, Row]]:
    for row in rows:
        with as_written_by("evalscope", row.where):
            yield _count(row.values["index"]), row


def _sample(review: dict[str, Any], predicted: dict[str, Any]) -> dict[str, Any]:
    """In Inspect's form, which evalscope's messages and outputs share."""
    said = review["sample_score"]["score"].get("prediction")
    choices = [] if said is None else [{"message": {"role": "assistant", "content": said}}]
    return {
        "input": review.get("messages") or predicted.get("messages") or review.get("input") or "",
        "target": listed(review.get("target")),
        "output": predicted.get("model_output") or {"choices": choices},
        "scores": review["sample_score"],
    }


def _scores(score: dict[str, Any]) -> dict[str, float]:
    if score.get("status", "success") not in _USABLE:
        return {}
    values, main = score["value"], str(score.get("main_score_name"))
    return numbers_in({main: values.get(main), **values})


def _requested(reviews: Path, task: str) -> int:
    """How many samples the report says were asked for, where it says so."""
    for path in _twin(reviews, "reports").parent.glob("*.json"):
        if task.startswith(f"{path.stem}_"):
            with as_written_by("evalscope", shown(path)):
                subsets = (json_in(path).get("execution_summary") or {}).get("subsets", {})
                if counts := subsets.get(task.removeprefix(f"{path.stem}_")):
                    return _count(counts["requested"])
    return 0
