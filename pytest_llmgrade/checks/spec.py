"""One check of a suite or an item, under its name and ready to run."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..names import OWN_CODE
from ..records.format import digest
from ..types import Check, Reply
from .base import Case, CheckType, Context, Result, TextCheck, all_of
from .instructions import followed
from .judged import JudgedCheck, Rubric
from .own import own_result
from .several import AsksAgain, Holding


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    axis: str  # empty if it is only a metric
    parts: Sequence[CheckType]  # one, or several that read only the text
    written: Any  # as the suite has it
    instruction: str = ""
    code: str = ""  # a fingerprint of the user's own code in it

    @property
    def check(self) -> CheckType:
        return self.parts[0]

    @property
    def kind(self) -> str:
        return self.check.name

    @property
    def is_judged(self) -> bool:
        """Whether only a judge can decide it."""
        return isinstance(self.check, JudgedCheck)

    @property
    def asks_again(self) -> bool:
        """Whether it needs further replies from the model."""
        return isinstance(self.check, AsksAgain)

    @property
    def is_on_text(self) -> bool:
        return isinstance(self.check, TextCheck)

    @property
    def criteria(self) -> list[str]:
        """The names of a rubric's criteria, each of which has a result of its own."""
        return list(filter(None, self.check.criteria)) if isinstance(self.check, Rubric) else []

    async def result(self, reply: Reply, context: Context) -> Result:
        if self.is_on_text:
            return self.result_on_text(reply)
        if not self.check._is_built_in():
            return await own_result(self.check.run, reply, context.case.item)
        needs_context = inspect.iscoroutinefunction(self.check.run)
        result: Result = (
            await self.check.run(reply, context) if needs_context else self.check.run(reply)
        )
        return result

    def result_on_text(self, reply: Reply) -> Result:
        def strictly(reading: Reply) -> Result:
            return all_of([part.run(reading) for part in self.parts])

        return followed(strictly, reply) if self.instruction else strictly(reply)

    def outcome(self, result: Result, definition: str) -> Check:
        return Check(self.name, self.axis, *result, self.instruction, definition=definition)

    def definition(self, case: Case | None = None, others: Sequence["Spec"] = ()) -> str:
        """Two results can be compared if their definitions are the same.

        Baselines hold it, so it must stay as it is for a check that has not changed.
        """
        references = self.check._references(case) if case else []
        deciding = others if isinstance(self.check, Holding) else [self]
        codes = sorted(spec.code for spec in deciding if spec.code)
        definition = digest([_as_data(self.written), references or False, *codes])[:10]
        return OWN_CODE + definition if self.code and not self.asks_again else definition


def _as_data(written: Any) -> Any:
    """A function stands as its name, since its address differs from run to run."""
    if isinstance(written, Mapping):
        return {str(key): _as_data(value) for key, value in written.items()}
    if isinstance(written, list | tuple):
        return list(map(_as_data, written))
    if callable(written):
        return getattr(written, "__qualname__", type(written).__name__)
    return sorted(map(str, written)) if isinstance(written, set | frozenset) else written
