"""Load a suite, and find every fault in it before a model is asked anything."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from .._util.files import file_stem, shown
from .._util.redaction import stored_generation
from .._util.validation import KeyPath, validate
from ..checks.abstention import Abstains
from ..errors import InputError, unknown
from ..grading.kinds.label import check_labels
from ..grading.kinds.registry import kind_named
from ..grading.languages import language_named
from ..grading.values.quantities import allowance
from ..names import AGREEMENT, TARGET_PROBABILITY, WIN_RATE
from ..records.format import digest
from ..stats.scores import BY_CONFIDENCE, BY_LEAD
from ..stats.unlabelled import BY_ANSWER
from ..types import Item
from .benchmark import parse_benchmark, with_benchmark
from .dataset import ItemLoader
from .field_rules import check_field_rules
from .item_keys import DOCUMENT
from .lm_eval.keys import with_lm_eval
from .metric_names import scores_of_classes, scores_of_item, unknown_metric
from .names import project_root, suite_names
from .overrules import ProjectOverrules
from .perturbations.copies import with_copies
from .schema import Asking, SuiteSettings, merged
from .sheet import Sheet
from .variant import Variant, Where, blaming
from .yaml_file import read_yaml


@dataclass(frozen=True, eq=False)
class Suite:
    settings: SuiteSettings
    items: list[Item]
    variants: list[Variant]  # one with no name, if the suite has none
    inferred: bool  # whether any item's kind had to be
    unused: Sequence[str] = ()  # columns that nothing reads
    file: Path | None = None
    notes: Sequence[str] = ()  # about rows that became no item
    places: Sequence[str] = ()  # of the dataset's items

    @property
    def perturb(self) -> list[str]:
        return [name.lower() for name in self.settings.perturb]

    def scores_of(self, items: Iterable[Item]) -> set[str]:
        """Those beyond the axes that these items have, whatever the replies are."""
        scores: set[str] = set()
        for item in items:
            checks = (check for variant in self.variants for check in variant.every_check(item))
            scores.update(scores_of_item(item, checks))
            scores.update(item.fields[DOCUMENT].metrics if DOCUMENT in item.fields else ())
        return scores

    def possible_scores(self) -> set[str]:
        """With the classes that are no item's target, but that a reply may give."""
        scores = self.scores_of(self.items)
        for labels in {tuple(item.labels) for item in self.items}:
            scores.update(scores_of_classes(labels))
        most = max((len(item.choices) for item in self.items), default=0)
        scores.update(scores_of_classes(ascii_uppercase[:most]))
        if any(item.target is not None or item.is_unlabelled or item.turns for item in self.items):
            scores.add(AGREEMENT)
        if any(variant.asking.scoring == "loglikelihood" for variant in self.variants):
            scores.update((TARGET_PROBABILITY, f"{BY_CONFIDENCE}/1"))
        if any(variant.asking.pairwise for variant in self.variants):
            scores.update((WIN_RATE, f"{BY_LEAD}/0"))
        return scores

    def left_out_metrics(self) -> list[str]:
        documents = filter(None, (item.fields.get(DOCUMENT) for item in self.items))
        return sorted({name for document in documents for name in document.about["left_out"]})

    def stored(self) -> dict[str, Any]:
        """What a record keeps, so that the run can be repeated."""
        content = sorted(map(_content_digest, self.items))
        settings = self.settings.model_dump(
            exclude={"items", "tools", "checks", "variants", "simulated_user"},
            exclude_none=True,
            warnings=False,
        )
        left_out = {name: sum(name not in i.copies for i in self.items) for name in self.perturb}
        return {
            **({"not_perturbed": left_out} if left_out else {}),
            "settings": settings | {"generate": stored_generation(settings["generate"])},
            "items": len(self.items),
            "dataset_digest": digest(content),
            "file": self.file and shown(self.file),
        }


@dataclass(frozen=True)
class SuiteDraft:
    """A suite whose keys are checked, but whose data has not been read or downloaded."""

    settings: SuiteSettings
    askings: dict[str, Asking]  # by variant
    folder: Path
    where: Where
    seed: int
    file: Path | None = None

    @classmethod
    def from_file(cls, path: Path, seed: int = 0, *, download: bool = True) -> "SuiteDraft":
        document = read_yaml(path)
        if not isinstance(document.data, dict):
            raise InputError(f"{document.where()}: a suite starts with `dataset:` or `items:`.")
        draft = cls.from_keys(document.data, path.parent, document.where, seed, download=download)
        return replace(draft, file=path)

    @classmethod
    def from_keys(
        cls,
        keys: dict[str, Any],
        folder: Path,
        where: Where,
        seed: int = 0,
        *,
        download: bool = True,
    ) -> "SuiteDraft":
        keys = with_lm_eval(keys, folder, where, download=download)
        keys = with_benchmark(keys, folder, where, seed, download=download)
        settings = validate(SuiteSettings, keys, where)
        shared = {key: value for key, value in keys.items() if key in Asking.model_fields}
        askings = {
            name: validate(Asking, merged(shared, own or {}), partial(_place, where, name, own))
            for name, own in settings.variants.items()
        }
        return cls(settings, askings or {"": settings}, folder, where, seed)

    def load(self) -> Suite:
        settings = self.settings
        variants = [
            Variant(
                name,
                asking,
                self.folder,
                partial(_place, self.where, name, settings.variants.get(name)),
            )
            for name, asking in self.askings.items()
        ]
        self._check_settings()
        loader = ItemLoader(settings, self.folder, self.where, variants)
        if settings.fewshot:
            examples, _ = loader.load(settings.fewshot, ("fewshot",))
            for variant in variants:
                variant.prompter.examples = examples[: settings.fewshot.count]
        items, inferred = list[Item](), False
        if settings.dataset is not None or settings.items is not None:
            items, inferred = loader.load(settings, ())
        if settings.unlabelled:
            items += loader.load_unlabelled(items)
            if self.file:  # read now, so that a fault in it costs nothing
                by_id = {item.id: item for item in items}
                Sheet(self.file).targets(by_id, by_id.get)
        items = _counting_abstentions(items, variants)
        if settings.perturb:
            with blaming(self.where(("perturb",))):
                items = with_copies(items, settings.perturb, variants, self.seed)
        self._check_gate(variants, items)
        tags = dict.fromkeys(tag for item in items for tag in item.tags)
        for tag in settings.gate.tags if settings.gate else ():
            if tag not in tags:
                problem = unknown("tag", tag, tags) if tags else "no item has a tag."
                raise InputError(f"{self.where(('gate', 'tags', tag))}: {problem}")
        check_field_rules(settings.field_rules, items, self.where)
        suite = Suite(
            settings,
            items,
            variants,
            inferred,
            loader.unused,
            self.file,
            loader.notes,
            loader.places,
        )
        possible_scores = cache(suite.possible_scores)  # it reads every item's target
        for rule in settings.gate.rules() if settings.gate else ():
            if fault := unknown_metric([rule], possible_scores):
                path = ("gate", *(("tags", rule.tag) if rule.tag else ()), rule.limit)
                raise InputError(f"{self.where(path)}: {'.'.join(path)}: {fault}")
        return suite

    def _check_settings(self) -> None:
        settings = self.settings
        with blaming(self.where(("kind",))):
            by_task = settings.kind if isinstance(settings.kind, dict) else {"": settings.kind}
            for kind in by_task.values():
                kind_named(kind or "text")
        with blaming(self.where(("labels",))):
            is_other = isinstance(settings.kind, str) and settings.kind not in ("label", "set")
            if settings.labels and is_other:
                raise InputError(
                    f"`labels` is for the kind label, but the kind is {settings.kind}."
                )
            check_labels(settings.labels or ())
        with blaming(self.where(("language",))):
            language_named(settings.language or "en")
        with blaming(self.where(("tolerance",))):
            allowance(settings.tolerance, 0)

    def _check_gate(self, variants: list[Variant], items: list[Item]) -> None:
        settings = self.settings
        with blaming(self.where(("gate",))):
            axes = [rule.metric for rule in settings.gate.rules()] if settings.gate else []
            if "submitted" in axes and not any(v.of(i).contract for v in variants for i in items):
                raise InputError("a floor for `submitted` needs a contract. Add `submit:`.")
            floors = settings.gate.min if settings.gate else {}
            if floors.keys() & BY_ANSWER and all(item.is_unlabelled for item in items):
                raise InputError(
                    "unlabelled items give the change in `correct`, and never its level. Use "
                    "`max_drop`, or add a `dataset`."
                )
            if "logic" in axes and not settings.logic:
                raise InputError("a floor for `logic` needs `logic: true`.")


def _counting_abstentions(items: list[Item], variants: list[Variant]) -> list[Item]:
    """A suite that checks for abstention anywhere has its rate over all its items."""
    specs = (spec for variant in variants for item in items for spec in variant.every_check(item))
    if not any(isinstance(spec.check, Abstains) for spec in specs):
        return items
    return [replace(item, counts_abstentions=True) for item in items]


def _content_digest(item: Item) -> str:
    database = item.database.identity if item.database else []
    of_turns = [[turn.target, turn.targets] for turn in item.turns]
    return digest([item.id, *item.asked, item.target, item.targets, *database, *of_turns])


def named_suite(text: str, seed: int = 0) -> tuple[str, Suite]:
    """A suite and its name, from a file's path or a benchmark's name."""
    path = Path(text).expanduser()
    keys = parse_benchmark(text)
    root = project_root(Path.cwd())
    if path.is_file() or not keys["benchmark"].isidentifier():
        suite = SuiteDraft.from_file(path, seed).load()
        wanted = {path.resolve(): suite.settings.name or file_stem(path)}
        name = suite_names(root, wanted)[path.resolve()]
    else:
        suite = SuiteDraft.from_keys(keys, Path.cwd(), lambda _: text, seed).load()
        name, path = keys["benchmark"], root / keys["benchmark"]
    return name, replace(suite, items=ProjectOverrules(root).given_to(suite.items, path))


def describe_kinds(items: list[Item], *, inferred: bool) -> str:
    kinds = Counter("conversation" if item.turns else item.kind or "none" for item in items)
    listed = ", ".join(f"{kind} ({n})" if len(kinds) > 1 else kind for kind, n in kinds.items())
    return f"{listed}, inferred" if inferred else listed


def _place(where: Where, variant: str, own: dict[str, Any] | None, path: KeyPath) -> str:
    """A variant's key is written under the variant, or else at the top of the suite."""
    return where(("variants", variant, *path) if path and path[0] in (own or ()) else path)
