"""The checks that only a judge can decide."""

from abc import abstractmethod
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from ..types import Reply
from .base import Case, CheckType, Context, Result
from .criteria import Criterion
from .modifiers import Modifiers


class JudgedCheck(CheckType):
    axis = "correct"

    @abstractmethod
    def asked(self, case: Case) -> dict[str, Any]:
        """All that a judge is told. The record keeps it, so that another judge can be asked."""

    def _check_case(self, case: Case) -> None:
        self.asked(case)

    async def run(self, reply: Reply, context: Context) -> Result:
        result = await context.judged(reply, self.asked(context.case))
        return result or Result(None, "only a judge can check the rubric")


def _as_criteria(value: Any) -> Any:
    if isinstance(value, str):
        return {"": value}  # a lone text has no name
    if not (isinstance(value, dict) and value and all(str(name).isidentifier() for name in value)):
        raise ValueError("give a text, or name each criterion in one word, as in {polite: TEXT}.")
    return value


class Rubric(JudgedCheck):
    """It passes if a judge finds that the reply does what this text says. The text is a template,
    like `prompt`. A mapping gives several named criteria, each judged by itself."""

    criteria: Annotated[
        dict[str, Criterion],
        BeforeValidator(_as_criteria),
        WithJsonSchema({"type": ["string", "object"]}),
    ]

    _takes_any_value: ClassVar[bool] = True
    _floor: float

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        self._floor = 1 if modifiers.at_least is None else modifiers.at_least

    def _takes_a_floor(self) -> bool:
        return "" not in self.criteria

    def asked(self, case: Case) -> dict[str, Any]:
        criteria = {
            name: [case.filled_in(criterion.text), criterion.weight]
            for name, criterion in self.criteria.items()
        }
        if "" in criteria:
            return {"rubric": criteria[""][0]}
        return {"criteria": criteria, "at_least": self._floor}


class Grounded(JudgedCheck):
    """It passes if a judge can back each claim of the reply with a quote from this column. With
    `true`, the quotes must come from what your application retrieved for the reply."""

    column: Literal[True] | Annotated[str, Field(min_length=1)]

    def asked(self, case: Case) -> dict[str, Any]:
        # What was retrieved stays out of it, or two runs' results could not be compared.
        if self.column is True or (self.column == "context" and not case.has_column("context")):
            return {"grounded": None}
        return {"grounded": "\n\n".join(case.texts_in(self.column))}
