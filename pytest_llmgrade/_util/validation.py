"""Check settings against a pydantic model, and word what is wrong for the person who typed it."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ..errors import InputError, unknown

KeyPath = tuple[str | int, ...]


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True
    )


class WithShortForm(Settings):
    """Settings that can be written as one bare text."""

    text_key: ClassVar[str]  # the key that the text stands for

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return cls._in_full(value)

    @classmethod
    def _in_full(cls, value: Any) -> Any:
        return {cls.text_key: value} if isinstance(value, str) else value


S = TypeVar("S", bound=Settings)

REQUIRED: Any = ...  # pydantic's mark for a key with no default


def about(text: str, **options: Any) -> Any:
    """A key that is None by default. The reference and the JSON Schema show its `text`."""
    default: dict[str, Any] = {} if "default_factory" in options else {"default": None}
    return Field(description=text, **default | options)


def validate(
    model: type[S],
    data: Any,
    where: Callable[[KeyPath], str] | str,
    as_written: Callable[[KeyPath], KeyPath] = tuple,
) -> S:
    """`where` is the place that errors name, or gives the place of a key.

    `as_written` gives the path under which the user wrote a key of `data`.
    """
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        # A misspelt key also leaves a key missing, and the misspelling is the cause.
        error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    path = error["loc"]
    key = ".".join(map(str, as_written(path)))
    if error["type"] == "extra_forbidden":
        problem = unknown("key", str(path[-1]), _keys_at(model, path[:-1]))
    elif error["type"] == "missing":
        problem = f'the key "{key}" is missing. Add it.'
    elif error["type"] == "value_error":
        problem = error["msg"].removeprefix("Value error, ")
        if key:
            problem = f"{key}: {problem}"
    else:
        wanted = error["msg"].removeprefix("Input ")
        if error["type"] in ("model_type", "dict_type"):
            wanted = "should be a mapping of keys to values"
        problem = f'"{key}" {wanted[0].lower()}{wanted[1:]}, but is {_brief(error["input"])}.'
    raise InputError(f"{where if isinstance(where, str) else where(path)}: {problem}")


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    in_mapping = False  # then the next key is a name of the user's own
    for key in path:
        if isinstance(key, str) and not in_mapping:
            annotation = model.model_fields[key].annotation
            in_mapping = get_origin(annotation) is dict
            model = next(
                option
                for option in (annotation, *get_args(annotation))
                if isinstance(option, type) and issubclass(option, BaseModel)
            )
        else:
            in_mapping = False
    return list(model.model_fields)


def _brief(value: Any) -> str:
    if value is None:
        return "empty"
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:57]}..."
