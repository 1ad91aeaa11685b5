"""Describe a typed Python function to a model, and check the arguments that the model gives."""

import inspect
import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, get_type_hints

from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from .._util.patterns import regex
from ..errors import InputError
from ..models.tool_forms import TOOL_NAME

_CONFIG = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
_SECTION = regex(
    r"^(?:(?:Args|Arguments|Parameters|Returns|Raises|Yields):$|:(?:param|returns?|raises)\b)", re.M
)


class BadArgumentsError(ValueError):
    """The message is for the model."""


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # they only repeat the names, and cost tokens in every turn


class Signature:
    def __init__(self, function: Callable[..., Any], *, unbound: bool = False) -> None:
        """`unbound` means that the first parameter is `self`."""
        inner = function.func if isinstance(function, partial) else function
        self.name: str = getattr(inner, "__name__", "")
        if not TOOL_NAME.fullmatch(self.name):
            raise InputError(
                f'"{self.name or function}" cannot name a tool. Define it with def, and a name of '
                "up to 64 letters, digits and underscores."
            )
        self.is_async = inspect.iscoroutinefunction(function)
        doc = inspect.getdoc(inner) or ""
        try:
            fixed = function.keywords if isinstance(function, partial) else {}
            parameters = [
                parameter
                for parameter in list(inspect.signature(function).parameters.values())[unbound:]
                if parameter.name not in fixed
            ]
            self._model = _arguments_model(parameters, get_type_hints(inner, include_extras=True))
            schema = self._model.model_json_schema(schema_generator=_WithoutTitles)
        except (PydanticUserError, NameError, TypeError, ValueError) as error:
            raise InputError(
                f"the tool {self.name} cannot be described to a model: "
                f"{str(error).splitlines()[0]}\n"
                "  Give its arguments names and JSON-like types, such as str, int, list[str], "
                "Literal or a pydantic model."
            ) from None
        schema = inlined(schema, schema.get("$defs", {}))
        for name, described in schema["properties"].items():
            if "description" not in described and (text := _argument_doc(doc, name)):
                described["description"] = text
        self.schema = {
            "type": "function",
            "function": {
                "name": self.name,
                "description": _SECTION.split(doc)[0].strip(),
                "parameters": schema,
            },
        }

    def checked(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments as the function's own types. Those left out keep its defaults."""
        try:
            values = self._model.model_validate(arguments)
        except ValidationError as invalid:
            problems = [
                f"{'.'.join(map(str, error['loc']))}: {error['msg']}" for error in invalid.errors()
            ]
            raise BadArgumentsError("; ".join(problems[:5])) from None
        return {
            str(field.alias): getattr(values, key)
            for key, field in self._model.model_fields.items()
            if key in values.model_fields_set
        }


def _arguments_model(parameters: list[inspect.Parameter], hints: dict[str, Any]) -> Any:
    fields: dict[str, Any] = {}
    for at, parameter in enumerate(parameters):
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise TypeError(f"{parameter} cannot be given by name")
        # Aliases let an argument have a name that pydantic keeps for itself, such as "schema".
        hint = Annotated[hints.get(parameter.name, Any), Field(alias=parameter.name)]  # type: ignore[valid-type]
        fields[f"a{at}"] = hint, ... if parameter.default is parameter.empty else parameter.default
    return create_model("Arguments", __config__=_CONFIG, **fields)


def inlined(schema: Any, definitions: dict[str, Any], open_names: tuple[str, ...] = ()) -> Any:
    """Several servers and most chat templates do not follow a $ref."""
    if isinstance(schema, list):
        return [inlined(part, definitions, open_names) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if isinstance(schema.get("$ref"), str):
        name = schema["$ref"].rpartition("/")[2]
        if name in open_names:
            return {"type": "object"}  # a type that holds itself
        rest = {key: part for key, part in schema.items() if key != "$ref"}
        return inlined(definitions[name] | rest, definitions, (*open_names, name))
    return {
        key: inlined(part, definitions, open_names)
        for key, part in schema.items()
        if key != "$defs" and not (key == "title" and isinstance(part, str))
    }


def _argument_doc(doc: str, name: str) -> str:
    """From a docstring in Google's style or Sphinx's."""
    entry = rf"^(?:( +){name}(?: \(.*?\))?|():param (?:\S+ )?{name}): *(.*(?:\n(?:\1|\2) +\S.*)*)"
    found = re.search(entry, doc, re.MULTILINE)
    return " ".join(found[3].split()) if found else ""
