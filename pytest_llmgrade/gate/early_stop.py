"""Settle a gate before the run ends. An item is skipped only once all that covers it is settled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ..engine.job import Job
from ..records.format import digest
from ..stats.bets import DropBets, FloorBets
from ..stats.drops import Drops
from ..stats.links import link, moved_link, sentence, within
from ..stats.outcomes import ABSENT, Outcome, outcome_of
from ..stats.pairing import REMOVED, Comparison, Pair, Unit, unit_of, why_unlike
from ..suites.rules import Rule, has_known_misses
from ..types import MUST_PASS, TrialKey
from .decision import Finding, points
from .drops import ALPHA, allowance_text, main_cause
from .scopes import Scope, scopes_of
from .scoreboard import Scoreboard

EARLY_ALPHA = 0.01  # of the gate's 5%, for false alarms; the test at the end has the rest
_PASS_ALPHA = 0.025  # as for the upper end of a 95% interval

ItemKey = tuple[str, str]  # a suite and an item's id


def draw(jobs: Sequence[Job], rules: Sequence[Rule], seed: int) -> list[ItemKey]:
    """The items that may go unrun, in random order."""
    needed = {job.key[:2] for job in jobs if not _moves_only_rates(job, rules)}
    items = {job.key[:2] for job in jobs} - needed
    return sorted(items, key=lambda item: digest([seed, "order", *item]))


def _moves_only_rates(job: Job, rules: Sequence[Rule]) -> bool:
    """A Python test never does, since it may assert anything."""
    own = [rule for rule in rules if rule.suite in (None, job.key.suite)]
    has_own_say = job.required or MUST_PASS in job.item.tags or has_known_misses(own)
    needs_all = not all(rule.is_on_an_axis for rule in own)  # an F1 is no sum over items
    return bool(own) and job.graded and not (has_own_say or needs_all)


class Watch:
    """One scope of one model, as its items come in."""

    def __init__(self, model: str, scope: Scope, pairs: list[Pair], drawn: set[ItemKey]) -> None:
        self.model, self.scope = model, scope
        self.items = {pair[:2] for pair in pairs} & drawn
        self.left = set(self.items)
        self.finding: Finding | None = None
        self._seen: list[Pair] = []
        rule, earlier = scope.rule, [pair for pair in pairs if pair[:2] not in drawn]
        self._bets: FloorBets | DropBets
        # The bets know only the items that are drawn, so the others must not count against it.
        if rule.limit == "min":
            trials: dict[ItemKey, int] = defaultdict(int)
            for pair in pairs:
                trials[pair[:2]] += len(pair.new)
            self._bets = FloorBets(rule.rate, max(trials.values(), default=1))
            self._bets.count(self._results(earlier))
            self._may_pass = not _has_missing(pairs)
        else:
            self._bets = DropBets(rule.rate)
            has_loss = any(each.exceeds(0) for each in Drops.of(earlier, rule.axis).most)
            self._may_pass = not (has_loss or any(pair.gap for pair in pairs))

    def _results(self, pairs: Iterable[Pair]) -> list[bool | None]:
        axis = self.scope.rule.axis
        return [each.axes[axis] for pair in pairs for each in pair.new if axis in each.axes]

    def add(self, item: ItemKey, pairs: list[Pair], alpha: float) -> None:
        self._may_pass &= not _has_missing(pairs)
        if isinstance(self._bets, FloorBets):
            self._bets.add(self._results(pairs), len(self.left))
            self._seen += pairs if self._results(pairs) else ()
        else:
            drops = Drops.of(pairs, self.scope.rule.axis)
            self._may_pass &= not drops.gaps
            if drops.counted:
                self._bets.add(drops)
                self._seen += pairs
        self.left.remove(item)
        if not (self.left and self._seen):
            return
        if all(bet.has_won(alpha * self.scope.weight) for bet in self._bets.broken):
            self.finding = self._finding(is_broken=True)
        elif self._may_pass and all(bet.has_won(_PASS_ALPHA) for bet in self._bets.kept):
            self.finding = self._finding(is_broken=False)

    def _finding(self, *, is_broken: bool) -> Finding:
        rule = self.scope.rule
        if isinstance(self._bets, FloorBets):
            figure = link(f"is {self._bets.held / self._bets.checked:.1%}", **{rule.axis: "yes"})
            bound = f"{'below' if is_broken else 'above'} the floor of {rule.rate * 100:g}%"
        else:
            drop = fmean(Drops.of(self._seen, rule.axis).counted)
            moved = f"{'fell' if drop > 0 else 'rose'} {points(abs(drop))} points"
            figure = moved_link(moved if drop else "is unchanged", rule.axis, -drop)
            bound = f"{'more than' if is_broken else 'within'} {allowance_text(rule)}"
            bound += main_cause(self._seen, rule.axis) if is_broken else ""
        name = f"{self.model}, {self.scope}: {rule.axis}"
        said = sentence("{} {} so far, which settles it as {}", name, figure, bound)
        return Finding(
            "fail" if is_broken else "pass", within(said, self.scope.filters(self.model))
        )


def _has_missing(pairs: Iterable[Pair]) -> bool:
    return any(outcome.is_missing for pair in pairs for outcome in pair.new)


class EarlyStop:
    """Made once every item that is not drawn has been scored.

    It must be told of items in the order of the draw. Replies come in another: short ones first.
    """

    def __init__(self, scoreboard: Scoreboard, drawn: Sequence[Job]) -> None:
        self._scoreboard, gate = scoreboard, scoreboard.gate
        self._keys: dict[ItemKey, list[TrialKey]] = defaultdict(list)
        for job in drawn:
            self._keys[job.key[:2]].append(job.key)
        self._left = set(self._keys)
        blanks = {job.key: job.blank() for job in drawn}
        self._comparisons = {each.model: each for each in scoreboard.preview(blanks)}
        self._before = {
            (model, pair[:3]): pair.base
            for model, comparison in self._comparisons.items()
            for pair in comparison.items
        }
        expected = scoreboard.outcomes() | {key: outcome_of(it) for key, it in blanks.items()}
        self._watches = [
            Watch(model, scope, pairs, self._left)
            for model in gate.models
            for scope, pairs in self._scopes(model, expected).items()
        ]
        refused = {suite for each in self._comparisons.values() for suite in each.refusals}
        self._refused = {item for item in self._keys if item[0] in refused}  # in no scope
        gate.alpha = ALPHA - EARLY_ALPHA

    def _scopes(self, model: str, outcomes: dict[TrialKey, Outcome]) -> dict[Scope, list[Pair]]:
        rules = [rule for rule in self._scoreboard.gate.rules if rule.is_on_an_axis]
        comparison = self._comparisons.get(model, Comparison(model, ""))
        own = _pairs((key, each) for key, each in outcomes.items() if key.model == model)
        own += [pair for pair in comparison.items if pair.gap == REMOVED]
        floors = {
            Scope(rule): [pair for pair in own if rule.covers(pair.suite, pair.tags)]
            for rule in rules
            if rule.limit == "min"
        }
        return floors | scopes_of([r for r in rules if r.limit == "max_drop"], comparison.items)

    def add(self, item: ItemKey) -> bool:
        """Take in an item whose tests are over. True if that has settled something."""
        self._left.remove(item)
        was_settled = False
        for model in self._scoreboard.gate.models:
            watches = [watch for watch in self._watches if watch.model == model]
            alpha = EARLY_ALPHA / max(1, sum(watch.scope.weight for watch in watches))
            pairs = self._paired(model, item)
            for watch in watches:
                if item in watch.left and not watch.finding:
                    watch.add(item, pairs, alpha)
                    was_settled |= watch.finding is not None
        return was_settled

    def _paired(self, model: str, item: ItemKey) -> list[Pair]:
        scored, reference = self._scoreboard.scores.outcomes, self._scoreboard.gate.reference

        def of(model: str | None) -> list[Pair]:
            return _pairs((k, scored.get(k, ABSENT)) for k in self._keys[item] if k.model == model)

        known = {pair[:3]: pair.new for pair in of(reference)}
        pairs = []
        for pair in of(model):
            base = known.get(pair[:3], []) if reference else self._before.get((model, pair[:3]), [])
            is_alike = all(_task(old) == _task(pair.new[0]) for old in base)
            is_alike &= not why_unlike(base, pair.new)
            pairs.append(pair._replace(base=base if is_alike else [ABSENT]))
        return pairs

    def needed(self) -> set[ItemKey]:
        """The items that can still change the verdict."""
        failed = {w.model for w in self._watches if w.finding and w.finding.status == "fail"}
        open_ = [w.left for w in self._watches if not (w.finding or w.model in failed)]
        return self._refused.union(*open_)

    def finish(self) -> int:
        """Hand what was settled to the gate. Gives the number of items that were skipped."""
        for watch in self._watches:
            if watch.finding and watch.items & self._left:
                settled = self._scoreboard.gate.settled.setdefault(watch.model, {})
                settled[watch.scope] = watch.finding
        if self._left:
            done = len(self._keys) - len(self._left)
            self._scoreboard.notes.append(
                f"Stopped early, after {done:,} of {len(self._keys):,} items in random order. "
                "The figures are for those alone, and a stop favours ones that look decisive."
            )
        return len(self._left)


def _task(outcome: Outcome) -> tuple[str, str]:
    return outcome.contract, outcome.answer_key


def _pairs(outcomes: Iterable[tuple[TrialKey, Outcome]]) -> list[Pair]:
    units: dict[Unit, list[Outcome]] = defaultdict(list)
    for key, outcome in outcomes:
        units[unit_of(key)].append(outcome)
    return [Pair(*unit, [], new) for unit, new in units.items()]
