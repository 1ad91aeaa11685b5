"""The keys of a suite file, which `llm_items` takes too. See docs/suites.md."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from .._util.validation import Settings
from ..checks.tool_calls import Expect
from ..models.request import Generation
from .rules import LIMITS, Rule, parse_rate
from .values import as_data, checks_as_data


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def merged(keys: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """A key replaces the one before it, but `generate:` is merged setting by setting."""
    both = {**keys, **overrides}
    if all(isinstance(each.get("generate"), dict) for each in (keys, overrides)):
        old, new = dict(keys["generate"]), overrides["generate"]
        if "max_tokens" in new:  # a limit that is given later holds for a thinking model too
            old.pop("thinking_max_tokens", None)
        both["generate"] = old | new
    return both


class Source(Settings):
    """Where rows come from. A bare text stands for `path`."""

    path: str | None = None
    hub: str | None = None
    config: str | None = None
    split: str = "test"
    revision: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        return {"hub": value[3:].lstrip("/")} if value.startswith("hf:") else {"path": value}

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.path is None) == (self.hub is None):
            raise ValueError("give a file's path, or {hub: NAME} for a Hugging Face dataset.")
        return self


class Fields(Settings):
    """The column that holds each field, where it has another name."""

    id: str | None = None
    input: str | None = None
    target: str | None = None
    targets: str | None = None
    target_index: str | None = None  # counts the choices from 0
    choices: Annotated[
        list[str] | None,
        BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    ] = None
    images: Annotated[list[str] | None, BeforeValidator(listed)] = None  # [] for none
    context: Annotated[list[str] | None, BeforeValidator(listed)] = None  # likewise
    system: Annotated[list[str] | None, BeforeValidator(listed)] = None
    kind: str | None = None
    tolerance: str | None = None
    tags: str | None = None
    task: str | None = None  # these two are read only from a column that is named here
    checks: str | None = None
    tools: str | None = None  # for the kind call
    reply: str | None = None  # in a few-shot example, the whole of the model's turn


class FewShot(Settings):
    """A bare list stands for `items`, and a bare text for `dataset`."""

    items: list[dict[str, Any]] | None = None
    dataset: Source | None = None
    count: int | None = Field(default=None, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {list: {"items": value}}.get(type(value)) or (
            {"dataset": value} if isinstance(value, str) else value
        )

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        _require_one_source(self)
        return self


class FieldRule(Settings):
    """How one field of a JSON answer is compared. A bare text stands for `kind`."""

    kind: str | None = None
    tolerance: str | None = None
    optional: bool = False
    unordered: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"kind": value} if isinstance(value, str) else value


class Limits(Settings):
    min: dict[str, Any] = Field(default_factory=dict)
    max_drop: dict[str, Any] = Field(default_factory=dict)
    max: dict[str, Any] = Field(default_factory=dict)
    max_rise: dict[str, Any] = Field(default_factory=dict)

    @field_validator(*LIMITS)
    @classmethod
    def _rates(cls, rates: dict[str, Any], field: ValidationInfo) -> dict[str, float]:
        [limit] = [each for each in LIMITS if each == field.field_name]
        return {name: parse_rate(limit, name, _plainly(rate)) for name, rate in rates.items()}

    def rules(self, tag: str | None = None) -> list[Rule]:
        return [
            Rule(limit, name, rate, tag=tag)
            for limit in LIMITS
            for name, rate in getattr(self, limit).items()
        ]


def _plainly(rate: Any) -> str:
    return f"{rate:.15f}" if isinstance(rate, float) else str(rate)  # never as 1e-05


class Gate(Limits):
    tags: dict[str, Limits] = Field(default_factory=dict)
    known_misses: bool = False

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        if not self.rules():
            raise ValueError(
                "give at least one of: min, max_drop, max, max_rise, tags, known_misses."
            )
        return self

    def rules(self, tag: str | None = None) -> list[Rule]:
        tagged = [rule for name, limits in self.tags.items() for rule in limits.rules(name)]
        return [*super().rules(), *tagged, *[Rule("known_misses")] * self.known_misses]


class Asking(Settings):
    """How an item is put to the model."""

    prompt: str | None = None
    system: str | None = None
    instruction: str | bool | None = None
    history: str | None = None
    submit: Any = None
    scoring: Literal["generate", "loglikelihood"] = "generate"
    shuffle: bool = False
    checks: Annotated[Any, BeforeValidator(checks_as_data)] = None
    generate: Generation = Field(default_factory=Generation)
    tools: Annotated[list[Any], BeforeValidator(listed)] = Field(default_factory=list)
    max_turns: int = Field(default=20, gt=0, le=999)
    max_seconds: float = Field(default=3600, gt=0)
    tool_timeout: float = Field(default=60, gt=0)
    max_tool_output: int = Field(default=8000, gt=0)
    nudge: bool = False
    pairwise: str | None = Field(default=None, min_length=1)
    expect: Annotated[Expect | None, BeforeValidator(partial(as_data, only_lossless=True))] = None

    @field_validator("instruction", mode="before")
    @classmethod
    def _switch_or_text(cls, value: Any) -> Any:
        switches = {
            "true": True,
            "yes": True,
            "on": True,
            "false": False,
            "no": False,
            "off": False,
        }
        return switches.get(value.lower(), value) if isinstance(value, str) else value

    @field_validator("submit", mode="before")
    @classmethod
    def _schema_as_data(cls, value: Any) -> Any:
        return as_data(value) if isinstance(value, dict) and "json" in value else value

    @field_validator("generate", mode="before")
    @classmethod
    def _arguments_as_data(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        passed_on = ("template_args", "extra_body")
        return {key: as_data(part) if key in passed_on else part for key, part in value.items()}


class SuiteSettings(Asking):
    name: str | None = Field(default=None, min_length=1)
    dataset: Source | None = None
    items: list[Any] | None = None  # rows, or from a benchmark, finished items
    fields: Fields = Field(default_factory=Fields)
    fewshot: FewShot | None = None
    tasks: Annotated[list[str] | None, BeforeValidator(listed), Field(min_length=1)] = None
    variants: dict[str, dict[str, Any] | None] = Field(default_factory=dict)
    kind: str | dict[str, str] | None = None  # one for all items, or one for each task
    labels: Annotated[list[str] | None, Field(min_length=2)] = None
    language: str | None = None
    tolerance: str | None = None
    compare: dict[str, FieldRule] = Field(default_factory=dict)
    logic: bool = False
    gate: Gate | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        _require_one_source(self)
        return self

    def kind_of(self, task: str) -> str | None:
        kind = self.kind.get(task) if isinstance(self.kind, dict) else self.kind
        return kind or ("label" if self.labels else None)

    def labels_of(self, kind: str | None) -> tuple[str, ...]:
        return tuple(self.labels or ()) if kind in ("label", "set") else ()

    @property
    def field_rules(self) -> dict[str, dict[str, Any]]:
        return {
            path.replace("[]", ""): rule.model_dump(exclude_defaults=True)
            | ({"kind": rule.kind.lower()} if rule.kind else {})
            for path, rule in self.compare.items()
        }

    @property
    def needs_hub(self) -> bool:
        sources = (self.dataset, self.fewshot and self.fewshot.dataset)
        return any(source and source.hub for source in sources)


def _require_one_source(settings: FewShot | SuiteSettings) -> None:
    if (settings.dataset is None) == (settings.items is None):
        raise ValueError(
            "give either `dataset:` with a file, or `items:` with a list; one of them."
        )
