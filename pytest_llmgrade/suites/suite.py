"""Load a suite, and find every fault in it before a model is asked anything."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.contracts.base import Contract
from ..grading.contracts.registry import contract_for
from ..grading.grader import AnswerKey
from ..grading.kinds.number import allowance
from ..grading.kinds.registry import kind_named, with_kinds
from ..records.format import digest
from ..types import Item
from ..validation import KeyPath, validate
from .files import require_file
from .identity import with_ids
from .items import ItemMaker, MissingColumnError
from .prompts import Prompter
from .rows import Row, read_hub, read_rows
from .schema import FewShot, SuiteSettings
from .worked import final_answer
from .yaml_file import read_yaml

Where = Callable[[KeyPath], str]


@dataclass(frozen=True, eq=False)
class Suite:
    settings: SuiteSettings
    items: list[Item]
    contract: Contract | None
    prompter: Prompter
    kinds: str  # for people: which kinds it has, and whether they were inferred

    def stored(self) -> dict[str, Any]:
        """What a record keeps, so that the run can be repeated."""
        content = sorted(
            digest([item.id, item.input, item.choices, item.target, item.targets])
            for item in self.items
        )
        return {
            "settings": self.settings.model_dump(
                exclude={"items"}, exclude_none=True, warnings=False
            ),
            "items": len(self.items),
            "dataset_digest": digest(content),
        }


@dataclass(frozen=True)
class SuiteDraft:
    """A suite whose keys are checked, but whose data has not been read or downloaded."""

    settings: SuiteSettings
    folder: Path
    where: Where

    @classmethod
    def from_file(cls, path: Path) -> "SuiteDraft":
        document = read_yaml(path)
        if not isinstance(document.data, dict):
            raise InputError(f"{document.where()}: a suite starts with `dataset:` or `items:`.")
        return cls.from_keys(document.data, path.parent, document.where)

    @classmethod
    def from_keys(cls, keys: dict[str, Any], folder: Path, where: Where) -> "SuiteDraft":
        return cls(validate(SuiteSettings, keys, where), folder, where)

    def load(self) -> Suite:
        settings = self.settings
        with self._blaming("submit"):
            contract = contract_for(settings.submit)
        with self._blaming("kind"):
            kind_named(settings.kind or "text")
        with self._blaming("tolerance"):
            allowance(settings.tolerance, 0)
        with self._blaming("gate"):
            if settings.gate and "submitted" in settings.gate.min and contract is None:
                raise InputError("a floor for `submitted` needs a contract. Add `submit:`.")
            if settings.gate and "logic" in settings.gate.min and not settings.logic:
                raise InputError("a floor for `logic` needs `logic: true`.")
        prompter = Prompter(settings, contract, self.where)
        if settings.fewshot:
            examples, _ = self._items(settings.fewshot, ("fewshot",), prompter, contract)
            prompter.examples = examples[: settings.fewshot.count]
        items, inferred = self._items(settings, (), prompter, contract)
        kinds = Counter(item.kind for item in items)
        listed = ", ".join(
            f"{kind} ({n})" if len(kinds) > 1 else str(kind) for kind, n in kinds.items()
        )
        return Suite(settings, items, contract, prompter, listed + ", inferred" * inferred)

    @contextmanager
    def _blaming(self, *path: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.where(path)}: {error}") from None

    def _rows(
        self, owner: SuiteSettings | FewShot, path: KeyPath, maker: ItemMaker
    ) -> Iterator[Row]:
        source = owner.dataset
        if source is None:
            # Few-shot examples may be written as a bare list, with no key of their own.
            path = path or ("items",)
            for index, values in enumerate(owner.items or ()):
                yield Row(self.where((*path, index)), values)
        elif source.hub:
            with self._blaming("dataset"):
                local = self.folder / source.hub
                name = str(local) if local.is_dir() else source.hub
                yield from read_hub(name, source.config, source.split, source.revision)
        else:
            file = self.folder / Path(str(source.path)).expanduser()
            with self._blaming(*map(str, path), "dataset"):
                require_file(file)
            yield from read_rows(file, maker.expected_columns)

    def _items(
        self,
        owner: SuiteSettings | FewShot,
        path: KeyPath,
        prompter: Prompter,
        contract: Contract | None,
    ) -> tuple[list[Item], bool]:
        """The items, and whether any kind had to be inferred."""
        settings = self.settings
        maker = ItemMaker(settings.fields, prompter.variables, inline=owner.dataset is None)
        items, places = [], []
        try:
            for row in self._rows(owner, path, maker):
                item = maker.make(row)
                items.append(
                    replace(
                        item,
                        input=item.input or prompter.question(item),
                        kind=item.kind or settings.kind,
                        tolerance=item.tolerance or settings.tolerance,
                        target=final_answer(item.target, item.kind or settings.kind, contract),
                    )
                )
                places.append(row.where)
        except MissingColumnError as error:
            key = "fields" if "fields" in settings.model_fields_set else "dataset"
            raise InputError(f"{self.where((key,))}: {error}") from None
        if not items:
            key = "items" if owner.dataset is None else "dataset"
            raise InputError(f"{self.where((*path, key))}: there are no items. Add at least one.")
        inferred = any(item.kind is None for item in items)
        items = with_ids(with_kinds(items), places)
        for item, place in zip(items, places, strict=True):
            try:
                AnswerKey.of(item).check()
            except InputError as error:
                raise InputError(f"{place}: {error}") from None
            prompter.messages(item)
        return items, inferred
