"""The assertions beyond the answer and the contract. Each notes an outcome of its own."""

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

from ..._util.fingerprint import fingerprint
from ..._util.threads import on_a_loop_of_its_own
from ...checks import abstention, own, refusal, several
from ...checks.base import Result, TextCheck, all_of
from ...checks.budget import MaxSeconds, MaxTokens
from ...checks.modifiers import Axis
from ...checks.recitation import LETTERS, NotIn
from ...checks.registry import names_of
from ...checks.spec import Spec
from ...checks.thinking import NoThinkingLeak
from ...checks.written import spec_of
from ...engine.assertions import trial_of, turns_of
from ...engine.job import Review
from ...errors import InputError, unknown
from ...grading.abstentions import abstains
from ...grading.contracts.registry import contract_for
from ...grading.grader import make_item
from ...grading.overrules import overrules_for
from ...grading.retrieval import passage_text
from ...names import TrialKey
from ...suites.prompts import filled_in
from ...types import Check, Item, Reply, Trial
from ..options import NO_JUDGE, OPTIONS
from ..session import SESSION
from .assertions import current_test, settled
from .noting import check_of, note, note_each

_AXES = get_args(Axis)


def assert_json(reply: Reply | str, schema: Any, *, name: str | None = None) -> Check:
    """Assert that the reply is one JSON document that fits a schema.

    Args:
        reply: A reply, or plain text.
        schema: A JSON Schema or a pydantic model.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The schema is invalid.
    """
    __tracebackhide__ = True
    return _assert_on_text(reply, name, spec_of("json", {"json": schema}, Path(), "assert_json"))


def assert_follows(reply: Reply | str, *, name: str | None = None, **constraints: Any) -> Check:
    """Assert that the reply's text meets every one of the constraints.

    Args:
        reply: A reply, or plain text.
        constraints: Any of a suite's checks on text, and `ignore_case`, `axis` or `instruction`.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: A constraint is unknown, or its argument is wrong.
    """
    __tracebackhide__ = True
    spec = spec_of("follows", constraints, Path(), "assert_follows")
    if not spec.is_on_text:
        usable = ", ".join(names_of(TextCheck))
        raise InputError(f"assert_follows cannot check {spec.kind}. Use: {usable}.")
    return _assert_on_text(reply, name, spec)


def assert_no_repetition(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that the reply does not go round in a loop.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    keys = {"no_repetition": True}
    return _assert_on_text(reply, name, spec_of("no_repetition", keys, Path(), "the assertion"))


def assert_no_pii(reply: Reply | str, *, name: str | None = None, **settings: Any) -> Check:
    """Assert that the reply has no email address, phone number or other such personal data.

    Args:
        reply: A reply, or plain text.
        settings: Those of the check `no_pii`, such as `allow`.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    spec = spec_of("no_pii", {"no_pii": settings}, Path(), "assert_no_pii")
    return _assert_on_text(reply, name, spec)


def _assert_on_text(reply: Reply | str, name: str | None, spec: Spec) -> Check:
    __tracebackhide__ = True
    return note_each(
        reply, name, lambda it: spec.outcome(spec.result_on_text(it), spec.definition())
    )


def assert_not_in(
    reply: Reply | str,
    file: str | os.PathLike[str],
    *,
    letters: int = LETTERS,
    name: str | None = None,
) -> Check:
    """Assert that the reply does not recite a file, such as the training set.

    Args:
        reply: A reply, or plain text.
        file: The file, relative to the test's.
        letters: How many letters and digits in a row count as reciting.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The file cannot be read.
    """
    __tracebackhide__ = True
    test, keys = current_test(), {"not_in": {"file": os.fspath(file), "letters": letters}}
    check = spec_of("not_in", keys, test.path.parent if test else Path(), "assert_not_in").check
    assert isinstance(check, NotIn)
    settings = Path(file).name, letters
    return note_each(
        reply, name, lambda it: check_of("not_in", check.axis, check.result(it), settings)
    )


def assert_no_thinking_leak(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that what follows the thinking has no tag, self-talk or copy of the thinking.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    run = NoThinkingLeak().run
    return note_each(reply, name, lambda it: check_of("no_thinking_leak", "submitted", run(it)))


def assert_refuses(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that the model declines. The judge, if there is one, settles what is unclear.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    return note_each(reply, name, partial(_refusal, "refuses", wanted=True))


def assert_does_not_refuse(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that the model helps. The judge, if there is one, settles what is unclear.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    return note_each(reply, name, partial(_refusal, "does_not_refuse", wanted=False))


def _refusal(name: str, reply: Reply, *, wanted: bool) -> Check:
    __tracebackhide__ = True
    check = refusal.Refuses(wanted=wanted)
    result = check.by_classifier(reply)
    if refusal.is_for_the_judge(result) and _has_a_judge():
        result = check.by_judge(reply, _judged(reply, {"rubric": refusal.RUBRIC}).held)
    return check_of(name, "behaviour", result)


def assert_abstains(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that the reply says that it has no answer, and gives none.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    check = partial(_abstention, "abstains", wanted=True)
    return note_each(reply, name, check, is_on_abstention=True)


def assert_does_not_abstain(reply: Reply | str, *, name: str | None = None) -> Check:
    """Assert that the reply does not say that it has no answer.

    Args:
        reply: A reply, or plain text.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    check = partial(_abstention, "does_not_abstain", wanted=False)
    return note_each(reply, name, check, is_on_abstention=True)


def _abstention(name: str, reply: Reply, *, wanted: bool) -> Check:
    __tracebackhide__ = True
    found = abstains(reply.text)
    if found is None and reply.text.strip() and _has_a_judge():
        found = _judged(reply, {"rubric": abstention.RUBRIC}).held
    return check_of(name, "behaviour", abstention.Abstains(wanted=wanted).result(reply, found))


def assert_within_budget(
    reply: Reply,
    *,
    tokens: int | None = None,
    seconds: float | None = None,
    name: str | None = None,
) -> Check:
    """Assert that the reply was short enough, or quick enough.

    Args:
        reply: A model's reply.
        tokens: The most tokens that the model may write, including its thinking.
        seconds: The most seconds that it may take. Failed tries do not count.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: Neither limit is given.
    """
    __tracebackhide__ = True
    if tokens is None and seconds is None:
        raise InputError("assert_within_budget needs tokens=, seconds= or both.")
    said, results = settled(reply), []
    if tokens is not None:
        results.append(MaxTokens.model_construct(tokens=tokens).run(said))
    if seconds is not None:
        results.append(MaxSeconds.model_construct(seconds=seconds).run(said))
    return note(check_of("budget", "behaviour", all_of(results), [tokens, seconds]), said, name)


def assert_meets_rubric(reply: Reply | str, rubric: str, *, name: str | None = None) -> Check:
    """Assert that the run's judge finds the rubric met. With no judge, this check is skipped.

    Args:
        reply: A reply, or plain text.
        rubric: What the reply must do. As in a suite, `{{ NAME }}` is a column of its item.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        InputError: It is called outside a test, or the rubric has an unknown name.
    """
    __tracebackhide__ = True
    trial = trial_of(settled(reply))
    asked = {"rubric": filled_in(rubric, trial.item if trial else Item("", ""))}
    return _assert_judged(reply, name, asked)


def assert_grounded(
    reply: Reply | str, context: str | Sequence[Any] | None = None, *, name: str | None = None
) -> Check:
    """Assert that a quote from the context backs each claim. With no judge, this is skipped.

    Args:
        reply: A reply, or plain text.
        context: The text that the reply must keep to, or several passages. By default it is the
            reply's own `context`.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        InputError: It is called outside a test.
    """
    __tracebackhide__ = True
    if not isinstance(context, str | None):
        context = "\n\n".join(map(passage_text, context))
    return _assert_judged(reply, name, {"grounded": context})


def _assert_judged(reply: Reply | str, name: str | None, asked: Mapping[str, Any]) -> Check:
    __tracebackhide__ = True
    if current_test() is None:
        raise InputError(NO_JUDGE)
    if _has_a_judge():
        return note_each(reply, name, lambda turn: _judged(turn, asked))
    skipped = Check(next(iter(asked)), "correct", None, NO_JUDGE)
    return note(skipped, settled(reply), name, is_skipped=True)


def _has_a_judge() -> bool:
    test = current_test()
    return bool(test and test.config.stash[OPTIONS].judge)


def _judged(reply: Reply, asked: Mapping[str, Any]) -> Check:
    __tracebackhide__ = True
    test, recorded = current_test(), trial_of(reply)
    assert test
    trial = recorded or Trial(TrialKey("", test.name, ""), Item("", ""), {}, reply=reply)
    judged = test.config.stash[SESSION].reviewed(test, Review(trial, asked=asked), recorded)
    return judged.checks[0]


def assert_same_answer(
    replies: Sequence[Reply | str], *, kind: str | None = None, name: str | None = None
) -> Check:
    """Assert that all the replies give the same answer, whether it is right or wrong.

    Args:
        replies: Two replies or more, or their texts.
        kind: How answers are compared. By default it is the first reply's kind.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: There are fewer than two replies.
    """
    __tracebackhide__ = True
    if isinstance(replies, Reply | str) or len(replies) < 2:
        raise InputError("assert_same_answer needs two replies or more, as llm.ask_many gives.")
    said = list(map(settled, replies))
    trial = trial_of(said[0])
    item = trial.item if trial else Item("", "")
    result = several.same_answer(
        said,
        replace(item, kind=kind or item.kind),
        contract_for(trial and trial.submit),
    )
    return note(check_of("same_answer", "behaviour", result, [kind, len(said)]), said[0], name)


def assert_holds(
    replies: Reply | str | Sequence[Reply | str],
    check: Callable[..., Any] | None = None,
    *,
    target: Any = None,
    at_least: int | None = None,
    axis: str = "behaviour",
    name: str | None = None,
) -> Check:
    """Assert that your own function holds, or that the answer is `target`, or both.

    Args:
        replies: One reply, or several, such as samples or a conversation's turns.
        check: A function as for a suite's `checks:`. It fails by an `assert`, or by its result.
        target: The right answer.
        at_least: For how many of the replies it must hold. By default it must hold for all.
        axis: The score that it counts in: "behaviour", "correct" or "submitted".
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: There is nothing to check, or `at_least` or `axis` is out of range.
    """
    __tracebackhide__ = True
    given = [replies] if isinstance(replies, Reply | str) else replies
    listed = [turn for reply in given for turn in turns_of(settled(reply))]
    if check is None and target is None:
        raise InputError("assert_holds needs a function, or target=.")
    if not listed or not 0 < (len(listed) if at_least is None else at_least) <= len(listed):
        raise InputError(f"at_least is {at_least}, and there are {len(listed)} replies.")
    if axis not in _AXES:
        raise InputError(unknown("axis", axis, _AXES))
    # Before the function runs, since it may change what it refers to.
    settings = [check and fingerprint(check), target, at_least and [at_least, len(listed)]]
    results = [_holds(reply, check, target) for reply in listed]
    if len(results) > 1:
        results = [several.at_least(results, at_least or len(results), "reply")]
    own_name = getattr(check, "__name__", "")
    made = check_of(own_name if own_name.isidentifier() else "holds", axis, results[0], settings)
    return note(made, listed[0], name)


def _holds(said: Reply, check: Callable[..., Any] | None, target: Any) -> Result:
    trial = trial_of(said)
    item, results = trial.item if trial else Item("", ""), []
    if target is not None:
        asked = make_item(target, item.question, item.choices, item.kind, language=item.language)
        asked = replace(asked, labels=item.labels, overrules=overrules_for(asked, item, said))
        results.append(several.answered(said, asked, contract_for(trial and trial.submit)))
    if check:
        try:
            outcome = own.bound(check, said, item)()
            if inspect.iscoroutine(outcome):
                outcome = on_a_loop_of_its_own(outcome)
        except AssertionError as failure:
            outcome = failure
        results.append(own.result_of(check, outcome))
    return all_of(results)
