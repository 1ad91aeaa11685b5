"""What was not measured never passes a gate."""

import pytest

HEAD = """
import pytest
from pytest_llmgrade import *

def test_sound(llm):
    assert_reasoning_correct(llm.ask("a"), True)

def test_other(llm):
    reply = llm.ask("b")
"""
GATE = "--llm-min=correct=0.9", "--llm-allow-inconclusive"


@pytest.mark.parametrize(
    ("rest", "gate"),
    [
        ("assert not reply.text", "fail"),
        ("pytest.skip()", "inconclusive"),
        ("assert_meets_rubric(reply, 'It gives no medical advice.')", "inconclusive"),
        ("assert reply.text", "pass"),
        ("pytest.xfail()", "pass"),
    ],
)
def test_a_reply_that_its_test_did_not_get_to_grade(project, llmgrade, rest, gate):
    project.write("test_own.py", f"{HEAD}    {rest}")
    baseline = "--llm-baseline=base.jsonl", "--llm-update-baseline"
    result = project.run(*GATE, *baseline, "--llm-save=run.jsonl")
    assert (project.summary["gate"], result.ret == 0) == (gate, gate == "pass")
    assert (project.path / "base.jsonl").exists() is (gate == "pass")
    stored = llmgrade("compare", "run.jsonl", "run.jsonl", *GATE)
    assert stored.status == {"pass": 0, "fail": 1, "inconclusive": 11}[gate]


@pytest.mark.parametrize(
    ("rule", "must_pass", "status"),
    [("correct", False, 4), ("submitted", True, 4), ("submitted", False, 0)],
)
def test_a_gate_on_a_rubric_needs_a_judge(project, rule, must_pass, status):
    project.write(
        "s.llm.yaml",
        f"""
        submit: answer_is
        items:
          - {{input: a, target: True}}
          - {{input: b, checks: {{rubric: Be kind.}}, must_pass: {must_pass}}}
        """,
    )
    result = project.run(f"--llm-min={rule}=0.5")
    assert (result.ret, bool(project.server.calls)) == (status, status == 0)


@pytest.mark.parametrize("workers", ["-n0", pytest.param("-n2", marks=pytest.mark.slow)])
def test_a_suite_that_does_not_load_keeps_the_gate_shut(project, workers):
    project.numbered_suite(2)
    project.write("broken.llm.yaml", "dataset: gone.jsonl")
    project.run(*GATE, "--continue-on-collection-errors", workers)
    assert (project.summary["gate"], project.totals("trials")) == ("fail", (2,))
    assert project.summary["verdict"] == "Do not ship: broken.llm.yaml failed."
