"""Generate for a batch whose rows each have their own sampling, limit and stop strings."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import torch

from ...thinking import split_thinking
from ...types import Reply
from ..request import Request
from .codec import Codec


@dataclass
class Row:
    request: Request
    prompt: list[int]
    budget: int  # new tokens at most
    future: Future[Reply] = field(default_factory=Future)

    def finish(self, outcome: Reply | Exception) -> None:
        with suppress(InvalidStateError):  # the run has cancelled it
            if isinstance(outcome, Reply):
                self.future.set_result(outcome)
            else:
                self.future.set_exception(outcome)


def generate(model: Any, codec: Codec, rows: list[Row], end_tokens: set[int]) -> None:
    """Each row's future gets its reply as soon as that row ends."""
    width = max(len(row.prompt) for row in rows)
    pad = codec.tokenizer.pad_token_id or min(end_tokens, default=0)
    ids = [[pad] * (width - len(row.prompt)) + row.prompt for row in rows]
    mask = [[0] * (width - len(row.prompt)) + [1] * len(row.prompt) for row in rows]
    with torch.inference_mode():
        model.generate(
            input_ids=torch.tensor(ids, device=model.device),
            attention_mask=torch.tensor(mask, device=model.device),
            max_new_tokens=max(row.budget for row in rows),
            pad_token_id=pad,
            logits_processor=[_Sampler(rows)],
            stopping_criteria=[_Finisher(codec, rows, width, end_tokens)],
        )


class _Sampler:
    """Draws each row from its own seed, so that a reply does not depend on its neighbours."""

    def __init__(self, rows: list[Row]) -> None:
        self._sampled = [
            (index, row.request.generate, torch.Generator().manual_seed(row.request.seed or 0))
            for index, row in enumerate(rows)
            if row.request.generate.temperature > 0
        ]

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        for index, settings, generator in self._sampled:
            odds = (scores[index].float() / settings.temperature).softmax(-1).cpu()
            if settings.top_p is not None:
                ranked, order = odds.sort(descending=True)
                odds[order[ranked.cumsum(-1) - ranked >= settings.top_p]] = 0
            # `generate` decodes greedily, so it takes the token that was drawn.
            scores[index, int(torch.multinomial(odds, 1, generator=generator))] = torch.inf
        return scores


class _Finisher:
    """Ends a row at an end token, a stop string after the thinking, its limit, or a cancel."""

    def __init__(self, codec: Codec, rows: list[Row], width: int, end_tokens: set[int]) -> None:
        self._codec, self._rows, self._width, self._end_tokens = codec, rows, width, end_tokens
        self._openers = [codec.reply_start(row.request, row.prompt) for row in rows]

    def __call__(self, input_ids: torch.Tensor, scores: Any, **_: Any) -> torch.Tensor:
        generated = input_ids[:, self._width :].tolist()
        for row, opener, new in zip(self._rows, self._openers, generated, strict=True):
            if not row.future.done():
                self._check(row, opener, new)
        return torch.tensor([row.future.done() for row in self._rows], device=input_ids.device)

    def _check(self, row: Row, opener: str, new: list[int]) -> None:
        ended = new[-1] in self._end_tokens
        stopped = ended or self._hit_stop(row.request.generate.stop, opener, new)
        if stopped or len(new) >= row.budget:
            raw = Reply(
                opener + self._codec.decode(new[:-1] if ended else new),
                finish_reason="stop" if stopped else "length",
                prompt_tokens=len(row.prompt),
                completion_tokens=len(new),
            )
            row.finish(self._codec.reply(raw, row.request.generate.stop))

    def _hit_stop(self, stops: tuple[str, ...], opener: str, new: list[int]) -> bool:
        if not stops:
            return False
        # Decoding the whole reply at every token would be quadratic.
        tail = self._codec.decode(new[-max(len(stop.encode()) for stop in stops) - 1 :])
        if not any(stop in tail for stop in stops):
            return False
        said = split_thinking(opener + self._codec.decode(new)).text.lstrip()
        return any(stop in said for stop in stops)
