"""`llmgrade prompt SUITE`: show exactly what the model will receive."""

import argparse
import json
import os
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from ..engine.job import Job
from ..errors import InputError, unknown
from ..models.base import Model
from ..models.images import with_bytes
from ..models.registry import create_model
from ..models.request import Request
from ..models.spec import parse_specs
from ..names import TrialKey
from ..reports.text import printable
from ..suites.suite import named_suite
from ..types import Item, content_text
from .conftests import load_conftest_hooks
from .options import add_base_url_option


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "prompt", help="Show exactly what the model will receive, without asking it."
    )
    parser.add_argument("suite", metavar="SUITE", help="A suite file, or a benchmark's name.")
    parser.add_argument(
        "--llm-model",
        "--model",
        metavar="SPEC",
        default=os.environ.get("LLMGRADE_MODEL", "").partition(";")[0],
        help="Show the text after this model's chat template, or the request to its server.",
    )
    add_base_url_option(parser, "The address of that model's server.")
    parser.add_argument(
        "--llm-seed", type=int, default=0, metavar="S", help="The seed, as in the pytest run."
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--item", metavar="ID", help="Show the item with this id, instead of the first."
    )
    which.add_argument("--all", action="store_true", help="Show every item.")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:

    load_conftest_hooks(Path(options.suite.partition(",")[0]).parent)
    name, suite = named_suite(options.suite, options.llm_seed)
    items = suite.items if options.all else suite.items[:1]
    if options.item is not None:
        items = [item for item in suite.items if item.id == options.item]
        if not items:
            raise InputError(unknown("item", options.item, [item.id for item in suite.items])[:400])
    spec = parse_specs([options.llm_model], options.llm_base_url)[0] if options.llm_model else None
    model = create_model(spec) if spec else None
    for written, variant in product(items, suite.variants):
        item = variant.arranged(written)
        key = TrialKey(name, item.id, spec.label if spec else "", variant.name)
        job = Job(key, item, variant.of(item))
        name_shown = f"{item.id}[{variant.name}]" if variant.name else item.id
        copies = {f"{name_shown}, with {how}": copy for how, copy in job.copies().items()}
        for title, whole in {name_shown: job, **copies}.items():
            for each in whole.scripted_turns() if whole.item.turns else [whole]:
                turn = "" if each.turn is None else f", turn {each.turn + 1}"
                request = each.request(spec, options.llm_seed)
                # A later turn follows the model's own reply, so only its new message is known.
                _show(title + turn, each.item, request, None if each.turn else model)
            if simulation := whole.item.questions[-1].simulation:
                goal = whole.item.turns[-1].question
                print(
                    printable(
                        f"=== item {title}: {simulation.label} goes on, with the goal: {goal}"
                    )
                )
    return 0


def _show(title: str, item: Item, request: Request, model: Model | None) -> None:
    print(printable(f"=== item {title} (kind {item.kind}, target {item.target})"))
    for image in item.images:
        print(printable(f"--- image: {image.path}"))
    if model:
        sent = model.show(replace(request, messages=with_bytes(request.messages)))
        print(printable(re.sub(r"(;base64,[\w+/]{12})[\w+/=]+", r"\1...", sent)))
        return
    for message in request.messages:
        print(printable(f"--- {message['role']}\n{content_text(message['content'])}"))
    for continuation in request.continuations:
        print(printable(f"--- continuation: {continuation.lead or ''}|{continuation.text}"))
    for tool in request.tools:
        print(printable(f"--- tool: {json.dumps(tool['function'], ensure_ascii=False)}"))
    print(printable(f"--- generate: {request.stored()['generate']}"))
