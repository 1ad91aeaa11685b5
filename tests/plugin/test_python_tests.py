"""The fixtures, the marker and the assertions."""

import sys
import threading

import pytest

from ..support.server import failure

IMPORTS = "import pytest\nfrom pytest_llmgrade import assert_reasoning_correct, assert_submitted\n"
ASKS = """
def test_it(llm):
    reply = llm.ask("not not False is", submit="answer_is")
    assert_submitted(reply)
    assert_reasoning_correct(reply, "False")
"""
DECLARED = """
@pytest.mark.llm_items("items.jsonl", prompt="Q: {{ input }}", submit="answer_is")
def test_items(item, reply):
    assert_submitted(reply)
    assert_reasoning_correct(reply, item.target)
"""


@pytest.fixture
def write(project):
    return lambda body: project.write("test_model.py", IMPORTS + body)


@pytest.mark.parametrize(
    ("reply", "submitted", "correct"),
    [
        ("So the answer is False.", "yes", "yes"),
        ("So the answer is True.", "yes", "no"),
        ("The result is False.", "no", "yes"),
        ("The final answer is A: False.", "no", "yes"),
        ("A: True", "no", "no"),
    ],
)
def test_each_assertion_is_its_own_outcome(project, write, reply, submitted, correct):
    write(ASKS)
    project.server.script = lambda call: reply
    result = project.run("-v")
    both = submitted == correct == "yes"
    result.assert_outcomes(passed=both, failed=not both)
    assert (
        f"{'PASSED' if both else 'FAILED'} [submitted: {submitted}, correct: {correct}]"
        in result.text
    )
    case = {"yes": "passed", "no": "failure"}
    assert project.junit() == {
        "test_model::test_it": "passed" if both else "failure",
        "test_it::submitted": case[submitted],
        "test_it::correct": case[correct],
    }
    assert project.totals("trials", "submitted", "correct") == (
        1,
        submitted == "yes",
        correct == "yes",
    )
    assert project.trials()["test_it"]["verdict"]["correct"] is (correct == "yes")
    assert "assert_submitted(" not in result.text


def test_a_miss_and_the_tests_own_failure_both_show(project, write):
    write(ASKS + "    assert 'own' == 'check'\n")
    result = project.run("--llm-min=correct=0")
    assert result.ret == 1
    assert "'own' == 'check'" in result.text
    assert "  read:     True\n  target:   False" in result.text


def test_a_later_skip_does_not_hide_a_miss(project, write):
    write(ASKS + "    pytest.skip()\n")
    project.run().assert_outcomes(failed=1)


def test_an_expected_miss_is_one_ordinary_xfail(project, write):
    write("@pytest.mark.xfail(strict=True, raises=AssertionError)" + ASKS)
    project.run().assert_outcomes(xfailed=1)
    assert project.junit()["test_it::correct"] == "skipped"


def test_declared_replies_are_fetched_side_by_side(project, write):
    project.numbered_suite(12)
    write(DECLARED)
    together = threading.Barrier(6, timeout=30)
    project.server.script = lambda call: (together.wait(), "So the answer is True.")[1]
    project.run("test_model.py", "--llm-concurrency=6").assert_outcomes(passed=12)
    assert project.server.most_in_flight == 6
    assert project.junit()["test_items::correct[q3]"] == "passed"


def test_python_and_suite_trials_share_the_scores_and_the_record(project, write):
    project.numbered_suite(3)
    write(DECLARED + ASKS)
    project.run("-k", "not q0", "--llm-model=openai:other")
    assert len(project.server.calls) == 10
    assert {(g["model"], g["suite"]): g["trials"] for g in project.summary["groups"]} == {
        (model, suite): trials
        for model in ("openai:m", "openai:other")
        for suite, trials in (("suite", 2), ("test_model.test_items", 2), ("test_model", 1))
    }
    assert set(project.trials()) == {"q1", "q2", "test_it"}


def test_other_parameters_are_variants(project, write):
    project.numbered_suite(2)
    write(
        '@pytest.mark.parametrize("style", ["x", "y"])'
        + DECLARED.replace("(item,", "(style, item,")
    )
    project.run("test_model.py", "--llm-repeat=2").assert_outcomes(passed=8)
    assert {g["variant"]: g["trials"] for g in project.summary["groups"]} == {"x": 4, "y": 4}


def test_ask_many_chat_and_the_grader(project, write):
    write("""
def test_it(llm, grader):
    one, two = llm.ask_many(["{{ 1 }}", "two"], system="Be {{ brief }}.", max_tokens=9)
    assert (one.text, two.text) == ("It is 1.", "It is 2.")
    assert grader.grade(one, 1).correct
    assert not grader(two, 1)
    turns = [{"role": "user", "content": "two"}, {"role": "assistant", "content": two}]
    again = llm.chat([*turns, {"role": "user", "content": "three"}])
    if not assert_reasoning_correct(again, 3):
        raise RuntimeError
""")
    project.server.answer({"{{ 1 }}": "It is 1.", "two": "It is 2.", "three": "It is 3."})
    project.run().assert_outcomes(passed=1)
    first, _, last = sorted(project.server.calls, key=lambda call: len(call.body["messages"]))
    assert first.body["messages"][0] == {"role": "system", "content": "Be {{ brief }}."}
    assert first.body["max_tokens"] == 9
    assert last.body["messages"][1] == {"role": "assistant", "content": "It is 2."}
    assert project.totals("trials", "correct") == (3, 1)
    assert project.summary["totals"]["checked"]["correct"] == 1


def test_two_assertions_on_one_reply_must_both_hold(project, write):
    write(ASKS + '    assert_reasoning_correct(reply, "True")\n')
    project.run()
    assert (project.junit()["test_it::correct"], project.junit()["test_it::correct-2"]) == (
        "failure",
        "passed",
    )
    assert project.totals("trials", "correct") == (1, 0)


@pytest.mark.parametrize("body", [ASKS, DECLARED, "@pytest.mark.xfail" + ASKS])
def test_an_outage_is_an_error_and_not_a_failure(project, write, quick_retries, body):
    project.numbered_suite(1)
    write(body)
    project.server.script = lambda call: failure(503, "overloaded")
    result = project.run("test_model.py")
    result.assert_outcomes(errors=1)
    assert list(project.junit().values()) == ["error"]
    assert project.totals("trials", "errors", "correct") == (1, 1, 0)
    assert result.ret == 10


def test_the_assertions_work_on_plain_text_with_no_model(project, write):
    write("""
def test_it():
    assert_submitted("I make it 4.", submit="boxed")
    assert_reasoning_correct("I make it 4.", 4)
""")
    result = project.run("-n2", model=None)
    result.assert_outcomes(failed=1)
    assert "FAILED [submitted: no, correct: yes]" in result.text
    assert project.junit()["test_it::correct"] == "passed"


def test_outside_a_test_an_assertion_raises_at_once(project):
    script = project.write("check.py", IMPORTS + 'assert_reasoning_correct("It is 5.", 4)')
    result = project.pytester.run(sys.executable, script)
    result.stderr.fnmatch_lines(["AssertionError: wrong answer", "  read:     5", "  target:   4"])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            DECLARED.replace("prompt=", "promt="),
            'test_model.py:4: unknown key "promt". Did you mean "prompt"?',
        ),
        (DECLARED.replace("items.jsonl", "itemz.jsonl"), 'Did you mean "items.jsonl"?'),
        ("def test_it(reply): pass", "need @pytest.mark.llm_items"),
        (ASKS.replace('submit="answer_is"', "max_token=3"), 'Did you mean "max_tokens"?'),
        (ASKS.replace(', submit="answer_is"', ""), "assert_submitted needs a contract"),
    ],
)
def test_misuse_is_explained(project, write, body, message):
    project.numbered_suite(1)
    write(body)
    result = project.run("test_model.py")
    assert result.ret != 0
    assert message in result.text
