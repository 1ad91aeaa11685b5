"""Every item of either run is compared, deselected or missing, and the missing may be the worst."""

import json

import pytest

from ..support.server import Raw

DROP = "--llm-max-drop=correct=10%"
UPDATE = "--llm-update-baseline"


def write_suite(project, name, numbers, extra="", **columns):
    rows = [
        {"id": f"q{n}", "input": f"<{n}>", "target": "True"} | {k: f(n) for k, f in columns.items()}
        for n in numbers
    ]
    project.write(f"{name}.llm.yaml", f"submit: answer_is\nitems: {json.dumps(rows)}\n{extra}")


def record_baseline(project, checkpoints, count):
    checkpoints.serve(m="." * count)
    assert project.run("--llm-save=base.jsonl").ret == 0


def without_lines(project, name, keep):
    lines = (project.path / name).read_text().splitlines(keepends=True)
    (project.path / name).write_text("".join(keep(lines)))


@pytest.mark.parametrize("gap", ["errors", "cut off"])
def test_what_the_baseline_lacks_may_have_been_right(project, checkpoints, llmgrade, gap):
    checkpoints.baseline(
        "." * 30 + ("e" if gap == "errors" else ".") * 10, "", "--llm-concurrency=1"
    )
    if gap == "cut off":
        without_lines(project, "base.jsonl", lambda lines: lines[:31])
    assert checkpoints.candidate("." * 30 + "w" * 10, DROP, "--llm-save=new.jsonl").ret == 11
    assert "(10 that the baseline did not finish)" in project.summary["verdict"]
    assert llmgrade("compare", "base.jsonl", "new.jsonl", DROP).status == 11
    assert checkpoints.candidate("." * 40, DROP).ret == 0


def test_items_without_ids_that_are_mostly_reworded(project, checkpoints):
    def write(words):
        rows = [{"input": f"{word} <{n}>", "target": "True"} for n, word in enumerate(words)]
        project.write("s.llm.yaml", f"items: {json.dumps(rows)}")

    write(["is"] * 100)
    record_baseline(project, checkpoints, 100)
    write(["is"] * 30 + ["Is"] * 70)
    assert checkpoints.candidate("." * 30 + "w" * 70, DROP).ret == 1
    assert "70 of its 100 items now ask another question" in project.summary["verdict"]


@pytest.mark.parametrize("rule", [DROP, "--llm-min=correct=0.9", "--llm-known-misses"])
def test_a_dataset_that_shrinks(project, checkpoints, rule):
    checkpoints.baseline("." * 50)
    project.numbered_suite(30)
    assert checkpoints.candidate("." * 30, rule, "--llm-allow-inconclusive").ret == 11
    assert UPDATE in project.summary["verdict"]


@pytest.mark.parametrize(("count", "letters"), [(59, ""), (63, "..."), (62, ".w")])
def test_a_few_items_may_come_and_go(project, checkpoints, count, letters):
    checkpoints.baseline("." * 60)
    project.numbered_suite(count)
    assert checkpoints.candidate("." * 60 + letters, DROP).ret == 0


def test_many_new_items_that_are_wrong(project, checkpoints):
    checkpoints.baseline("." * 30)
    project.numbered_suite(50)
    assert checkpoints.candidate("." * 30 + "w" * 20, DROP).ret == 11
    assert "(20 only in this run)" in project.summary["verdict"]


@pytest.fixture
def two_suites(project, checkpoints):
    write_suite(project, "a/main", range(40))
    write_suite(project, "b/main", range(40, 48))
    project.write(
        "b/test_own.py",
        """
        import pytest
        from pytest_llmgrade import assert_reasoning_correct

        @pytest.mark.parametrize("n", range(48, 56))
        def test_it(llm, n): assert_reasoning_correct(llm.ask(f"<{n}>"), True)
        """,
    )
    record_baseline(project, checkpoints, 56)
    return lambda *options: checkpoints.candidate("." * 56, DROP, *options)


@pytest.mark.parametrize(
    "selection",
    [
        ["a/main.llm.yaml"],
        ["a", "b/main.llm.yaml::q40", "b/test_own.py::test_it[50]"],
        ["--ignore=b"],
        ["-k", "not q4 and not test_it"],
        ["--deselect=b/main.llm.yaml", "--deselect=b/test_own.py::test_it[5"],
        ["--llm-limit=30"],
    ],
)
def test_a_part_that_is_run_on_purpose(project, two_suites, selection):
    assert two_suites(*selection).ret == 0
    assert "The selection left out" in project.summary["verdict"]
    assert "a/main" in {trial["suite"] for trial in project.trials().values()}


@pytest.mark.parametrize("name", ["b/main.llm.yaml", "b/test_own.py"])
def test_a_file_that_is_no_longer_collected(project, two_suites, name):
    (project.path / name).rename(project.path / f"{name}.old")
    assert two_suites().ret == 11
    assert UPDATE in project.summary["verdict"]


def test_a_file_that_is_skipped_as_a_whole(project, two_suites):
    text = (project.path / "b/test_own.py").read_text()
    project.write("b/test_own.py", text + "pytest.importorskip('gone')")
    assert two_suites().ret == 11


def test_an_update_forgets_what_is_gone_and_keeps_what_was_deselected(project, checkpoints):
    def items():
        lines = (project.path / "known.jsonl").read_text().splitlines()
        return {json.loads(line).get("item") for line in lines} - {None}

    update = "--llm-baseline=known.jsonl", UPDATE
    checkpoints.baseline("....", "", *update)
    project.numbered_suite(3)
    project.run(*update, "-k", "q0")
    assert items() == {"q0", "q1", "q2"}


@pytest.mark.parametrize(
    ("letters", "status", "words"),
    [
        ("w" * 8, 1, "small: correct fell 100.0 points"),
        ("w" * 3, 1, "small: correct fell from 100% to 0% on 3 items"),
    ],
)
def test_a_small_suite_beside_a_large_one(project, checkpoints, letters, status, words):
    write_suite(project, "large", range(60))
    write_suite(project, "small", range(60, 60 + len(letters)))
    record_baseline(project, checkpoints, 68)
    allow = "--llm-max-drop=correct=25%", "--llm-allow-inconclusive"
    assert checkpoints.candidate("." * 60 + letters, *allow).ret == status
    assert words in project.summary["verdict"]


def test_a_task_is_watched_as_a_suite_is(project, checkpoints):
    write_suite(
        project, "s", range(70), "fields: {task: task}", task=lambda n: "rare" if n < 8 else "usual"
    )
    record_baseline(project, checkpoints, 70)
    assert checkpoints.candidate("w" * 8 + "." * 62, "--llm-max-drop=correct=25%").ret == 1
    assert "s, task rare: correct fell 100.0 points" in project.summary["verdict"]


@pytest.mark.parametrize("rule", [DROP, "--llm-min=correct=0.9", "--llm-known-misses"])
@pytest.mark.parametrize("has_judge", [False, True])
def test_undecided_replies_are_no_mere_lack_of_items(project, server, checkpoints, rule, has_judge):
    checkpoints.baseline("." * 10)
    checkpoints.serve(m="u" * 10)
    model = server.script
    server.script = lambda call: (
        Raw(body={"choices": [{"message": {"content": "<html>Sign in</html>"}}]})
        if call.body["model"] == "j"
        else model(call)
    )
    judge = ["--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"] * has_judge
    result = project.run("--llm-baseline=base.jsonl", rule, "--llm-allow-inconclusive", *judge)
    assert (result.ret in (1, 11), project.summary["verdict"][:11]) == (True, "Do not ship")


def test_a_record_that_has_lost_lines_is_unfinished(project, checkpoints, llmgrade):
    checkpoints.baseline("." * 40)
    checkpoints.candidate("." * 40, "--llm-save=new.jsonl")
    assert llmgrade("compare", "base.jsonl", "new.jsonl", DROP).status == 0
    without_lines(project, "new.jsonl", lambda lines: lines[:5] + lines[6:])
    assert llmgrade("compare", "base.jsonl", "new.jsonl", DROP).status == 11
    assert project.summary["verdict"] == "Do not ship yet: the run did not finish."


@pytest.mark.parametrize(
    ("extra", "word", "what"),
    [
        ("", "Is", "the questions or the targets"),
        ("prompt: 'Q: {{ input }}'", "", "the prompts, the sampling or the checks"),
        ("generate: {temperature: 1}", "", "the prompts, the sampling or the checks"),
    ],
)
def test_shards_of_different_questions_are_not_merged(project, llmgrade, extra, word, what):
    write_suite(project, "s", range(4))
    project.run("--llm-shard=1/2", "--llm-save=1.jsonl")
    write_suite(project, "s", range(4), extra, input=lambda n: f"{word}<{n}>")
    project.run("--llm-shard=2/2", "--llm-save=2.jsonl")
    merged = llmgrade("merge", "1.jsonl", "2.jsonl", "--save=all.jsonl")
    assert (merged.status, f"they differ in {what}" in merged.text) == (4, True)
