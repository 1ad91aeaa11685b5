"""A baseline is read, graded again and paired in the same way, whichever file it is in."""

import pytest

from pytest_llmgrade.runs.aligning import Baseline
from pytest_llmgrade.runs.stored_run import StoredRun

from ..support.project import json_lines
from ..support.server import said

UPDATE = "--llm-baseline=evals/new/known.jsonl", "--llm-update-baseline"
KNOWN = "evals/new/known.jsonl"


def baseline_rates(project):
    return [each["changes"]["correct"]["baseline"] for each in project.summary["comparisons"]]


def test_each_model_is_held_to_its_own_part_of_a_baseline(project, checkpoints):
    project.numbered_suite(2)
    checkpoints.serve(m="..", n="ww", o=".w")
    project.run("--llm-model=openai:n", *UPDATE)
    project.run("--llm-model=openai:n", f"--llm-baseline={KNOWN}")
    assert baseline_rates(project) == [1, 0]
    checkpoints.serve(n=".w")
    project.run(*UPDATE, model="openai:n")
    checkpoints.serve(m="..", n="..")
    project.run("--llm-model=openai:n", f"--llm-baseline={KNOWN}")
    assert baseline_rates(project) == [1, 0.5]


def test_a_single_model_hands_its_baseline_on_to_the_next(project, checkpoints):
    checkpoints.baseline("..", "", *UPDATE)
    checkpoints.serve(n="ww")
    project.run(*UPDATE, "-k", "q0", model="openai:n")
    assert baseline_rates(project) == [1]
    kept = StoredRun(project.path / KNOWN).outcomes
    assert {(key.model, key.item): it.axes["correct"] for key, it in kept.items()} == {
        ("openai:n", "q0"): False,
        ("openai:n", "q1"): True,
    }


@pytest.mark.parametrize(
    ("is_copy", "suites"), [(False, ["new"] * 2), (True, ["new", "suite", "suite"])]
)
def test_an_update_follows_a_renamed_suite_but_not_a_copied_one(
    project, checkpoints, is_copy, suites
):
    checkpoints.baseline("..", "", *UPDATE)
    old = project.path / "suite.llm.yaml"
    project.write("new.llm.yaml", old.read_text())
    if not is_copy:
        old.unlink()
    project.run(*UPDATE, "-k", "new and q0")
    assert [key.suite for key in StoredRun(project.path / KNOWN).outcomes] == suites


def test_a_baseline_keeps_thinking_only_where_it_may_hold_the_answer(project, server):
    project.numbered_suite(2)
    server.answer(
        {
            "<0>": said("So the answer is True.", reasoning_content="One."),
            "<1>": said("Done é.", reasoning_content="So the answer is True."),
        }
    )
    project.run(*UPDATE)
    assert [line["said"] for line in json_lines(project.path / KNOWN) if "said" in line] == [
        {"text": "So the answer is True."},
        {"text": "Done é.", "thinking": "So the answer is True."},
    ]
    assert "é" in (project.path / KNOWN).read_text(encoding="utf-8")


def test_a_compact_baseline_is_regraded_from_its_own_replies(project, checkpoints, llmgrade):
    checkpoints.baseline("w.", "", *UPDATE)
    (project.path / KNOWN).rename(project.path / "old.jsonl")
    rows = (project.path / "items.jsonl").read_text()
    project.write("items.jsonl", rows.replace("True", "False", 1))
    checkpoints.candidate("w.", "--llm-save=new.jsonl", *UPDATE)
    llmgrade("compare", "old.jsonl", "new.jsonl")
    assert baseline_rates(project) == [1]
    result = llmgrade("compare", "old.jsonl", KNOWN)
    assert (result.status, "Give a run record as the new run" in result.text) == (4, True)


@pytest.mark.parametrize("baseline", ["base.jsonl", KNOWN])
def test_runs_that_were_graded_alike_are_not_graded_again(project, checkpoints, llmgrade, baseline):
    checkpoints.baseline("w.", "", *UPDATE)
    for text in (
        checkpoints.candidate("e.", baseline=baseline).text,
        llmgrade("compare", baseline, KNOWN).text,
    ):
        assert "against" in text
        assert not any(words in text for words in ("graded again", "did not finish"))


def test_compare_puts_both_runs_to_its_judge(project, server, checkpoints, llmgrade):
    checkpoints.baseline("u.")
    checkpoints.candidate(".v", "--llm-save=new.jsonl")
    server.script = lambda call: "Correct"
    project.write("judge.txt", "{{ response }} {{ target }}")
    judge = "--judge=openai:j", f"--judge-base-url={server.url}", "--judge-prompt=judge.txt"
    llmgrade("compare", "base.jsonl", "new.jsonl", *judge)
    moved = checkpoints.comparison["changes"]["correct"]
    assert (moved["baseline"], moved["new"]) == (1, 1)


def test_a_try_is_shown_beside_the_baselines_nearest_try_of_the_same_question(project, checkpoints):
    checkpoints.baseline("..", "", "--llm-repeat=2")
    project.numbered_suite(3)
    project.write("items.jsonl", (project.path / "items.jsonl").read_text().replace("<1>", "<1>?"))
    checkpoints.candidate("...", "--llm-repeat=3", "--llm-save=new.jsonl")
    new = StoredRun(project.path / "new.jsonl").outcomes
    beside = Baseline(StoredRun(project.path / "base.jsonl"), "").lookup(new)
    found = {(key.item, key.repeat): beside(key)[0].key.repeat for key in new if beside(key)}
    assert found == {("q0", 1): 1, ("q0", 2): 2, ("q0", 3): 2}


def test_a_baseline_that_was_cut_off_owes_what_it_had_selected(project, checkpoints):
    checkpoints.baseline("...", "", "--llm-concurrency=1")
    header, first, *_ = (project.path / "base.jsonl").read_text().splitlines(keepends=True)
    project.write("base.jsonl", header + first)
    project.numbered_suite(1)
    text = checkpoints.candidate(".").text
    assert "The baseline's run did not finish." in text
    assert "2 only in the baseline" in text
