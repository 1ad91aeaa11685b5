"""Plain JSON Lines, JSON or CSV, with a reply or an agent's transcript on each row."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from .._util.files import shown
from ..errors import InputError, closest, unknown
from ..grading.contracts.registry import contract_for
from ..grading.kinds.registry import kind_named
from ..models.thinking import settle
from ..names import TrialKey
from ..records.format import digest
from ..suites.cells import as_json, as_list, as_target, filled
from ..suites.numbers import Cell, check_none_is_missing, with_decimal_points, with_leading_signs
from ..suites.rows import Row
from ..suites.tables import column_key
from ..suites.values import as_data, as_typed
from ..types import Item, Reply, Trial
from . import transcripts
from .logged import Log, Logged

COLUMNS = ("id", "question", "choices", "kind", "target", "targets", "response", "label", "score")

# In logs of agents. Not "answer", which is as often the model's own.
_OTHER_NAMES = {
    "id": ("task_id",),
    "task": ("task_type",),
    "target": ("expected", "ground_truth", "gt_answer"),
    "score": ("reward",),
}
_ESCAPED_FORMULA = re.compile(r"'(?='*[=+\-@\t\r])")


def read_table_rows(path: Path, rows: Iterable[Row], log: Log) -> None:
    # The path stands for the model, so that two files are never pooled.
    name = re.sub(r"\.\w+(?:\.gz)?$", "", shown(path))
    is_csv = ".json" not in path.name.lower()
    table = [(row, _cells(row, log.target_column, is_csv=is_csv)) for row in rows]
    _make_numbers_plain(table)
    for number, (row, cells) in enumerate(table, start=1):
        transcript = next((name for name in transcripts.COLUMNS if name in cells), None)
        if "response" in cells and not log.submit_tool:
            transcript = None
        if transcript:
            cells = _with_usual_names(cells)
        # A slip such as "responce" must not pass for a table of scores alone.
        is_textless = "score" in cells and not (transcript or closest("response", cells))
        needs_target = not (transcript or is_textless or log.keep_scores)
        needed = ["response"]
        if needs_target:
            needed.append("targets" if "targets" in cells else "target")
        for column in () if transcript or is_textless else needed:
            if column not in cells:
                guess = closest(column, row.values)
                raise InputError(
                    f'{row.where}: there is no column "{column}". The columns are: '
                    f"{', '.join(row.values)}.\n  Rename"
                    f" {f'{guess!r}' if guess else 'the one that holds it'}."
                )
        try:
            trial = _unanswered(cells, name, number, needs_target=needs_target)
            if transcript:
                trial = _with_transcript(trial, cells, transcript, log.submit_tool)
            elif is_textless:
                trial = _with_id(trial, cells)
            else:
                trial = _with_response(trial, cells)
        except InputError as error:
            raise InputError(f"{row.where}: {error}") from None
        score = str(cells.get("score")).strip().lower()
        score = {"true": "1", "false": "0", "yes": "1", "no": "0"}.get(score, score).replace(
            ",", "."
        )
        scores = (
            {"score": float(score)} if re.fullmatch(r"-?\d{0,30}\.?\d{1,30}(e-\d+)?", score) else {}
        )
        log.entries.append(Logged(trial, scores, cells, row.where))


def _cells(row: Row, target_column: str | None, *, is_csv: bool) -> dict[str, Any]:
    cells = {
        column_key(key): _unescaped(value) if is_csv else value for key, value in row.values.items()
    }
    if target_column:
        cells["target"] = _nested(cells, target_column, row.where)
    return cells


def _make_numbers_plain(table: list[tuple[Row, dict[str, Any]]]) -> None:
    """A spreadsheet writes a bare response as it does a target. A sheet of ours has a `mark`."""
    rows = [
        (row, cells)
        for row, cells in table
        if row.separator
        and cells.get("kind", "") in ("", "number")
        and not (cells.get("choices") or cells.get("mark"))
    ]
    check_none_is_missing(
        [Cell(r.where, cells["target"]) for r, cells in rows if cells.get("target")]
    )
    named = [
        (r, cells, name) for r, cells in rows for name in ("target", "response") if name in cells
    ]
    if named:
        column = [Cell(row.where, cells[name]) for row, cells, name in named]
        plain = with_decimal_points(with_leading_signs(column), rows[0][0].separator)
        for (_, cells, name), cell in zip(named, plain, strict=True):
            cells[name] = cell.text


def _nested(cells: dict[str, Any], path: str, where: str) -> Any:
    value: Any = cells
    for key in [path] if column_key(path) in cells else path.split("."):
        inner = {column_key(k): v for k, v in value.items()} if isinstance(value, dict) else {}
        if column_key(key) not in inner:
            raise InputError(f"{where}: {unknown('column', key, inner)}")
        value = inner[column_key(key)]
    return value


def _with_usual_names(cells: dict[str, Any]) -> dict[str, Any]:
    usual = {
        name: cells[other]
        for name, others in _OTHER_NAMES.items()
        for other in others
        if other in cells
    }
    cells = usual | cells
    target = cells.get("target")
    if isinstance(target, list) and len(target) <= 1 and not cells.get("kind"):
        cells["target"] = "None" if target == [None] else next(iter(target), None)
    return cells


def _unescaped(value: Any) -> Any:
    """Undo the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return value[1:] if isinstance(value, str) and _ESCAPED_FORMULA.match(value) else value


def _text(cells: dict[str, Any], column: str, default: str = "") -> str:
    value = filled(cells.get(column))
    return default if value is None else as_typed(value)


def _unanswered(cells: dict[str, Any], name: str, number: int, *, needs_target: bool) -> Trial:
    text = partial(_text, cells)
    targets = [as_target(value) for value in as_list(filled(cells.get("targets")), r"\|")]
    target = filled(cells.get("target"))
    if target is None and not targets and needs_target:
        raise InputError('"target" is empty. Fill it in, or drop the row.')
    item = Item(
        id=text("id", str(number)),
        input=text("question") or text("input"),
        target=next(iter(targets), None) if target is None else as_target(target),
        targets=tuple(targets[target is None :]),
        choices=tuple(map(as_typed, as_list(filled(cells.get("choices")), r"\||\n"))),
        kind=kind_named(text("kind")).name if text("kind") else None,
        tolerance=text("tolerance") or None,
    )
    key = TrialKey(text("task", Path(name).name), item.id, text("model", name))
    return Trial(key, item, {}, _contract(cells.get("submit")))


def _with_transcript(trial: Trial, cells: dict[str, Any], column: str, tool: str | None) -> Trial:
    messages = transcripts.messages_in(filled(cells[column]) or [])
    reply = transcripts.agent_reply(messages, tool, _text(cells, "finish_reason", "stop"))
    item = replace(trial.item, input=trial.item.input or transcripts.question_in(messages))
    error = None if reply else "the transcript has no turn by the assistant"
    return replace(trial, item=item, reply=reply, error=error)


def _with_id(trial: Trial, cells: dict[str, Any]) -> Trial:
    """A row's number is no ground on which to pair two scores."""
    if _text(cells, "id"):
        return trial
    if not trial.item.input:
        raise InputError('a score needs an "id" or a "question", to be paired by. Add one.')
    id = digest(trial.item.asked)[:10]
    return replace(trial, key=trial.key._replace(item=id), item=replace(trial.item, id=id))


def _with_response(trial: Trial, cells: dict[str, Any]) -> Trial:
    response = cells["response"]
    if response is None:
        return replace(trial, error="the response is null")
    if isinstance(response, dict | list):
        response = json.dumps(as_data(response))
    reply = Reply(as_typed(response), finish_reason=_text(cells, "finish_reason", "stop"))
    return replace(trial, reply=settle(reply))


def _contract(cell: Any) -> Any:
    submit = filled(cell)
    if isinstance(submit, str) and submit.startswith("{"):
        submit = as_json(submit, "submit")
    contract_for(as_data(submit))
    return as_data(submit)
