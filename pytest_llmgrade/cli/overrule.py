"""`llmgrade overrule SUITE RUN ITEM`: put a person's verdict on one reply in the grader's place."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._util.files import file_stem, require_file, shown
from ..errors import InputError, unknown
from ..grading.overrules import fingerprint
from ..names import TrialKey
from ..records.reader import Record
from ..reports.misses import describe_target
from ..reports.text import one_line, printable
from ..suites.overrules import QUESTION_CHARACTERS, Overrule, add_overrule, file_for
from ..suites.sheet import Sheet, with_target
from ..suites.suite import named_suite
from ..types import Trial
from .conftests import load_conftest_hooks
from .options import positive

_WHICH = ("model", "variant", "repeat")


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "overrule",
        help="Replace the grader's verdict on one reply with your own, in every later run.",
    )
    parser.add_argument(
        "suite",
        type=Path,
        metavar="SUITE",
        help="The suite file, or the file of Python tests. Your verdict is kept beside it.",
    )
    parser.add_argument(
        "record", type=Path, metavar="RUN", help="The run record that has the reply."
    )
    parser.add_argument("item", metavar="ITEM", help="The item's id.")
    verdict = parser.add_mutually_exclusive_group(required=True)
    verdict.add_argument("--correct", action="store_true", help="Count the reply as correct.")
    verdict.add_argument("--wrong", action="store_true", help="Count the reply as wrong.")
    parser.add_argument(
        "--reason", required=True, help="Why you overrule it, for whoever reviews the file."
    )
    for name in _WHICH:
        parser.add_argument(
            f"--{name}", help=f"Which {name}'s reply is meant, if the item has several replies."
        )
    parser.add_argument(
        "--test", help="Which Python test's reply is meant, if several tests have the item."
    )
    parser.add_argument(
        "--turn",
        type=positive,
        metavar="N",
        help="Which turn's reply is meant, if several turns of a conversation have a target.",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    require_file(options.suite)
    load_conftest_hooks(options.suite.parent)
    record = Record(options.record)
    keys = _trials_of(options.suite, record)
    if not keys:
        raise InputError(f"{shown(options.record)} has no trial of {shown(options.suite)}.")
    if options.item not in (ids := dict.fromkeys(key.item for key in keys)):
        raise InputError(unknown("item", options.item, ids)[:400])
    chosen = (
        _turn_of(_with_target(record.get(key), options.suite), options.turn)
        for key in keys
        if key.item == options.item
        and options.test in (None, key.suite.rpartition(".")[2])
        and all(getattr(options, part) in (None, str(getattr(key, part))) for part in _WHICH)
    )
    replies = {fingerprint(t.item, t.reply): t for t in chosen if t and t.reply}
    if len(replies) != 1:
        raise InputError(
            f"the item {options.item} has {len(replies)} replies there, and one is needed.\n"
            "  Choose with --model, --variant, --repeat or --test."
        )
    [(mark, trial)] = replies.items()
    assert trial.reply
    if trial.item.target is None:
        raise InputError(f"the item {options.item} has no target, so only its checks can change.")
    if not options.reason.strip():
        raise InputError("--reason is empty. Say why the grader is wrong.")
    said = trial.reply.text or " ".join(map(str, trial.reply.calls[-1:])) or trial.reply.thinking
    entry = Overrule(
        item=options.item,
        correct=options.correct,
        reason=options.reason,
        question=one_line(trial.item.question, QUESTION_CHARACTERS),
        target=one_line(describe_target(trial.item), 300),
        reply=one_line(said, 600),
        fingerprint=mark,
    )
    add_overrule(path := file_for(options.suite), entry)
    verdict = "correct" if options.correct else "wrong"
    print(printable(f"From the next run on, this reply is {verdict}. Commit {shown(path)}."))
    return 0


def _turn_of(trial: Trial | None, number: int | None) -> Trial | None:
    if not (trial and trial.turns):
        return trial
    asked = {at: it for at, it in enumerate(trial.turns, start=1) if it.item.target is not None}
    if number in asked or (number is None and len(asked) == 1):
        return asked[number or min(asked)]
    listed = ", ".join(map(str, asked)) or "none"
    raise InputError(f"choose a turn with --turn. Those with a target are: {listed}.")


def _with_target(trial: Trial | None, suite_file: Path) -> Trial | None:
    """An unlabelled item has its target in the suite's sheet."""
    if not (trial and trial.item.is_unlabelled):
        return trial
    items = {item.id: item for item in named_suite(str(suite_file))[1].items}
    target = Sheet(suite_file).targets(items, items.get).get(trial.item.id)
    return trial if target is None else replace(trial, item=with_target(trial.item, target))


def _trials_of(owner: Path, record: Record) -> list[TrialKey]:
    """A suite's name may start with folders, and that of Python tests may end in the test's."""
    names = {key: key.suite.rpartition("/")[2] for key in record.keys()}  # noqa: SIM118
    if owner.suffix == ".py":
        return [key for key, name in names.items() if f"{name}.".startswith(f"{file_stem(owner)}.")]
    wanted = named_suite(str(owner))[0].rpartition("/")[2]
    return [key for key, name in names.items() if name == wanted]
