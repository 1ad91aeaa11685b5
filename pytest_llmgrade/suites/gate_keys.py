"""The keys under a suite's `gate:`."""

from typing import Any, Self

from pydantic import ValidationInfo, field_validator, model_validator

from .._util.validation import Settings, about
from ..gate.rules import LIMITS, Rule, parse_rate


class Limits(Settings):
    min: dict[str, Any] = about(
        "The gate fails if a score is below its floor. A score is a result such as `correct`, or "
        "a metric such as `recall/fraud`.",
        default_factory=dict,
    )
    max_drop: dict[str, Any] = about(
        "The gate fails if a score falls below the baseline's by more than this, and by more "
        "than chance explains. The baseline is the earlier run that `--llm-baseline` names.",
        default_factory=dict,
    )
    max: dict[str, Any] = about(
        "The gate fails if a figure is above its cap. It takes `latency` in seconds, `tokens`, "
        "`cost`, or the number that a check returns.",
        default_factory=dict,
    )
    max_rise: dict[str, Any] = about(
        "The gate fails if such a figure exceeds the baseline's by more than this share, and by "
        "more than chance explains.",
        default_factory=dict,
    )

    @field_validator(*LIMITS)
    @classmethod
    def _rates(cls, rates: dict[str, Any], field: ValidationInfo) -> dict[str, float]:
        [limit] = [each for each in LIMITS if each == field.field_name]
        return {name: parse_rate(limit, name, _plainly(rate)) for name, rate in rates.items()}

    def rules(self, tag: str | None = None) -> list[Rule]:
        return [
            Rule(limit, name, rate, tag=tag)
            for limit in LIMITS
            for name, rate in getattr(self, limit).items()
        ]


def _plainly(rate: Any) -> str:
    return f"{rate:.15f}" if isinstance(rate, float) else str(rate)  # never as 1e-05


class Gate(Limits):
    tags: dict[str, Limits] = about(
        "Rules that cover only the items with a tag. Each tag takes `min`, `max_drop`, `max` and "
        "`max_rise`.",
        default_factory=dict,
    )
    known_misses: bool = about(
        "The gate fails if the model gets an item wrong that the baseline did not, and does so "
        "again on a second try.",
        default=False,
    )

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        if not self.rules():
            raise ValueError(
                "give at least one of: min, max_drop, max, max_rise, tags, known_misses."
            )
        return self

    def rules(self, tag: str | None = None) -> list[Rule]:
        tagged = [rule for name, limits in self.tags.items() for rule in limits.rules(name)]
        known = [Rule("known_misses")] if self.known_misses else []
        return [*super().rules(), *tagged, *known]
