import csv
import random

import pytest

from pytest_llmgrade.stats.correction import corrected_rate
from pytest_llmgrade.stats.intervals import Differences

from .conftest import fenced
from .test_pairwise import BASE, by


def label(project, verdict, name="labels.csv", **dialect):
    with (project.path / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"label": verdict(row)} for row in csv.DictReader(file)]
    with (project.path / name).open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return rows


@pytest.fixture
def lenient(scene, llmgrade):
    """Half of the replies are good, and the judge passes nine in ten."""
    scene.suite("checks: {tone: {rubric: {kind: It is kind., brief: It is brief.}}}", 200)
    scene.reply = lambda n: "=good" if n % 2 else "bad" if n % 10 else "awful"
    scene.judges["j"] = lambda p: {"meets": "is brief" in p or "awful" not in fenced(p, "reply")}
    assert "Uncorrected for the judge's errors: tone" in scene.run("--llm-save=run.jsonl").text
    assert (
        "--run run.jsonl" in llmgrade("audit", "run.jsonl", "--export=labels.csv", "--size=60").text
    )
    return label(
        scene.project,
        lambda r: "Yes" if r["check"] == "tone/brief" or "good" in r["response"] else "no",
    )


def test_the_audit_of_a_rubric_run(scene, lenient, llmgrade):
    assert len(lenient) == 2 * 60
    assert {row["response"] for row in lenient} == {"'=good", "bad", "awful"}
    result = llmgrade("audit", "labels.csv", "--run=run.jsonl")
    assert "tone/kind: false accepts" in result.text
    summary = scene.project.summary
    assert summary["checks"]["tone/brief"]["agreement"]["value"] == 1
    agreed = sum(row["response"] != "bad" for row in lenient) // 2
    assert summary["checks"]["tone/kind"]["agreement"]["count"] == agreed
    for name, truth in {"tone/kind": 0.5, "correct": 0.5, "tone": 0.75, "tone/brief": 1}.items():
        found = scene.group["corrected"][name]
        assert found["low"] < truth <= found["high"], name
    assert (
        scene.group["corrected"]["tone/kind"]["high"] < scene.group["metrics"]["tone/kind"] == 0.9
    )
    assert "Add --run" in llmgrade("audit", "labels.csv").text


@pytest.mark.usefixtures("lenient")
@pytest.mark.parametrize("rule", ["correct=0.8", "tone/*=0.8"])
def test_a_floor_goes_by_the_corrected_rate(scene, rule):
    replay = *scene.options(), f"--llm-min={rule}"
    assert scene.project.run(*replay, model="replay:run.jsonl").ret == 0
    result = scene.project.run(*replay, "--llm-labels=labels.csv", model="replay:run.jsonl")
    assert (result.ret, "corrected by 60 labels" in result.text) == (1, True)


@pytest.mark.usefixtures("lenient")
def test_labels_say_nothing_of_other_replies(scene, llmgrade):
    scene.reply = lambda n: "=good" if n % 2 else "worse"
    result = scene.run("--llm-labels=labels.csv", "--llm-save=next.jsonl")
    assert "The labels are of other replies than this run's" in result.text
    assert not any(scene.group["corrected"].values())
    assert "has no such reply" in llmgrade("audit", "labels.csv", "--run=next.jsonl").text


@pytest.mark.usefixtures("lenient")
def test_sheets_as_people_save_them(scene, llmgrade):
    def audited(name):
        return llmgrade("audit", name, "--run=run.jsonl").text

    clean = audited("labels.csv")
    label(scene.project, lambda row: f" {row['label'].upper()} ", "other.csv", delimiter=";")
    assert audited("other.csv") == clean
    label(scene.project, lambda row: "maybe", "odd.csv")
    assert 'odd.csv:2: label is "maybe"' in audited("odd.csv")
    few = iter(range(999))
    label(scene.project, lambda row: "yes" * (next(few) < 10), "few.csv")
    assert "Each needs 20 labels" in audited("few.csv")


def test_pairs_are_labelled_blind(scene, llmgrade):
    scene.suite("pairwise: It helps.", 100)
    scene.reply = lambda n: "old"
    scene.run(BASE, "--llm-update-baseline")
    scene.reply, scene.judges["j"] = lambda n: "wordy and bad" if n % 4 else "good one", by(len)
    gate = BASE, "--llm-max-drop=win_rate=5%", "--llm-save=run.jsonl", "--llm-resume=run.jsonl"
    assert scene.run(*gate).ret == 0
    llmgrade("audit", "run.jsonl", "--export=labels.csv", "--size=50")
    rank = ["wordy and bad", "old", "good one"].index
    rows = label(scene.project, lambda r: "AB"[rank(r["response_b"]) > rank(r["response"])])
    assert 10 < sum(row["response"] == "old" for row in rows) < 40
    assert scene.run(*gate, "--llm-labels=labels.csv").ret == 1
    found = scene.group["corrected"]["win_rate"]
    assert found["low"] < 0.25 < found["high"] < 0.5


def test_the_corrected_interval_covers_the_truth_where_the_raw_one_does_not():
    draw, runs, covered = random.Random(0), 400, [0, 0]
    for _ in range(runs):
        truths = [draw.random() < 0.6 for _ in range(300)]
        judged = [draw.random() < (0.97 if truth else 0.4) for truth in truths]
        errors = [truth - said for truth, said in zip(truths[:40], judged, strict=False)]
        both = (
            Differences.of(judged).estimate(),
            corrected_rate(sum(judged) / 300, 300, errors, 300, 300),
        )
        covered = [
            count + (it.low <= 0.6 <= it.high) for count, it in zip(covered, both, strict=True)
        ]
    assert covered[0] < 0.05 * runs
    assert covered[1] > 0.93 * runs
