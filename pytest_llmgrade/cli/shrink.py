"""`llmgrade shrink SUITE ITEM`: the smallest input on which the new model is still worse."""

import argparse
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from ..engine.evaluation import Evaluation
from ..engine.job import Job
from ..engine.plan import Plan, PlanSettings
from ..engine.settings import RunSettings
from ..engine.shrinking import texts_of
from ..errors import InputError, unknown
from ..models.spec import parse_specs
from ..records.journal import FileJournal
from ..reports.text import one_line, printable
from ..runs.outcomes import weakest_part
from ..runs.scoreboard import Scoreboard
from ..runs.shrink import CONFIRMING_TRIES, Confirmed, Shrinker
from ..sandbox.pool import why_no_code
from ..suites.item_keys import DOCUMENT
from ..suites.suite import Suite, named_suite
from ..suites.written_items import as_written
from ..types import Item
from .conftests import load_conftest_hooks
from .options import add_base_url_option, positive


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "shrink",
        help="Cut a lost item down to the least that the old model gets right and the new wrong.",
    )
    parser.add_argument("suite", metavar="SUITE", help="A suite file, or a benchmark's name.")
    parser.add_argument("item", metavar="ITEM", help="The id of the item that was lost.")
    parser.add_argument(
        "--llm-model",
        "--model",
        action="append",
        default=[],
        metavar="SPEC",
        help="Give it twice: first the old model, and then the new one.",
    )
    add_base_url_option(parser, "The address of the models' server.")
    parser.add_argument(
        "--budget",
        type=positive,
        default=300,
        metavar="N",
        help="The most requests to make, to both models together.",
    )
    parser.add_argument("--variant", help="The variant to ask in, if it is not the first.")
    parser.add_argument(
        "--llm-seed", type=int, default=0, metavar="S", help="The seed, as in the pytest run."
    )
    parser.add_argument(
        "--llm-run-code", action="store_true", help="Run the models' code, as in the pytest run."
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if len(options.llm_model) != 2:
        raise InputError("give two models: --llm-model=OLD --llm-model=NEW")
    load_conftest_hooks(Path(options.suite.partition(",")[0]).parent)
    specs = parse_specs(options.llm_model, options.llm_base_url)
    if any(spec.scheme == "replay" for spec in specs):
        raise InputError("a replay has no replies to other inputs. Give the models themselves.")
    old, new = (spec.label for spec in specs)
    name, suite = named_suite(options.suite, options.llm_seed)
    plan = Plan.of_suite(PlanSettings([old]), name, _with_one_item(suite, options), 0)
    if plan.with_code and (refusal := why_no_code(is_allowed=options.llm_run_code)):
        raise InputError(refusal)
    job = _without_further_requests(plan.ahead[0])
    if options.budget < (least := Shrinker.least_budget(job.item)):
        raise InputError(f"--budget leaves no room to confirm a result. Give at least {least}.")
    with tempfile.TemporaryDirectory() as scratch:
        evaluation = Evaluation(
            RunSettings(specs, CONFIRMING_TRIES, options.llm_seed, run_code=options.llm_run_code),
            partial(FileJournal, Path(scratch) / "run.jsonl"),
            plan.described(),
            Scoreboard([old, new]),
        )
        try:
            show = partial(_show_progress, job, options.budget)
            shrinker = Shrinker(evaluation, job, (old, new), options.budget, show)
            show(job.item, 0)
            found = shrinker.run()
        finally:
            evaluation.close(complete=True)
    print(*(f"# {one_line(line, 300)}" for line in _account(found, shrinker)), sep="\n")
    if not found.holds:
        return 1
    keys = as_written(found.item, suite.settings.fields, shrinker.columns)
    print(printable(yaml.safe_dump([keys], allow_unicode=True, sort_keys=False, width=100)), end="")
    return 0


def _with_one_item(suite: Suite, options: argparse.Namespace) -> Suite:
    items = {item.id: item for item in suite.items}
    variants = {variant.name: variant for variant in suite.variants}
    if options.item not in items:
        raise InputError(unknown("item", options.item, items)[:400])
    if options.variant and options.variant not in variants:
        raise InputError(unknown("variant", options.variant, filter(None, variants)))
    item = items[options.item]
    if item.is_unlabelled or item.questions[-1].simulation or DOCUMENT in item.fields:
        raise InputError(
            f"the item {item.id} has no target or no input of its own to cut. Write it under "
            "`items:`, with both."
        )
    return replace(suite, items=[item], variants=[variants.get(options.variant, suite.variants[0])])


def _without_further_requests(job: Job) -> Job:
    costly = [spec.name for spec in job.variant.every_check(job.item) if spec.asks_again]
    item = replace(job.item, copies={})
    return replace(job, item=item, required=(), unselected=[*job.unselected, *costly])


def _show_progress(job: Job, budget: int, item: Item, spent: int) -> None:
    text = " ".join(it.now for it in texts_of(item, sorted(job.variant.prompter.variables)))
    said = f"{spent:,} of {budget:,} requests, {len(text):,} characters: {one_line(text, 60)}"
    print(said, file=sys.stderr, flush=True)


def _account(found: Confirmed, shrinker: Shrinker) -> list[str]:
    held, missed = found.counts
    lines = [
        f"Of {len(found.old)} fresh tries, the old model held on {found.axis} in {held}, and the "
        f"new one missed in {missed}."
    ]
    for name, trials, result in (("old", found.old, True), ("new", found.new, False)):
        usual = max(trials, key=lambda trial: trial.axes().get(found.axis) is result)
        lines.append(f"The {name} model says: {weakest_part(usual).reply}")
    if not found.holds:
        return [*lines, "So this item is not reliably lost, and there is nothing to shrink."]
    ending = "No one word can go" if shrinker.is_smallest else "A larger --budget may cut more"
    return [
        *lines,
        f"{ending}. It took {shrinker.spent:,} requests.",
        "Check that the target is still the right answer.",
    ]
