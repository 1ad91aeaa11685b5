"""The controller calls no model. It has the one record, the scores and the gate."""

from collections import Counter
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Any

import pytest

from ...engine.limits import MOST_CONCURRENCY
from ...engine.settings import RunSettings
from ..options import OPTIONS
from ..output.results import Outline, Results
from ..state import attached
from .inbox import Inbox
from .scheduling import ItemScheduling, Node


class Controller:
    def __init__(self, config: pytest.Config, settings: RunSettings, results: Results) -> None:
        if config.getoption("dist") not in ("load", "worksteal"):
            raise pytest.UsageError(
                f"--dist={config.getoption('dist')} would have trials paid for twice, or fetched "
                "one by one. With a model, leave --dist out."
            )
        self._config, self._settings, self._results = config, settings, results
        self._inbox = Inbox(results)
        self._scheduling = ItemScheduling(config, self._begin, self._announce)
        self._nodes: list[Node] = []
        self._has_begun = self._collected_all = self._met_a_fatal_error = False

    def pytest_xdist_setupnodes(self, specs: list[Any]) -> None:
        """Choose the workers that take trials. A replacement has the spec of the one before."""
        settings, machines = self._settings, Counter[str]()
        is_local = any(spec.scheme == "hf" for spec in settings.every_spec)
        takers = []
        for spec in specs:
            machine = spec.ssh or (spec.socket or "").rpartition(":")[0] or spec.via or ""
            machines[machine] += 1
            if not is_local or machines[machine] <= self._config.stash[OPTIONS].copies:
                takers.append(spec)
        self._takers = takers[: settings.concurrency]

    def pytest_configure_node(self, node: Node) -> None:
        up, answers, down = (node.gateway.newchannel() for _ in range(3))
        up.setcallback(partial(self._inbox.receive, answers))
        node.workerinput["llmgrade"] = {
            "up": up,
            "answers": answers,
            "down": down,
            "parts": len(self._takers),
            "takes_trials": any(spec is node.gateway.spec for spec in self._takers),
        }
        self._nodes.append(node)

    def pytest_xdist_make_scheduler(self) -> ItemScheduling:
        return self._scheduling

    def _begin(self) -> tuple[list[str | None], int]:
        session, inbox = self._session, self._inbox
        if inbox.workers_heard < self._scheduling.numnodes:
            raise pytest.UsageError(
                "a worker was given no model. Put the --llm options on the command line, since "
                "a remote worker does not see this machine's variables."
            )
        if session.testsfailed and not self._config.option.continue_on_collection_errors:
            raise session.Interrupted("errors during collection")
        self._collected_all = not session.testsfailed
        outline = Outline.from_json(inbox.outline)
        if self._settings.may_stop_early:
            raise pytest.UsageError("an early stop needs the whole run in one process. Add -n0.")
        self._results.begin(session, outline)
        self._has_begun = True
        slots = (self._settings.concurrency or MOST_CONCURRENCY) / len(self._takers)
        trials = len(outline.selection.trials)
        tests_a_trial = sum(map(bool, inbox.units)) / trials if trials else 0
        return inbox.units, ceil(2 * slots * min(tests_a_trial, 8))

    def _announce(self, node: Node, places: list[int]) -> None:
        self._send(node, (places, self._inbox.journal.stored is not None))

    def _send(self, node: Node, message: object) -> None:
        with suppress(OSError):  # it has died, and xdist will say so
            node.workerinput["llmgrade"]["down"].send(message)

    def pytest_testnodedown(self, node: Node, error: object) -> None:
        self._nodes = [other for other in self._nodes if other is not node]
        if error:
            with self._inbox.lock:
                self._inbox.journal.reread()

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._met_a_fatal_error |= attached(report).get("outage") is False
        # xdist's own stop would let each worker run through its long queue.
        if reason := self._inbox.problem or self._session.shouldfail:
            while self._nodes:
                self._send(self._nodes.pop(), str(reason))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self._session, complete = session, False
        try:
            result = yield
            has_gaps = self._scheduling.has_pending or self._scheduling.lost_a_test
            complete = self._collected_all and not has_gaps
            return result
        except KeyboardInterrupt as stop:
            is_ours = self._met_a_fatal_error or self._inbox.problem or session.shouldfail
            if is_ours:  # and ends as it would in one process
                raise session.Failed(str(stop)) from None
            raise
        finally:
            scoreboard, complete = self._results.scoreboard, complete and self._has_begun
            scoreboard.problems += filter(None, [self._inbox.problem])
            self._inbox.close(complete=complete, **self._results.facts())
            if self._has_begun:
                scoreboard.tallies.put_in_order(scoreboard.selection.trials)
                self._results.end(complete=complete)
