"""One way of putting a suite's items to a model: its prompt, contract and tools."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.behaviour import Expect
from ..grading.contracts.registry import contract_for
from ..grading.contracts.tool import ToolContract
from ..tools.loading import load_sources
from ..tools.toolset import Toolset
from ..types import Item
from ..validation import KeyPath, validate
from .cells import filled
from .prompts import Prompter
from .schema import Asking

Where = Callable[[KeyPath], str]


@contextmanager
def blaming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


class Variant:
    def __init__(
        self, name: str, asking: Asking, folder: Path, where: Where, *, shared_tools: bool = False
    ) -> None:
        self.name, self.asking = name, asking
        with blaming(where(("submit",))):
            self.contract = contract_for(asking.submit)
        self.prompter = Prompter(asking, self.contract, where)
        self.submit_tool = self.contract if isinstance(self.contract, ToolContract) else None
        with blaming(where(("tools",))):
            self.tools = Toolset(load_sources(asking.tools, folder), shared=shared_tools)
            if self.submit_tool and self.submit_tool.name in self.tools.signatures:
                raise InputError(
                    f"{self.submit_tool.name} is offered by the plugin itself. Take yours out."
                )
        self.tool_schemas: list[dict[str, Any]] = [
            *(signature.schema for signature in self.tools.signatures.values()),
            *([self.submit_tool.schema] if self.submit_tool else []),
        ]
        with blaming(where(("expect",))):
            if asking.expect and not self.tool_schemas:
                raise InputError("`expect` is about tool calls. Add `tools:`.")
            if asking.expect:
                asking.expect.check_names(self.tool_schemas)
        if asking.nudge and not self.contract:
            raise InputError(f"{where(('nudge',))}: a nudge needs a contract. Add `submit:`.")

    def expectations(self, item: Item) -> list[Expect]:
        """The suite's, and the item's own."""
        found = [self.asking.expect] if self.asking.expect else []
        written = filled(item.fields.get("expect")) if self.tool_schemas else None
        if isinstance(written, str):  # a table's cell
            try:
                written = json.loads(written)
            except (ValueError, RecursionError):
                raise InputError('"expect" should be JSON, as in {"called": ["NAME"]}.') from None
        if written is not None:
            found.append(validate(Expect, written, "expect"))
            found[-1].check_names(self.tool_schemas)
        return found
