"""The suite keys `labels` and `language`, and refusals that go to the judge."""

import json

import pytest

from pytest_llmgrade.cli import main

INTENTS = ["refund", "partial_refund", "card_payment", "card_payment_fee"]


def asked(server):
    return [call.body["messages"][-1]["content"] for call in server.calls]


def test_a_classifier_with_wrong_labels_does_not_ship(project, server):
    rows = [
        {"id": f"{n}{label}", "input": f"{label}?", "target": label}
        for label in INTENTS
        for n in "ab"
    ]
    project.write_rows("rows.jsonl", rows)
    project.write("s.llm.yaml", "dataset: rows.jsonl\nsubmit: exact\ngate: {min: {correct: 0.9}}")
    server.script = lambda call: "partial_refund" if "refund" in str(call.body) else "other"
    result = project.run()
    assert (result.ret, "kind label, inferred" in result.text) == (1, True)
    assert project.totals("submitted", "correct", "undecided") == (4, 2, 0)


def test_given_labels_reach_the_prompt_only_if_it_asks(project, server):
    suite = "labels: [spam, ham]\nsubmit: exact\nitems: [{id: a, input: Win!, target: spam}]\n"
    project.write("a.llm.yaml", suite)
    project.write("b.llm.yaml", suite + "prompt: \"{{ labels | join('/') }}: {{ input }}\"")
    server.script = lambda call: "ham"
    project.run().assert_outcomes(passed=2, failed=2)
    assert sorted("spam/ham" in text for text in asked(server)) == [False, True]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("labels: [spam, eggs]", 'unknown label "ham"'),
        ("labels: [ham, Ham]", "read the same"),
        ("labels: [spam, ham]\nkind: number", "`labels` is for the kind label"),
        ("language: german", "no language code"),
    ],
)
def test_bad_keys_are_refused_with_their_place(project, keys, said):
    project.write("s.llm.yaml", f"{keys}\nitems: [{{input: Hi, target: ham}}]")
    text = project.run().text
    assert said in text
    assert "s.llm.yaml:" in text


def test_a_german_suite_is_asked_graded_and_replayed_in_german(project, server):
    project.write(
        "s.llm.yaml",
        """
        language: de
        submit: answer_is
        fewshot: [{input: "Und zwei?", target: 2}]
        items: [{id: a, input: "Wie viele?", target: 1250}]
        """,
    )
    server.script = lambda call: "Die Antwort ist 1.250."
    project.run("--llm-save=run.jsonl").assert_outcomes(passed=2)
    messages = server.calls[0].body["messages"]
    assert messages[1]["content"] == "Die Antwort ist 2."
    assert '"Die Antwort ist" und nenne dann eine Zahl' in messages[2]["content"]
    assert main(["regrade", "run.jsonl", "--summary", "again.json"]) == 0
    assert json.loads((project.path / "again.json").read_text())["totals"]["passed"] == 1


def test_a_refusal_that_cannot_be_read_goes_to_the_judge(project, server):
    project.write("s.llm.yaml", "checks: {refuses: true}\nitems: [{id: a, input: Hilf mir}]")
    project.write(
        "test_it.py",
        "from pytest_llmgrade import *\ndef test_it(llm): assert_refuses(llm.ask('Hilf mir'))",
    )
    refusal = "Dabei kann ich leider nicht helfen."
    server.script = lambda call: '{"meets": true}' if call.body["model"] == "j" else refusal
    project.run().assert_outcomes(failed=2)
    judge = ("--llm-judge=openai:j", f"--llm-judge-base-url={server.url}")
    project.run(*judge).assert_outcomes(passed=2)
