"""Whether two expressions, or two relations, are the same. Their values at points decide."""

import re
from collections.abc import Iterator
from fractions import Fraction

from ..._util.patterns import regex
from ..question import Question
from .latex import tidy
from .numerals import Quantity
from .quantities import same_quantity
from .symbolic import WHOLE_POINTS, Value, evaluate, rational, variables

_BASE = regex(r"(-?)\(?(?![A-F]_)([\dA-F.]+)\)?_\{(\d+|[a-z])\}")
_DECIMAL = regex(r"[-+]?\d*\.(\d+)|[-+]?\d+")
_PIECEWISE = regex(r"\||min|max|floor|ceil|mod")
_IN_RADIANS = regex(r"\\(?:sin|cos|tan|cot|sec|csc)|\\pi°")
_CONSTANT = regex(r"\+[Cc]$")
_UNIT = r"(?:[kcm]?[mgsLNJWVA]|h|ft|in)(?:/[a-z]+)?(?:\^\{\d\})?"
_MAY_BE_HUGE = regex(r"\^\{[^}]*\d\d|!|\d{30}|exp|tanh")
_MAY_BE_A_CONSTANT = regex(r"[A-Z]_|\\(?:phi|Omega)|j$")  # as F_{10} is, or else a unit
_COUNTERS = set("nmkN")
_ASKS_FOR_EXACT = regex(r"exact|fraction|radical|simpl[ei]|in terms of|closed form", re.I)
_ASKS_TO_REWRITE = regex(r"\b(?:simplify|factor\w*|expand|rationali[sz]e)\b", re.I)


def same_value(said: str, wanted: str, question: Question) -> bool | None:
    """Both must have been through `tidy`."""
    if said == wanted:
        return True
    if any(bases := (_BASE.fullmatch(said), _BASE.fullmatch(wanted))):
        return _same_digits(said, wanted, *bases, question)
    if "\\infty" in (said.lstrip("-"), wanted.lstrip("-")):
        are_known = all(text.lstrip("-") == "\\infty" or evaluate(text) for text in (said, wanted))
        return False if are_known else None
    if _repeats_the_task(said, wanted, question):
        return None
    if _CONSTANT.search(said) and _CONSTANT.search(wanted):
        said = said[:-1] + wanted[-1]
    results = []
    for one, other in _sure_readings(said, wanted):
        results.append(_same_as_written(one, other, question))
        if results[-1]:
            return None if _differ_slightly(one, other) else True
    ours, theirs = set(variables(said)), set(variables(wanted))
    # Each has a letter that the other lacks, and one may stand for the other, as d does for 2r.
    may_be_related = ours - theirs and theirs - ours and len(said + wanted) > 2
    may_be_constant = not (ours and theirs) and any(map(_MAY_BE_A_CONSTANT.match, ours | theirs))
    if None in results or may_be_related or may_be_constant:
        return None
    doubts = (_same_as_written(*pair, question) for pair in _doubtful_readings(said, wanted))
    return None if any(doubts) else False


def _differ_slightly(said: str, wanted: str) -> bool:
    """Whether they differ only beyond the digits that are compared, as e^1000 + 1 and e^1000 do."""
    if not _MAY_BE_HUGE.search(said + wanted):
        return False
    one, other = ((evaluate(text) or [None])[0] for text in (said, wanted))
    if not (one and other and one.equals(other)) or (one.is_exact and other.is_exact):
        return False
    gap = (evaluate(f"{said}-({wanted})") or [None])[0]
    return not gap or bool(gap.real or gap.imag)


def _sure_readings(said: str, wanted: str) -> Iterator[tuple[str, str]]:
    """A degree sign or a percent sign is a factor, and may also be left out."""
    bare = re.sub("[°%]", "", said), re.sub("[°%]", "", wanted)
    marks = set(re.findall("[°%]", said + wanted))
    if len(marks) == 1 and not _IN_RADIANS.search(said + wanted):
        yield bare
        if bare[0] != said and bare[1] != wanted:
            return
    yield said, wanted


def _doubtful_readings(said: str, wanted: str) -> Iterator[tuple[str, str]]:
    """What else the two may mean. To be equal only in such a reading is undecided."""
    for pattern, replacement in (
        (r"\\log(?!_)", r"\\ln"),
        (r"\\log(2|10)(?=\()", r"\\log_{\1}"),
        (r"(\\(?:ln|log|sin|cos|tan)) ?(\d*[a-z])(?=/|\\cdot)", r"\1(\2)"),
        (r"(\d+)/(\d+)(?=[A-Za-z\\(])", r"\\frac{\1}{\2}"),
        (r"(\d)(?=\\frac\{\d+\}\{\d+\})", r"\1\\cdot"),
        (r"(?<=\d)e(-\d)$", r"\\cdot10^{\1}"),
        (r"(\\(?:sin|cos|tan|cot)\(?\d+)(?![\d°.\\])", r"\1°"),
        (rf"(?<=[\d}}]){_UNIT}$(?<!^\d[a-z])", ""),
        (r"(?<!sqrt)\[([^\[\]]+)\]", r"\\lfloor \1\\rfloor "),
        (_CONSTANT.pattern, ""),
    ):
        pair = re.sub(pattern, replacement, said), re.sub(pattern, replacement, wanted)
        if pair != (said, wanted):
            yield pair
    if "\\pi" in wanted and said.isdecimal():
        yield f"{said}°", wanted
    if "\\pi" in said and wanted.isdecimal():
        yield said, f"{wanted}°"


def _repeats_the_task(said: str, wanted: str, question: Question) -> bool:
    """What was to be worked out is no answer, though it equals the target."""
    if len(said) < 3 or rational(said.rstrip("°%")) is not None:
        return False
    is_task = rational(wanted) is not None or _ASKS_TO_REWRITE.search(question.ask)
    return bool(is_task) and said in tidy(question.text[-2000:])


def _same_as_written(said: str, wanted: str, question: Question) -> bool | None:
    numbers = rational(said), rational(wanted)
    if numbers[0] is not None and numbers[1] is not None:
        return same_number(_quantity(said, numbers[0]), _quantity(wanted, numbers[1]), question)
    far = bool(_PIECEWISE.search(said + wanted))
    one = evaluate(said, far=far)
    other = one and evaluate(wanted, far=far)
    if not (one and other):
        return None
    if names := {*variables(said), *variables(wanted)}:
        result = _same_function(one, other, names)
        if result is False and all(map(_CONSTANT.search, (said, wanted))):
            gap = evaluate(f"{said[:-2]}-({wanted[:-2]})")
            return False if gap and not _is_constant(gap) else None
        return None if result and _may_part(one, other, names) else result
    assert one[0]
    assert other[0]
    if one[0].equals(other[0]):
        return True
    if one[0].imag or other[0].imag:
        return False
    answer, target = _quantity(said, one[0].real), _quantity(wanted, other[0].real)
    if question.tolerance is None and abs(one[0].real - other[0].real) * 10**11 < abs(one[0].real):
        # Nearer than a float can tell, so `same_quantity` would take them for equal.
        return None if answer.places or target.places else False
    return same_number(answer, target, question)


def _quantity(latex: str, value: Fraction) -> Quantity:
    decimal = _DECIMAL.fullmatch(latex)
    return Quantity(value, places=len(decimal[1] or "") if decimal else None)


def same_number(answer: Quantity, target: Quantity, question: Question) -> bool | None:
    result = same_quantity(answer, target, question)
    return None if result is False and _may_be_rounded(answer, target, question) else result


def _may_be_rounded(answer: Quantity, target: Quantity, question: Question) -> bool:
    """Whether one is the other to three figures or more, and the question leaves that open."""
    if question.tolerance is not None or answer.unit != target.unit:
        return False
    if target.places and _is_rounding(target, answer):
        return True
    is_open = bool(question.text) and not _ASKS_FOR_EXACT.search(question.text)
    return is_open and bool(answer.places or target.places) and _is_rounding(answer, target)


def _is_rounding(short: Quantity, long: Quantity) -> bool:
    if short.value is None or long.value is None or short.places is None:
        return False
    if long.places is not None and long.places <= short.places:
        return False
    digits, exact = short.value * 10**short.places, long.value * 10**short.places
    is_cut = short.places > 0 and digits == int(exact)
    return (abs(digits) >= 100 or short.places > 1) and (is_cut or abs(digits - exact) * 2 <= 1)


def _same_function(
    one: list[Value | None], other: list[Value | None], names: set[str]
) -> bool | None:
    """They differ if a point shows it, unless that point may lie outside the intended domain."""
    pairs = {at: (a, b) for at, (a, b) in enumerate(zip(one, other, strict=True)) if a and b}
    differing = {at: (a, b) for at, (a, b) in pairs.items() if not a.equals(b)}
    agreeing = len(pairs) - len(differing)
    if not agreeing:
        return False if len(pairs) > 2 else None
    if all(a.imag and b.imag for a, b in differing.values()):
        is_real = sum(not a.imag for a, _ in pairs.values()) > 2
        return True if agreeing > 2 and (is_real or not differing) else None
    if min(differing) >= WHOLE_POINTS:
        return True if names <= _COUNTERS else None
    for at, (a, b) in differing.items():
        is_other_branch = a.imag or b.imag or a.equals(b._replace(real=-b.real))
        if at < WHOLE_POINTS - 3 and not is_other_branch:  # only there are all variables positive
            return False
    return None


def _may_part(one: list[Value | None], other: list[Value | None], names: set[str]) -> bool:
    """Whether one changes its rule where the other does not, which no points could rule out."""
    ours, theirs = (
        {mark for value in side if value for mark in value.breaks} for side in (one, other)
    )
    return any(not (mark.startswith("step") and names <= _COUNTERS) for mark in ours ^ theirs)


def _is_constant(values: list[Value | None]) -> bool:
    known = [value for value in values if value]
    return len(known) > 2 and all(value.equals(known[0]) for value in known)


def same_relation(said: str, wanted: str) -> bool | None:
    """Two equations, or two inequalities, are the same if one is a multiple of the other."""
    (one, sign), (other, other_sign) = _against_zero(said), _against_zero(wanted)
    if not (sign and other_sign) or (sign == "=") != (other_sign == "="):
        return None
    ratios = _ratios(one, other, as_polynomial=False)
    if not _is_constant(ratios):
        ratios = _ratios(one, other, as_polynomial=True)
        if sign != "=" or not _is_constant(ratios):
            is_fraction = sign != "=" and re.search(r"/|\\frac\{[^{}]*\}\{[^{}]*[a-z]", one + other)
            return False if any(ratios) and not _is_constant(ratios) and not is_fraction else None
    ratio = next(value for value in ratios if value)
    if sign != other_sign or (sign in "<≤" and ratio.real < 0):
        return False
    if _may_part(evaluate(one) or [], evaluate(other) or [], set(variables(said))):
        return None
    # In one unknown, 2x = 10 is not yet the solution x = 5.
    is_solved = any(
        re.match(r"\\?\w+[=<>≤≥]", text) and not text[0].isdigit() for text in (said, wanted)
    )
    return None if len(variables(wanted)) < 2 and is_solved else True


def _against_zero(relation: str) -> tuple[str, str]:
    """The relation as an expression, and the sign that stands between it and zero."""
    left, *rest = re.split("([=<>≤≥≠])", relation)
    if len(rest) != 2:
        return "", ""
    sign, right = rest
    if sign in ">≥":
        left, sign, right = right, "<≤"[">≥".index(sign)], left
    return f"{left}-({right})", sign


def _ratios(one: str, other: str, *, as_polynomial: bool) -> list[Value | None]:
    tops, bottoms = (evaluate(side, as_polynomial=as_polynomial) or [] for side in (one, other))
    ratios: list[Value | None] = []
    for top, bottom in zip(tops, bottoms, strict=False):
        if top and bottom and not (top.imag or bottom.imag) and (top.real or bottom.real):
            ratio = top.real / bottom.real if bottom.real else Fraction(0)
            ratios.append(Value(ratio, is_exact=top.is_exact and bottom.is_exact))
    return ratios if any(ratio and ratio.real for ratio in ratios) else []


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
        return said == other[1] + other[2]
    assert one
    asked = re.findall(r"base[ -]\$?(\w+)", question.ask)[-1:]
    return one[1] + one[2] == wanted and one[3] in ("10", *asked)
