"""`llmgrade regrade`, on logs made here and on real ones."""

import json
import re

import pytest

from pytest_llmgrade.importers.inspect_logs import zipfile

from ..support.project import shared
from ..support.server import failure

TIME = "2026-01-02T03-04-05.678"


def sample(doc_id, reply, target, score, **more):
    return {
        "doc_id": doc_id,
        "doc": {"question": "How many?"},
        "target": target,
        "arguments": {"gen_args_0": {"arg_0": "Q: How many?", "arg_1": {}}},
        "resps": [[reply]],
        "exact_match": score,
        **more,
    }


def test_an_lm_eval_folder_with_differences_in_both_directions(project, llmgrade):
    rows = [
        sample(
            0, "<think>Hmm.</think> It comes to **4**.", "2 + 2 is 4.\n#### 4", 0.0, filter="strict"
        ),
        sample(1, "#### 5\nNo wait, the answer is 6.", "5", 1.0, filter="strict"),
        sample(2, "#### 7", "7", 1.0, filter="strict"),
        sample(3, "<think>So the answer is 8. But first I", "8", 0.0, filter="strict"),
    ]
    flexible = [row | {"filter": "flexible", "exact_match": 1.0} for row in rows]
    project.write_rows(f"out/m/samples_sums_{TIME}.jsonl", rows + flexible)
    results = project.write(f"out/m/results_{TIME}.json", '{"results": {}, "model_name": "org/m"}')
    for path in ("out", results):
        result = llmgrade("regrade", path)
        assert result.status == 0
        assert re.search(r"org/m\n.*\n.*\nsums +4 +50.0% +50.0% +75.0% ", result.text)
    assert "strict 50.0%, flexible 100.0%" in result.text
    assert "No wait, the answer is 6." in result.text
    assert [
        [key["item"] for key in project.summary[side]] for side in ("only_ours", "only_theirs")
    ] == [["0"], ["1"]]


def test_the_oldest_lm_eval_format_and_a_prompt_that_opens_the_thinking(project, llmgrade):
    old = sample(0, "So the answer is 4. But", "4", 0) | {
        "arguments": [["Q: How many?<think>\n", {}]]
    }
    project.write("pretrained=m_sums.jsonl", json.dumps([old], indent=2))
    llmgrade("regrade", "pretrained=m_sums.jsonl")
    assert project.totals("trials", "correct", "correct_lenient") == (1, 0, 1)


def inspect_sample(id, content, **more):
    choice = {"message": {"role": "assistant", "content": content}, "stop_reason": "stop"}
    return {
        "id": id,
        "epoch": 1,
        "input": [{"role": "user", "content": "Which is larger?"}],
        "choices": ["Mars", "Jupiter"],
        "target": "B",
        "output": {"choices": [choice]},
        "scores": {"choice": {"value": "I"}},
        **more,
    }


@pytest.mark.parametrize("compression", [None, "ZIP_DEFLATED", "ZIP_ZSTANDARD"])
def test_inspect_logs(project, llmgrade, compression):
    parts = [
        {"type": "reasoning", "reasoning": "The answer is A?"},
        {"type": "text", "text": "attachment://k"},
    ]
    samples = [
        inspect_sample(1, parts, attachments={"k": "It is **Jupiter**."}),
        inspect_sample(2, "Mars"),
        inspect_sample(3, "", error={"message": "Connection reset"}, scores=None),
    ]
    header = {"version": 2, "eval": {"task": "planets", "model": "m"}}
    path = project.path / ("log.eval" if compression else "log.json")
    if compression:
        with zipfile.ZipFile(path, "w", getattr(zipfile, compression)) as archive:
            archive.writestr("_journal/start.json", json.dumps(header))  # the run did not finish
            for each in samples:
                archive.writestr(f"samples/{each['id']}_epoch_1.json", json.dumps(each))
    else:
        path.write_text(json.dumps(header | {"samples": samples}))
    assert llmgrade("regrade", path).status == 0
    assert project.totals("trials", "errors", "correct", "original") == (3, 1, 1, 0)


@pytest.mark.parametrize("status", ["success", "cancelled"])
def test_an_inspect_logs_endings_status_and_worded_scores_are_kept(project, llmgrade, status):
    samples = []
    for at, (reason, score) in enumerate(
        [("model_length", "no"), ("content_filter", "No"), ("stop", "yes"), ("stop", "1")]
    ):
        said = "ANSWER: B" if reason == "stop" else "Well, "
        samples.append(inspect_sample(at, said, scores={"own": {"value": score}}))
        samples[-1]["output"]["choices"][0]["stop_reason"] = reason
    log = {"status": status, "eval": {"task": "planets", "model": "m"}, "samples": samples}
    result = llmgrade("regrade", project.write("log.json", json.dumps(log)), "--submit=boxed")
    causes = project.summary["totals"]["causes"]
    assert (causes["truncated"], causes["refused"], *project.totals("original")) == (1, 1, 0.5)
    assert ("did not finish" in result.text) is (status == "cancelled")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "r.csv",
            "ID;Question;Choices;Target;Response\n"
            '1;Big?;Mars|Jupiter;B;"Hm.\nSo Jupiter."\n2;Sum?;;4;\n',
        ),
        (
            "r.jsonl",
            '{"choices": ["Mars", "Jupiter"], "target": "B", "response": "Jupiter"}\n'
            '{"kind": "number", "target": 4, "response": ""}\n',
        ),
    ],
)
def test_plain_tables_and_a_saved_record(project, llmgrade, name, content):
    project.write(name, content)
    assert llmgrade("regrade", name, "--save", "run.jsonl", "--submit", "boxed").status == 0
    assert project.totals("trials", "correct", "submitted", "undecided") == (2, 1, 0, 0)
    totals = project.summary["totals"]
    llmgrade("regrade", "run.jsonl")
    assert project.summary["totals"] == totals | {"original": 0.5}
    assert "never overwritten" in llmgrade("regrade", name, "--save", "run.jsonl").text


def test_our_own_record_keeps_its_contract_errors_and_replay(project, llmgrade, quick_retries):
    project.numbered_suite(3)
    project.server.answer(
        {"<0>": "So the answer is True.", "<1>": "True", "<2>": failure(500, "x")}
    )
    project.run("--llm-save=run.jsonl")
    counts = project.totals("trials", "errors", "submitted", "correct")
    llmgrade("regrade", "run.jsonl", "--save", "again.jsonl")
    assert project.totals("trials", "errors", "submitted", "correct") == counts == (3, 1, 1, 2)
    project.run(model="replay:again.jsonl").assert_outcomes(passed=3, failed=1, errors=2)


def test_with_a_judge(project, llmgrade, quick_retries):
    project.write_rows("r.jsonl", [{"target": 12, "response": "To nie jedenaście, lecz 12."}])
    judge = ["--llm-judge=openai:j", f"--llm-judge-base-url={project.server.url}"]
    project.server.script = lambda call: '{"quote": "lecz 12", "answer": "12"}'
    llmgrade("regrade", "r.jsonl", *judge, "--save", "run.jsonl")
    llmgrade("regrade", "run.jsonl", *judge)
    assert (project.totals("correct"), len(project.server.calls)) == ((1,), 1)
    project.server.script = lambda call: failure(500, "down")
    assert llmgrade("regrade", "r.jsonl", *judge).status == 10
    assert project.totals("errors", "undecided") == (1, 0)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("r.csv", "target,responce\n1,1", 'r.csv:2: there is no column "response"'),
        ("r.csv", "target,response\n1,1\n,2", 'r.csv:3: "target" is empty'),
        ("r.jsonl", '{"target": 1, "response": "1", "kind": "numbr"}', 'Did you mean "number"?'),
        (
            "r.jsonl",
            '{"doc_id": 0, "resps": [["x"]], "target": "1"}\n{"doc_id": 1, "re',
            "r.jsonl:2: this is not valid JSON",
        ),
        (
            "r.jsonl",
            '{"doc_id": 0, "resps": [[["-1.5", "False"]]], "target": "1"}',
            "log-likelihoods",
        ),
        ("r.jsonl", "", "it is empty"),
        ("summary.json", '[{"target": 1, "response": "1"}]', "is an input"),
        ("r.eval", "not an archive", "cannot be read as an Inspect log"),
        ("r.json", '{"eval": {}, "samples": [{"id": 1}]}', "r.json, sample 1"),
    ],
)
def test_a_bad_file_is_explained(project, llmgrade, name, content, message):
    project.write(name, content)
    result = llmgrade("regrade", name)
    assert result.status == 4
    assert message in result.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "trials", "original", "least", "most"),
    [
        ("lm_eval_bbh_thinking", 6511, 6 / 6511, 0.40, 0.55),
        ("inspect/mmlu.eval", 285, None, 0.7, 0.95),
        ("inspect/arc_qwen.json", 3, None, 0.3, 1),
        ("lm_eval_other", 463, None, 0.5, 0.8),
    ],
)
def test_real_logs(project, llmgrade, name, trials, original, least, most):
    assert llmgrade("regrade", shared(f"logs/{name}")).status == 0
    totals = project.summary["totals"]
    assert (totals["trials"], totals["errors"]) == (trials, 0)
    assert least <= totals["rates"]["correct"] <= totals["rates"]["correct_lenient"] <= most
    assert original is None or totals["original"] == pytest.approx(original)


def test_two_tables_are_two_models(project, llmgrade):
    project.write("v2.5-7b.csv", "target,response,score\n1,1,TRUE")
    project.write("v2.5-14b.csv", "target,response,score\n1,2,FALSE")
    llmgrade("regrade", "v2.5-7b.csv", "v2.5-14b.csv")
    groups = [
        (group["model"], group["correct"], group["original"]) for group in project.summary["groups"]
    ]
    assert groups == [("v2.5-7b", 1, 1), ("v2.5-14b", 0, 0)]
