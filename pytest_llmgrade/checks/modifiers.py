"""The keys that may stand beside a check, under a name of the user's own."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from .._util.validation import Settings, about

Axis = Literal["submitted", "correct", "behaviour"]


def _one_word(name: str) -> str:
    if not name.replace("-", "_").isidentifier():
        raise ValueError("name its type in one word, as in no_comma.")
    return name


def _from_percent(value: Any) -> Any:
    is_percent = isinstance(value, str) and re.fullmatch(r"\d{1,3}(\.\d+)? ?%", value)
    return float(value[:-1]) / 100 if is_percent else value


_Share = Annotated[
    float,
    BeforeValidator(_from_percent),
    Field(ge=0, le=1),
    WithJsonSchema({"type": ["number", "string"]}),
]


class Modifiers(Settings):
    axis: Axis | None = about("The result that this check counts towards.")
    ignore_case: bool = about(
        "Upper and lower case count as the same, in a check that looks for a text.", default=False
    )
    at_least: _Share | None = about(
        "The lowest similarity that passes. For a rubric of several criteria, it is the share of "
        "their weight that must be met."
    )
    instruction: Annotated[str, AfterValidator(_one_word)] = about(
        "This marks a check on the text as something that the prompt asked for, and names its "
        "type. The check then counts towards `correct`, and towards the metric "
        "`instruction/TYPE`.",
        default="",
    )

    @property
    def regex_flags(self) -> int:
        return re.IGNORECASE if self.ignore_case else 0
