"""The two main assertions. In a test they note their outcome; outside one they raise at once."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from ...checks.own import in_a_suites_check
from ...checks.registry import can_name_a_check
from ...engine.assertions import AnswerAssertion, Replies, trial_of, turns_of
from ...engine.grading import verdict_on
from ...engine.job import Review
from ...engine.scoring import with_score
from ...errors import InputError, ModelError
from ...grading.contracts.registry import contract_for
from ...grading.databases import find_database
from ...grading.grader import make_item, target_digest
from ...grading.kinds.registry import kind_or_text
from ...grading.overrules import overrules_for
from ...models.thinking import settle
from ...names import TrialKey
from ...reports.misses import describe_assertions
from ...sandbox.pool import why_no_code
from ...stats.metrics.registry import registered_as
from ...types import Item, Reply, Trial, Verdict
from ..options import NO_JUDGE, OPTIONS
from ..session import SESSION, log_of
from ..state import Outage, running_tests


def assert_submitted(reply: Reply | str, submit: Any = None, *, name: str | None = None) -> Verdict:
    """Assert that the answer came in the form asked for, whether it is right or wrong.

    Args:
        reply: A reply, or plain text.
        submit: The contract, if the reply was not asked for under one.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: There is no contract, or it is unusable.
    """
    __tracebackhide__ = True
    turns = turns_of(settled(reply))
    asked_for = [it for it in turns if (trial := trial_of(it)) and trial.submit] or turns
    verdicts = [_submitted(turn, submit, checked_name(name)) for turn in asked_for]
    return min(verdicts, key=bool)


def _submitted(reply: Reply, submit: Any, name: str | None) -> Verdict:
    __tracebackhide__ = True
    trial = trial_of(reply)
    submit = submit or (trial.submit if trial else None)
    if submit is None:
        raise InputError('assert_submitted needs a contract: ask with submit="answer_is", say.')
    # An assertion on the answer tells its kind, and with that, what a well-formed value is.
    told = [(each.reply, each.item) for each in _assertions_on(reply) if each.axis == "correct"]
    reply, item = told[-1] if told else (reply, trial.item if trial else Item("", ""))
    return _assert(replace(_assertion("submitted", reply, item, submit), own_name=name))


def assert_reasoning_correct(
    reply: Reply | str,
    target: Any = None,
    *,
    targets: Sequence[Any] | None = None,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    tolerance: float | str | None = None,
    database: str | os.PathLike[str] | None = None,
    logic: bool = False,
    name: str | None = None,
) -> Verdict:
    """Assert that the reply's answer is right, in whatever form it came.

    An argument that you leave out is taken from the reply's item, if it has one. Of a whole
    conversation, the arguments are for the last turn, and each earlier one is held to its target.

    Args:
        reply: A reply, or plain text.
        target: The right answer.
        targets: Further accepted answers.
        question: The question. It tells the grader which unit is wanted.
        choices: The texts of the options. For the kind `label`, give the labels.
        kind: How answers are compared. By default it is inferred from the target.
        tolerance: How far a number may be from the target: a difference, or a share such as "1%".
        database: An SQLite file or a `.sql` script to run queries on, relative to the test's
            file. The kind is then `sql`.
        logic: Have the judge check the steps too, as a result of its own.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The target is missing or not of the kind, or `logic` is set outside a test.
    """
    __tracebackhide__ = True
    *turns, last = turns_of(settled(reply))
    verdicts = [
        assert_reasoning_correct(turn, logic=logic, name=name)
        for turn in turns
        if _has_a_target(turn)
    ]
    if verdicts and target is None and not (targets or _has_a_target(last)):
        return min(verdicts, key=bool)
    assertion = graded(last, target, targets, question, choices, kind, tolerance, None, database)
    for earlier in _assertions_on(assertion.reply):
        if earlier.axis == "submitted" and earlier.item.target is None:
            earlier.item = assertion.item
            earlier.verdict = _assertion(
                "submitted", assertion.reply, assertion.item, earlier.submit
            ).verdict
    assertion = judged(assertion, logic=logic)
    verdicts.append(_assert(replace(assertion, own_name=checked_name(name))))
    if logic and not current_test():
        raise InputError(NO_JUDGE)
    if logic:
        _assert(replace(assertion, axis="logic"))
    return min(verdicts, key=bool)


def _has_a_target(reply: Reply) -> bool:
    trial = trial_of(reply)
    return trial is not None and trial.item.target is not None


def checked_name(name: str | None) -> str | None:
    """Raises InputError."""
    if name is not None and (not can_name_a_check(str(name)) or registered_as(str(name))):
        raise InputError(
            f'"{name}" cannot name an assertion. Use one word that is no other metric.'
        )
    return name


def judged(assertion: AnswerAssertion, *, logic: bool = False) -> AnswerAssertion:
    """The assertion with the judge's verdict, if the run has a judge and the judge has a say."""
    __tracebackhide__ = True
    test = current_test()
    if test is None or not test.config.stash[OPTIONS].judge:
        return assertion
    # A reply that the test gave as plain text has no trial, and is in no record.
    asked = trial_of(assertion.reply)
    own = asked or Trial(TrialKey("", test.name, ""), assertion.item, {}, reply=assertion.reply)
    review = Review(replace(own, item=assertion.item, verdict=assertion.verdict), logic)
    trial = test.config.stash[SESSION].reviewed(test, review, asked)
    assert trial.verdict is not None
    return replace(assertion, verdict=replace(trial.verdict, axis=assertion.axis))


def graded(
    reply: Reply | str,
    target: Any,
    targets: Sequence[Any] | None,
    question: str | None,
    choices: Sequence[str] | None,
    kind: str | None,
    tolerance: float | str | None,
    submit: Any,
    database: str | os.PathLike[str] | None,
) -> AnswerAssertion:
    """Grade a reply, filling in from its trial what the test did not say."""
    reply = turns_of(settled(reply))[-1]
    trial = trial_of(reply)
    own = trial.item if trial else Item("", "")
    if target is None and not targets:
        target = own.target
    is_own_target = own.target is not None and target == own.target
    if not kind and (database or own.database):
        kind = "sql"
    item = make_item(
        target,
        question or own.question,
        choices or own.choices,
        kind or (own.kind if is_own_target or own.target is None else None),
        targets or (own.targets if is_own_target else None),
        own.tolerance if tolerance is None else tolerance,
    )
    item = replace(
        item,
        input=question or own.input,
        tags=own.tags,
        language=own.language,
        images=own.images,
        tools=own.tools,
        database=own.database,
        own_turns=() if question else own.own_turns,
    )
    if database:
        test = current_test()
        with _as_an_outage(InputError):
            item = replace(
                item, database=find_database(database, test.path.parent if test else Path())
            )
    if is_own_target:
        item = replace(item, compare=own.compare)
    if item.kind in ("label", "set") and not choices:
        item = replace(item, labels=own.labels)
    submit = submit or (trial.submit if trial else None)
    item = replace(item, overrules=overrules_for(item, own, reply))
    return _assertion("correct", _tested(reply, item), item, submit)


def _tested(reply: Reply, item: Item) -> Reply:
    """With the result of running its code, unless its trial has run it against these tests."""
    is_known = (reply.scored or {}).get("of") == target_digest(item.target)
    if not kind_or_text(item.kind)._is_run or is_known:
        return reply
    test = current_test()
    is_allowed = test is not None and test.config.stash[OPTIONS].run_code
    if refusal := why_no_code(is_allowed=is_allowed):
        raise InputError(refusal)
    try:
        return with_score(item, reply)
    except ModelError as error:
        raise Outage(str(error), fatal=False) from None


@contextmanager
def _as_an_outage(failure: type[Exception]) -> Iterator[None]:
    """A database that cannot be read makes its test an error, and not a miss."""
    try:
        yield
    except failure as error:
        if current_test() is None:
            raise
        raise Outage(str(error), fatal=False) from None


def current_test() -> pytest.Item | None:
    """The test that an assertion counts in. With none, a miss is raised at once."""
    return running_tests[-1] if running_tests and not in_a_suites_check.get() else None


def settled(reply: object) -> Reply:
    """What `llm.record` was given stands for the reply that it gave back."""
    if isinstance(reply, Replies):
        return reply.whole
    test = current_test()
    for given, scored in reversed(log_of(test).recorded) if test else ():
        if given is reply:
            return scored
    if not isinstance(reply, Reply | str):
        raise InputError(f"the reply should be text or a Reply, but is a {type(reply).__name__}.")
    if isinstance(reply, str):
        return settle(Reply(reply))
    return reply if trial_of(reply) else settle(reply)


def _assertion(axis: str, reply: Reply, item: Item, submit: Any) -> AnswerAssertion:
    with _as_an_outage(ModelError):
        verdict = verdict_on(item, reply, contract_for(submit))
    return AnswerAssertion(axis, reply, item, submit, replace(verdict, axis=axis))


def _assertions_on(reply: Reply) -> list[AnswerAssertion]:
    test = current_test()
    made = log_of(test).answers if test else []
    trial = trial_of(reply)
    return [
        assertion
        for assertion in made
        if trial_of(assertion.reply) is trial
        and replace(assertion.reply, scored=reply.scored) == reply
    ]


def _assert(assertion: AnswerAssertion) -> Verdict:
    __tracebackhide__ = True
    if test := current_test():
        log_of(test).answers.append(assertion)
    elif miss := describe_assertions([assertion]):
        raise AssertionError(miss)
    return assertion.verdict
