"""Find a fault in a suite's `compare:` before a model is asked anything."""

from collections.abc import Mapping

from ..errors import InputError, unknown
from ..grading.documents import Rules, paths_in
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_named
from ..grading.kinds.structured import Document, same_field
from ..grading.values.quantities import allowance
from ..types import Item
from .variant import Where, blaming


def check_field_rules(rules: Rules, items: list[Item], where: Where) -> None:
    if not rules:
        return
    values: dict[str, list[tuple[Item, object]]] = {}
    for item in items:
        for target in AnswerKey.of(item).accepted if item.kind == "json" else ():
            for path, value in paths_in(target.data) if isinstance(target, Document) else ():
                values.setdefault(path, []).append((item, value))
    for path, rule in rules.items():
        with blaming(where(("compare", path))):
            if not values:
                raise InputError("`compare` is for the kind json, and no item is of that kind.")
            if path not in values:
                raise InputError(unknown("field", path, values)[:400])
            _check(rule, values[path])


def _check(rule: Mapping[str, object], values: list[tuple[Item, object]]) -> None:
    kind = kind_named(str(rule.get("kind") or "number")).name
    if rule.get("tolerance"):
        allowance(str(rule["tolerance"]), 0)
        if kind != "number":
            raise InputError(f"a tolerance is for numbers, and the kind is {kind}.")
    if rule.get("unordered") and not any(isinstance(value, list) for _, value in values):
        raise InputError("`unordered` is for a list, and this field is none.")
    if rule.get("kind") or rule.get("tolerance"):
        for item, value in values:
            try:
                if isinstance(value, dict):
                    raise InputError("this field is an object. Give a rule for a field inside it.")
                if not isinstance(value, list | None):
                    same_field(item.language, value, value, rule)
            except InputError as error:
                raise InputError(f"for the item {item.id}, {error}") from None
