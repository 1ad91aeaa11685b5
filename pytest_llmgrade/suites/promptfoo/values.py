"""Values as JavaScript prints them, and the error for what has no equal in a suite."""

import json
from typing import Any

FILE = "file://"


class NoEqualError(Exception):
    """A suite cannot say this. The message names no value, since one may be a key."""


def printed(value: Any) -> str:
    if isinstance(value, dict):
        raise NoEqualError("it prints a whole object")
    if isinstance(value, list):
        return ",".join(map(printed, value))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
