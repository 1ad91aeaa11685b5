"""Rules on one named check, on a number that a check returns, and on time, tokens and cost."""

import re
import time

import pytest

from ..support.server import Raw, said

RIGHT = "So the answer is True."
PRICED = "openai:m,price_in=1000,price_out=2000"


@pytest.fixture
def checked(project):
    project.write(
        "own.py",
        """
        def calm(reply): return "!" not in reply.text
        def words(reply): return len(reply.text.split())
        """,
    )
    project.numbered_suite(40, "checks: {calm: 'own.py:calm', words: 'own.py:words'}")
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    return project


@pytest.mark.parametrize(
    ("reply", "rule", "status", "named"),
    [
        (f"Yes! {RIGHT}", "--llm-max-drop=calm=5%", 1, "calm went from 100.0% to 0.0%"),
        (f"Yes! {RIGHT}", "--llm-max-drop=calm=100%", 0, "Ship"),
        (f"Yes! {RIGHT}", "--llm-min=words=6", 1, "calm"),  # its misses are not excused
        (RIGHT, "--llm-min=words=5", 0, "words is 5, which meets the floor of 5"),
        ("True.", "--llm-max-drop=words=2", 1, "words went from 5 to 1"),
        (f"Well. {RIGHT}", "--llm-max=words=5.5", 1, "words is 6, above the cap"),
        (f"Well. {RIGHT}", "--llm-max-rise=words=25%", 0, "Ship"),
    ],
)
def test_each_check_is_gated_by_itself(checked, reply, rule, status, named):
    checked.server.play(reply)
    assert checked.run("--llm-baseline=base.jsonl", rule).ret == status
    assert named in checked.summary["verdict"]


@pytest.mark.slow
def test_workers_give_the_same_metrics(checked):
    alone = checked.summary["totals"]["metrics"]
    assert checked.run("-n2", "--llm-min=calm=1").ret == 0
    assert (checked.summary["totals"]["metrics"], alone["words"]) == (alone, 5)


def test_a_python_tests_check_counts_under_its_name(project):
    project.write(
        "test_it.py",
        """
        from pytest_llmgrade import assert_holds
        def length(reply): return len(reply.text)
        def test_it(llm): assert_holds(llm.ask("q"), length)
        """,
    )
    assert project.run("--llm-max=length=10").ret == 1
    assert project.summary["totals"]["metrics"]["length"] == len(RIGHT)


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("equals: Order 1.10 ships.", True),
        ("equals: [a, Order 1.10 ships.]", True),
        ("equals: Order", False),
        ("contains: 1.10", True),
        ("contains: 1.100", False),
        ("contains: [Order, refund]", False),
        ("contains: order", False),
        ("own: {contains: order, ignore_case: true}", True),
        ("not_contains: [refund, secret]", True),
        ("not_contains: ships", False),
        (r"regex: '^Order \d'", True),
        (r"regex: '^\d'", False),
        ("contains: 'own.py:never'", False),
    ],
)
def test_the_everyday_checks(project, check, holds):
    project.write("own.py", "def never(reply): return False")
    project.write("s.llm.yaml", f"checks: {{{check}}}\nitems: [{{input: q}}]")
    project.server.play("<think>secret</think> Order 1.10 ships.\n")
    project.run().assert_outcomes(passed=int(holds), failed=int(not holds))


def test_a_wrong_regular_expression_is_found_at_its_line(project):
    project.write("s.llm.yaml", "items: [{input: q}]\nchecks: {regex: '(a'}")
    assert "s.llm.yaml:2: the regular expression is wrong" in project.run().text


def writing(tokens):
    def script(call):
        count = tokens(int(re.search(r"\d+", call.prompt)[0]))
        usage = {"prompt_tokens": 10, "completion_tokens": count}
        return Raw(body=said(RIGHT).body | {"usage": usage})

    return script


@pytest.mark.parametrize(
    ("rule", "status"),
    [
        ("--llm-max=tokens/p75=100", 0),
        ("--llm-max=tokens/p76=100", 1),
        ("--llm-max=tokens=175", 0),
        ("--llm-max=cost/p95=0.8", 1),
        ("--llm-max-rise=tokens=20%", 1),
        ("--llm-max-rise=tokens/p50=20%", 0),
        ("--llm-max-rise=cost/p90=20%", 1),
    ],
)
def test_tokens_and_cost_are_capped_or_held_to_the_baseline(project, rule, status):
    project.numbered_suite(40)
    project.server.script = writing(lambda at: 100)
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline", model=PRICED)
    project.server.script = writing(lambda at: 400 if at < 10 else 100)
    assert project.run("--llm-baseline=base.jsonl", rule, model=PRICED).ret == status


def test_a_cap_excuses_no_wrong_answer_and_needs_its_figure(project):
    project.numbered_suite(1)
    assert "Give price_in and price_out" in project.run("--llm-max=cost=1").text
    assert project.summary["gate"] == "fail"
    project.server.play("So the answer is False.")
    assert project.run("--llm-max=tokens=100").ret == 1


@pytest.mark.slow
def test_latency_needs_a_baseline_that_kept_its_times(project):
    project.numbered_suite(12)
    rule, baseline = "--llm-max-rise=latency/p50=50%", "--llm-baseline=base.jsonl"
    project.run(baseline, "--llm-update-baseline")
    assert "only if such a rule was in force" in project.run(baseline, rule).text
    project.run(baseline, rule, "--llm-update-baseline")
    project.server.script = lambda call: time.sleep(2) or RIGHT
    assert project.run(baseline, rule, "--llm-max=latency/p95=1").ret == 1
    assert [each["status"] for each in project.summary["gate_findings"]] == ["fail", "fail"]
