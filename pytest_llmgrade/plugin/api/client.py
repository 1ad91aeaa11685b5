"""What the fixtures `llm`, `reply` and `grader` hand to a test."""

import asyncio
import os
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pytest

from ..._util.validation import validate
from ...engine.agent import sendable
from ...engine.assertions import TrialReply
from ...engine.job import Job
from ...errors import FatalError
from ...models.request import Generation
from ...names import MUST_PASS, TrialKey
from ...suites.chat import chat_messages
from ...suites.images import ImageFinder
from ...suites.schema import Asking
from ...suites.variant import Variant
from ...types import Item, Message, Reply, Trial, Verdict, content_text
from ..collect.collected import overrules_of
from ..collect.naming import Attempt
from ..collect.python_tests import adhoc_identity
from ..session import SESSION, log_of
from .assertions import graded, judged

_ASKING_KEYS = Asking.model_fields.keys() - {
    "prompt",
    "generate",
    "expect",
    "checks",
    "history",
    "pairwise",
}


class Client:
    """The model under test. Each call blocks, and is one trial for each reply.

    Every method takes the options `submit`, `system`, `instruction`, `choices`, `images` and
    `kind`, as in a suite, and the keys of a suite's `generate:`, such as `max_tokens`. It raises
    InputError for any other. If the model gives no reply, the test ends as an error.
    """

    def __init__(self, node: pytest.Function, attempt: Attempt) -> None:
        self._node, self._attempt = node, attempt

    @property
    def model(self) -> str:
        """The model's name, as the summary shows it."""
        return self._attempt.model

    def ask(self, prompt: str, **options: Any) -> Reply:
        """Ask one question, and wait for the reply."""
        __tracebackhide__ = True
        return self.ask_many([prompt], **options)[0]

    def chat(self, messages: Sequence[Message], **options: Any) -> Reply:
        """Continue a conversation. The content of any of the `messages` may be an earlier reply."""
        __tracebackhide__ = True
        return self.ask_many([messages], **options)[0]

    def run_agent(
        self, task: str | Sequence[Message], tools: Sequence[Any] = (), **options: Any
    ) -> Reply:
        """Let the model work on a `task` with `tools`, until it submits or stops calling them.

        It also takes a suite's limits on an agent, such as `max_turns`.
        """
        __tracebackhide__ = True
        return self.ask_many([task], tools=tools, **options)[0]

    def ask_many(self, prompts: Iterable[str | Sequence[Message]], **options: Any) -> list[Reply]:
        """Ask several `prompts` at once. The replies come in the same order."""
        __tracebackhide__ = True
        return _replies(self._node, self._jobs(prompts, options))

    def converse(self, prompts: Iterable[str], **options: Any) -> list[Reply]:
        """Say each of the `prompts` in turn, in one conversation."""
        __tracebackhide__ = True
        messages: list[Message] = []
        replies = []
        for prompt in prompts:
            messages.append({"role": "user", "content": prompt})
            replies.append(reply := self.chat(messages, **{"instruction": True} | options))
            assert isinstance(reply, TrialReply)
            assert reply.trial
            said = content_text(reply.trial.request["messages"][-1]["content"])
            if options.get("images") and len(replies) == 1:
                said = "<image>" * len(reply.trial.item.images) + said  # where they are to stay
            messages[-1] = {"role": "user", "content": said}  # with its instruction
            messages += sendable(reply.transcript) or [{"role": "assistant", "content": reply.text}]
        return replies

    def ask_async(
        self, prompt: str | Sequence[Message], **options: Any
    ) -> Coroutine[Any, Any, Reply]:
        """This is `ask`, `chat` or `run_agent` for an async test. The `prompt` is sent at once."""
        __tracebackhide__ = True
        jobs = self._jobs([prompt], options)
        started = self._node.config.stash[SESSION].open().start(jobs[0])

        async def reply() -> Reply:
            __tracebackhide__ = True
            with suppress(FatalError):  # it is reported below
                await asyncio.shield(asyncio.wrap_future(started))
            return _replies(self._node, jobs)[0]

        return reply()

    def _jobs(
        self, prompts: Iterable[str | Sequence[Message]], options: dict[str, Any]
    ) -> list[Job]:
        __tracebackhide__ = True
        choices = tuple(map(str, options.pop("choices", None) or ()))
        kind, system = options.pop("kind", None), options.pop("system", None)
        images = options.pop("images", None)
        keys = {key: options.pop(key) for key in _ASKING_KEYS if key in options}
        generate = validate(Generation, {**options.pop("generate", {}), **options}, "llm.ask")
        # A test's text is passed as a value, so that braces in it stay text.
        keys |= {"system": system and "{{ system }}", "generate": generate}
        asking, folder = validate(Asking, keys, "llm.ask"), self._node.path.parent
        variant = Variant("", asking, folder, lambda _: "llm.ask", shared_tools=True)
        tags = (MUST_PASS,) if self._node.get_closest_marker("llm_must_pass") else ()
        blank = Item(
            "", "", choices=choices, kind=kind or variant.kind, tags=tags, fields={"system": system}
        )
        blank = replace(blank, images=ImageFinder(folder).find(images))
        variant = variant.of(blank)
        variant.check_contract(blank)
        jobs = []
        for prompt in [prompts] if isinstance(prompts, str) else prompts:
            key = self._next_key()
            asked = prompt if isinstance(prompt, str) else chat_messages(list(prompt))
            item = replace(blank, id=key.item, input=asked)
            [item] = overrules_of(self._node.config).given_to([item], self._node.path)
            variant.prompter.messages(item)  # so that a mistake is raised here, in the test
            jobs.append(Job(key, variant.arranged(item), variant, graded=False))
        return jobs

    def _next_key(self) -> TrialKey:
        log = log_of(self._node)
        log.asked += 1
        suite, name = adhoc_identity(self._node)
        name = name if log.asked == 1 else f"{name}#{log.asked}"
        return TrialKey(suite, name, self._attempt.model, repeat=self._attempt.repeat)


def declared_reply(node: pytest.Function) -> Reply:
    return _as_reply(node.config.stash[SESSION].planned_trial(node))


def _replies(node: pytest.Function, jobs: list[Job]) -> list[Reply]:
    __tracebackhide__ = True
    return [_as_reply(trial) for trial in node.config.stash[SESSION].trials(node, jobs)]


def _as_reply(trial: Trial) -> Reply:
    return TrialReply(**vars(trial.reply), trial=trial)


class Grader:
    def grade(
        self,
        response: Reply | str,
        target: Any = None,
        question: str | None = None,
        choices: Sequence[str] | None = None,
        kind: str | None = None,
        submit: Any = None,
        targets: Sequence[Any] | None = None,
        *,
        tolerance: float | str | None = None,
        database: str | os.PathLike[str] | None = None,
    ) -> Verdict:
        """Grade as the function `grade` does, but with the run's judge and the reply's item.

        It takes the same arguments, except `language` and `tools`, and raises the same errors.
        """
        found = graded(
            response, target, targets, question, choices, kind, tolerance, submit, database
        )
        return replace(judged(found).verdict, axis="passed")

    __call__ = grade
