"""Plain JSON Lines, JSON or CSV, with a reply on each row."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError, closest
from ..grading.contracts.registry import contract_for
from ..grading.kinds.registry import kind_named
from ..suites.cells import as_list, as_target, filled
from ..suites.files import shown
from ..suites.rows import Row
from ..suites.tables import column_key
from ..suites.values import as_data, as_typed
from ..thinking import settle
from ..types import Item, Reply, Trial, TrialKey
from .logged import Log, Logged

COLUMNS = ("id", "question", "choices", "kind", "target", "targets", "response", "label")

_ESCAPED_FORMULA = re.compile(r"'(?='*[=+\-@\t\r])")


def read_table_rows(path: Path, rows: Iterable[Row], log: Log) -> None:
    # The path stands for the model, so that two files are never pooled.
    name = re.sub(r"\.\w+(?:\.gz)?$", "", shown(path))
    is_csv = ".json" not in path.name.lower()
    for number, row in enumerate(rows, start=1):
        cells = {
            column_key(key): _unescaped(value) if is_csv else value
            for key, value in row.values.items()
        }
        for column in ("response", "targets" if "targets" in cells else "target"):
            if column not in cells:
                guess = closest(column, row.values)
                raise InputError(
                    f'{row.where}: there is no column "{column}". The columns are: '
                    f"{', '.join(row.values)}.\n  Rename"
                    f" {f'{guess!r}' if guess else 'the one that holds it'}."
                )
        try:
            trial = _trial(cells, name, number)
        except InputError as error:
            raise InputError(f"{row.where}: {error}") from None
        score = str(cells.get("score")).strip().lower()
        score = {"true": "1", "false": "0", "yes": "1", "no": "0"}.get(score, score).replace(
            ",", "."
        )
        scores = {"score": float(score)} if re.fullmatch(r"\d*\.?\d+", score) else {}
        log.entries.append(Logged(trial, scores, cells, row.where))


def _unescaped(value: Any) -> Any:
    """Undo the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return value[1:] if isinstance(value, str) and _ESCAPED_FORMULA.match(value) else value


def _trial(cells: dict[str, Any], name: str, number: int) -> Trial:
    def text(column: str, default: str = "") -> str:
        value = filled(cells.get(column))
        return default if value is None else as_typed(value)

    targets = [as_target(value) for value in as_list(filled(cells.get("targets")), r"\|")]
    target = filled(cells.get("target"))
    if target is None and not targets:
        raise InputError('"target" is empty. Fill it in, or drop the row.')
    item = Item(
        id=text("id", str(number)),
        input=text("question") or text("input"),
        target=targets.pop(0) if target is None else as_target(target),
        targets=tuple(targets),
        choices=tuple(map(as_typed, as_list(filled(cells.get("choices")), r"\||\n"))),
        kind=kind_named(text("kind")).name if text("kind") else None,
        tolerance=text("tolerance") or None,
    )
    key = TrialKey(text("task", Path(name).name), item.id, text("model", name))
    response = cells["response"]
    if response is None:
        return Trial(key, item, {}, error="the response is null")
    if isinstance(response, dict | list):
        response = json.dumps(as_data(response))
    reply = Reply(as_typed(response), finish_reason=text("finish_reason", "stop"))
    return Trial(key, item, {}, _contract(cells.get("submit")), settle(reply))


def _contract(cell: Any) -> Any:
    submit = filled(cell)
    if isinstance(submit, str) and submit.startswith("{"):
        try:
            submit = json.loads(submit)
        except ValueError:
            raise InputError('"submit" is not valid JSON.') from None
    contract_for(as_data(submit))
    return as_data(submit)
