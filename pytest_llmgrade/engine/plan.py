"""Work out which trials a run has, which rules apply to it, and what the user left out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..errors import closest
from ..gate.rules import Rule, excuses, rules_in_force
from ..names import AXES, MUST_PASS, PERTURBED, TrialKey
from ..records.format import digest
from ..records.selection import Selection
from ..stats.metrics.registry import registered_as
from ..stats.metrics.tries import over_tries_named
from ..suites.identity import sample
from ..suites.item_keys import DOCUMENT
from ..suites.metric_names import unknown_metric
from ..suites.suite import Suite
from ..suites.variant import Variant
from ..types import REPLIED, SCORED, Item
from .job import Job


class ItemTest(NamedTuple):
    """One of the tests that a suite gives an item."""

    name: str
    axis: str
    needs_judge: bool = False


_SUBMITTED, _CORRECT = ItemTest("submitted", "submitted"), ItemTest("correct", "correct")


def tests_of(suite: Suite, item: Item, variant: Variant) -> list[ItemTest]:
    specs, tests = variant.every_check(item), list[ItemTest]()
    if item.turns:  # a check is one test, however many turns have it
        specs = list({spec.name: spec for spec in specs}.values())
    has_contract = has_target = False
    for question in item.questions:
        has_contract |= variant.of(question).contract is not None
        has_target |= question.target is not None
    if has_contract:
        tests.append(_SUBMITTED)
    if has_target:
        tests.append(_CORRECT)
    elif DOCUMENT in item.fields:
        tests.append(ItemTest(SCORED, "correct"))
    if any(spec.kind == "holds_in" for spec in specs):  # then no single sample must hold
        tests, specs = [], [spec for spec in specs if spec.asks_again]
    if suite.settings.logic:
        tests.append(ItemTest("logic", "logic", needs_judge=True))
    tests += [ItemTest(spec.name, spec.axis or "correct", spec.is_judged) for spec in specs]
    if item.copies:
        is_judged = all(test.needs_judge for test in tests if test.axis != "submitted")
        tests += [ItemTest(f"{PERTURBED}/{name}", "correct", is_judged) for name in item.copies]
    # A loss to the baseline fails no test. Only the gate can weigh it.
    is_compared = variant.asking.pairwise or item.is_unlabelled
    is_only_compared = is_compared and all(test.needs_judge for test in tests)
    return [ItemTest(REPLIED, "correct"), *tests] if is_only_compared else tests


class PlannedTest(NamedTuple):
    """A selected test, and the trial that it needs."""

    key: TrialKey
    suite: Suite
    item: Item
    variant: Variant
    test: ItemTest | None  # None for a Python test, whose assertions do the grading
    is_skipped: bool = False  # it is marked so. If it does run, its trial is fetched then
    is_elsewhere: bool = False  # in another shard


@dataclass(frozen=True)
class PlanSettings:
    models: Sequence[str]
    repeat: int = 1
    limit: int | None = None
    rules: Sequence[Rule] = ()  # for all trials
    has_judge: bool = False
    is_first_baseline: bool = False


@dataclass
class _Wanted:
    first: PlannedTest
    tests: list[ItemTest] = field(default_factory=list)  # those that will run
    users: int = 0
    runs: bool = False

    @property
    def is_judged(self) -> bool:
        """Whether a judge is needed for more than its answer."""
        is_compared = self.runs and self.first.variant.asking.pairwise
        return bool(is_compared) or any(test.needs_judge for test in self.tests)


class Plan:
    def __init__(
        self,
        settings: PlanSettings,
        suites: Mapping[str, Suite],
        tests: Iterable[PlannedTest],
        partial: Collection[str] = (),
    ) -> None:
        """`suites` are the suite files, selected or not. `partial` is as in Selection."""
        self._settings = settings
        self._suites: dict[str, Suite] = {}  # those with a selected test
        self._counts: Counter[tuple[str, str]] = Counter()  # tests, by suite and model
        wanted: dict[TrialKey, _Wanted] = {}
        selected, skipped = Counter[tuple[str, str]](), set()
        unjudged: list[PlannedTest] = []
        for planned in tests:
            key, test = planned.key, planned.test
            self._suites[key.suite] = planned.suite
            self._counts[key.suite, key.model] += 1
            selected[key[:2]] += 1
            entry = wanted.get(key) or wanted.setdefault(key, _Wanted(planned))
            entry.users += 1
            if test and test.needs_judge and not settings.has_judge:
                unjudged.append(planned)
            elif planned.is_skipped:
                skipped.add(key[:2])
            else:
                entry.runs = True
                entry.tests += [test] if test else []
        whole = {name: self._whole_items(name, suite, selected) for name, suite in suites.items()}
        self._whole = [
            name
            for name, suite in suites.items()
            if len(whole[name]) >= min(len(suite.items), settings.limit or len(suite.items))
        ]
        tags: dict[str, dict[str, list[str]]] = {}
        for key, entry in wanted.items():
            if entry.runs and entry.first.item.tags:
                tags.setdefault(key.suite, {})[key.item] = list(entry.first.item.tags)
        gates = {
            name: gate.rules()
            for name, suite in suites.items()
            if name in self._suites and (gate := suite.settings.gate)
        }
        in_part = Selection(tags=tags).tags_in(gates.keys() - self._whole)
        self.rules, self.replaced, self.ungated = rules_in_force(settings.rules, gates, in_part)
        if settings.is_first_baseline and not self.rules:  # a miss is then only noted down
            self.rules, self.ungated = [Rule("first_baseline")], []
        self.suite_files = [suite.file for suite in self._suites.values() if suite.file]
        self.unjudged = next(map(_name, filter(self._is_gated, unjudged)), None)
        self.jobs = {key: self._job(entry) for key, entry in wanted.items()}
        self.for_a_judge = next((key.suite for key, it in wanted.items() if it.is_judged), None)
        self.with_code = next((k.suite for k, job in self.jobs.items() if job.runs_code), None)
        self.users = {key: entry.users for key, entry in wanted.items()}
        self.ahead = [  # in the order in which the tests will want them
            self.jobs[key] for key, it in wanted.items() if it.runs and not it.first.is_elsewhere
        ]
        deselected = {
            name: {i.id for i in suite.items if i.id not in whole[name] or (name, i.id) in skipped}
            for name, suite in suites.items()
            if name not in partial
        }
        running = {key[:2] for key, entry in wanted.items() if entry.runs}
        unselected = {
            name: scores
            for name, suite in suites.items()
            if (scores := _unselected_scores(name, suite, running))
        }
        trials = [job.key for job in self.ahead]
        self.selection = Selection(trials, tags, deselected, set(partial), unselected)

    @classmethod
    def of_suite(cls, settings: PlanSettings, name: str, suite: Suite, seed: int) -> "Plan":
        """With every test selected."""
        tests = (
            PlannedTest(TrialKey(name, item.id, model, way.name, repeat), suite, item, way, test)
            for item in sample(suite.items, settings.limit, seed)
            for model in settings.models
            for repeat in range(1, settings.repeat + 1)
            for way in suite.variants
            for test in tests_of(suite, item, way)
        )
        return cls(settings, {name: suite}, tests)

    def _whole_items(self, name: str, suite: Suite, selected: Counter[tuple[str, str]]) -> set[str]:
        """Those of which every test is selected."""
        tries = max(1, len(self._settings.models)) * self._settings.repeat
        return {
            item.id
            for item in suite.items
            if (count := selected[name, item.id])
            and count >= tries * sum(len(tests_of(suite, item, way)) for way in suite.variants)
        }

    def _job(self, wanted: _Wanted) -> Job:
        key, suite, item, variant, test, *_ = wanted.first
        names = [each.name for each in wanted.tests]
        optional = [spec.name for spec in variant.every_check(item)]
        optional += (f"{PERTURBED}/{name}" for name in item.copies)
        return Job(
            key,
            variant.arranged(item),
            variant.of(item),
            graded=test is not None,
            # What costs further calls is paid for only where its test runs.
            logic="logic" in names if test else suite.settings.logic,
            unselected=tuple(name for name in optional if name not in names),
            required=tuple(
                each.name
                for each in wanted.tests
                if not excuses(self.rules, key.suite, each.axis, each.name)
            ),
        )

    def _is_gated(self, planned: PlannedTest) -> bool:
        assert planned.test
        axis, tags = planned.test.axis, planned.item.tags
        axes = {axis, planned.test.name}
        if axis == "correct":
            axes.update(("passed", "correct_lenient"))
        return any(
            rule.covers(planned.key.suite, tags)
            and (rule.is_on(*axes) or rule.metric.partition("/")[0] in axes or MUST_PASS in tags)
            for rule in self.rules
        )

    def unknown_metric(self, *, has_python_tests: bool) -> str | None:
        """A Python test's checks are not known ahead, so then only a likely slip is refused."""
        rules = [
            rule
            for rule in self._settings.rules
            if not has_python_tests
            or (closest(rule.metric, AXES) and not registered_as(rule.metric))
        ]
        for rule in self.rules:
            metric = over_tries_named(rule.metric)
            if metric and metric.tries > self._settings.repeat:
                return f"{rule.metric} needs so many tries. Add --llm-repeat={metric.tries}."
        suites = self._suites.values()
        return unknown_metric(
            rules, lambda: (n for suite in suites for n in suite.possible_scores())
        )

    def fingerprint(self, seed: int) -> str:
        """Of all that is asked and checked, in every shard."""
        return digest(
            sorted(
                digest([key, job.request(None, seed).stored(), job.blank().submit, job.required])
                + digest([[q.target, q.kind, q.tolerance] for q in job.item.questions])
                + digest([job.item.tags, [copy.asked for copy in job.item.copies.values()]])
                for key, job in self.jobs.items()
            )
        )

    def described(self) -> dict[str, Any]:
        """For the record's header."""
        return {
            "limit": self._settings.limit,
            "repeat": self._settings.repeat,
            "rules": self.rules,
            "suites": [{"name": name, **suite.stored()} for name, suite in self._suites.items()],
            "selected": {", ".join(names): count for names, count in self._counts.items()},
            "whole": [", ".join(names) for names in self._counts if names[0] in self._whole],
            "selection": self.selection.stored(),
        }


def _unselected_scores(name: str, suite: Suite, running: set[tuple[str, str]]) -> list[str]:
    """Of a suite that runs in part: the classes, fields and checks that only the rest has."""
    selected = [item for item in suite.items if (name, item.id) in running]
    if len(selected) in (0, len(suite.items)):
        return []
    return sorted(suite.scores_of(suite.items) - suite.scores_of(selected))


def _name(planned: PlannedTest) -> str:
    assert planned.test
    return f"{planned.test.name} of {planned.key.item} in {planned.key.suite}"
