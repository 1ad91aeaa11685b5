"""A run beside its baseline, as tables and sentences for any kind of report."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping

from .._util.redaction import stored_generation
from ..names import TESTED_AXES, suite_name
from ..runs.analysis import Analysis
from ..stats import pairing
from ..stats.changes import change, changes, flips, split
from ..stats.comparison import Comparison
from ..stats.drops import Change
from ..stats.paired import PairedTable
from ..stats.pairing import Pair, Refusal, changed_checks
from .figures import Table, with_range
from .links import Filters, joined, link, scope_of, sentence, suite_scope, within
from .text import counted, one_line, percent, points
from .words import LOSSES, NAMES, NEW_PROMPT

_SAME_REPLIES = 0.99
_MOST_FLIPS = 8
_LONGEST_QUESTION = 80
_REFUSALS = {
    "new suite": "the baseline does not have this suite",
    "other items": "none of its items, by id and variant, is in the baseline",
    "reworded": "{:,} of its {:,} items now ask another question",
    "rejudged": "another judge or rubric scored the baseline; give --llm-judge to score both alike",
    "contract": "its contract is {}, and was {}",
}


def comparison_title(comparison: Comparison) -> str:
    items = link(counted(comparison.compared.item_count, "item"), compared="yes")
    name = "the baseline" if comparison.model == comparison.baseline else comparison.baseline
    return sentence("{} against {}, on {}", comparison.model, name, items)


def origin_sentences(analysis: Analysis, comparison: Comparison) -> Iterator[str]:
    if origin := analysis.origin:
        date = f"of {origin.date}" if origin.date else "with no date recorded"
        yield f"The baseline is {comparison.baseline}, {date}, in {origin.file}."


def shown_changes(paired: PairedTable) -> dict[str, Change]:
    """Less any that only repeats `correct`."""
    moved = changes(paired)
    may_repeat = ["correct_lenient", "both_submitted"]
    if "submitted" not in moved:
        may_repeat.append("passed")
    return {
        name: moved[name]
        for name in NAMES
        if name in moved and not (name in may_repeat and moved[name] == moved.get("correct"))
    }


def shown_change(moved: Change) -> str:
    """With only its interval, while it hangs on targets that nobody has given."""
    text = with_range(moved.change)
    return f"? {text.partition(' ')[2]}" if moved.is_open else text


def change_table(paired: PairedTable) -> Table:
    flipped, rows = flips(paired), []
    for name, moved in shown_changes(paired).items():
        counts = [f"{len(pairs):,}" for pairs in flipped.get(name, {}).values()] or ["", ""]
        figures = [percent(moved.baseline), percent(moved.new), shown_change(moved)]
        rows.append([NAMES[name], *figures, *counts])
    return Table(["", "baseline", "new", "points (95% interval)", "lost", "gained"], rows)


def split_table(paired: PairedTable) -> Table:
    suites, rows = paired.by("suite and variant"), []
    named = [(name, part, scope_of_pairs(part)) for name, part in suites.items()]
    if len(suites) > 1:
        named.append(("all", paired, {}))
    for name, part, scope in named:
        if parts := split(part):
            cells = (
                link(with_range(moved), **scope, reason=LOSSES[n]) for n, moved in parts.items()
            )
            rows.append([name, *cells])
    return Table(["why passed moved, in points", *LOSSES.values()], rows)


def scope_of_pairs(paired: PairedTable) -> Filters:
    """Of pairs that have one suite and variant."""
    return suite_scope(paired.pairs[0].suite, paired.pairs[0].variant)


def task_change_table(paired: PairedTable) -> Table:
    """Of the tasks in which an item flipped. The largest fall is first."""
    suites = paired.by("suite and variant")
    tasks = {(s, t): part for s, own in suites.items() for t, part in own.by("task").items() if t}
    axes = [axis for axis in ("submitted", "correct", "behaviour") if paired.column(axis).counted]
    is_one_suite, ranked = len({suite for suite, _ in tasks}) == 1, []
    for (suite, task), part in tasks.items() if len(tasks) > 1 else ():
        flipped = flips(part)
        if not any(pairs for axis in axes for pairs in flipped.get(axis, {}).values()):
            continue
        scope, moves = {**scope_of_pairs(part), "task": task}, {a: change(part, a) for a in axes}
        cells = [
            link(shown_change(moved), **scope, change=[f"lost {axis}", f"gained {axis}"])
            if moved
            else "-"
            for axis, moved in moves.items()
        ]
        fall = min(moved.change.value or 0 for moved in moves.values() if moved)
        ranked.append((fall, [task if is_one_suite else f"{suite}: {task}", *cells]))
    return Table(["tasks that moved, in points", *axes], [row for _, row in sorted(ranked)])


def flip_sentences(analysis: Analysis, comparison: Comparison) -> Iterator[str]:
    """An item with no id of its own has a hash, so each is known by its question too."""

    def named(pair: Pair) -> str:
        name, item = suite_name(pair.item, pair.variant), analysis.item_of(comparison.model, pair)
        question = one_line(item.questions[0].question, _LONGEST_QUESTION)
        return f'"{question}" ({name})' if question else name

    flipped = flips(comparison.compared)
    for axis in TESTED_AXES:
        for way, pairs in flipped.get(axis, {}).items():
            if pairs:
                rest = [pair.item for pair in pairs[_MOST_FLIPS:]]
                names = joined([*map(named, pairs[:_MOST_FLIPS]), *rest], _MOST_FLIPS)
                yield f"{way.capitalize()} on {axis}: {names}."


def has_same_replies(comparison: Comparison) -> bool:
    pairs = comparison.compared.pairs
    equal = sum({old.reply for old in p.base} == {new.reply for new in p.new} for p in pairs)
    return bool(equal) and equal >= _SAME_REPLIES * len(pairs)


def why_refused(suite: str, refusal: Refusal) -> str:
    return f"{suite} cannot be compared, as {_REFUSALS[refusal.reason].format(*refusal.details)}"


def listed_gaps(gaps: Mapping[str, int]) -> str:
    order = dict.fromkeys((pairing.ADDED, pairing.REMOVED, pairing.REWORDED, pairing.ERROR, *gaps))
    without_trials = (pairing.REMOVED, pairing.NOT_RUN, pairing.UNCHECKED)
    return joined(
        sentence("{} {}", f"{count:,}" if why in without_trials else link(count, gap=why), why)
        for why in order
        if (count := gaps.get(why))
    )


def comparison_warnings(comparison: Comparison) -> Iterator[str]:
    if has_same_replies(comparison):
        yield (
            "The replies are the same as the baseline's. If this is a new checkpoint, the adapter "
            "was probably never applied, or the server still has the old weights."
        )
    yield from (f"{why_refused(*refused)}." for refused in comparison.refusals.items())
    for suite, part in comparison.table.by("suite").items():
        if suite not in comparison.unmatched:
            for difference in _differences(part):
                yield within(
                    sentence("{}: {}", suite, difference), scope_of(comparison.model, suite)
                )
    if comparison.unmatched:
        yield f"Only the baseline has: {', '.join(comparison.unmatched)}."
    if regraded := comparison.regraded:
        reasons = "; ".join(regraded)
        yield f"{regraded.total():,} of the baseline's replies were graded again, as {reasons}."
    if not comparison.base_is_complete:
        yield "The baseline's run did not finish."


def _differences(paired: PairedTable) -> Iterator[str]:
    """What else than the model differs between the runs of one suite."""
    pairs = paired.compared.pairs
    compared = {pair[:3] for pair in pairs}
    if left_out := Counter(pair.gap for pair in paired.pairs if pair[:3] not in compared):
        gaps = within(listed_gaps(left_out), {"compared": "no"})
        yield sentence("the items differ. Left out: {}.", gaps)
    firsts = [(pair.base[0], pair.new[0]) for pair in pairs]
    if count := sum(old.prompt != new.prompt for old, new in firsts):
        counts = link(count, change=NEW_PROMPT), link(len(pairs), compared="yes")
        yield sentence("the prompt or the tools differ for {} of {} items.", *counts)
    if names := dict.fromkeys(name for pair in firsts for name in changed_checks(*pair)):
        yield f"these checks differ from the baseline's, or did not run: {', '.join(names)}."
    settings = {}
    for texts in dict.fromkeys((old.sampling, new.sampling) for old, new in firsts):
        then, now = (stored_generation(json.loads(text or "{}")) for text in texts)
        for name in then | now:
            if then.get(name) != now.get(name):
                settings[name] = f"was {then.get(name, 'unset')}, and is {now.get(name, 'unset')}"
    if settings:
        yield f"the sampling differs: {'; '.join(f'{n} {how}' for n, how in settings.items())}."


def power_sentences(analysis: Analysis, comparison: Comparison) -> Iterator[str]:
    detectable = analysis.detectable(comparison)
    if drops := [f"{points(drop)} points on {a}" for a, drop in detectable.items() if drop < 1]:
        yield f"Nine times in ten, this many items detect a drop of {' or '.join(drops)}."
    elif detectable:
        yield "So few items cannot detect a drop. For small suites, try --llm-known-misses."
