"""BIG-Bench Hard (Suzgun and others, 2022)."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._util.files import open_text, shown
from ..errors import InputError
from ..suites.rows import read_rows
from ..types import Item
from .shots import turns
from .sources import File, Source, cells, on_github

URL = on_github("suzgunmirac/BIG-Bench-Hard", "9ee07bd481feebf959a6b59d61ea57bdcf30964d")

# Each task's kind, and how the checksums of its items and of its prompt start.
TASKS = {
    "boolean_expressions": ("boolean", "ea6c754ec005e2d3", "685affba97425cdf"),
    "causal_judgement": ("boolean", "6e8bca44dd402008", "14377e36cccb084b"),
    "date_understanding": ("choice", "0148d4ac5fca05b2", "a0a13c392f689a18"),
    "disambiguation_qa": ("choice", "cf06df9ebf911b88", "794fd259297972a4"),
    "dyck_languages": ("text", "3f9badedf15c2be1", "b0836603007ec659"),
    "formal_fallacies": ("boolean", "4c1adb664821157f", "10c06cc362520e9b"),
    "geometric_shapes": ("choice", "07be68a124420caa", "f36d9893507eb518"),
    "hyperbaton": ("choice", "b6d7f55c75f5d02f", "19898af91c35cb26"),
    "logical_deduction_five_objects": ("choice", "d2df31394b903b7f", "4ed65246c0c1c4b0"),
    "logical_deduction_seven_objects": ("choice", "2896c7e3482eea31", "4ed65246c0c1c4b0"),
    "logical_deduction_three_objects": ("choice", "e590fae72e3a6041", "4ed65246c0c1c4b0"),
    "movie_recommendation": ("choice", "a8b53a87ee21a865", "cdf765634713b057"),
    "multistep_arithmetic_two": ("number", "c9d5a6433c9b7825", "a546e0b7cde09037"),
    "navigate": ("boolean", "b7944dfd3c81da5c", "dc2fd733f1867b8c"),
    "object_counting": ("number", "8acef14dbbdd40d2", "e51ffc03fd713a13"),
    "penguins_in_a_table": ("choice", "bb87ee449698eee5", "33be137e76c2a6af"),
    "reasoning_about_colored_objects": ("choice", "0a8850cf95166020", "e4ea02d05b13e8ed"),
    "ruin_names": ("choice", "b6f723aef2bafdd4", "731446c6c66bb525"),
    "salient_translation_error_detection": ("choice", "becf3eb8dd53c821", "2c8367f75092202c"),
    "snarks": ("choice", "54a0661fe2de0616", "35084a2a0b86bc40"),
    "sports_understanding": ("boolean", "63ca262858f61768", "2058a9bed717a6ed"),
    "temporal_sequences": ("choice", "92a1189faaa84aac", "3e7ebf1e20abe3e2"),
    "tracking_shuffled_objects_five_objects": ("choice", "2063a46a4fb48423", "2ef54cb2a72052ad"),
    "tracking_shuffled_objects_seven_objects": ("choice", "b59fd05b850c37cf", "2ef54cb2a72052ad"),
    "tracking_shuffled_objects_three_objects": ("choice", "546cc7bf10c6a01a", "2ef54cb2a72052ad"),
    "web_of_lies": ("boolean", "3e60323f8514a107", "c8025ca65ab7f089"),
    "word_sorting": ("list", "2a6132d2c99f00d0", "a2cdbcfe23abaa97"),
}

_CUE = "A: Let's think step by step."
_STOP = ["\n\nQ:"]


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    chosen = {task: TASKS[task] for task in TASKS if task in tasks} or TASKS
    paths = source.paths(
        *(File(f"bbh/{task}.json", sha256) for task, (_, sha256, _) in chosen.items()),
        *(File(f"cot-prompts/{task}.txt", sha256) for task, (_, _, sha256) in chosen.items()),
    )
    files = zip(chosen, paths, paths[len(chosen) :], strict=False)
    return {
        "items": [item for task, data, prompt in files for item in _items(task, data, prompt)],
        "submit": "answer_is",
        "generate": {"max_tokens": 1024, "thinking_max_tokens": 16384, "stop": _STOP},
        "default_variants": ["cot"],
        "variants": {
            "cot": {
                "history": "cot",
                "prompt": f"Q: {{{{ input }}}}\n{_CUE}",
                "instruction": False,
            },
            "direct": {
                "history": "direct",
                "prompt": "Q: {{ input }}\nA:",
                "submit": "exact",
                "instruction": False,
                "generate": {"max_tokens": 256, "thinking_max_tokens": 16384},
            },
            "zero_shot": {"prompt": "{{ description }}\n\nQ: {{ input }}"},
            "lm-eval": {
                "history": "lm_eval",
                "prompt": f"Q: {{{{ input }}}}\n{_CUE}\n\n",  # Jinja drops one last line break
                "submit": {"lm-eval": "bbh"},
            },
        },
    }


def _items(task: str, data: Path, prompt: Path) -> Iterator[Item]:
    fields, kind = _prompts(prompt), TASKS[task][0]
    # Ids are by place, since a few inputs occur twice, even with different targets.
    for at, row in enumerate(read_rows(data)):
        question, target = map(str, cells(row, "input", "target"))
        # Commas split a few titles over several options, and then the target is the title.
        is_odd = kind == "choice" and not re.fullmatch(r"\([A-Z]\)", target)
        yield Item(
            f"{task}-{at:03}",
            question,
            target,
            kind="text" if is_odd else kind,
            tags=("odd_target",) if is_odd else (),
            fields=fields,
            task=task,
        )


def _prompts(path: Path) -> dict[str, Any]:
    with open_text(path) as file:
        description, *worked = file.read().rpartition("\n-----\n")[2].strip().split("\n\nQ: ")
    shots = [(f"Q: {asked}", said) for asked, _, said in (w.partition(f"\n{_CUE}") for w in worked)]
    if not shots or not all(said for _, said in shots):
        raise InputError(f"{shown(path)} has no worked examples. Is this the benchmark's file?")
    brief = description.partition("\n\n")[0]
    answers = [said.rpartition("the answer is ")[2].removesuffix(".") for _, said in shots]
    return {
        "description": brief,
        # What parts the cue from the reasoning is a line break in most tasks, and a space in one.
        "cot": turns(description, ((f"{q}\n{_CUE}{a[0]}", a[1:]) for q, a in shots)),
        "direct": turns(brief, ((f"{q}\nA:", a) for (q, _), a in zip(shots, answers, strict=True))),
        "lm_eval": turns(f"{description}\n\n", ((f"{q}\n{_CUE}\n", a[1:]) for q, a in shots)),
    }
