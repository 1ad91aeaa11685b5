"""What the fixtures `llm`, `reply` and `grader` hand to a test."""

import asyncio
import inspect
import os
from collections import Counter
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pytest

from ..._util.validation import validate
from ...engine.assertions import Replies, reply_of
from ...engine.job import Job
from ...engine.retries import masked
from ...errors import FatalError, InputError, RequestError
from ...models.applications import as_reply
from ...models.request import Generation
from ...names import MUST_PASS, TrialKey
from ...records.format import digest
from ...suites.chat import chat_messages
from ...suites.images import ImageFinder
from ...suites.item_keys import PLACE
from ...suites.schema import Asking, listed
from ...suites.turns import MOST_TURNS, SIMULATED_TURNS, Turn, as_conversation, simulation_by
from ...suites.variant import Variant
from ...types import Item, Message, Reply, Simulation, Verdict, content_text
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
    """The model under test. Each call blocks. A question is one trial, and so is a conversation.

    Every method takes the options `submit`, `system`, `instruction`, `choices`, `images`, `kind`
    and `expected_passages`, as in a suite, and the keys of a suite's `generate:`, such as
    `max_tokens`. It raises InputError for any other. If the model gives no reply, the test ends as
    an error.
    """

    def __init__(self, node: pytest.Function, attempt: Attempt) -> None:
        self._node, self._attempt = node, attempt
        self._recorded = Counter[str]()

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

    def converse(self, prompts: Iterable[str], **options: Any) -> Replies:
        """Say each of the `prompts` in turn, in one conversation, and give the list of replies."""
        __tracebackhide__ = True
        return self._conversation([prompts] if isinstance(prompts, str) else prompts, None, options)

    def simulate(
        self,
        user: str,
        goal: str,
        max_turns: int = SIMULATED_TURNS,
        *,
        opening: str | None = None,
        **options: Any,
    ) -> Replies:
        """Let a second model play a user with a `goal`, and give the list of replies.

        `user` is written as for `--llm-model`. It writes at most `max_turns` messages, after any
        `opening` of yours. If it fails, the test ends as an error.
        """
        __tracebackhide__ = True
        turn = validate(Turn, {"goal": goal, "max_turns": max_turns}, "llm.simulate")
        if not isinstance(user, str):
            raise InputError('llm.simulate: `user` should name a model, as in "openai:NAME".')
        simulation = simulation_by(user, turn.max_turns)
        return self._conversation([*filter(None, [opening]), goal], simulation, options)

    def _conversation(
        self, prompts: Iterable[str], simulation: Simulation | None, options: dict[str, Any]
    ) -> Replies:
        __tracebackhide__ = True
        blank, variant = self._asking(options)
        turns = [
            replace(blank, input=str(text), images=(), fields={PLACE: "the conversation"})
            for text in prompts
        ]
        if not 0 < len(turns) <= MOST_TURNS:
            raise InputError(f"a conversation has from 1 to {MOST_TURNS} turns, not {len(turns)}.")
        turns[-1] = replace(turns[-1], simulation=simulation)
        whole = replace(blank, input=turns[0].input, choices=(), expected_passages=())
        job = self._job(self._next_key(), as_conversation(whole, turns), variant)
        return Replies(*self._node.config.stash[SESSION].trials(self._node, [job]))

    def record(self, question: str | Sequence[Message], reply: Any, **options: Any) -> Any:
        """Count a `reply` that the test got by itself, and give it back for the assertions.

        It may be text, a `Reply`, a chat message, or an agent's list of messages. If it is
        awaitable, so is the result.
        """
        __tracebackhide__ = True
        if inspect.isawaitable(reply):

            async def once_it_is_here() -> Any:
                return self.record(question, await reply, **options)

            return once_it_is_here()
        blank, variant = self._asking(options)
        item = self._item(blank, question)
        try:
            given = masked(variant.generate.settled(as_reply(reply)))
        except (InputError, RequestError) as error:
            raise InputError(f"llm.record: {error}") from None
        job = replace(self._job(self._key_for(item), item, variant), given=given)
        [scored] = _replies(self._node, [job])
        log_of(self._node).recorded.append((reply, scored))
        return scored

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
        blank, variant = self._asking(options)
        jobs = []
        for prompt in [prompts] if isinstance(prompts, str) else prompts:
            key, item = self._next_key(), self._item(blank, prompt)
            jobs.append(self._job(key, self._with_own_turns(key, item), variant))
        return jobs

    def _asking(self, options: dict[str, Any]) -> tuple[Item, Variant]:
        """An item with no question yet, and how to put it."""
        __tracebackhide__ = True
        choices = tuple(map(str, options.pop("choices", None) or ()))
        kind, system = options.pop("kind", None), options.pop("system", None)
        images, passages = options.pop("images", None), options.pop("expected_passages", None)
        keys = {key: options.pop(key) for key in _ASKING_KEYS if key in options}
        generate = validate(Generation, {**options.pop("generate", {}), **options}, "llm.ask")
        # A test's text is passed as a value, so that braces in it stay text.
        keys |= {"system": system and "{{ system }}", "generate": generate}
        asking, folder = validate(Asking, keys, "llm.ask"), self._node.path.parent
        variant = Variant("", asking, folder, lambda _: "llm.ask", shared_tools=True)
        blank = Item(
            "",
            "",
            choices=choices,
            kind=kind or variant.kind,
            tags=(MUST_PASS,) if self._node.get_closest_marker("llm_must_pass") else (),
            fields={"system": system},
            images=ImageFinder(folder).find(images),
            expected_passages=tuple(map(str, listed(passages))),
        )
        variant = variant.of(blank)
        variant.check_contract(blank)
        return blank, variant

    def _item(self, blank: Item, prompt: str | Sequence[Message]) -> Item:
        return replace(blank, input=prompt if isinstance(prompt, str) else chat_messages([*prompt]))

    def _with_own_turns(self, key: TrialKey, item: Item) -> Item:
        """A chat that goes on from this test's earlier replies is paired without their words."""
        log, own = log_of(self._node), []
        earlier = {
            (part.item.question.strip(), part.reply.text.strip()): trial.key.item
            for trial in log.trials
            for part in trial.parts
            if part.reply
        }
        question = ""
        for at, message in enumerate(() if isinstance(item.input, str) else item.input):
            text = content_text(message.get("content")).strip()
            if message["role"] == "user":
                question = text
            elif message["role"] == "assistant" and (first := earlier.get((question, text))):
                own.append(at)
                log.groups[key.item] = log.groups.setdefault(first, first)
        return replace(item, own_turns=tuple(own))

    def _job(self, key: TrialKey, item: Item, variant: Variant) -> Job:
        __tracebackhide__ = True
        item = replace(item, id=key.item)
        [item] = overrules_of(self._node.config).given_to([item], self._node.path)
        variant.prompter.messages(item.questions[0])  # so that a mistake is raised in the test
        return Job(key, variant.arranged(item), variant, graded=False)

    def _next_key(self) -> TrialKey:
        log = log_of(self._node)
        log.asked += 1
        return self._key("" if log.asked == 1 else f"#{log.asked}")

    def _key_for(self, item: Item) -> TrialKey:
        """By its question, since replies that are gathered come in any order."""
        name = f"#{digest(item.asked)[:8]}"
        self._recorded[name] += 1
        return self._key(name if self._recorded[name] == 1 else f"{name}-{self._recorded[name]}")

    def _key(self, ending: str) -> TrialKey:
        suite, name = adhoc_identity(self._node)
        return TrialKey(suite, name + ending, self._attempt.model, repeat=self._attempt.repeat)


def declared_reply(node: pytest.Function) -> Reply:
    return reply_of(node.config.stash[SESSION].planned_trial(node))


def _replies(node: pytest.Function, jobs: list[Job]) -> list[Reply]:
    __tracebackhide__ = True
    return [reply_of(trial) for trial in node.config.stash[SESSION].trials(node, jobs)]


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
