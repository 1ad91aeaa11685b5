"""Make a run the baseline."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile

from .._util.files import shown
from ..errors import InputError
from ..records.selection import Selection
from ..stats.pairing import suites_in, unit_of
from ..types import Trial
from .compact import entry_of, is_compact, write_compact
from .stored_run import StoredRun


def check_writable(path: Path) -> None:
    """Raises InputError."""
    if path.exists() and not is_compact(path):
        raise InputError(
            f"{shown(path)} is not a compact baseline, so it is never overwritten.\n"
            "  For --llm-update-baseline, give --llm-baseline a new file name."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(
            f"{shown(path)}: cannot write the baseline: {error.strerror}.\n"
            "  Give --llm-baseline a file in a folder that you can write to."
        ) from None


def update_baseline(
    path: Path,
    trials: Iterable[Trial],
    grader: str,
    old: StoredRun | None,
    selection: Selection,
    *,
    timed: bool = False,
) -> int:
    """As with a snapshot, what was deselected is kept, and what is gone is dropped."""
    check_writable(path)
    entries = {trial.key: entry_of(trial, grader, timed=timed) for trial in trials}
    models, units = list(dict.fromkeys(key.model for key in entries)), set(map(unit_of, entries))
    before = old.entries if old else {}
    names = suites_in(*({k: each.outcome for k, each in run.items()} for run in (before, entries)))
    # A suite that is still in the project was not renamed, though another has its questions.
    renamed = {then: now for now, then in names.items() if not selection.knows(then)}
    is_succession = len(models) == len({key.model for key in before}) == 1
    for key, entry in before.items():
        kept = key._replace(
            suite=renamed.get(key.suite, key.suite), model=models[0] if is_succession else key.model
        )
        is_left_out = selection.is_deselected(*kept[:2]) and unit_of(kept) not in units
        if kept.model not in models or is_left_out:
            entries[kept] = entry
    write_compact(path, entries)
    return len(entries)
