"""Logs in the form that each harness writes, through `regrade` and on to `compare`."""

import json

import pyarrow
import pyarrow.parquet
import pytest

TIME = "2026-01-02T03-04-05.678"
FAILED = None  # in place of a reply, or of a score


def question(n):
    return f"What is {n} plus 1?"


def lighteval(project, out, replies=(), scores=()):
    def row(n, choices, metric, **response):
        empty = {"text": [], "reasonings": [], "output_tokens": [], "logprobs": []}
        doc = {"query": question(n), "choices": choices, "gold_index": 0, "id": str(n)}
        return {
            "doc": doc,
            "metric": {"acc": None, "em": None} | metric,
            "model_response": empty | response,
        }

    rows = [
        row(n, [str(n + 1)], {"em": int(text == str(n + 1))}, text=[text or ""])
        for n, text in enumerate(replies)
    ]
    rows += [
        row(n, [" a", " b"], {"acc": s}, logprobs=[s - 2.0, -1.5]) for n, s in enumerate(scores)
    ]
    project.write(f"{out}/results/org/{out}/results_{TIME}.json", '{"config_general": {}}')
    path = project.write(f"{out}/details/org/{out}/{TIME}/details_sums|0_{TIME}.parquet", "")
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)


def opencompass(project, out, replies=(), scores=(), accuracy=None):
    rows = [
        {
            "origin_prompt": [{"role": "HUMAN", "prompt": question(n)}],
            "prediction": text or "",
            "gold": str(n + 1),
        }
        for n, text in enumerate(replies)
    ]
    for n, score in enumerate(scores):
        option = {"testing input": question(n), "prompt": question(n)}
        labels = {"label: A": option | {"PPL": 2.0 - score}, "label: B": option | {"PPL": 1.5}}
        rows.append({"in-context examples": "", **labels, "prediction": "BA"[score], "gold": "A"})
    for part, some in enumerate((rows[:2], rows[2:])):  # each worker counts its rows from 0
        project.write(
            f"{out}/run/predictions/{out}/sums_{part}.json", json.dumps(dict(enumerate(some)))
        )
    details = {
        n: {"predictions": r["prediction"], "references": r["gold"]} for n, r in enumerate(rows)
    }
    accuracy = accuracy or 100 * sum(r["prediction"] == r["gold"] for r in rows) / len(rows)
    results = {"accuracy": accuracy, "details": {"type": "GEN", **details}}
    project.write(f"{out}/run/results/{out}/sums.json", json.dumps(results))
    project.write(f"{out}/run/summary/summary.csv", "dataset,version,metric\nsums,1,accuracy")


def evalscope(project, out, replies=(), scores=()):
    """With scores, the task has no target, as one that runs code."""
    reviews, predictions = [], []
    pairs = [(text, float(text == str(n + 1))) for n, text in enumerate(replies)]
    for n, (text, value) in enumerate(pairs or [(f"code {s}", s) for s in scores]):
        if text is FAILED:
            continue
        said = {"role": "assistant", "content": text}
        messages = [{"role": "user", "content": question(n)}, said]
        status = "excluded" if value is FAILED else "success"
        score = {"value": {"accuracy": value or 0}, "status": status, "prediction": text}
        scored = {"score": score, "sample_id": n, "group_id": n, "generation_index": 0}
        target = [str(n + 1)] if replies else None
        reviews.append({"index": n, "target": target, "messages": messages, "sample_score": scored})
        output = {"choices": [{"message": said, "stop_reason": "stop"}]}
        predictions.append({"index": n, "model": out, "model_output": output, "messages": messages})
    project.write_rows(f"{out}/run/reviews/{out}/sums_main.jsonl", reviews)
    project.write_rows(f"{out}/run/predictions/{out}/sums_main.jsonl", predictions)
    summary = {"subsets": {"main": {"requested": len(replies or scores)}}}
    project.write(f"{out}/run/reports/{out}/sums.json", json.dumps({"execution_summary": summary}))


def llama_factory(
    project, out, replies, turn="<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n"
):
    rows = [
        {
            "prompt": turn.format(question(n)),
            "predict": text,
            "label": f"<think>\n\n</think>\n\n{n + 1}\n",
        }
        for n, text in enumerate(replies)
    ]
    project.write_rows(f"{out}/generated_predictions.jsonl", rows)
    project.write(f"{out}/predict_results.json", '{"predict_bleu-4": 12.5}')


def lm_eval(project, out, scores, names=("acc", "acc_norm")):
    rows = [
        {
            "doc_id": n,
            "doc": {"question": question(n), "choices": ["a", "b"], "gold": 0},
            "target": "0",
            "resps": [[[str(score - 2.0), "False"]], [["-1.5", "False"]]],
            "filter": "none",
            "metrics": names,
            **dict(zip(names, (score, 1.0), strict=False)),
        }
        for n, score in enumerate(scores)
    ]
    project.write_rows(f"{out}/{out}/samples_sums_{TIME}.jsonl", rows)


def table(project, out, scores):
    project.write(
        f"{out}/sums.csv", "id,score\n" + "".join(f"{n},{s}\n" for n, s in enumerate(scores))
    )


@pytest.fixture
def compare(llmgrade):
    def run(*rules, new=()):
        assert llmgrade("regrade", "base", "--save=base.jsonl").status == 0
        assert llmgrade("regrade", "new", "--save=new.jsonl", *new).status == 0
        return llmgrade("compare", "base.jsonl", "new.jsonl", *rules or ["--max-drop=correct=5%"])

    return run


@pytest.mark.parametrize(
    ("write", "original"),
    [(lighteval, 1 / 4), (opencompass, 1 / 4), (evalscope, 1 / 3), (llama_factory, None)],
)
def test_text_is_graded_again_and_a_failed_request_is_an_error(project, llmgrade, write, original):
    write(project, "m", ["1", "The answer is 2.", "The answer is 9.", FAILED])
    assert llmgrade("regrade", "m").status == 0
    assert project.totals("trials", "errors", "correct") == (4, 1, 2)
    assert project.summary["totals"]["original"] == pytest.approx(original)
    assert project.summary["totals"]["rates"]["correct"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("write", "file", "model"),
    [
        (lighteval, f"m/results/org/m/results_{TIME}.json", "org/m"),
        (opencompass, "m/run/results/m/sums.json", "m"),
        (evalscope, "m/run/predictions/m/sums_main.jsonl", "m"),
    ],
)
def test_another_file_of_the_run_leads_to_the_log(project, llmgrade, write, file, model):
    write(project, "m", ["1", "2", "9"])
    llmgrade("regrade", file)
    assert [(g["model"], g["trials"], g["correct"]) for g in project.summary["groups"]] == [
        (model, 3, 2)
    ]


@pytest.mark.parametrize("write", [lighteval, opencompass, evalscope])
def test_a_failed_request_is_no_kept_zero(project, llmgrade, write):
    write(project, "m", ["1", "The answer is 2.", FAILED])
    llmgrade("regrade", "m", "--keep-scores")
    assert project.totals("trials", "errors", "correct") == (3, 1, 1)


def test_a_target_that_numbers_a_choice_leaves_the_logs_score(project, llmgrade):
    rows = [
        {"doc_id": n, "doc": {"text": f"Mail {n}"}, "target": str(n % 2), "exact_match": score}
        | {"resps": [[said]], "filtered_resps": [said]}
        for n, (said, score) in enumerate([("ham", 1.0), ("spam", 1.0), ("0", 0.0)])
    ]
    result = llmgrade("regrade", project.write_rows("samples.jsonl", rows))
    assert project.totals("trials", "correct") == (3, 2)
    assert "its targets number choices" in result.text


@pytest.mark.parametrize(
    ("task", "target", "is_kept"),
    [
        ("trivia_qa_rc", "OsloChristianiaoslo", True),
        ("drop_default", "[('Oslo',), ('Christiania',)]", True),
        ("drop_default", ["[('Oslo',), ('Christiania',)]"], True),
        ("docvqa_default", ['["Oslo", "Christiania"]'], True),
        ("trivia_qa_rc", ["Christiania", "Oslo"], False),
    ],
)
def test_a_target_that_joins_its_aliases(project, llmgrade, task, target, is_kept):
    score = {"value": {"acc": 1.0}, "prediction": "ANSWER: Oslo"}
    row = {"index": 0, "input": "Which city?", "target": target, "sample_score": {"score": score}}
    result = llmgrade("regrade", project.write_rows(f"run/reviews/m/{task}.jsonl", [row]))
    assert project.totals("trials", "correct") == (1, 1)
    assert ("joins several accepted answers" in result.text) is is_kept


def test_nor_is_a_failed_sample_among_several(project, llmgrade):
    row = {"doc_id": 0, "doc": {}, "target": "1", "resps": [["1", None]], "exact_match": 0.0}
    project.write_rows("samples.jsonl", [row, row | {"doc_id": 1, "resps": [["1", "2"]]}])
    llmgrade("regrade", "samples.jsonl", "--keep-scores")
    assert project.totals("trials", "errors") == (2, 1)


def test_nor_a_score_that_a_judge_failed_to_give(project, llmgrade):
    evalscope(project, "m", scores=[1, 0, FAILED])
    llmgrade("regrade", "m")
    assert project.totals("trials", "errors", "correct") == (3, 1, 1)


@pytest.mark.parametrize("write", [lighteval, opencompass, evalscope, lm_eval, table])
@pytest.mark.parametrize(("lost", "status", "gate"), [(0, 0, "pass"), (40, 1, "fail")])
def test_two_runs_are_gated_on_their_own_scores(project, compare, write, lost, status, gate):
    write(project, "base", scores=[1] * 100 + [0] * 20)
    write(project, "new", scores=[1] * (100 - lost) + [0] * (20 + lost))
    result = compare()
    assert (result.status, project.summary["gate"]) == (status, gate), result.text
    assert project.totals("trials", "correct") == (120, 100 - lost)
    assert "correct is the log's own" in result.text


def test_two_chat_templates_ask_the_same_questions(project, compare):
    llama_factory(project, "base", [str(n + 1) for n in range(60)])
    llama_factory(
        project, "new", [f"{n + n % 2}</s></s>" for n in range(60)], "<s>[INST] {} [/INST]"
    )
    result = compare()
    assert (result.status, *project.totals("correct")) == (1, 30)
    assert project.summary["comparisons"][0]["items"] == 60


def test_an_outage_is_neither_a_drop_nor_a_pass(project, compare):
    lighteval(project, "base", [str(n + 1) for n in range(120)])
    lighteval(project, "new", [str(n + 1) if n % 2 else FAILED for n in range(120)])
    assert compare().status == 10


def test_runs_that_kept_different_scores_are_not_compared(project, compare):
    lm_eval(project, "base", [1, 0])
    lm_eval(project, "new", [0, 0])
    result = compare(new=["--metric=acc_norm"])
    assert (result.status, "the same --keep-scores and --metric" in result.text) == (4, True)


@pytest.mark.parametrize(("rule", "status"), [("correct=5%", 11), ("loglikelihood=0.1", 1)])
def test_a_number_that_is_no_verdict_is_gated_by_its_name(project, compare, rule, status):
    lm_eval(project, "base", [-1 - n / 100 for n in range(60)], ["perplexity"])
    lm_eval(project, "new", [-2 - n / 50 for n in range(60)], ["perplexity"])
    assert compare(f"--max-drop={rule}").status == status


def test_a_partial_score_is_not_rounded_to_right(project, llmgrade):
    table(project, "m", [1, 0.9, 0])
    result = llmgrade("regrade", "m")
    assert project.totals("correct", "undecided") == (1, 1)
    assert "--llm-judge" not in result.text


def test_a_task_that_lighteval_scores_in_both_ways(project, llmgrade):
    lighteval(project, "m", ["1", "It is 2."], [0, 1])
    llmgrade("regrade", "m")
    groups = {group["suite"]: group["correct"] for group in project.summary["groups"]}
    assert groups == {"sums|0": 2, "sums|0 (likelihoods)": 1}


def test_no_verdict_of_opencompass_is_made_up(project, llmgrade):
    opencompass(project, "m", ["1", "2.0", "3.0"], accuracy=100.0)
    result = llmgrade("regrade", "m", "--keep-scores")
    assert (result.status, "no score for each item" in result.text) == (4, True)


def test_compare_says_how_to_make_a_record_of_a_log(project, llmgrade):
    table(project, "m", [1])
    result = llmgrade("compare", "m", "m/sums.csv")
    assert (result.status, "llmgrade regrade m --save" in result.text) == (4, True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.json", '{"0": {"origin_prompt": "q"}}', "p.json, row 0: this is not as OpenCompass"),
        ("p.json", '{"0": {"origin_prompt": "q",\n"pred', "p.json:2: this is not one JSON"),
        ("r.jsonl", '{"index": 0, "sample_score": {}}', "r.jsonl:1: this is not as evalscope"),
        ("d.jsonl", '{"doc": {}, "model_response": {}}', "d.jsonl:1: this is not as lighteval"),
        ("e.jsonl", '{"example": "q", "full_prompt": "q"}', "e.jsonl:1: an earlier lighteval"),
        ("g.jsonl", '{"predict": "1", "label": "1"}\n{"label": "1"}', "g.jsonl:2: this is not as"),
        ("t.csv", "score\n1", 't.csv:2: a score needs an "id"'),
    ],
)
def test_a_broken_log_is_explained(project, llmgrade, name, content, message):
    project.write(name, content)
    result = llmgrade("regrade", name)
    assert result.status == 4
    assert message in result.text
