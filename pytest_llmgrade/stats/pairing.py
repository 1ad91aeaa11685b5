"""Pair two runs' trials item by item, and say how else the runs differ."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..types import TrialKey
from .marks import Mark, Marks

Unit = tuple[str, str, str]  # a suite, an item and a variant

_SAME_REPLIES = 0.99


class Pair(NamedTuple):
    """An item's trials in both runs, without errors."""

    suite: str
    item: str
    variant: str
    base: list[Mark]
    new: list[Mark]

    @property
    def tags(self) -> Collection[str]:
        return self.new[0].tags


@dataclass
class Comparison:
    model: str
    baseline: str
    pairs: list[Pair] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)  # why a suite is not comparable
    same_replies: bool = False


def suites_in(base: Collection[str], new: Collection[str]) -> dict[str, str]:
    """The baseline's name for each new suite. A name gains a folder when two files share it."""
    if len(base) == len(new) == 1:
        return dict(zip(new, base, strict=True))
    found = {}
    for name in new:
        alike = [old for old in base if old.rpartition("/")[2] == name.rpartition("/")[2]]
        alike = [old for old in alike if old not in new and "/" not in min(old, name, key=len)]
        if name in base or len(alike) == 1:
            found[name] = name if name in base else alike[0]
    return found


def unit_of(key: TrialKey) -> Unit:
    return key.suite, key.item, key.variant


def _by_suite(marks: Marks) -> dict[str, dict[tuple[str, str], list[Mark]]]:
    suites: dict[str, dict[tuple[str, str], list[Mark]]] = defaultdict(dict)
    for key, mark in marks.items():
        suites[key.suite].setdefault((key.item, key.variant), []).append(mark)
    return suites


def compare(base: Marks, new: Marks, baseline: str, model: str) -> Comparison:
    """Each side is one model's trials."""
    found = Comparison(model, baseline)
    before, after = _by_suite(base), _by_suite(new)
    names = suites_in(before.keys(), after.keys())
    for suite, items in after.items():
        old = before[names[suite]] if suite in names else {}
        shared = [Pair(suite, *unit, old[unit], its) for unit, its in items.items() if unit in old]
        same = [pair for pair in shared if pair.base[0].question == pair.new[0].question]
        if refusal := _refusal(shared, same, has_suite=suite in names):
            found.refusals[suite] = refusal
            continue
        pairs = [
            pair._replace(base=_sound(pair.base), new=_sound(pair.new))
            for pair in same
            if _sound(pair.base) and _sound(pair.new)
        ]
        left_out = {
            "only in this run": len(items) - len(shared),
            "only in the baseline": len(old) - len(shared),
            "whose question has changed": len(shared) - len(same),
            "that ended in an error": len(same) - len(pairs),
        }
        if listed := ", ".join(f"{count:,} {why}" for why, count in left_out.items() if count):
            found.notes.append(f"{suite}: the items differ. Left out: {listed}.")
        found.notes += [f"{suite}: {note}" for note in _other_differences(pairs)]
        found.pairs += pairs
    if missing := [name for name in before if name not in names.values()]:
        found.notes.append(f"Only the baseline has: {', '.join(missing)}.")
    equal = sum(map(has_same_replies, found.pairs))
    found.same_replies = bool(equal) and equal >= _SAME_REPLIES * len(found.pairs)
    return found


def has_same_replies(pair: Pair) -> bool:
    return {mark.reply for mark in pair.base} == {mark.reply for mark in pair.new}


def _sound(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if not mark.error]


def _refusal(shared: list[Pair], same: list[Pair], *, has_suite: bool) -> str | None:
    if not has_suite:
        return "the baseline does not have this suite"
    if not shared:
        return "none of its items, by id and variant, is in the baseline"
    if 2 * len(same) <= len(shared):
        return f"{len(shared) - len(same):,} of its {len(shared):,} items now ask another question"
    for pair in same:
        old, new = (marks[0] for marks in (pair.base, pair.new))
        if old.contract != new.contract and not (old.error or new.error):
            return f"its contract is {new.contract or 'none'}, and was {old.contract or 'none'}"
    return None


def _other_differences(pairs: list[Pair]) -> Iterator[str]:
    firsts = [(pair.base[0], pair.new[0]) for pair in pairs]
    if count := sum(old.prompt != new.prompt for old, new in firsts):
        yield f"the prompt or the tools differ for {count:,} of {len(pairs):,} items."
    changes = {}
    for texts in dict.fromkeys((old.sampling, new.sampling) for old, new in firsts):
        then, now = (json.loads(text or "{}") for text in texts)
        for name in then | now:
            if then.get(name) != now.get(name):
                changes[name] = (
                    f"{name} was {then.get(name, 'unset')}, and is {now.get(name, 'unset')}"
                )
    if changes:
        yield f"the sampling differs: {'; '.join(changes.values())}."
