"""For `llmgrade init`: the suite for a file of questions and answers."""

import argparse
import os
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

from .._util.files import shown, suffix_of
from ..errors import InputError
from ..gate.drops import allowance_for
from ..grading.kinds.label import label_key
from ..grading.kinds.registry import kind_or_text
from ..grading.kinds.sql_reader import read_text
from ..grading.text.sql_text import is_query
from ..reports.text import counted, printable
from ..suites.layouts import is_alpaca
from ..suites.row_files import as_file
from ..suites.rows import read_rows
from ..suites.suite import Suite, SuiteDraft, describe_kinds
from ..suites.tables import column_key
from ..types import Item
from .columns import OTHER_NAMES, guess_fields, guess_kind, guess_turns
from .suite_writing import write_suite

_CLASSIFY = (
    "Reply with one of these labels, and nothing else: {{ labels | join(', ') }}.\n\n"
    "Text: {{ input }}\nLabel:"
)
_COMPLETE = "Complete this function.\n\n```python\n{{ input | trim }}\n```"


def write_data_suite(options: argparse.Namespace, data: Path, path: Path) -> list[str]:
    """Gives the options to run the suite with."""
    given = {n: getattr(options, n) for n in ("input", "target", "targets") if getattr(options, n)}
    expected = [*given.values(), *OTHER_NAMES, *(n for ns in OTHER_NAMES.values() for n in ns)]
    rows = [row.values for row in islice(read_rows(data, expected), 200)]
    if not rows:
        raise InputError(f"{data} has no rows.")
    keys: dict[str, Any] = {"dataset": _relative(data, path)}
    kind = options.kind or ("sql" if options.database else None)
    kind = kind or (None if given.keys() - {"input"} else guess_kind(rows))
    found = guess_turns(rows, data, is_wanted=options.turns)
    found = found | given if found else guess_fields(rows, given, data, has_kind=bool(kind))
    if fields := {k: v for k, v in found.items() if k == "task" or column_key(str(v)) != k}:
        keys["fields"] = fields
    keys |= {"kind": kind} if kind else {}
    # Loaded as pytest will load it, so that what is written is known to work.
    files = {"dataset": str(data.resolve())}
    if options.database:
        database = Path(options.database).expanduser()
        keys["database"], files["database"] = _relative(database, path), str(database.resolve())
    suite = SuiteDraft.from_keys(keys | files, path.parent, lambda _: "init").load()
    if not kind and _are_queries(suite.items):
        raise InputError(
            f"{data}: the targets are SQL. Say how to grade a query:\n"
            "  --database=FILE to run it on an SQLite file or a .sql script,\n"
            "  --kind=sql if a column `database` names each item's own file,\n"
            "  --kind=text if only the very same query is right."
        )
    keys |= _asking(suite.items, found.get("context", ""))
    items = suite.items
    said: list[str] = []
    if options.holdout:
        items, said = _hold_out(options, suite, keys, expected, path)
    write_suite(path, keys)
    kinds = describe_kinds(items, inferred=suite.inferred)
    said.insert(0, f"Wrote {shown(path)}: {counted(len(items), 'item')}, kind {kinds}.")
    if found:
        said.append(f"Columns: {_sources(found, list(rows[0]))}.")
    if not options.turns and any(map(_has_earlier_replies, suite.items)):
        said.append("Only each chat's last reply is tested. To test every turn, add --turns.")
    said += (f"Rows: {note}." for note in suite.notes)
    if suite.unused:
        said.append(f"Not used: {', '.join(suite.unused)}. A `prompt` can show them to the model.")
    print(*map(printable, said), sep="\n")
    return ["--llm-run-code"] if kind_or_text(kind)._is_run else []


def _has_earlier_replies(item: Item) -> bool:
    return not isinstance(item.input, str) and any(m["role"] == "assistant" for m in item.input)


def _relative(file: Path, suite_file: Path) -> str:
    return Path(os.path.relpath(file, suite_file.parent)).as_posix()


def _asking(items: list[Item], context: str) -> dict[str, Any]:
    """The keys that say how to ask. `context` is the column that has one, if any does."""
    kind = Counter(item.kind for item in items).most_common(1)[0][0]
    keys: dict[str, Any] = {}
    is_classifier = all(item.kind == "label" and len(item.labels) > 1 for item in items)
    label_sets = {tuple(item.labels) for item in items}
    labels = {label_key(label): label for each in sorted(label_sets) for label in each}
    if is_classifier and len(labels) < 2 * max(map(len, label_sets)):  # else each task has its own
        keys["labels"] = sorted(labels.values())
    # Chat messages are a finished prompt, and checks on the text expect no format of ours.
    if isinstance(items[0].input, str) and items[0].target is not None:
        if is_classifier:
            # A prompt of the suite's own leaves the context out, unless it names it.
            prompt = f"{{{{ {column_key(context)} }}}}\n\n{_CLASSIFY}" if context else _CLASSIFY
            keys |= {"prompt": prompt, "submit": "exact", "instruction": False}
        elif kind == "code" and all("starter" in item.target for item in items):
            keys["prompt"] = _COMPLETE
        elif kind not in ("code", "call"):  # these bring their own contracts
            contracts = {"math": "boxed", "json": {"json": {}}, "sql": "sql"}
            keys["submit"] = contracts.get(
                str(kind), "exact" if _are_queries(items) else "answer_is"
            )
    most = 64 if is_classifier else 512
    return keys | {"generate": {"max_tokens": most, "thinking_max_tokens": 8192}}


def _hold_out(
    options: argparse.Namespace, suite: Suite, keys: dict[str, Any], columns: list[str], path: Path
) -> tuple[list[Item], list[str]]:
    """Write both parts of the data, and fit `keys` to the test set. Gives its items, and news."""
    from ..training.holdout import split

    data = options.data.resolve()
    ending = suffix_of(data) + (".gz" if data.suffix.lower() == ".gz" else "")
    stem = data.name[: -len(ending)]
    files = [path.with_name(f"{stem}.{part}{ending}") for part in ("test", "train")]
    for file in filter(Path.exists, files):
        raise InputError(f"{shown(file)} exists, and is left as it is. Move it, or use --output.")
    rows, items = list(read_rows(data, columns)), dict(zip(suite.places, suite.items, strict=True))
    test, train = parts = split(rows, items, options.holdout, options.seed)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for file, part in zip(files, parts, strict=True):
            file.write_bytes(as_file(data, part))
    except OSError as error:
        raise InputError(f"{shown(path.parent)}: cannot write there: {error.strerror}.") from None
    allowed, tested = f"{allowance_for(len(test))}%", [items[row.where] for row in test]
    has_contract = "submit" in keys or kind_or_text(tested[0].kind)._contracts
    axes = ("correct", "submitted") if has_contract else ("correct",)
    keys |= {"dataset": files[0].name, "gate": {"max_drop": dict.fromkeys(axes, allowed)}}
    return tested, [
        f"Test set: {shown(files[0])}. So many items can certify a drop of at most {allowed}.",
        f"Train on {shown(files[1])}: {counted(len(train), 'row')}, without "
        f"{len(rows) - len(test) - len(train):,} that are nearly the same as a test item.",
    ]


def _are_queries(items: list[Item]) -> bool:
    """A chat's last turn may have its query in a code block."""
    readings = [read_text(str(item.target)) for item in items[:200]]
    queries = [str(reading.value) for reading in readings if reading and reading.value]
    return sum(map(is_query, queries)) * 2 > len(readings)


def _sources(fields: dict[str, Any], columns: list[str]) -> str:
    if is_alpaca(list(map(column_key, columns))) and column_key(fields["input"]) == "input":
        fields = fields | {"input": "instruction, then input"}
    return "; ".join(f"{field} from {column}" for field, column in fields.items())
