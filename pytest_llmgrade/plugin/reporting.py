"""Put a test's trials and assertions on its report, and settle what kind of outcome it is."""

from dataclasses import replace

import pytest

from ..stats.scores import outcome_of
from .ledger import Ledger
from .options import OPTIONS
from .outcomes import LEDGER, Miss, Outage, attach, running_tests


def complete_report(
    test: pytest.Item, report: pytest.TestReport, error: BaseException | None
) -> None:
    if isinstance(error, Outage):
        _make_error(report, error)
    ledger = test.stash.get(LEDGER, None)
    # A report made while the body runs is a subtest's.
    if ledger is None or test in running_tests or (report.when == "setup" and report.passed):
        return
    if ledger.assertions:
        attach(report, axes=ledger.axes())
    if isinstance(error, Miss) and report.failed:
        report.longrepr = str(error)
        attach(report, miss=True)
        if _is_excused(test, ledger):
            report.outcome = "skipped"
            report.wasxfail = f"missed, under the gate: {str(error).splitlines()[0]}"
            attach(report, excused=True)
    elif report.failed and (misses := ledger.misses()):
        report.sections.append(("the model also missed", misses))
    if ledger.trials:
        _rule_out_a_rerun(test, error)
        is_foreseen = isinstance(error, Miss | Outage) or hasattr(report, "wasxfail")
        _hand_in_trials(test, report, ledger, ended_early=bool(error and not is_foreseen))
    # Transcripts must not pile up in memory over a long run.
    if report.when == "teardown":
        del test.stash[LEDGER]
    else:
        test.stash[LEDGER] = Ledger(asked=ledger.asked)


def _make_error(report: pytest.TestReport, outage: Outage) -> None:
    """An outage is no wrong answer, even inside a test's body or under an xfail mark."""
    report.outcome, report.longrepr = "failed", str(outage)
    vars(report).pop("wasxfail", None)
    if report.when == "call":
        report.when = "setup"  # pytest and JUnit know an error only by its phase
    attach(report, outage=not outage.fatal)  # the reason for a stop is never among the hidden


def _is_excused(test: pytest.Item, ledger: Ledger) -> bool:
    """A gate excuses only what it counts, so a miss on plain text still fails."""
    if not ledger.trials or not test.config.stash[OPTIONS].models:
        return False
    from .session import SESSION

    plan, counted = test.config.stash[SESSION].plan, {id(trial) for trial in ledger.trials}
    missed = [note for note in ledger.assertions if note.miss()]
    axes = {note.axis for note in missed} or {getattr(test, "axis", "correct")}
    return all(id(note.trial) in counted for note in missed) and all(
        plan.excuses(trial.key, axis) for trial in ledger.trials for axis in axes
    )


def _rule_out_a_rerun(test: pytest.Item, error: BaseException | None) -> None:
    """A failed assertion is about the reply, and a fresh one would inflate the score."""
    if isinstance(error, AssertionError) and test.config.pluginmanager.has_plugin("rerunfailures"):
        test.add_marker(pytest.mark.flaky(condition=False), append=False)


def _hand_in_trials(
    test: pytest.Item, report: pytest.TestReport, ledger: Ledger, *, ended_early: bool
) -> None:
    from .session import SESSION

    session, outcomes = test.config.stash[SESSION], []
    for trial in ledger.trials:
        graded = ledger.graded(trial)
        if graded is not trial:
            graded = replace(graded, ungraded=ledger.is_ungraded(trial, ended_early=ended_early))
            session.record(test, graded)
        if graded.key not in session.reported:
            outcomes.append(outcome_of(graded))
    attach(report, trials=outcomes)
