"""`llmgrade export RUN`: trials as a table, or as training data."""

import argparse
import csv
import io
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from .._util.files import shown
from ..errors import InputError
from ..gate.exports import Export
from ..names import TESTED_AXES, TrialKey
from ..reports.comparisons import why_refused
from ..reports.text import counted, printable
from ..runs.aligning import Baseline, baseline_for
from ..runs.exported import add_exports, exports_near
from ..runs.rows import Row, row_of, with_the_same_keys
from ..runs.stored_run import StoredRun, stored_run
from ..runs.targets import Tries, suite_files
from ..stats.changes import flips
from ..stats.table import ScoreTable
from ..suites.names import project_root
from ..suites.tables import as_cell
from ..training.examples import Example, chat_example, preference_example
from ..training.twins import with_twins, without_twins
from .conftests import load_conftest_hooks

_EXAMPLES = {"chat": chat_example, "preference": preference_example}


class _Item(NamedTuple):
    """Its tries by one model, in one variant."""

    new: list[TrialKey]
    base: list[TrialKey]


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "export", help="Write a run's trials as a table, or as data for the next fine-tune."
    )
    parser.add_argument("record", metavar="RUN", help="The run record.")
    parser.add_argument(
        "--format",
        choices=("csv", *_EXAMPLES),
        default="csv",
        help="A table, chat rows with a right reply, or pairs of a right and a wrong reply.",
    )
    parser.add_argument(
        "--baseline",
        "--llm-baseline",
        metavar="BASE",
        help="The earlier run, as a run record or a baseline. Its right replies are used.",
    )
    parser.add_argument(
        "--lost", action="store_true", help="Only the items that did better in the baseline."
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="Hold no item back from the training data. No gate will trust these items again.",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="A new file to write to. Without it, the rows are printed.",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if options.lost and not options.baseline:
        raise InputError("--lost needs the run that they were lost against. Give --baseline=BASE.")
    if options.output and (options.output.exists() or options.output.is_symlink()):
        raise InputError(f"{shown(options.output)} exists, and is left alone. Give a new name.")
    load_conftest_hooks(Path.cwd())
    new = stored_run(options.record)
    if new.record is None:
        raise InputError(f"{shown(new.path)} is a baseline, with no questions. Give a run record.")
    baseline = baseline_for(new, stored_run(options.baseline), None) if options.baseline else None
    items = _items(new, baseline, only_lost=options.lost)
    if not items:
        raise InputError("no item was lost, so there is nothing to export.")
    if options.format == "csv":
        rows = [_table_row(new, baseline, key, item) for item in items for key in item.new]
        _write(options.output, _as_csv(rows), "utf-8-sig")  # or Excel takes it for another encoding
        _say(f"Exported {counted(len(rows), 'trial')}.")
    else:
        _export_for_training(options, new, baseline, items)
    return 0


def _items(new: StoredRun, baseline: Baseline | None, *, only_lost: bool) -> list[_Item]:
    items = []
    for model, own in ScoreTable(new.outcomes).by("model").items():
        tries = Tries.of({key: own[key] for key in sorted(own)}, new.trial).keys
        partners = {}
        if baseline:
            baseline.align(model, own, new.trial)
            comparison = baseline.compare(model, own, new.selection)
            if not comparison.compared.pairs:
                reasons = [why_refused(*refusal) for refusal in comparison.refusals.items()]
                raise InputError(f"{'; '.join(reasons) or 'the runs share only errors'}.")
            known = baseline.partners(model, own)
            partners = {pair[:3]: known[pair[:3]] for pair in comparison.compared.pairs}
            if only_lost:
                flipped = flips(comparison.compared)
                lost = {
                    p[:3] for axis in TESTED_AXES for p in flipped.get(axis, {}).get("lost", ())
                }
                tries = {unit: keys for unit, keys in tries.items() if unit in lost}
        items += [_Item(keys, partners.get(unit, [])) for unit, keys in tries.items()]
    return items


def _table_row(new: StoredRun, baseline: Baseline | None, key: TrialKey, item: _Item) -> Row:
    row = row_of(new, key)
    if baseline and item.base:
        old = min(item.base, key=lambda old: abs(old.repeat - key.repeat))
        row["baseline_reply"] = row_of(baseline.run, old)["reply"]
        row |= {f"baseline_{axis}": held for axis, held in baseline.outcome(old).axes.items()}
    return row


def _as_csv(rows: list[Row]) -> str:
    text, rows = io.StringIO(), with_the_same_keys(rows)
    for cells in (rows[0], *(row.values() for row in rows)):
        csv.writer(text).writerow(as_cell(it) if isinstance(it, str) else it for it in cells)
    return text.getvalue()


def _export_for_training(
    options: argparse.Namespace, new: StoredRun, baseline: Baseline | None, items: list[_Item]
) -> None:
    examples: dict[TrialKey, Example] = {}
    for item in items:
        # A miss stands for its item, so that twins are matched by what they missed.
        keys = sorted(item.new, key=lambda key: not new.outcomes[key].missed_axes)
        keys = [key for key in keys if not new.outcomes[key].error]
        olds = [baseline.run.trial(k) for k in item.base if baseline and _passed(baseline, k)]
        if keys and (example := _EXAMPLES[options.format](list(map(new.trial, keys)), olds)):
            examples[keys[0]] = example
    if not examples:
        lacking = "a right reply" if options.format == "chat" else "a right and a wrong reply"
        raise InputError(f"no item has {lacking} that can be written as text.")
    assert new.record
    files = suite_files(new.record.header, new.path)
    outcomes = {key: new.outcomes[key] for key in examples}
    earlier = exports_near(files.values())
    exports = without_twins(outcomes) if options.all else with_twins(outcomes, earlier)
    if not exports:
        raise InputError(
            "these items are too few to hold half back, or are held back already. Write other "
            "examples of their kind, or give --all and never gate on them again."
        )
    # The note comes first, so that no data is ever out without it.
    folders: dict[Path, list[Export]] = defaultdict(list)
    for each in exports:
        file = files.get(each.suite)
        folders[file.parent if file else project_root(Path.cwd())].append(each)
    notes = ", ".join(shown(add_exports(folder, own)) for folder, own in folders.items())
    questions = {each.question for each in exports}
    chosen = (it for key, it in examples.items() if outcomes[key].question in questions)
    lines = dict.fromkeys(json.dumps(example) + "\n" for example in chosen)
    _write(options.output, "".join(lines), "utf-8")
    held = len({outcome.question for outcome in outcomes.values()} - questions)
    _say(f"Exported {counted(len(lines), 'row')}, and held back {counted(held, 'item')} like them.")
    if len(examples) < len(items):
        _say(f"Left out {counted(len(items) - len(examples), 'item')} with no reply to teach.")
    _say(f"Commit {notes}. With it, no gate ships a model for what it has only learnt by heart.")


def _passed(baseline: Baseline, key: TrialKey) -> bool:
    outcome = baseline.outcome(key)
    return bool(outcome.axes) and not (outcome.missed_axes or outcome.is_unlabelled)


def _write(path: Path | None, text: str, encoding: str) -> None:
    if path is None:
        print(printable(text) if sys.stdout.isatty() else text, end="")
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding=encoding, errors="backslashreplace", newline="") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot write the export: {error.strerror}.") from None


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr)
