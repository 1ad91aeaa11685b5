"""The checks on a reply's form: JSON, a title, quotation marks and letter case."""

import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ValidationError

from .._util.user_code import load_named
from ..grading.text.json_text import strict_json, unfenced
from ..types import Reply
from .base import EMPTY, HELD, Result, TextCheck
from .modifiers import Modifiers


class Json(TextCheck):
    """It passes if the reply is one JSON document that fits this JSON Schema, or the pydantic
    model that `FILE.py:NAME` names."""

    shape: Any

    axis = "submitted"
    _takes_any_value: ClassVar[bool] = True
    _model: type[BaseModel] | None = None
    _problems: Callable[[str], list[str]]

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        shape = self.shape
        if isinstance(shape, str):
            shape = load_named(shape, folder, "function or model")
        if inspect.isclass(shape) and issubclass(shape, BaseModel):
            self._model, self._problems = shape, partial(_model_problems, shape)
        else:
            from ..grading.contracts.structured import JsonContract  # jsonschema is slow to import

            self._problems = JsonContract(shape).problems

    def _own_code(self) -> Any:
        return self._model

    def run(self, reply: Reply) -> Result:
        source = unfenced(reply.text)
        try:
            strict_json(source)
        except ValueError as error:
            return Result(False, f"the reply is not one JSON document: {error}")
        problems = self._problems(source)
        return Result(False, "; ".join(problems[:5])) if problems else HELD


def _model_problems(model: type[BaseModel], source: str) -> list[str]:
    try:
        model.model_validate_json(source)
    except ValidationError as invalid:
        return [f"{'.'.join(map(str, ('$', *e['loc'])))}: {e['msg']}" for e in invalid.errors()]
    return []


class Title(TextCheck):
    """It passes if the reply has a title in double angle brackets."""

    def run(self, reply: Reply) -> Result:
        if not (text := reply.text.strip()):
            return EMPTY
        titles = (line.partition("<<")[2].rpartition(">>")[0] for line in text.split("\n"))
        has_one = any(title.lstrip("<").rstrip(">").strip() for title in titles)
        return HELD if has_one else Result(False, "the reply has no title, as in <<Title>>")


class Quoted(TextCheck):
    """It passes if the reply starts and ends with a double quotation mark."""

    def run(self, reply: Reply) -> Result:
        if not (text := reply.text.strip()):
            return EMPTY
        if len(text) > 1 and text[0] == text[-1] == '"':
            return HELD
        ends = f"the reply starts with {text[0]!r} and ends with {text[-1]!r}"
        return Result(False, f"{ends}, and should be wrapped in '\"'")


class LetterCase(TextCheck):
    """It passes if all the reply's letters are in this case."""

    case: Literal["upper", "lower"]

    name = "case"

    def run(self, reply: Reply) -> Result:
        if not (text := reply.text.strip()):
            return EMPTY
        is_so = str.isupper if self.case == "upper" else str.islower
        if is_so(text):
            return HELD
        # A word with no letters that have a case offends neither way.
        strays = (word for word in text.split() if word.swapcase() != word and not is_so(word))
        stray = next(strays, "")
        has = f'"{stray[:60]}"' if stray else "no letter with a case"
        return Result(False, f"the reply has {has}, and should be all in {self.case} case")
