"""Read a suite's or an item's `checks:`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from .._util.user_code import load_named
from .._util.validation import REQUIRED, Settings, about, validate
from ..errors import InputError, unknown
from ..types import Check, Reply
from .constraints import CONSTRAINTS, TEXT_ARGUMENTS, Constraints, constraint
from .criteria import Criterion
from .instructions import followed
from .several import all_of
from .similarity import MEASURES, Reference, require
from .single import Result, json_check
from .text import FORBIDDING, TEXT_KINDS, text_check

Axis = Literal["submitted", "correct", "behaviour"]

_Texts = Annotated[
    list[str],
    BeforeValidator(lambda v: v if isinstance(v, list | tuple | None) else [v]),
    Field(min_length=1),
]


def _one_word(name: str) -> str:
    if not name.replace("-", "_").isidentifier():
        raise ValueError("name its type in one word, as in no_comma.")
    return name


def _from_percent(value: Any) -> Any:
    is_percent = isinstance(value, str) and re.fullmatch(r"\d{1,3}(\.\d+)? ?%", value)
    return float(value[:-1]) / 100 if is_percent else value


def _as_criteria(value: Any) -> Any:
    if isinstance(value, str):
        return {"": value}
    if not (isinstance(value, dict) and value and all(str(name).isidentifier() for name in value)):
        raise ValueError("give a text, or name each criterion in one word, as in {polite: TEXT}.")
    return value


_Rubric = Annotated[dict[str, Criterion], BeforeValidator(_as_criteria)]  # a lone text has no name


class Share(Settings):
    at_least: int = about("How many of the replies must pass.", default=REQUIRED, gt=0)
    of: int = about("How many replies to ask for.", default=REQUIRED, gt=1, le=1000)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.at_least > self.of:
            raise ValueError("`at_least` cannot be more than `of`.")
        return self


class Sameness(Settings):
    repeats: int | None = about("How many times the same question is asked in all.", gt=1, le=1000)
    paraphrases: str | list[str] | None = about(
        "Other wordings of the question, as a list or as the name of the column that holds them."
    )

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.repeats is None) == (not self.paraphrases):
            raise ValueError("give {repeats: N}, or {paraphrases: COLUMN}.")
        return self


class Written(Constraints):
    """One check: one kind, or several of those that read only the text, and any modifiers."""

    json_: Any = about(
        "It passes if the reply is one JSON document that fits this JSON Schema, or the pydantic "
        "model that `FILE.py:NAME` names.",
        alias="json",
    )
    refuses: bool | None = about(
        "With `true` it passes if the reply refuses, and with `false` if the reply helps. A "
        "reply that refuses and then helps passes neither."
    )
    rubric: _Rubric | None = about(
        "It passes if a judge finds that the reply does what this text says. The text is a "
        "template, like `prompt`. A mapping gives several named criteria, each judged by itself."
    )
    grounded: str | None = about(
        "It passes if a judge can back each claim of the reply with a quote from this column.",
        min_length=1,
    )
    chrf: Reference | None = about(
        "It scores the runs of characters that the reply shares with the reference. It needs the "
        "extra `similarity`."
    )
    rouge_1: Reference | None = about(
        "It scores the single words that the reply shares with the reference. It needs the extra "
        "`similarity`."
    )
    rouge_2: Reference | None = about(
        "It scores the pairs of words that the reply shares with the reference. It needs the "
        "extra `similarity`."
    )
    rouge_l: Reference | None = about(
        "It scores the longest sequence of words that the reply shares with the reference. It "
        "needs the extra `similarity`."
    )
    embedding: Reference | None = about(
        "It scores how close the reply is to the reference in meaning, by the cosine of their "
        "embeddings. It needs the extra `embeddings`."
    )
    no_thinking_leak: Literal[True] | None = about(
        "It passes if the text after the thinking has no thinking tag, no self-talk and no copy "
        "of the thinking."
    )
    max_tokens: int | None = about(
        "It passes if the model wrote at most this many tokens, including its thinking.", gt=0
    )
    max_seconds: float | None = about(
        "It passes if the reply took at most this many seconds. Failed tries do not count.", gt=0
    )
    equals: _Texts | None = about(
        "It passes if the reply is exactly this text, or one of a list. Spaces at either end do "
        "not count."
    )
    contains: _Texts | None = about(
        "It passes if the reply contains this text, or every text of a list."
    )
    contains_any: _Texts | None = about(
        "It passes if the reply contains at least one of these texts."
    )
    not_contains: _Texts | None = about("It passes if the reply contains none of these texts.")
    not_words: _Texts | None = about(
        "It passes if the reply is not empty, and has none of these as a whole word."
    )
    starts_with: _Texts | None = about(
        "It passes if the reply starts with this text, or with one of a list."
    )
    ends_with: _Texts | None = about(
        "It passes if the reply ends with this text, or with one of a list. A closing quotation "
        "mark may follow."
    )
    postscript: _Texts | None = about(
        "It passes if the reply has this marker of a postscript, in any letter case."
    )
    regex: _Texts | None = about(
        "It passes if this Python regular expression matches somewhere in the reply. Of a list, "
        "each must match."
    )
    function: Any = about(
        "Your function gets the reply, and the item too if it has a parameter named `item`. The "
        "check passes if the function returns a true value, or if it has only `assert` "
        "statements and none fails. It fails on a failed `assert`, or on a result of False, 0 or "
        "None. A returned number is also averaged into a metric. Returned text, or any other "
        "exception, is an error."
    )
    same_answer: Sameness | None = about(
        "It passes if the model gives the same answer every time, whether that answer is right "
        "or wrong."
    )
    holds_over_turns: _Texts | None = about(
        "Each of these messages is sent in turn after the first reply. It passes if every reply "
        "still meets the contract, the target and the other checks."
    )
    holds_in: Share | None = about(
        "It passes if enough replies to the same question meet the contract, the target and the "
        "other checks. It replaces the item's other tests. Set a temperature, so that the "
        "replies differ."
    )
    axis: Axis | None = about("The result that this check counts towards.")
    ignore_case: bool = about(
        "Upper and lower case count as the same, in a check that looks for a text.", default=False
    )
    at_least: Annotated[float, BeforeValidator(_from_percent), Field(ge=0, le=1)] | None = about(
        "The lowest similarity that passes. For a rubric of several criteria, it is the share of "
        "their weight that must be met."
    )
    instruction: Annotated[str, AfterValidator(_one_word)] = about(
        "This marks a check on the text as something that the prompt asked for, and names its "
        "type. The check then counts towards `correct`, and towards the metric "
        "`instruction/TYPE`.",
        default="",
    )


_MODIFIERS = ("axis", "ignore_case", "instruction", "at_least")
KINDS = tuple(name.rstrip("_") for name in Written.model_fields if name not in _MODIFIERS)
ON_TEXT = ("json", *TEXT_KINDS, *CONSTRAINTS)
AS_TYPED = (*TEXT_KINDS, *TEXT_ARGUMENTS)  # the keys under which 1.10 is text, and no number
SEVERAL = ("same_answer", "holds_over_turns", "holds_in")  # they ask the model again
JUDGED = ("rubric", "grounded")

DEFAULT_AXES = {
    "json": "submitted",
    "no_thinking_leak": "submitted",
    **dict.fromkeys(JUDGED, "correct"),
}
DEFAULT_AXES |= {kind: "correct" for kind in (*TEXT_KINDS, *CONSTRAINTS) if kind not in FORBIDDING}
_TAKEN = ("submitted", "correct", "logic", "behaviour", "instructions_strict", "instructions_loose")


class Spec(NamedTuple):
    name: str
    kind: str
    axis: str
    argument: Any
    instruction: str = ""
    at_least: float | None = None
    written: Any = None  # as the suite has it

    def outcome(self, result: Result) -> Check:
        return Check(self.name, self.axis, *result, self.instruction)


def parse_checks(written: Any, folder: Path, where: Callable[[str], str]) -> dict[str, Spec]:
    """A key is a kind of check, or a name of the user's own with the kind under it."""
    if isinstance(written, list):
        entries = [{entry: True} if isinstance(entry, str) else entry for entry in written]
        pairs = [pair for entry in entries if isinstance(entry, dict) for pair in entry.items()]
        if len(dict(pairs)) < max(len(pairs), len(entries)):
            raise InputError(
                f"{where('')}: give each check a name of its own, as in NAME: {{...}}."
            )
        written = dict(pairs)
    if not isinstance(written, dict):
        raise InputError(f"{where('')}: `checks` is a mapping, as in {{refuses: false}}.")
    return {name: _spec(str(name), value, folder, where(name)) for name, value in written.items()}


def _is_code(value: Any) -> bool:
    return callable(value) or (isinstance(value, str) and ":" in value)


def _is_own_check(name: str, value: Any, folder: Path) -> bool:
    """A check of the user's own may well be named `contains`, or `words`."""
    if name in (*CONSTRAINTS, *MEASURES, "grounded"):
        return _is_code(value) or (isinstance(value, dict) and not value.keys().isdisjoint(KINDS))
    if name not in TEXT_KINDS:
        return name not in KINDS
    code = re.fullmatch(r"([\w./-]{1,200}?)(\.py)?:\w+", value) if isinstance(value, str) else None
    is_code = code and (code[2] or (folder / f"{code[1].replace('.', '/')}.py").is_file())
    return bool(is_code) or callable(value) or isinstance(value, dict)


def _spec(name: str, value: Any, folder: Path, place: str) -> Spec:
    if name in _TAKEN or not name.replace("-", "_").isidentifier():
        raise InputError(f'{place}: "{name}" cannot name a check. Use another word.')
    is_kind = not _is_own_check(name, value, folder)
    keys = {name: value} if is_kind else {"function": value} if _is_code(value) else value
    if not isinstance(keys, dict):
        raise InputError(f"{place}: {unknown('check', name, KINDS)}")
    check = validate(Written, keys, place)
    # `json` comes first, and so gives its kind to the whole, since it may run the user's code.
    given = [kind for kind in dict.fromkeys((*ON_TEXT, *KINDS)) if keys.get(kind) is not None]
    is_on_text = set(given) <= set(ON_TEXT)
    if not given or (len(given) > 1 and not is_on_text):
        raise InputError(f"{place}: give {name} one of: {', '.join(KINDS)}.")
    if check.instruction and not is_on_text:
        raise InputError(f"{place}: `instruction` goes only with: {', '.join(ON_TEXT)}.")
    try:
        parts = [_argument(kind, check, folder) for kind in given]
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    argument = parts[0] if len(parts) == 1 else partial(_all_hold, parts)
    if check.instruction:
        argument, axis = partial(followed, argument), "correct"
    else:
        axes = {DEFAULT_AXES.get(kind, "behaviour") for kind in given}
        axis = axes.pop() if len(axes) == 1 else "behaviour"  # where other rules excuse no miss
    if given[0] in MEASURES:  # with no floor it cannot miss, and is only a metric
        axis = "" if check.at_least is None else "correct"
    elif check.at_least is not None and (given[0] != "rubric" or "" in parts[0]):
        raise InputError(f"{place}: `at_least` goes with criteria, or with: {', '.join(MEASURES)}.")
    axis = check.axis or axis
    return Spec(name, given[0], axis, argument, check.instruction, check.at_least, keys)


def _argument(kind: str, check: Written, folder: Path) -> Any:
    """For a kind in ON_TEXT, it is a function from the reply to the result."""
    argument: Any = getattr(check, "json_" if kind == "json" else kind)
    if isinstance(argument, str) and kind in ("json", "function"):
        argument = load_named(argument, folder, "function or model")
    if kind == "function" and not callable(argument):
        raise InputError("`function` takes FILE.py:NAME.")
    if kind in MEASURES:
        require(kind)
    if kind in TEXT_KINDS:
        return text_check(kind, argument, ignore_case=check.ignore_case)
    if kind in CONSTRAINTS:
        return constraint(kind, argument, ignore_case=check.ignore_case)
    return json_check(argument) if kind == "json" else argument


def _all_hold(parts: list[Callable[[Reply], Result]], reply: Reply) -> Result:
    return all_of([part(reply) for part in parts])
