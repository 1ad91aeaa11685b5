"""A suite file as pytest nodes: FILE::ID::submitted and FILE::ID::correct."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from ..errors import InputError
from ..reports.misses import describe_miss
from ..reports.text import counted, printable
from ..suites.files import file_stem
from ..suites.identity import sample
from ..suites.suite import Suite, SuiteDraft, describe_kinds
from ..types import Item
from .collected import Declared, collected
from .naming import Seat, node_names, tag_marker
from .options import NO_JUDGE, NO_MODEL, OPTIONS
from .outcomes import LEDGER, Miss


class SuiteFile(pytest.File):
    def draft(self, seed: int) -> SuiteDraft:
        return SuiteDraft.from_file(self.path, seed)

    def collect(self) -> Iterator[pytest.Collector]:
        options, found = self.config.stash[OPTIONS], collected(self.config)
        try:
            draft = self.draft(options.seed)
            if draft.settings.needs_hub and not options.models:
                pytest.skip(NO_MODEL, allow_module_level=True)
            suite = draft.load()
        except InputError as error:
            raise self.CollectError(printable(str(error))) from None
        if not options.models:
            self.add_marker(pytest.mark.skip(NO_MODEL))
        items = sample(suite.items, options.limit, options.seed)
        tests = sum(len(_axes(Declared(suite, i, v))) for i in items for v in suite.variants)
        found.wanted_names[self.path] = suite.settings.name or file_stem(self.path)
        found.test_counts[suite] = tests * len(found.seats)
        found.descriptions[self.nodeid] = (
            f"{counted(len(items), 'item')}, kind {describe_kinds(items, inferred=suite.inferred)}"
        )
        for item, name in zip(items, node_names(item.id for item in items), strict=True):
            yield ItemNode.from_parent(self, name=name, suite=suite, item=item)


class BenchmarkNode(SuiteFile):
    """What --llm-benchmark names. It has no file, so it is known by its name alone."""

    def draft(self, seed: int) -> SuiteDraft:
        keys, folder = {"benchmark": self.name}, self.config.invocation_params.dir
        return SuiteDraft.from_keys(keys, folder, lambda _: f"--llm-benchmark={self.name}", seed)


def _axes(declared: Declared) -> list[str]:
    suite, item, variant = declared
    checked = {
        "submitted": variant.contract,
        "correct": item.target is not None,
        "logic": suite.settings.logic,
        "behaviour": variant.expectations(item),
    }
    return [axis for axis, is_checked in checked.items() if is_checked]


class ItemNode(pytest.Collector):
    def __init__(self, *, suite: Suite, item: Item, **node: Any) -> None:
        super().__init__(**node)
        self._suite, self._item = suite, item
        for tag in item.tags:
            self.add_marker(tag_marker(self.config, tag))

    def collect(self) -> Iterator[pytest.Item]:
        variants = self._suite.variants
        names = node_names(v.name for v in variants) if len(variants) > 1 else [""]
        for seat in collected(self.config).seats:
            for variant, variant_name in zip(variants, names, strict=True):
                declared, suffix = Declared(self._suite, self._item, variant), seat.id(variant_name)
                for axis in _axes(declared):
                    name = f"{axis}[{suffix}]" if suffix else axis
                    yield AxisTest.from_parent(
                        self, name=name, declared=declared, seat=seat, axis=axis
                    )


class AxisTest(pytest.Item):
    """One outcome of a trial. Its sibling shares the trial."""

    def __init__(self, *, declared: Declared, seat: Seat, axis: str, **node: Any) -> None:
        super().__init__(**node)
        self.declared, self.seat, self.axis = declared, seat, axis
        self.add_marker(f"llm_{axis}")
        options = self.config.stash[OPTIONS]
        if axis == "logic" and options.models and not options.judge:
            self.add_marker(pytest.mark.skip(NO_JUDGE))

    def setup(self) -> None:
        # The wait is here because only what set-up raises is an error to pytest.
        from .session import SESSION

        if not self.config.getoption("setuponly", False):
            session = self.config.stash[SESSION]
            session.trials(self, [session.plan.job_for(self)])

    def runtest(self) -> None:
        [trial] = self.stash[LEDGER].trials
        assert trial.reply is not None
        assert trial.verdict is not None
        if getattr(trial.verdict, self.axis) is not True:
            raise Miss(
                describe_miss(self.axis, trial.item, trial.reply, trial.verdict, trial.submit)
            )

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # pytest's own takes a tenth of a second for each failure.
        if isinstance(excinfo.value, Miss):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        assert self.parent
        return self.path, 0, f"{self.parent.name}::{self.name}"
