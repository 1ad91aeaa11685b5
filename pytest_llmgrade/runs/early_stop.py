"""Settle a gate before the run ends. An item is skipped only once all that covers it is settled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..engine.job import Job
from ..gate.drops import ALPHA
from ..gate.exports import Export
from ..gate.findings import Finding, Reason
from ..gate.rules import Rule, has_known_misses
from ..gate.scopes import drop_scopes, floor_scopes
from ..gate.watches import EARLY_ALPHA, CollapseWatch, Watch
from ..names import MUST_PASS, ItemKey, TrialKey
from ..records.format import digest
from ..stats.outcomes import ABSENT, Outcome, Outcomes
from ..stats.paired import PairedTable
from ..stats.pairing import REMOVED, Pair, Unit, unit_of, why_unlike
from ..suites.metric_names import scores_of_item
from .outcomes import outcome_of
from .scoreboard import Scoreboard


def draw(
    jobs: Sequence[Job], rules: Sequence[Rule], seed: int, exports: Sequence[Export] = ()
) -> list[ItemKey]:
    """The items that may go unrun, in random order."""
    if {each.suite for each in exports} & {job.key.suite for job in jobs}:
        return []  # the gate is then applied twice, and the bets know only of the first time
    needed = {job.key[:2] for job in jobs if not _moves_only_rates(job, rules)}
    items = {job.key[:2] for job in jobs} - needed
    return sorted(items, key=lambda item: digest([seed, "order", *item]))


def _moves_only_rates(job: Job, rules: Sequence[Rule]) -> bool:
    """A Python test never does, since it may assert anything."""
    own = [rule for rule in rules if rule.suite in (None, job.key.suite)]
    has_own_say = job.required or MUST_PASS in job.item.tags or has_known_misses(own)
    needs_all = not all(rule.is_on_an_axis for rule in own)  # an F1 is no sum over items
    # The bets take each item for fresh evidence, which is known as soon as it has run.
    is_independent = not (job.item.group or job.item.is_unlabelled)
    return bool(own) and job.graded and is_independent and not (has_own_say or needs_all)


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
            for pair in comparison.table.pairs
        }
        expected = scoreboard.outcomes() | {key: outcome_of(it) for key, it in blanks.items()}
        self._watches = {model: list(self._watches_of(model, expected)) for model in gate.models}
        scores: dict[ItemKey, set[str]] = defaultdict(set)
        for job in drawn:
            scores[job.key[:2]].update(scores_of_item(job.item, job.variant.every_check(job.item)))
        self._collapses = {
            model: CollapseWatch(gate.rules, comparison.table.pairs, scores)
            for model, comparison in self._comparisons.items()
        }
        refused = {suite for each in self._comparisons.values() for suite in each.refusals}
        self._refused = {item for item in self._keys if item[0] in refused}  # in no scope
        gate.alpha = ALPHA - EARLY_ALPHA

    def _watches_of(self, model: str, outcomes: Outcomes) -> Iterator[Watch]:
        rules = [rule for rule in self._scoreboard.gate.rules if rule.is_on_an_axis]
        comparison = self._comparisons.get(model)
        table = comparison.table if comparison else PairedTable([])
        own = _pairs((key, outcome) for key, outcome in outcomes.items() if key.model == model)
        own += [pair for pair in table.pairs if pair.gap == REMOVED]
        for rule in rules:
            about = Finding("pass", Reason.SETTLED_EARLY, model, rule=rule)
            if rule.limit == "max_drop":
                for scope, part, weight in drop_scopes(rule, rules, table):
                    yield Watch(about._replace(scope=scope), part.pairs, self._left, weight)
            elif rule.limit == "min":
                covered = [pair for pair in own if rule.covers(pair.suite, pair.tags)]
                keys = (TrialKey(pair.suite, pair.item, model, pair.variant) for pair in covered)
                for scope in floor_scopes(rule, keys):
                    pairs = [p for p in covered if scope.covers(p.suite, p.tags, p.task, p.variant)]
                    yield Watch(about._replace(scope=scope), pairs, self._left)

    def add(self, item: ItemKey) -> bool:
        """Take in an item whose tests are over. True if that has settled something."""
        self._left.remove(item)
        was_settled = False
        for model, watches in self._watches.items():
            alpha = EARLY_ALPHA / max(1, sum(watch.weight for watch in watches))
            table = PairedTable(self._paired(model, item))
            for watch in watches:
                if item in watch.left and not watch.finding:
                    watch.add(item, table, alpha)
                    was_settled |= watch.finding is not None
            if model in self._collapses:
                was_settled |= self._collapses[model].add(item, table)
        return was_settled

    def _paired(self, model: str, item: ItemKey) -> list[Pair]:
        scored, reference = self._scoreboard.tallies.outcomes, self._scoreboard.gate.reference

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
        needed = set(self._refused)
        for model, watches in self._watches.items():
            if not any(watch.finding and watch.finding.status == "fail" for watch in watches):
                needed.update(*(watch.left for watch in watches if not watch.finding))
                needed.update(self._collapses[model].left if model in self._collapses else ())
        return needed

    def finish(self) -> int:
        """Hand what was settled to the gate. Gives the number of items that were skipped."""
        gate = self._scoreboard.gate
        gate.skipped = self._left
        for watches in self._watches.values():
            gate.settled += (w.finding for w in watches if w.finding and w.items & self._left)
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
