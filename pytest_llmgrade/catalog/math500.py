"""MATH-500: the problems of MATH (Hendrycks and others, 2021) that Lightman and others chose."""

from typing import Any

from ..suites.tables import column_key
from ..types import Item
from .sources import File, Source, cells, on_the_hub

URL = on_the_hub("HuggingFaceH4/MATH-500", "6e4ed1a2a79af7d8630a6b768ec859cb5af4d3be")

_TEST = File("test.jsonl", "35dc41080a3680858b27fa7e0533d2d5", also=["test*"])


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    items = []
    for at, row in enumerate(source.rows(_TEST)):
        problem, answer, subject, level = map(
            str, cells(row, "problem", "answer", "subject", "level")
        )
        task = column_key(subject.replace("&", "and"))
        items.append(
            Item(f"{at:03}", problem, answer, kind="math", tags=(f"level_{level}",), task=task)
        )
    return {
        "items": items,
        "submit": "boxed",
        "generate": {"max_tokens": 2048, "thinking_max_tokens": 32768, "stop": ["\nProblem:"]},
        "default_variants": ["zero_shot"],
        "variants": {
            "zero_shot": {"prompt": "Problem: {{ input }}\n\nWork it out step by step."},
            "lm-eval": {
                "prompt": "Problem: {{ input }}\nAnswer:",
                "submit": {"lm-eval": "math500"},
            },
        },
    }
