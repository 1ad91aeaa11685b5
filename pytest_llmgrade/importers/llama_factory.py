"""LLaMA-Factory's generated_predictions.jsonl, from `do_predict` or its script for vLLM."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..grading import worked
from ..models.thinking import open_tag, settle, split_thinking
from ..names import TrialKey
from ..records.format import digest
from ..suites.rows import Row
from ..types import Item, Reply, Trial
from .foreign import as_written_by, final_answer, last_question
from .logged import Log, Logged

_FILE_NAME = "generated_predictions.jsonl"
_BESIDE_IT = re.compile(
    r"(?:\w+_results|trainer_\w+|\w*config|tokenizer|vocab|special_tokens_map|added_tokens"
    r"|chat_template|.+\.index)\.jsonl?"
)
# They are there under `skip_special_tokens: false`.
_ENDING = re.compile(
    r"<\|(?:im_end|eot_id|end|endoftext|end_of_text)\|>|</s>|<end_of_turn>|<eos>|<｜end▁of▁sentence｜>"
)


def is_prediction(values: dict[str, Any]) -> bool:
    return {"predict", "label"} <= values.keys() and "response" not in values


def companions(path: Path) -> list[Path]:
    """The trainer's other files, in the same output folder."""
    files = path.parent.rglob("*") if path.name == _FILE_NAME else ()
    return [file for file in files if _BESIDE_IT.fullmatch(file.name)]


def read_predictions(path: Path, rows: Iterable[Row], log: Log) -> None:
    # The file names neither its model nor its dataset.
    model = shown(path.resolve().parent if path.name == _FILE_NAME else path.with_suffix(""))
    for number, (where, values, *_) in enumerate(rows, start=1):
        with as_written_by("LLaMA-Factory", where):
            prompt, said = values.get("prompt") or "", values["predict"]
            question, opening = last_question(prompt), open_tag(prompt)
            id = digest(question)[:10] if question else str(number)
            item = Item(
                id, question, _target("" if values["label"] is None else str(values["label"]))
            )
            reply = None if said is None else settle(Reply(opening + _ENDING.split(said)[0]))
        log.add(Logged(Trial(TrialKey("predictions", id, model), item, {}), where=where), [reply])


def _target(label: str) -> str | None:
    """A label is the whole reply that the model was to learn, its thinking included."""
    text = split_thinking(_ENDING.split(label)[0]).text.strip()
    return worked.final_answer(final_answer(text), None, None, None) or None
