"""MMLU (Hendrycks and others, 2021)."""

import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._util.files import open_text, shown
from ..errors import InputError
from ..grading.question import LETTERS
from ..types import Item
from .shots import turns
from .sources import File, Source, cells, on_the_hub

URL = on_the_hub("cais/mmlu", "c30699e8356da336a370243923dbaf21066bb9fe")

LETTERED = (
    "{% for choice in choices %}{{ 'ABCDEFGHIJ'[loop.index0] }}. {{ choice%s }}\n{% endfor %}"
)

_TEST = File("all/test-00000-of-00001.parquet", rows=14042, also=["test*.*"])


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    items, seen = [], Counter[str]()
    for subject, question, choices, letter in _questions(source):
        about = subject.replace("_", " ")
        heading = f"The following are multiple choice questions (with answers) about {about}.\n\n"
        fields = {"about": about, "heading": turns(heading)}
        id, seen[subject] = f"{subject}-{seen[subject]:04}", seen[subject] + 1
        items.append(Item(id, question, letter, (), choices, "choice", fields=fields, task=subject))
    as_lm_eval = {
        "history": "heading",
        "prompt": "{{ input | trim }}\n" + LETTERED.replace("%s", "") + "Answer:",
    }
    asked = {"prompt": "Answer this question on {{ about }}.\n\nQuestion: {{ input }}"}
    return {
        "items": items,
        "submit": "answer_is",
        "generate": {"max_tokens": 1024, "thinking_max_tokens": 16384, "stop": ["\nQuestion:"]},
        "default_variants": ["zero_shot"],
        "variants": {
            "zero_shot": asked,
            "shuffled": {**asked, "shuffle": True},
            "lm-eval": {**as_lm_eval, "submit": {"lm-eval": "mmlu"}},
            "loglikelihood": {**as_lm_eval, "scoring": "loglikelihood"},
        },
    }


def _questions(source: Source) -> Iterator[tuple[str, str, tuple[str, ...], str]]:
    """From the hub's one table, or from the original's CSV files, one for each subject."""
    folder = source.data if source.data and source.data.is_dir() else None
    tables = sorted(folder.rglob("*_test.csv")) if folder else []
    for path in tables:
        yield from _from_csv(path)
    for row in () if tables else source.rows(_TEST):
        subject, question, choices, index = cells(row, "subject", "question", "choices", "answer")
        yield subject, question, tuple(map(str, choices)), LETTERS[int(index)]


def _from_csv(path: Path) -> Iterator[tuple[str, str, tuple[str, ...], str]]:
    with open_text(path) as file:
        reader = csv.reader(file)
        for row in filter(any, reader):
            if len(row) != 6 or row[5] not in ("A", "B", "C", "D"):
                raise InputError(
                    f"{shown(path)}:{reader.line_num}: a row has a question, four options and a "
                    "letter, with commas between them, and there is no header."
                )
            yield path.name.removesuffix("_test.csv"), row[0], tuple(row[1:5]), row[5]
