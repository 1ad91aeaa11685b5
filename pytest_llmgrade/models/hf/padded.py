"""Padded batches through `generate`, for the models that the rolling batch cannot run."""

import sys
from collections import defaultdict, deque
from typing import Any

import torch

from .agreement import are_close, trial_tokens
from .row import Row
from .sampling import next_tokens
from .scoring import ScoringRow, Window

_TOKENS_IN_A_PASS = 1024


class PaddedBatches:
    def __init__(self, model: Any, pad: int, context: int) -> None:
        self._model, self._pad = model, pad
        self._has_an_encoder = model.config.is_encoder_decoder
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
                if self._has_an_encoder:  # what it wrote before memory ran out is no input
                    row.start_over()
        if self.rows:
            inputs = self._padded([row.prompt + row.new for row in self.rows])
            generate(self._model, self.rows, inputs)
        self.rows = []

    def score(self, queue: deque[ScoringRow], rows: list[ScoringRow], most_rows: int) -> None:
        """Move one row to `rows`, and finish it."""
        rows.append(row := queue.popleft())
        # Options of one token share a pass, and others of one length a batch, with no padding.
        alike: dict[tuple[int, int], dict[tuple[int, ...], list[Window]]] = defaultdict(dict)
        for window in row.windows:
            inputs = alike[window.start, len(window.tokens)]
            inputs.setdefault(tuple(window.tokens[:-1]), []).append(window)
        for (start, length), inputs in alike.items():
            texts, count = list(inputs), length - start
            size = max(1, _TOKENS_IN_A_PASS // length) if self._longest and most_rows > 1 else 1
            for at in range(0, len(texts), size):
                batch = texts[at : at + size]
                for text, logits in zip(batch, self._logits(batch, start), strict=True):
                    scored = [(n, w, start + n) for w in inputs[text] for n in range(count)]
                    # Counted from the end, since an adapter may put tokens of its own in front.
                    Window.note(scored, logits[-count:])
        row.conclude()

    def _logits(self, texts: list[tuple[int, ...]], start: int) -> Any:
        ids = torch.tensor(texts, device=self._model.device)
        if not self._has_an_encoder:
            return self._model(input_ids=ids, attention_mask=torch.ones_like(ids)).logits
        first = self._model.generation_config.decoder_start_token_id
        written = torch.nn.functional.pad(ids[:, start:], (1, 0), value=first)
        return self._model(input_ids=ids[:, :start], decoder_input_ids=written).logits

    def clear(self) -> None:
        self.rows = []

    def _padded(self, texts: list[list[int]]) -> dict[str, Any]:
        width, device = max(map(len, texts)), self._model.device

        def filled(text: list[int], filler: int) -> list[int]:
            gap = [filler] * (width - len(text))
            return text + gap if self._has_an_encoder else gap + text

        ids = [filled(text, self._pad) for text in texts]
        mask = [filled([1] * len(text), 0) for text in texts]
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
        # `generate` decodes greedily, so it takes the tokens that are chosen here.
        scores[range(len(rows)), next_tokens(rows, scores)[0]] = torch.inf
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
