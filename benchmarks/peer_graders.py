"""The peers' graders. Run by grading.py, with the Python of an environment that has them.

Reads replies as JSON on standard input, and writes each peer's verdicts.
"""

import json
import sys
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from types import SimpleNamespace

import lm_eval
from lm_eval.api.metrics import exact_match_hf_evaluate
from lm_eval.filters import build_filter_ensemble
from lm_eval.tasks._yaml_loader import load_yaml
from math_verify import (
    ExprExtractionConfig,
    LatexExtractionConfig,
    StringExtractionConfig,
    parse,
    verify,
)

TASK_FILES = {
    "gsm": "gsm8k/gsm8k-cot.yaml",
    "mmlu": "mmlu/flan_cot_zeroshot/_mmlu_flan_cot_zeroshot_template_yaml",
    "mmlu_pro": "mmlu_pro/_default_template_yaml",
}


@cache
def task_config(name):
    return load_yaml(Path(lm_eval.__file__).parent / "tasks" / name)


def lm_eval_verdict(row):
    """With the most forgiving filter that lm-eval ships for the task."""
    if row["kind"] == "math":
        return math_verify_verdict(row)
    source = row.get("source") or {"number": "gsm", "choice": "mmlu"}.get(row["kind"])
    if source is None or source.startswith("evouna"):  # as its TriviaQA task does
        options = {"ignore_case": True, "ignore_punctuation": True}
        said, targets = [row["response"].strip()], row.get("targets") or [row["target"]]
        return any(exact_match_hf_evaluate(said, [t], **options)["exact_match"] for t in targets)
    config = task_config(TASK_FILES.get(source) or f"bbh/cot_zeroshot/{row['task']}.yaml")
    chosen = max(config["filter_list"], key=lambda each: "flexible" in each["name"])
    steps = [
        (s["function"], {k: v for k, v in s.items() if k != "function"}) for s in chosen["filter"]
    ]
    doc = {"input": row["question"], "question": row["question"], "choices": row["choices"]}
    instance = SimpleNamespace(resps=[row["response"]], doc=doc, filtered_resps={})
    build_filter_ensemble("chosen", steps).apply([instance])
    bracketed = row["kind"] == "choice" and source != "mmlu_pro"
    target = f"({row['target'].strip('()')})" if bracketed else row["target"]
    metric = config["metric_list"][0]
    options = {key: metric[key] for key in metric if key.startswith(("ignore", "regexes"))}
    found = instance.filtered_resps["chosen"]
    return exact_match_hf_evaluate([found], [target], **options)["exact_match"] == 1


def math_verify_verdict(row):
    if row["kind"] in ("math", "number", None):
        targets = [LatexExtractionConfig(), ExprExtractionConfig()]
        return verify(parse(f"${row['target']}$"), parse(row["response"], targets))
    words = ("True", "False", "Yes", "No", "yes", "no", "valid", "invalid", row["target"])
    strings = tuple(ascii_uppercase[: len(row["choices"])]) if row["kind"] == "choice" else words
    found = parse(row["response"], [StringExtractionConfig(strings=strings)])
    return bool(found) and str(found[0]).lower() == row["target"].lower()


def main():
    rows = json.load(sys.stdin)
    peers = {"lm-eval": lm_eval_verdict, "math-verify": math_verify_verdict}
    print(json.dumps({name: [bool(peer(row)) for row in rows] for name, peer in peers.items()}))


if __name__ == "__main__":
    main()
