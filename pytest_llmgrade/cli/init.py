"""`llmgrade init` writes a suite for data or a promptfoo config; `llmgrade schema` its schema."""

import argparse
import json
import os
import re
import shlex
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from ..grading.kinds.sql_reader import read_text
from ..grading.text.sql_text import is_query
from ..reports.text import counted, one_line, printable
from ..suites import is_suite_file
from ..suites.files import shown
from ..suites.json_schema import suite_schema
from ..suites.layouts import is_alpaca
from ..suites.rows import read_rows
from ..suites.suite import SuiteDraft, describe_kinds
from ..suites.tables import column_key
from ..suites.values import Unquoted, as_data
from ..types import Item
from .columns import OTHER_NAMES, guess_fields
from .conftests import load_conftest_hooks

SCHEMA_FILE = "llmgrade.schema.json"


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "init", help="Write a suite file for your data, or for a promptfoo config."
    )
    parser.add_argument(
        "data",
        type=Path,
        metavar="DATA",
        help="A file of questions and answers, or a promptfoo config.",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="SUITE",
        help="Where to write the suite, instead of beside the data.",
    )
    parser.add_argument("--input", metavar="COLUMN", help="The column that holds the questions.")
    parser.add_argument(
        "--target", metavar="COLUMN", help="The column that holds the right answers."
    )
    parser.add_argument(
        "--targets", metavar="COLUMN", help="The column that holds further accepted answers."
    )
    parser.add_argument("--kind", help="The kind of answer, such as number or label.")
    parser.add_argument(
        "--database",
        metavar="FILE",
        help="For targets that are SQL, the SQLite file or the .sql script to run them on.",
    )
    parser.set_defaults(run=run)
    schema = commands.add_parser(
        "schema", help="Print the JSON Schema of suite files, which gives completion in an editor."
    )
    schema.set_defaults(run=lambda _: print(json.dumps(suite_schema(), indent=2)) or 0)


def run(options: argparse.Namespace) -> int:
    data: Path = options.data
    path: Path = options.output or data.with_name(f"{data.name.partition('.')[0]}.llm.yaml")
    if not is_suite_file(path.name):
        raise InputError(f"pytest would not collect {path}. End its name in .llm.yaml")
    if path.exists():
        raise InputError(f"{path} exists, and is left as it is. Name another with --output.")
    load_conftest_hooks(path.parent)
    is_config = data.suffix.lower() in (".yaml", ".yml") or data.name.startswith("promptfooconfig")
    arguments = (_from_promptfoo if is_config else _from_data)(options, data, path)
    print(printable(f"See the prompt:  llmgrade prompt {shown(path)}"))
    print(printable(f"Run it:          pytest {shown(path)} {shlex.join(arguments)}"))
    return 0


def _from_promptfoo(options: argparse.Namespace, config: Path, path: Path) -> list[str]:
    """Gives the options to run the suite with."""
    from ..importers.promptfoo.suite import convert

    if options.input or options.target or options.targets or options.kind or options.database:
        raise InputError(
            "--input, --target, --targets, --kind and --database are for data files. Drop them."
        )
    if config.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise InputError(f"{shown(config)}: no code is run. Save the config as YAML or JSON.")
    made = convert(config)
    left_out = [f"  {one_line(line, 1000)}" for line in made.left_out]
    notes = [f"Not carried over from {shown(config)}:", *left_out] if left_out else []
    comments = "".join(f"# {printable(line)}\n" for line in notes)
    _write(path, comments + _as_yaml(made.keys))
    size = counted(len(made.keys["items"]), "item")
    if "variants" in made.keys:
        size += f", {len(made.keys['variants'])} variants"
    print(printable(f"Wrote {shown(path)}: {size}."))
    print(*map(printable, notes or ["Every assertion was carried over."]), sep="\n")
    if made.written_out:
        names = ", ".join(made.written_out)
        print(printable(f"Written out in each item, as a template would give other text: {names}."))
    print("Unlike in promptfoo, no check sees the thinking, or spaces at either end of a reply.")
    if made.has_rubrics:
        print("Without --llm-judge, the rubrics are skipped.")
    if len(made.judges) > 1:
        print(printable(f"One judge decides every rubric. The config has: {' '.join(made.judges)}"))
    arguments = [f"--llm-model={spec}" for spec in made.models or ["SPEC"]]
    if made.has_rubrics:
        arguments.append(f"--llm-judge={next(iter(made.judges), 'SPEC')}")
    return arguments


def _from_data(options: argparse.Namespace, data: Path, path: Path) -> list[str]:
    """Gives the options to run the suite with."""
    given = {n: getattr(options, n) for n in ("input", "target", "targets") if getattr(options, n)}
    expected = [*given.values(), *OTHER_NAMES, *(n for ns in OTHER_NAMES.values() for n in ns)]
    rows = [row.values for row in islice(read_rows(data, expected), 200)]
    if not rows:
        raise InputError(f"{data} has no rows.")
    keys: dict[str, Any] = {"dataset": Path(os.path.relpath(data, path.parent)).as_posix()}
    found = guess_fields(rows, given, data, has_kind=bool(options.kind))
    if fields := {k: v for k, v in found.items() if k == "task" or column_key(str(v)) != k}:
        keys["fields"] = fields
    keys |= {"kind": options.kind} if options.kind else {}
    if options.database:
        database = os.path.relpath(Path(options.database).expanduser(), path.parent)
        keys |= {"kind": options.kind or "sql", "database": Path(database).as_posix()}
    # Loaded as pytest will load it, so that what is written is known to work.
    files = {"dataset": str(data.resolve())}
    if options.database:
        files["database"] = str(Path(options.database).expanduser().resolve())
    suite = SuiteDraft.from_keys(keys | files, path.parent, lambda _: "init").load()
    if "kind" not in keys and _are_queries(suite.items):
        raise InputError(
            f"{data}: the targets are SQL. Say how to grade a query:\n"
            "  --database=FILE to run it on an SQLite file or a .sql script,\n"
            "  --kind=sql if a column `database` names each item's own file,\n"
            "  --kind=text if only the very same query is right."
        )
    kind = Counter(item.kind for item in suite.items).most_common(1)[0][0]
    # Chat messages are a finished prompt, and checks on the text expect no format of ours.
    if isinstance(suite.items[0].input, str) and suite.items[0].target is not None:
        contracts = {"math": "boxed", "json": {"json": {}}, "sql": "sql"}
        usual = "exact" if _are_queries(suite.items) else "answer_is"
        keys["submit"] = contracts.get(str(kind), usual)
    keys["generate"] = {"max_tokens": 512, "thinking_max_tokens": 8192}
    _write(path, _as_yaml(keys))
    kinds = describe_kinds(suite.items, inferred=suite.inferred)
    print(printable(f"Wrote {shown(path)}: {counted(len(suite.items), 'item')}, kind {kinds}."))
    if found:
        print(printable(f"Columns: {_sources(found, list(rows[0]))}."))
    if suite.unused:
        print(
            printable(
                f"Not used: {', '.join(suite.unused)}. A `prompt` can show them to the model."
            )
        )
    return ["--llm-model=hf:NAME_OR_FOLDER"]


def _are_queries(items: list[Item]) -> bool:
    """A chat's last turn may have its query in a code block."""
    readings = [read_text(str(item.target)) for item in items[:200]]
    queries = [str(reading.value) for reading in readings if reading and reading.value]
    return sum(map(is_query, queries)) * 2 > len(readings)


def _sources(fields: dict[str, Any], columns: list[str]) -> str:
    if is_alpaca(list(map(column_key, columns))) and column_key(fields["input"]) == "input":
        fields = fields | {"input": "instruction, then input"}
    return "; ".join(f"{field} from {column}" for field, column in fields.items())


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # A suite reads 1e5 as a number, which this dumper would leave bare.
        is_literal = not isinstance(as_data(Unquoted(text)), str)
        style = '"' if is_literal or re.search(r"[^\S \n]", text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def _as_yaml(keys: dict[str, Any]) -> str:
    def dumped(key: str, value: Any) -> str:
        is_short = isinstance(value, dict) and key in ("fields", "submit", "generate")
        flow = None if is_short else False
        return yaml.dump(
            {key: value},
            None,
            _Dumper,
            default_flow_style=flow,
            sort_keys=False,
            allow_unicode=True,
            width=100,
        )

    return "".join(dumped(key, value) for key, value in keys.items())


def _write(path: Path, body: str) -> None:
    text = (
        f"# yaml-language-server: $schema={SCHEMA_FILE}\n{body}"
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
