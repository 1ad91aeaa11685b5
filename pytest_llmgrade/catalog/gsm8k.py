"""GSM8K (Cobbe and others, 2021)."""

import random
from typing import Any

from ..types import Item
from .shots import turns
from .sources import File, Source, cells, on_github

URL = on_github("openai/grade-school-math", "3101c7d5072418e28b9008a6636bde82a006892c")

_TEST = File(
    "grade_school_math/data/test.jsonl", "3730d312f6e3440559ace48831e51066", also=["test*"]
)
_TRAIN = File(
    "grade_school_math/data/train.jsonl", "17f347dc51477c50d4efb83959dbb7c5", also=["train*"]
)


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    train = source.rows(_TRAIN) if "lm-eval" in variants else []
    pool = [cells(row, "question", "answer") for row in train]
    draw = random.Random(1234)  # as lm-eval draws five examples for each item, in their order
    items = []
    for at, row in enumerate(source.rows(_TEST)):
        question, solution = map(str, cells(row, "question", "answer"))
        shots = ((f"Question: {q}\nAnswer:", a) for q, a in draw.sample(pool, min(5, len(pool))))
        target = solution.rpartition("####")[2].strip()
        items.append(
            Item(f"{at:04}", question, target, kind="number", fields={"shots": turns("", shots)})
        )
    return {
        "items": items,
        "submit": "answer_is",
        "generate": {"max_tokens": 1024, "thinking_max_tokens": 16384, "stop": ["\nQuestion:"]},
        "default_variants": ["zero_shot"],
        "variants": {
            "zero_shot": {"prompt": "Question: {{ input }}\n\nWork it out step by step."},
            "lm-eval": {
                "history": "shots",
                "prompt": "Question: {{ input }}\nAnswer:",
                "submit": {"lm-eval": "gsm8k"},
            },
        },
    }
