"""Settle a gate before the run ends, by tests that stay valid however often one looks.

Each test is a bet against a hypothesis. While that holds, the stake cannot be expected to grow,
so it reaches 1/alpha with a chance of at most alpha (Ville's inequality; Waudby-Smith and Ramdas,
2024). Items must come in an order that was drawn at random beforehand.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..rates import Rule
from .changes import drops
from .drop_rules import blame, with_each_suite
from .findings import Finding, points
from .marks import Mark
from .pairing import Pair

EARLY_ALPHA = 0.01  # of the gate's 5%, for false alarms; the test at the end has the rest
_PASS_ALPHA = 0.025  # as for the upper end of a 95% interval
_STAKES = (0.05, 0.1, 0.2, 0.35, 0.5, 0.75)


class Planned(NamedTuple):
    """An item that is to come, with its number of trials for one model."""

    suite: str
    tags: Sequence[str]
    trials: int


class _Bet:
    """On gains having a mean above 0. A gain is at least -1."""

    def __init__(self) -> None:
        self._wealth = [1.0] * len(_STAKES)

    def add(self, gain: float) -> None:
        self._wealth = [
            min(1e100, wealth * (1 + stake * gain))
            for wealth, stake in zip(self._wealth, _STAKES, strict=True)
        ]

    def has_won(self, alpha: float) -> bool:
        return sum(self._wealth) * alpha >= len(_STAKES)


class _Watch:
    """One rule. It is broken, or kept, once every bet on that side has won."""

    def __init__(self, rule: Rule, planned: list[Planned]) -> None:
        self.rule, self.left = rule, len(planned)
        self._broken, self._kept = [_Bet(), _Bet()], [_Bet(), _Bet()]
        self.may_pass = True
        self.pairs: list[Pair] = []
        self.held = self.undecided = self.checked = 0
        self._most_trials = max((item.trials for item in planned), default=1)

    def add(self, marks: Sequence[Mark], pairs: Sequence[Pair], *, drawn: bool) -> None:
        self.may_pass &= not any(mark.error for mark in marks)
        if self.rule.limit == "min":
            self._add_to_floor(marks, drawn)
        else:
            self._add_to_drop(pairs, drawn)
        self.left -= drawn

    def _add_to_drop(self, pairs: Sequence[Pair], drawn: bool) -> None:
        found, allowed = drops(pairs, self.rule.axis), self.rule.rate
        if not found.counted:
            return
        self.pairs += pairs
        if not drawn:  # the bets know nothing of it, so it must not be a loss
            self.may_pass &= max(way[0] for way in found.most) <= 0
            return
        for bet, [drop] in zip(self._broken, found.least, strict=True):
            bet.add((drop - allowed) / (1 + allowed))
        for bet, [drop] in zip(self._kept, found.most, strict=True):
            bet.add((allowed - drop) / (1 - allowed))

    def _add_to_floor(self, marks: Sequence[Mark], drawn: bool) -> None:
        """A floor is about this suite's own rate, so each item shifts what the rest must reach."""
        axis, floor = self.rule.axis, self.rule.rate
        results = [mark.axes[axis] for mark in marks if axis in mark.axes]
        held, undecided = results.count(True), results.count(None)
        for bets, way, before, now in (
            (self._kept, 1, self.held, held),
            (self._broken, -1, self.held + self.undecided, held + undecided),
        ):
            # The surplus over the floor that each item to come would need, for it to be just met.
            needed = (floor * self.checked - before) / max(1, self.left)
            reach = self._most_trials * max(floor, 1 - floor) + abs(needed)
            for bet in bets if drawn else ():
                bet.add(way * (now - floor * len(results) - needed) / reach)
        self.held += held
        self.undecided += undecided
        self.checked += len(results)

    def is_broken(self, alpha: float) -> bool:
        return all(bet.has_won(alpha) for bet in self._broken)

    def is_kept(self) -> bool:
        has_evidence = bool(self.checked or self.pairs)
        return has_evidence and self.may_pass and all(b.has_won(_PASS_ALPHA) for b in self._kept)

    def finding(self, model: str, *, is_broken: bool) -> Finding:
        rule = self.rule
        if rule.limit == "min":
            side = "below" if is_broken else "above"
            figure = f"is {self.held / max(1, self.checked):.1%} so far"
            bound = f"{side} the floor of {rule.rate * 100:g}%"
        else:
            counted = drops(self.pairs, rule.axis).counted
            drop = sum(counted) / len(counted)
            figure = f"{'fell' if drop > 0 else 'rose'} {points(abs(drop))} points so far"
            bound = f"{'more than' if is_broken else 'within'} the {rule.rate * 100:g} allowed"
            bound += blame(self.pairs, rule.axis) if is_broken else ""
        said = f"{model}, {rule.scope}: {rule.axis} {figure}, which settles it as {bound}"
        return Finding("fail" if is_broken else "pass", said)


class EarlyStop:
    """One model's floors and drops, as its items come in."""

    def __init__(self, model: str, rules: Iterable[Rule], planned: Sequence[Planned]) -> None:
        self._model = model
        rules = list(rules)
        suites = list(dict.fromkeys(item.suite for item in planned))
        tested = [
            *(rule for rule in rules if rule.limit == "min"),
            *with_each_suite([rule for rule in rules if rule.limit == "max_drop"], suites),
        ]
        self._watches = [
            _Watch(rule, [item for item in planned if rule.covers(item.suite, item.tags)])
            for rule in tested
        ]
        self._alpha = EARLY_ALPHA / max(1, len(tested))

    def add(self, suite: str, marks: Sequence[Mark], pairs: Sequence[Pair], *, drawn: bool) -> None:
        """One item's trials. It is not `drawn` if it ran before the random order began."""
        for watch in self._watches:
            if watch.rule.covers(suite, marks[0].tags):
                watch.add(marks, pairs, drawn=drawn)

    def settled(self) -> Mapping[Rule, Finding] | None:
        """None while the verdict is open. A rule with no items left needs no bet, and has none."""
        open_ = [watch for watch in self._watches if watch.left]
        broken = [watch for watch in open_ if watch.is_broken(self._alpha)]
        if not broken and not all(watch.is_kept() for watch in open_):
            return None
        return {
            watch.rule: watch.finding(self._model, is_broken=bool(broken))
            for watch in broken or open_
        }
