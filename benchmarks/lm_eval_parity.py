"""Show that the contract `lm-eval` sends lm-eval's prompts and gives its scores, item by item.

    python benchmarks/lm_eval_parity.py PEERS/bin/python [hf] [completions] [chat]

`hf` runs both on one local model. The other two use a scripted server whose replies are right in
many shapes, which a small model's seldom are.
"""

import csv
import hashlib
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from data import data_path
from loopback import serving
from peers import environment, lm_eval_command, task_folder, write_rows, write_task

from pytest_llmgrade.catalog.bbh import TASKS
from pytest_llmgrade.models.request import Generation, Request
from pytest_llmgrade.records.reader import Record
from pytest_llmgrade.reports.table import render_table

MODEL = "HuggingFaceTB/SmolLM2-135M"
LOCAL_TOKENS = 96
SHAPES = (
    *("{}", " {}", " {}.", " {}\nMore.", " ({})", " ${}$", " It is ${}$.", " $x={}$", " {},"),
    *("So the answer is {}.", "So the answer is {}", "So the answer is {}. ", "The answer is {}."),
    *("So the answer is ({}).", "So the answer is **{}**.", "Hm.\n\nSo the answer is {}."),
    *("So the answer is 0.\nNo, the answer is {}.", "Quite so. So the answer is {}.", ""),
    *("#### {}", "#### {}.", "#### {}.00", "#### ${}", "#### 1\n#### {}", "<think>a</think>{}"),
)


def json_lines(path, count=None):
    return [json.loads(line) for line in path.read_text().splitlines()[:count]]


def prepare(folder, definitions, count, bbh_tasks):
    """Writes the same items for both. Gives each of lm-eval's tasks with our benchmark for it."""
    ours, tasks = folder / "ours", {}

    def add(name, definition, splits, benchmark):
        write_task(folder, f"local_{name}", definitions / definition, splits)
        tasks[f"local_{name}"] = benchmark

    (ours / "bbh").mkdir(parents=True)
    (ours / "cot-prompts").symlink_to(data_path("bbh/cot-prompts"))
    for task in bbh_tasks:
        rows = json.loads(data_path(f"bbh/bbh/{task}.json").read_text())["examples"][:count]
        (ours / f"bbh/{task}.json").write_text(json.dumps(rows))
        add(task, f"bbh/cot_fewshot/{task}.yaml", {"test": rows}, f"bbh,data={ours}")

    splits = {"test": json_lines(data_path("gsm8k/test.jsonl"), count)}
    splits["train"] = json_lines(data_path("gsm8k/train.jsonl"))
    for split, rows in splits.items():
        write_rows(ours / f"gsm8k/{split}.jsonl", rows)
    add("gsm8k", "gsm8k/gsm8k.yaml", splits, f"gsm8k,data={ours}/gsm8k")

    rows = json_lines(data_path("math500/test.jsonl"), count if count < 20 else None)
    data = write_rows(ours / "math500/test.jsonl", rows)
    add("math500", "hendrycks_math/hendrycks_math500.yaml", {"test": rows}, f"math500,data={data}")

    with data_path("mmlu/test/anatomy_test.csv").open() as file:
        rows = [
            {
                "subject": "anatomy",
                "question": q,
                "choices": choices,
                "answer": "ABCD".index(answer),
            }
            for q, *choices, answer in list(csv.reader(file))[: 4 * count]
        ]
    benchmark = f"mmlu,data={write_rows(ours / 'mmlu/test.jsonl', rows)}"
    add("mmlu", "mmlu/generative/mmlu_anatomy.yaml", {"test": rows, "dev": rows}, benchmark)
    add("likelihood", "mmlu/default/mmlu_anatomy.yaml", {"test": rows, "dev": rows}, benchmark)

    # The copy has no validation rows, so five of its test rows stand in for them.
    rows = [
        r for r in json_lines(data_path("mmlu_pro/test_sample.jsonl")) if r["category"] == "math"
    ]
    worked = "A: Let's think step by step. The answer is ({answer})."
    splits = {"test": rows[5 : 5 + count]}
    splits["validation"] = [row | {"cot_content": worked.format(**row)} for row in rows[:5]]
    for split, rows in splits.items():
        write_rows(ours / f"mmlu_pro/{split}.jsonl", rows)
    add("mmlu_pro", "mmlu_pro/mmlu_pro_math.yaml", splits, f"mmlu_pro,data={ours}/mmlu_pro")
    return tasks


def scripted(folder):
    targets = {}
    for path in folder.glob("*.test.jsonl"):
        for row in json_lines(path):
            target = row.get("target", row.get("answer"))
            target = "ABCD"[target] if isinstance(target, int) else target.rpartition("#### ")[2]
            targets[(row.get("input") or row.get("question") or row["problem"]).strip()] = target

    async def script(body):
        prompt = body["prompt"] if "prompt" in body else body["messages"][-1]["content"]
        prompt = prompt[0] if isinstance(prompt, list) else prompt
        asked = max(targets, key=lambda q: prompt.rfind(q) + len(q) if q in prompt else 0)
        draw = random.Random(hashlib.sha256(asked.encode()).digest())
        target = targets[asked].replace("\\frac", draw.choice(("\\frac", "\\dfrac")))
        text = draw.choice(SHAPES).format(target)
        for stop in body.get("stop") or ():
            text = text.partition(stop)[0]
        return {"content": text}

    return script


def theirs(python, folder, tasks, mode, url):
    options = {
        "hf": ["hf", "--model_args", f"pretrained={MODEL},dtype=float32", "--device", "cpu"],
        "completions": ["local-completions", "--model_args", f"base_url={url}/completions"],
        "chat": ["local-chat-completions", "--model_args", f"base_url={url}/chat/completions"],
    }[mode]
    if mode == "hf":
        options += ["--gen_kwargs", f"max_gen_toks={LOCAL_TOKENS}", "--batch_size", "4"]
    else:
        options[2] += ",model=m,tokenizer_backend=None,tokenized_requests=False"
        if mode == "chat":
            options.append("--apply_chat_template")
    command = lm_eval_command(python, folder, tasks, "--model", *options, "--log_samples")
    done = subprocess.run(
        [*command, "-o", folder / "out"], env=environment(folder), capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr[-3000:])
    for task in tasks:
        rows = json_lines(next((folder / "out").rglob(f"samples_{task}_2*")))
        yield (
            task,
            sorted(
                (r for r in rows if r["filter"] != "flexible-extract"), key=lambda r: r["doc_id"]
            ),
        )


def ours(folder, tasks, mode, url):
    model = {
        "hf": f"hf:{MODEL},max_tokens={LOCAL_TOKENS}",
        "completions": f"openai:m,api=completions,base_url={url}",
        "chat": f"openai:m,base_url={url}",
    }[mode]
    specs = dict.fromkeys(tasks.values(), "lm-eval")
    bbh = "+".join(task.removeprefix("local_") for task in tasks if tasks[task].startswith("bbh"))
    flags = [
        f"--llm-benchmark={spec},variants={variant}"
        + ("+loglikelihood" if spec.startswith("mmlu,") and mode == "hf" else "")
        + (f",tasks={bbh}" if spec.startswith("bbh") else "")
        for spec, variant in specs.items()
    ]
    command = [
        sys.executable,
        "-m",
        "pytest",
        *flags,
        f"--llm-model={model}",
        "--llm-save=run.jsonl",
    ]
    subprocess.run(command, cwd=folder, capture_output=True)
    found = {}
    for trial in sorted(Record(folder / "run.jsonl"), key=lambda trial: trial.item.id):
        name = trial.item.task if trial.key.suite == "bbh" else trial.key.suite
        found.setdefault(f"local_{'likelihood' if trial.reply.logprobs else name}", []).append(
            trial
        )
    order = [str(row["question_id"]) for row in json_lines(folder / "local_mmlu_pro.test.jsonl")]
    found["local_mmlu_pro"].sort(key=lambda trial: order.index(trial.item.id))
    return found


def agreement(row, trial, mode):
    prompt, messages = row["arguments"]["gen_args_0"]["arg_0"], trial.request["messages"]
    if mode == "chat":
        sent = json.loads(prompt[0])
        same_prompt = [{k: m[k] for k in ("role", "content")} for m in sent] == messages
    else:
        same_prompt = prompt == Request(messages, Generation(verbatim=True)).plain_prompt()
    if trial.reply.logprobs:
        pairs = zip(row["resps"], trial.reply.logprobs.values(), strict=True)
        same_reply = all(abs(float(theirs[0][0]) - own) < 1e-3 for theirs, own in pairs)
    else:
        same_reply = row["resps"][0][0] == trial.reply.text
    score = row[row["metrics"][0]]
    return 1, same_prompt, same_reply, score == trial.verdict.passed, score, trial.verdict.passed


def main(python, *modes):
    rows = []
    for mode in modes or ("completions", "chat", "hf"):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            shape = (
                (6, ["boolean_expressions", "sports_understanding"])
                if mode == "hf"
                else (40, TASKS)
            )
            tasks = prepare(folder, task_folder(python), *shape)
            if mode != "hf":
                del tasks["local_likelihood"]
            with serving(scripted(folder)) as url:
                own, totals = ours(folder, tasks, mode, url), {}
                for task, logged in theirs(python, folder, tasks, mode, url):
                    label = "bbh" if tasks[task].startswith("bbh") else task.removeprefix("local_")
                    pairs = zip(logged, own[task], strict=True)
                    totals.setdefault(label, []).extend(agreement(*pair, mode) for pair in pairs)
        rows += [
            [f"{mode} {k}", *(int(sum(c)) for c in zip(*v, strict=True))] for k, v in totals.items()
        ]
    headers = ["", "items", "same prompt", "same reply", "same score", "lm-eval", "passed"]
    print(*render_table(headers, rows), sep="\n")
    return any(len(set(row[1:5])) > 1 for row in rows)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
