"""One way of putting a suite's items to a model: its prompt, contract and tools."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from .._util.validation import KeyPath, validate
from ..checks.several import Holding
from ..checks.spec import Spec
from ..checks.tool_calls import Expect, ExpectedCalls
from ..checks.written import parse_checks
from ..errors import InputError, unknown
from ..grading.contracts.base import Contract
from ..grading.contracts.registry import contract_for
from ..grading.contracts.tool import ToolContract
from ..grading.kinds.registry import kind_or_text, question_of
from ..models.request import Generation
from ..tools.loading import load_sources
from ..tools.toolset import Toolset
from ..types import Item
from .cells import as_json, as_list, filled
from .item_keys import DOCUMENT, IS_PASSING, OWN_ASKING, OWN_CHECKS, PLACE, SHARED_CHECKS
from .prompts import Prompter
from .schema import Asking, merged
from .shuffling import shuffled
from .tables import column_key
from .tool_schemas import split_tools
from .values import as_typed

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
        self.name, self.asking, self._folder = name, asking, folder
        self._where, self._by_own_keys = where, dict[str, Variant]()
        self._by_likelihood = asking.scoring == "loglikelihood"
        with blaming(where(("submit",))):
            self.contract = None if self._by_likelihood else contract_for(asking.submit)
        brought = self.contract.generate if self.contract else {}
        given = asking.generate.model_fields_set
        self.generate = asking.generate.model_copy(
            update={key: value for key, value in brought.items() if key not in given}
        )
        self._checks = parse_checks(
            asking.checks or {}, folder, lambda name: where(("checks", name))
        )
        self.prompter = Prompter(asking, self.contract, where)
        self.submit_tool = self.contract if isinstance(self.contract, ToolContract) else None
        with blaming(where(("tools",))):
            self.offered, sources = split_tools(asking.tools, folder)  # the first are never run
            self.tools = Toolset(load_sources(sources, folder), shared=shared_tools)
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
        self.is_agent = bool(self.tool_schemas)
        self.kind = self.contract.kind if self.contract else None  # unless the suite sets one
        if self.offered:
            self.kind = "call"

    def __reduce__(self) -> tuple[Any, ...]:
        """Templates cannot be pickled, so another process compiles its own."""
        return _rebuilt, (self.name, self.asking, self._folder, self.prompter.examples)

    def of(self, item: Item) -> "Variant":
        """With the keys that the item or its kind brings. The suite's own win."""
        if item.fields.get(IS_PASSING):
            return self._with_no_contract
        own = item.fields.get(OWN_ASKING, {})
        if self.asking.submit is None and (contracts := kind_or_text(item.kind)._contracts):
            own = {"submit": next(iter(contracts)), **own}
        if not own:
            return self
        if (name := repr(own)) not in self._by_own_keys:
            given = self.asking.generate.model_dump(exclude_unset=True)
            keys = {key: value for key, value in own.items() if key not in self._given}
            generate = merged({"generate": own.get("generate", {})}, {"generate": given})
            asking = self.asking.model_copy(
                update=keys | {"generate": Generation(**generate["generate"])}
            )
            self._by_own_keys[name] = self._with(asking)
        return self._by_own_keys[name]

    @cached_property
    def _with_no_contract(self) -> "Variant":
        if not self.contract:
            return self
        keys = {"submit": None, "instruction": False, "expect": None}
        return self._with(self.asking.model_copy(update=keys))

    def _with(self, asking: Asking) -> "Variant":
        shared = self.tools.shared
        variant = Variant(self.name, asking, self._folder, self._where, shared_tools=shared)
        variant.prompter.examples = self.prompter.examples
        return variant

    @property
    def _given(self) -> set[str]:
        return {
            key for key in self.asking.model_fields_set if getattr(self.asking, key) is not None
        }

    def arranged(self, item: Item) -> Item:
        if self.asking.pairwise:
            item = replace(item, pairwise=self.prompter.for_the_judge(self.asking.pairwise, item))
        if self.offered and not item.tools:
            item = replace(item, tools=self.offered)
        return shuffled(item) if self.asking.shuffle else item

    def labels(self, item: Item) -> list[str]:
        """The labels or the options' letters to choose from, if that is by log-likelihood."""
        if not self._by_likelihood:
            return []
        question = question_of(item)
        return list(question.labels if item.kind == "label" else question.options)

    def checks(self, item: Item) -> list[Spec]:
        """The suite's, and the item's own, which replace those of the same name.

        A conversation's are made on each turn, but the calls that it expects may be in any.
        """
        specs = {} if item.turns else self._checks
        for key in (SHARED_CHECKS, OWN_CHECKS):
            if key in item.fields and not item.turns:
                own = as_json(item.fields[key], "checks")
                specs = specs | parse_checks(own, self._folder, lambda _: "checks")
        is_turn = PLACE in item.fields
        expectations = [self.asking.expect] if self.asking.expect and not is_turn else []
        if self.tool_schemas and (written := filled(item.fields.get("expect"))) is not None:
            expectations.append(validate(Expect, as_json(written, "expect"), "expect"))
            expectations[-1].check_names(self.tool_schemas)
        if not expectations:
            return list(specs.values())
        said = [expect.model_dump(exclude_defaults=True) for expect in expectations]
        calls = ExpectedCalls(expectations=expectations)
        return [Spec("behaviour", "behaviour", [calls], said), *specs.values()]

    def every_check(self, item: Item) -> list[Spec]:
        """With those of its turns."""
        return self.checks(item) + [spec for turn in item.turns for spec in self.checks(turn)]

    def runs_user_code(self, item: Item) -> bool:
        has_own_check = any(spec.code for spec in self.every_check(item))
        return bool(self.tools.signatures or has_own_check or DOCUMENT in item.fields)

    def check_contract(self, item: Item) -> None:
        kind = kind_or_text(item.kind)
        if self.contract:
            self.contract.check_kind(kind)
        if self.asking.nudge and not self.contract:
            raise InputError("a nudge needs a contract. Add `submit:`.")
        has_tools = item.tools or self.offered or item.target == [] or item.is_unlabelled
        if kind._takes_tools and (self.is_agent or not has_tools):
            raise InputError("the kind call needs `tools`, as JSON Schemas. Give them.")
        if self.offered and not kind._takes_tools:
            raise InputError("tools that are JSON Schemas go with the kind call. Set `kind: call`.")

    def check_item(self, item: Item) -> None:
        """Raises InputError if the item cannot be tested in this way."""
        specs = self.checks(item)
        self.check_contract(item)
        self.arranged(item)
        is_compared = self.asking.pairwise or item.is_unlabelled
        if PLACE in item.fields:
            self._check_turn(item, specs)
        elif item.target is None and not (specs or is_compared or DOCUMENT in item.fields):
            raise InputError("this item has neither `target` nor `checks`. Add one.")
        if self._by_likelihood and not self.labels(item):
            raise InputError("scoring by log-likelihood needs options. Add `choices` or `labels`.")
        has_conditions = self.contract or not all(spec.asks_again for spec in specs)
        for spec in specs:
            if isinstance(spec.check, Holding) and item.target is None and not has_conditions:
                raise InputError(
                    f"{spec.name} has nothing to hold. Add a target, or another check."
                )
            spec.check._check_case(ItemCase(self, item))

    def _check_turn(self, turn: Item, specs: list[Spec]) -> None:
        if "expect" in turn.fields and not self.tool_schemas:
            raise InputError("`expect` is about tool calls. Add `tools:`.")
        if kind_or_text(turn.kind)._takes_tools:
            raise InputError("the kind call is for one turn alone. Give `tools` that can be run.")
        for spec in (spec for spec in specs if spec.asks_again):
            raise InputError(
                f"{spec.kind} does not go with `turns`. Write further turns, or use --llm-repeat."
            )

    def check_conversation(self, item: Item) -> None:
        for key in ("pairwise", "nudge"):
            if getattr(self.asking, key):
                raise InputError(f"`{key}` does not go with `turns`. Put it in another suite.")
        if self._by_likelihood:
            raise InputError("a conversation needs replies in words. Drop `scoring`.")
        if not any(turn.target is not None for turn in item.turns):
            turns = (turn for turn in item.turns if {OWN_CHECKS, "expect"} & turn.fields.keys())
            if not (self._checks or OWN_CHECKS in item.fields or self.checks(item) or any(turns)):
                raise InputError("no turn has a `target` or `checks`. Add one.")


@dataclass(frozen=True, slots=True)
class ItemCase:
    """The `Case` that a check sees."""

    variant: Variant
    item: Item

    @property
    def contract(self) -> Contract | None:
        return self.variant.contract

    @property
    def tools(self) -> list[dict[str, Any]]:
        return self.variant.tool_schemas

    def texts_in(self, column: str) -> list[str]:
        item = self.item
        cells = {column_key(name): cell for name, cell in item.fields.items() if name[:1] != " "}
        cells = {"input": item.question, "target": item.target} | cells
        if column_key(column) not in cells:
            raise InputError(unknown("column", column, cells))
        parts = as_list(filled(cells[column_key(column)]), "(?!)")
        return [
            json.dumps(p, ensure_ascii=False) if isinstance(p, dict) else as_typed(p) for p in parts
        ]

    def has_column(self, column: str) -> bool:
        return column_key(column) in map(column_key, self.item.fields)

    def wordings_in(self, column: str) -> list[str]:
        texts = as_list(filled(self.item.fields.get(column)), r"\|")
        if not texts:
            raise InputError(f'"{column}" should hold other wordings of the input.')
        return list(map(str, texts))

    def filled_in(self, template: str) -> str:
        return self.variant.prompter.for_the_judge(template, self.item)


def _rebuilt(name: str, asking: Asking, folder: Path, examples: list[Item]) -> Variant:
    variant = Variant(name, asking, folder, lambda _: "the suite")
    variant.prompter.examples = examples
    return variant
