"""MMLU-Pro (Wang and others, 2024)."""

from collections import defaultdict
from typing import Any

from ..grading.question import LETTERS
from ..suites.tables import column_key
from ..types import Item, Message
from .mmlu import LETTERED
from .shots import turns
from .sources import File, Source, cells, on_the_hub

URL = on_the_hub("TIGER-Lab/MMLU-Pro", "527feea0afed1de15a8c115abf7be4c912123315")

_TEST = File("data/test-00000-of-00001.parquet", rows=12032, also=["test*.*"])
_WORKED = File("data/validation-00000-of-00001.parquet", rows=70, also=["validation*.*"])
_CUE = "Let's think step by step."


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    shots = _shots(source) if "lm-eval" in variants else {}
    items = []
    for row in source.rows(_TEST):
        id, question, options, letter, about = cells(
            row, "question_id", "question", "options", "answer", "category"
        )
        fields = {"about": about, "shots": shots.get(about, [])}
        choices, task = tuple(map(str, options)), column_key(about)
        items.append(
            Item(str(id), question, letter, (), choices, "choice", fields=fields, task=task)
        )
    asked = {
        "prompt": "Answer this question on {{ about }}, step by step.\n\nQuestion: {{ input }}"
    }
    lettered = LETTERED.replace("%s", " | trim")
    return {
        "items": items,
        "submit": "answer_is",
        "generate": {"max_tokens": 2048, "thinking_max_tokens": 32768, "stop": ["\nQuestion:"]},
        "default_variants": ["zero_shot"],
        "variants": {
            "zero_shot": asked,
            "shuffled": {**asked, "shuffle": True},
            "lm-eval": {
                "history": "shots",
                "prompt": f"Question:\n{{{{ input }}}}\nOptions:\n{lettered}Answer: {_CUE}",
                "submit": {"lm-eval": "mmlu_pro"},
            },
            "loglikelihood": {
                "prompt": f"{{{{ input }}}}\n{lettered}Answer:",
                "scoring": "loglikelihood",
            },
        },
    }


def _shots(source: Source) -> dict[str, list[Message]]:
    examples = defaultdict(list)
    for row in source.rows(_WORKED):
        question, options, worked, about = cells(
            row, "question", "options", "cot_content", "category"
        )
        listed = "".join(
            f"{key}. {text.strip()}\n" for key, text in zip(LETTERS, options, strict=False)
        )
        asked = f"Question:\n{question}\nOptions:\n{listed}Answer: {_CUE}"
        examples[about].append((asked, worked.replace(f"A: {_CUE} ", "")))
    return {
        about: turns(
            f"The following are multiple choice questions (with answers) about {about}. Think step "
            'by step and then finish your answer with "the answer is (X)" where X is the correct '
            "letter choice.\n",
            worked[:5],
        )
        for about, worked in examples.items()
    }
