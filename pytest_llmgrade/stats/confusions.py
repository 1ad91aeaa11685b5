"""Which class was taken for which, and what became of each field."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..names import STATES
from .outcomes import Outcome
from .paired import PairedTable
from .scores import Scorer
from .table import ScoreTable

Confusions = Counter[tuple[str, str | None]]  # by the target and the answer. None is no answer


def confusion_of(outcome: Outcome, scorer: Scorer) -> list[tuple[str, str | None]]:
    """It is empty unless the item has one label."""
    wanted, given = scorer.classes(outcome)
    return [] if outcome.members else [(name, min(given, default=None)) for name in wanted]


def confusions(table: ScoreTable) -> Confusions:
    return Counter(
        cell for key in table for cell in confusion_of(table[key], table.scorers[key.suite])
    )


def new_confusions(table: PairedTable) -> Confusions:
    """Those that the baseline never made."""
    before, after = Confusions(), Confusions()
    for pair in table.pairs:
        for counts, outcomes in ((before, pair.base), (after, pair.new)):
            for outcome in outcomes:
                counts.update(confusion_of(outcome, table.scorers[pair.suite]))
    return Counter({k: n for k, n in after.items() if k[0] != k[1] and k not in before})


def field_states(outcomes: Iterable[Outcome]) -> dict[str, Counter[str]]:
    """For each path, how many values were right, wrong, missing, extra or undecided."""
    paths: dict[str, Counter[str]] = defaultdict(Counter)
    for outcome in outcomes:
        for path, states in outcome.fields.items():
            paths[path].update(STATES[state] for state in states)
    return dict(paths)
