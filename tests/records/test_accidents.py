"""Whatever stops a run, what it had written is kept, and is not paid for again."""

import gzip
import json
import random
import re
import resource
import threading
import time

import pytest

from pytest_llmgrade.records.reader import Record

from ..support.project import json_lines

RIGHT = "So the answer is True."
AGAIN = ("--llm-save=run.jsonl", "--llm-resume=run.jsonl", "--tb=no")


def recorded(project):
    path = project.path / "run.jsonl"
    whole_lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return [line["item"] for line in map(json.loads, whole_lines) if line["type"] == "trial"]


def asked(calls):
    return ["q" + re.search(r"<(\d+)>", call.prompt)[1] for call in calls]


@pytest.mark.slow
def test_twenty_kills_lose_and_repeat_no_recorded_trial(project):
    project.numbered_suite(1200)
    server, draw, kept = project.server, random.Random(0), []
    server.script = lambda call: time.sleep(0.02) or RIGHT
    for kill in range(20):
        start = len(server.calls)
        with project.start(*AGAIN, "--llm-concurrency=4") as process:
            if kill % 4:
                server.wait_for_calls(start + draw.randint(1, 30))
            time.sleep(draw.uniform(0, 0.02 if kill % 4 else 1))
            process.kill()
        assert not set(kept) & set(asked(server.calls[start:]))
        assert recorded(project)[: len(kept)] == kept
        kept = recorded(project)
    start = len(server.calls)
    project.run(*AGAIN).assert_outcomes(passed=2400)
    assert 0 < len(kept) < 1200
    assert not set(kept) & set(asked(server.calls[start:]))
    assert sorted(recorded(project)) == sorted(f"q{n}" for n in range(1200))


@pytest.mark.parametrize(("share", "lost"), [(0, 4), (0.002, 4), (0.05, 4), (0.93, 1), (0.995, 0)])
def test_a_record_that_is_torn_anywhere_resumes(project, share, lost):
    project.numbered_suite(4)
    project.run("--llm-save=run.jsonl")
    whole = (project.path / "run.jsonl").read_bytes()
    project.write("run.jsonl", whole[: int(share * len(whole))])
    project.run("--llm-resume=run.jsonl").assert_outcomes(passed=8)
    assert len(project.server.calls) == 4 + lost
    assert sorted(recorded(project)) == ["q0", "q1", "q2", "q3"]


@pytest.mark.slow
def test_a_full_disk_stops_the_run_and_loses_nothing_written(project):
    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    project.numbered_suite(200)
    with project.start("--llm-save=run.jsonl", preexec_fn=leave_little_room) as process:
        said = process.communicate()[0]
    assert (process.returncode, "Traceback" in said) == (10, False)
    assert "Make room, then go on with --llm-resume=" in said
    kept, start = recorded(project), len(project.server.calls)
    project.run("--llm-resume=run.jsonl").assert_outcomes(passed=400)
    assert 10 < len(kept) == 200 - len(project.server.calls[start:])


@pytest.mark.slow
def test_a_second_run_cannot_write_to_a_record_that_is_in_use(project):
    project.numbered_suite(6)
    server, go_on = project.server, threading.Event()
    server.script = lambda call: ("<3>" in call.prompt and go_on.wait(), RIGHT)[1]
    with project.start("--llm-save=run.jsonl", "--llm-concurrency=1") as first:
        server.wait_for_calls(4)
        refused = [project.run(f"--llm-{flag}=run.jsonl") for flag in ("resume", "save")]
        go_on.set()
        first.communicate()
    assert [first.returncode, *(result.ret for result in refused)] == [0, 4, 4]
    assert "another run is writing to" in refused[0].text
    assert recorded(project) == [f"q{n}" for n in range(6)]


def test_what_another_run_adds_while_this_one_starts_is_not_cut_off(project):
    project.numbered_suite(2)
    project.run("--llm-save=run.jsonl", "-k", "q0")
    project.write(
        "conftest.py",
        """
        def llmgrade_model():
            with open("run.jsonl", "a") as record:
                record.write('{"type": "end", "complete": true, "by": "the other"}\\n')
        """,
    )
    assert "or has just done so" in project.run("--llm-resume=run.jsonl").text
    assert json_lines(project.path / "run.jsonl")[-1]["by"] == "the other"


@pytest.mark.slow
def test_runs_that_start_together_in_one_folder_each_have_a_record(project):
    project.numbered_suite(5)
    with project.start() as one, project.start() as other:
        one.communicate(), other.communicate()
    assert [len(json_lines(path)) for path in project.path.glob(".llmgrade/*")] == [7, 7]


SAVED_AS = {
    "run.jsonl.gz": gzip.compress,
    "windows.jsonl": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "spaced.jsonl": lambda data: b"\n" + data.replace(b"\n", b"\n\n"),
}


@pytest.mark.parametrize("name", SAVED_AS)
@pytest.mark.parametrize("flag", ["--llm-save", "--llm-update-baseline --llm-baseline"])
def test_a_stored_run_serves_however_it_was_saved(project, llmgrade, name, flag):
    project.numbered_suite(3)
    project.run(*f"{flag}=plain.jsonl".split())
    saved = project.write(name, SAVED_AS[name]((project.path / "plain.jsonl").read_bytes()))
    before = saved.read_bytes()
    assert project.run(f"--llm-baseline={name}", "--llm-known-misses").ret == 0
    assert "is a run record or a baseline" in project.run(f"--llm-html={name}").text
    assert saved.read_bytes() == before
    if flag == "--llm-save":
        project.run(f"--llm-resume={name}", "--llm-save=more.jsonl").assert_outcomes(passed=6)
        assert len(project.server.calls) == 6
        assert llmgrade("regrade", name).status == 0
        assert project.totals("trials", "correct") == (3, 3)


def test_a_baseline_can_be_written_compressed_but_a_record_cannot(project):
    project.numbered_suite(1)
    assert "cannot be compressed" in project.run("--llm-save=run.jsonl.gz").text
    project.run("--llm-baseline=b.jsonl.gz", "--llm-update-baseline")
    assert b'"correct": true' in gzip.decompress((project.path / "b.jsonl.gz").read_bytes())


def test_junit_never_overwrites_a_record(project):
    project.numbered_suite(1)
    assert project.run("--llm-save=run.jsonl", "--junitxml=run.jsonl").ret == 4
    project.run("--llm-save=run.jsonl")
    assert project.run("--junitxml=run.jsonl").ret == 4
    assert recorded(project) == ["q0"]


@pytest.mark.parametrize("part", ["suite.llm.yaml::q0", "--llm-limit=2", "test_own.py", "-k one"])
def test_to_resume_a_part_does_not_finish_a_stopped_run(project, llmgrade, part):
    def status():
        return llmgrade("compare", "run.jsonl", "run.jsonl", "--min=correct=0.9").status

    project.numbered_suite(8)
    project.write("test_own.py", "def test_one(llm): llm.ask('a')\ndef test_two(llm): llm.ask('b')")
    project.run(*AGAIN, "--llm-token-budget=30", "--llm-concurrency=1")
    assert project.run(*AGAIN, *part.split()).ret == 0
    assert status() == 11
    project.numbered_suite(7)  # a whole suite is whole, even with fewer items than it had
    project.run(*AGAIN)
    assert status() == 0
    project.run(*AGAIN, *part.split())
    assert Record(project.path / "run.jsonl").complete


def test_a_narrower_resume_keeps_the_replies_that_it_does_not_need(project):
    project.numbered_suite(2, "checks: {same_answer: {repeats: 3}}")
    project.server.play("True")
    for options in (["--llm-nudge"], ["-m", "llm_correct"], ["--llm-nudge"]):
        project.run(*AGAIN, *options)
        assert len(project.server.calls) == 2 * (3 + 1)
