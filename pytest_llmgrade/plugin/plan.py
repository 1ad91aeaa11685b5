"""Work out, from the selected tests, which trials to fetch and which misses a gate excuses."""

from collections import Counter
from typing import Any

import pytest

from ..rates import Rule
from ..running.job import Job
from ..suites.suite import Suite
from ..types import MUST_PASS, Trial, TrialKey
from .collected import Collected, Declared
from .naming import suite_names
from .outline import Outline
from .python_tests import declared_by, declared_identity, seat_of, uses_model
from .suite_nodes import AxisTest, Outcome


class Plan:
    def __init__(self, tests: list[pytest.Item], found: Collected, rules: list[Rule]) -> None:
        self.names = suite_names(found.wanted_names)
        self.ahead: list[Job] = []  # in the order in which the tests will want them
        self.needs_model = False
        self.has_undeclared = False  # some test asks through `llm`
        self.rules = list(rules)
        self.whole_suites: list[str] = []  # those of which every test is selected
        self.ungated: list[str] = []  # suites whose own gate is off, being only partly selected
        self._gates_all = bool(rules)
        self._gated: set[str] = set()
        self._suites: dict[str, Suite] = {}
        self._jobs: dict[TrialKey, Job] = {}
        self._job_of: dict[pytest.Item, Job] = {}
        self._tests_left: Counter[Job] = Counter()
        self._selection: Counter[tuple[str, str]] = Counter()  # tests, by a name and its suite
        self._axes: dict[Job, list[Outcome]] = {}
        self._shard, own, tests = found.shard, tests, [*tests, *found.elsewhere]
        # What costs further calls is paid for only where its test is selected.
        self._selected = {
            (test.parent, test.seat, test.declared.variant, test.outcome.name)
            for test in tests
            if isinstance(test, AxisTest)
            and test.outcome.name not in ("submitted", "correct")
            and not _may_not_run(test)
        }
        for test in tests:
            self._add(test)
        if found.elsewhere:
            self.ahead = list(dict.fromkeys(filter(None, map(self.job_to_run, own))))
        selected = Counter(test.declared.suite for test in tests if isinstance(test, AxisTest))
        for name, suite in self._suites.items():
            is_whole = selected[suite] >= found.test_counts.get(suite, len(tests) + 1)
            self.whole_suites += [name] * is_whole
            if suite.settings.gate and is_whole:
                self._gated.add(name)
                given = {(rule.limit, rule.axis, rule.tag) for rule in rules}
                self.rules += [
                    rule._replace(suite=name)
                    for rule in suite.settings.gate.rules()
                    if (rule.limit, rule.axis, rule.tag) not in given
                ]
            elif suite.settings.gate:
                self.ungated.append(name)

    def _add(self, test: pytest.Item) -> None:
        declared: Declared | None
        if isinstance(test, AxisTest):
            declared, seat, name = test.declared, test.seat, self.names[test.path]
            variant = declared.variant.name
        elif declared := declared_by(test):
            seat, (name, variant) = seat_of(test), declared_identity(test, self.names)
        else:
            if uses_model(test):
                self.has_undeclared |= not _may_not_run(test)
                self._selection[self.names.get(test.path, ""), ""] += 1
            self.needs_model |= self.has_undeclared
            return
        suite, item, way = declared
        self._suites[name] = suite
        self._selection[f"{name}, {seat.model}", name] += 1
        key = TrialKey(name, item.id, seat.model, variant, seat.repeat)
        if key not in self._jobs:
            graded = isinstance(test, AxisTest)
            chosen = (test.parent, seat, way)
            logic = (*chosen, "logic") in self._selected if graded else suite.settings.logic
            unselected = [
                s.name for s in way.checks(item) if (*chosen, s.name) not in self._selected
            ]
            self._jobs[key] = Job(key, way.arranged(item), way, graded, logic, unselected or ())
        job = self._job_of[test] = self._jobs[key]
        self._tests_left[job] += 1
        if not _may_not_run(test):
            self.needs_model = True
            if job not in self._axes:
                self.ahead.append(job)
            self._axes.setdefault(job, []).extend(
                [test.outcome] if isinstance(test, AxisTest) else []
            )

    def job_for(self, test: pytest.Item) -> Job:
        return self._job_of[test]

    def job_to_run(self, test: pytest.Item) -> Job | None:
        job = self._job_of.get(test)
        return job if job in self._axes else None

    def finish(self, test: pytest.Item) -> Job | None:
        """The job that no test needs any more, now that this one is over."""
        job = self._job_of.get(test)
        if job is None:
            return None
        self._tests_left[job] -= 1
        return None if self._tests_left[job] else job

    def is_gated(self, test: pytest.Item) -> bool:
        job = self._job_of.get(test)
        if self._gates_all:
            return job is not None or uses_model(test)
        return job is not None and job.key.suite in self._gated

    def excuses(self, key: TrialKey, axis: str) -> bool:
        if axis == "behaviour":  # a forbidden call must not hide behind a rule on something else
            return any(
                rule.axis in (axis, "") and rule.suite in (None, key.suite) and not rule.tag
                for rule in self.rules
            )
        return self._gates_all or key.suite in self._gated

    def is_doomed(self, job: Job, trial: Trial) -> bool:
        """Whether a finished trial is bound to fail one of its tests."""
        if trial.error is not None:
            return True
        return any(
            not trial.held(outcome.name) and not self.excuses(trial.key, outcome.axis)
            for outcome in self._axes.get(job, ())
        )

    def described(self) -> dict[str, Any]:
        """For the record's header."""
        suites = [{"name": name, **suite.stored()} for name, suite in self._suites.items()]
        shard = {"shard": self._shard | {"rules": self.rules}} if self._shard else {}
        whole = [name for name, suite in self._selection if suite in self.whole_suites]
        selected = {
            "selected": {name: n for (name, _), n in self._selection.items()},
            "whole": whole,
        }
        return {"suites": suites, **selected, **shard}

    def _lacks_a_judge(self, test: pytest.Item) -> bool:
        """Whether the gate would pass over a check that it is about."""
        if not (isinstance(test, AxisTest) and test.lacks_a_judge):
            return False
        suite, tags = self._job_of[test].key.suite, test.declared.item.tags
        axes = {test.axis, *["passed", "correct_lenient"] * (test.axis == "correct")}
        return any(
            rule.covers(suite, tags) and (rule.axis in {*axes, ""} or MUST_PASS in tags)
            for rule in self.rules
        )

    def outline(self, tests: list[pytest.Item]) -> Outline:
        return Outline(
            self.rules,
            [job.key for job in self.ahead],
            self.has_undeclared,
            self.whole_suites,
            self.ungated,
            [test.nodeid for test in tests if self.is_gated(test)] if self.rules else [],
            next((test.nodeid for test in tests if self._lacks_a_judge(test)), None),
        )


def _may_not_run(test: pytest.Item) -> bool:
    """Such a test gets its trial only if it does run. A condition in text is not evaluated."""
    return any(
        mark.name == "skip"
        or (mark.name == "skipif" and any(mark.args or [mark.kwargs.get("condition", True)]))
        or (mark.name == "xfail" and not mark.kwargs.get("run", True))
        for mark in test.iter_markers()
    )
