import re

import pytest

from pytest_llmgrade import Item
from pytest_llmgrade.grading.question import options_in
from pytest_llmgrade.suites.shuffling import shuffled


def test_the_report_shows_what_the_harness_does_to_the_score(project, server):
    project.numbered_suite(
        4, "variants:\n  plain:\n  boxed: {submit: boxed, generate: {max_tokens: 9}}"
    )
    server.script = lambda call: r"\boxed{True}" if "<0>" in call.prompt else "The answer is True."
    result = project.run("--tb=no")
    found = project.summary["models"][0]["variants"]["suite"]
    assert (found["passed"], found["correct"]) == (
        {"plain": 0.75, "boxed": 0.25},
        {"plain": 1, "boxed": 1},
    )
    assert (found["passed_under_all"], found["passed_under_any"]) == (0, 1)
    assert "the variant alone moves passed by 50.0 points" in result.text
    assert "q0::submitted[boxed]" in project.junit()


def test_a_fault_in_a_variant_names_its_line(project):
    project.numbered_suite(1, "variants:\n  a: {}\n  b:\n    promt: x")
    assert 'suite.llm.yaml:6: unknown key "promt"' in project.run().text


@pytest.mark.slow
def test_shuffled_options_expose_a_favourite_position(project, server):
    rows = [
        {"input": f"q{n}", "choices": ["right", "x", "y", "z"], "target": "A"} for n in range(24)
    ]
    project.write_rows("rows.jsonl", rows)
    project.write(
        "s.llm.yaml", "dataset: rows.jsonl\nvariants: {written: {}, shuffled: {shuffle: true}}"
    )
    server.script = lambda call: re.search(r"\(.\)(?= right)", call.prompt)[0]
    project.run().assert_outcomes(passed=48)
    server.script = lambda call: "(A)"
    text = project.run("--tb=no", "-v").text
    written, moved = (group["rates"]["correct"] for group in project.summary["groups"])
    assert (written, moved < 0.5) == (1, True)
    assert "Answers given: A 100%. The model nearly always gives A." in text


def test_a_label_is_tallied_once_whatever_its_letter_case(project, server):
    said = ["True", "true", "TRUE", "false"]
    rows = [{"input": f"q{n}", "target": ["True", "False"][n % 2]} for n in range(4)]
    project.write_rows("rows.jsonl", rows)
    project.write("s.llm.yaml", "dataset: rows.jsonl")
    server.script = lambda call: said[int(re.search(r"q(\d)", call.prompt)[1])]
    assert "Answers given: False 25%, True 75%." in project.run("--tb=no", "-v").text


def test_options_in_the_question_move_too():
    item = Item("a", "Which?\nOptions:\n(A) red\n(B) green\n(C) red wine", "(B)", kind="choice")
    moved = shuffled(item)
    options = options_in(moved.input)
    assert moved.input != item.input
    assert (sorted(options.values()), options[moved.target[1]]) == (
        ["green", "red", "red wine"],
        "green",
    )


@pytest.mark.parametrize("last", ["None of the above", "Both A and B"])
def test_options_that_refer_to_others_stay_put(last):
    item = Item("a", "Which?", "A", choices=("x", "y", last), kind="choice")
    assert shuffled(item) is item


def test_log_likelihood_needs_options_and_a_local_model(project):
    project.write("s.llm.yaml", "scoring: loglikelihood\nitems: [{input: q, target: 1}]")
    assert "s.llm.yaml:2: scoring by log-likelihood needs options" in project.run().text
    project.write(
        "s.llm.yaml", "scoring: loglikelihood\nitems: [{input: q, choices: [a, b], target: a}]"
    )
    assert "needs an hf: model, or a server" in project.run().text
