"""`llmgrade overlap TRAIN SUITE`: the suite's items that leaked into a training file."""

import argparse
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._util.files import open_text, shown, suffix_of
from ..errors import InputError
from ..reports.files import write_summary
from ..reports.table import render_table
from ..reports.text import counted, printable
from ..suites import is_suite_file
from ..suites.rows import Row, read_rows
from ..suites.suite import named_suite
from ..training.overlap import find_leaks
from .conftests import load_conftest_hooks
from .options import refuse_to_overwrite

_MOST_SHOWN = 50
_LINES = 20


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "overlap",
        help="Find a suite's questions in training data, and exit with 1 if any is there.",
    )
    parser.add_argument(
        "train",
        type=Path,
        metavar="TRAIN",
        help="The training data, as a dataset or as plain text.",
    )
    parser.add_argument("suite", metavar="SUITE", help="A suite file, or a benchmark's name.")
    parser.add_argument("--summary", type=Path, metavar="FILE", help="Write every match as JSON.")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if is_suite_file(options.train.name):
        raise InputError(f"{options.train} is a suite. Give the training file first.")
    refuse_to_overwrite(options.summary, [options.train, Path(options.suite)])
    load_conftest_hooks(Path(options.suite).parent)
    items = named_suite(options.suite)[1].items
    leaks = find_leaks(items, _rows(options.train))
    if options.summary:
        listed = [leak._asdict() | {"item": leak.item.id} for leak in leaks]
        write_summary(options.summary, {"items": len(items), "leaked": len(leaks), "leaks": listed})
    rows = [
        [
            leak.item.id,
            f"near ({leak.share:.0%})" if leak.match == "near" else leak.match,
            leak.where[-60:],
        ]
        for leak in leaks[:_MOST_SHOWN]
    ]
    if rows:
        print(*render_table(["item", "match", "where"], rows), sep="\n")
    more = " --summary lists them all." if len(leaks) > _MOST_SHOWN else ""
    print(
        printable(f"{len(leaks):,} of {counted(len(items), 'item')} are in {options.train}.{more}")
    )
    return 1 if leaks else 0


def _rows(path: Path) -> Iterator[Row]:
    is_plain = suffix_of(path) in (".txt", ".md")
    row = None
    for row in _lines(path) if is_plain else read_rows(path):
        yield row
    if row is None:
        raise InputError(f"{shown(path)} has no rows, so nothing can be found in it.")


def _lines(path: Path) -> Iterator[Row]:
    """In overlapping runs of lines, since a question may have several."""
    name, window = shown(path), deque[str](maxlen=2 * _LINES)
    number = 0
    with open_text(path) as file:
        for number, line in enumerate(file, start=1):
            window.append(line)
            yield Row(f"{name}:{number}", {"text": line})
            if number % _LINES == 0:
                yield Row(f"{name}, near line {number}", {"text": " ".join(map(str.strip, window))})
    if number % _LINES:
        yield Row(f"{name}, near line {number}", {"text": " ".join(map(str.strip, window))})
