"""The built-in kinds, added through the same hook that a third party uses."""

from .base import Kind
from .boolean import Boolean
from .call import Call
from .choice import Choice
from .code import Code
from .collection import List
from .date import Date, Month
from .identifier import Identifier
from .label import Label
from .math import Math
from .number import Number
from .sets import Set
from .sql import Sql
from .structured import Json
from .text import Text

KINDS = {
    kind.name: kind()
    for kind in (
        *(Boolean, Choice, Label, Number, Math, Text, Date, Month),
        *(Identifier, List, Set, Json, Code, Call, Sql),
    )
}


def llmgrade_kinds() -> list[Kind]:
    return list(KINDS.values())
