"""What the model receives, and that `llmgrade prompt` shows just that."""

import json

import pytest

from pytest_llmgrade.cli import main

ITEM = "items: [{input: 'Is 2 even?', target: yes, topic: sums}]\n"
ASKED = 'End your reply with the words "So the answer is" followed by yes or no.'


def sent(project, suite):
    project.write("s.llm.yaml", suite)
    project.run()
    return [
        (message["role"], message["content"])
        for message in project.server.calls[-1].body["messages"]
    ]


@pytest.mark.parametrize(
    ("keys", "prompt"),
    [
        ("", "Is 2 even?"),
        ("submit: answer_is", f"Is 2 even?\n\n{ASKED}"),
        ("submit: answer_is\ninstruction: false", "Is 2 even?"),
        ("submit: answer_is\ninstruction: Be terse.", "Is 2 even?\n\nBe terse."),
        (
            "submit: answer_is\nprompt: '{{ instruction }} {{ topic }}: {{ input }}'",
            f"{ASKED} sums: Is 2 even?",
        ),
        ('submit: answer_is\nprompt: "Q: {{ input }} A:"', f"{ASKED}\n\nQ: Is 2 even? A:"),
        ("submit: exact", "Is 2 even?\n\nReply with yes or no, and nothing else."),
        ("submit: boxed", "Is 2 even?\n\nEnd your reply with yes or no inside \\boxed{}."),
        (
            "submit: {pattern: 'X=(.+)'}",
            "Is 2 even?\n\nGive yes or no in a form that matches this regular expression: X=(.+)",
        ),
        (
            "submit: {json: {type: object}}",
            "Is 2 even?\n\nReply with JSON that fits this schema, and nothing else: "
            '{"type": "object"}',
        ),
    ],
)
def test_the_contracts_instruction(project, keys, prompt):
    assert sent(project, ITEM + keys) == [("user", prompt)]


def test_few_shot_examples_are_turns_and_never_give_the_item_away(project):
    rows = [{"input": "Is 2 even?", "target": "yes"}, {"input": "Is 3 even?", "target": "no"}]
    project.write_rows("train.jsonl", [*rows, {"input": "Unused?", "target": "no"}])
    keys = "submit: answer_is\ninstruction: false\nsystem: Sums.\n"
    keys += "fewshot: {dataset: train.jsonl, count: 2}"
    assert sent(project, ITEM + keys) == [
        ("system", "Sums."),
        ("user", "Is 3 even?"),
        ("assistant", "So the answer is no."),
        ("user", "Is 2 even?"),
    ]


def test_data_that_looks_like_a_template_stays_text(project):
    suite = "prompt: '{{ a }} {{ b }}'\nitems: [{a: '{{ 7*7 }}', b: 1.10, target: x}]"
    assert sent(project, suite) == [("user", "{{ 7*7 }} 1.10")]


def test_the_command_shows_the_very_request(project, capsys):
    sent(project, ITEM + "submit: boxed\ngenerate: {temperature: 1, thinking: true, stop: x}")
    capsys.readouterr()
    assert (
        main(["prompt", "s.llm.yaml", "--llm-model=m", f"--llm-base-url={project.server.url}"]) == 0
    )
    shown = capsys.readouterr().out
    [call] = project.server.calls
    assert json.loads(shown[shown.index("{") :]) == call.body


def test_the_command_without_a_model(project, capsys):
    project.numbered_suite(3)
    assert main(["prompt", "suite.llm.yaml", "--item=q2"]) == 0
    assert "--- user\n<2>\n" in capsys.readouterr().out
    assert main(["prompt", "suit.llm.yaml"]) == 4
    assert 'Did you mean "suite.llm.yaml"?' in capsys.readouterr().err
