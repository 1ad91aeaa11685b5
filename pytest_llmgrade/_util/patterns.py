"""Regular expressions that are compiled on first use.

The package has hundreds, and a run needs few of them. To compile all was a third of its import.
"""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # later calls go straight to it
        return found


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For a module's constant. Call its methods, as the functions of `re` do not take it."""
    return cast(re.Pattern[str], _LazyPattern(pattern, flags))
