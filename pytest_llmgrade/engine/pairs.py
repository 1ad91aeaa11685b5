"""`pairwise:` holds each reply against the baseline's, once a run's trials are all in."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..errors import FatalError, ModelError
from ..grading.judge.conversation import said_in, seen_in
from ..grading.judge.pairwise import TIE, Compared, judge_pair, without_a_judge
from ..names import TrialKey
from ..records.format import digest, preference_line
from ..records.writer import append
from ..types import Preference, Trial
from .judges import Call, Judges, JudgeSettings, majority
from .judging import SPLIT

NO_JUDGE = "no judge was given"


@dataclass
class Preferences:
    judge: JudgeSettings | None = None
    stored: Sequence[Mapping[TrialKey, Preference]] = ()  # paid for already
    record: Path | None = None  # where to keep them
    tokens_left: float = math.inf  # of the run's budget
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
        if self.tokens_left <= 0:
            self._fail(trial.key, "the budget of tokens is spent")
            return
        texts = seen_in(trial), said_in(trial.reply), blank.against, trial.item.pairwise
        try:
            each = await judges.each(trial.key, (), calls, lambda ask: judge_pair(ask, *texts))
        except FatalError:
            raise
        except ModelError as error:
            self._fail(trial.key, f"the judge failed: {error}")
            return
        finally:
            self.calls += calls
            self.tokens_left -= sum(call["tokens"] for call in calls)
        is_open = any(it.score is None for it in each)
        agreed = majority(each, lambda it: it.score) or Compared(None if is_open else TIE, SPLIT)
        self._keep(trial.key, Preference(*agreed, blank.against, blank.of, judges.identity, calls))

    def _fail(self, key: TrialKey, failure: str) -> None:
        blank = self.found[key]
        self.failures.append(failure)
        self.found[key] = Preference(None, failure, False, blank.against, blank.of)

    def _keep(self, key: TrialKey, preference: Preference) -> None:
        self.found[key] = preference
        if self.record and self.stored[0].get(key) != preference:
            append(self.record, preference_line(key, preference))


def pair_digest(trial: Trial, against: str) -> str:
    said = trial.reply and said_in(trial.reply)
    return digest([seen_in(trial), trial.item.pairwise, said, against])[:16]
