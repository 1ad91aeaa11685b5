"""The suite keys that `lm_eval:` stands for."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from ..._util.files import require_file
from ..._util.validation import REQUIRED, WithShortForm, about, validate
from ...errors import InputError, NotDownloadedError, missing_extra, unknown
from ...grading.grader import AnswerKey
from ...grading.kinds.registry import with_kinds
from ...grading.question import LETTERS
from ...grading.worked import final_answer
from ...models.request import Continuation
from ...types import Item
from ..item_keys import DOCUMENT, OWN_ASKING
from ..values import as_data
from ..variant import Where, blaming
from .harness import Document, Harness, shown_option

# The task says all of this itself.
_ITS_OWN = (
    *("items", "dataset", "benchmark", "fields", "prompt", "instruction", "history", "fewshot"),
    *("submit", "scoring", "shuffle", "tools", "nudge"),
)


class Wanted(WithShortForm):
    text_key = "task"

    task: str = about(
        "The name of a task, group or tag of lm-evaluation-harness, or the path of a task's YAML "
        "file.",
        default=REQUIRED,
        min_length=1,
    )
    num_fewshot: int | None = about(
        "How many solved examples the model sees before each question.", ge=0
    )
    metric: str | None = about("The metric of the task that decides whether an item has passed.")
    filter: str | None = about("The filter of the task that takes the answer out of the reply.")
    metadata: Annotated[dict[str, Any] | None, BeforeValidator(as_data)] = about(
        "What lm-eval's `--metadata` gives a task, such as RULER's `tokenizer` and "
        "`max_seq_lengths`."
    )


def with_lm_eval(
    keys: dict[str, Any], folder: Path, where: Where, *, download: bool
) -> dict[str, Any]:
    if "lm_eval" not in keys:
        return keys
    wanted = validate(Wanted, keys["lm_eval"], lambda path: where(("lm_eval", *path)))
    _refuse_other_prompts(keys, where)
    file = folder / Path(wanted.task).expanduser()
    is_file = file.suffix.lower() in (".yaml", ".yml")
    with blaming(where(("lm_eval",))):
        if is_file:
            require_file(file)
        if not download:
            raise NotDownloadedError(wanted.task)
        if not find_spec("lm_eval"):
            raise InputError(missing_extra("`lm_eval:`", "lm-eval"))
        own = {"is_file": is_file, "system": keys.get("system")}
        harness = Harness(
            wanted.model_dump() | own | ({"task": str(file.resolve())} if is_file else {})
        )
        tasks = harness.load()
        _check_choice("metric", wanted.metric, [n for it in tasks.values() for n in it["binary"]])
        _check_choice("filter", wanted.filter, [n for it in tasks.values() for n in it["filters"]])
    items = [item for name, about in tasks.items() for item in _items(harness, name, about)]
    return {key: value for key, value in keys.items() if key != "lm_eval"} | {"items": items}


def _refuse_other_prompts(keys: dict[str, Any], where: Where) -> None:
    variants = keys.get("variants")
    found: list[tuple[str, ...]] = [(key,) for key in _ITS_OWN if key in keys]
    for name, own in variants.items() if isinstance(variants, dict) else ():
        if isinstance(own, dict):
            found += [("variants", name, key) for key in (*_ITS_OWN, "system") if key in own]
    for path in found:
        remedy = " Write lm_eval: {task: NAME, num_fewshot: 5}." if path[-1] == "fewshot" else ""
        raise InputError(
            f"{where(path)}: an lm-eval task brings its own prompts and scoring. "
            f"Take `{path[-1]}` out.{remedy}"
        )


def _check_choice(what: str, name: str | None, known: list[str]) -> None:
    if name is not None and name not in known:
        has_none = "the task has no metric that is a pass or a fail. Take `metric` out."
        raise InputError(unknown(what, name, dict.fromkeys(known)) if known else has_none)


def _items(harness: Harness, task: str, about: dict[str, Any]) -> Iterator[Item]:
    documents = about.pop("documents")
    # A task that checks a reply in its own way gives every document one idle target.
    has_targets = len(documents) == 1 or len({str(each["targets"]) for each in documents}) > 1
    items = []
    for at, each in enumerate(documents):
        continuations = [Continuation(*parts) for parts in each.get("continuations", ())]
        document = Document(
            harness,
            task,
            about,
            at,
            each["messages"],
            each["plain"],
            continuations,
            each["choices"],
        )
        asking: dict[str, Any] = {}
        if "generate" in each:
            asking["generate"] = each["generate"] | {"verbatim": True}
            if about["metric"] and has_targets:
                asking["submit"] = {"lm-eval": {"filter": about["filter"]}}
        asked = [turn["content"] for turn in each["messages"] if turn["role"] == "user"]
        item = Item(
            f"{task}-{at:05}",
            "".join(asked[-1:]) or "".join(c.text for c in continuations[:1]),
            fields={DOCUMENT: document, OWN_ASKING: asking},
            task=task,
            kind="text",
        )
        items.append(_with_target(item, document, each["targets"]) if about["metric"] else item)
    return map(_readable, with_kinds(items))


def _with_target(item: Item, document: Document, targets: list[Any]) -> Item:
    choices = document.choices
    if document.about["type"] == "multiple_choice":
        places = [at for at in targets if at in range(len(choices))]
        targets = [shown_option(at, choices) for at in places] or targets
        if places and len(choices) <= len(LETTERS):
            item = replace(item, choices=tuple(choices), kind="choice")
    elif not document.continuations:
        targets = [final_answer(target.strip(), None, None, None) for target in targets]
        item = replace(item, kind=None)
    first, *others = (str(target).strip() or "None" for target in targets)
    return replace(item, target=first, targets=tuple(others))


def _readable(item: Item) -> Item:
    """Nobody can correct a public task's odd target, so it is compared as text."""
    try:
        AnswerKey.of(item).check()
    except InputError:
        return replace(item, kind="text", labels=())
    return item
