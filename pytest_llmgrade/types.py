"""The shared words. Data flows Item -> Reply -> Verdict -> Trial."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypedDict

from ._util.nesting import is_too_deep
from .names import PERTURBED, TrialKey

Message = dict[str, Any]

# Why a trial was not submitted, in the order in which the causes apply.
Cause = Literal["out_of_turns", "truncated", "empty", "refused", "malformed", "prose"]

# Finish reasons beside "stop" and "length".
OUT_OF_TURNS = "out_of_turns"
MALFORMED_CALL = "malformed_function_call"

# The one test of an item that has only a number, such as a perplexity, or only a reply to compare.
SCORED, REPLIED = "scored", "replied"


@dataclass(frozen=True, slots=True)
class Image:
    path: str  # as the suite has it
    sha256: str
    folder: str = "."  # the suite's, from where the run was started
    file: Path | None = None  # in the run itself, whose tests may change the directory


@dataclass(frozen=True, slots=True)
class DatabaseFile:
    path: str  # from where the run was started
    sha256: str
    max_seconds: float  # for one query
    max_rows: int
    file: Path | None = None  # in the run itself, whose tests may change the directory

    @property
    def identity(self) -> list[Any]:
        """All of it that can move a verdict."""
        return [self.sha256, self.max_seconds, self.max_rows]


@dataclass(frozen=True, slots=True)
class Simulation:
    """A model that plays the user. The input of its turn is its goal."""

    label: str
    max_turns: int
    spec: str = ""  # as --llm-model takes it. Its URL may hold a secret, so no record has it


@dataclass(frozen=True, slots=True)
class Item:
    """One question, and what counts as its answer.

    Attributes:
        id: Its name in test ids and reports.
        input: The question, as text or as chat messages.
        target: The right answer.
        targets: Further accepted answers.
        choices: The options of a multiple-choice question.
        kind: The kind of answer, which decides how it is compared.
        tolerance: How far a number may be from the target: a difference, or a percentage.
        tags: The words that group it with other items.
        fields: The other columns of its row.
        task: The part of a benchmark or suite that it belongs to.
        labels: All the answers that a classifier may give.
        language: The language of the contract, and of numbers and dates.
        images: The images that go with the question.
        compare: The rule for each field of a JSON answer, by its path.
        overrules: Your own verdicts from `llmgrade overrule`, by reply.
        tools: Its own tools for the kind `call`, in OpenAI's form.
        pairwise: The criterion by which its reply is compared with the baseline's.
        database: The database on which its queries are run, for the kind `sql`.
        group: Items of one group are one observation in the statistics.
        is_unlabelled: It is from the suite's `unlabelled`, so it counts in no rate of `correct`.
        turns: For a conversation, an item for each thing that the user says.
        simulation: For the last of those, the model that plays the user from there on.
        own_turns: The places in `input` of the model's own earlier replies.
        expected_passages: What an application should retrieve for it, as ids or as texts.
        counts_abstentions: Whether it counts in `abstain_rate`.
        copies: The item as each of the suite's perturbations changes it.
        columns: Those of its `fields` that hold a number or one of a few values, as text.
    """

    id: str
    input: str | Sequence[Message]
    target: Any = None
    targets: Sequence[Any] = ()
    choices: Sequence[str] = ()
    kind: str | None = None
    tolerance: str | None = None
    tags: Sequence[str] = ()
    fields: Mapping[str, Any] = field(default_factory=dict)
    task: str = ""
    labels: Sequence[str] = ()
    language: str | None = None
    images: Sequence[Image] = ()
    compare: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    overrules: Mapping[str, bool] = field(default_factory=dict)
    tools: Sequence[dict[str, Any]] = ()
    pairwise: str = ""
    database: DatabaseFile | None = None
    group: str = ""
    is_unlabelled: bool = False
    turns: Sequence["Item"] = ()
    simulation: Simulation | None = None
    own_turns: Sequence[int] = ()
    expected_passages: Sequence[str] = ()
    counts_abstentions: bool = False
    copies: Mapping[str, "Item"] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def asked(self) -> list[Any]:
        """All that makes it this question and no other."""
        if self.turns:
            return [turn.asked for turn in self.turns]
        asked = [self.without_own_turns(self.input), self.choices]
        asked += (image.sha256 for image in self.images)
        if self.simulation:
            asked += self.simulation.label, self.simulation.max_turns
        return asked

    def without_own_turns(self, messages: Any) -> Any:
        """Its input or its prompt, less the words that differ from one model to the next."""
        if not (self.own_turns and messages):
            return messages
        own = {at - len(self.input) for at in self.own_turns}  # a prompt has more at its start
        return [None if at in own else turn for at, turn in enumerate(messages, -len(messages))]

    @property
    def questions(self) -> Sequence["Item"]:
        """Its turns, or itself if it is no conversation."""
        return self.turns or [self]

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


@dataclass(frozen=True, slots=True)
class ToolCall:
    """One call of a tool, as `Reply.calls` lists it.

    Attributes:
        name: The tool's name.
        arguments: The arguments, or None if they are not a JSON object.
        written: The arguments as the model wrote them.
        turn: The turn in which it was made, counted from 1.
        result: The text that went back to the model.
        error: The kind of tool error, if the result is one.
    """

    name: str
    arguments: dict[str, Any] | None
    written: str
    turn: int = 1
    result: str | None = None
    error: str | None = None

    @classmethod
    def of(cls, call: Any, turn: int = 1, answer: Message | None = None) -> "ToolCall":
        """From a call in OpenAI's form, and the tool message that answers it."""
        function = call.get("function") if isinstance(call, Mapping) else None
        function = function if isinstance(function, Mapping) else {}
        given = function.get("arguments") or "{}"  # some servers send nothing for no arguments
        written = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
        try:
            arguments = json.loads(written, strict=False)
        except (ValueError, RecursionError):
            arguments = None
        return cls(
            str(function.get("name") or ""),
            arguments if isinstance(arguments, dict) and not is_too_deep(arguments) else None,
            written,
            turn,
            content_text(answer.get("content")) if answer else None,
            answer.get("error") if answer else None,
        )

    def __str__(self) -> str:
        return f"{self.name}({self.written})"


class Scored(TypedDict, total=False):
    """What a run found by testing a reply's code, or by asking lm-eval. Regrading reuses it."""

    held: bool | None
    answer: str | None
    note: str
    values: dict[str, float]  # of metrics
    weights: dict[str, Sequence[float]]  # as an Outcome has them
    of: str  # a digest of the target, since it says nothing of any other
    definition: str  # a digest of how an lm-eval task scores. Only equal ones can be compared


@dataclass(frozen=True)
class Reply:
    """What a model said. For an agent this is its last turn, with the tokens of all its turns.

    Attributes:
        text: The reply. In a run it never holds the thinking, however that arrived.
        thinking: What the model wrote to itself before it replied.
        thinking_closed: This is False if the thinking never ended.
        finish_reason: This is "length" if the token limit cut the reply off.
        tool_calls: The calls of this turn, in OpenAI's form.
        prompt_tokens: How many tokens the model read.
        completion_tokens: How many tokens it wrote, including its thinking.
        thinking_tokens: How many of those were thinking.
        seconds: How long the successful try took.
        logprobs: The log-probability of each option, if the likeliest was taken as the reply.
        transcript: An agent's assistant and tool messages, from its first turn to its last.
        message: The assistant message as a server sent it, so that it can go back unchanged.
        request_id: The provider's id for the request, to quote to its support.
        first_token_seconds: How long a streamed reply took to start.
        cost: What the reply cost, if the model has prices.
        likelihoods: For each of the request's continuations, its log-likelihood and whether
            greedy decoding would give it.
        scored: What the tests of its code found, or the scores from lm-evaluation-harness.
        context: The passages that your application retrieved. Each is a text, or a mapping with
            a `text` and an `id`.
        metadata: Anything else that your application wants in the record and the report.
    """

    text: str
    thinking: str = ""
    thinking_closed: bool = True
    finish_reason: str = "stop"
    tool_calls: Sequence[Mapping[str, Any]] = ()
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    thinking_tokens: int | None = None
    seconds: float | None = None
    logprobs: Mapping[str, float] | None = None
    transcript: Sequence[Message] = field(default=(), repr=False)
    message: Message | None = field(default=None, repr=False, compare=False)
    request_id: str | None = None
    first_token_seconds: float | None = None
    cost: float | None = None
    likelihoods: Sequence[tuple[float, bool]] = ()
    scored: Scored | None = field(default=None, repr=False)
    context: Sequence[Any] = field(default=(), repr=False)
    metadata: Mapping[str, Any] = field(default_factory=dict, repr=False)

    @property
    def turns(self) -> int:
        """How many turns the model took."""
        return sum(message["role"] == "assistant" for message in self.transcript) or 1

    @property
    def calls(self) -> list[ToolCall]:
        """Every tool call of every turn, in order."""
        if not self.transcript:
            return [ToolCall.of(call) for call in self.tool_calls]
        calls, turn = [], 0
        for at, message in enumerate(self.transcript):
            turn += message["role"] == "assistant"
            made = message.get("tool_calls") or ()
            answers = {
                answer.get("tool_call_id"): answer
                for answer in self.transcript[at + 1 : at + 1 + len(made)]
                if answer["role"] == "tool"
            }
            calls += [ToolCall.of(call, turn, answers.get(call.get("id"))) for call in made]
        return calls

    @property
    def truncated(self) -> bool:
        """Whether the token limit cut the reply off."""
        return self.finish_reason == "length"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Verdict:
    """The results of one reply, and the grounds for them. It is true if the reply passed.

    Attributes:
        correct: Whether the answer is right, in any form. It is None if the grader cannot tell.
        lenient: The same, but an answer in the thinking or before a cut-off counts too.
        submitted: Whether the answer came in the form asked for. It is None with no contract.
        answer: The answer that the model gave.
        evidence: The words that the answer was read from.
        cause: Why the reply was not submitted.
        rule: How the answer was read, or why none was.
        logic: Whether a judge found the steps sound. It is None if undecided or not asked.
        bad_step: The first step that is not sound, counted from 1.
        logic_note: That step and what is wrong with it. It is empty if logic was not checked.
        fault: Why a query is not correct: how it fails, or how its rows differ.
        axis: The result that `bool(verdict)` gives. An assertion sets it to the one it tested.
    """

    correct: bool | None = None
    lenient: bool | None = None
    submitted: bool | None = None
    answer: str | None = None
    evidence: str = ""
    cause: Cause | None = None
    rule: str = ""
    logic: bool | None = None
    bad_step: int | None = None
    logic_note: str = ""
    fault: str = ""
    axis: str = field(default="passed", compare=False, repr=False)

    @property
    def passed(self) -> bool:
        """Whether the reply is correct and, if it has a contract, submitted."""
        return self.correct is True and self.submitted is not False

    def __bool__(self) -> bool:
        """Whether the outcome that was asked for holds, so that `assert grade(...)` can fail."""
        return getattr(self, self.axis) is True


@dataclass(frozen=True, slots=True)
class Check:
    """The result of one check beyond the answer and the contract. It is true if the check held.

    Attributes:
        name: The check's name.
        axis: The score that it counts in.
        held: Whether it passed. It is None if that cannot be told.
        note: What happened, if it did not pass.
        value: The number that it measured, or that your own function returned.
        lenient: Whether an instruction was followed, on IFEval's loose reading.
        instruction: The type of instruction, if the check stands for one.
        judge: A hash of the judge that took part in it.
        asked: All that another judge would need to be told.
        definition: A hash of its settings, and of any code of your own in it.
    """

    name: str
    axis: str
    held: bool | None
    note: str = ""
    value: float | None = None
    lenient: bool | None = None
    instruction: str = ""
    judge: str = ""
    asked: Mapping[str, Any] | None = None
    definition: str = ""

    @property
    def is_a_criterion(self) -> bool:
        return "/" in self.name and bool(self.judge)

    def __bool__(self) -> bool:
        return self.held is True


def _both(one: bool | None, other: bool | None) -> bool | None:
    return False if False in (one, other) else one and other


@dataclass(frozen=True, slots=True)
class Nudge:
    """One more request after a non-submission. It never replaces the trial's own outcome."""

    reply: Reply | None = None
    verdict: Verdict | None = None
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Preference:
    """How a trial's reply fared beside the baseline's."""

    score: float | None  # 1 for a win, 0.5 for a tie and 0 for a loss. None is undecided
    reason: str
    by_order: bool  # the judge's preference changed with the order
    against: str  # the baseline's reply
    of: str  # a digest of all that the judge was shown
    judge: str = ""  # empty if none was needed
    judge_calls: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True, slots=True)
class Trial:
    """One attempt of one model at one item: a reply, or the error that took its place.

    A conversation's results are those of its `turns`, and its reply is the last one's, with the
    tokens of all. The judge's calls for its turns and its copies are kept with the whole.
    """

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
    nudge: Nudge | None = None
    unfinished: Sequence[Message] = ()  # an agent's transcript up to the error
    checks: Sequence[Check] = ()
    further: Mapping[str, Reply] = field(default_factory=dict)  # asked by checks, by request
    ungraded: bool = False  # its test ended before the answer was checked, or lacked a judge
    reused: bool = False  # its reply is from the resumed record
    paid: float | None = None  # the part of its cost that fell on this run, while that is known
    turns: Sequence["Trial"] = ()  # as far as they got
    copies: Mapping[str, "Trial"] = field(default_factory=dict)  # by perturbation

    def axes(self) -> dict[str, bool | None]:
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
        for turn in self.turns:
            for axis, result in turn.axes().items():
                found[axis] = _both(found.get(axis, True), result)
        for check in (check for check in self.checks if check.axis):
            found[check.axis] = _both(found.get(check.axis, True), check.held)
            if check.axis == "correct":
                lenient = check.lenient if check.instruction else check.held
                found["correct_lenient"] = _both(found.get("correct_lenient", True), lenient)
        if self.item.is_unlabelled:  # its checks alone cannot tell whether it is correct
            found = {axis: found[axis] for axis in found if not axis.startswith("correct")}
        elif "correct" in found:
            found["passed"] = _both(found["correct"], found.get("submitted", True))
        elif verdict.submitted is False and not self.checks:
            found["passed"] = False  # whether or not a test went on to check the answer
        if verdict.logic_note:
            found["logic"] = verdict.logic
        return found

    @property
    def parts(self) -> Sequence["Trial"]:
        """Its turns, or itself if it is no conversation."""
        return self.turns or [self]

    @property
    def every_check(self) -> list[Check]:
        """With those of its turns."""
        return [*self.checks, *(check for turn in self.turns for check in turn.checks)]

    @property
    def replies(self) -> list[Reply]:
        """All that was paid for, but for the judge."""
        nudged = self.nudge.reply if self.nudge else None
        own = [self.reply] if self.reply else [turn.reply for turn in self.turns]
        of_copies = (reply for copy in self.copies.values() for reply in copy.replies)
        return list(filter(None, (*own, nudged, *self.further.values(), *of_copies)))

    def results(self) -> dict[str, bool | None]:
        """For each test that a suite can give it, which is named after a check or an axis."""
        results: dict[str, bool | None] = dict.fromkeys((SCORED, REPLIED), self.reply is not None)
        if (verdict := self.verdict) is not None:
            if verdict.submitted is not None:
                results["submitted"] = verdict.submitted
            if self.item.target is not None:
                results["correct"] = verdict.correct
            if verdict.logic_note:
                results["logic"] = verdict.logic
        results |= {check.name: check.held for check in self.checks}
        for turn in self.turns:
            for name, result in turn.results().items():
                results[name] = _both(results.get(name, True), result)
        return results | self.perturbed()

    def perturbed(self) -> dict[str, bool | None]:
        """Whether each copy is correct or, with nothing to be correct about, passes its checks."""
        results = {}
        for name, copy in self.copies.items():
            if axes := copy.axes():
                behaves = _both(axes.get("behaviour", True), axes.get("submitted", True))
                results[f"{PERTURBED}/{name}"] = axes.get("correct", behaves)
        return results

    def with_turns(self, turns: Iterable["Trial"]) -> "Trial":
        """It has a verdict once they all have, and the first of their errors."""
        named = {f"turn {number}": turn for number, turn in enumerate(turns, start=1)}
        whole, parts = self._gathered(named)
        is_graded = self.reply and all(turn.verdict is not None for turn in parts)
        return replace(
            whole,
            turns=parts,
            verdict=Verdict() if is_graded else None,
            ungraded=self.ungraded or any(turn.ungraded for turn in parts),
        )

    def with_copies(self, copies: Mapping[str, "Trial"]) -> "Trial":
        if not (copies or self.copies):
            return self
        whole, parts = self._gathered({f"{PERTURBED}/{name}": it for name, it in copies.items()})
        return replace(whole, copies=dict(zip(copies, parts, strict=True)))

    def _gathered(self, parts: Mapping[str, "Trial"]) -> tuple["Trial", list["Trial"]]:
        calls, error = list(self.judge_calls), self.error
        for name, part in parts.items():
            calls += [call for call in part.judge_calls if call not in calls]
            if error is None and part.error is not None:
                error = f"{name}: {part.error}"
        bare = [replace(it, judge_calls=()) if it.judge_calls else it for it in parts.values()]
        return replace(self, judge_calls=tuple(calls), error=error), bare
