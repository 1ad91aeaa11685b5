"""What a release wrote opens, whole, in every later release. Never edit these fixtures."""

import json
import shutil
from pathlib import Path

import pytest

from pytest_llmgrade.records.reader import Record

from ..support.project import json_lines
from .stored_project import MIXED, script, write_project

VERSION_1 = Path(__file__).with_name("version_1")
MIXED_ITEMS = 25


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


class Release:
    """The project as it was, with the files that the release wrote of it under stored/."""

    def __init__(self, project, name):
        self.project, self.is_last = project, name == "d623692"
        shutil.copytree(VERSION_1.with_name(name), project.path / "stored")
        for overrules in project.path.glob("stored/*.overrules.yaml"):  # they apply from anywhere
            overrules.rename(overrules.with_suffix(".txt"))
        write_project(project.path, has_new_keys=self.is_last)
        project.server.script = script
        self.judge = "--llm-judge=openai:j", f"--llm-judge-base-url={project.server.url}"
        self._scores = json.loads((project.path / "stored/scores.json").read_text())

    def assert_scores_of(self, record):
        """The last summary has all the counts and metrics that the release reported."""
        groups = {
            f"{group['suite']} {group['variant'] or ''}".strip(): group
            for group in self.project.summary["groups"]
        }
        assert groups.keys() == self._scores[record].keys()
        for name, stored in self._scores[record].items():
            counts = {key: value for key, value in stored.items() if key != "metrics"}
            assert {key: groups[name][key] for key in counts} == counts, name
            metrics = {key: groups[name]["metrics"].get(key) for key in stored["metrics"]}
            # The fit for equal length goes by lengths to the nearest 1%.
            close = 1e-3 if "win_rate_equal_length" in metrics else None
            assert metrics == pytest.approx(stored["metrics"], abs=close), name

    def assert_unchanged(self, items):
        [comparison] = self.project.summary["comparisons"]
        assert comparison["items"] == items
        for suite, moved in comparison["suites"].items():
            changes = moved["changes"] | moved["metrics"]
            assert changes, suite
            assert not {name for name, change in changes.items() if change["value"]}, suite

    def asked(self):
        return [call for call in self.project.server.calls if call.body["model"] == "m"]


@pytest.fixture(params=["b93031b", "d623692"])
def release(project, request):
    return Release(project, request.param)


@pytest.fixture
def last_release(project):
    return Release(project, "d623692")


@pytest.mark.parametrize(
    "name", ["run", "gated", "part", "outage", "merged", "resumed", "regraded"]
)
def test_a_record_is_reported_as_its_release_did(release, llmgrade, name):
    llmgrade("report", f"stored/{name}.jsonl", "--html=report.html")
    release.assert_scores_of(f"{name}.jsonl")
    assert Record(Path(f"stored/{name}.jsonl")).complete


@pytest.mark.parametrize(
    ("base", "new", "items"),
    [
        ("baseline", "run", MIXED_ITEMS),
        ("gated-baseline", "merged", 4),
        ("gated", "resumed", 4),
        ("gated", "part", 3),
    ],
)
def test_stored_runs_of_one_model_compare_as_unchanged(release, llmgrade, base, new, items):
    llmgrade("compare", f"stored/{base}.jsonl", f"stored/{new}.jsonl")
    release.assert_unchanged(items)


@pytest.mark.parametrize("baseline", ["run", "baseline"])
def test_the_same_model_is_unchanged_today(release, project, baseline):
    project.run(*MIXED, *release.judge, f"--llm-baseline=stored/{baseline}.jsonl")
    release.assert_unchanged(MIXED_ITEMS)


def test_the_same_model_passes_its_suites_gate_today(release, project):
    assert project.run("gated", "--llm-baseline=stored/gated-baseline.jsonl").ret == 0
    release.assert_unchanged(4)


def test_a_record_replays(release, project):
    project.run(*MIXED, *release.judge, model="replay:stored/run.jsonl")
    release.assert_scores_of("run.jsonl")
    assert not release.asked()


def test_a_stopped_run_is_finished(release, project):
    assert not Record(Path("stored/stopped.jsonl")).complete
    project.run("gated", "--llm-resume=stored/stopped.jsonl")
    release.assert_scores_of("gated.jsonl")
    assert len(release.asked()) == 5
    assert Record(Path("stored/stopped.jsonl")).complete


def test_shards_are_merged_and_gated(release, project, llmgrade):
    result = llmgrade("merge", "stored/shard-1.jsonl", "stored/shard-2.jsonl", "--save=all.jsonl")
    release.assert_scores_of("merged.jsonl")
    assert (result.status, project.summary["gate"]) == (0, "pass")


def test_a_record_that_lost_an_item_is_not_complete(release, project):
    lines = json_lines("stored/gated.jsonl")
    kept = [line for line in lines if line.get("item") != "f4"]
    assert not Record(project.write_rows("cut.jsonl", kept)).complete


def test_preferences_are_kept(last_release, llmgrade):
    llmgrade("compare", "stored/baseline.jsonl", "stored/pairwise.jsonl")
    last_release.assert_scores_of("pairwise.jsonl")


def test_the_cache_serves(last_release, project):
    cache = "--llm-cache", "--llm-cache-dir=stored/cache"
    project.run("sums.llm.yaml", *cache, model="openai:m,revision=r1")
    last_release.assert_scores_of("cached.jsonl")
    assert not last_release.asked()


def test_overrules_apply(last_release, project):
    shutil.copy("stored/sums.overrules.txt", "sums.overrules.yaml")
    project.run("sums.llm.yaml")
    correct = [project.trials()[item]["verdict"]["correct"] for item in ("right", "wrong")]
    assert (correct, project.totals("overruled")) == ([False, True], (2,))


@pytest.mark.usefixtures("last_release")
def test_label_sheets_find_their_trials(project, llmgrade):
    llmgrade("audit", "stored/answers.csv", "--run=stored/gated.jsonl")
    assert project.summary["agreement"]["count"] == 6
    assert project.summary["agreement"]["value"] == 6 / 8
    llmgrade("audit", "stored/judged.csv", "--run=stored/pairwise.jsonl")
    checks = project.summary["checks"]
    assert {name: check["agreement"]["count"] for name, check in checks.items()} == {
        "rubric": 2,
        "win_rate": 1,
    }
