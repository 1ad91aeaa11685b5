"""The `__expected` columns of promptfoo's tables."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn

from ..._util.patterns import regex
from ...checks.registry import check_types
from ...checks.text import Search
from ...errors import InputError
from ..cells import filled
from ..tables import column_key
from ..values import as_typed
from .checks import Check, check_for
from .values import FILE, NoEqualError

_COLUMN = regex(r"_expected\d*")  # as `column_key` leaves __expected
_VARIABLE = regex(r"\{\{\s*(\w+)")
# Any other text in a cell is what the reply must equal.
_CELL = regex(
    r"(?P<type>(?:not-)?(?:i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|equals"
    r"|regex|starts-with|word-count|is-refusal|is-valid-[a-z-]+|(?:agent|llm|search)-rubric"
    r"|model-graded-[a-z]+|(?:answer|conversation)-relevance|context-(?:faithfulness|re[a-z]+)"
    r"|[bg]leu|meteor|rouge-[a-z]|levenshtein|similar(?::(?:cosine|dot|euclidean))?|classifier|cost"
    r"|factuality|finish-reason|g-eval|guardrails|latency|moderation|perplexity(?:-score)?|pi"
    r"|tool-call-f1|skill-used|(?:trajectory:|trace-)[a-z-]+|webhook|javascript|python|ruby"
    r"|(?:fn|eval|grade)(?=:)))(?:\((?P<threshold>\d+(?:\.\d+)?)\))?(?::(?P<value>.*))?",
    re.DOTALL,
)
_CELL_NAMES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}


class Assertion(NamedTuple):
    type: str
    value: str | None
    threshold: float | None = None


def assertion_in(cell: str) -> Assertion:
    """A cell is TYPE, TYPE:VALUE or TYPE(THRESHOLD):VALUE."""
    parts = _CELL.fullmatch(cell)
    if not parts:
        return Assertion("equals", cell)
    return Assertion(
        _CELL_NAMES.get(parts["type"], parts["type"]),
        parts["value"] and parts["value"].strip(),
        float(parts["threshold"]) if parts["threshold"] else None,
    )


def expectation_columns(columns: Iterable[str]) -> list[str]:
    return [name for name in columns if _COLUMN.fullmatch(column_key(name))]


def checks_in_row(cells: dict[str, Any]) -> dict[str, Check]:
    """For a table that is a suite's dataset. `cells` are by `column_key`."""
    checks: dict[str, Check] = {}
    for column in expectation_columns(cells):
        if filled(cells[column]) is None:
            continue
        text = as_typed(cells[column]).strip()
        assertion = assertion_in(text)
        try:
            check = _check(assertion, cells)
        except NoEqualError as why:
            raise InputError(
                f'"{text[:60]}" is an assertion of promptfoo\'s that has no check here: {why}.\n'
                '  For plain text, write "equals:" before it.'
            ) from None
        kind = next(iter(check))
        name = kind if "contains" in kind else assertion.type.replace("-", "_")
        if name == "latency":  # which names a metric of every run
            name = "latency_limit"
        if name in checks:
            name += column.removeprefix("_expected")
        # A baseline knows a check by what is written for it, and always had this key.
        is_search = issubclass(check_types().get(kind, object), Search)
        checks[name] = {"ignore_case": False} | check if is_search else check
    return checks


def _check(assertion: Assertion, cells: dict[str, Any]) -> Check:
    def refuse(reason: str) -> NoReturn:
        raise NoEqualError(reason)

    value = assertion.value or ""
    names_a_column = any(column_key(name) in cells for name in _VARIABLE.findall(value))
    if names_a_column or value.startswith(FILE):
        refuse(
            "a dataset's cell is never a template or a path. Name the table under `tests` in a "
            "promptfoo config, and give that to llmgrade init"
        )
    return check_for(assertion.type, lambda: assertion.value, assertion.threshold, refuse)
