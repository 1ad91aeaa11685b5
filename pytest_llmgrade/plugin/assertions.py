"""The two main assertions. In a test they note their outcome; outside one they raise at once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import InputError
from ..grading.contracts.registry import contract_for
from ..grading.grader import AnswerKey, make_item
from ..reports.text import printable
from ..thinking import settle
from ..types import Item, Reply, Trial, TrialKey, Verdict
from .ledger import Note, ledger_of
from .options import NO_JUDGE, OPTIONS
from .outcomes import Outage, running_tests


def assert_submitted(reply: Reply | str, submit: Any = None) -> Verdict:
    """Assert that the answer came in the format that was asked for, be it right or wrong.

    `submit` is needed only if the reply was not asked for under a contract.
    """
    __tracebackhide__ = True
    trial = trial_of(reply)
    submit = submit or (trial.submit if trial else None)
    if submit is None:
        raise InputError('assert_submitted needs a contract: ask with submit="answer_is", say.')
    reply = settled(reply)
    # An assertion on the answer tells its kind, and with that, what a well-formed value is.
    told = [note.item for note in _notes_on(reply) if note.axis == "correct"]
    item = told[-1] if told else trial.item if trial else Item("", "")
    return _assert(_note("submitted", reply, item, submit))


def assert_reasoning_correct(
    reply: Reply | str,
    target: Any = None,
    *,
    targets: Sequence[Any] | None = None,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    tolerance: float | str | None = None,
    logic: bool = False,
) -> Verdict:
    """Assert that the answer which the reply commits to is the target, in whatever format.

    What is not given is taken from the reply's item, if it has one. With `logic`, the judge also
    checks the steps, as an outcome of its own.
    """
    __tracebackhide__ = True
    note = graded(reply, target, targets, question, choices, kind, tolerance, None)
    for earlier in _notes_on(note.reply):
        if earlier.axis == "submitted" and earlier.item.target is None:
            earlier.item = note.item
            earlier.verdict = _note("submitted", note.reply, note.item, earlier.submit).verdict
    note = judged(note, logic=logic)
    verdict = _assert(note)
    if logic and not running_tests:
        raise InputError(NO_JUDGE)
    if logic:
        _assert(replace(note, axis="logic"))
    return verdict


def judged(note: Note, *, logic: bool = False) -> Note:
    """The note with the judge's verdict, if the run has a judge and the judge has a say."""
    __tracebackhide__ = True
    test = running_tests[-1] if running_tests else None
    if test is None or not test.config.stash[OPTIONS].judge:
        return note
    from .session import SESSION

    # A reply that the test gave as plain text has no trial, and is in no record.
    own = note.trial or Trial(TrialKey("", test.name, ""), note.item, {}, reply=note.reply)
    trial = replace(own, item=note.item, verdict=note.verdict)
    trial = test.config.stash[SESSION].judged(test, trial, logic=logic)
    ledger_of(test).judged.append((note.trial, trial))
    if trial.error is not None or trial.verdict is None:
        raise Outage(printable(str(trial.error)), fatal=bool(test.session.shouldfail))
    return replace(note, verdict=replace(trial.verdict, axis=note.axis))


def graded(
    reply: Reply | str,
    target: Any,
    targets: Sequence[Any] | None,
    question: str | None,
    choices: Sequence[str] | None,
    kind: str | None,
    tolerance: float | str | None,
    submit: Any,
) -> Note:
    """Grade a reply, filling in from its trial what the test did not say."""
    trial = trial_of(reply)
    own = trial.item if trial else Item("", "")
    if target is None and not targets:
        target = own.target
    is_own_target = own.target is not None and target == own.target
    item = make_item(
        target,
        question or own.question,
        choices or own.choices,
        kind or (own.kind if is_own_target or own.target is None else None),
        targets or (own.targets if is_own_target else None),
        own.tolerance if tolerance is None else tolerance,
    )
    item = replace(item, input=question or own.input, tags=own.tags, language=own.language)
    if item.kind == "label" and not choices:
        item = replace(item, labels=own.labels)
    return _note("correct", settled(reply), item, submit or (trial.submit if trial else None))


def trial_of(reply: object) -> Trial | None:
    return getattr(reply, "trial", None)


def settled(reply: Reply | str) -> Reply:
    if not isinstance(reply, Reply | str):
        raise InputError(f"the reply should be text or a Reply, but is a {type(reply).__name__}.")
    if isinstance(reply, str):
        return settle(Reply(reply))
    return reply if trial_of(reply) else settle(reply)


def _note(axis: str, reply: Reply, item: Item, submit: Any) -> Note:
    verdict = AnswerKey.of(item).grade(reply, contract_for(submit))
    return Note(axis, reply, item, submit, replace(verdict, axis=axis))


def _notes_on(reply: Reply) -> list[Note]:
    notes = ledger_of(running_tests[-1]).notes if running_tests else []
    trial = trial_of(reply)
    return [note for note in notes if note.trial is trial and note.reply == reply]


def _assert(note: Note) -> Verdict:
    __tracebackhide__ = True
    if running_tests:
        ledger_of(running_tests[-1]).notes.append(note)
    elif miss := note.miss():
        raise AssertionError(miss)
    return note.verdict
