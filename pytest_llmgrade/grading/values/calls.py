"""Calls of tools, as a reply makes them and as a target has them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...models.untyped import guessed

Schema = Mapping[str, Any]


class OneCall(NamedTuple):
    name: str
    arguments: dict[str, Any]
    ignore: str = ""  # of a target: characters that do not count in its texts

    def __str__(self) -> str:
        pairs = (f"{key}={shown(value)}" for key, value in self.arguments.items())
        return f"{self.name}({', '.join(pairs)})"


@dataclass(frozen=True)
class Calls:
    calls: tuple[OneCall, ...] = ()

    def __str__(self) -> str:
        return "; ".join(map(str, self.calls)) or "no call"


def schemas_of(tools: Sequence[Schema]) -> dict[str, Schema]:
    return {tool["function"]["name"]: tool["function"].get("parameters") or {} for tool in tools}


def is_choice(wanted: Any) -> bool:
    is_ours = isinstance(wanted, dict) and wanted.keys() <= {"any_of", "any", "optional"}
    return is_ours and (isinstance(wanted.get("any_of"), list) or wanted.get("any") is True)


def shown(value: Any) -> str:
    if is_choice(value):
        return " or ".join(map(shown, value.get("any_of", ()))) or "anything"
    return json.dumps(guessed(value), ensure_ascii=False, default=str)
