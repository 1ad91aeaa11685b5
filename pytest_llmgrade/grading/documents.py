"""Compare two JSON documents field by field."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ..names import EXTRA, MISSING, RIGHT, UNDECIDED, WRONG

WHOLE = "$"  # the path of a document that has no fields
ABSENT: Any = object()

Rules = Mapping[str, Mapping[str, Any]]  # a suite's `compare:`, by path
Same = Callable[[Any, Any, Mapping[str, Any]], bool | None]


class Field(NamedTuple):
    path: str  # as in lines.price, for every element of the list
    place: str  # as in lines[2].price
    state: str
    answer: Any
    target: Any

    @property
    def shown(self) -> tuple[str, str]:
        """The answer and the target. One that is absent is empty."""
        answer = "" if self.state == MISSING else _shown(self.answer)
        return answer, "" if self.state == EXTRA else _shown(self.target)

    def __str__(self) -> str:
        said = {
            MISSING: f"missing, expected {_shown(self.target)}",
            EXTRA: f"extra, {_shown(self.answer)}",
        }.get(self.state, f"{_shown(self.answer)}, expected {_shown(self.target)}")
        if self.state == UNDECIDED:
            said += " (undecided)"
        return f"{self.place}: {said}"


def _shown(value: Any) -> str:
    return json.dumps(None if value is ABSENT else value, ensure_ascii=False, default=str)[:80]


def verdict_of(fields: list[Field]) -> bool | None:
    states = {field.state for field in fields} - {RIGHT}
    return None if states == {UNDECIDED} else not states


class Comparer:
    def __init__(self, rules: Rules, same: Same) -> None:
        """`same` compares two plain values under a rule that has a kind or a tolerance."""
        self._rules, self._same = rules, same

    def fields(self, answer: Any, target: Any, path: str = "", place: str = "") -> list[Field]:
        return list(self._fields(answer, target, path, place))

    def _fields(self, answer: Any, target: Any, path: str, place: str) -> Iterator[Field]:
        rule = self._rules.get(path or WHOLE, {})
        is_blank = answer is ABSENT or answer is None
        if is_blank and rule.get("optional"):
            return

        def leaf(state: str) -> Field:
            return Field(path or WHOLE, place or WHOLE, state, answer, target)

        if target is ABSENT or (target is None and not is_blank):
            yield leaf(EXTRA)
        elif isinstance(target, dict) and (target or isinstance(answer, dict)):
            given = answer if isinstance(answer, dict) else {}
            found = [
                field
                for key in {**target, **given}
                for field in self._fields(
                    given.get(key, ABSENT), target.get(key, ABSENT), *_below(key, path, place)
                )
            ]
            # With every field optional, only the shape is left to be wrong.
            is_unseen = given is not answer and verdict_of(found)
            yield from [leaf(MISSING if is_blank else WRONG)] if is_unseen else found
        elif isinstance(target, list) and any(isinstance(part, dict) for part in target):
            given_parts = answer if isinstance(answer, list) else []
            for at, (one, other) in enumerate(self._aligned(given_parts, target, path)):
                found = self.fields(one, other, path, f"{place}[{at}]")
                yield from found
                if not found and (one is ABSENT or one is None):
                    yield leaf(MISSING)
        elif answer is ABSENT or (answer is None and target is not None):
            yield leaf(MISSING)
        else:
            equal = self._equal(answer, target, path)
            yield leaf(UNDECIDED if equal is None else RIGHT if equal else WRONG)

    def _equal(self, answer: Any, target: Any, path: str) -> bool | None:
        rule = self._rules.get(path or WHOLE, {})
        if isinstance(answer, list) and isinstance(target, list):
            if len(answer) != len(target):
                return False
            pairs = self._aligned(answer, target, path)
            results = [self._equal(one, other, path) for one, other in pairs]
            return False if False in results else None if None in results else True
        if isinstance(answer, dict) and isinstance(target, dict):
            return verdict_of(self.fields(answer, target, path))
        is_plain = not any(isinstance(v, dict | list | None) for v in (answer, target))
        if is_plain and (rule.get("kind") or rule.get("tolerance")):
            return self._same(answer, target, rule)
        return isinstance(answer, bool) == isinstance(target, bool) and bool(answer == target)

    def _aligned(self, answer: list[Any], target: list[Any], path: str) -> list[tuple[Any, Any]]:
        """Each of the target's elements with its partner, and then those that have none."""
        partners = {at: at for at in range(min(len(answer), len(target)))}
        if partners and self._rules.get(path or WHOLE, {}).get("unordered"):
            from scipy.optimize import linear_sum_assignment

            merits = [[self._merit(one, other, path) for one in answer] for other in target]
            rows, columns = linear_sum_assignment(merits, maximize=True)
            partners = dict(zip(rows.tolist(), columns.tolist(), strict=True))
        taken = set(partners.values())
        pairs = [
            (answer[partners[at]] if at in partners else ABSENT, t) for at, t in enumerate(target)
        ]
        return pairs + [(one, ABSENT) for at, one in enumerate(answer) if at not in taken]

    def _merit(self, answer: Any, target: Any, path: str) -> float:
        """A whole match counts for more than any part of one."""
        fields = self.fields(answer, target, path)
        right = sum(field.state == RIGHT for field in fields)
        return 2 if verdict_of(fields) else right / len(fields)


def _below(key: Any, path: str, place: str) -> tuple[str, str]:
    return f"{path}.{key}" if path else str(key), f"{place}.{key}" if place else str(key)


def paths_in(target: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Every path with its value, those of objects and lists too."""
    yield path or WHOLE, target
    if isinstance(target, dict):
        for key, value in target.items():
            yield from paths_in(value, _below(key, path, "")[0])
    elif isinstance(target, list):
        for value in target:
            yield from paths_in(value, path)
