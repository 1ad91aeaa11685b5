"""`llmgrade init DATA` writes a working suite for a data file, and `llmgrade schema` its schema."""

import argparse
import json
import os
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from ..reports.text import counted, printable
from ..suites import is_suite_file
from ..suites.files import shown
from ..suites.items import CHAT_COLUMNS, USUAL_NAMES
from ..suites.json_schema import suite_schema
from ..suites.rows import read_rows
from ..suites.suite import SuiteDraft, describe_kinds
from ..suites.tables import column_key
from .conftests import load_conftest_hooks

SCHEMA_FILE = "llmgrade.schema.json"

_OTHER_NAMES = {
    **USUAL_NAMES,
    "choices": ("options",),
    "task": ("subject", "category", "topic"),
}


def add_to(commands: Any) -> None:
    parser = commands.add_parser("init", help="write a working suite for a data file")
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("-o", "--output", type=Path, metavar="SUITE", help="default: beside DATA")
    parser.add_argument("--input", metavar="COLUMN", help="the column of questions")
    parser.add_argument("--target", metavar="COLUMN", help="the column of answers")
    parser.set_defaults(run=run)
    schema = commands.add_parser("schema", help="print the JSON Schema of suite files")
    schema.set_defaults(run=lambda _: print(json.dumps(suite_schema(), indent=2)) or 0)


def run(options: argparse.Namespace) -> int:
    data: Path = options.data
    path: Path = options.output or data.with_name(f"{data.name.partition('.')[0]}.llm.yaml")
    if not is_suite_file(path.name):
        raise InputError(f"pytest would not collect {path}. End its name in .llm.yaml")
    if path.exists():
        raise InputError(f"{path} exists, and is left as it is. Name another with --output.")
    load_conftest_hooks(path.parent)
    given = {name: getattr(options, name) for name in ("input", "target") if getattr(options, name)}
    expected = [*given.values(), *_OTHER_NAMES, *(n for ns in _OTHER_NAMES.values() for n in ns)]
    rows = [row.values for row in islice(read_rows(data, expected), 200)]
    if not rows:
        raise InputError(f"{data} has no rows.")
    keys: dict[str, Any] = {"dataset": Path(os.path.relpath(data, path.parent)).as_posix()}
    if fields := _fields(rows, given, data):
        keys["fields"] = fields
    # Loaded as pytest will load it, so that what is written is known to work.
    suite = SuiteDraft.from_keys(
        keys | {"dataset": str(data.resolve())}, path.parent, lambda _: "init"
    ).load()
    kind = Counter(item.kind for item in suite.items).most_common(1)[0][0]
    if isinstance(suite.items[0].input, str):  # chat messages are a finished prompt
        keys["submit"] = {"math": "boxed", "json": {"json": {}}}.get(str(kind), "answer_is")
    _write(path, keys)
    kinds = describe_kinds(suite.items, inferred=suite.inferred)
    print(printable(f"Wrote {shown(path)}: {counted(len(suite.items), 'item')}, kind {kinds}."))
    print(printable(f"See the prompt:  llmgrade prompt {shown(path)}"))
    print(printable(f"Run it:          pytest {shown(path)} --llm-model=hf:NAME_OR_FOLDER"))
    return 0


def _fields(rows: list[dict[str, Any]], given: dict[str, str], data: Path) -> dict[str, Any]:
    columns = {column_key(name): name for name in rows[0]}
    fields: dict[str, Any] = dict(given)
    if not given and any(name in columns for name in CHAT_COLUMNS):
        return fields
    for field, names in _OTHER_NAMES.items():
        free = {key: name for key, name in columns.items() if name not in fields.values()}
        # A whole name, in the order of likelihood, before a part of one, as in "Expected Answer".
        found = [free[name] for name in (field, *names) if name in free][:1] or [
            name
            for key, name in free.items()
            if field in USUAL_NAMES and {field, *names} & set(key.split("_"))
        ]
        if field not in fields and len(found) == 1:
            fields[field] = found[0]
    for field in ("input", "target"):
        if field not in fields and not (field == "target" and "targets" in columns):
            raise InputError(
                f"{data}: cannot tell which column holds the {field}. The columns are: "
                f"{', '.join(rows[0])}.\n  Name it with --{field}=COLUMN"
            )
    for prefix in ("", "option_", "choice_"):
        lettered = [columns[prefix + key] for key in "abcdefghij" if prefix + key in columns]
        if len(lettered) > 1 and "choices" not in fields:
            fields["choices"] = lettered
    if "choices" in fields and "target" in fields and _counts_options(rows, fields["target"]):
        fields["target_index"] = fields.pop("target")
    return {k: v for k, v in fields.items() if k == "task" or column_key(str(v)) != k}


def _counts_options(rows: list[dict[str, Any]], column: str) -> bool:
    """Only a 0 shows that the count does not start at 1."""
    targets = {str(row.get(column)) for row in rows}
    return "0" in targets and all(len(target) == 1 and target.isdigit() for target in targets)


def _write(path: Path, keys: dict[str, Any]) -> None:
    text = (
        f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
        + "".join(
            yaml.safe_dump(
                {key: value},
                default_flow_style=None if isinstance(value, dict) else False,
                sort_keys=False,
                allow_unicode=True,
            )
            for key, value in keys.items()
        )
        + "generate: {max_tokens: 512, thinking_max_tokens: 8192}\n"
        "# Without a gate, every miss fails its test.\n"
        "# gate: {min: {correct: 0.8}}\n"
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        if not path.with_name(SCHEMA_FILE).exists():
            path.with_name(SCHEMA_FILE).write_text(json.dumps(suite_schema(), indent=2) + "\n")
    except OSError as error:
        raise InputError(f"{path}: cannot write the suite: {error.strerror}.") from None
