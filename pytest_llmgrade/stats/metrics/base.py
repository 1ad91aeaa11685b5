"""What a metric is."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

SHARE = 0.0, 1.0
UNBOUNDED = -math.inf, math.inf


class Sums(NamedTuple):
    """The scores that a metric is made of, each added up over the trials.

    The arrays are numpy's. Their last axis runs over `names`, and any axis before it over
    resamples, so a metric reduces the last axis only.

    Attributes:
        names: The scores that match the metric's `columns`, such as "recall/fraud".
        totals: For each, the sum of its values times their weights.
        weights: For each, the sum of its weights. For most scores that is the number of trials.
    """

    names: Sequence[Any]
    totals: Any
    weights: Any

    @property
    def means(self) -> Any:
        """Each score's own metric. It is NaN for a score with no weight."""
        return self.totals / self.weights


@dataclass(frozen=True)
class Metric:
    """A figure that rules can name, and that reports and the history show.

    Attributes:
        name: What a rule calls it: one word, which may have underscores.
        columns: The scores that it is made of, where "recall/*" stands for each class's. By
            default it is the one score of its own name.
        value: A function from the `Sums` of those scores to the metric. By default it is their
            weighted mean.
        range: The least and the greatest value that the scores and the metric can have.
        higher_is_better: Set this to False for a figure such as an error rate.
        description: A few words that reports put beside the name.
    """

    name: str
    columns: Sequence[str] = ()
    value: Callable[[Sums], Any] | None = None
    range: tuple[float, float] = SHARE
    higher_is_better: bool = True
    description: str = ""

    @property
    def is_share(self) -> bool:
        return self.range == SHARE

    @property
    def patterns(self) -> Sequence[str]:
        return [self.columns] if isinstance(self.columns, str) else self.columns or [self.name]


@dataclass(frozen=True)
class Percentile(Metric):
    """Its `Sums` have a column for each value that its one score takes, the least first."""


@dataclass(frozen=True)
class Fitted(Metric):
    """A model's estimate, which knows its own interval better than resampling does."""

    interval: Callable[[Sums], tuple[float, float]] | None = None
