"""Find the sets of items, each with a feature or two in common, that lost more than the rest.

As in SliceLine (Sagadeeva and Boehm, 2021), the items are a sparse matrix of features, and a slice
is a conjunction of them. Each must then pass an exact test, corrected for the whole search.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy
from scipy import sparse

from .intervals import scipy_special
from .significance import fisher_p_value, p_value

FEWEST_ITEMS = 5
_MOST_ROUNDS = 5
_MOST_REFINED = 20  # the likeliest features, which are tried with every other
_FALL_ALPHA = 0.02


class Result(NamedTuple):
    """Of one item."""

    base: float
    new: float
    observation: Hashable


class Found(NamedTuple):
    features: tuple[int, ...]
    items: list[int]


def matrix_of(members: Sequence[Any], items: int) -> Any:
    """From the places of each feature's items."""
    starts = numpy.cumsum([0, *map(len, members)])
    places = numpy.concatenate([numpy.empty(0, int), *members])
    return sparse.csc_array((numpy.ones(len(places)), places, starts), (items, len(members)))


def search(features: Any, results: Sequence[Result], alpha: float) -> Iterator[Found]:
    """If the losses are scattered, the chance of finding any slice is at most `alpha`.

    Of features that explain as much, the first is taken.
    """
    sizes = Counter(result.observation for result in results if result.base)
    # Only what the baseline had right can be lost, and a group's items weigh as one together.
    at_risk = numpy.array([1 / sizes[it.observation] if it.base else 0 for it in results])
    is_lost = numpy.array([it.new < it.base for it in results])
    by_item = features.tocsr()
    # A slice that gains as much as it loses is only hard. The more a run gains, the more such
    # slices it has, and the likelier it is that one of them has only lost.
    gained = len({it.observation for it in results if it.new > it.base})
    fall_alpha = _FALL_ALPHA / max(1, gained / FEWEST_ITEMS)
    for _ in range(_MOST_ROUNDS if features.shape[1] else 0):
        weights = numpy.column_stack([at_risk * is_lost, at_risk])
        chosen = _likeliest(features, by_item, weights)
        items = numpy.flatnonzero(features[:, list(chosen)].sum(axis=1) == len(chosen))
        chance = _chance(weights[items].sum(axis=0), weights.sum(axis=0))
        if chance * _rivals(features.shape[1], len(chosen)) > alpha / 2:  # half goes to the pairs
            return
        losses = Counter[Hashable]()
        for result in (results[at] for at in items.tolist()):
            losses[result.observation] += result.base - result.new  # type: ignore[assignment]
        if p_value([max(-1, min(1, loss)) for loss in losses.values()]) <= fall_alpha:
            yield Found(chosen, items.tolist())
        at_risk[items] = 0  # the next slice must explain other losses


def _rivals(features: int, together: int) -> int:
    return max(1, math.comb(features, together))


def _likeliest(features: Any, by_item: Any, weights: Any) -> tuple[int, ...]:
    """A pair must be so much likelier than one feature as there are more pairs to choose from."""
    count, whole = features.shape[1], weights.sum(axis=0)
    singles = _log_ratios(features.T @ weights, whole)
    ranked = numpy.argsort(-singles, kind="stable")[:_MOST_REFINED].tolist()
    best: tuple[int, ...] = (ranked[0],)
    most = singles[ranked[0]] + math.log(_rivals(count, 2) / count) + 1
    for first in (first for first in ranked if singles[first] > 0):
        items = features.indices[features.indptr[first] : features.indptr[first + 1]]
        pairs = _log_ratios(by_item[items].T @ weights[items], whole)
        if pairs.max() > most:
            best, most = tuple(sorted((first, int(pairs.argmax())))), pairs.max()
    return best


def _log_ratios(parts: Any, whole: Any) -> Any:
    """How much likelier each part's losses are at a rate of its own (Kulldorff, 1997)."""
    xlogy = scipy_special().xlogy

    def fit(lost: Any, items: Any) -> Any:
        lost, kept = numpy.maximum(lost, 0), numpy.maximum(items - lost, 0)
        return xlogy(lost, lost) + xlogy(kept, kept) - xlogy(lost + kept, lost + kept)

    ratios = numpy.zeros(len(parts))
    above = numpy.flatnonzero(parts[:, 0] * whole[1] > whole[0] * parts[:, 1] + 1e-9)
    ratios[above] = fit(*parts[above].T) + fit(*(whole - parts[above]).T) - fit(*whole)
    return ratios.round(9)


def _chance(part: Any, whole: Any) -> float:
    """Of so many losses or more in the part, by Fisher's test. Fractions count against it."""
    lost = math.floor(part[0] + 1e-6)
    size, all_lost, items = (math.ceil(count - 1e-6) for count in (part[1], *whole))
    return fisher_p_value(lost, size, all_lost, items)
