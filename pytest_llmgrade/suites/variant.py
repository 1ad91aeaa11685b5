"""One way of putting a suite's items to a model: its prompt, contract and tools."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._util.validation import KeyPath, validate
from ..checks.tool_calls import Expect
from ..checks.written import SEVERAL, Sameness, Spec, parse_checks
from ..errors import InputError
from ..grading.contracts.registry import contract_for
from ..grading.contracts.tool import ToolContract
from ..grading.question import Question
from ..tools.loading import load_sources
from ..tools.toolset import Toolset
from ..types import Item
from .cells import as_json, as_list, filled
from .prompts import Prompter
from .schema import Asking
from .shuffling import shuffled

OWN_CHECKS = " checks"  # among an item's fields, under a name that no column has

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

    def __reduce__(self) -> tuple[Any, ...]:
        """Templates cannot be pickled, so another process compiles its own."""
        return _rebuilt, (self.name, self.asking, self._folder, self.prompter.examples)

    def arranged(self, item: Item) -> Item:
        return shuffled(item) if self.asking.shuffle else item

    def labels(self, item: Item) -> list[str]:
        """The letters to choose from, when that is done by log-likelihood."""
        return list(Question(item.question, item.choices).options) if self._by_likelihood else []

    def checks(self, item: Item) -> list[Spec]:
        """The suite's, and the item's own, which replace those of the same name."""
        specs = self._checks
        if OWN_CHECKS in item.fields:
            own = as_json(item.fields[OWN_CHECKS], "checks")
            specs = specs | parse_checks(own, self._folder, lambda _: "checks")
        expectations = [self.asking.expect] if self.asking.expect else []
        if self.tool_schemas and (written := filled(item.fields.get("expect"))) is not None:
            expectations.append(validate(Expect, as_json(written, "expect"), "expect"))
            expectations[-1].check_names(self.tool_schemas)
        calls = [Spec("behaviour", "expect", "behaviour", expectations)] if expectations else []
        return [*calls, *specs.values()]

    def runs_user_code(self, item: Item) -> bool:
        kinds = {spec.kind for spec in self.checks(item)}
        return bool(self.tools.signatures or kinds & {"function", "json"})

    def paraphrases(self, item: Item, sameness: Sameness) -> list[str]:
        if not isinstance(sameness.paraphrases, str):
            return sameness.paraphrases or []
        texts = as_list(filled(item.fields.get(sameness.paraphrases)), r"\|")
        if not texts:
            raise InputError(f'"{sameness.paraphrases}" should hold other wordings of the input.')
        return list(map(str, texts))

    def check_item(self, item: Item) -> None:
        """Raises InputError if the item cannot be tested in this way."""
        specs = self.checks(item)
        conditions = [spec for spec in specs if spec.kind not in SEVERAL]
        if item.target is None and not specs:
            raise InputError("this item has neither `target` nor `checks`. Add one.")
        if self._by_likelihood and not self.labels(item):
            raise InputError("scoring by log-likelihood needs options. Add `choices`.")
        for spec in specs:
            if spec.kind == "same_answer":
                self.paraphrases(item, spec.argument)
            elif spec.kind in SEVERAL and item.target is None and not (conditions or self.contract):
                raise InputError(
                    f"{spec.name} has nothing to hold. Add a target, or another check."
                )
            if spec.kind == "holds_over_turns" and self.tool_schemas:
                raise InputError(f"{spec.name} does not go with tools. Use a Python test.")


def _rebuilt(name: str, asking: Asking, folder: Path, examples: list[Item]) -> Variant:
    variant = Variant(name, asking, folder, lambda _: "the suite")
    variant.prompter.examples = examples
    return variant
