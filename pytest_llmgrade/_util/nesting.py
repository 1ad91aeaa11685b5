"""The limits on data. Python's parsers accept values that it later cannot walk or print."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

from ..errors import InputError

MOST_DEPTH = 100


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return False
        level = [v for each in level for v in (each.values() if isinstance(each, dict) else each)]
    return True


def check_digits(value: Any) -> None:
    """Raises InputError if it holds a whole number that Python refuses to write out."""
    try:
        str(value)
    except ValueError:
        raise InputError(
            f"a number has more than {sys.get_int_max_str_digits():,} digits. Give it as text, "
            'as in "10^{5000}".'
        ) from None


def strings_in(value: Any) -> Iterator[str]:
    """Every text among nested values, in order."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, Mapping | list | tuple | set | frozenset):
            waiting += reversed(list(value.values() if isinstance(value, Mapping) else value))
