"""The keys of a suite file, which `llm_items` takes too. See docs/suites.md."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from .._util.validation import Settings, WithShortForm, about
from ..checks.tool_calls import Expect
from ..grading.databases import MAX_ROWS, MAX_SECONDS
from ..models.request import Generation
from .gate_keys import Gate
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


class Source(WithShortForm):
    """Where rows come from."""

    text_key = "path"

    path: str | None = about(
        "The data file, relative to the suite file. It may be JSONL, JSON, CSV, TSV or Parquet."
    )
    hub: str | None = about(
        "The name of a dataset on the Hugging Face hub. This needs the extra `datasets`."
    )
    config: str | None = about("The configuration to load, for a hub dataset that has several.")
    split: str = about("The split of the hub dataset to load.", default="test")
    revision: str | None = about("The branch, tag or commit of the hub dataset to load.")

    @classmethod
    def _in_full(cls, value: Any) -> Any:
        if isinstance(value, str) and value.startswith("hf:"):
            return {"hub": value[3:].lstrip("/")}
        return super()._in_full(value)

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.path is None) == (self.hub is None):
            raise ValueError("give a file's path, or {hub: NAME} for a Hugging Face dataset.")
        return self


class Fields(Settings):
    """The column that holds each field, where it has another name."""

    id: str | None = about("The column that holds each item's id.")
    input: str | None = about("The column that holds the question.")
    turns: str | None = about("The column that holds a conversation, as a list.")
    target: str | None = about("The column that holds the right answer.")
    targets: str | None = about("The column that holds further accepted answers.")
    target_index: str | None = about(
        "The column that holds the right option's position, counted from 0."
    )
    choices: Annotated[
        list[str] | None,
        BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    ] = about("The column that holds the list of options, or one column for each option.")
    images: Annotated[list[str] | None, BeforeValidator(listed)] = about(
        "The columns that hold image files. An empty list leaves the images out."
    )
    context: Annotated[list[str] | None, BeforeValidator(listed)] = about(
        "The columns whose text goes before the question. An empty list leaves it out."
    )
    system: Annotated[list[str] | None, BeforeValidator(listed)] = about(
        "The columns that hold each item's system message. An empty list leaves it out."
    )
    expected_passages: str | None = about("The column that holds what should be retrieved.")
    kind: str | None = about("The column that holds each item's kind of answer.")
    tolerance: str | None = about("The column that holds each item's tolerance.")
    tags: str | None = about("The column that holds each item's tags.")
    task: str | None = about(
        "The column that sorts the items into tasks. A task is a part of a suite that has its "
        "own score."
    )
    group: str | None = about(
        "The column that sorts the items into groups, such as the passage that several questions "
        "are about. The statistics count a group as one observation."
    )
    checks: str | None = about("The column that holds each item's own checks, as JSON.")
    tools: str | None = about("The column that holds each item's tools, for the kind `call`.")
    database: str | None = about("The column that holds each item's database, for the kind `sql`.")
    reply: str | None = about(
        "The column that holds the model's whole turn, in a few-shot example."
    )


class FewShot(WithShortForm):
    text_key = "dataset"

    items: list[dict[str, Any]] | None = about(
        "The examples themselves, written like the suite's items."
    )
    dataset: Source | None = about(
        "The file or hub dataset that holds the examples. It takes the same keys as `dataset`."
    )
    count: int | None = about("How many of the examples to use, from the first on.", ge=0)

    @classmethod
    def _in_full(cls, value: Any) -> Any:
        return {"items": value} if isinstance(value, list) else super()._in_full(value)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        _require_one_source(self)
        return self


class FieldRule(WithShortForm):
    """How one field of a JSON answer is compared."""

    text_key = "kind"

    kind: str | None = about(
        "Both values are read as this kind of answer, so that two spellings of one value are equal."
    )
    tolerance: str | None = about(
        "How far this number may be from the target's: a difference, or a percentage."
    )
    optional: bool = about(
        "The answer may leave this field out, or give null. A value that it does give must be "
        "right.",
        default=False,
    )
    unordered: bool = about("The elements of this list may come in any order.", default=False)


class DatabaseSettings(WithShortForm):
    text_key = "path"

    path: str | None = about(
        "An SQLite file, or a `.sql` script that builds one, relative to the suite file. It can "
        "use the row's columns, as in `{{ db_id }}.sqlite`."
    )
    max_seconds: float = about(
        "The most seconds of processor time for one query.", default=MAX_SECONDS, gt=0
    )
    max_rows: int = about("The most rows that one query may give.", default=MAX_ROWS, gt=0)


class Asking(Settings):
    """How an item is put to the model."""

    prompt: str | None = about(
        "The user's message, as a Jinja template. It can use `input`, `id`, `choices`, `options` "
        "(the lettered list), `instruction` and the row's other columns."
    )
    system: str | None = about(
        "The system message, as a Jinja template with the same names as `prompt`."
    )
    instruction: str | bool | None = about(
        "The sentence that tells the model how to give its answer. Text replaces the contract's "
        "own sentence, and `false` leaves it out. An input of chat messages gets it only with "
        "`true`."
    )
    history: str | None = about("The column that holds chat messages to put before the question.")
    submit: Any = about(
        "The contract, which is the form that the answer must come in. A reply that keeps to it "
        "is `submitted`, even if it is wrong. Without a contract, that result is not tested."
    )
    scoring: Literal["generate", "loglikelihood"] = about(
        "With `loglikelihood` the model writes nothing, and its answer is the label, or the "
        "option's letter, that it finds likeliest. The items need `labels` or `choices`.",
        default="generate",
    )
    shuffle: bool = about(
        "Put each item's options in another order, to show whether the model favours a position.",
        default=False,
    )
    checks: Annotated[Any, BeforeValidator(checks_as_data)] = about(
        "Further tests of every reply, such as its length or whether it refuses."
    )
    generate: Generation = about(
        "The settings for how the model writes its reply.", default_factory=Generation
    )
    tools: Annotated[list[Any], BeforeValidator(listed)] = about(
        "The tools that the model may call. `FILE.py` or `MODULE` offers all its public "
        "functions, and `FILE.py:NAME` offers one function or a class's methods. Tools that are "
        "given as JSON Schemas are offered but never run.",
        default_factory=list,
    )
    max_turns: int = about(
        "The most turns that a model with tools may take. If it is still calling tools then, the "
        "trial is not submitted.",
        default=20,
        gt=0,
        le=999,
    )
    max_seconds: float = about(
        "The most seconds for all the turns of a model with tools. A trial that takes longer is "
        "an error.",
        default=3600,
        gt=0,
    )
    tool_timeout: float = about(
        "The most seconds for one tool call. After that, the model is told that the call timed "
        "out.",
        default=60,
        gt=0,
    )
    max_tool_output: int = about(
        "The most characters of a tool's result that the model sees. The rest is cut off.",
        default=8000,
        gt=0,
    )
    nudge: bool = about(
        "If a reply is not submitted, ask the model once more for its answer. The second result "
        "is reported separately, and never replaces the first.",
        default=False,
    )
    pairwise: str | None = about(
        "A judge compares each reply with the baseline's reply by this criterion, which gives "
        "the metric `win_rate`.",
        min_length=1,
    )
    expect: Annotated[Expect | None, BeforeValidator(partial(as_data, only_lossless=True))] = about(
        "Which tools the model must call, and which it must not. This adds the test `behaviour` "
        "to each item."
    )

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
    name: str | None = about("The suite's name in records and reports.", min_length=1)
    dataset: Source | None = about(
        "The file that holds the items, one in each row. `hf:NAME` stands for a dataset on the "
        "Hugging Face hub."
    )
    items: list[Any] | None = about(
        "The items themselves, written in the suite file in place of a `dataset`."
    )
    unlabelled: Source | None = about(
        "A file of items with no target, beside `dataset` or alone. Only those on which a model "
        "differs from the baseline need one, and `llmgrade label` picks them."
    )
    fields: Fields = about(
        "Which column of the dataset holds what, where the columns have other names. A path such "
        "as `info.answer` reaches into a nested column.",
        default_factory=Fields,
    )
    fewshot: FewShot | None = about(
        "Solved examples that the model sees before each question. Give a list of items, or a file."
    )
    tasks: Annotated[list[str] | None, BeforeValidator(listed), Field(min_length=1)] = about(
        "Run only these tasks. A task is a part of a benchmark, or a value of the column that "
        "`fields.task` names."
    )
    variants: dict[str, dict[str, Any] | None] = about(
        "Other ways to ask the same items, each with a name and its own score. A variant can "
        "change how the model is asked, its tools and its checks. For a benchmark, a list picks "
        "among its own variants.",
        default_factory=dict,
    )
    kind: str | dict[str, str] | None = about(
        "The kind of answer, which decides how it is compared with the target. A mapping gives "
        "each task its own kind."
    )
    labels: Annotated[list[str] | None, Field(min_length=2)] = about(
        "All the answers that a classifier may give. An answer outside this list is not submitted."
    )
    language: str | None = about(
        "The language in which the contract is worded, and in which numbers and dates are read."
    )
    tolerance: str | None = about(
        "How far a number may be from the target and still be correct: a difference, or a "
        "percentage of the target."
    )
    compare: dict[str, FieldRule] = about(
        "How each field of a JSON answer is compared with the target's. A field without a rule "
        "must be equal.",
        default_factory=dict,
    )
    database: DatabaseSettings | None = about(
        "The database on which the reply's query and the target's are run. With it, the kind is "
        "`sql`."
    )
    logic: bool = about(
        "Have a judge check the steps of each reply too. This adds the test `logic`, which "
        "catches a lucky guess.",
        default=False,
    )
    perturb: Annotated[list[str], BeforeValidator(listed)] = about(
        "Also ask seeded copies of each item, such as one with typos. Each kind of copy has the "
        "metric `perturbed/NAME`, and counts in no other score.",
        default_factory=list,
    )
    simulated_user: str | None = about(
        "The model that plays the user in a turn with a `goal`, written as for `--llm-model`.",
        min_length=1,
    )
    gate: Gate | None = about(
        "The rules that decide whether the suite passes as a whole. With a gate, one wrong "
        "answer no longer fails the run."
    )

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if not (self.unlabelled and self.dataset is None and self.items is None):
            _require_one_source(self)
        return self

    def kind_of(self, task: str) -> str | None:
        kind = self.kind.get(task) if isinstance(self.kind, dict) else self.kind
        if not kind and self.database:
            return "sql"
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
        sources = (self.dataset, self.unlabelled, self.fewshot and self.fewshot.dataset)
        return any(source and source.hub for source in sources)


def _require_one_source(settings: FewShot | SuiteSettings) -> None:
    if (settings.dataset is None) == (settings.items is None):
        raise ValueError(
            "give either `dataset:` with a file, or `items:` with a list; one of them."
        )
