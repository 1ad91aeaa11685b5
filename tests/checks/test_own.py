"""Checks of the user's own: what their results mean, and classes that a hook adds."""

import asyncio
import re
from decimal import Decimal
from types import SimpleNamespace

import numpy as np
import pytest
from jsonschema import Draft7Validator
from pydantic import Field

from pytest_llmgrade import (
    CheckType,
    InputError,
    Item,
    Reply,
    Result,
    assert_follows,
    assert_holds,
    assert_reasoning_correct,
    grade,
    hooks,
)
from pytest_llmgrade.checks.own import own_result, result_of
from pytest_llmgrade.checks.written import parse_checks
from pytest_llmgrade.suites.json_schema import suite_schema
from pytest_llmgrade.suites.values import Unquoted, checks_as_data


def read(outcome):
    return result_of(lambda reply: outcome, outcome)


@pytest.mark.parametrize(
    ("held", "outcomes"),
    [
        (True, [True, np.True_, 0.01, -1, Decimal(2), re.search("a", "a"), grade("4", 4)]),
        (True, [[True, True], [1], re.findall("a", "aa"), re.findall("(a)(b)?", "a"), {"a"}]),
        (True, [Result(True), Result(np.True_, "unused", 0)]),
        (False, [False, np.False_, None, 0, [], {}, grade("5", 4), Result(False)]),
        (False, [[False, False], [True, False], [None], {False}, [0], [grade("5", 4)]]),
        (None, [Result(None, "unclear"), grade("x = y", "\\weird{", kind="math")]),
    ],
)
def test_results_that_are_known(held, outcomes):
    assert [read(outcome).held for outcome in outcomes] == [held] * len(outcomes)
    assert held or all(read(outcome).note for outcome in outcomes)


async def later():
    return False


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: (False, "rude"), "Result(False, REASON)"),
        (lambda: (True, "kind"), "tuple"),
        (lambda: {"pass": False}, "dict"),
        (lambda: [{"pass": False}], "list"),
        (lambda: [(False, "rude")], "list"),
        (lambda: [Result(False)], "list"),
        (lambda: (word for word in "ab"), "all(...)"),
        (lambda: map(bool, [0]), "map"),
        (later, "Await it"),
        (lambda: "a".isupper, "isupper without calling it"),
        (lambda: "no", "text"),
        (lambda: SimpleNamespace(passed=False), "SimpleNamespace"),
        (lambda: float("nan"), "finite"),
        (lambda: Decimal("nan"), "Decimal"),
        (lambda: Result("no"), "neither True, False nor None"),
        (lambda: Result(True, value=float("inf")), "finite"),
    ],
)
def test_any_other_result_is_an_error(make, words):
    with pytest.raises(InputError, match=re.escape(words)):
        read(make())


def test_an_assertion_reads_results_alike():
    async def forgets_to_await(reply):
        return later()

    for check in (lambda reply: (False, "rude"), forgets_to_await):
        with pytest.raises(InputError, match="returned a"):
            assert_holds("Hi", check)
    assert assert_holds("Hi", lambda reply: Result(True, value=2)).value == 2


def test_an_assertion_in_a_suites_check_fails_that_check_and_not_the_running_test():
    def on_form(reply):
        assert_follows(reply, contains="please")

    async def on_the_answer(reply):
        assert_reasoning_correct(reply, 4)

    for check in (on_form, on_the_answer):
        results = [
            asyncio.run(own_result(check, Reply(text), Item("", ""))) for text in ("4, please", "5")
        ]
        assert [result.held for result in results] == [True, False]


class Mentions(CheckType):
    """Passes if the reply has the word often enough."""

    word: str
    times: int = Field(default=1, gt=0)

    axis = "correct"

    async def run(self, reply, item):
        return reply.text.count(self.word + item.id) >= self.times


class Short(CheckType):
    name = "brief"
    limit: int = 5

    def run(self, reply):
        assert len(reply.text) <= self.limit


@pytest.fixture
def add():
    plugins = []

    def register(*types):
        plugins.append(type("Plugin", (), {"llmgrade_checks": lambda self: types})())
        hooks.register(plugins[-1])

    yield register
    for plugin in plugins:
        hooks.unregister(plugin)


def spec_of(checks, folder):
    [spec] = parse_checks(checks_as_data(checks), folder, str).values()
    return spec


@pytest.mark.parametrize(
    ("checks", "axis", "good", "bad"),
    [
        ({"mentions": "Note: a"}, "correct", "Note: a!", "Note: a"),
        ({"mentions": Unquoted("1.10")}, "correct", "1.10!", "1.1!"),
        ({"mentions": {"word": "a", "times": Unquoted("2")}}, "correct", "a! a!", "a!"),
        ({"mentions": {"mentions": "a", "axis": "submitted"}}, "submitted", "a!", "a"),
        (["brief"], "behaviour", "12345", "123456"),
        ({"brief": 2}, "behaviour", "12", "123"),
    ],
)
def test_the_ways_to_write_a_class(add, tmp_path, checks, axis, good, bad):
    add(Mentions, Short)
    spec, context = spec_of(checks, tmp_path), SimpleNamespace(case=SimpleNamespace())
    context.case.item = Item("!", "")
    results = [asyncio.run(spec.result(Reply(text), context)).held for text in (good, bad)]
    assert (spec.axis, results) == (axis, [True, False])
    assert Draft7Validator(suite_schema()).is_valid({"checks": checks_as_data(checks)})


@pytest.mark.parametrize(
    ("checks", "words"),
    [
        ({"mention": "a"}, 'Did you mean "mentions"?'),
        ({"mentions": {"word": "a", "time": 2}}, 'Did you mean "times"?'),
        ({"mentions": {"word": "a", "times": 0}}, '"mentions.times" should be greater than 0'),
        ({"brief": "few"}, '"brief" should be a valid integer'),
        ({"max_tokens": 0}, '"max_tokens" should be greater than 0'),
        ({"title": False}, "title has no settings"),
        ({"a": {"function": Short}}, "Return it from llmgrade_checks"),
    ],
)
def test_slips_in_a_suite(add, tmp_path, checks, words):
    add(Mentions, Short)
    with pytest.raises(InputError, match=re.escape(words)):
        spec_of(checks, tmp_path)


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (Short(), "return subclasses of"),
        (type("Idle", (CheckType,), {}), "Idle has no method `run`"),
        (type("Correct", (Short,), {}), '"correct" cannot name a check'),
        (type("Odd", (Short,), {"axis": "corect"}), 'Did you mean "correct"?'),
    ],
)
def test_slips_in_a_class(add, tmp_path, added, words):
    add(added)
    with pytest.raises(InputError, match=re.escape(words)):
        spec_of({"contains": "a"}, tmp_path)
