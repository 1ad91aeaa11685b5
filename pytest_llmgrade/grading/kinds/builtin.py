"""The built-in kinds, added through the same hook that a third party uses."""

from .base import Kind
from .boolean import Boolean
from .choice import Choice
from .collection import List, Set
from .date import Date
from .identifier import Identifier
from .math import Math
from .month import Month
from .number import Number
from .structured import Json
from .text import Text

KINDS = {
    kind.name: kind()
    for kind in (Boolean, Choice, Number, Math, Text, Date, Month, Identifier, List, Set, Json)
}


def llmgrade_kinds() -> list[Kind]:
    return list(KINDS.values())
