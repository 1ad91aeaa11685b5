import json

import pytest

from ..support.project import json_lines, shared

LONG = (
    "A baker has 48 rolls and sells a third of them before noon, then bakes twenty more and gives "
    "six to a neighbour who is moving house. How many rolls does she have in the evening?"
)
QUESTIONS = {"long": LONG, "sum": "What is 12 + 30?", "logic": "not True and False is"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("what is 12+30", {"sum": "exact"}),
        ("Be brief.\nQ: What is 12 + 30?\nA: 42", {"sum": "exact"}),
        (f"Solve this. {LONG.upper()} Show your work.", {"long": "contained"}),
        (LONG.replace("neighbour", "friend"), {"long": "near"}),
        ("What is 12 - 30?", {}),
        ("What is 12 + 30 + 7?", {}),
        ("not not True and False is", {}),
        ("A baker has 48 rolls and eats one. How many rolls does she have in the evening?", {}),
    ],
)
@pytest.mark.parametrize("name", ["train.jsonl", "train.txt"])
def test_what_counts_as_a_leak(project, llmgrade, text, found, name):
    project.write_rows(
        "q.jsonl", [{"id": k, "input": q, "target": 1} for k, q in QUESTIONS.items()]
    )
    project.write("s.llm.yaml", "dataset: q.jsonl")
    project.write_rows(
        "train.jsonl", [{"text": "Hi"}, {"messages": [{"role": "user", "content": text}]}]
    )
    project.write("train.txt", f"Hi\n{text}\n")
    result = llmgrade("overlap", name, "s.llm.yaml")
    assert {leak["item"]: leak["match"] for leak in project.summary["leaks"]} == found
    assert result.status == len(found)
    assert not found or f"{name}:" in result.text


def test_real_data_with_planted_leaks(project, llmgrade):
    test, train = (next(shared("gsm8k").rglob(f"{name}*.jsonl")) for name in ("test", "train"))
    project.write("s.llm.yaml", f"dataset: {test}\nfields: {{input: question, target: answer}}")
    planted = [json.dumps({"prompt": row["question"]}) for row in json_lines(test)[:7]]
    project.write("train.jsonl", "\n".join([train.read_text(), *planted]))
    llmgrade("overlap", "train.jsonl", "s.llm.yaml")
    # One test question really is a training question with other names and numbers.
    assert [leak["match"] for leak in project.summary["leaks"]] == ["exact"] * 7 + ["near"]


def test_swapped_arguments_are_named(project, llmgrade):
    project.numbered_suite(1)
    result = llmgrade("overlap", "suite.llm.yaml", "items.jsonl")
    assert (result.status, "Give the training file first" in result.text) == (4, True)
