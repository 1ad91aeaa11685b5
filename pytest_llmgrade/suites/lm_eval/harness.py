"""lm-eval's process, and the documents that it prepares and scores."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..._util.worker import NoAnswerError, Worker
from ...errors import InputError, ItemError, unknown
from ...grading.question import LETTERS
from ...models.request import Continuation, Request
from ...stats.metrics.registry import registered
from ...types import Message, Reply, Scored

_SECONDS_FOR_A_SCORE = 120


class Harness:
    def __init__(self, wanted: dict[str, Any]) -> None:
        self._wanted, self._lock = wanted, threading.Lock()

    def load(self) -> dict[str, Any]:
        """What the worker says of each task."""
        self._worker = Worker(Path(__file__).with_name("task_worker.py"))
        try:
            answer = self._worker.ask(self._wanted, None)  # a download may take any time
        except NoAnswerError as error:
            raise InputError(f"lm-eval failed on {self._wanted['task']}: {error}.") from None
        if "known" in answer:
            said = unknown("lm-eval task", self._wanted["task"], answer["known"])
            raise InputError(said.partition("Use one of")[0] + " `lm-eval ls tasks` lists them.")
        if "error" in answer:
            raise InputError(answer["error"][:1000])
        tasks: dict[str, Any] = answer["tasks"]
        return tasks

    def scored(self, task: str, document: int, responses: Sequence[Any]) -> Scored:
        question = {"task": task, "document": document, "responses": responses}
        with self._lock:
            if not self._worker.end.alive:
                self.load()
            try:
                answer = self._worker.ask(question, _SECONDS_FOR_A_SCORE)
            except NoAnswerError as error:
                answer = {"error": f"lm-eval failed on {task}: {error}."}
        if "error" in answer:
            raise ItemError(answer["error"][:1000])
        for part in ("values", "weights"):
            answer[part] = {metric_name(name): value for name, value in answer[part].items()}
        scored: Scored = answer
        return scored


def metric_name(name: str) -> str:
    return f"lm_eval_{name}" if name in registered() or name[:1].isdigit() else name


@dataclass(frozen=True, slots=True)
class Document:
    harness: Harness
    task: str
    about: dict[str, Any]  # the task, as the worker described it
    number: int
    messages: list[Message]
    plain: str
    continuations: list[Continuation]
    choices: list[str]

    @property
    def metrics(self) -> list[str]:
        return list(map(metric_name, self.about["metrics"]))

    def asked(self, request: Request) -> Request:
        request = replace(request, messages=self.messages, continuations=self.continuations)
        is_joined = request.plain_prompt() == self.plain
        return request if is_joined else replace(request, plain=self.plain)

    def scored(self, reply: Reply) -> Reply:
        """It blocks. Raises ItemError."""
        responses = reply.likelihoods if self.continuations else [reply.text]
        scored = self.harness.scored(self.task, self.number, responses)
        scored["definition"] = self.about["definition"]
        if not self.continuations:
            return replace(reply, scored=scored)
        if self.about["type"] == "multiple_choice":
            scored["answer"] = self._likeliest(reply)
        elif scored.get("held"):
            scored["answer"] = self.continuations[0].text.strip()
        return replace(reply, text=scored.get("answer") or "", scored=scored)

    def _likeliest(self, reply: Reply) -> str:
        """Only to show, since whether it is right is lm-eval's to say."""

        def merit(at: int) -> float:
            total, text = reply.likelihoods[at][0], self.choices[at]
            if self.about["metric"] == "acc_mutual_info":
                return total - reply.likelihoods[at + len(self.choices)][0]
            lengths = {"acc_norm": len(text), "acc_bytes": len(text.encode())}
            return total / (lengths.get(self.about["metric"]) or 1)

        return shown_option(max(range(len(self.choices)), key=merit), self.choices)


def shown_option(at: int, choices: Sequence[str]) -> str:
    return f"({LETTERS[at]})" if len(choices) <= len(LETTERS) else choices[at]
