"""Turn a suite's rows into items that have ids and kinds, and can be asked and graded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from pathlib import Path

from .._util.files import require_file
from .._util.validation import KeyPath
from ..errors import InputError, unknown
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_or_text, with_kinds
from ..grading.kinds.sql import Sql
from ..grading.worked import final_answer
from ..types import Item
from .cells import without_points
from .columns import with_columns
from .databases import DatabaseFinder
from .identity import with_ids
from .images import ImageFinder
from .item_keys import IS_PASSING
from .items import ItemMaker, MissingColumnError
from .layouts import rejected_replies, with_several_options
from .numbers import with_plain_numbers
from .rows import Row, read_hub, read_rows
from .schema import FewShot, SuiteSettings
from .tables import column_key
from .turns import by_question, place_of
from .unlabelled import as_unlabelled
from .variant import Variant, Where, blaming


@dataclass(frozen=True)
class ItemLoader:
    settings: SuiteSettings
    folder: Path
    where: Where
    variants: list[Variant]
    unused: list[str] = field(default_factory=list)  # the dataset's columns, once it is loaded
    notes: list[str] = field(default_factory=list)  # about rows that became no item
    places: list[str] = field(default_factory=list)  # of the dataset's items
    labelled: list[Item] | None = None  # if it is the unlabelled items that are to be loaded

    def load_unlabelled(self, labelled: list[Item]) -> list[Item]:
        """They are read as the dataset is, and any answer that their file has is left out."""
        no_targets = dict.fromkeys(("target", "targets", "target_index"))
        settings = self.settings.model_copy(
            update={
                "dataset": self.settings.unlabelled,
                "items": None,
                "fields": self.settings.fields.model_copy(update=no_targets),
            }
        )

        def where(path: KeyPath) -> str:
            return self.where(("unlabelled",) if path == ("dataset",) else path)

        loader = replace(
            self, settings=settings, where=where, unused=[], places=[], labelled=labelled
        )
        return loader.load(settings, ())[0]

    def load(self, owner: SuiteSettings | FewShot, path: KeyPath) -> tuple[list[Item], bool]:
        """The items, and whether any kind had to be inferred."""
        finished = [item for item in owner.items or () if isinstance(item, Item)]
        if finished:
            return self._from_a_benchmark(finished), False
        items, places = self._read(owner, path)
        if not items:
            key = "items" if owner.dataset is None else "dataset"
            raise InputError(f"{self.where((*path, key))}: there are no items. Add at least one.")
        if owner is self.settings:
            items, places = self._chosen(items, places)
            self.places.extend(places)
        if self.labelled is not None:
            items, places = as_unlabelled(items, places, self.labelled)
        questions = (question for item in items for question in item.questions)
        inferred = any(it.kind is None and it.target is not None for it in questions)
        items = with_ids(by_question(self._with_kinds, items, places), places)
        for item, place in zip(items, places, strict=True):
            if item.turns:
                with blaming(place):
                    self._check_conversation(item, owner)
            for question in item.questions:
                self._check(question, place_of(question, place), is_asked=owner is self.settings)
        return items, inferred

    def _with_kinds(self, items: list[Item], places: list[str]) -> list[Item]:
        items = _with_kinds_by_task(items)
        if rules := self.settings.field_rules:
            return [replace(i, compare=rules) if i.kind == "json" else i for i in items]
        return items

    def _check(self, item: Item, place: str, *, is_asked: bool) -> None:
        variants = [each.of(item) for each in self.variants if is_asked]
        with blaming(place):
            AnswerKey.of(item).check()
            for variant in variants:
                variant.check_item(item)
                if kind_or_text(item.kind)._takes_tools:
                    AnswerKey.of(item).check_tools(variant.arranged(item).tools)
        for variant in variants or self.variants:
            variant.prompter.messages(item)

    def _check_conversation(self, item: Item, owner: SuiteSettings | FewShot) -> None:
        if owner is not self.settings or self.labelled is not None:
            raise InputError("only the suite's own `items` or `dataset` can have `turns`.")
        for variant in self.variants:
            variant.check_conversation(item)

    def _from_a_benchmark(self, items: list[Item]) -> list[Item]:
        """Its items are sound, so only one of each task is tried against the user's own keys."""
        settings = self.settings
        items, _ = self._chosen(items, [""] * len(items))
        if settings.kind or settings.tolerance or settings.labels or settings.language:
            items = [
                replace(
                    i,
                    kind=settings.kind_of(i.task) or i.kind,
                    tolerance=settings.tolerance or i.tolerance,
                    labels=settings.labels_of(settings.kind_of(i.task)) or i.labels,
                    language=settings.language or i.language,
                )
                for i in items
            ]
        for item, variant in product({item.task: item for item in items}.values(), self.variants):
            with blaming(f"{self.where(())}: for the item {item.id}"):
                variant.of(item).check_item(item)
            variant.of(item).prompter.messages(item)
        is_ready = all(item.kind and (item.labels or item.kind != "label") for item in items)
        return items if is_ready else _with_kinds_by_task(items)

    def _read(self, owner: SuiteSettings | FewShot, path: KeyPath) -> tuple[list[Item], list[str]]:
        settings, first = self.settings, self.variants[0]
        variables = set[str]().union(*(variant.prompter.variables for variant in self.variants))
        maker = ItemMaker(
            settings.fields,
            variables,
            ImageFinder(self.folder),
            inline=owner.dataset is None,
            has_tools=bool(first.tool_schemas),
            kind=lambda task: settings.kind_of(task) or first.kind,
            needs_target=self.labelled is None
            and not (first.asking.expect or first.asking.checks or first.asking.pairwise),
            own_templates=[
                *("context" for variant in self.variants if variant.asking.prompt),
                *("system" for variant in self.variants if variant.asking.system),
            ],
            language=settings.language,
            simulated_user=settings.simulated_user,
        )
        has_prompt = any(variant.asking.prompt for variant in self.variants)
        shows_schema = not (has_prompt or "schema" in variables)
        databases = DatabaseFinder(settings, self.folder, self.where, shows_schema=shows_schema)

        def finished(item: Item, place: str) -> Item:
            kind = item.kind
            if isinstance(kind_or_text(kind), Sql) and not item.fields.get(IS_PASSING):
                item = databases.give_to(item, place)
            if kind == "label" and isinstance(item.target, list) and not settings.kind:
                kind = "set"  # several labels an item
            return replace(
                item,
                input=item.input or first.prompter.question(item),
                kind=kind,
                tolerance=item.tolerance or settings.tolerance,
                target=final_answer(item.target, kind, first.contract, settings.language),
                labels=settings.labels_of(kind),
                language=settings.language,
            )

        items, places, further, separator = [], [], [], ""
        try:
            for row in self._rows(owner, path, maker):
                item = maker.make(row)
                if self.labelled is not None:
                    item = replace(item, target=None, targets=(), is_unlabelled=True)
                if item.turns:
                    turns = tuple(finished(turn, place_of(turn, row.where)) for turn in item.turns)
                    items.append(replace(item, turns=turns))
                else:
                    items.append(finished(item, row.where))
                places.append(row.where)
                further.append(maker.further_cells(row))
                separator = row.separator
            if items and owner is settings:
                maker.check_target_column()
        except MissingColumnError as error:
            key = "fields" if "fields" in settings.model_fields_set else "dataset"
            raise InputError(f"{self.where((key,))}: {error}") from None
        if rejected := rejected_replies(items, maker.read_columns):
            items = [item for at, item in enumerate(items) if at not in rejected]
            places = [place for at, place in enumerate(places) if at not in rejected]
            self.notes.append(f"{len(rejected):,} left out, as the reply is marked as a bad one")
        if owner is settings and owner.dataset is not None:
            unread = (c for c in maker.unused_columns if column_key(c) not in databases.columns)
            self.unused.extend(c for c in unread if not self._is_named_elsewhere(c))

        def as_meant(items: list[Item], places: list[str]) -> list[Item]:
            return with_several_options(
                with_plain_numbers(without_points(items), places, separator)
            )

        return with_columns(by_question(as_meant, items, places), further), places

    def _is_named_elsewhere(self, column: str) -> bool:
        named = re.compile(rf"(?:'|\{{\{{ *){re.escape(column)}\b", re.IGNORECASE)
        return any(
            column == asking.history or named.search(repr([asking.checks, asking.pairwise]))
            for asking in (variant.asking for variant in self.variants)
        )

    def _rows(
        self, owner: SuiteSettings | FewShot, path: KeyPath, maker: ItemMaker
    ) -> Iterator[Row]:
        source = owner.dataset
        if source is None:
            # Few-shot examples may be written as a bare list, with no key of their own.
            path = path or ("items",)
            for index, values in enumerate(owner.items or ()):
                if not isinstance(values, dict):
                    raise InputError(
                        f"{self.where((*path, index))}: an item should be a mapping of keys to "
                        f"values."
                    )
                where_of = partial(_within, self.where, (*path, index))
                yield Row(where_of(()), values, where_of=where_of)
        elif source.hub:
            with blaming(self.where(("dataset",))):
                local = self.folder / source.hub
                name = str(local) if local.is_dir() else source.hub
                yield from read_hub(name, source.config, source.split, source.revision)
        else:
            file = self.folder / Path(str(source.path)).expanduser()
            with blaming(self.where((*path, "dataset"))):
                require_file(file)
            yield from read_rows(file, maker.expected_columns)

    def _chosen(self, items: list[Item], places: list[str]) -> tuple[list[Item], list[str]]:
        tasks, settings = dict.fromkeys(item.task for item in items), self.settings
        kinds = settings.kind if isinstance(settings.kind, dict) else ()
        for key, names in (("tasks", settings.tasks or ()), ("kind", kinds)):
            for name in names:
                if name not in tasks and not self.labelled:
                    no_column = "the items have no task. Name its column: fields: {task: COLUMN}"
                    problem = unknown("task", name, tasks) if any(tasks) else no_column
                    raise InputError(f"{self.where((key,))}: {problem}")
        kept = [at for at, item in enumerate(items) if item.task in (settings.tasks or tasks)]
        return [items[at] for at in kept], [places[at] for at in kept]


def _within(where: Where, start: KeyPath, rest: KeyPath) -> str:
    return where((*start, *rest))


def _with_kinds_by_task(items: list[Item]) -> list[Item]:
    tasks: dict[str, list[int]] = {}
    for at, item in enumerate(items):
        tasks.setdefault(item.task, []).append(at)
    found = list(items)
    for task, places in tasks.items():
        column = [items[at] for at in places]
        # A benchmark of several tasks may wrap every answer in a list, for the few that need one.
        if task and all(map(_is_wrapped, column)):
            column = [replace(item, target=_unwrapped(item.target)) for item in column]
        for at, item in zip(places, with_kinds(column), strict=True):
            found[at] = item
    return found


def _is_wrapped(item: Item) -> bool:
    is_single = item.target == "None" or (isinstance(item.target, list) and len(item.target) == 1)
    is_words = kind_or_text(item.kind)._in_prose and item.kind not in ("list", "set", "json")
    return is_single and is_words


def _unwrapped(target: object) -> object:
    return target[0] if isinstance(target, list) else target
