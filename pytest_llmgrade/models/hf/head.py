"""A classification head. It reads the item's input alone, and its reply is its likeliest label."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import torch

from ..._util.patterns import regex
from ...errors import FatalError, ItemError
from ...types import Reply, content_text
from ..images import has_images
from ..request import Request
from .agreement import are_close
from .codec import Codec
from .row import NOT_NUMBERS, Row

_UNNAMED = regex(r"LABEL_(\d+)")


def text_for_a_head(request: Request) -> str:
    """The suite's prompt is for a language model, unless the input is no part of it."""
    if request.tools or request.continuations or has_images(request.messages):
        raise FatalError("a classification head takes no tools, images or lm-eval tasks.")
    last = content_text(request.messages[-1].get("content"))
    return request.question if request.question and request.question in last else last


def spelt_as_the_suite(own: Sequence[str], classes: Sequence[str]) -> list[str]:
    known = {label.casefold(): label for label in classes}
    names = [
        known.get(label.casefold()) or known.get(_UNNAMED.sub(r"\1", label)) or label
        for label in own
    ]
    is_unnamed = all(map(_UNNAMED.fullmatch, own))
    if not set(names) & set(classes) and (classes or is_unnamed):
        raise FatalError(
            f"the model's labels ({', '.join(own[:5])}) are none of the suite's.\n"
            '  Give the suite those `labels`, or name them under "id2label" in the checkpoint\'s '
            "config.json."
        )
    return names


class HeadRow(Row):
    def __init__(self, request: Request, codec: Codec, own: Sequence[str], context: int) -> None:
        self.inputs = dict(codec.tokenizer(text_for_a_head(request)))
        self._labels = spelt_as_the_suite(own, request.labels or request.classes)
        most = min(context, codec.tokenizer.model_max_length)
        if not 0 < (length := len(self.inputs["input_ids"])) <= most:
            raise ItemError(
                f"the input has {length} tokens, and the model takes 1 to {most}. "
                "It is never cut for you."
            )
        super().__init__(request, self.inputs["input_ids"], 0, codec, ())

    def conclude(self, logits: torch.Tensor) -> None:
        if not logits.isfinite().all():
            return self.finish(ItemError(NOT_NUMBERS))
        logprobs = dict(zip(self._labels, logits.float().log_softmax(-1).tolist(), strict=True))
        label = self._labels[int(logits.argmax())]
        return self.finish(Reply(label, prompt_tokens=len(self.prompt), logprobs=logprobs))


class HeadBatches:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer = model, tokenizer
        self.rows: list[Any] = []
        self._may_pad = not model.config.is_encoder_decoder and self._ignores_padding()

    def advance(self, queue: deque[Row], most_rows: int) -> None:
        while queue and len(self.rows) < (most_rows if self._may_pad else 1):
            if not (row := queue.popleft()).future.done():
                self.rows.append(row)
        if self.rows:
            logits = self._logits([row.inputs for row in self.rows])
            for row, its in zip(self.rows, logits, strict=True):
                row.conclude(its)
        self.clear()

    def clear(self) -> None:
        self.rows = []

    def _logits(self, inputs: list[dict[str, Any]]) -> torch.Tensor:
        batch = self._tokenizer.pad(inputs, padding=len(inputs) > 1, return_tensors="pt")
        logits: torch.Tensor = self._model(**batch.to(self._model.device)).logits
        return logits

    @torch.inference_mode()
    def _ignores_padding(self) -> bool:
        """A decoder finds its last token by the pad token, which many checkpoints lack."""
        short, long = (dict(self._tokenizer(text)) for text in ("Yes", "No, not at all, sorry."))
        try:
            return are_close(self._logits([short, long])[0], self._logits([short])[0], self._model)
        except Exception:  # an architecture that takes no batch can raise anything
            return False
