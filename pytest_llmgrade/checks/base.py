"""What every check is, and what it can ask of the run."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, Protocol

from pydantic import BeforeValidator, Field, WithJsonSchema
from pydantic.alias_generators import to_snake

from .._util.validation import Settings
from ..grading.contracts.base import Contract
from ..types import Item, Reply
from .modifiers import Modifiers

_ONE_TEXT = {"type": ["string", "number"]}


def as_a_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Texts = Annotated[
    list[str],
    BeforeValidator(as_a_list),
    Field(min_length=1),
    WithJsonSchema({"anyOf": [_ONE_TEXT, {"type": "array", "items": _ONE_TEXT}]}),
]


class Result(NamedTuple):
    """What a check found in one reply.

    Attributes:
        held: Whether the reply passed. None is undecided, which does not pass.
        note: What happened, if it did not pass.
        value: A number that the check measured. Its mean is a metric.
        lenient: The loose result of an instruction. Only built-in checks have one.
    """

    held: bool | None
    note: str = ""
    value: float | None = None
    lenient: bool | None = None


HELD = Result(True)
EMPTY = Result(False, "the reply is empty")


def all_of(results: Sequence[Result]) -> Result:
    worst = min(results, key=lambda result: (False, None, True).index(result.held), default=HELD)
    return worst if len(results) < 2 else worst._replace(value=None)


class Case(Protocol):
    """An item, as one variant of its suite puts it. The methods raise InputError."""

    @property
    def item(self) -> Item: ...

    @property
    def contract(self) -> Contract | None: ...

    @property
    def tools(self) -> Sequence[Mapping[str, Any]]:
        """The schemas of an agent's tools."""

    def texts_in(self, column: str) -> list[str]:
        """A cell as one text or several."""

    def has_column(self, column: str) -> bool: ...

    def wordings_in(self, column: str) -> list[str]:
        """A cell that holds other wordings of the input."""

    def filled_in(self, template: str) -> str:
        """A text for the judge, with the item's columns in it."""


class Context(Protocol):
    """What a run offers a built-in check whose `run` is async. The methods raise ModelError."""

    case: Case

    async def judged(self, reply: Reply, asked: Mapping[str, Any]) -> Result | None:
        """The judge's result, or None if the run has no judge."""

    async def samples(self, count: int) -> list[Reply]:
        """The further replies to the same request that make `count` in all."""

    async def reworded(self, question: str) -> Reply: ...

    async def conversation(self, first: Reply, follow_ups: Sequence[str]) -> list[Reply]:
        """The first reply, and the one to each message after it."""

    async def holds(self, reply: Reply) -> Result:
        """The contract, the target, and every check that needs only the one reply."""


class CheckType(Settings):
    """The base class of a check. Its annotated attributes are its settings, and its docstring
    describes it. Write `run(self, reply)`, which returns a `Result`, or anything that a check
    function may. It may be async, and also gets the item if it has a parameter named `item`.

    Attributes:
        name: What a suite writes under `checks:`. By default `MaxLines` is `max_lines`.
        axis: The score that it counts in: "behaviour", "correct" or "submitted".
    """

    name: ClassVar[str] = ""
    axis: ClassVar[str] = "behaviour"

    # The names with a leading underscore serve the built-in checks. They may change.
    _takes_any_value: ClassVar[bool] = False  # even a mapping or FILE.py:NAME is its one setting

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "name" not in vars(cls):
            cls.name = to_snake(cls.__name__)

    @abstractmethod
    def run(self, *args: Any, **kwargs: Any) -> Any:
        """Test one reply."""

    @classmethod
    def _description(cls) -> str:
        return " ".join((cls.__doc__ or "").split())

    @classmethod
    def _is_built_in(cls) -> bool:
        return cls.__module__.rpartition(".")[0] == __package__

    @classmethod
    def _main_setting(cls) -> str | None:
        """The one that a bare value stands for: the only setting, or the only required one."""
        names = [name for name, field in cls.model_fields.items() if field.is_required()]
        names = names or list(cls.model_fields)
        return names[0] if len(names) == 1 else None

    @classmethod
    def _takes_a_mapping(cls) -> bool:
        """Whether a suite can name its settings. A built-in's only setting is always bare."""
        return len(cls.model_fields) != 1 or not cls._is_built_in()

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        """Load or compile what `run` needs. Raises InputError."""

    def _takes_a_floor(self) -> bool:
        """Whether the modifier `at_least` means anything to it."""
        return False

    def _default_axis(self) -> str:
        return self.axis

    def _own_code(self) -> Any:
        """The user's function or class that decides the result, if there is one."""
        return None if self._is_built_in() else type(self)

    def _check_case(self, case: Case) -> None:
        """Raises InputError, before any request, if the item lacks what the check needs."""

    def _references(self, case: Case) -> list[str]:
        """The item's texts that the reply is measured against."""
        return []


class TextCheck(CheckType):
    """It reads only the text, so several can share a name, and stand for an instruction."""

    axis = "correct"

    @abstractmethod
    def run(self, reply: Reply) -> Result: ...
