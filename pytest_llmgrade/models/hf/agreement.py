"""What a faster way of running a model is checked with, against the plain way."""

from typing import Any

import torch


def trial_tokens(model: Any) -> list[int]:
    return [(7 * at + 11) % model.config.get_text_config().vocab_size for at in range(12)]


def are_close(got: torch.Tensor, wanted: torch.Tensor, model: Any) -> bool:
    tolerance = 1e-3 if model.dtype == torch.float32 else 5e-2
    return bool((got.float() - wanted.float()).norm() <= tolerance * wanted.float().norm())
