"""A rubric of several weighted criteria."""

from collections.abc import Sequence
from dataclasses import replace

from .._util.validation import REQUIRED, WithShortForm, about
from ..types import Check


class Criterion(WithShortForm):
    text_key = "text"

    text: str = about(
        "What the reply must do to meet this criterion.", default=REQUIRED, min_length=1
    )
    weight: float = about(
        "How much this criterion counts beside the others.", default=1, gt=0, allow_inf_nan=False
    )


def weighed(whole: Check, parts: Sequence[Check]) -> Check:
    """Its value is the share of the weight that is met."""
    assert whole.asked
    weights = [weight for _, weight in whole.asked["criteria"].values()]
    met, still_open = (
        sum(weight for weight, part in zip(weights, parts, strict=True) if part.held is held)
        / sum(weights)
        for held in (True, None)
    )
    least = whole.asked["at_least"] - 1e-9
    held = True if met >= least else None if met + still_open >= least else False
    notes = (f"{part.name.partition('/')[2]}: {part.note}" for part in parts if not part)
    return replace(
        whole, held=held, note="" if held else "; ".join(notes), value=None if held is None else met
    )
