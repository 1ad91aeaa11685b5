"""What the items that a run lost have in common. It explains a verdict, and never changes one."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ..names import TESTED_AXES
from ..stats.comparison import Comparison
from ..stats.paired import PairedTable
from ..stats.pairing import Pair
from ..types import Item

ALPHA = 0.05  # for all the searches of a run together
_FEWEST_LOST = 6  # fewer could as well have been gained, so they are not searched


class Slice(NamedTuple):
    name: str
    model: str
    axis: str
    pairs: Sequence[Pair]  # of one suite and variant
    baseline: float
    new: float

    @property
    def change(self) -> float:
        return self.new - self.baseline


def slices_in(
    comparisons: Sequence[Comparison], item_of: Callable[[str, Pair], Item]
) -> list[Slice]:
    """The worst first."""
    parts = [
        (comparison.model, part, axes)
        for comparison in comparisons
        for part in comparison.compared.by("suite and variant").values()
        if (axes := [axis for axis in TESTED_AXES if _lost(part, axis) >= _FEWEST_LOST])
    ]
    found: dict[tuple[str, ...], Slice] = {}
    for model, part, axes in parts:
        items = [item_of(model, pair) for pair in part.pairs]
        slices = search_in(model, part, items, axes, ALPHA / len(parts))
        # A reply that is lost on two axes has one cause.
        for each in sorted(slices, key=lambda it: (it.change, it.axis != "correct")):
            found.setdefault((model, each.pairs[0].suite, each.pairs[0].variant, each.name), each)
    return sorted(found.values(), key=lambda it: (round(it.change, 9), -len(it.pairs)))


def _lost(table: PairedTable, axis: str) -> int:
    return sum(sides.new < sides.base for sides in table.column(axis).counted)


def search_in(
    model: str, table: PairedTable, items: Sequence[Item], axes: Sequence[str], alpha: float
) -> Iterator[Slice]:
    """`items` are those of the table's pairs."""
    from ..stats.slices import Result, matrix_of, search  # numpy and scipy are slow to import
    from .features import features_of

    features = features_of(items)
    matrix = matrix_of([places for _, places in features], len(items))
    for axis in axes:
        counted = table.column(axis).counted
        results = [Result(it.base, it.new, table.pairs[it.at].observation) for it in counted]
        for found in search(matrix[[it.at for it in counted]], results, alpha / len(axes)):
            sides = [counted[at] for at in found.items]
            yield Slice(
                " and ".join(features[at][0] for at in found.features),
                model,
                axis,
                [table.pairs[it.at] for it in sides],
                fmean(it.base for it in sides),
                fmean(it.new for it in sides),
            )
