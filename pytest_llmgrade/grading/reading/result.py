"""What the reader finds."""

from dataclasses import dataclass
from typing import Any, Literal


class _Nothing:
    def __str__(self) -> str:
        return "None"


NOTHING = _Nothing()  # the answer "there is no such thing", which is not the lack of an answer


@dataclass(frozen=True, slots=True)
class Reading:
    # "tentative" is an answer that counts only on the lenient reading.
    status: Literal["answer", "tentative", "none", "unclear"]
    rule: str
    evidence: str = ""
    value: Any = None
    end: int = 0  # where in the text the evidence ends
