import json

import pytest
from jsonschema import Draft202012Validator

from pytest_llmgrade.grading.contracts.registry import contract_for
from pytest_llmgrade.grading.grader import AnswerKey
from pytest_llmgrade.suites.suite import named_suite
from pytest_llmgrade.types import Reply

from ..support.project import shared
from ..support.server import called

AREA = {
    "name": "shape.area",
    "description": "An area.",
    "parameters": {
        "type": "dict",
        "properties": {"side": {"type": "float"}, "unit": {"type": "string"}},
        "required": ["side"],
    },
}


def test_a_copy_in_the_upstream_layout(project, server):
    def row(id):
        return {
            "id": id,
            "question": [[{"role": "user", "content": f"<{id}>"}]],
            "function": [AREA],
        }

    truth = [{"shape.area": {"side": [2.0], "unit": ["sq. m", ""]}}]
    project.write_rows("copy/BFCL_v4_simple_python.json", map(row, "abc"))
    project.write_rows("copy/BFCL_v4_irrelevance.json", map(row, "de"))
    server.answer(
        {
            "<a>": called(("shape_area", {"side": 2, "unit": "SQ M"})),
            "<b>": "shape.area(side=2)",
            "<c>": called(("shape_area", {"side": 2, "unit": "feet"})),
            "<d>": "That is not about areas.",
            "<e>": "shape.area(side=2)",
        }
    )
    option = "--llm-benchmark=bfcl,data=copy,tasks=simple+irrelevance"
    assert "copy has no" in project.run(option).text
    answers = [{"id": id, "ground_truth": truth} for id in "abc"]
    project.write_rows("copy/possible_answer/BFCL_v4_simple_python.json", answers)
    project.run(option)
    verdicts = [line["verdict"] for _, line in sorted(project.trials().items())]
    assert [(each["submitted"], each["correct"]) for each in verdicts] == [
        *((True, True), (False, True), (True, False), (True, True), (False, False))
    ]
    [tool] = server.calls[0].body["tools"]
    assert tool["function"]["name"] == "shape_area"
    assert tool["function"]["parameters"]["properties"]["side"] == {"type": "number"}


def first_accepted(value):
    if isinstance(value, list):
        return list(map(first_accepted, value))
    if not isinstance(value, dict):
        return value
    given = {key: [it for it in each["any_of"] if it != ""] for key, each in value.items()}
    return {key: first_accepted(options[0]) for key, options in given.items() if options}


@pytest.mark.slow
def test_every_reference_call_is_right_in_every_form():
    _, suite = named_suite(f"bfcl,data={shared('bfcl')}")
    assert len(suite.items) == 1240
    missed = set()
    for item in (item for item in suite.items if item.target):
        for tool in item.tools:
            Draft202012Validator.check_schema(tool["function"]["parameters"])
        calls = [
            {"name": c["name"], "arguments": first_accepted(c["arguments"])} for c in item.target
        ]
        python = (
            f"{c['name']}({', '.join(f'{k}={v!r}' for k, v in c['arguments'].items())})"
            for c in calls
        )
        forms = {
            "real": Reply("", tool_calls=[{"function": call} for call in reversed(calls)]),
            "json": Reply(f"Here: {json.dumps(calls)}"),
            "python": Reply(f"[{', '.join(python)}]"),
        }
        for name, reply in forms.items():
            verdict = AnswerKey.of(item).grade(reply, contract_for("call"))
            if (verdict.submitted, verdict.correct) != (name == "real", True):
                missed.add((item.id, name))
    assert missed == set()


@pytest.mark.slow
def test_forgetting_is_a_seeded_mix_with_a_score_for_each_area(project, server):
    data = shared("bfcl").parent
    drawn = [
        {item.id for item in named_suite(f"forgetting,data={data}", seed)[1].items}
        for seed in (0, 0, 1)
    ]
    assert len(drawn[0]) == 1000
    assert drawn[0] == drawn[1] != drawn[2]

    project.run(f"--llm-benchmark=forgetting,data={data}", "--llm-limit=20", "--tb=no")
    [group] = project.summary["groups"]
    assert set(group["tasks"]) == {"knowledge", "reasoning", "maths", "instructions", "calls"}
    assert {(line["task"], line["submit"]) for line in project.trials().values()} == {
        *(("knowledge", "answer_is"), ("reasoning", "answer_is"), ("maths", "answer_is")),
        *(("instructions", None), ("calls", "call")),
    }
    assert sum("tools" in call.body for call in server.calls) == 4
    assert sum("Work it out step by step" in call.prompt for call in server.calls) == 4
    assert "has no folder mmlu" in project.run("--llm-benchmark=forgetting,data=.").text


@pytest.mark.slow
def test_forgetting_gates_on_both_axes_though_one_area_has_no_contract(project):
    options = (
        f"--llm-benchmark=forgetting,data={shared('bfcl').parent}",
        "--llm-limit=50",
        "--tb=no",
    )
    project.run(*options, "--llm-baseline=base.jsonl", "--llm-update-baseline")
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=correct=10%,submitted=10%"
    assert project.run(*options, *gate).ret == 0
