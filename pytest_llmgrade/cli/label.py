"""`llmgrade label SUITE RUN`: draw the unlabelled items that need a target into a sheet."""

import argparse
from pathlib import Path
from typing import Any

from .._util.commands import command
from .._util.files import require_file, shown
from ..engine.judged_targets import judge_targets
from ..errors import InputError
from ..gate.rules import Rule
from ..grading.question import LETTERS, options_in
from ..reports.comparisons import why_refused
from ..reports.links import listed
from ..reports.remedies import rule_options
from ..reports.text import counted, printable
from ..runs.aligning import compare_stored
from ..runs.stored_run import StoredRun, stored_run
from ..runs.targets import Tries, differing_in, suite_files
from ..stats.answers import is_whole
from ..stats.samples import Differing, Draw, extended, fingerprint
from ..suites.item_keys import BESIDE_THE_INPUT
from ..suites.sheet import Sheet
from ..suites.suite import named_suite
from ..types import Item, content_text
from .conftests import load_conftest_hooks
from .options import add_judge_options, judge_settings, positive


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "label",
        help="Draw a sample of the unlabelled items on which a run differs from the baseline, into "
        "a sheet for their targets.",
    )
    parser.add_argument(
        "suite", type=Path, metavar="SUITE", help="The suite file. The sheet is kept beside it."
    )
    parser.add_argument("record", metavar="RUN", help="The record of the run to be tested.")
    parser.add_argument(
        "--baseline",
        "--llm-baseline",
        metavar="BASE",
        required=True,
        help="The earlier run, as a run record or a baseline.",
    )
    parser.add_argument(
        "--size", type=positive, default=100, metavar="N", help="The most items to add."
    )
    add_judge_options(parser)
    # A judge that the environment names is there to read replies, and may not be fit to answer.
    parser.set_defaults(run=run, llm_judge=None)


def run(options: argparse.Namespace) -> int:
    require_file(options.suite)
    load_conftest_hooks(options.suite.parent)
    name, suite = named_suite(str(options.suite), options.llm_seed)
    if not suite.settings.unlabelled:
        raise InputError(f"{options.suite} has no `unlabelled:` items, so nothing needs a target.")
    new, items = stored_run(options.record), {item.id: item for item in suite.items}
    differing = _differing(options.suite, name, new, stored_run(options.baseline), items)
    sheet = Sheet(options.suite)
    filled, answers = sheet.targets(items, items.get), fingerprint(differing)
    if differing.keys() <= filled.keys():
        said = (
            f"All {len(differing):,} that differ have a target"
            if differing
            else "No answer differs"
        )
        print(f"{said}, so nothing was added.")
    else:
        draw = sheet.draws.by_answers.get(answers) or Draw(sorted(differing.keys() & filled.keys()))
        is_untouched = filled.keys().isdisjoint(draw.drawn)  # then it is still the first look
        size = options.size - len(draw.drawn) if is_untouched else options.size
        draw = extended(draw, differing, size, options.llm_seed, filled)
        draw = draw._replace(looks=1) if is_untouched else draw
        judged = dict(draw.judged)
        sheet.draws.by_answers[answers] = draw._replace(judged=judged)
        try:
            _ask_the_judge(options, new, differing, draw, judged)
        finally:  # what the judge has been paid for is kept
            added = sheet.add((items[name] for name in draw.drawn), items, _as_shown)
        blank = [name for name in draw.drawn if name not in filled]
        _describe(sheet, added, [items[name] for name in blank], len(differing))
    assert new.record
    rules = rule_options(Rule(*rule) for rule in new.record.header.get("rules", ()))
    again = command("llmgrade", "compare", options.baseline, options.record, *rules)
    print(printable(f"Then decide again, with no new request: {again}"))
    return 0


def _differing(
    suite_file: Path, name: str, new: StoredRun, base: StoredRun, items: dict[str, Item]
) -> Differing:
    if new.record is None:
        raise InputError(
            f"{shown(new.path)} is a baseline. Give the new model's run record as RUN."
        )
    if len(new.models) > 1:
        raise InputError(
            f"{shown(new.path)} has several models. Say which is the new one, as in "
            f"{shown(new.path)},model={new.models[-1]}"
        )
    # A suite's name gains a folder once another file of the project has it too.
    files = suite_files(new.record.header, new.path)
    name = next((each for each in files if files[each].samefile(suite_file)), name)
    comparison = compare_stored(base, new, new.models[0])
    if name in comparison.refusals:
        raise InputError(f"{why_refused(name, comparison.refusals[name])}.")
    table = comparison.table.by("suite").get(name)
    if not (table and table.unlabelled):
        raise InputError(
            f"{shown(new.path)} has no unlabelled item of {name}. Run the suite first."
        )
    if gaps := [pair for at in table.unlabelled if not is_whole(pair := table.pairs[at])]:
        raise InputError(
            f"both runs must have every unlabelled item, and {len(gaps):,} are not compared, such "
            f"as {gaps[0].item} ({gaps[0].gap}).\n  A sample would not hold for those. Finish the "
            "run with --llm-resume, or run the released model with --llm-update-baseline."
        )
    differing, tries = differing_in(table), Tries.of(new.outcomes, new.trial)
    for item, [pair, *_] in differing.items():
        if item not in items or tries.trials(pair[:3])[0].item.asked != items[item].asked:
            raise InputError(f"the item {item} has changed since {shown(new.path)}. Run it again.")
    return differing


def _ask_the_judge(
    options: argparse.Namespace,
    new: StoredRun,
    differing: Differing,
    draw: Draw,
    judged: dict[str, str],
) -> None:
    if settings := judge_settings(options):
        wanted, tries = differing.keys() - {*draw.known, *judged}, Tries.of(new.outcomes, new.trial)
        trials = (tries.trials(differing[name][0][:3])[0] for name in sorted(wanted))
        judge_targets(settings, trials, judged.__setitem__)
        print(f"The judge gave {counted(len(judged), 'target')}, which yours will correct.")


def _as_shown(item: Item) -> str:
    """All that a person needs to answer it, and nothing that a model said to it."""
    parts = [str(item.fields.get(BESIDE_THE_INPUT["context"], "")), item.question]
    turns = [] if isinstance(item.input, str) else item.input
    if sum(turn["role"] != "system" for turn in turns) > 1:
        parts[1] = "\n".join(
            f"{turn['role']}: {content_text(turn.get('content'))}" for turn in turns
        )
    if item.kind != "label" and not options_in(item.question):
        parts.append("\n".join(map("({}) {}".format, LETTERS, item.choices)))
    parts += (f"image: {image.path}" for image in item.images)
    return "\n".join(filter(None, parts))


def _describe(sheet: Sheet, added: int, blank: list[Item], differing: int) -> None:
    lines = [
        f"{counted(differing, 'item')} differ from the baseline. {shown(sheet.path)} has "
        f"{counted(added, 'new row')}.",
        f"Fill in {counted(len(blank), 'target')}. One that you leave blank counts as lost.",
    ]
    if labels := [label for item in blank for label in item.labels]:
        lines.append(f"The labels are: {listed(labels, 100)}.")
    lines.append(f"Commit the sheet together with {shown(sheet.draws.path)}.")
    print(*map(printable, lines), sep="\n")
