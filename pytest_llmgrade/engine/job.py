"""The engine's work: a trial to make, or a reply for the judge."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..grading.kinds.registry import kind_or_text
from ..models.images import without_files
from ..models.request import Request
from ..models.spec import ModelSpec
from ..names import PERTURBED, TrialKey
from ..records.format import digest
from ..suites.item_keys import DOCUMENT
from ..suites.lm_eval.harness import Document
from ..suites.turns import as_a_passing_turn
from ..suites.variant import Variant
from ..types import Item, Reply, Trial


@dataclass(frozen=True, slots=True, eq=False)
class Job:
    key: TrialKey
    item: Item
    variant: Variant
    graded: bool = True  # False when a Python test's assertions do the grading
    logic: bool = False
    unselected: Collection[str] = ()  # checks whose tests do not run, so they are not paid for
    required: Collection[str] = ()  # the tests that fail the run if they miss
    earlier: Trial | None = None  # from an earlier try of its test, and not paid for again
    first_try: Trial | None = None  # a second try is in no score, and never comes from a record
    given: Reply | None = None  # a test got it by itself, so the model is not asked
    turn: int | None = None  # its place in a conversation, from 0
    is_copy: bool = False

    @property
    def runs_code(self) -> bool:
        return any(
            kind_or_text(question.kind)._is_run and question.target is not None
            for question in self.item.questions
        )

    @property
    def is_simulated(self) -> bool:
        return self.item.questions[-1].simulation is not None

    def scripted_turns(self) -> list["Job"]:
        turns = enumerate(self.item.turns)
        return [self._turn(at, turn) for at, turn in turns if not turn.simulation]

    def simulated_turn(self, at: int, text: str) -> "Job":
        """As if it were the last, which alone has the goal's target and checks."""
        return self._turn(at, replace(self.item.turns[-1], input=text, simulation=None))

    def turns(self, questions: Sequence[str]) -> list["Job"]:
        """For a conversation that is over, from what its user said."""
        jobs = self.scripted_turns()
        for at in range(len(jobs), len(questions)):
            job = self.simulated_turn(at, questions[at])
            is_last = at == len(questions) - 1
            jobs.append(job if is_last else self._turn(at, as_a_passing_turn(job.item)))
        return jobs

    def _turn(self, at: int, turn: Item) -> "Job":
        first = self.first_try and self.first_try.turns[at]
        logic = "logic" in first.axes() if first else self.logic and turn.target is not None
        return replace(self._part(turn), turn=at, first_try=first, logic=logic)

    def copies(self) -> dict[str, "Job"]:
        """Those whose tests run."""
        if self.first_try or not self.item.copies:
            return {}
        costly = [spec.name for spec in self.variant.checks(self.item) if spec.asks_again]
        return {
            name: replace(
                self._part(copy), is_copy=True, logic=False, unselected=[*self.unselected, *costly]
            )
            for name, copy in self.item.copies.items()
            if f"{PERTURBED}/{name}" not in self.unselected
        }

    def _part(self, part: Item) -> "Job":
        item = replace(part, id=self.item.id, overrules=self.item.overrules)
        return replace(self, item=self.variant.arranged(item), variant=self.variant.of(item))

    def blank(self) -> Trial:
        """The trial before anything is asked."""
        contract = self.variant.contract
        return Trial(self.key, self.item, {}, contract and contract.written)

    def second_try(self, first: Trial) -> "Job":
        """The same request, to be graded as the first try was in the end."""
        logic = "logic" in first.axes()
        return replace(self, graded=True, logic=logic, required=(), first_try=first)

    def request(self, spec: ModelSpec | None, run_seed: int) -> Request:
        if self.item.turns:
            return self._script(spec, run_seed)
        asking, prompter = self.variant.asking, self.variant.prompter
        generate = self.variant.generate
        if spec and spec.sampling:
            limit = {"thinking_max_tokens": None} if "max_tokens" in spec.sampling else {}
            generate = generate.model_copy(update=limit | dict(spec.sampling))
        seed = None
        if generate.temperature > 0:
            # The model is left out, so that models are compared on the same draws.
            key = self.key._replace(model="", suite=self.key.suite.rpartition("/")[2])
            seed = int(digest([run_seed + bool(self.first_try), *key]), 16) % 2**31
        request = Request(
            prompter.turns(self.item) if self.turn else prompter.messages(self.item),
            generate,
            seed,
            self.key,
            labels=self.variant.labels(self.item),
            tools=self.item.tools or self.variant.tool_schemas,
            agent_limits={"max_turns": asking.max_turns, "max_tool_output": asking.max_tool_output}
            if self.variant.is_agent
            else {},
            question=self.item.question,
            classes=self.item.labels,
        )
        document: Document | None = self.item.fields.get(DOCUMENT)
        return document.asked(request) if document else request

    def _script(self, spec: ModelSpec | None, run_seed: int) -> Request:
        """The first turn's request, and all else that decides how the conversation goes."""
        last, jobs = self.item.turns[-1], self.scripted_turns()
        if last.simulation:  # its goal stands in for what it will say
            jobs.append(self.simulated_turn(len(jobs), last.question))
        first, *later = (job.request(spec, run_seed) for job in jobs)
        script: list[Any] = [without_files(request.messages) for request in later]
        if last.simulation:
            script.append({"user": last.simulation.label, "max_turns": last.simulation.max_turns})
        return replace(first, script=script)


@dataclass(frozen=True, slots=True)
class Review:
    """A Python test's assertion, for the judge: on the answer and the logic, or on a check."""

    trial: Trial
    logic: bool = False
    asked: Mapping[str, Any] | None = None  # as a judged check has it
    earlier: Trial | None = None
