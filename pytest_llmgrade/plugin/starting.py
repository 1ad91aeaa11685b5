"""Choose this process's part in a run with models: all of it, a worker's or the controller's."""

from pathlib import Path

import pytest

from ..engine.judges import JudgeSettings
from ..engine.settings import RunSettings
from ..errors import InputError
from ..models.server.settings import is_batched
from ..models.spec import parse_specs
from ..records.reader import is_stored_run
from .collect.collected import COLLECTED, Collected
from .collect.naming import attempts
from .collect.selection import Selector
from .large_runs import LargeRuns
from .local import LocalSession
from .options import Options, is_spread
from .output.results import Results
from .session import as_usage_errors


def start_session(config: pytest.Config, options: Options, large: LargeRuns) -> None:
    register = config.pluginmanager.register
    with as_usage_errors():
        settings = _settings(config, options)
        _keep_junit_off_stored_runs(config, options)
        config.stash[COLLECTED] = Collected(attempts(settings.specs, options.repeat))
        register(selector := Selector(config, settings.labels), "llmgrade-selector")
        if link := getattr(config, "workerinput", {}).get("llmgrade"):
            from .xdist.worker import WorkerSession

            register(WorkerSession(config, settings, selector, link), "llmgrade-session")
            return
        if options.dry_run:
            from .dry_run import DryRun

            if is_spread(config):
                raise InputError("--llm-dry-run runs no test, so it needs no workers. Add -n0.")
            register(DryRun(config, settings, selector), "llmgrade-dry-run")
            return
        results = Results(config, settings)
        if is_spread(config) and not config.option.collectonly:
            from .xdist.controller import Controller

            if any(map(is_batched, settings.every_spec)):
                raise InputError("batch=true sends the whole run at once, so drop -n.")
            register(Controller(config, settings, results), "llmgrade-session")
        else:
            register(large, "llmgrade-large-runs")
            register(LocalSession(config, settings, selector, results, large), "llmgrade-session")
        register(results, "llmgrade-results")


def _keep_junit_off_stored_runs(config: pytest.Config, options: Options) -> None:
    if given := config.getoption("xmlpath", None):
        path = Path(given).expanduser().resolve()
        ours = (options.save, options.baseline)
        if is_stored_run(path) or path in (each.resolve() for each in ours if each):
            raise InputError(
                f"{given} is a run record or a baseline. Give --junitxml another file."
            )


def _settings(config: pytest.Config, options: Options) -> RunSettings:
    specs, judge = parse_specs(options.models, options.base_url), None
    if options.judge:
        judge = JudgeSettings.parse(
            options.judge,
            options.judge_base_url,
            options.judge_scope,
            options.judge_prompt,
            options.seed,
            options.concurrency,
        )
    return RunSettings(
        specs,
        options.concurrency,
        options.seed,
        judge,
        options.nudge,
        options.token_budget,
        max_failures=config.option.maxfail or 0,
        may_stop_early=options.early_stop,
        cache=options.cache,
        run_code=options.run_code,
        base_url=options.base_url,
    )
