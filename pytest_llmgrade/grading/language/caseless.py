"""Search without regard to letter case. Lowering the text is several times quicker than re.I."""

import re
from collections.abc import Iterator


def lowered(text: str) -> str:
    """Lower case in which every character keeps its place."""
    lower = text.lower()
    return lower if len(lower) == len(text) else text.replace("İ", "I").lower()


class Caseless:
    """The pattern is in lower case, and so is the text of its matches."""

    def __init__(self, pattern: str, flags: int = 0) -> None:
        self._pattern = re.compile(pattern, flags)

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern.search(lowered(text))

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._pattern.finditer(lowered(text))

    def findall(self, text: str) -> list[str]:
        return self._pattern.findall(lowered(text))
