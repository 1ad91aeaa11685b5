"""Whether two formulas are the same answer. Tuples, sets and intervals are compared by parts."""

import re
from fractions import Fraction
from typing import NamedTuple

from ..question import Question
from .latex import tidy
from .numerals import Quantity
from .quantities import same_quantity
from .symbolic import equivalent

_RATIONAL = re.compile(r"(-?)(?:(\d*\.?\d+)|\\frac\{(-?\d+)\}\{(\d+)\}|(\d+)/(\d+))")
_NAME = r"\\?[A-Za-z]+(?:_\{?\w+\}?)?'*(?:\([a-z]\))?"
_NAMED = re.compile(rf"({_NAME})(?:=|\\in(?![a-z]) ?)")
_NAMED_TUPLE = re.compile(r"\(((?:[a-z],)+[a-z])\)=\((.*)\)")
_MATRIX = re.compile(r"\\begin\{([pb]?matrix|array)\}(?:\{[clr]+\})?(.*?)(?:\\\\)?\\end\{\1\}")
_RELATION = re.compile(r"(<|>|\\le(?![a-z]) ?|\\ge(?![a-z]) ?)")
_BASE = re.compile(r"\(?([\dA-F.]+)\)?_\{(\d+)\}")
_DEEPEST = 6


class _Group(NamedTuple):
    brackets: str  # such as "(]"; empty for a bare list, and "{}" for a set or a union
    parts: list[str]
    names: list[str] | None = None  # for "x=3, y=4"


def same_formula(said: str, wanted: str, question: Question, depth: int = 0) -> bool | None:
    """Both must have been through `tidy`."""
    if said == wanted:
        return True
    one, other = _group(said), _group(wanted)
    if all(map(_RELATION.search, (said, wanted))) and _unknowns(said) != _unknowns(wanted):
        return False
    if one and other and depth < _DEEPEST:
        return _same_group(one, other, question, depth + 1)
    if bool(one) != bool(other) and "\\pm" not in said + wanted and not _RELATION.search(said):
        return False if one is None or "=" not in said else None
    return _same_value(*_comparable(said, wanted, question), question)


def _unknowns(latex: str) -> set[str]:
    return set(re.findall(r"[A-Za-z]", re.sub(r"\\[a-z]+", "", latex)))


def _same_value(said: str, wanted: str, question: Question) -> bool | None:
    if said == wanted:
        return True
    if any(bases := (_BASE.fullmatch(said), _BASE.fullmatch(wanted))):
        return _same_digits(said, wanted, *bases, question)
    one, other = _rational(said), _rational(wanted)
    if one is not None and other is not None:
        return same_quantity(one, other, question)
    if other is not None and len(said) > 2 and said in tidy(question.text[-2000:]):
        return None  # it equals the target only because it repeats what was to be worked out
    return equivalent(said, wanted)


def _same_digits(
    said: str,
    wanted: str,
    one: re.Match[str] | None,
    other: re.Match[str] | None,
    question: Question,
) -> bool:
    """A number's base may be left out where it is the one that was asked for."""
    if one and other:
        return one.groups() == other.groups()
    if other:
        return said == other[1]
    assert one
    asked = re.findall(r"base[ -]\$?(\w+)", question.ask)[-1:]
    return one[1] == wanted and one[2] in ("10", *asked)


def split_outside_brackets(latex: str, separator: str) -> list[str]:
    """Cut at each separator that is outside all brackets."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"[(\[{{]|[)\]}}]|{separator}", latex):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth == 0 and found[0] not in "()[]{}":
            parts.append(latex[start : found.start()])
            start = found.end()
    return [*parts, latex[start:]]


def _group(latex: str) -> _Group | None:
    if named := _NAMED_TUPLE.fullmatch(latex):
        return _Group("()", split_outside_brackets(named[2], ","), named[1].split(","))
    parts = split_outside_brackets(latex, r",|\\cup ?")
    if len(parts) > 1:
        names = [found[1] for part in parts if (found := _NAMED.match(part))]
        if len(names) == len(parts):
            parts = [_NAMED.sub("", part, 1) for part in parts]
            is_one_unknown = len({name.partition("_")[0] for name in names}) == 1
            return _Group("{}", parts) if is_one_unknown else _Group("()", parts, names)
        is_union = "\\cup" in latex or _RELATION.search(latex)
        return _Group("{}" if is_union else "", parts)
    latex = _unnamed(latex)
    if matrix := _MATRIX.fullmatch(latex.strip("()[]")):
        rows = [row.split("&") for row in matrix[2].split("\\\\")]
        if len(rows) == 1 or len(rows[0]) == 1:
            return _Group("row" if len(rows) == 1 else "vector", [c for row in rows for c in row])
        return _Group("vector", [f"[{','.join(row)}]" for row in rows])
    latex = re.sub(r"^\\langle ?(.*)\\rangle ?$", r"(\1)", latex)
    if latex.startswith("\\{") and latex.endswith("\\}"):
        latex = f"{{{latex[2:-2]}}}"
    if (
        latex[:1] in "([{"
        and latex[-1:] in ")]}"
        and len(parts := split_outside_brackets(latex[1:-1], ",")) > 1
    ):
        return _Group(latex[0] + latex[-1], parts)
    return _interval(latex)


def _interval(latex: str) -> _Group | None:
    """An inequality in one unknown, as the interval that it describes."""
    pieces = [piece.strip() for piece in _RELATION.split(latex)]
    if len(pieces) not in (3, 5) or "\\land" in latex:
        return None
    if pieces[1] in (">", "\\ge"):
        pieces = [{">": "<", "\\ge": "\\le"}.get(piece, piece) for piece in reversed(pieces)]
    if len(pieces) == 3:
        is_upper = re.fullmatch("[a-z]", pieces[0])
        pieces = ["-\\infty", "<", *pieces] if is_upper else [*pieces, "<", "\\infty"]
    low, first, unknown, second, high = pieces
    if not re.fullmatch("[a-z]", unknown) or not {first, second} <= {"<", "\\le"}:
        return None
    return _Group("(["[first != "<"] + ")]"[second != "<"], [low, high])


def _same_group(one: _Group, other: _Group, question: Question, depth: int) -> bool | None:
    shapes = {one.brackets, other.brackets}
    is_unordered = shapes <= {"", "{}"}
    is_loose = (len(shapes & {"vector", "row"}) == 1 and bool(shapes & {"()", "[]", ""})) or (
        shapes == {"", "()"} and not (one.brackets and not one.names)
    )
    if len(one.parts) != len(other.parts) and "\\pm" in "".join(one.parts + other.parts):
        return None
    if len(one.parts) != len(other.parts) or not (is_unordered or is_loose or len(shapes) == 1):
        return False
    if one.names and other.names and sorted(one.names) != sorted(other.names):
        return False
    said, wanted = (
        [part for _, part in sorted(zip(g.names, g.parts, strict=True))] if g.names else g.parts
        for g in (one, other)
    )
    results = []
    for at, part in enumerate(said):
        rivals = wanted if is_unordered else wanted[at : at + 1]
        found = [same_formula(part, rival, question, depth) for rival in rivals]
        results.append(True if True in found else None if None in found else False)
        if is_unordered and True in found:
            wanted = wanted[: found.index(True)] + wanted[found.index(True) + 1 :]
    return False if False in results else None if None in results else True


def _comparable(said: str, wanted: str, question: Question) -> tuple[str, str]:
    """Drop the "x =" or the working before a value, unless both sides are equations."""
    if "=" in said and "=" in wanted:
        return said, wanted
    if "=" in said and not _RELATION.search(said):
        first, *middle, right = said.split("=")
        # An equation is not its right side, unless its left is what was asked for.
        is_asked = not first or (right != "0" and first in tidy(question.text[-2000:]))
        is_worked_out = not re.search(r"(?<![\\a-z])[a-z]", (middle or [first])[-1])
        if is_asked or is_worked_out or re.fullmatch(_NAME, first):
            return right, wanted
    return _unnamed(said), _unnamed(wanted)


def _unnamed(latex: str) -> str:
    name = _NAMED.match(latex)
    return latex[name.end() :] if name and "=" not in latex[name.end() :] else latex


def _rational(latex: str) -> Quantity | None:
    found = _RATIONAL.fullmatch(latex) if len(latex) < 1000 else None
    if not found:
        return None
    sign = -1 if found[1] else 1
    if found[2]:
        return Quantity(sign * Fraction(found[2]), places=len(found[2].partition(".")[2]))
    top, bottom = (int(part) for part in found.groups()[2:] if part)
    return Quantity(sign * Fraction(top, bottom)) if bottom else None
