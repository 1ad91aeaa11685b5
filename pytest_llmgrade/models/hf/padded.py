"""Padded batches through `generate`, for the models that the rolling batch cannot run."""

from collections import deque
from typing import Any

import torch

from .row import Row


class PaddedBatches:
    def __init__(self, model: Any, pad: int, context: int) -> None:
        self._model, self._pad, self._context = model, pad, context
        self.rows: list[Row] = []

    def advance(self, queue: deque[Row], most_rows: int) -> None:
        """Run one batch to its end. Each row has its reply as soon as it is done."""
        while queue and len(self.rows) < most_rows:
            wider = [*self.rows, queue[0]]
            # Finished rows keep stepping with the rest, so all must fit the context together.
            if max(len(r.prompt) for r in wider) + max(r.budget for r in wider) > self._context:
                break
            if not (row := queue.popleft()).future.done():
                self.rows.append(row)
        if self.rows:
            self._generate()
        self.rows = []

    def clear(self) -> None:
        self.rows = []

    def _generate(self) -> None:
        texts = [row.prompt + row.new for row in self.rows]
        width, device = max(map(len, texts)), self._model.device
        ids = [[self._pad] * (width - len(text)) + text for text in texts]
        mask = [[0] * (width - len(text)) + [1] * len(text) for text in texts]
        self._model.generate(
            input_ids=torch.tensor(ids, device=device),
            attention_mask=torch.tensor(mask, device=device),
            max_new_tokens=max(row.budget - len(row.new) for row in self.rows),
            pad_token_id=self._pad,
            logits_processor=[self._sample],
            stopping_criteria=[self._are_done],
        )

    def _sample(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        for index, row in enumerate(self.rows):
            if row.is_sampled:  # `generate` decodes greedily, so it takes the token that is drawn
                scores[index, row.draw(scores[index])] = torch.inf
        return scores

    def _are_done(self, input_ids: torch.Tensor, scores: Any, **_: Any) -> torch.Tensor:
        for row, token in zip(self.rows, input_ids[:, -1].tolist(), strict=True):
            if not row.future.done():
                row.take(token)
        return torch.tensor([row.future.done() for row in self.rows], device=input_ids.device)
