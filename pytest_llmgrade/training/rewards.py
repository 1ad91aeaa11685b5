"""Our two outcomes as reward functions, for TRL's GRPOTrainer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..errors import InputError, unknown
from ..grading.contracts.registry import contract_for
from ..grading.grader import grade
from ..grading.kinds.registry import kind_named
from ..models.turns import turn_of
from ..types import Item, Message, Reply, Verdict, content_text

Reward = Callable[..., list[float]]

_OPEN_THINKING = "<think>"


def rewards(
    submit: Any = "answer_is",
    target_column: str = "target",
    *,
    kind: str | None = None,
    choices: Sequence[str] | None = None,
    tolerance: float | str | None = None,
    language: str | None = None,
    max_tokens: int | None = None,
    starts_in_thinking: bool = False,
) -> tuple[Reward, Reward]:
    """Give the reward functions `submitted` and `correct`, each of which gives 0 or 1.

    Args:
        submit: The contract, as a suite writes it. The prompts must ask for it themselves.
        target_column: The dataset's column with the right answers.
        kind: How answers are compared. By default it is inferred from each target.
        choices: The options or the labels, unless the dataset has a column `choices`.
        tolerance: How far a number may be from the target.
        language: The language of the contract, and of numbers and dates.
        max_tokens: The trainer's `max_completion_length`. A completion so long was cut off.
        starts_in_thinking: The chat template opens the thinking, so a completion must close it.

    Raises:
        InputError: The contract or the kind is unusable, or later, a target is.
    """
    if contract_for(submit) is None:
        raise InputError("the reward `submitted` needs a contract. Give submit=.")
    if kind and kind_named(kind)._is_run:
        raise InputError("code is graded by running its tests, which a reward does not do.")

    latest: dict[str, Verdict] = {}  # the trainer gives both functions the same batch

    def verdicts(completions: Sequence[Any], columns: dict[str, Any]) -> list[Verdict]:
        nonlocal latest
        if target_column not in columns:
            raise InputError(f"target_column: {unknown('column', target_column, columns)}")
        found, graded = [], {}
        for at, completion in enumerate(completions):
            prompt, tokens, options, targets, tools = (
                columns[name][at] if columns.get(name) is not None else None
                for name in ("prompts", "completion_ids", "choices", "targets", "tools")
            )
            is_opened = isinstance(prompt, str) and prompt.rstrip().endswith(_OPEN_THINKING)
            reply = _reply(completion, is_in_thinking=starts_in_thinking or is_opened)
            if max_tokens and tokens is not None and len(tokens) >= max_tokens:
                reply = replace(reply, finish_reason="length")
            given = (
                reply,
                columns[target_column][at],
                Item("", prompt or "").question,
                options or choices,
            )
            name = repr([given, targets, tools])
            if name in latest:
                graded[name] = latest[name]
            elif name not in graded:
                graded[name] = grade(
                    *given,
                    kind,
                    submit,
                    targets,
                    tolerance=tolerance,
                    language=language,
                    tools=tools if kind == "call" else None,
                )
            found.append(graded[name])
        latest = graded
        return found

    def submitted(completions: Sequence[Any], **columns: Any) -> list[float]:
        return [float(it.submitted is True) for it in verdicts(completions, columns)]

    def correct(completions: Sequence[Any], **columns: Any) -> list[float]:
        return [float(it.correct is True) for it in verdicts(completions, columns)]

    return submitted, correct


def _reply(completion: str | Sequence[Message], *, is_in_thinking: bool) -> Reply:
    """Of an agent's several messages, the last of its own."""
    if isinstance(completion, str):
        completion = [{"role": "assistant", "content": completion}]
    own = [message for message in completion if message["role"] == "assistant"]
    if not own:
        return Reply("")
    last = own[-1]
    if is_in_thinking and not (last.get("reasoning_content") or last.get("thinking")):
        last = {**last, "content": _OPEN_THINKING + content_text(last.get("content"))}
    reply = turn_of(last)
    # A trainer does not say whether it cut a completion off, so none may end in its thinking.
    return reply if reply.thinking_closed else Reply("")
