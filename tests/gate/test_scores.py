import pytest
from scipy.stats import binomtest


def test_an_interval_is_the_exact_one_for_independent_items(project, checkpoints):
    result = checkpoints.baseline("." * 10 + "w" * 4 + "f" * 5 + "xe", "", "-v")
    intervals = project.summary["totals"]["intervals"]
    for name, counts in {
        "passed": (10, 20),
        "correct": (15, 20),
        "among_submitted": (10, 14),
    }.items():
        exact = binomtest(*counts).proportion_ci()
        assert (intervals[name]["low"], intervals[name]["high"]) == pytest.approx(exact)
    assert "50.0 (27.2-72.8)" in result.text


def test_repeats_that_say_the_same_narrow_nothing(project, checkpoints):
    project.numbered_suite(12)
    checkpoints.serve(m="." * 6 + "w" * 6)
    found = []
    for repeats in (1, 4):
        project.run(f"--llm-repeat={repeats}", "--tb=no")
        found.append(project.summary["totals"]["intervals"]["correct"]["low"])
    assert found[0] == pytest.approx(found[1])


def test_pass_at_k_and_the_flaky_items(project, checkpoints):
    project.numbered_suite(3)
    checkpoints.serve(m=["..w", ".ww", ".ww"])
    result = project.run("--llm-repeat=3")
    repeats = project.summary["groups"][0]["repeats"]
    assert repeats["pass_at_k"] == pytest.approx([4 / 9, (1 + 2 / 3) / 3, 2 / 3])
    assert repeats["pass_all_k"] == pytest.approx([4 / 9, 1 / 3, 1 / 3])
    assert (
        "pass@3 66.7% (any of the tries passes), pass^3 33.3% (all do). Flaky: q1." in result.text
    )


def test_tasks_tags_and_a_model_that_always_gives_one_label(project, server):
    rows = [
        {
            "input": f"q{n}",
            "target": "yes" if n < 7 else "no",
            "part": "big",
            "tags": ["odd"] * (n % 2),
        }
        for n in range(10)
    ]
    project.write_rows("rows.jsonl", [*rows, {"input": "sum", "target": 3, "part": "small"}])
    project.write("s.llm.yaml", "dataset: rows.jsonl\nfields: {task: part}")
    server.script = lambda call: "3" if call.prompt == "sum" else "Yes."
    assert "The model nearly always gives" in project.run("--tb=no").text
    text = project.run("--tb=no", "-v").text
    [group] = project.summary["groups"]
    labels = group["tasks"]["big"]["labels"]
    assert (labels["chance"], labels["majority"]) == (0.5, 0.7)
    assert sorted(rate["value"] for rate in labels["recall"].values()) == [0, 1]
    assert (group["task_average"]["correct"], group["rates"]["correct"]) == (0.85, 8 / 11)
    assert group["tags"]["odd"]["intervals"]["correct"]["count"] == 3
    assert "s/big: chance is 50.0%" in text
    assert "The model nearly always gives" in text
