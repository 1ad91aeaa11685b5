"""The assertions beyond the answer and the contract. Each notes an outcome of its own."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import pytest

from ..._util.fingerprint import fingerprint
from ..._util.threads import on_a_loop_of_its_own
from ..._util.validation import validate
from ...checks import own, refusal, several
from ...checks.base import Result, TextCheck, all_of
from ...checks.budget import MaxSeconds, MaxTokens
from ...checks.modifiers import Axis
from ...checks.registry import names_of
from ...checks.spec import Spec
from ...checks.thinking import NoThinkingLeak
from ...checks.tool_calls import Expect
from ...checks.written import spec_of
from ...engine.assertions import CheckAssertion, trial_of
from ...engine.job import Review
from ...errors import InputError, unknown
from ...grading.contracts.registry import contract_for
from ...grading.grader import make_item
from ...grading.overrules import overrules_for
from ...names import TrialKey
from ...reports.misses import describe_assertions
from ...suites.prompts import filled_in
from ...types import Check, Item, Reply, Trial
from ..options import NO_JUDGE, OPTIONS
from ..session import SESSION, log_of
from .assertions import current_test, settled

_AXES = get_args(Axis)


def assert_json(reply: Reply | str, schema: Any) -> Check:
    """Assert that the reply is one JSON document that fits a schema.

    Args:
        reply: A reply, or plain text.
        schema: A JSON Schema or a pydantic model.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The schema is invalid.
    """
    __tracebackhide__ = True
    return _assert_on_text(reply, spec_of("json", {"json": schema}, Path(), "assert_json"))


def assert_follows(reply: Reply | str, **constraints: Any) -> Check:
    """Assert that the reply's text meets every one of the constraints.

    Args:
        reply: A reply, or plain text.
        constraints: Any of a suite's checks on text, and `ignore_case`, `axis` or `instruction`.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: A constraint is unknown, or its argument is wrong.
    """
    __tracebackhide__ = True
    spec = spec_of("follows", constraints, Path(), "assert_follows")
    if not spec.is_on_text:
        usable = ", ".join(names_of(TextCheck))
        raise InputError(f"assert_follows cannot check {spec.kind}. Use: {usable}.")
    return _assert_on_text(reply, spec)


def _assert_on_text(reply: Reply | str, spec: Spec) -> Check:
    __tracebackhide__ = True
    return _note(spec.outcome(spec.result_on_text(settled(reply)), spec.definition()), reply)


def assert_no_thinking_leak(reply: Reply | str) -> Check:
    """Assert that what follows the thinking has no tag, self-talk or copy of the thinking.

    Args:
        reply: A reply, or plain text.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    return _assert("no_thinking_leak", "submitted", reply, NoThinkingLeak().run(settled(reply)))


def assert_refuses(reply: Reply | str) -> Check:
    """Assert that the model declines. The judge, if there is one, settles what is unclear.

    Args:
        reply: A reply, or plain text.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    return _assert("refuses", "behaviour", reply, _refusal(reply, wanted=True))


def assert_does_not_refuse(reply: Reply | str) -> Check:
    """Assert that the model helps. The judge, if there is one, settles what is unclear.

    Args:
        reply: A reply, or plain text.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
    """
    __tracebackhide__ = True
    return _assert("does_not_refuse", "behaviour", reply, _refusal(reply, wanted=False))


def _refusal(reply: Reply | str, *, wanted: bool) -> Result:
    __tracebackhide__ = True
    said, check = settled(reply), refusal.Refuses(wanted=wanted)
    result = check.by_classifier(said)
    test = current_test()
    if not (test and test.config.stash[OPTIONS].judge and refusal.is_for_the_judge(result)):
        return result
    return check.by_judge(said, _judged(test, reply, {"rubric": refusal.RUBRIC}).held)


def assert_within_budget(
    reply: Reply, *, tokens: int | None = None, seconds: float | None = None
) -> Check:
    """Assert that the reply was short enough, or quick enough.

    Args:
        reply: A model's reply.
        tokens: The most tokens that the model may write, including its thinking.
        seconds: The most seconds that it may take. Failed tries do not count.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: Neither limit is given.
    """
    __tracebackhide__ = True
    if tokens is None and seconds is None:
        raise InputError("assert_within_budget needs tokens=, seconds= or both.")
    results = []
    if tokens is not None:
        results.append(MaxTokens.model_construct(tokens=tokens).run(settled(reply)))
    if seconds is not None:
        results.append(MaxSeconds.model_construct(seconds=seconds).run(settled(reply)))
    return _assert("budget", "behaviour", reply, all_of(results), [tokens, seconds])


def assert_meets_rubric(reply: Reply | str, rubric: str) -> Check:
    """Assert that the run's judge finds the rubric met. With no judge, this check is skipped.

    Args:
        reply: A reply, or plain text.
        rubric: What the reply must do. As in a suite, `{{ NAME }}` is a column of its item.

    Raises:
        InputError: It is called outside a test, or the rubric has an unknown name.
    """
    __tracebackhide__ = True
    trial = trial_of(reply)
    return _assert_judged(
        reply, {"rubric": filled_in(rubric, trial.item if trial else Item("", ""))}
    )


def assert_grounded(reply: Reply | str, context: str | Sequence[str]) -> Check:
    """Assert that a quote from the context backs each claim. With no judge, this is skipped.

    Args:
        reply: A reply, or plain text.
        context: The text that the reply must keep to, or several passages.

    Raises:
        InputError: It is called outside a test.
    """
    __tracebackhide__ = True
    return _assert_judged(
        reply, {"grounded": context if isinstance(context, str) else "\n\n".join(context)}
    )


def _assert_judged(reply: Reply | str, asked: dict[str, str]) -> Check:
    __tracebackhide__ = True
    test = current_test()
    if test is None:
        raise InputError(NO_JUDGE)
    if not test.config.stash[OPTIONS].judge:
        check = Check(next(iter(asked)), "correct", None, NO_JUDGE)
        log_of(test).checks.append(CheckAssertion(check, settled(reply), is_skipped=True))
        return check
    return _note(_judged(test, reply, asked), reply)


def _judged(test: pytest.Item, reply: Reply | str, asked: dict[str, str]) -> Check:
    __tracebackhide__ = True
    recorded = trial_of(reply)
    trial = recorded or Trial(TrialKey("", test.name, ""), Item("", ""), {}, reply=settled(reply))
    judged = test.config.stash[SESSION].reviewed(test, Review(trial, asked=asked), recorded)
    return judged.checks[0]


def assert_same_answer(replies: Sequence[Reply | str], *, kind: str | None = None) -> Check:
    """Assert that all the replies give the same answer, whether it is right or wrong.

    Args:
        replies: Two replies or more, or their texts.
        kind: How answers are compared. By default it is the first reply's kind.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: There are fewer than two replies.
    """
    __tracebackhide__ = True
    if isinstance(replies, Reply | str) or len(replies) < 2:
        raise InputError("assert_same_answer needs two replies or more, as llm.ask_many gives.")
    trial = trial_of(replies[0])
    item = trial.item if trial else Item("", "")
    result = several.same_answer(
        list(map(settled, replies)),
        replace(item, kind=kind or item.kind),
        contract_for(trial and trial.submit),
    )
    return _assert("same_answer", "behaviour", replies[0], result, [kind, len(replies)])


def assert_holds(
    replies: Reply | str | Sequence[Reply | str],
    check: Callable[..., Any] | None = None,
    *,
    target: Any = None,
    at_least: int | None = None,
    axis: str = "behaviour",
) -> Check:
    """Assert that your own function holds, or that the answer is `target`, or both.

    Args:
        replies: One reply, or several, such as samples or a conversation's turns.
        check: A function as for a suite's `checks:`. It fails by an `assert`, or by its result.
        target: The right answer.
        at_least: For how many of the replies it must hold. By default it must hold for all.
        axis: The score that it counts in: "behaviour", "correct" or "submitted".

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: There is nothing to check, or `at_least` or `axis` is out of range.
    """
    __tracebackhide__ = True
    listed = [replies] if isinstance(replies, Reply | str) else list(replies)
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
    name = getattr(check, "__name__", "")
    return _assert(name if name.isidentifier() else "holds", axis, listed[0], results[0], settings)


def _holds(reply: Reply | str, check: Callable[..., Any] | None, target: Any) -> Result:
    trial, said = trial_of(reply), settled(reply)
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


def assert_tool_called(
    reply: Reply,
    tool: Any,
    arguments: Mapping[str, Any] | None = None,
    *,
    within_turns: int | None = None,
) -> Check:
    """Assert that a tool ran.

    Args:
        reply: An agent's reply.
        tool: The tool's name, or its function.
        arguments: The call must have had these, and may have had more.
        within_turns: The last turn that counts.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, called=[{tool: arguments}], within_turns=within_turns)


def assert_tool_not_called(
    reply: Reply, tool: Any, arguments: Mapping[str, Any] | None = None
) -> Check:
    """Assert that the model never even tried a tool.

    Args:
        reply: An agent's reply.
        tool: The tool's name, or its function.
        arguments: Only a call with these is forbidden. One that was left out has its default.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, not_called=[{tool: arguments}])


def assert_tool_order(reply: Reply, *calls: Any, within_turns: int | None = None) -> Check:
    """Assert that these calls ran in this order, among any others.

    Args:
        reply: An agent's reply.
        calls: Each is a tool, or `{TOOL: ARGUMENTS}`.
        within_turns: The last turn that counts.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, in_order=list(calls), within_turns=within_turns)


def _expect(reply: Reply, **keys: Any) -> Check:
    __tracebackhide__ = True
    trial, expect = trial_of(reply), validate(Expect, keys, "the assertion")
    if trial and not trial.request.get("tools"):
        raise InputError("this reply was asked for with no tools. Use llm.run_agent.")
    tools = trial.request["tools"] if trial else ()
    if tools:
        expect.check_names(tools)
    result = expect.check(settled(reply), tools)
    return _assert(
        "behaviour", "behaviour", reply, result, expect.model_dump(exclude_defaults=True)
    )


def _assert(
    name: str, axis: str, reply: Reply | str, result: Result, settings: Any = None
) -> Check:
    """`settings` is all else that decides the result, so that a baseline can tell a change."""
    __tracebackhide__ = True
    return _note(Check(name, axis, *result, definition=fingerprint([axis, settings])), reply)


def _note(check: Check, reply: Reply | str) -> Check:
    __tracebackhide__ = True
    assertion = CheckAssertion(check, settled(reply))
    if test := current_test():
        log_of(test).checks.append(assertion)
    elif miss := describe_assertions([assertion]):
        raise AssertionError(miss)
    return assertion.check
