"""Run lm-eval's own task definitions through `lm_eval:` and through lm-eval, and compare.

    python benchmarks/lm_eval_bridge.py [ITEMS] [TASK...]

The hub's datasets are not needed: rows of MMLU and GSM8K are put in each task's layout.
"""

import csv
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from data import data_path
from peers import environment, lm_eval_command, task_folder, write_task

from pytest_llmgrade.records.reader import Record
from pytest_llmgrade.reports.table import render_table

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BATCH = 8


def layouts(count):
    """For each task: its definition, and its rows."""
    rows = [
        row for path in sorted(data_path("mmlu/test").iterdir()) for row in csv.reader(path.open())
    ]
    quiz = [(q, options, "ABCD".index(a)) for q, *options, a in rows[:count]]
    maths = {
        split: [json.loads(line) for line in data_path(f"gsm8k/{split}.jsonl").open()]
        for split in ("train", "test")
    }
    texts = [row["question"].rstrip("?.") for row in maths["test"][:count]]
    arc = [
        {"question": q, "choices": {"text": its, "label": list("ABCD")}, "answerKey": "ABCD"[at]}
        for q, its, at in quiz
    ]
    swag = [
        {"activity_label": "Quiz", "ctx_a": q, "ctx_b": "it is", "endings": its, "label": str(at)}
        for q, its, at in quiz
    ]
    wino = [
        {"sentence": f"{q} _ is the answer.", "answer": str(1 + n % 2)}
        | dict(zip(("option1", "option2")[:: 1 - n % 2 * 2], (its[at], its[at - 1]), strict=True))
        for n, (q, its, at) in enumerate(quiz)
        if "_" not in q
    ]
    pages = [{"page": "\n".join(texts[at : at + 5])} for at in range(0, count, 5)]
    return {
        "arc": ("arc/arc_easy.yaml", {"train": arc, "validation": arc, "test": arc}),
        "hellaswag": ("hellaswag/hellaswag.yaml", {"train": swag, "validation": swag}),
        "winogrande": ("winogrande/default.yaml", {"train": wino, "validation": wino}),
        "lambada": ("lambada/lambada_openai.yaml", {"test": [{"text": text} for text in texts]}),
        "wikitext": (
            "wikitext/wikitext.yaml",
            dict.fromkeys(("train", "validation", "test"), pages),
        ),
        "gsm8k": ("gsm8k/gsm8k.yaml", maths | {"test": maths["test"][: count // 10]}),
    }


def timed(command, folder):
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment(folder), capture_output=True)
    if done.returncode > 1:
        sys.exit((done.stdout + done.stderr).decode()[-3000:])
    return time.perf_counter() - started


def compared(folder, task):
    arguments = ["--model", "hf", "--model_args", f"pretrained={MODEL},dtype=float32"]
    arguments += ["--device", "cpu", "--batch_size", BATCH, "--log_samples", "-o", task]
    theirs = timed(lm_eval_command(sys.executable, folder, [task], *arguments), folder)
    (folder / f"{task}.llm.yaml").write_text(f"lm_eval: {task}.yaml\n")
    options = [f"--llm-model=hf:{MODEL}", f"--llm-save={task}.jsonl", "--llm-summary=summary.json"]
    ours = timed([sys.executable, "-m", "pytest", f"{task}.llm.yaml", *options], folder)

    trials = sorted(Record(folder / f"{task}.jsonl"), key=lambda trial: trial.item.id)
    logged = map(json.loads, next((folder / task).rglob("samples_*")).open())
    rows = sorted(
        (r for r in logged if r["filter"] != "flexible-extract"), key=lambda r: r["doc_id"]
    )
    same_reply = same_score = 0
    for row, trial in zip(rows, trials, strict=True):
        said = [each[0][0] if isinstance(each[0], list) else each[0] for each in row["resps"]]
        pairs = zip(said, trial.reply.likelihoods, strict=False)
        is_close = all(abs(float(one) / other - 1) < 1e-3 for one, (other, _) in pairs)
        same_reply += is_close if trial.reply.likelihoods else said == [trial.reply.text]
        score = row.get("acc", row.get("exact_match"))
        same_score += score is None or bool(score) == trial.verdict.passed
    results = json.loads(next((folder / task).rglob("results_*")).read_text())["results"][task]
    metrics = json.loads((folder / "summary.json").read_text())["totals"]["metrics"]
    name, figure = next((k, v) for k, v in results.items() if "," in k and "stderr" not in k)
    figures = f"{figure:.4f}", f"{metrics[name.partition(',')[0]]:.4f}"
    return [len(rows), same_reply, same_score, name, *figures, f"{theirs:.0f}", f"{ours:.0f}"]


def main(count="200", *chosen):
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, (definition, splits) in layouts(int(count)).items():
            if name in chosen or not chosen:
                task = f"local_{name}"
                write_task(Path(scratch), task, task_folder(sys.executable) / definition, splits)
                rows.append([name, *compared(Path(scratch), task)])
                print(*rows[-1], file=sys.stderr)
    headers = ["", "items", "same reply", "same score", "metric", "lm-eval", "ours"]
    print(*render_table([*headers, "lm-eval, s", "ours, s"], rows), sep="\n")
    return any(len(set(row[1:4])) > 1 for row in rows)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
