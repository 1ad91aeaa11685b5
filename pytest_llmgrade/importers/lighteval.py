"""lighteval's `--save-details` files: one Parquet file for each task."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.question import LETTERS
from ..models.thinking import settle
from ..names import TrialKey
from ..records.format import digest
from ..suites.rows import Row
from ..suites.schema import listed
from ..types import Item, Reply, Trial
from .foreign import as_written_by, final_answer
from .logged import Log, Logged
from .own_scores import numbers_in

FILE_NAME = re.compile(r"details_(?P<task>.+)_(?P<time>\d{4}-\d\d-\d\dT[\d.-]+)\.parquet")


def is_detail(values: dict[str, Any]) -> bool:
    return {"doc", "model_response"} <= values.keys() or {"example", "full_prompt"} <= values.keys()


def details_of(results: Path) -> list[Path]:
    """OUT/results/MODEL/results_TIME.json has them in OUT/details/MODEL/TIME."""
    time, folder = results.stem.rpartition("_")[2], results.resolve().parent
    for above in folder.parents:
        if above.name == "results":
            beside = above.with_name("details") / folder.relative_to(above) / time
            return sorted(beside.glob("details_*.parquet"))
    return []


def read_details(path: Path, rows: Iterable[Row], log: Log) -> None:
    named = FILE_NAME.fullmatch(path.name)
    task, run = (named["task"], named["time"]) if named else (path.stem, "")
    model, details = _model_name(path.resolve().parent, run), []
    for row in rows:
        if "example" in row.values and "doc" not in row.values:
            raise InputError(
                f"{row.where}: an earlier lighteval wrote these details, with no columns doc and "
                "model_response. Save them with a current one."
            )
        with as_written_by("lighteval", row.where):
            doc, response = row.values["doc"], row.values["model_response"]
            metric = row.values.get("metric") or {}
            details.append(
                (row.where, _item(doc), response, _replies(response), numbers_in(metric))
            )
    has_text = any(replies for *_, replies, _ in details)
    for where, item, response, replies, scores in details:
        # A task that is scored in both ways has two rows for each item.
        name = (
            f"{task} (likelihoods)"
            if has_text and response.get("logprobs") and not replies
            else task
        )
        trial = Trial(TrialKey(name, item.id, model), item, {})
        likelihoods = str(response.get("logprobs") or "")
        log.add(Logged(trial, scores, where=where, run=run, likelihoods=likelihoods), replies)


def _model_name(folder: Path, run: str) -> str:
    """A name such as org/model is two folders."""
    parts = (folder.parent if folder.name == run else folder).parts
    return next(
        (f"{parts[-2]}/{parts[-1]}" for above in parts[-3:-2] if above == "details"), parts[-1]
    )


def _item(doc: dict[str, Any]) -> Item:
    choices, places = listed(doc.get("choices")), listed(doc.get("gold_index"))
    golds = [gold for at in places if 0 <= at < len(choices) for gold in listed(choices[at])]
    accepted = [final_answer(str(gold)) for gold in golds if str(gold).strip()]
    options = tuple(str(choice).strip() for choice in choices)
    # Often the choices are only the answer itself, or the letters of options in the query.
    are_letters = all(re.fullmatch(r"\(?[A-Z]\)?", option) for option in options)
    is_offered = len(places) < len(options) <= len(LETTERS) and not are_letters
    return Item(
        str(doc.get("id") or "") or digest([doc["query"], options])[:10],
        str(doc["query"]),
        next(iter(accepted), None),
        tuple(accepted[1:]),
        options if is_offered else (),
    )


def _replies(response: dict[str, Any]) -> list[Reply | None]:
    thoughts = dict(enumerate(listed(response.get("reasonings"))))
    # After its last retry, a server's failure is logged as an empty text with no tokens.
    return [
        settle(Reply(text or "", thoughts.get(at) or ""))
        if text or thoughts.get(at) or response.get("output_tokens")
        else None
        for at, text in enumerate(listed(response.get("text")))
    ]
