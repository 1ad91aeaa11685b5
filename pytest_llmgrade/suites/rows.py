"""Read rows from JSON Lines, JSON, CSV, TSV, Parquet or the Hugging Face hub."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from .._util.files import open_text, read_text, require_file, shown, suffix_of
from .._util.nesting import MOST_DEPTH, is_too_deep
from .._util.validation import KeyPath
from ..errors import InputError, missing_extra
from .tables import read_table
from .values import Unquoted

_DECODER = json.JSONDecoder(parse_float=Unquoted, parse_constant=lambda _: None)
_LIST_KEYS = ("examples", "items", "data", "rows", "questions", "test")


class Row(NamedTuple):
    where: str  # FILE:LINE, or the file and the row's number
    values: dict[str, Any]
    separator: str = ""  # of a table's cells
    where_of: Callable[[KeyPath], str] | None = None  # for the keys within it, in a suite file


def read_rows(path: Path, columns: Collection[str] = ()) -> Iterator[Row]:
    """`columns` are names that a table's header is expected to hold."""
    suffix = suffix_of(path)
    if suffix in (".jsonl", ".ndjson"):
        with open_text(path) as file:  # some tools write one indented array under this suffix
            is_array = re.match(r"\s*\[\s*\{", file.read(100))
        return _json(path) if is_array else _json_lines(path)
    if suffix == ".json":
        return _json(path)
    if suffix in (".csv", ".tsv", ".txt"):
        return (Row(*row) for row in read_table(path, columns))
    if suffix == ".parquet":
        return _parquet(path)
    require_file(path)
    raise InputError(f"{shown(path)}: save it as .jsonl, .json, .csv, .tsv or .parquet.")


def decoded(text: str, name: str, first_line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(
            f"{name}:{line}: this is not valid JSON: {error.msg} at column {error.colno}.\n"
            "  A .jsonl file has one whole object on each line; a .json file has a list of them."
        ) from error
    except RecursionError:
        raise InputError(
            f"{name}:{first_line}: nested more than {MOST_DEPTH} levels deep."
        ) from None
    except ValueError:
        raise InputError(
            f"{name}:{first_line}: a number has too many digits. Put quotes around it."
        ) from None


def _row(where: str, values: Any) -> Row:
    if not isinstance(values, dict):
        raise InputError(f'{where}: each row must be an object, like {{"input": …, "target": …}}.')
    if is_too_deep(values):
        raise InputError(f"{where}: nested more than {MOST_DEPTH} levels deep. Flatten this row.")
    return Row(where, values)


def _json_lines(path: Path) -> Iterator[Row]:
    name = shown(path)
    with open_text(path) as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield _row(f"{name}:{number}", decoded(line.rstrip(), name, number))


def _json(path: Path) -> Iterator[Row]:
    name = shown(path)
    text = read_text(path)
    try:
        data = decoded(text, name, 1)
    except InputError as error:
        if getattr(error.__cause__, "msg", "") != "Extra data":
            raise
        yield from _json_lines(path)  # Hugging Face's to_json writes lines under this suffix
        return
    if isinstance(data, dict):
        data = _rows_within(data, name)
    for number, values in enumerate(data if isinstance(data, list) else [data], start=1):
        yield _row(f"{name}, row {number}", values)


def _rows_within(data: dict[str, Any], name: str) -> list[Any]:
    lists = [
        key
        for key, value in data.items()
        if isinstance(value, list)
        and value
        and isinstance(value[0], dict)
        and "role" not in value[0]
    ]
    if len(lists) > 1:
        usual = [key for key in lists if key.lower() in _LIST_KEYS]
        if len(usual) != 1:
            raise InputError(f"{name} holds several lists ({', '.join(lists)}). Keep one of them.")
        lists = usual
    rows: list[Any] = data[lists[0]] if lists else [data]
    return rows


def _parquet(path: Path) -> Iterator[Row]:
    require_file(path)
    parquet = _from_extra("pyarrow.parquet", shown(path))
    try:
        rows = parquet.read_table(path).to_pylist()
    except (OSError, ValueError) as error:
        raise InputError(f"{shown(path)} cannot be read as Parquet: {error}") from None
    for number, values in enumerate(rows, start=1):
        yield Row(f"{shown(path)}, row {number}", values)


def read_hub(name: str, config: str | None, split: str, revision: str | None) -> Iterator[Row]:
    datasets = _from_extra("datasets", name)
    try:
        dataset = datasets.load_dataset(name, config, split=split, revision=revision)
    except Exception as error:  # datasets, the hub client and pyarrow each have their own
        raise InputError(
            f"the dataset {name} cannot be loaded: {' '.join(str(error).split())[:400]}\n"
            "  Check `hub`, `config` and `split`, and the network."
        ) from None
    labels = {key: kind for key, kind in dataset.features.items() if hasattr(kind, "int2str")}
    for number, values in enumerate(dataset, start=1):
        for key, kind in labels.items():
            # A class is stored as a number, and a model can only know its name.
            known = values[key] is not None and values[key] >= 0
            values[key] = kind.int2str(values[key]) if known else None
        yield Row(f"{name}, row {number}", values)


def _from_extra(module: str, needed_for: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise InputError(missing_extra(needed_for, "datasets")) from None
