"""The limit on nested data. Python's parsers accept depths that later overflow its stack."""

from typing import Any

MOST_DEPTH = 100


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return False
        level = [v for each in level for v in (each.values() if isinstance(each, dict) else each)]
    return True
