"""The pytest plugin. It loads in every pytest run, so the heavy modules wait for a model test."""

import inspect
from collections.abc import Generator
from functools import partial
from pathlib import Path

import pytest

from ..suites import is_suite_file
from .api.fixtures import _llmgrade_attempt, grader, item, llm, reply
from .compat import spare_from_rewriting, typed_so_far
from .options import OPTIONS, add_options, discard_old_reports, read_options
from .runtest import RunTest

__all__ = ["_llmgrade_attempt", "grader", "item", "llm", "reply"]

MARKERS = (
    "llm_items(dataset, **suite_keys): Run the test once for each item of a dataset, with the "
    "fixtures `item` and `reply`. It takes a suite's keys, except `name` and `gate`.",
    "llm_must_pass: If the model fails this test, the gate fails, whatever the scores are.",
    "llm_submitted: This marks a suite's tests of whether the answer came in the form asked for.",
    "llm_correct: This marks a suite's tests of whether the answer is right, in whatever form.",
    "llm_logic: This marks a suite's tests of whether a judge finds the steps sound.",
    "llm_behaviour: This marks a suite's tests of what the model does, such as calling a tool.",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    spare_from_rewriting(early_config)
    discard_old_reports(early_config, typed_so_far(early_config))


def pytest_configure(config: pytest.Config) -> None:
    discard_old_reports(config, config.option)  # a conftest file may have loaded this plugin
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)
    config.stash[OPTIONS] = options = read_options(config)
    config.pluginmanager.register(RunTest(config), "llmgrade-runtest")
    config.pluginmanager.register(_ConftestHooks(config), "llmgrade-conftest-hooks")
    if options.benchmarks:
        config.pluginmanager.register(
            _Benchmarks(config, options.benchmarks), "llmgrade-benchmarks"
        )
    if options.models or options.judge:
        from .large_runs import LargeRuns

        large = LargeRuns(config)
        from .starting import start_session

        start_session(config, options, large)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not is_suite_file(file_path.name):
        return None
    from .collect.suite_files import SuiteFile

    return SuiteFile.from_parent(parent, path=file_path)


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "_llmgrade_attempt" in metafunc.fixturenames or metafunc.definition.get_closest_marker(
        "llm_items"
    ):
        from .collect.python_tests import parametrize

        parametrize(metafunc)


def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    """Runs an async model test, unless a plugin for async tests has taken it."""
    test = pyfuncitem.obj
    is_ours = {"_llmgrade_attempt", "grader"} & set(pyfuncitem.fixturenames)
    if not (is_ours and inspect.iscoroutinefunction(test)):
        return None
    import asyncio

    names = inspect.signature(test).parameters
    asyncio.run(
        test(**{name: value for name, value in pyfuncitem.funcargs.items() if name in names})
    )
    return True


class _Benchmarks:
    """Adds what --llm-benchmark names. Other tests run beside it only if they are named too."""

    def __init__(self, config: pytest.Config, names: list[str]) -> None:
        self._specs = {spec.partition(",")[0]: spec for spec in names}
        if len(self._specs) < len(set(names)):
            raise pytest.UsageError("a benchmark is given twice. For both, write ,variants=A+B")
        if config.args_source is not pytest.Config.ArgsSource.ARGS:
            config.args = []

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            from .collect.suite_files import BenchmarkNode

            for name, spec in self._specs.items():
                path = BenchmarkNode.path_of(collector.config, spec)
                report.result.append(
                    BenchmarkNode.from_parent(
                        collector, path=path, name=name, nodeid=name, spec=spec
                    )
                )
        return report


class _ConftestHooks:
    """Hands the `llmgrade_*` functions of conftest files to our own plugin manager."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    def pytest_plugin_registered(self, plugin: object) -> None:
        if not any(name.startswith("llmgrade_") for name in getattr(plugin, "__dict__", ())):
            return
        from ..errors import InputError
        from ..hooks import register, unregister
        from ..stats.metrics.registry import registered

        try:
            if register(plugin):
                self._config.add_cleanup(partial(unregister, plugin))
                registered()  # which refuses a metric whose name is taken
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
