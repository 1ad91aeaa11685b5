"""One request on its way through a local model: its sampling, and where it ends."""

from collections.abc import Collection
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from random import Random

from ...types import Reply
from ..request import Request
from ..thinking import split_thinking
from .codec import Codec

NOT_NUMBERS = "the model's logits are NaN or infinite. Check its weights, or try ,dtype=float32."


class Row:
    def __init__(
        self, request: Request, prompt: list[int], budget: int, codec: Codec, ends: Collection[int]
    ) -> None:
        """`budget` is the most new tokens, and `ends` are the tokens that end a turn."""
        self.request, self.prompt, self.budget = request, prompt, budget
        self._codec, self._ends = codec, ends
        self._opener = codec.reply_start(request, prompt)
        self.future: Future[Reply] = Future()
        self.start_over()

    def start_over(self) -> None:
        # A generator of its own, so that a reply does not depend on its neighbours.
        self.random = Random(self.request.seed or 0)
        self.new: list[int] = []

    @property
    def is_sampled(self) -> bool:
        return self.request.generate.temperature > 0

    def take(self, token: int) -> None:
        """Ends the row at an end token, a stop string after the thinking, or its limit."""
        self.new.append(token)
        ended = token in self._ends
        stopped = ended or self._hit_stop()
        if stopped or len(self.new) >= self.budget:
            raw = Reply(
                self._opener + self._codec.decode(self.new[:-1] if ended else self.new),
                finish_reason="stop" if stopped else "length",
                prompt_tokens=len(self.prompt),
                completion_tokens=len(self.new),
            )
            self.finish(self._codec.reply(raw, self.request))

    def _hit_stop(self) -> bool:
        stops = self.request.generate.stop
        if not stops:
            return False
        # Decoding the whole reply at every token would be quadratic.
        tail = self._codec.decode(self.new[-max(len(stop.encode()) for stop in stops) - 1 :])
        if not any(stop in tail for stop in stops):
            return False
        if self.request.generate.verbatim:
            return True
        said = split_thinking(self._opener + self._codec.decode(self.new)).text.lstrip()
        return any(stop in said for stop in stops)

    def finish(self, outcome: Reply | Exception) -> None:
        with suppress(InvalidStateError):  # the run has cancelled it
            if isinstance(outcome, Reply):
                self.future.set_result(outcome)
            else:
                self.future.set_exception(outcome)
