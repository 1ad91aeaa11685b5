"""Join the records of a run's shards, but only if they are all of one run, and all there."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

from ..errors import InputError
from .format import Line, digest, grader_name
from .journal import FileJournal, difference
from .reader import Record
from .selection import Selection

_SAME = ("seed", "limit", "repeat")
_WRITERS_OWN = ("type", "format", "version", "time", "llmgrade", "shard")


def merge(paths: Sequence[Path], save: Path) -> Line:
    """Gives the shards' common `shard` entry, which has the gate's rules."""
    records = list(map(Record, paths))
    _check(records)
    first, journal = records[0].header, FileJournal(save)
    suites = {suite["name"]: suite for record in records for suite in record.header["suites"]}
    header = {key: value for key, value in first.items() if key not in _WRITERS_OWN}
    selection = reduce(Selection.joined, (record.selection for record in records))
    journal.start(header | {"suites": list(suites.values()), "selection": selection.stored()})
    ends = [record.end for record in records if record.end]  # a killed shard has none
    failures = {
        name: list(dict.fromkeys(test for end in ends for test in end[name]))
        for name in ("failed_tests", "other_failures")
    }
    complete = False
    try:
        for record in records:
            for line in record.lines():
                journal.write(line)
        complete = all(record.complete for record in records)
    finally:
        journal.close(complete=complete, **failures)
    shard: Line = first["shard"]
    return shard


def _check(records: list[Record]) -> None:
    seen: dict[int, Path] = {}
    for record in records:
        shard = record.header.get("shard")
        if not shard:
            raise InputError(f"{record.path} is not from a run with --llm-shard.")
        if what := _difference(records[0], record):
            raise InputError(
                f"{records[0].path} and {record.path} are not shards of one run: they differ in "
                f"{what}. Run every shard with the same files and options."
            )
        if shard["index"] in seen:
            raise InputError(
                f"{seen[shard['index']]} and {record.path} are both shard {shard['index']}."
            )
        seen[shard["index"]] = record.path
    count = records[0].header["shard"]["count"]
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in seen]:
        raise InputError(f"there is no record of the shard {', '.join(missing)}. Run it first.")


def _difference(one: Record, other: Record) -> str:
    def facts(record: Record) -> Line:
        header, shard = record.header, record.header["shard"]
        return {
            **{f"the {name}": header[name] for name in _SAME},
            "the number of shards": shard["count"],
            "the items": shard["of"],
            "the questions or the targets": {
                suite["name"]: suite["dataset_digest"] for suite in header["suites"]
            },
            "the gate": shard["rules"],
            "the models": {label: model["sampling"] for label, model in record.models.items()},
            "the grader": grader_name(header),
            "the prompts, the sampling or the checks": shard["requests"],
        }

    theirs = facts(other)
    for name, value in facts(one).items():
        if digest(value) != digest(theirs[name]):
            return name
    for label, model in one.models.items():
        if changed := difference(model, other.models[label]):
            return f"{label} (its {changed})"
    return ""
