"""Choose this process's part in a run with models: all of it, a worker's or the controller's."""

from pathlib import Path

import pytest

from ..errors import InputError
from ..models.spec import parse_specs
from ..records.reader import is_stored_run
from ..reports.text import printable
from ..running.judging import JudgeSettings
from ..running.run import RunSettings
from .collected import COLLECTED, Collected
from .naming import seats
from .options import Options
from .session import as_usage_errors
from .sharding import Sharding
from .short_protocol import ShortProtocol


class _Header:
    def __init__(self, config: pytest.Config, settings: RunSettings) -> None:
        self._config, self._settings = config, settings

    def pytest_report_header(self) -> str:
        labels, judge = [spec.label for spec in self._settings.specs], self._settings.judge
        labels += [f"judged by {judge.spec.label}"] if judge else []
        return printable(f"llmgrade: {', '.join(labels)}")

    def pytest_report_collectionfinish(self) -> list[str]:
        if self._config.get_verbosity() < 0:
            return []  # --collect-only -q is read by programs
        described = self._config.stash[COLLECTED].descriptions.items()
        return [printable(f"llmgrade: {name}: {text}") for name, text in described]


def start_session(config: pytest.Config, options: Options) -> None:
    plugins = config.pluginmanager
    is_spread = config.getoption("dist", "no") != "no" and config.getoption("tx", None)
    with as_usage_errors():
        settings = _settings(options)
        _keep_junit_off_stored_runs(config, options)
        config.stash[COLLECTED] = Collected(seats(list(settings.specs), options.repeat))
        plugins.register(_Header(config, settings), "llmgrade-header")
        plugins.register(ShortProtocol(settings), "llmgrade-short-protocol")
        if options.shard:
            plugins.register(Sharding(*options.shard), "llmgrade-sharding")
        if "llmgrade" in getattr(config, "workerinput", ()):
            from .spread.worker import WorkerSession

            plugins.register(WorkerSession(config, options, settings), "llmgrade-session")
            return
        from .serial import SerialSession

        if is_spread and not config.option.collectonly:
            from .spread.controller import Controller

            leader: Controller | SerialSession = Controller(config, options, settings)
        else:
            leader = SerialSession(config, options, settings)
    plugins.register(leader, "llmgrade-session")
    plugins.register(leader.results, "llmgrade-results")


def _keep_junit_off_stored_runs(config: pytest.Config, options: Options) -> None:
    if given := config.getoption("xmlpath", None):
        path = Path(given).expanduser().resolve()
        ours = (options.save, options.baseline)
        if is_stored_run(path) or path in (each.resolve() for each in ours if each):
            raise InputError(
                f"{given} is a run record or a baseline. Give --junitxml another file."
            )


def _settings(options: Options) -> RunSettings:
    specs, judge = parse_specs(options.models, options.base_url), None
    if options.judge:
        judge = JudgeSettings.parse(
            options.judge,
            options.judge_base_url,
            options.judge_scope,
            options.judge_prompt,
            options.seed,
        )
    return RunSettings(
        specs, options.concurrency, options.seed, judge, options.nudge, options.token_budget
    )
