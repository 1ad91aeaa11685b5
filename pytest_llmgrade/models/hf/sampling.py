"""Choose the next token of every row of a batch at once, on the model's device."""

from collections.abc import Sequence

import torch

from ...errors import ItemError
from .row import NOT_NUMBERS, Row

_LIKELIEST = 512  # they nearly always hold `top_p`, and sorting a whole vocabulary is slow


def next_tokens(rows: Sequence[Row], logits: torch.Tensor) -> tuple[list[int], bool]:
    """And whether all the logits were numbers. A row whose logits are not ends in an error."""
    most, tokens = logits.max(-1)
    are_sound = most.isfinite().tolist()
    for row, is_sound in zip(rows, are_sound, strict=True):
        if not is_sound:  # the likeliest of NaNs would be scored as a wrong answer
            row.finish(ItemError(NOT_NUMBERS))
    sampled = [at for at, row in enumerate(rows) if row.is_sampled and not row.future.done()]
    if sampled:
        tokens[sampled] = _drawn([rows[at] for at in sampled], logits[sampled])
    return tokens.tolist(), all(are_sound)


def _drawn(rows: Sequence[Row], logits: torch.Tensor) -> torch.Tensor:
    settings = [
        (row.request.generate.temperature, row.request.generate.top_p or 1, row.random.random())
        for row in rows
    ]
    temperature, top_p, luck = torch.tensor(settings, device=logits.device).split(1, dim=1)
    odds = (logits.float() / temperature).softmax(-1)
    tokens = _picked(odds, luck) if (top_p >= 1).any() else luck.new_zeros(luck.shape).long()
    left = (top_p < 1).flatten().nonzero().flatten()
    for count in (min(_LIKELIEST, odds.shape[-1]), odds.shape[-1]):
        if len(left):
            ranked, order = odds[left].topk(count)
            totals = ranked.cumsum(-1)
            nucleus = ranked.masked_fill(totals - ranked >= top_p[left], 0)
            tokens[left] = order.gather(1, _picked(nucleus, luck[left]))
            left = left[totals[:, -1] < top_p[left, 0]]
    return tokens.flatten()


def _picked(odds: torch.Tensor, luck: torch.Tensor) -> torch.Tensor:
    """The first place where the running total reaches so large a share, which is never at a 0."""
    totals = odds.cumsum(-1)
    return torch.searchsorted(totals, luck.clamp(min=1e-9) * totals[:, -1:])
