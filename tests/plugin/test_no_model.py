"""A run that was given no model."""

import pytest

GATE = "gate: {min: {correct: 90%}}"
SAID = "no test ran, and a gate has no model"


@pytest.mark.parametrize(
    ("keys", "arguments", "status"),
    [
        (GATE, ["suite.llm.yaml"], 4),
        pytest.param(GATE, ["suite.llm.yaml", "-n1"], 4, marks=pytest.mark.slow),
        (GATE, [], 0),
        (GATE, ["suite.llm.yaml", "--collect-only"], 0),
        ("", ["suite.llm.yaml"], 0),
        ("", ["suite.llm.yaml", "-o", "llm_min=correct=90%"], 4),
    ],
)
def test_a_skipped_gate_is_green_only_beside_a_test_that_ran(project, keys, arguments, status):
    project.numbered_suite(1, keys)
    project.write("test_ordinary.py", "def test_it(): pass")
    result = project.run(*arguments, model=None)
    assert (result.ret, SAID in result.text) == (status, status != 0)


def test_so_is_one_whose_data_is_on_the_hub(project):
    project.numbered_suite(1)
    project.write("hub.llm.yaml", f"dataset: hf:acme/tickets\n{GATE}")
    result = project.run(model=None)
    assert (result.ret, SAID in result.text) == (4, True)
