"""Ask two models about ever smaller copies of a lost item, within a budget of requests."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..engine.evaluation import Evaluation
from ..engine.job import Job
from ..engine.shrinking import shrunk, texts_of
from ..errors import FatalError, InputError, RequestError
from ..records.format import digest
from ..stats.significance import fisher_p_value
from ..types import Item, Trial

CONFIRMING_TRIES = 5  # of each model, in each round
_MOST_ROUNDS = 3
_ALPHA = 0.01  # in each round
_SAMPLED_TRIES = 3  # for each step of the search, if the replies vary
_KEPT = 1 / 3  # of the budget, if they vary, in case the smallest copies were luck
_AXES = ("correct", "submitted", "behaviour")  # by what matters most


class Confirmed(NamedTuple):
    item: Item
    axis: str
    old: list[Trial]
    new: list[Trial]

    @property
    def counts(self) -> tuple[int, int]:
        """How often the old model held, and how often the new one missed. Undecided is neither."""
        return _count(self.old, self.axis, result=True), _count(self.new, self.axis, result=False)

    @property
    def is_likely(self) -> bool:
        return 2 * min(self.counts) > len(self.old)

    @property
    def holds(self) -> bool:
        (held, missed), tries = self.counts, len(self.old)
        right = held + tries - missed
        return self.is_likely and fisher_p_value(held, tries, right, 2 * tries) <= _ALPHA


def _count(trials: Sequence[Trial], axis: str, *, result: bool) -> int:
    return sum(trial.axes().get(axis) is result for trial in trials)


class _SpentError(Exception):
    pass


class Shrinker:
    def __init__(
        self,
        evaluation: Evaluation,
        job: Job,
        models: tuple[str, str],
        budget: int,
        on_progress: Callable[[Item, int], None],
    ) -> None:
        """`on_progress` gets each smaller item, and the requests so far."""
        self._evaluation, self._job, self._models = evaluation, job, models
        self._budget, self._on_progress = budget, on_progress
        self._repeats = count(1)  # each request is another draw
        self._known: dict[str, bool] = {}
        self._steps: list[Item] = []
        self._axis, self._varies = "", job.request(None, 0).seed is not None
        self._cost = 1  # the most requests that one try has taken
        self.columns = sorted(job.variant.prompter.variables)
        self.spent = 0
        self.is_smallest = False  # no one word can go

    def run(self) -> Confirmed:
        """If the item as it stands is not lost, it comes back unconfirmed. Raises ModelError."""
        try:
            lost = self._confirm(self._job.item, _AXES)
        except _SpentError:
            raise InputError("--budget is too small for so many turns. Give more.") from None
        if not lost.holds:
            return lost
        self._axis, whole = lost.axis, self._budget
        kept = 2 * CONFIRMING_TRIES * self._cost
        if any(len({it.axes().get(lost.axis) for it in side}) > 1 for side in (lost.old, lost.new)):
            self._varies = True
        if self._varies:
            kept = max(kept, round(whole * _KEPT))
        self._budget -= kept
        with suppress(_SpentError):
            shrunk(lost.item, self.columns, self._is_lost)
            self.is_smallest = True
        self._budget = whole
        with suppress(_SpentError):
            while self._steps:
                if (confirmed := self._confirm(self._steps[-1], [self._axis])).holds:
                    return confirmed
                self.is_smallest = False
                del self._steps[len(self._steps) // 2 :]
        return lost

    @staticmethod
    def least_budget(item: Item) -> int:
        """To confirm the item and one copy, and to try some in between."""
        return 6 * CONFIRMING_TRIES * len(item.questions)

    def _confirm(self, item: Item, axes: Sequence[str]) -> Confirmed:
        """On the first of the axes on which it looks lost. A close result gets further rounds."""
        old, new = list[Trial](), list[Trial]()
        for _ in range(_MOST_ROUNDS):
            old += self._ask(item, self._models[0], CONFIRMING_TRIES)
            new += self._ask(item, self._models[1], CONFIRMING_TRIES)
            each = [Confirmed(item, axis, old, new) for axis in axes]
            found = next((it for it in each if it.is_likely), each[0])
            has_room = self.spent + 2 * CONFIRMING_TRIES * self._cost <= self._budget
            if found.holds or not (found.is_likely and has_room):
                break
        return found

    def _is_lost(self, item: Item) -> bool:
        name = digest([item.asked, [text.now for text in texts_of(item, self.columns)]])
        if name not in self._known:
            old, new = self._models
            self._known[name] = all(
                _count(self._ask(item, model, 1), self._axis, result=result)
                for _ in range(_SAMPLED_TRIES if self._varies else 1)
                for model, result in ((old, True), (new, False))
            )
            if self._known[name]:
                self._steps.append(item)
                self._on_progress(item, self.spent)
        return self._known[name]

    def _ask(self, item: Item, model: str, tries: int) -> list[Trial]:
        if self.spent + tries * self._cost > self._budget:
            raise _SpentError
        keys = [
            self._job.key._replace(model=model, repeat=next(self._repeats)) for _ in range(tries)
        ]
        for key in keys:
            self._evaluation.start(replace(self._job, key=key, item=item))
        trials = list(map(self._evaluation.take, keys))
        self._evaluation.finish_test()
        costs = [sum(part.reply.turns for part in it.parts if part.reply) for it in trials]
        self.spent, self._cost = self.spent + sum(costs), max(self._cost, *costs)
        if self._evaluation.stop_reason:
            raise FatalError(self._evaluation.stop_reason)
        if error := next(filter(None, (trial.error for trial in trials)), None):
            raise RequestError(f"{model} gave no reply, which is not a wrong one: {error}")
        return trials
