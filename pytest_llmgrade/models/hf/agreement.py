"""What a faster way of running a model is checked with, against the plain way."""

from typing import Any

import torch


def trial_tokens(model: Any) -> list[int]:
    return [(7 * at + 11) % model.config.get_text_config().vocab_size for at in range(12)]


def is_in_float32(model: Any) -> bool:
    """For mixed precision, accelerate keeps the weights so, and wraps `forward` in an autocast."""
    return model.dtype == torch.float32 and not hasattr(model, "_original_forward")


def are_close(got: torch.Tensor, wanted: torch.Tensor, model: Any) -> bool:
    tolerance = 1e-3 if is_in_float32(model) else 5e-2
    return bool((got.float() - wanted.float()).norm() <= tolerance * wanted.float().norm())
