"""The plugin of a pytest run that has models: it opens the run and hands trials to the tests."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import chdir, contextmanager
from dataclasses import replace
from functools import partial

import pytest

from ..errors import FatalError, InputError, ModelError
from ..models.spec import ModelSpec, parse_specs
from ..records.writer import fresh_path
from ..reports.text import printable
from ..running.job import Job
from ..running.judging import JudgeSettings
from ..running.run import Run, RunSettings
from ..running.scheduler import Errand
from ..types import Trial, TrialKey
from .collected import COLLECTED, Collected
from .early_stop import EarlyStopping, shuffled
from .gating import Gating
from .ledger import ledger_of
from .naming import seats
from .options import Options
from .outcomes import Outage
from .plan import Plan
from .progress import Progress
from .results import Results

_REDRAW_SECONDS = 0.25


class ModelSession:
    plan: Plan

    def __init__(
        self,
        config: pytest.Config,
        options: Options,
        specs: list[ModelSpec],
        judge: JudgeSettings | None,
    ) -> None:
        self._config, self._options, self._specs, self._judge = config, options, specs, judge
        self._run: Run | None = None
        self._progress: Progress | None = None
        self._gating = Gating(options, [spec.label for spec in specs], judge)
        self.results = Results(config, options, self._gating)
        self._jobs: dict[TrialKey, Job] = {}  # kept only where a second try may need them

    def pytest_report_header(self) -> str:
        judge = [f"judged by {self._judge.spec.label}"] if self._judge else []
        return printable(f"llmgrade: {', '.join([spec.label for spec in self._specs] + judge)}")

    def pytest_report_collectionfinish(self) -> list[str]:
        if self._config.get_verbosity() < 0:
            return []  # --collect-only -q is read by programs
        described = self._config.stash[COLLECTED].descriptions.items()
        return [printable(f"llmgrade: {name}: {text}") for name, text in described]

    # Innermost, so that the gate is reported before the terminal closes its last line.
    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        option = self._config.option
        options, found = self._options, self._config.stash[COLLECTED]
        self.plan = Plan(session.items, found, options.rules)
        if option.collectonly or option.setuponly:
            return (yield)
        if options.early_stop and self._specs:
            if not self.plan.rules:
                raise pytest.UsageError("--llm-early-stop needs a gate, such as --llm-max-drop.")
            session.items[:] = shuffled(session.items, self.plan, options.seed)
            self.plan = Plan(session.items, found, options.rules)
        with _as_usage_errors():
            self._gating.begin(self.plan)
            self.results.begin(session, self.plan)
        complete, stopping = False, None
        try:
            goes_ahead = not session.testsfailed or option.continue_on_collection_errors
            if self._specs and self.plan.needs_model and goes_ahead:
                stopping = self._start(session)
            result = yield
            if self._run and stopping and stopping.stopped:
                self._run.scheduler.abandon_plan()
            self._compare()
            complete = not session.shouldfail
            return result
        finally:
            if self._progress:
                self._progress.close()
            if self._run:
                self._run.close(complete=complete and not (stopping and stopping.stopped))
            self.results.end(session, self._run, complete=complete)

    def _start(self, session: pytest.Session) -> EarlyStopping | None:
        run, plan, stopping = self._open(), self.plan, None
        if self._options.early_stop:
            with _as_usage_errors():
                stopping = EarlyStopping(session.items, plan, self._gating)
            self._config.pluginmanager.register(stopping, "llmgrade-early-stop")
        most_doomed = self._config.option.maxfail or 0
        run.scheduler.plan(plan.ahead, plan.is_doomed, most_doomed, may_stop=bool(stopping))
        self._progress = Progress.on_terminal(self._config, run, self.results, len(plan.ahead))
        return stopping

    def _compare(self) -> None:
        if self._run is None:
            return
        scheduler = self._run.scheduler

        def perform(jobs: list[Job]) -> list[Trial]:
            return [future.result() for future in list(map(scheduler.claim, jobs))]

        try:
            self._gating.compare()
            self._gating.try_new_misses_again(self._jobs.get, perform)
        except (InputError, ModelError) as error:
            self.results.problems.append(str(error))

    def _open(self) -> Run:
        if self._run is None:
            options = self._options
            save = options.save or options.resume or fresh_path(self._config.rootpath / ".llmgrade")
            settings = RunSettings(
                self._specs,
                save,
                options.resume,
                options.concurrency,
                options.seed,
                self._judge,
                options.nudge,
            )
            described = {
                "limit": options.limit,
                "repeat": options.repeat,
                "suites": self.plan.described_suites(),
            }
            with (
                _as_usage_errors(),
                chdir(self._config.invocation_params.dir),
            ):  # a test may have moved
                self._run = Run(settings, described)
            self._gating.attach(self._run)
        return self._run

    def trials(self, test: pytest.Item, jobs: list[Job]) -> list[Trial]:
        """Wait for the jobs' trials, and enter them in the test's ledger. Raises Outage."""
        __tracebackhide__ = True
        run = self._open()
        scheduler = run.scheduler
        if any(rule.limit == "known_misses" for rule in self.plan.rules):
            self._jobs |= {job.key: job for job in jobs if run.can_try_again(job)}
        futures = [scheduler.claim(job) for job in jobs]
        trials = [
            self._result(test, future, Trial(job.key, job.item, {}))
            for job, future in zip(jobs, futures, strict=True)
        ]
        ledger_of(test).trials += trials
        for job in jobs:
            if not job.graded:
                scheduler.release(job)
        for trial in trials:
            if trial.error is not None:
                raise Outage(printable(trial.error), fatal=bool(test.session.shouldfail))
        return trials

    def start(self, job: Job) -> Future[Trial]:
        """Begin a job that `trials` will be asked for."""
        return self._open().scheduler.claim(job)

    def held_to(self, test: pytest.Item, trial: Trial, rubric: str) -> Trial:
        return self._errand(test, partial(self._open().held_to, trial, rubric), trial)

    def judged(self, test: pytest.Item, trial: Trial, *, logic: bool) -> Trial:
        """The trial of an assertion, after the judge has had its say, if it has any."""
        run = self._open()
        assert run.judging
        assert trial.verdict is not None
        if not run.judging.has_work(trial, logic=logic):
            return trial
        return self._errand(test, partial(run.judged, trial, logic=logic), trial)

    def _errand(self, test: pytest.Item, errand: Errand, pending: Trial) -> Trial:
        scheduler = self._open().scheduler
        done = self._result(test, scheduler.claim(errand), pending)
        scheduler.release(errand)
        return done

    def _result(self, test: pytest.Item, future: Future[Trial], pending: Trial) -> Trial:
        # Waking now and then also lets Ctrl-C through on Windows.
        while not future.done():
            if self._progress:
                self._progress.draw()
            wait([future], timeout=_REDRAW_SECONDS)
        try:
            return future.result()
        except FatalError as error:
            test.session.shouldfail = "llmgrade stopped the run"
            return replace(pending, error=str(error))

    def record(self, test: pytest.Item, trial: Trial) -> None:
        """Store a Python test's verdict."""
        try:
            self._open().record(trial)
        except FatalError as error:
            test.session.shouldfail = str(error)
            test.session.testsfailed += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if self._run and (job := self.plan.finish(item)):
                self._run.scheduler.release(job)


SESSION = pytest.StashKey[ModelSession]()


@contextmanager
def _as_usage_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, ModelError) as error:
        raise pytest.UsageError(printable(str(error))) from None


def start_session(config: pytest.Config, options: Options) -> None:
    if config.getoption("dist", "no") != "no" and config.getoption("tx", None):
        raise pytest.UsageError(
            "model tests cannot be spread over xdist workers: each would pay for every trial.\n"
            "  Add -n0. Requests already run side by side, as many as --llm-concurrency allows."
        )
    with _as_usage_errors():
        specs = parse_specs(options.models, options.base_url)
        judge = None
        if options.judge:
            judge = JudgeSettings.parse(
                options.judge,
                options.judge_base_url,
                options.judge_scope,
                options.judge_prompt,
                options.seed,
            )
        config.stash[SESSION] = session = ModelSession(config, options, specs, judge)
    config.stash[COLLECTED] = Collected(seats(specs, options.repeat))
    config.pluginmanager.register(session, "llmgrade-session")
    config.pluginmanager.register(session.results, "llmgrade-results")
