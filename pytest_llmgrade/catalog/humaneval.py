"""HumanEval (Chen and others, 2021)."""

from typing import Any

from ..grading.kinds.code import tests_in
from ..suites.identity import with_ids
from ..suites.variant import blaming
from ..types import Item
from .sources import File, Source, cells, on_github

URL = on_github("openai/human-eval", "6d43fb980f9fee3c892a914eda09951f772ad10d")

_PROBLEMS = File(
    "data/HumanEval.jsonl.gz",
    "b796127e635a67f93fb35c04f4cb03cf",
    also=["HumanEval.jsonl", "*.parquet", "*/test*.parquet"],
    stands_alone=True,
)
# Where a base model has finished the function, and goes on to something else.
_STOP = ["\nclass ", "\ndef ", "\n#", "\nif ", "\nprint"]


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    items, rows = [], source.rows(_PROBLEMS)
    for row in rows:
        id, prompt, name, test = map(str, cells(row, "task_id", "prompt", "entry_point", "test"))
        target = {"tests": f"{test.strip()}\n\ncheck({name})", "starter": prompt}
        with blaming(row.where):
            tests_in(target)
        items.append(Item(id.replace("/", "-"), prompt, target, kind="code"))
    return {
        "items": with_ids(items, [row.where for row in rows]),
        "generate": {"max_tokens": 1024, "thinking_max_tokens": 16384},
        "default_variants": ["instruct"],
        "variants": {
            "instruct": {"prompt": "Complete this function.\n\n```python\n{{ input | trim }}\n```"},
            "completion": {
                "submit": "exact",
                "instruction": False,
                "generate": {"stop": _STOP, "verbatim": True},
            },
        },
    }
