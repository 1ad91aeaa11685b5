"""Names for metrics that both MLflow and Weights & Biases take."""

import re
from collections import Counter
from collections.abc import Mapping

from ..records.format import digest

_LONGEST_PART = 100  # bytes. MLflow allows 250 for the whole, and a trainer adds a prefix


def with_legal_keys(metrics: Mapping[str, float]) -> dict[str, float]:
    """Words and underscores, with a slash after a section. No two are alike in letter case."""
    names = {key: _legal(key) for key in metrics}
    uses = Counter(name.casefold() for name in names.values())

    def distinct(key: str) -> str:
        name = names[key]
        is_taken = uses[name.casefold()] > 1 and key != name.casefold()
        return f"{name}_{digest(key)[:6]}" if is_taken else name

    return {distinct(key): value for key, value in metrics.items()}


def _legal(key: str) -> str:
    parts = (re.sub(r"\W+", "_", part).encode()[:_LONGEST_PART] for part in key.split("/", 1))
    name = "/".join(part.decode(errors="ignore") or "_" for part in parts)
    return f"_{name}" if name[0].isdigit() else name
