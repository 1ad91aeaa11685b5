"""Run the items in a seeded random order, and skip the rest once the gate is settled."""

from collections import Counter
from collections.abc import Generator, Iterable

import pytest

from ..rates import has_known_misses
from ..records.format import digest
from ..running.job import Job
from ..stats.drop_rules import ALPHA
from ..stats.early_stop import EARLY_ALPHA, EarlyStop, Planned
from ..stats.marks import Mark, by_model, mark_of
from ..stats.pairing import Pair
from ..types import MUST_PASS, Trial, TrialKey
from .gating import Gating
from .plan import Plan

Name = tuple[str, str]  # of a suite and an item


def _is_drawn(job: Job, plan: Plan) -> bool:
    """Only a trial whose miss could change nothing but a rate may go unrun."""
    rules = [rule for rule in plan.rules if rule.suite in (None, job.key.suite)]
    has_own_say = any(not plan.excuses(job.key, spec.axis) for spec in job.variant.checks(job.item))
    is_snapshot = has_known_misses(rules)
    return bool(rules) and not (MUST_PASS in job.item.tags or has_own_say or is_snapshot)


def shuffled(tests: list[pytest.Item], plan: Plan, seed: int) -> list[pytest.Item]:
    """All other tests come first, in their own order, so that a stop never skips one."""

    def place(test: pytest.Item) -> str:
        job = plan.job_to_run(test)
        return digest([seed, "order", *job.key[:2]]) if job and _is_drawn(job, plan) else ""

    return sorted(tests, key=place)


class EarlyStopping:
    """It takes items in the tests' order. Replies arrive in another: the short ones first."""

    def __init__(self, tests: list[pytest.Item], plan: Plan, gating: Gating) -> None:
        self._gating, self._plan = gating, plan
        self._jobs: dict[Name, list[Job]] = {}
        for job in plan.ahead:
            if _is_drawn(job, plan):
                self._jobs.setdefault(job.key[:2], []).append(job)
        self._tests_left = Counter(filter(None, map(self._name_of, tests)))
        self._has_begun = self.stopped = False
        self._done = 0
        trials = Counter(job.key[:3] for jobs in self._jobs.values() for job in jobs)
        self._stops = {
            model: EarlyStop(
                model,
                [r for r in plan.rules if r.limit == "min" or model != gating.reference],
                [
                    Planned(name[0], jobs[0].item.tags, trials[*name, model])
                    for name, jobs in self._jobs.items()
                ],
            )
            for model in gating.models
        }
        gating.gate.alpha = ALPHA - EARLY_ALPHA
        if gating.baseline:
            jobs = {job.key: job for job in plan.ahead if job.graded}
            for model, marks in by_model({k: mark_of(_blank(j)) for k, j in jobs.items()}).items():
                gating.baseline.align(model, marks, lambda key: _blank(jobs[key]))
            self._partners = {
                model: gating.baseline.partners(model, (job.key for job in plan.ahead))
                for model in gating.models
            }

    def _name_of(self, test: pytest.Item) -> Name | None:
        job = self._plan.job_to_run(test)
        return job.key[:2] if job and job.key[:2] in self._jobs else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self) -> bool | None:
        return True if self.stopped else None

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_protocol")
    def pytest_runtest_protocol_around(self, item: pytest.Item) -> Generator[None, object, object]:
        name = None if self.stopped else self._name_of(item)
        if name and not self._has_begun:
            self._has_begun = True
            earlier: dict[Name, list[TrialKey]] = {}
            for key in self._gating.scores.marks:
                earlier.setdefault(key[:2], []).append(key)
            for keys in earlier.values():
                self._add(keys, drawn=False)
        result = yield
        if name:
            self._tests_left[name] -= 1
            if not self._tests_left[name]:
                self._add((job.key for job in self._jobs[name]), drawn=True)
                self._done += 1
                self._stop_if_settled()
        return result

    def _add(self, keys: Iterable[TrialKey], *, drawn: bool) -> None:
        marks = self._gating.scores.marks
        # A test that never got its trial leaves a gap, as an error does.
        each = by_model({key: marks.get(key) or Mark({}, error=True) for key in keys})
        for model, own in each.items():
            units: dict[tuple[str, str, str], list[Mark]] = {}
            for key, mark in own.items():
                units.setdefault((key.suite, key.item, key.variant), []).append(mark)
            pairs = [
                Pair(*unit, self._before(model, unit, new[0], each), new)
                for unit, new in units.items()
            ]
            self._stops[model].add(next(iter(own)).suite, list(own.values()), pairs, drawn=drawn)

    def _before(
        self,
        model: str,
        unit: tuple[str, str, str],
        new: Mark,
        each: dict[str, dict[TrialKey, Mark]],
    ) -> list[Mark]:
        baseline = self._gating.baseline
        if baseline:
            old = [baseline.mark(key) for key in self._partners[model].get(unit, ())]
        else:
            reference = each.get(self._gating.reference or "", {})
            old = [mark for key, mark in reference.items() if key.variant == unit[2]]
        same = ("question", "contract", "answer_key")
        return [mark for mark in old if all(getattr(mark, f) == getattr(new, f) for f in same)]

    def _stop_if_settled(self) -> None:
        settled = {model: stop.settled() for model, stop in self._stops.items()}
        if self._done < len(self._jobs) and None not in settled.values():
            self.stopped = True
            self._gating.gate.settled = {
                model: dict(found or {}) for model, found in settled.items()
            }
            self._gating.notes.append(
                f"Stopped early, after {self._done:,} of {len(self._jobs):,} items in random "
                f"order. "
                "The figures are for those alone, and a stop favours ones that look decisive."
            )


def _blank(job: Job) -> Trial:
    contract = job.variant.contract
    return Trial(job.key, job.item, {}, contract and contract.written)
