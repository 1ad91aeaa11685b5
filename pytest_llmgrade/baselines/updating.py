"""Make a run the baseline."""

from collections.abc import Collection, Iterable
from pathlib import Path

from ..errors import InputError
from ..stats.pairing import suites_in, unit_of
from ..suites.files import shown
from ..types import Trial
from .compact import entry_of, is_compact, write_compact
from .stored_run import StoredRun


def check_replaceable(path: Path) -> None:
    if path.exists() and not is_compact(path):
        raise InputError(
            f"{shown(path)} is not a compact baseline, so it is never overwritten.\n"
            "  For --llm-update-baseline, give --llm-baseline a new file name."
        )


def update_baseline(
    path: Path, trials: Iterable[Trial], grader: str, old: StoredRun | None, whole: Collection[str]
) -> int:
    """As with a snapshot, what did not run is kept, but not items gone from a `whole` suite."""
    check_replaceable(path)
    entries = {trial.key: entry_of(trial, grader) for trial in trials}
    models, units = list(dict.fromkeys(key.model for key in entries)), set(map(unit_of, entries))
    before = old.entries if old else {}
    names = suites_in({key.suite for key in before}, {key.suite for key in entries})
    # A lone suite is paired with a lone baseline under any name, but another file is no rename.
    renamed = {
        then: now for now, then in names.items() if then.split("/")[-1] == now.split("/")[-1]
    }
    is_succession = len(models) == len({key.model for key in before}) == 1
    for key, entry in before.items():
        kept = key._replace(
            suite=renamed.get(key.suite, key.suite), model=models[0] if is_succession else key.model
        )
        if kept.model not in models or not (kept.suite in whole or unit_of(kept) in units):
            entries[kept] = entry
    write_compact(path, entries)
    return len(entries)
