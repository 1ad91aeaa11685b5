"""`lm_eval:` against lm-eval itself, on task files of each output type."""

import json
import math
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from pytest_llmgrade._util.worker import Worker
from pytest_llmgrade.suites.lm_eval import harness

from ..support.project import json_lines
from ..support.server import Raw, failure

pytestmark = pytest.mark.slow

ROWS = [
    {"q": "sky?", "options": ["Yes.", "No, not at all", "x"], "at": 0, "answer": "Yes."},
    {"q": "grass?", "options": ["It is green", "No.", "Yes."], "at": 0, "answer": "No."},
    {"q": "sea?", "options": ["é", "Yes. Yes.", "Junk"], "at": 1, "answer": "Yes."},
    {"q": "sun?", "options": ["a b", "Yes", "The answer"], "at": 2, "answer": "7"},
]
CHOICE = {"output_type": "multiple_choice", "doc_to_choice": "options", "doc_to_target": "at"}
GENERATE = {
    "output_type": "generate_until",
    "doc_to_target": "answer",
    "generation_kwargs": {"until": ["\n"], "max_gen_toks": 8},
    "metric_list": [{"metric": "exact_match", "aggregation": "mean", "higher_is_better": True}],
}
FILTERED = GENERATE | {
    "filter_list": [
        {
            "name": "strict",
            "filter": [
                {"function": "regex", "regex_pattern": r"#### (\d+)"},
                {"function": "take_first"},
            ],
        }
    ]
}


def metrics(*names):
    return {"metric_list": [{"metric": name} for name in names]}


TASKS = {
    "choice": CHOICE | metrics("acc", "acc_norm", "acc_mutual_info"),
    "normed": CHOICE | metrics("acc_norm", "acc") | {"num_fewshot": 2, "fewshot_split": "test"},
    "contexts": CHOICE
    | metrics("acc")
    | {"doc_to_text": "at", "doc_to_choice": "options", "doc_to_target": "{{q}}"},
    "next_words": {"output_type": "loglikelihood", "doc_to_target": " {{answer}}"}
    | metrics("perplexity", "acc"),
    "rolling": {"output_type": "loglikelihood_rolling", "doc_to_text": ""}
    | {"doc_to_target": "{{ (q ~ ' ' ~ answer ~ ' ') * 20 }}"}
    | metrics("word_perplexity", "bits_per_byte"),
    "written": GENERATE | {"doc_to_target": " {{answer}}"},
}


def write_task(project, name, keys, rows=ROWS):
    data = project.write_rows(f"tasks/{name}.jsonl", rows)
    source = {"dataset_path": "json", "dataset_kwargs": {"data_files": {"test": str(data)}}}
    usual = {"task": name, "test_split": "test", "doc_to_text": "{{q}}"}
    project.write(f"tasks/{name}.yaml", json.dumps(usual | source | keys))
    project.write("suite.llm.yaml", f"lm_eval: tasks/{name}.yaml\n")


@pytest.fixture(autouse=True)
def _no_hub(monkeypatch, tmp_path):
    monkeypatch.setenv("HF_DATASETS_OFFLINE", "1")
    monkeypatch.setenv("HF_DATASETS_CACHE", str(tmp_path / "datasets"))


def test_a_group_of_every_output_type_scores_as_lm_eval_does(project, tiny_models):
    for name, keys in TASKS.items():
        write_task(project, name, keys)
    project.write("tasks/all.yaml", json.dumps({"group": "all", "task": list(TASKS)}))
    project.write("suite.llm.yaml", "lm_eval: tasks/all.yaml\n")
    model = tiny_models / "base"
    command = "-m lm_eval --include_path tasks --tasks all --log_samples -o out --device cpu"
    command += f" --model hf --model_args pretrained={model},dtype=float32"
    command += " --gen_kwargs repetition_penalty=1.0"  # it would take the checkpoint's own
    subprocess.run([sys.executable, *command.split()], check=True, capture_output=True)

    project.run(model=f"hf:{model}")
    trials, passes = project.trials(), set()
    assert (len(trials), *project.totals("errors")) == (len(TASKS) * len(ROWS), 0)
    for name in TASKS:
        for row in json_lines(next(project.path.rglob(f"samples_{name}_*"))):
            trial = trials[f"{name}-{row['doc_id']:05}"]
            reply, verdict = trial["reply"], trial["verdict"]
            said = [each[0][0] if isinstance(each[0], list) else each[0] for each in row["resps"]]
            if "likelihoods" in reply:
                ours = [total for total, _ in reply["likelihoods"]]
                assert ours == pytest.approx(list(map(float, said)), rel=1e-4, abs=1e-3), name
            else:
                assert [reply["text"]] == said
            if name != "rolling":
                score = row[{"normed": "acc_norm", "written": "exact_match"}.get(name, "acc")]
                assert (verdict["correct"] and verdict["submitted"] is not False) == score, name
                passes.add(score)
    assert passes == {0, 1}
    theirs = json.loads(next(project.path.rglob("results_*")).read_text())["results"]
    [ours] = project.totals("metrics")
    for task, name in (
        ("next_words", "perplexity"),
        ("rolling", "word_perplexity"),
        ("rolling", "bits_per_byte"),
        ("choice", "acc_mutual_info"),
    ):
        assert math.isclose(ours[name], theirs[task][f"{name},none"], rel_tol=1e-2)


def test_passed_is_theirs_and_correct_is_ours(project, server, llmgrade):
    replies = {
        "<0>": "#### 12",
        "<1>": "That makes 12 in all.",
        "<2>": "#### 13",
        "<3>": "#### 12.0",
    }
    rows = [{"q": f"How many {key}?", "answer": "12"} for key in replies]
    rows.append({"q": "How many <4>?", "answer": "5"})
    filtered = json.loads(json.dumps(FILTERED).replace(r"(\\d+)", r"([\\d.]+)"))
    write_task(project, "sums", filtered, rows)
    server.answer(replies | {"<4>": failure(400, "The prompt is too long.")})
    project.run("--llm-save=run.jsonl")
    verdicts = [line["verdict"] for _, line in sorted(project.trials().items())]
    assert [each and (each["submitted"], each["correct"]) for each in verdicts] == [
        *((True, True), (False, True), (True, False), (False, True), None)
    ]
    assert project.summary["totals"]["metrics"]["exact_match"] == 1 / 4
    assert project.trials()["sums-00000"]["reply"]["scored"]["definition"]
    assert (server.calls[0].body["stop"], server.calls[0].body["max_tokens"]) == (["\n"], 8)
    llmgrade("regrade", "run.jsonl")
    assert project.totals("passed", "correct", "errors") == (1, 3, 1)


def test_a_tasks_definition_changes_with_how_it_scores(project):
    scorer = "SLACK = {}\ndef score(doc, said): return dict(exact_match=int(len(said[0]) < SLACK))"
    caseless = {"metric_list": [GENERATE["metric_list"][0] | {"ignore_case": True}]}
    tasks = {
        "strict": FILTERED,
        "reworded": FILTERED | {"doc_to_text": "Say: {{q}}"},
        "loose": json.loads(json.dumps(FILTERED).replace("#### ", "")),
        "caseless": FILTERED | caseless,
    }
    for name, keys in tasks.items():
        write_task(project, name, keys)
    slacks = {"own": "5", "own_moved": "5  # elsewhere", "own_loose": "50"}
    for name, slack in slacks.items():
        write_task(project, name, FILTERED | {"process_results": "@"})
        project.write(f"tasks/{name}.py", scorer.format(slack))
        path = project.path / f"tasks/{name}.yaml"
        path.write_text(path.read_text().replace('"@"', f"!function {name}.score"))
    worker, alike = Worker(Path(harness.__file__).with_name("task_worker.py")), {}
    wanted = dict.fromkeys(("num_fewshot", "metric", "filter", "system", "metadata")) | {
        "is_file": True
    }
    for name in (*tasks, *slacks):
        answer = worker.ask(wanted | {"task": str(project.path / f"tasks/{name}.yaml")}, None)
        alike.setdefault(answer["tasks"][name]["definition"], []).append(name)
    assert list(alike.values()) == [
        *(["strict", "reworded"], ["loose"], ["caseless"], ["own", "own_moved"], ["own_loose"])
    ]


def echoing(odds):
    """Each word is a token, whose log-probability is -1 unless `odds` has it."""

    def script(call):
        scores = [None, *(odds.get(word, -1.0) for word in call.prompt.split()[1:]), -9.0]
        logprobs = {"token_logprobs": scores, "top_logprobs": [{"a": -0.5}] * len(scores)}
        usage = {"prompt_tokens": len(scores) - 1, "completion_tokens": 1}
        choice = {"text": call.prompt + " x", "logprobs": logprobs, "finish_reason": "length"}
        return Raw(body={"choices": [choice], "usage": usage})

    return script


def test_a_server_that_echoes_scores_whole_continuations(project, server):
    rows = [
        {"q": f"Pick {n}:", "options": ["a long right option", "short"], "at": 0} for n in range(30)
    ]
    write_task(project, "pick", CHOICE | metrics("acc", "acc_norm", "f1"), rows)
    server.script = echoing({"short": -2.0})
    result = project.run("--llm-baseline=base.jsonl", "--llm-update-baseline", "--llm-min=acc=0")
    assert "left out, with no value for one item: f1" in result.text
    assert project.trials()["pick-00000"]["reply"]["likelihoods"] == [[-4, False], [-2, False]]
    found = project.summary["totals"]["metrics"]
    assert (found["passed"], found["acc"], found["acc_norm"]) == (0, 0, 1)

    server.script = echoing({"short": -0.1})
    result = project.run("--llm-baseline=base.jsonl", "--llm-max-drop=acc_norm=0.1")
    assert "Gate: fail" in result.text
    assert "acc_norm went from 100.0% to 0.0%" in result.text


def test_a_perplexity_can_be_gated(project, server):
    rows = [{"q": f"one two three {n}"} for n in range(30)]
    write_task(project, "text", TASKS["rolling"] | {"doc_to_target": "{{q}}"}, rows)
    server.script = echoing({})
    assert project.run("--llm-baseline=base.jsonl", "--llm-update-baseline").ret == 0
    assert project.summary["totals"]["metrics"]["word_perplexity"] == pytest.approx(math.e**0.75)
    gate = "--llm-baseline=base.jsonl", "--llm-max-rise=word_perplexity=5%"
    assert project.run(*gate).ret == 0
    server.script = echoing({"two": -3.0})
    assert "Gate: fail" in project.run(*gate).text


def test_a_server_whose_scores_are_a_token_out_stops_the_run(project, server):
    def script(call):
        raw, words = echoing({})(call), [*call.prompt.split(), "x"]
        tops = [{word: -ord(word[0]) / 50} for word in words]
        raw.body["choices"][0]["logprobs"] |= {"tokens": words, "top_logprobs": tops}
        return raw

    write_task(project, "pick", TASKS["choice"])
    server.script = script
    assert "not in line with the prompt's tokens" in project.run().text
    assert project.totals("checked")[0]["correct"] == 0


def test_a_server_that_does_not_echo_stops_the_run(project, server):
    write_task(project, "pick", TASKS["choice"])
    result = project.run()
    assert "returns the prompt's log-probabilities" in result.text
    assert project.totals("checked")[0]["correct"] == 0


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (GENERATE | {"unsafe_code": True}, "odd cannot be represented: it runs a model's code"),
        (GENERATE | {"repeats": 4}, "odd cannot be represented: it combines several replies"),
        (GENERATE | metrics("bleu"), "its metrics (bleu) have no value for a single document"),
        (GENERATE | {"doc_to_text": "{{nothing}}"}, "lm-eval failed on"),
    ],
)
def test_what_cannot_be_represented_is_refused_by_name(project, server, keys, message):
    write_task(project, "odd", keys)
    result = project.run()
    assert "suite.llm.yaml:1" in result.text
    assert message in result.text
    assert not server.calls


@pytest.mark.parametrize(
    ("suite", "message"),
    [
        ("lm_eval: helaswag", 'Did you mean "hellaswag"?'),
        ("lm_eval: mine.yaml", "mine.yaml"),
        ("lm_eval: hellaswag\nfewshot: x.csv", "num_fewshot: 5"),
        ("lm_eval: {task: hellaswag, shots: 1}", "shots"),
    ],
)
def test_slips(project, suite, message):
    project.write("suite.llm.yaml", suite)
    result = project.run()
    assert result.ret == 2
    assert message in result.text


def test_with_no_model_nothing_is_loaded(project):
    project.write("suite.llm.yaml", "lm_eval: hellaswag")
    project.run(model=None).assert_outcomes(skipped=1)


def test_a_looser_filter_ships_no_worse_model(project, server):
    rows = [{"q": f"How many <{n % 2}> {n}?", "answer": "12"} for n in range(30)]
    write_task(project, "sums", FILTERED, rows)
    server.answer({"<0>": "#### 12", "<1>": "It is 12"})
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    write_task(project, "sums", json.loads(json.dumps(FILTERED).replace("#### ", "")), rows)
    server.answer({"<0>": "#### 12", "<1>": "It is 13"})
    assert project.run("--llm-baseline=base.jsonl", "--llm-max-drop=exact_match=30%").ret == 11
    assert "15 whose checks have changed" in project.summary["verdict"]


def write_group(project, **keys):
    project.write("tasks/all.yaml", json.dumps({"group": "all", "task": ["few", "many"], **keys}))
    project.write("suite.llm.yaml", "lm_eval: tasks/all.yaml\n")


@pytest.mark.parametrize(("by_size", "score"), [(True, 0.8), (False, 0.5)])
def test_a_group_weighs_its_tasks_as_it_says(project, server, by_size, score):
    greedy = GENERATE | {"generation_kwargs": {"until": ["\n"], "num_beams": 1}}
    write_task(project, "few", greedy, [{"q": "a", "answer": "No."}] * 2)
    write_task(project, "many", greedy, [{"q": "b", "answer": "Yes."}] * 8)
    write_group(
        project, aggregate_metric_list=[{"metric": "exact_match", "weight_by_size": by_size}]
    )
    server.play("Yes.")
    project.run()
    assert project.summary["totals"]["metrics"]["exact_match"] == pytest.approx(score)


@pytest.mark.parametrize("by_size", [True, False])
def test_a_groups_perplexity_is_the_mean_of_its_tasks(project, server, by_size):
    text, names = (
        TASKS["rolling"] | {"doc_to_target": "{{q}}"},
        ("word_perplexity", "bits_per_byte"),
    )
    write_task(project, "few", text, [{"q": f"a rare rare {n}"} for n in range(10)])
    write_task(project, "many", text, [{"q": f"b c d e f g h {n:02}"} for n in range(30)])
    listed = [{"metric": name, "weight_by_size": by_size} for name in names]
    write_group(project, aggregate_metric_list=listed)
    server.script = echoing({"rare": -4.0})
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")

    share, found = 0.25 if by_size else 0.5, project.summary["totals"]["metrics"]
    assert [found[name] for name in names] == pytest.approx(
        [
            share * math.e ** (9 / 4) + (1 - share) * math.e ** (7 / 8),
            (share * 9 / 13 + (1 - share) * 7 / 16) / math.log(2),
        ]
    )
    for name in names:
        gate = "--llm-baseline=base.jsonl", f"--llm-max-rise={name}=5%", "--llm-html=report.html"
        server.script = echoing({"rare": -4.0})
        assert project.run(*gate).ret == 0
        server.script = worse = echoing({"rare": -5.0})
        assert "Gate: fail" in project.run(*gate).text
        server.script = lambda call, worse=worse: (
            failure(400, "no") if "rare" in call.prompt else worse(call)
        )
        assert project.run(*gate).ret != 0


def test_a_group_with_a_refused_task_names_the_others(project):
    write_task(project, "few", GENERATE | {"repeats": 4})
    write_task(project, "many", GENERATE)
    write_group(project)
    assert "Name one that can be: many." in project.run().text


def test_partial_credit_is_no_error_and_no_pass(project, server):
    write_task(project, "part", GENERATE)
    scorer = "def score(doc, said): return {'exact_match': 0.5 if said[0] == 'half' else 0}"
    project.write("tasks/own.py", scorer)
    keys = yaml.safe_dump(json.loads((project.path / "tasks/part.yaml").read_text()))
    project.write("tasks/part.yaml", f"{keys}process_results: !function own.score")
    server.play("half")
    project.run()
    assert project.totals("errors", "passed") == (0, 0)
    assert project.summary["totals"]["metrics"]["exact_match"] == 0.5


def test_a_task_gets_its_metadata_and_each_length_its_metric_as_in_ruler(project, server):
    project.write(
        "tasks/own.py",
        """
        import datasets
        from lm_eval.tasks.ruler.common_utils import aggregate_metrics, process_results
        def made(max_seq_lengths, **_):
            rows = [
                {"input": f"{size} {n}", "outputs": [f"v{n}"], "max_length": size}
                for size in max_seq_lengths if size > 0 for n in range(4)
            ]
            return {"test": datasets.Dataset.from_list(rows)}
        """,
    )
    project.write(
        "tasks/needle.yaml",
        """
        task: needle
        dataset_path: ""
        test_split: test
        custom_dataset: !function own.made
        doc_to_text: "{{input}}"
        doc_to_target: "{{outputs}}"
        process_results: !function own.process_results
        generation_kwargs: {until: [], do_sample: false}
        metric_list:
          - {metric: "4096", aggregation: !function own.aggregate_metrics , higher_is_better: true}
        """,
    )
    wanted = "{task: tasks/needle.yaml, metadata: {max_seq_lengths: [4096, 8192]}}"
    project.write("s.llm.yaml", f"lm_eval: {wanted}")
    server.script = lambda call: "v1" if "8192" in call.prompt else f"v{call.prompt[-1]}"

    project.run("--llm-min=lm_eval_8192=20%")

    metrics = project.summary["totals"]["metrics"]
    assert (
        metrics["lm_eval_4096"],
        metrics["lm_eval_8192"],
        project.totals("errors", "passed"),
    ) == (
        1,
        0.25,
        (0, 5),
    )
