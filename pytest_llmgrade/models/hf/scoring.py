"""Choose among a few continuations by their log-likelihood, with nothing generated."""

import torch

from ...errors import ItemError
from ...types import Reply
from ..request import Request
from .codec import Codec
from .row import Row


class ChoosingRow(Row):
    def __init__(self, request: Request, prompt: list[int], codec: Codec, *, spaced: bool) -> None:
        """`spaced` puts a space before each label, as it would follow "Answer:" in plain text."""
        spelt = [
            codec.tokenizer.encode(
                f"Answer: {label}" if spaced else label, add_special_tokens=False
            )
            for label in request.labels
        ]
        cue = len(codec.tokenizer.encode("Answer:", add_special_tokens=False)) * spaced
        # Some tokenizers give the space a token of its own, which all the labels then share.
        if any(tokens[:-1] != spelt[0][:-1] for tokens in spelt):
            raise ItemError("this tokenizer spells the options' letters in several tokens")
        super().__init__(request, prompt + spelt[0][cue:-1], 1, codec, ())
        self._tokens: list[int] = [tokens[-1] for tokens in spelt]

    @property
    def is_sampled(self) -> bool:
        return True  # so that it is shown the logits

    def draw(self, logits: torch.Tensor) -> int:
        scores = logits.float().log_softmax(-1)[self._tokens].tolist()
        logprobs = dict(zip(self.request.labels, scores, strict=True))
        best = max(logprobs, key=logprobs.__getitem__)
        self.finish(Reply(f"({best})", prompt_tokens=len(self.prompt), logprobs=logprobs))
        return self._tokens[0]

    def take(self, token: int) -> None:
        pass
