"""Padded batches through `generate`, for the models that the rolling batch cannot run."""

import sys
from collections import deque
from typing import Any

import torch

from .agreement import are_close, trial_tokens
from .row import Row
from .scoring import ScoringRow, Window


class PaddedBatches:
    def __init__(self, model: Any, pad: int, context: int) -> None:
        self._model, self._pad = model, pad
        self.rows: list[Row] = []
        # Beyond this length, a row runs alone.
        self._longest = min(context, _steady_length(model)) if self._ignores_padding() else 0

    def advance(self, queue: deque[Row], most_rows: int) -> None:
        """Run one batch to its end. Each row has its reply as soon as it is done."""
        while queue and len(self.rows) < most_rows:
            wider = [*self.rows, queue[0]]
            # Finished rows keep stepping with the rest, so all must fit the context together.
            length = max(len(r.prompt) for r in wider) + max(r.budget for r in wider)
            if self.rows and length > self._longest:
                break
            if not (row := queue.popleft()).future.done():
                self.rows.append(row)
        if self.rows:
            inputs = self._padded([row.prompt + row.new for row in self.rows])
            generate(self._model, self.rows, inputs)
        self.rows = []

    def score(self, queue: deque[ScoringRow], rows: list[ScoringRow], most_rows: int) -> None:
        """Move one row to `rows`, and finish it."""
        rows.append(row := queue.popleft())
        for window in row.windows:
            ids = torch.tensor([window.tokens[:-1]], device=self._model.device)
            count = len(window.tokens) - window.start
            # Counted from the end, since an adapter may put tokens of its own in front.
            logits = self._model(input_ids=ids, attention_mask=torch.ones_like(ids)).logits
            Window.note([(n, window, window.start + n) for n in range(count)], logits[0, -count:])
        row.conclude()

    def clear(self) -> None:
        self.rows = []

    def _padded(self, texts: list[list[int]]) -> dict[str, Any]:
        width, device = max(map(len, texts)), self._model.device
        ids = [[self._pad] * (width - len(text)) + text for text in texts]
        mask = [[0] * (width - len(text)) + [1] * len(text) for text in texts]
        return {
            "input_ids": torch.tensor(ids, device=device),
            "attention_mask": torch.tensor(mask, device=device),
            "pad_token_id": self._pad,
        }

    def _ignores_padding(self) -> bool:
        """Whether a prompt beside a longer one gets what it gets alone. RWKV reads the padding."""
        tokens = trial_tokens(self._model)
        options = {"max_new_tokens": 2, "output_logits": True, "return_dict_in_generate": True}
        try:
            alone, padded = (
                torch.stack(self._model.generate(**self._padded(texts), **options).logits)[:, 0]
                for texts in ([tokens[:4]], [tokens[:4], tokens])
            )
        except Exception:  # an architecture that takes no batch can raise anything
            return False
        return are_close(padded, alone, self._model)


def generate(model: Any, rows: list[Row], inputs: dict[str, Any]) -> None:
    def sample(input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        for index, row in enumerate(rows):
            if row.is_sampled:  # `generate` decodes greedily, so it takes the token that is drawn
                scores[index, row.draw(scores[index])] = torch.inf
        return scores

    def are_done(input_ids: torch.Tensor, scores: Any, **_: Any) -> torch.Tensor:
        for row, token in zip(rows, input_ids[:, -1].tolist(), strict=True):
            if not row.future.done():
                row.take(token)
        return torch.tensor([row.future.done() for row in rows], device=input_ids.device)

    model.generate(
        **inputs,
        max_new_tokens=max(row.budget - len(row.new) for row in rows),
        logits_processor=[sample],
        stopping_criteria=[are_done],
    )


def _steady_length(model: Any) -> int:
    """Past it, the longest row of a batch changes how every row's positions are encoded."""
    rope = getattr(model.config.get_text_config(), "rope_parameters", None) or {}
    is_long = rope.get("rope_type") == "longrope"
    return int(rope["original_max_position_embeddings"]) if is_long else sys.maxsize
