"""Hold our verdicts on real tool calls against those of BFCL's own checker.

    pip install --no-deps --target FOLDER bfcl_eval
    python benchmarks/bfcl_agreement.py FOLDER RUN...

Each RUN is a record of `--llm-benchmark=bfcl`.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from types import SimpleNamespace

from data import data_path

from pytest_llmgrade.records.reader import Record


def their_checker(folder):
    """Its list of models imports every provider's package, and only one flag of it is read."""
    sys.path.insert(0, folder)
    models = defaultdict(lambda: SimpleNamespace(underscore_to_dot=True))
    sys.modules["bfcl_eval.constants.model_config"] = SimpleNamespace(MODEL_CONFIG_MAPPING=models)
    from bfcl_eval.constants.enums import Language
    from bfcl_eval.eval_checker.ast_eval.ast_checker import ast_checker

    return lambda tools, made, truth, task: ast_checker(
        tools, made, truth, Language.PYTHON, task, "any"
    )


def column(pattern, name):
    rows = (json.loads(line) for path in data_path("bfcl").glob(pattern) for line in path.open())
    return {row["id"]: row[name] for row in rows}


def main(folder, *runs):
    check, counts = their_checker(folder), Counter()
    tools, truths = column("*.json", "function"), column("possible_answer/*", "ground_truth")
    for trial in (trial for run in runs for trial in Record(Path(run))):
        item, verdict = trial.item, trial.verdict
        if item.target and verdict is not None and verdict.submitted:
            made = [{call.name: call.arguments} for call in trial.reply.calls]
            theirs = check(tools[item.id], made, truths[item.id], item.task)
            counts[theirs["valid"], verdict.correct] += 1
            if theirs["valid"] != verdict.correct:
                print(item.id, f"ours: {verdict.correct}", verdict.answer, theirs["error"])
    total, agreed = counts.total(), counts[True, True] + counts[False, False]
    right = counts[True, True] + counts[True, False]
    print(f"{agreed} of {total} agree. The commoner verdict alone: {max(right, total - right)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
