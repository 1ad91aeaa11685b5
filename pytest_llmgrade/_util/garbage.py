"""Collect garbage less often, where a run makes many objects that all stay alive."""

import gc
from collections.abc import Callable
from functools import partial

_ALLOCATIONS = 20_000  # between two collections, which would only walk those objects again


def collect_seldom() -> Callable[[], None]:
    """Gives what undoes it."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS, *thresholds[1:])
    return partial(gc.set_threshold, *thresholds)
