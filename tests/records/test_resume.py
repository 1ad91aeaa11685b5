"""The run record, resuming from it, and replaying it."""

import json

import pytest

from ..support.project import json_lines
from ..support.server import failure, said

RIGHT = "So the answer is True."
SAVE, RESUME = "--llm-save=run.jsonl", "--llm-resume=run.jsonl"


def asked(project):
    prompts = sorted(call.prompt.split()[0] for call in project.server.calls)
    project.server.calls.clear()
    return prompts


def test_the_record_holds_all_that_is_needed_to_repeat_the_run(project):
    project.numbered_suite(1, "system: Be brief.\ngenerate: {max_tokens: 50, temperature: 0.5}")
    project.server.script = lambda call: said(RIGHT, reasoning="Easy.")
    project.run(SAVE)
    header, trial, end = json_lines(project.path / "run.jsonl")
    assert (header["format"], header["version"]) == ("llmgrade-run", 1)
    assert header["grader"] >= 1
    assert header["models"][0]["identity"]["base_url"] == project.server.url
    assert header["suites"][0]["settings"]["submit"] == "answer_is"
    assert len(header["suites"][0]["dataset_digest"]) == 32
    sent = project.server.calls[0].body
    assert trial["request"] == {
        "messages": sent["messages"],
        "generate": {"max_tokens": 50, "temperature": 0.5},
        "seed": sent["seed"],
    }
    assert (trial["reply"]["thinking"], trial["reply"]["completion_tokens"]) == ("Easy.", 7)
    assert (trial["target"], trial["verdict"]["evidence"]) == ("True", RIGHT)
    assert end["complete"] is True


def test_a_killed_run_is_finished_without_paying_twice(project):
    project.numbered_suite(20)
    server = project.server
    server.script = lambda call: (
        server.stopped.wait() if "<0>" in call.prompt or len(server.calls) > 11 else RIGHT
    )
    with project.start(SAVE, "--llm-concurrency=2") as process:
        server.wait_for_calls(12)
        process.kill()
    # pytest was still waiting for the first item, yet the ten after it are safe.
    assert len(project.trials("run.jsonl")) == 10
    assert project.summary["complete"] is False
    with (project.path / "run.jsonl").open("a") as record:
        record.write('{"type": "trial", "suite": "su')
    server.calls.clear()
    server.script = lambda call: RIGHT
    project.run(RESUME).assert_outcomes(passed=40)
    assert len(server.calls) == 10
    assert sum(line["type"] == "trial" for line in json_lines(project.path / "run.jsonl")) == 20
    assert project.totals("trials", "correct") == (20, 20)


def test_resume_retries_errors_but_never_a_miss(project, quick_retries):
    project.numbered_suite(3)
    project.server.answer(
        {"<0>": RIGHT, "<1>": "So the answer is False.", "<2>": failure(500, "x")}
    )
    project.run(SAVE)
    asked(project)
    project.server.script = lambda call: RIGHT
    project.run(RESUME).assert_outcomes(passed=5, failed=1)
    assert asked(project) == ["<2>"]
    assert project.trials()["q2"]["error"] is None


def test_a_changed_prompt_is_asked_again_and_a_changed_target_is_regraded(project):
    project.numbered_suite(2)
    project.run(SAVE)
    asked(project)
    rows = [
        {"id": "q0", "input": "<new>", "target": True},
        {"id": "q1", "input": "<1>", "target": False},
    ]
    project.write_rows("items.jsonl", rows)
    before = (project.path / "run.jsonl").read_bytes()
    project.run(RESUME, "--llm-save=next.jsonl").assert_outcomes(passed=3, failed=1)
    assert asked(project) == ["<new>"]
    assert project.trials("next.jsonl")["q1"]["verdict"]["correct"] is False
    assert (project.path / "run.jsonl").read_bytes() == before


def test_nothing_is_reused_unasked(project):
    project.numbered_suite(1)
    project.run()
    project.run()
    assert asked(project) == ["<0>", "<0>"]
    assert len(list(project.path.glob(".llmgrade/*.jsonl"))) == 2


def test_resume_refuses_another_model(project):
    project.numbered_suite(1)
    project.run(SAVE)
    result = project.run(RESUME, model="openai:other")
    assert result.ret == 4
    assert "is a run of openai:m, not of openai:other" in result.text


def test_python_trials_resume_and_replay_from_another_rootdir(project):
    project.numbered_suite(2)
    project.write(
        "evals/test_model.py",
        """
        import pytest
        from pytest_llmgrade import assert_reasoning_correct

        @pytest.mark.llm_items("../items.jsonl")
        def test_items(item, reply):
            assert_reasoning_correct(reply)

        @pytest.mark.parametrize("n", [1, 2])
        def test_asks(llm, n):
            for reply in llm.ask_many([f"a{n}", f"b{n}"]):
                assert_reasoning_correct(reply, True)
        """,
    )
    project.run("evals", SAVE)
    assert len(asked(project)) == 6
    project.run("evals", RESUME, "--rootdir=evals").assert_outcomes(passed=4)
    project.run("evals", model="replay:run.jsonl").assert_outcomes(passed=4)
    assert project.totals("trials", "correct") == (6, 6)
    assert not asked(project)


def test_replay_gives_every_recorded_model_its_scores_again(project):
    project.numbered_suite(3)
    project.server.script = lambda call: RIGHT if call.body["model"] == "m" else "False"
    project.run(SAVE, "--llm-model=openai:weak,temperature=0.9")
    totals = project.summary["totals"]
    asked(project)
    project.run(model="replay:run.jsonl")
    assert project.summary["totals"] == totals
    project.run(model="replay:run.jsonl,model=openai:m").assert_outcomes(passed=6)
    assert not asked(project)


def test_replay_never_serves_the_reply_to_another_request(project):
    project.numbered_suite(1)
    project.run(SAVE)
    project.numbered_suite(2, "system: New.")
    result = project.run(model="replay:run.jsonl")
    result.assert_outcomes(errors=4)
    assert "the request differs" in result.text
    assert "has no reply for this trial" in result.text


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [lines[0], "{oops", *lines[1:]], "run.jsonl:2: this line"),
        (lambda lines: [json.dumps(json.loads(lines[0]) | {"version": 99})], "Upgrade"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_left_alone(project, damage, message):
    project.numbered_suite(1)
    project.run(SAVE)
    path = project.path / "run.jsonl"
    path.write_text(text := "\n".join(damage(path.read_text().splitlines())) + "\n")
    result = project.run(RESUME)
    assert (result.ret, path.read_text()) == (4, text)
    assert message in result.text


def test_a_summary_never_overwrites_a_record(project):
    project.numbered_suite(1)
    project.run(SAVE)
    before = (project.path / "run.jsonl").read_bytes()
    assert project.run(RESUME, "--llm-summary=run.jsonl").ret == 4
    assert (project.path / "run.jsonl").read_bytes() == before


def test_one_of_two_suites_with_one_name_resumes_and_replays(project):
    for folder in "xy":
        project.write(
            f"{folder}/s.llm.yaml",
            f"generate: {{temperature: 1}}\nitems: [{{id: a, input: {folder}, target: 'True'}}]",
        )
    project.run(SAVE)
    assert asked(project) == ["x", "y"]
    project.run("y", model="replay:run.jsonl").assert_outcomes(passed=1)
    project.run("y", RESUME).assert_outcomes(passed=1)
    assert not asked(project)


def test_writing_out_a_default_does_not_change_the_request(project):
    project.numbered_suite(1)
    project.run(SAVE)
    project.numbered_suite(1, "generate: {temperature: 0, max_tokens: 1024}")
    project.run(model="replay:run.jsonl").assert_outcomes(passed=2)
