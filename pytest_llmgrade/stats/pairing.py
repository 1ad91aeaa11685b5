"""Pair two runs item by item, account for each item that has no partner, and name what differs."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .._util.redaction import stored_generation
from ..records.selection import Selection
from ..types import TrialKey
from .links import joined, link, scope_of, sentence, within
from .outcomes import ABSENT, Outcome, Outcomes

Unit = tuple[str, str, str]  # a suite, an item and a variant
_Items = dict[tuple[str, str], list[Outcome]]  # one suite's trials, by item and variant

# Why an item is not wholly compared.
ADDED = "only in this run"
REMOVED = "only in the baseline"
REWORDED = "whose question has changed"
ERROR = "that ended in an error"
NOT_RUN = "that did not run"
REJUDGED = "that another judge or rubric scored"
RECHECKED = "whose checks have changed"
BASELINE_GAP = "that the baseline did not finish"

NEW_PROMPT = "another prompt"
NEW_SUITE = "the baseline does not have this suite"

_SAME_REPLIES = 0.99


class Pair(NamedTuple):
    """An item's trials in both runs."""

    suite: str
    item: str
    variant: str
    base: list[Outcome]
    new: list[Outcome]
    gap: str = ""
    is_deselected: bool = False  # the user left some of its tests out

    @property
    def tags(self) -> Collection[str]:
        return self.new[0].tags

    @property
    def task(self) -> str:
        return next((each.task for each in (*self.new, *self.base) if each.task), "")


@dataclass
class Comparison:
    model: str
    baseline: str
    pairs: list[Pair] = field(default_factory=list)  # those that both runs have, less any errors
    items: list[Pair] = field(default_factory=list)  # all that either run should have had
    deselected: int = 0  # the baseline's items that the user left out
    lost_suites: list[str] = field(default_factory=list)  # only the baseline has them
    notes: list[str] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)  # why a suite is not comparable
    same_replies: bool = False


def unit_of(key: TrialKey) -> Unit:
    return key.suite, key.item, key.variant


def suites_in(base: Outcomes, new: Outcomes) -> dict[str, str]:
    """The baseline's name for each new suite: its own, or that of the one with its questions."""
    before, after = _questions(base), _questions(new)
    found = {name: name for name in after if name in before}
    alike = [
        (name, old)
        for name in after.keys() - found.keys()
        for old in before.keys() - found.keys()
        if 2 * len(after[name] & before[old]) > min(len(after[name]), len(before[old]))
    ]
    news, olds = Counter(name for name, _ in alike), Counter(old for _, old in alike)
    return found | {name: old for name, old in alike if news[name] == olds[old] == 1}


def _questions(outcomes: Outcomes) -> dict[str, set[tuple[str, str]]]:
    suites: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for key, outcome in outcomes.items():
        suites[key.suite].update([(key.item, outcome.question)] if outcome.question else ())
    return suites


def _by_suite(outcomes: Outcomes) -> dict[str, _Items]:
    suites: dict[str, _Items] = defaultdict(dict)
    for key, outcome in outcomes.items():
        suites[key.suite].setdefault((key.item, key.variant), []).append(outcome)
    return suites


def compare(
    base: Outcomes,
    new: Outcomes,
    baseline: str,
    model: str,
    selection: Selection | None = None,
    *,
    base_is_complete: bool = True,
) -> Comparison:
    """Each side is one model's trials. `selection` is the new run's."""
    found, selection = Comparison(model, baseline), selection or Selection()
    before, after, names = _by_suite(base), _by_suite(new), suites_in(base, new)
    unmatched = [name for name in before if name not in names.values()]
    for suite in (*after, *unmatched):
        old, items = before.get(names.get(suite, suite), {}), after.get(suite, {})
        units = [u for u in items | old if u in items or not selection.is_deselected(suite, u[0])]
        found.deselected += len(items | old) - len(units)
        accounted = []
        for unit in units:
            then, now, gap = _sides(old.get(unit), items.get(unit), base_is_complete)
            is_deselected = selection.is_deselected(suite, unit[0])
            accounted.append(Pair(suite, *unit, then, now, gap, is_deselected))
        if items and (refusal := _refusal(accounted, has_suite=bool(old))):
            found.refusals[suite] = refusal
            continue
        found.items += accounted
        found.lost_suites += [suite] * bool(accounted and not items)
        if items:
            _add_pairs(found, suite, accounted)
    if unmatched:
        found.notes.append(f"Only the baseline has: {', '.join(unmatched)}.")
    equal = sum(map(_has_same_replies, found.pairs))
    found.same_replies = bool(equal) and equal >= _SAME_REPLIES * len(found.pairs)
    return found


def _sides(
    base: list[Outcome] | None, new: list[Outcome] | None, base_is_complete: bool
) -> tuple[list[Outcome], list[Outcome], str]:
    """Both sides with a stand-in for what is unknown, and why there is one."""
    if new is None:
        assert base
        return base, [ABSENT._replace(tags=base[0].tags)], REMOVED
    if base is None:
        return ([], new, ADDED) if base_is_complete else ([ABSENT] * len(new), new, BASELINE_GAP)
    if gap := why_unlike(base, new):
        return [ABSENT] * len(new), new, gap
    if errors := [each for each in new if each.error]:
        return base, new, NOT_RUN if errors[0].cause == ABSENT.cause else ERROR
    return base, new, BASELINE_GAP * any(each.error for each in base)


def why_unlike(base: list[Outcome], new: list[Outcome]) -> str:
    """Why the baseline's result for an item says nothing of the new one, if that is so."""
    if len({each.question for each in (*base, *new) if each.question}) > 1:
        return REWORDED
    marks = {mark for each in (*base, *new) for mark in each.judged.items()}
    if len(marks) > len(dict(marks)):
        return REJUDGED
    return RECHECKED * any(_may_be_held_to_less(old, now) for old in base for now in new)


def _may_be_held_to_less(old: Outcome, new: Outcome) -> bool:
    """A looser check would make a worse model look level. Where the old reply held, it cannot."""
    for name in _changed_checks(old, new):
        _, held = old.definitions[name]
        if name in new.definitions:
            if not held or not isinstance(old.values.get(name), bool | None):
                return True
        elif not (held or old.axes.get("passed")):
            return True
    return False


def _changed_checks(old: Outcome, new: Outcome) -> Iterator[str]:
    """Or removed. Older runs have no definitions, and so none that differ."""
    if new.is_missing or not (new.axes or new.values):
        return
    for name, (definition, _) in old.definitions.items():
        if name in new.definitions:
            yield from [name] * (new.definitions[name][0] != definition)
        elif name not in new.values:
            yield name


def _add_pairs(found: Comparison, suite: str, accounted: list[Pair]) -> None:
    pairs, left_out = [], Counter[str]()
    for pair in accounted:
        sound = pair._replace(base=_sound(pair.base), new=_sound(pair.new)) if pair.gap else pair
        if sound.base and sound.new:
            pairs.append(sound)
        else:
            left_out[pair.gap] += 1
    if left_out:
        gaps = within(listed_gaps(left_out), {**scope_of(found.model, suite), "compared": "no"})
        found.notes.append(sentence("{}: the items differ. Left out: {}.", suite, gaps))
    found.notes += [
        within(sentence("{}: {}", suite, note), scope_of(found.model, suite))
        for note in _other_differences(pairs)
    ]
    found.pairs += pairs


def listed_gaps(gaps: Counter[str]) -> str:
    order = dict.fromkeys((ADDED, REMOVED, REWORDED, ERROR, *gaps))
    with_trials = (ADDED, REWORDED, ERROR, REJUDGED, RECHECKED, BASELINE_GAP)
    return joined(
        sentence("{} {}", link(count, gap=why) if why in with_trials else f"{count:,}", why)
        for why in order
        if (count := gaps[why])
    )


def _has_same_replies(pair: Pair) -> bool:
    return {each.reply for each in pair.base} == {each.reply for each in pair.new}


def _sound(outcomes: list[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if not outcome.error]


def _refusal(accounted: list[Pair], *, has_suite: bool) -> str | None:
    if not has_suite:
        return NEW_SUITE
    gaps = Counter(pair.gap for pair in accounted)
    same = len(accounted) - gaps[ADDED] - gaps[REMOVED] - gaps[REWORDED]
    if not (same or gaps[REWORDED]):
        return "none of its items, by id and variant, is in the baseline"
    # An item with no id of its own gets another when it is reworded.
    changed = gaps[REWORDED] + min(gaps[ADDED], gaps[REMOVED])
    if changed >= same:
        return f"{changed:,} of its {changed + same:,} items now ask another question"
    if gaps[REJUDGED] == same:
        return "another judge or rubric scored the baseline; give --llm-judge to score both alike"
    for pair in accounted:
        for old, new in zip(_sound(pair.base)[:1], _sound(pair.new), strict=False):
            if old.contract != new.contract:
                return f"its contract is {new.contract or 'none'}, and was {old.contract or 'none'}"
    return None


def _other_differences(pairs: list[Pair]) -> Iterator[str]:
    firsts = [(pair.base[0], pair.new[0]) for pair in pairs]
    if count := sum(old.prompt != new.prompt for old, new in firsts):
        counts = link(count, change=NEW_PROMPT), link(len(pairs), compared="yes")
        yield sentence("the prompt or the tools differ for {} of {} items.", *counts)
    if names := dict.fromkeys(name for pair in firsts for name in _changed_checks(*pair)):
        yield f"these checks differ from the baseline's, or did not run: {', '.join(names)}."
    changes = {}
    for texts in dict.fromkeys((old.sampling, new.sampling) for old, new in firsts):
        then, now = (stored_generation(json.loads(text or "{}")) for text in texts)
        for name in then | now:
            if then.get(name) != now.get(name):
                changes[name] = (
                    f"{name} was {then.get(name, 'unset')}, and is {now.get(name, 'unset')}"
                )
    if changes:
        yield f"the sampling differs: {'; '.join(changes.values())}."
