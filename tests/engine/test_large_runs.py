"""What makes a large run quick must not change what it reports."""

import sys

from ..support.project import json_lines


def test_a_long_log_is_regraded_on_several_cores_to_the_same_verdicts(project):
    rows = [{"id": n, "target": n % 3, "response": f"So it is {n % 5}."} for n in range(6000)]
    project.write_rows("log.jsonl", rows)
    command = [sys.executable, "-m", "pytest_llmgrade.cli", "regrade", "log.jsonl"]
    assert project.pytester.run(*command, "--save=run.jsonl").ret == 0
    trials = [line for line in json_lines(project.path / "run.jsonl") if line["type"] == "trial"]
    assert [t["verdict"]["correct"] for t in trials] == [n % 3 == n % 5 for n in range(6000)]
