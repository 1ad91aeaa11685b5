"""The shared words. Data flows Item -> Reply -> Verdict -> Trial."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Message = dict[str, Any]

# Why a trial was not submitted, in the order in which the causes apply.
Cause = Literal["truncated", "empty", "refused", "malformed", "prose"]

AXES = ("passed", "submitted", "correct", "correct_lenient", "logic")


@dataclass(frozen=True, slots=True)
class Item:
    """One question, and what counts as its answer."""

    id: str
    input: str | Sequence[Message]
    target: Any = None
    targets: Sequence[Any] = ()  # further accepted answers
    choices: Sequence[str] = ()
    kind: str | None = None
    tolerance: str | None = None  # for numbers: absolute, or relative when it ends in %
    tags: Sequence[str] = ()
    fields: Mapping[str, Any] = field(default_factory=dict)  # the row's other columns

    @property
    def question(self) -> str:
        """The input, or the last thing that the user says in it."""
        if isinstance(self.input, str):
            return self.input
        asked = [message for message in self.input if message["role"] == "user"]
        return content_text(asked[-1].get("content")) if asked else ""


def content_text(content: Any) -> str:
    """The text of a chat message's content, which is a string or a list of parts."""
    if isinstance(content, list):
        return "".join(str(part.get("text") or "") for part in content if isinstance(part, dict))
    return "" if content is None else str(content)


@dataclass(frozen=True)
class Reply:
    """What a model said. In a run, `text` never holds thinking, however that arrived."""

    text: str
    thinking: str = ""
    thinking_closed: bool = True
    finish_reason: str = "stop"  # "length" when the token limit cut the reply off
    tool_calls: Sequence[Mapping[str, Any]] = ()
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    thinking_tokens: int | None = None

    @property
    def truncated(self) -> bool:
        return self.finish_reason == "length"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Verdict:
    """The two outcomes of one reply, and the grounds for them."""

    correct: bool | None = None  # None when undecided
    lenient: bool | None = None
    submitted: bool | None = None  # None when no contract was given
    answer: str | None = None  # what the model committed to
    evidence: str = ""  # the words that it was read from
    cause: Cause | None = None
    rule: str = ""  # the rule that read the answer, or that found none
    logic: bool | None = None  # whether the steps hold, by a judge; None if undecided or unasked
    bad_step: int | None = None  # the first that does not, from 1
    logic_note: str = ""  # that step and what is wrong with it; empty if logic was not checked
    axis: str = field(default="passed", compare=False, repr=False)

    @property
    def passed(self) -> bool:
        return self.correct is True and self.submitted is not False

    def __bool__(self) -> bool:
        """Whether the outcome that was asked for holds, so that `assert grade(...)` can fail."""
        return getattr(self, self.axis) is True


class TrialKey(NamedTuple):
    """A trial's identity. Unlike a node id, it does not move with pytest's rootdir."""

    suite: str
    item: str
    model: str
    variant: str = ""
    repeat: int = 1


@dataclass(frozen=True, slots=True)
class Trial:
    """One attempt of one model at one item: a reply, or the error that took its place."""

    key: TrialKey
    item: Item
    request: Mapping[str, Any]
    submit: Any = None  # the contract, as a suite writes it
    reply: Reply | None = None
    verdict: Verdict | None = None  # None until a Python test has made its assertions
    error: str | None = None
    seconds: float = 0.0
    judge_calls: Sequence[Mapping[str, Any]] = ()
    judge_agrees: bool | None = None  # with the rules, where both decided

    def outcomes(self) -> dict[str, bool | None]:
        """The result on each axis that was checked. None is undecided."""
        verdict = self.verdict
        if verdict is None or self.error is not None:
            return {}
        found: dict[str, bool | None] = {}
        if verdict.submitted is not None:
            found["submitted"] = verdict.submitted
        if self.item.target is not None:
            found["correct"] = verdict.correct
            found["correct_lenient"] = verdict.lenient
            found["passed"] = verdict.correct
        if verdict.submitted is False:  # whether or not a test went on to check the answer
            found["passed"] = False
        if verdict.logic_note:
            found["logic"] = verdict.logic
        return found
