"""A metric of the user's own, when it is at fault."""

import pytest


@pytest.mark.parametrize(
    ("metric", "status", "said"),
    [
        ('"mine", ["correct"], lambda sums: sums.mean', 10, "the metric mine failed: Attribute"),
        ('"mine", ["correct"], lambda sums: sums.means', 10, "must reduce the last axis only"),
        ('"mine", ["correct"], lambda sums: (sums.totals * 0 / 0).sum(-1)', 10, "mine is NaN"),
        ('"macro_f1"', 4, '"macro_f1" is taken'),
    ],
)
def test_it_blocks_with_its_name_and_no_traceback(project, metric, status, said):
    hook = f"def llmgrade_metrics(): return [Metric({metric})]"
    project.write("conftest.py", f"from pytest_llmgrade import Metric\n{hook}")
    project.numbered_suite(2)
    result = project.run("--llm-min=mine=0.5")
    assert (result.ret, said in result.text) == (status, True), result.text
    assert "Traceback" not in result.text
    assert "Ship" not in result.text
