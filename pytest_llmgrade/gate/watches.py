"""Settle rules while items come in, in a random order, and tell when no part can have collapsed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence

from ..names import AXES, ItemKey
from ..stats.bets import Bet, DropBets, FloorBets
from ..stats.changes import main_loss
from ..stats.drops import Drops
from ..stats.intervals import Estimate
from ..stats.metrics.base import Metric
from ..stats.paired import PairedTable
from ..stats.pairing import Pair
from ..stats.scores import class_key
from .collapses import part_of, results_by_place, scopes_around
from .findings import Finding, Reason
from .rules import Rule

EARLY_ALPHA = 0.01  # of the rules' false alarms; the test at the end has the rest

_PASS_ALPHA = 0.025  # as for the upper end of a 95% interval
_FEWEST_SEEN = 8


class Watch:
    """One rule on an axis, for one model and scope."""

    def __init__(
        self, about: Finding, pairs: Sequence[Pair], drawn: set[ItemKey], weight: float = 1
    ) -> None:
        """`about` has the model, the scope and the rule. The `pairs` are all that it covers."""
        assert about.rule
        self.about, self.rule, self.weight = about, about.rule, weight
        self.items = {pair[:2] for pair in pairs} & drawn
        self.left = set(self.items)
        self.finding: Finding | None = None
        self._metric = Metric(self.rule.metric)
        self._seen: list[Pair] = []
        earlier = [pair for pair in pairs if pair[:2] not in drawn]
        self._bets: FloorBets | DropBets
        # The bets know only the items that are drawn, so the others must not count against it.
        if self.rule.limit == "min":
            trials = Counter(pair[:2] for pair in pairs for _ in pair.new)
            self._bets = FloorBets(self.rule.rate, max(trials.values(), default=1))
            self._bets.count(self._results(earlier))
            self._may_pass = not _has_missing(pairs)
        else:
            self._bets = DropBets(self.rule.rate)
            has_loss = Drops(PairedTable(earlier), self._metric).harshest.loss > 0
            self._may_pass = not (has_loss or any(pair.gap for pair in pairs))

    def _results(self, pairs: Iterable[Pair]) -> list[bool | None]:
        axis = self.rule.metric
        return [new.axes[axis] for pair in pairs for new in pair.new if axis in new.axes]

    def add(self, item: ItemKey, table: PairedTable, alpha: float) -> None:
        """The `table` has the item's pairs."""
        table = table.where(lambda pair: self.about.scope.variant in (None, pair.variant))
        self._may_pass &= not _has_missing(table.pairs)
        if isinstance(self._bets, FloorBets):
            results = self._results(table.pairs)
            self._bets.add(results, len(self.left))
            is_evidence = bool(results)
        else:
            drops = Drops(table, self._metric)
            self._may_pass &= not drops.gaps
            if is_evidence := bool(drops.items):
                self._bets.add(drops.kindest.loss, drops.harshest.loss)
        if is_evidence:
            self._seen += table.pairs
        self.left.remove(item)
        if not (self.left and self._seen):
            return
        if self._bets.broken.has_won(alpha * self.weight):
            self.finding = self._finding()._replace(status="fail")
        elif self._may_pass and self._bets.kept.has_won(_PASS_ALPHA):
            self.finding = self._finding()._replace(status="pass")

    def _finding(self) -> Finding:
        about = self.about._replace(reason=Reason.SETTLED_EARLY, metric=self._metric)
        if isinstance(self._bets, FloorBets):
            return about._replace(level=Estimate(self._bets.held / self._bets.checked))
        seen = PairedTable(self._seen)
        change, cause = Drops(seen, self._metric).change, main_loss(seen, self.rule.metric)
        return about._replace(change=change, cause=cause)


def _has_missing(pairs: Iterable[Pair]) -> bool:
    return any(outcome.is_missing for pair in pairs for outcome in pair.new)


class CollapseWatch:
    """For one model. A part's items keep running until it has shown that it kept over half."""

    def __init__(
        self,
        rules: Sequence[Rule],
        pairs: Iterable[Pair],
        scores: Mapping[ItemKey, Collection[str]],
    ) -> None:
        """`scores` has the classes, fields and checks of each item that is drawn."""
        self._rules = rules
        self._parts: dict[ItemKey, set[Hashable]] = defaultdict(set)
        for pair in pairs:
            if pair[:2] in scores:
                names = ((pair.suite, class_key(name)) for name in scores[pair[:2]])
                self._parts[pair[:2]].update(scopes_around(pair), names)
        self._bets: dict[Hashable, dict[str, Bet]] = defaultdict(lambda: defaultdict(Bet))
        self._seen = Counter[Hashable]()
        self._open = set[Hashable]().union(*self._parts.values())

    def add(self, item: ItemKey, table: PairedTable) -> bool:
        """True if that has settled a part."""
        own = self._parts.pop(item, set()) & self._open
        if not own:
            return False
        for pair in table.pairs:
            single = table.part([pair])
            for (score, _), results in results_by_place(single, self._rules, "harshest").items():
                part = part_of(results, single)
                for name in scopes_around(pair) if score in AXES else [(item[0], class_key(score))]:
                    if part.right or part.net:
                        gain = (part.right - 2 * part.net) / len(table.pairs)
                        self._bets[name][score].add(gain)
        self._seen.update(own)
        settled = {
            name
            for name in own
            if self._seen[name] >= _FEWEST_SEEN
            and all(bet.has_won(_PASS_ALPHA) for bet in self._bets[name].values())
        }
        self._open -= settled
        return bool(settled)

    @property
    def left(self) -> set[ItemKey]:
        return {item for item, parts in self._parts.items() if not parts.isdisjoint(self._open)}
