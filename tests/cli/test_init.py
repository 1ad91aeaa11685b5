import json

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_llmgrade.cli import main
from pytest_llmgrade.suites.json_schema import suite_schema

CHAT = {"messages": [{"role": "user", "content": "Two?"}, {"role": "assistant", "content": "B"}]}


@pytest.mark.parametrize(
    ("name", "text", "tests"),
    [
        ("q.csv", "My export\n\nThe Question;Expected Answer\nTwo?;B\n", 2),
        ("q.jsonl", json.dumps({"input": "Two?", "target": "B"}), 2),
        ("q.csv", "question,A,B,answer,subject\nTwo?,one,two,B,sums\n", 2),
        (
            "q.json",
            json.dumps(
                [
                    {"q": 1, "prompt": p, "options": ["a", "b"], "label": n}
                    for n, p in enumerate("xy")
                ]
            ),
            3,
        ),
        ("sub/q.jsonl", json.dumps(CHAT), 1),
    ],
)
def test_the_suite_that_it_writes_runs(project, server, name, text, tests):
    data = project.write(name, text)
    assert main(["init", name]) == 0
    server.play("So the answer is B.")
    assert project.run().parseoutcomes()["passed"] == tests
    schema = json.loads(data.with_name("llmgrade.schema.json").read_text())
    Draft7Validator(schema).validate(yaml.safe_load(data.with_name("q.llm.yaml").read_text()))


def test_it_guesses_nothing_unclear_and_overwrites_nothing(project, capsys):
    project.write("q.csv", "question,model answer,my answer\nTwo?,1,2\n")
    assert main(["init", "q.csv"]) == 4
    assert "Name it with --target=COLUMN" in capsys.readouterr().err
    assert main(["init", "q.csv", "--target=my answer"]) == 0
    before = (project.path / "q.llm.yaml").read_text()
    assert main(["init", "q.csv", "--target=model answer"]) == 4
    assert (project.path / "q.llm.yaml").read_text() == before


@pytest.mark.parametrize(
    "text",
    ["promt: x", "generate: {max_token: 1}", "submit: answer-is", "gate: {min: {corect: 1}}"],
)
def test_the_schema_finds_a_slip(text):
    Draft7Validator.check_schema(suite_schema())
    assert not Draft7Validator(suite_schema()).is_valid(yaml.safe_load(text))
