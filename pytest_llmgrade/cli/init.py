"""`llmgrade init` writes a suite for data or a promptfoo config; `llmgrade schema` its schema."""

import argparse
import json
from pathlib import Path
from typing import Any

from .._util.commands import command
from .._util.files import file_stem, shown
from ..errors import InputError
from ..reports.text import counted, one_line, printable
from ..suites import is_suite_file
from ..suites.json_schema import suite_schema
from .conftests import load_conftest_hooks
from .data_suite import write_data_suite
from .options import positive
from .suite_writing import write_suite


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
    parser.add_argument(
        "--turns",
        action="store_true",
        help="Make each chat a conversation, with every reply of the assistant as a target. "
        "Without this, only the last reply is tested.",
    )
    parser.add_argument("--kind", help="The kind of answer, such as number or label.")
    parser.add_argument(
        "--database",
        metavar="FILE",
        help="For targets that are SQL, the SQLite file or the .sql script to run them on.",
    )
    parser.add_argument(
        "--holdout",
        type=positive,
        metavar="N",
        help="Split the data into a test set of N items and a training set, and give the suite a "
        "gate that so many items can pass.",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="The seed for the test set's sample."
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
    if is_config:
        arguments = _from_promptfoo(options, data, path)
    else:
        arguments = ["--llm-model=hf:NAME_OR_FOLDER", *write_data_suite(options, data, path)]
    steps = {"See the prompt": command("llmgrade", "prompt", shown(path))}
    if options.holdout:
        baseline = f"--llm-baseline={shown(path.with_name(f'{file_stem(path)}.baseline.jsonl'))}"
        gate = command("pytest", shown(path), *arguments, baseline)
        steps |= {"Save a baseline": f"{gate} --llm-update-baseline", "Gate a model": gate}
    else:
        steps["Run it"] = command("pytest", shown(path), *arguments)
    for name, step in steps.items():
        print(printable(f"{name + ':':<17}{step}"))
    return 0


def _from_promptfoo(options: argparse.Namespace, config: Path, path: Path) -> list[str]:
    """Gives the options to run the suite with."""
    from ..importers.promptfoo.suite import convert

    for name in ("input", "target", "targets", "kind", "database", "holdout", "turns"):
        if getattr(options, name):
            raise InputError(f"--{name} is for data files. Drop it.")
    if config.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise InputError(f"{shown(config)}: no code is run. Save the config as YAML or JSON.")
    made = convert(config)
    left_out = [f"  {one_line(line, 1000)}" for line in made.left_out]
    notes = [f"Not carried over from {shown(config)}:", *left_out] if left_out else []
    comments = "".join(f"# {printable(line)}\n" for line in notes)
    write_suite(path, made.keys, comments)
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
