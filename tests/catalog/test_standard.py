import json
import re
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from pytest_llmgrade import grade
from pytest_llmgrade.catalog import gsm8k, mmlu
from pytest_llmgrade.catalog.sources import File
from pytest_llmgrade.engine.job import Job
from pytest_llmgrade.grading.grader import AnswerKey
from pytest_llmgrade.grading.languages import language_named
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.suites.suite import named_suite
from pytest_llmgrade.types import Reply

from ..support.project import shared
from ..support.server import said


@pytest.mark.parametrize(
    ("name", "items", "tasks"),
    [
        ("bbh", 6511, 27),
        ("gsm8k", 1319, 1),
        ("mmlu", 1046, 6),
        ("mmlu_pro", 500, 14),
        ("math500", 500, 7),
    ],
)
def test_every_item_is_there_and_its_target_passes(name, items, tasks):
    _, suite = named_suite(f"{name},data={shared(name)}")
    assert (len({item.id for item in suite.items}), len({i.task for i in suite.items})) == (
        items,
        tasks,
    )
    [variant] = suite.variants
    for item in suite.items:
        key = AnswerKey.of(item)
        key.check()
        assert key.grade(
            Reply(variant.contract.example(item.target, language_named("en"))), variant.contract
        ).passed, item.id


@pytest.mark.parametrize(
    ("variant", "differing"),
    [("cot", set()), ("direct", {"date_understanding", "tracking_shuffled_objects_three_objects"})],
)
def test_the_prompts_are_the_papers(variant, differing):
    """Two of its direct prompts differ from the published examples, by a typing error each."""
    _, suite = named_suite(f"bbh,data={shared('bbh')},variants={variant}")
    outputs = shared(f"bbh/code-davinci-002-outputs/code-davinci-002-{variant}")
    found = set()
    for item in (item for item in suite.items if item.id.endswith("-000")):
        published = json.loads(next(outputs.glob(f"{item.task}_few*0.json")).read_text())
        request = Job(TrialKey("", "", ""), item, suite.variants[0]).request(None, 0)
        found |= (
            {item.task} if request.plain_prompt() != published["outputs"][0]["input"] else set()
        )
    assert found == differing


def test_bbhs_odd_targets_and_twins_are_kept():
    items = named_suite(f"bbh,data={shared('bbh')}")[1].items
    assert [item.kind for item in items if "odd_target" in item.tags] == ["text"] * 3
    assert sum(count - 1 for count in Counter(item.input for item in items).values()) == 4


def test_a_sample_has_every_task_and_both_averages(project, server):
    result = project.run(
        f"--llm-benchmark=bbh,data={shared('bbh/bbh')}", "--llm-limit=30", "--tb=no", "-v"
    )
    [group] = project.summary["groups"]
    assert (group["trials"], len(group["tasks"]), group["variant"]) == (30, 27, "cot")
    assert "with each task counting the same" in result.text


@pytest.fixture
def mirror(project, monkeypatch):
    """Stands in for the upstream, and notes what is fetched."""
    fetched = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            fetched.append(self.path)

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=project.path / "up"))
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("LLMGRADE_MIRROR", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("LLMGRADE_CACHE", str(project.path / "cache"))
    yield fetched
    server.shutdown()
    server.server_close()


def test_bbh_is_downloaded_once_into_an_empty_folder(project, mirror):
    (project.path / "up").mkdir()
    (project.path / "up/bbh").symlink_to(shared("bbh"))
    assert project.run("--llm-benchmark=bbh", model=None).parseoutcomes() == {"skipped": 1}
    assert mirror == []
    for _ in range(2):
        project.run("--llm-benchmark=bbh", "--llm-limit=2")
        assert (project.totals("trials", "errors"), len(mirror)) == ((2, 0), 54)
    next((project.path / "cache").rglob("navigate.json")).write_text("{}")
    project.run("--llm-benchmark=bbh", "--llm-limit=2")
    assert mirror[54:] == ["/bbh/bbh/navigate.json"]


@pytest.mark.parametrize(
    ("served", "why"), [(None, "status 404"), ("{}", "not the file that is pinned")]
)
def test_a_failed_download_says_what_to_fetch_and_where_to_put_it(project, mirror, served, why):
    if served:
        project.write("up/gsm8k/grade_school_math/data/test.jsonl", served)
    text = project.run("--llm-benchmark=gsm8k").text
    assert why in text
    assert f"Fetch grade_school_math/data/test.jsonl from {gsm8k.URL}/" in text
    assert str(project.path / "cache") in text
    assert [path for path in (project.path / "cache").rglob("*") if path.is_file()] == []


def test_the_hubs_table_is_checked_by_its_rows(project, server, mirror, monkeypatch):
    import pyarrow.parquet

    rows = [{"subject": "art", "question": "Blue?", "choices": list("wxyz"), "answer": 2}]
    path = project.write(f"up/mmlu/{mmlu._TEST.path}", "")
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    assert "not the file that is pinned" in project.run("--llm-benchmark=mmlu").text
    monkeypatch.setattr(mmlu, "_TEST", File(mmlu._TEST.path, rows=1))
    server.play("So the answer is (C).")
    project.run("--llm-benchmark=mmlu").assert_outcomes(passed=2)


@pytest.fixture
def sums(project):
    project.write_rows("data/test.jsonl", [{"question": "2 + 2?", "answer": "So.\n#### 4"}] * 3)
    project.write_rows(
        "data/train.jsonl", [{"question": f"{n}?", "answer": f"#### {n}"} for n in range(9)]
    )
    return lambda keys="": project.write("s.llm.yaml", f"benchmark: gsm8k\ndata: data\n{keys}")


def test_a_model_that_thinks_gets_the_larger_budget(project, server, sums):
    sums()
    server.script = lambda call: (
        said("<think>Well", "length")
        if call.body["max_tokens"] < 2000
        else "<think>a</think>The answer is 4."
    )
    project.run("--llm-concurrency=1", "--llm-save=run.jsonl").assert_outcomes(passed=6)
    assert [call.body["max_tokens"] for call in server.calls] == [1024, 16384, 16384, 16384]
    project.run(model="replay:run.jsonl").assert_outcomes(passed=6)
    sums("generate: {max_tokens: 50}")
    project.run()
    assert project.totals("causes") == ({"truncated": 3},)


def test_the_users_keys_win_over_a_variants(project, server, sums):
    sums("submit: boxed\nvariants: {zero_shot: {}, mine: {system: Hi.}}\nprompt: 'P {{ input }}'")
    server.play(r"\boxed{4}")
    project.run().assert_outcomes(passed=12)
    assert {call.prompt[:8] for call in server.calls} == {"P 2 + 2?"}


@pytest.mark.slow
def test_lm_evals_stop_strings_fire_inside_the_thinking_as_they_do_there(project, server, sums):
    sums("submit: lm-eval")
    server.play("<think>Question: sum. So it is 4.</think>\n#### 4")
    project.run(model="openai:m,api=completions")
    body = server.calls[0].body
    assert (body["stop"], body["max_tokens"]) == (["Question:", "</s>", "<|im_end|>"], 256)
    assert re.fullmatch(
        r"(Question: \d\?\nAnswer: #### \d\n\n){5}Question: 2 \+ 2\?\nAnswer:", body["prompt"]
    )
    assert project.totals("passed") == (0,)


@pytest.mark.parametrize(
    ("task", "target", "reply", "submitted", "correct"),
    [
        ("bbh", "(B)", "So the answer is (B).", True, True),
        ("bbh", "(B)", "So the answer is (B)", False, True),
        ("bbh", "(B)", "So the answer is (B). ", False, True),
        ("bbh", "(B)", "The answer is (B).", False, True),
        ("bbh", "(B)", "So the answer is (A).", True, False),
        ("gsm8k", "1,200", "#### 1200.", True, True),
        ("gsm8k", "36", "#### 36.00", False, True),
        ("gsm8k", "36", "It is 36.", False, True),
        ("gsm8k_flexible", "36", "It is $36.", True, True),
        ("mmlu", "B", " (b)\nWhy", True, True),
        ("mmlu", "B", " B. 4", False, True),
        ("mmlu_pro", "B", "The answer is B, I think", True, True),
        ("math500", r"\frac{1}{2}", " It is $x = 0.5$.", True, True),
        ("math500", r"\frac{\sqrt{3}}{2}", r" $\dfrac{\sqrt3}{2}$", True, True),
        ("math500", "7", r" So $\boxed{7}$.", False, True),
    ],
)
def test_lm_evals_reading(task, target, reply, submitted, correct):
    choices = ["3", "4"] if target.strip("()") == "B" else None
    verdict = grade(reply, target, choices=choices, submit={"lm-eval": task})
    assert (verdict.submitted, verdict.correct) == (submitted, correct)
