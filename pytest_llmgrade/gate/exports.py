"""An item that was exported for training shows only memory. Its twin shows what was learnt.

The twin is an item that fared alike in the run, and was held back. Unless it passes, the exported
item has no result that the gate can trust, whether it passes or has been left out.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..names import ItemKey, TrialKey
from ..stats.comparison import Comparison
from ..stats.outcomes import ABSENT, Outcome, Outcomes
from ..stats.paired import PairedTable
from ..stats.pairing import ADDED, NOT_RUN, Pair, unit_of
from ..stats.table import ScoreTable


class Export(NamedTuple):
    suite: str
    item: str
    question: str  # a digest, so that it is found under any id and in any suite
    twin: str = ""  # the same, if it has one


def in_doubt(
    exports: Sequence[Export], outcomes: Outcomes, left_out: Collection[Export], *, is_sample: bool
) -> dict[TrialKey, Outcome]:
    """A stand-in for each trial that cannot be trusted. The user deselected those `left_out`."""
    if not exports:
        return {}
    trained = {each.question for each in exports}
    doubted: dict[TrialKey, Outcome] = {}
    for model, table in ScoreTable(outcomes).by("model").items():
        asked = _by_question(table)
        for each in exports:
            twins = asked.get(each.twin, []) if each.twin and each.twin not in trained else []
            if each.question in asked:
                keys = _unproven(asked[each.question], twins, table)
            elif twins and not is_sample:
                keys = (key._replace(item=each.item) for key in twins if not _passes(table[key]))
            elif each.twin and not twins and each not in left_out:
                variants = table.by("suite").get(each.suite, ScoreTable({})).by("variant")
                keys = (TrialKey(each.suite, each.item, model, variant) for variant in variants)
            else:
                continue
            tags = table[asked[each.question][0]].tags if each.question in asked else ()
            doubted |= dict.fromkeys(keys, ABSENT._replace(tags=tags))
    return doubted


def _by_question(table: Outcomes) -> dict[str, list[TrialKey]]:
    """With all of an item's trials, though a variant that shuffles asks another question."""
    trials: dict[ItemKey, list[TrialKey]] = defaultdict(list)
    items: dict[str, dict[ItemKey, None]] = defaultdict(dict)
    for key, outcome in table.items():
        trials[key[:2]].append(key)
        items[outcome.question][key[:2]] = None
    return {name: [key for item in own for key in trials[item]] for name, own in items.items()}


def _passes(outcome: Outcome) -> bool:
    return not (outcome.is_missing or outcome.missed_axes)


def _unproven(own: list[TrialKey], twins: list[TrialKey], table: Outcomes) -> Iterator[TrialKey]:
    proven = {(key.variant, key.repeat) for key in twins if _passes(table[key])}
    return (key for key in own if (key.variant, key.repeat) not in proven)


def without(comparison: Comparison, doubted: Outcomes) -> Comparison:
    """As if those trials had not run."""
    pairs = {pair[:3]: pair for pair in comparison.table.pairs}
    for key, stand_in in doubted.items():
        if key.model == comparison.model and key.suite not in comparison.refusals:
            pair = pairs.get(unit_of(key), Pair(*unit_of(key), [], [], ADDED))
            new = [*pair.new[: key.repeat - 1], stand_in, *pair.new[key.repeat :]]
            pairs[unit_of(key)] = pair._replace(new=new, gap=pair.gap or NOT_RUN)
    return replace(comparison, table=PairedTable(list(pairs.values())))
