"""pytest, `evaluate()`, `compare`, `merge` and `history` come to one verdict on the same runs."""

import json

import pytest

from pytest_llmgrade import evaluate

DROP = "gate: {max_drop: {correct: 20%}}"
RUDE = "checks: {not_contains: Surely}"


def tagged_suite(project, keys, count=20):
    rows = [
        {"id": f"q{n}", "input": f"<{n}>", "target": "True", "tags": ["legal"] if n < 5 else []}
        for n in range(count)
    ]
    project.write_rows("items.jsonl", rows)
    project.write("suite.llm.yaml", f"dataset: items.jsonl\nsubmit: answer_is\n{keys}")


@pytest.mark.parametrize(
    ("keys", "letters", "status"),
    [
        (DROP, "," * 20, 0),
        (DROP, "." * 18 + "ww", 11),
        (DROP, "f" * 20, 1),
        ("gate: {min: {correct: 0.5}}", "w" * 5 + "." * 15, 1),
        (f"{DROP}\n{RUDE}", "," + "." * 19, 1),
    ],
    ids=["sound", "too few", "an axis collapses", "a tag collapses", "a forbidden word"],
)
def test_every_way_in(project, server, checkpoints, llmgrade, keys, letters, status):
    tagged_suite(project, keys)
    checkpoints.serve(m="." * 20)
    project.run("--llm-save=base.jsonl")
    assert checkpoints.candidate(letters, "--llm-save=new.jsonl").ret == status
    gate = project.summary["gate"]
    assert (llmgrade("compare", "base.jsonl", "new.jsonl").status, project.summary["gate"]) == (
        status,
        gate,
    )
    for shard in (1, 2):
        project.run(f"--llm-shard={shard}/2", f"--llm-save={shard}.jsonl")
    merged = llmgrade("merge", "2.jsonl", "1.jsonl", "--save=all.jsonl", "--baseline=base.jsonl")
    assert (merged.status, project.summary["gate"]) == (status, gate)
    scores = evaluate("suite.llm.yaml", f"openai:m,base_url={server.url}", baseline="base.jsonl")
    assert scores["ship"] == (status == 0)
    if RUDE not in keys:  # history has no rules, so it blocks only where the drop is certain
        history = llmgrade("history", "base.jsonl", "new.jsonl", "--fail-on-slide")
        assert history.status == (status == 1)


def test_with_no_rule_merge_fails_as_the_tests_did(project, checkpoints, llmgrade):
    project.numbered_suite(2)
    checkpoints.serve(m="ww")
    for shard in (1, 2):
        assert project.run(f"--llm-shard={shard}/2", f"--llm-save={shard}.jsonl").ret == 1
    assert llmgrade("merge", "1.jsonl", "2.jsonl", "--save=all.jsonl").status == 1


def test_compare_fails_on_a_forbidden_word_in_a_run_that_had_no_gate(checkpoints, llmgrade):
    checkpoints.baseline(",,w", RUDE)
    both = "compare", "base.jsonl", "base.jsonl"
    assert llmgrade(*both, "--min=correct=0.5").status == 1
    assert llmgrade(*both, "--min=correct=0.5,behaviour=0").status == 0


def test_compare_goes_by_the_second_tries_that_were_made(checkpoints, llmgrade):
    checkpoints.baseline("..", "gate: {known_misses: true}")
    assert checkpoints.candidate(["w.", ".."], "--llm-save=new.jsonl").ret == 0
    assert llmgrade("compare", "base.jsonl", "new.jsonl").status == 0


def test_a_selection_switches_off_no_rule_on_the_items_that_ran(project, checkpoints, llmgrade):
    tagged_suite(project, "gate: {tags: {legal: {min: {correct: 1}}}}")
    checkpoints.serve(m="w" * 5 + "." * 15)
    floor = "--llm-min=correct=0.5"
    assert project.run(floor, "-k", "not q19", "--llm-save=run.jsonl").ret == 1
    assert "tagged legal: correct is 0.0%" in project.summary["verdict"]
    assert llmgrade("compare", "run.jsonl", "run.jsonl", floor).status == 1
    assert project.run(floor, "-k", "q19").ret == 0


def test_a_cap_holds_for_a_part_that_runs_by_itself(project):
    project.numbered_suite(2, "gate: {max: {tokens: 3}}")
    assert project.run("-k", "q0").ret == 1


def test_the_verdict_names_a_rule_that_the_command_line_replaced(project, checkpoints, llmgrade):
    floor, said = "--llm-min=correct=0.8", "own floor for correct in suite, which was 95%."
    assert checkpoints.baseline("w" + "." * 9, "gate: {min: {correct: 0.95}}", floor).ret == 0
    assert said in project.summary["verdict"]
    llmgrade("compare", "base.jsonl", "base.jsonl", floor)
    assert said in project.summary["verdict"]


@pytest.mark.parametrize("gate", ["known_misses: true", "min: {correct: 0.95}"])
def test_a_blocked_run_becomes_the_baseline_only_on_purpose(project, checkpoints, gate):
    update = "--llm-baseline=known.jsonl", "--llm-update-baseline"
    checkpoints.baseline("." * 10, f"gate: {{{gate}}}", *update)
    stored, letters = (project.path / "known.jsonl").read_text(), "w" + "." * 9
    letters = "w" * 10 if "known" in gate else letters
    for accept in ((), ("--llm-accept-drop",)):
        assert checkpoints.candidate(letters, *update, *accept).ret == 1
        assert ((project.path / "known.jsonl").read_text() == stored) == (not accept)


@pytest.mark.parametrize(("model", "status"), [("openai:m", 11), ("openai:m,revision=1", 0)])
def test_old_replies_alone_ship_only_weights_that_are_known(project, llmgrade, model, status):
    project.numbered_suite(3, "gate: {min: {correct: 0.5}}")
    again = "--llm-save=run.jsonl", "--llm-resume=run.jsonl"
    assert [project.run(*again, model=model).ret for _ in range(2)] == [0, status]
    assert llmgrade("compare", "run.jsonl", "run.jsonl").status == status
    assert project.run(model="replay:run.jsonl").ret == 0


def test_nor_do_the_old_replies_of_shards(project, llmgrade):
    project.numbered_suite(2, "gate: {min: {correct: 0.5}}")
    for shard in (1, 2, 1, 2):
        project.run(f"--llm-shard={shard}/2", f"--llm-save={shard}", f"--llm-resume={shard}")
    assert llmgrade("merge", "1", "2", "--save=all.jsonl").status == 11


def dated(project, name, day):
    lines = (project.path / name).read_text().splitlines(keepends=True)
    header = json.loads(lines[0]) | {"time": f"2026-01-0{day}T00:00:00+00:00"}
    project.write(name, "".join([json.dumps(header) + "\n", *lines[1:]]))


@pytest.mark.parametrize(("fault", "status"), [("contract", 11), ("errors", 11), ("replay", 1)])
def test_history_is_not_green_on_what_it_cannot_see(project, checkpoints, llmgrade, fault, status):
    checkpoints.baseline("." * 20)
    dated(project, "base.jsonl", 1)
    if fault == "contract":
        project.write("suite.llm.yaml", "dataset: items.jsonl\nsubmit: boxed")
    checkpoints.serve(m="e" * 4 + "." * 16 if fault == "errors" else "w" * 20)
    project.run("--llm-save=new.jsonl")
    dated(project, "new.jsonl", 2)
    first = "base.jsonl"
    if fault == "replay":
        project.run(f"--llm-save={(first := 'again.jsonl')}", model="replay:base.jsonl")
    result = llmgrade("history", first, "new.jsonl", "--fail-on-slide", "--html=history.html")
    assert (result.status, "No slide" in result.text) == (status, False)
    assert "No slide" not in (project.path / "history.html").read_text()
