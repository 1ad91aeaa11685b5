"""A suite file as pytest nodes: FILE::ID::submitted and FILE::ID::correct."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import pytest

from ..._util.files import file_stem
from ...engine.plan import ItemTest, tests_of
from ...errors import InputError, NotDownloadedError
from ...reports.misses import describe_test
from ...reports.text import counted, printable
from ...suites.benchmark import parse_benchmark
from ...suites.identity import sample
from ...suites.suite import Suite, SuiteDraft, describe_kinds
from ...suites.yaml_file import read_yaml
from ...types import Item
from ..options import NO_JUDGE, NO_MODEL, OPTIONS
from ..session import SESSION
from ..state import LOG, NO_MODEL_TO_GATE, Miss
from .collected import Declared, collected, overrules_of
from .naming import Attempt, node_names, tag_marker


class SuiteFile(pytest.File):
    hooks_of_tests: Any = None  # if they are not pytest's usual ones

    def draft(self, seed: int, *, download: bool) -> SuiteDraft:
        return SuiteDraft.from_file(self.path, seed, download=download)

    def _why_skipped(self) -> str:
        """For a suite that cannot be loaded with no model, since its data is on the hub."""
        is_gated = self.path.is_file() and read_yaml(self.path).data.get("gate")
        return NO_MODEL_TO_GATE if is_gated else NO_MODEL

    def collect(self) -> Iterator[pytest.Collector | pytest.Item]:
        options, found = self.config.stash[OPTIONS], collected(self.config)
        try:
            draft = self.draft(options.seed, download=bool(options.models))
            if draft.settings.needs_hub and not options.models:
                pytest.skip(self._why_skipped(), allow_module_level=True)
            suite, overrules = draft.load(), overrules_of(self.config)
            suite = replace(suite, items=overrules.given_to(suite.items, self.path))
        except NotDownloadedError:
            pytest.skip(self._why_skipped(), allow_module_level=True)
        except InputError as error:
            raise self.CollectError(printable(str(error))) from None
        if not options.models:
            self.add_marker(pytest.mark.skip(NO_MODEL_TO_GATE if suite.settings.gate else NO_MODEL))
        items = sample(suite.items, options.limit, options.seed)
        found.names[self.path] = suite.settings.name or file_stem(self.path)
        found.suites[self.path] = suite
        found.descriptions[self.nodeid] = (
            f"{counted(len(items), 'item')}, kind {describe_kinds(items, inferred=suite.inferred)}"
        )
        if unlabelled := sum(item.is_unlabelled for item in items):
            found.descriptions[self.nodeid] += f"; {unlabelled:,} unlabelled"
        for note in suite.notes:
            found.descriptions[self.nodeid] += f"; {note}"
        if suite.unused:
            found.descriptions[self.nodeid] += f"; columns not used: {', '.join(suite.unused[:12])}"
        if left_out := ", ".join(suite.left_out_metrics()):
            found.descriptions[self.nodeid] += f"; left out, with no value for one item: {left_out}"
        if unused := ", ".join(overrules.unused(suite.items, self.path)):
            found.descriptions[self.nodeid] += f"; overrules unused, as the item is gone: {unused}"
        # pytest needs each item's node only to pick tests by id. To report on it takes a while.
        by_id = self.config.getoption("lf", False) or any("::" in it for it in self.config.args)
        for item, name in zip(items, node_names(item.id for item in items), strict=True):
            node = ItemNode.from_parent(self, name=name, suite=suite, item=item)
            yield from [node] if by_id else node.collect()


class BenchmarkNode(SuiteFile):
    """What --llm-benchmark names. It has no file, so it is known by its name alone."""

    def __init__(self, *, spec: str, **node: Any) -> None:
        super().__init__(**node)
        self._spec = spec

    @staticmethod
    def path_of(config: pytest.Config, spec: str) -> Path:
        return config.rootpath / spec.partition(",")[0]

    def draft(self, seed: int, *, download: bool) -> SuiteDraft:
        keys, folder = parse_benchmark(self._spec), self.config.invocation_params.dir
        place = f"--llm-benchmark={self._spec}"
        return SuiteDraft.from_keys(keys, folder, lambda _: place, seed, download=download)


class ItemNode(pytest.Collector):
    def __init__(self, *, suite: Suite, item: Item, **node: Any) -> None:
        super().__init__(**node)
        self._suite, self._item = suite, item
        for tag in item.tags:
            self.add_marker(tag_marker(self.config, tag))

    def collect(self) -> Iterator[pytest.Item]:
        variants = self._suite.variants
        names = node_names(v.name for v in variants) if len(variants) > 1 else [""]
        for attempt in collected(self.config).attempts:
            for variant, variant_name in zip(variants, names, strict=True):
                declared, suffix = (
                    Declared(self._suite, self._item, variant),
                    attempt.id(variant_name),
                )
                for about in tests_of(*declared):
                    name = f"{about.name}[{suffix}]" if suffix else about.name
                    yield AxisTest.from_parent(
                        self, name=name, declared=declared, attempt=attempt, about=about
                    )


class AxisTest(pytest.Item):
    """One outcome of a trial. Its sibling shares the trial."""

    def __init__(
        self, *, declared: Declared, attempt: Attempt, about: ItemTest, **node: Any
    ) -> None:
        super().__init__(**node)
        self.declared, self.attempt, self.about, self.axis = declared, attempt, about, about.axis
        self.add_marker(_marker(about.axis))
        options = self.config.stash[OPTIONS]
        if about.needs_judge and options.models and not options.judge:
            self.add_marker(pytest.mark.skip(NO_JUDGE))

    @property
    def declared_in(self) -> SuiteFile:
        assert self.parent
        return cast(SuiteFile, self.parent.parent)

    @property
    def ihook(self) -> Any:
        return self.declared_in.hooks_of_tests or super().ihook

    def setup(self) -> None:
        # The wait is here because only what set-up raises is an error to pytest.
        if not self.config.getoption("setuponly", False):
            self.config.stash[SESSION].planned_trial(self)

    def runtest(self) -> None:
        if miss := describe_test(self.stash[LOG].trials[0], self.about):
            raise Miss(miss)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # pytest's own takes a tenth of a second for each failure.
        if isinstance(excinfo.value, Miss):
            excinfo.tb.tb_next = None  # pytest-rerunfailures would keep the frames to the end
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        assert self.parent
        return self.path, 0, f"{self.parent.name}::{self.name}"

    @cached_property
    def location(self) -> tuple[str, int | None, str]:
        path, line, name = self.reportinfo()
        return _relative(path, self.config.rootpath), line, name


@cache
def _marker(axis: str) -> pytest.MarkDecorator:
    marker: pytest.MarkDecorator = getattr(pytest.mark, f"llm_{axis}")
    return marker


@cache
def _relative(path: Path, root: Path) -> str:
    """pytest would work this out anew for each of a file's thousands of tests."""
    return os.path.relpath(path, root) if path.anchor == root.anchor else str(path)
