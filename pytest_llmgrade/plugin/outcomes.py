"""Settle what kind of outcome a model test has, and put its assertions on its report."""

from collections import Counter

import pytest

from ..engine.assertions import AssertionLog, is_miss, trial_of
from ..gate.rules import excuses
from ..reports.misses import describe_assertions
from .session import SESSION
from .state import LOG, Miss, Outage, attach, running_tests


def complete_report(
    test: pytest.Item, report: pytest.TestReport, error: BaseException | None
) -> None:
    if isinstance(error, Outage):
        _make_error(report, error)
    log = test.stash.get(LOG, None)
    # A report made while the body runs is a subtest's.
    if log is None or test in running_tests or (report.when == "setup" and report.passed):
        return
    if log.assertions:
        attach(report, axes=_results(log))
    if isinstance(error, Miss) and report.failed:
        report.longrepr = str(error)
        attach(report, miss=True, of_trial=bool(log.trials))
        if log.trials and _is_excused(test, log):
            report.outcome = "skipped"
            report.wasxfail = f"missed, under the gate: {str(error).splitlines()[0]}"
            attach(report, excused=True)
    elif report.failed and (misses := describe_assertions(log.assertions)):
        report.sections.append(("the model also missed", misses))
    if log.trials:
        # A failed assertion is about the reply, and a fresh one would inflate the score.
        if isinstance(error, AssertionError) and hasattr(test.config.option, "reruns"):
            test.add_marker(pytest.mark.flaky(condition=False), append=False)
        is_foreseen = isinstance(error, Miss | Outage) or hasattr(report, "wasxfail")
        test.config.stash[SESSION].hand_in(test, ended_early=bool(error and not is_foreseen))
    # Transcripts must not pile up in memory over a long run.
    if report.when == "teardown":
        del test.stash[LOG]
    else:
        test.stash[LOG] = AssertionLog(asked=log.asked)


def _make_error(report: pytest.TestReport, outage: Outage) -> None:
    """An outage is no wrong answer, even inside a test's body or under an xfail mark."""
    report.outcome, report.longrepr = "failed", str(outage)
    vars(report).pop("wasxfail", None)
    if report.when == "call":
        report.when = "setup"  # pytest and JUnit know an error only by its phase
    attach(report, outage=not outage.fatal)  # the reason for a stop is never among the hidden


def _results(log: AssertionLog) -> list[list[str]]:
    """A name, a result and any miss for each assertion."""
    uses, listed = Counter[str](), []
    for each in log.assertions:
        uses[each.name] += 1
        name = each.name if uses[each.name] == 1 else f"{each.name}-{uses[each.name]}"
        listed.append([name, each.result, describe_assertions([each])])
    return listed


def _is_excused(test: pytest.Item, log: AssertionLog) -> bool:
    """A gate excuses only what it counts, so a miss on plain text still fails."""
    rules = test.config.stash[SESSION].selected.plan.rules
    counted = {id(each) for trial in log.trials for each in (trial, *trial.turns)}
    missed = list(filter(is_miss, log.assertions))
    about = getattr(test, "about", None)
    own = (about.axis, about.name) if about else ("correct", "")
    tests = {(each.axis, each.name) for each in missed} or {own}
    return all(id(trial_of(each.reply)) in counted for each in missed) and all(
        excuses(rules, trial.key.suite, *each) for trial in log.trials for each in tests
    )
