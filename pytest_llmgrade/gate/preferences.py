"""`pairwise:` holds each reply against the baseline's, once a run's trials are all in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..engine.judges import Call, Judges, JudgeSettings, majority
from ..engine.judging import SPLIT
from ..errors import FatalError, ModelError
from ..grading.judge.conversation import said_in, seen_in
from ..grading.judge.pairwise import TIE, Compared, judge_pair, without_a_judge
from ..records.format import digest, preference_line
from ..records.writer import append
from ..stats.figures import grouped
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import Comparison
from ..suites.metric_names import WIN_RATE
from ..suites.rules import Rule
from ..types import Preference, Trial, TrialKey
from .corrections import Labels
from .decision import Finding

NO_JUDGE = "no judge was given"

_FEWEST_FLIPS, _MOST_FLIPS = 5, 0.75


@dataclass
class Preferences:
    judge: JudgeSettings | None = None
    stored: Sequence[Mapping[TrialKey, Preference]] = ()  # paid for already
    record: Path | None = None  # where to keep them
    found: dict[TrialKey, Preference] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)  # those that were paid for now

    def settle(self, pairs: Sequence[tuple[Trial, Trial]]) -> None:
        """Each is a trial and the baseline's. Raises FatalError if the judge cannot be used."""
        judges = Judges(self.judge) if self.judge else None
        replayed = [judges.replayed.preferences] if judges and judges.replayed else []
        known = {
            each.of: each
            for stored in (*replayed, *self.stored)
            for each in stored.values()
            if not judges or each.judge == judges.identity
        }
        waiting = []
        for trial, old in pairs:
            assert trial.reply
            assert old.reply
            new, against = said_in(trial.reply), said_in(old.reply)
            of = pair_digest(trial, against)
            if plain := without_a_judge(new, against):
                self._keep(trial.key, Preference(*plain, against, of))
            elif earlier := known.get(of):
                self._keep(trial.key, earlier)
            else:
                self.found[trial.key] = Preference(None, NO_JUDGE, False, against, of)
                waiting.append(trial)
        if judges and self.judge and waiting:
            judges.work_through(waiting, partial(self._judged, judges), self.judge.concurrency)

    async def _judged(self, judges: Judges, trial: Trial) -> None:
        assert trial.reply
        blank, calls = self.found[trial.key], list[Call]()
        texts = seen_in(trial), said_in(trial.reply), blank.against, trial.item.pairwise
        try:
            each = await judges.each(trial.key, (), calls, lambda ask: judge_pair(ask, *texts))
        except FatalError:
            raise
        except ModelError as error:
            self.failures.append(failure := f"the judge failed: {error}")
            self.found[trial.key] = Preference(None, failure, False, blank.against, blank.of)
            return
        finally:
            self.calls += calls
        is_open = any(it.score is None for it in each)
        agreed = majority(each, lambda it: it.score) or Compared(None if is_open else TIE, SPLIT)
        self._keep(trial.key, Preference(*agreed, blank.against, blank.of, judges.identity, calls))

    def _keep(self, key: TrialKey, preference: Preference) -> None:
        self.found[key] = preference
        if self.record and self.stored[0].get(key) != preference:
            append(self.record, preference_line(key, preference))


def pair_digest(trial: Trial, against: str) -> str:
    said = trial.reply and said_in(trial.reply)
    return digest([seen_in(trial), trial.item.pairwise, said, against])[:16]


def with_preference(outcome: Outcome, trial: Trial, preference: Preference) -> Outcome:
    new, old = len(said_in(trial.reply)) if trial.reply else 0, len(preference.against)
    is_decided = preference.judge and preference.score is not None
    return outcome._replace(
        values={**outcome.values, WIN_RATE: preference.score},
        by_order=preference.by_order if is_decided else None,
        lead=(new - old) / (new + old or 1),
    )


def apply_to(
    outcomes: dict[TrialKey, Outcome],
    found: Mapping[TrialKey, Preference],
    trial_of: Callable[[TrialKey], Trial],
) -> None:
    for key in (key for key in found if key in outcomes and not outcomes[key].error):
        outcomes[key] = with_preference(outcomes[key], trial_of(key), found[key])


def blind_judge(
    rule: Rule, model: str, outcomes: Outcomes, labels: Labels | None
) -> Iterator[Finding]:
    """One that goes by the order alone ties every pair, and would pass any model."""
    suites = grouped(outcomes, lambda key, it: [key.suite] * rule.covers(key.suite, it.tags))
    for suite, its in suites.items():
        judged = [each.by_order for each in its.values() if each.by_order is not None]
        is_blind = sum(judged) >= max(_FEWEST_FLIPS, _MOST_FLIPS * len(judged))
        if is_blind and not (labels and labels.correction(WIN_RATE, its)):
            yield Finding(
                "inconclusive",
                f"{model}, {suite}: the order decided {sum(judged):,} of {len(judged):,} judged "
                "pairs, so this judge cannot tell the replies apart; use a better one, or labels",
            )


def tie_the_baseline(comparison: Comparison) -> None:
    """Against itself it would tie, so a drop in the win rate counts from a half."""
    for pair in comparison.pairs:
        if any(WIN_RATE in each.values for each in pair.new):
            pair.base[:] = [it._replace(values={**it.values, WIN_RATE: TIE}) for it in pair.base]
