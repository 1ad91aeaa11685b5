"""Sets of real numbers, written as intervals, inequalities, unions or set-builder notation."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ..._util.patterns import regex
from ..question import Question
from .expressions import same_value
from .latex import bracketed, split_outside_brackets
from .symbolic import VARIABLE, evaluate, variables

_FLIPPED = dict(zip("<>≤≥=≠", "><≥≤=≠", strict=True))
_SIGN = regex("([<>≤≥=≠])")
_ONLY_IN_A_REGION = regex(r"[<>≤≥≠∪∩∖ℝ]|\\emptyset|\\infty[,)\]]|^[a-z]∈[(\[][^∈]*$")
_BUILDER = regex(r"([^|:]+?)(?:∈ℝ)?[|:](.*[<>≤≥=≠∈].*)")
_MEMBER = regex(rf"({VARIABLE})[∈=]")
_ASKS_FOR_WHOLE_NUMBERS = regex(r"integer|natural|whole number", re.IGNORECASE)
_DEEPEST = 12


class Region(NamedTuple):
    """The numbers that stand in a relation to `end`, or a combination of other regions."""

    # A relation, "all", "any" or "not". With "listed", commas may stand for "all" or for "any".
    operator: str
    parts: tuple["Region", ...] = ()
    end: str = ""

    def leaves(self) -> Iterator["Region"]:
        if self.end:
            yield self
        for part in self.parts:
            yield from part.leaves()

    def members(self, points: set[Fraction], ends: dict[str, Fraction]) -> set[Fraction]:
        if self.end:
            end = ends[self.end]
            signs = {
                point: "<≤≠" if point < end else ">≥≠" if point > end else "=≤≥" for point in points
            }
            return {point for point in points if self.operator in signs[point]}
        parts = [part.members(points, ends) for part in self.parts]
        shared, united = points.intersection(*parts), set[Fraction]().union(*parts)
        combined = {"all": shared, "any": united, "listed": shared or united}
        return combined.get(self.operator, points - united)


def is_region(latex: str) -> bool:
    """Whether it could be nothing else. "(1,5)" is also a point."""
    is_half_open = bracketed(re.split("[=∈]", latex)[-1])[0] in ("(]", "[)")
    return is_half_open or bool(_ONLY_IN_A_REGION.search(latex))


def without_builder(latex: str) -> str:
    """{x | x > 2} as x > 2, and {2k | k > 0} as 2k, k > 0."""
    brackets, inside = bracketed(latex)
    builder = _BUILDER.fullmatch(inside) if brackets == "{}" else None
    if not builder:
        return latex
    is_variable = re.fullmatch(rf"{VARIABLE}|\([a-z,]+\)", builder[1])
    return builder[2] if is_variable else f"{builder[1]},{builder[2]}"


def unknown_of(latex: str) -> str:
    """The variable that the relations are about, or "" if there is none."""
    sides = re.split(r"[<>≤≥=≠∈∧∨∪,;]", re.sub(r"\|([a-z])\|", r"\1", latex))
    names = [side.strip() for side in sides if re.fullmatch(VARIABLE, side) and variables(side)]
    if middle := re.search(rf"[<>≤≥]({VARIABLE})[<>≤≥]", latex):
        return middle[1].strip()
    if not (names and re.search("[<>≤≥=≠∈]", latex)):
        return ""
    return "x" if "x" in names else max(names, key=names.count)


def region(latex: str, unknown: str, depth: int = 0) -> Region | None:
    """None unless all of it is understood, and the unknown stands alone in every relation."""
    if depth > _DEEPEST or not latex:
        return None
    has_relation = bool(re.search("[<>≤≥≠]", latex))
    for separator, operator in (
        ("[∨∪]", "any"),
        ("[,;]", "listed" if has_relation else "any"),
        ("∧", "all" if has_relation else "any"),
        ("∩", "all"),
        (r"∖|(?<=ℝ)-", "without"),
    ):
        texts = split_outside_brackets(latex, separator)
        if len(texts) > 1:
            parts = [part for text in texts if (part := region(text, unknown, depth + 1))]
            if len(parts) < len(texts):
                return None
            if operator == "without":
                return Region("all", (parts[0], Region("not", tuple(parts[1:]))))
            return Region(operator, tuple(parts))
    if (member := _MEMBER.match(latex)) and member[1].strip() == unknown:
        return region(latex[member.end() :], unknown, depth + 1)
    if (condition := without_builder(latex)) != latex:
        return region(condition, unknown_of(condition), depth + 1)
    if latex in ("ℝ", "R", "\\emptyset"):
        return Region("any" if latex == "\\emptyset" else "all")
    brackets, inside = bracketed(latex)
    ends = split_outside_brackets(inside, "[,;]")
    if brackets in ("()", "(]", "[)", "[]") and len(ends) == 2:
        low, high = ">≥"[brackets[0] == "["], "<≤"[brackets[1] == "]"]
        return _bounded([(low, ends[0]), (high, ends[1])])
    if brackets:
        return region(inside, unknown, depth + 1) if brackets == "{}" or len(ends) == 1 else None
    return _solved(latex, unknown) if _SIGN.search(latex) else _bounded([("=", latex)])


def _solved(relation: str, unknown: str) -> Region | None:
    pieces = [piece.strip() for piece in _SIGN.split(relation)]
    if len(pieces) == 3 and pieces[0] == f"|{unknown}|":
        _, sign, end = pieces
        sides = Region(sign, end=end), Region(_FLIPPED[sign], end=f"-({end})")
        return Region("all" if sign in "<≤≠" else "any", sides)
    bounds = []
    for left, sign, right in zip(pieces[:-1:2], pieces[1::2], pieces[2::2], strict=True):
        if unknown not in (left, right):
            return None
        bounds.append((sign, right) if left == unknown else (_FLIPPED[sign], left))
    return None if any(unknown in variables(end) for _, end in bounds) else _bounded(bounds)


def _bounded(bounds: list[tuple[str, str]]) -> Region | None:
    parts = []
    for sign, end in bounds:
        if end == ("\\infty" if sign in "<≤" else "-\\infty") and sign not in "=≠":
            continue
        if not end:
            return None
        if "±" in end and sign in "=≠":
            both = tuple(Region(sign, end=end.replace("±", either)) for either in "+-")
            parts.append(Region("any" if sign == "=" else "all", both))
        else:
            parts.append(Region(sign, end=end))
    return Region("all", tuple(parts))


def same_region(said: Region, wanted: Region, question: Question) -> bool | None:
    """They are tried at every end, between the ends and beyond them."""
    targets = list(dict.fromkeys(leaf.end for leaf in wanted.leaves()))
    stands_for, is_sure = dict(zip(targets, targets, strict=True)), True
    for end in dict.fromkeys(leaf.end for leaf in said.leaves() if leaf.end not in targets):
        results = [same_value(end, target, question) for target in targets]
        stands_for[end] = targets[results.index(True)] if True in results else end
        is_sure = is_sure and (True in results or None not in results)
    values = {end: evaluate(text) for end, text in stands_for.items()}
    if not all(values.values()):
        return None
    has_parameter = any(map(variables, stands_for.values()))
    results = []
    for at in range(12 if has_parameter else 1):
        here = {end: value[at] for end, value in values.items() if value}
        ends = {end: value.real for end, value in here.items() if value and not value.imag}
        if len(ends) < len(here):
            continue
        marks = sorted(set(ends.values())) or [Fraction(0)]
        points = {marks[0] - 1, *marks, marks[-1] + 1, *((a + b) / 2 for a, b in pairwise(marks))}
        one, other = said.members(points, ends), wanted.members(points, ends)
        if one or other or not ends:
            results.append(one == other)
    if len(set(results)) != 1 or not is_sure:
        return None
    if results[0]:
        return True
    # Of whole numbers, 1 ≤ n ≤ 3 and 0 < n < 4 and {1, 2, 3} are the same.
    if _ASKS_FOR_WHOLE_NUMBERS.search(question.text) and not has_parameter:
        near = {Fraction(int(mark) + step) for mark in marks for step in (-2, -1, 0, 1, 2)}
        for least in (min(near), 1):
            whole = {point for point in near if point >= least}
            if said.members(whole, ends) == wanted.members(whole, ends):
                return None
    return False
