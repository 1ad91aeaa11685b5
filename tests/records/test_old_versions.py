"""What a release wrote opens, whole, in every later release. Never edit these fixtures."""

from pathlib import Path

from pytest_llmgrade.records.reader import Record

VERSION_1 = Path(__file__).with_name("version_1")


def test_a_record_of_version_1_is_read_whole():
    trials = {trial.key.item: trial for trial in Record(VERSION_1 / "run.jsonl")}
    assert trials["passed"].verdict.passed
    assert trials["passed"].reply.thinking == "Two sixes."
    assert (trials["wrong"].verdict.answer, trials["wrong"].verdict.cause) == ("13", "prose")
    assert trials["judged"].judge_calls[0]["tokens"] == 102
    assert (trials["error"].reply, trials["error"].error) == (None, "the server refused it")


def test_a_record_of_version_1_replays(project):
    project.write("sums.llm.yaml", (VERSION_1 / "suite.yaml").read_text())
    replay = f"replay:{VERSION_1 / 'run.jsonl'}"
    project.run(f"--llm-judge={replay}", model=replay)
    assert project.totals("trials", "errors", "submitted", "correct") == (4, 1, 1, 2)


def test_a_record_and_a_baseline_of_version_1_serve_as_baselines(project):
    project.write("sums.llm.yaml", (VERSION_1 / "suite.yaml").read_text())
    project.server.play("So the answer is 12.")
    for name in ("run.jsonl", "baseline.jsonl"):
        project.run(f"--llm-baseline={VERSION_1 / name}")
        [comparison] = project.summary["comparisons"]
        assert comparison["changes"]["submitted"]["baseline"] == 1 / 3
