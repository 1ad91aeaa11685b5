"""Run as a script by symbolic.py: reads a formula and points, and writes its values and breaks."""

import faulthandler
import json
import sys
from itertools import combinations
from typing import Any

import sympy
from latex2sympy2_extended import latex2sympy

_DIGITS = 120
_LARGEST = sympy.Float(2) ** 200_000
_MOST_DIGITS = 2000  # how far sympy may go to tell a small difference from zero
_LONGEST_PERIOD = 12  # the sample points go through every remainder up to this
_ORPHAN_SECONDS = 30


def _parse(latex: str) -> Any:
    """This fails on what it cannot read whole."""
    formula = latex2sympy(latex, normalization_config=None)
    if not isinstance(formula, sympy.Expr) or formula.is_Matrix:
        raise TypeError(latex)
    exact = {number: sympy.Rational(str(number)) for number in formula.atoms(sympy.Float)}
    with sympy.evaluate(False):
        formula = formula.xreplace(
            exact | {s: sympy.I for s in formula.free_symbols if s.name == "i"}
        )
        return formula.replace(_is_odd_root, _real_root)


def _is_odd_root(part: Any) -> bool:
    is_root = part.is_Pow and part.exp.is_Rational and part.exp.q > 1 and part.exp.q % 2
    return bool(is_root and not part.base.has(sympy.I) and part.base.is_real is not False)


def _real_root(root: Any) -> Any:
    """Of a negative number, people mean the real root, and sympy a complex one."""
    return sympy.sign(root.base) ** root.exp.p * abs(root.base) ** root.exp


def _polynomial(formula: Any) -> Any:
    """The simplest polynomial with the same zeros."""
    return sympy.sqf_part(sympy.numer(sympy.cancel(formula)), *formula.free_symbols)


def _breaks(formula: Any, point: dict[str, str]) -> list[str]:
    """What decides where the formula changes its rule, as x+5 does in |x+5|.

    Each is known by its size at one point, which is the same however it is written.
    """
    switches, breaks = [], []
    for part in sympy.preorder_traversal(formula):
        if not part.free_symbols:
            continue
        if isinstance(part, sympy.Max | sympy.Min):
            switches += [one - other for one, other in combinations(part.args, 2)]
        elif isinstance(part, sympy.Abs) or (
            part.is_Pow and part.exp.is_Rational and part.exp.q > 1
        ):
            switches.append(part.args[0])
        elif isinstance(part, sympy.floor | sympy.ceiling):
            sort = "step" if _has_short_period(part.args[0]) else part.func.__name__
            breaks.append((sort, part.args[0]))
        elif isinstance(part, sympy.asin | sympy.acos | sympy.atan | sympy.Mod):
            switches.append(part)
    for switch in switches:
        for side in sympy.together(switch).as_numer_denom():
            breaks += [("", factor) for factor, _ in sympy.factor_list(side)[1]]
    values = {s: sympy.Rational(point[s.name]) for s in formula.free_symbols}
    return [f"{sort}{abs(part.subs(values)).n(15)}" for sort, part in breaks if part.free_symbols]


def _has_short_period(step: Any) -> bool:
    period = sympy.denom(sympy.together(step))
    is_simple = step.is_polynomial() and len(step.free_symbols) == 1
    return bool(is_simple and period.is_Integer and period <= _LONGEST_PERIOD)


def _value(formula: Any, point: dict[str, str]) -> list[Any] | None:
    """Whether it is exact, and its real and imaginary parts as ratios of hexadecimal numbers."""
    try:
        number = formula.xreplace({s: sympy.Rational(point[s.name]) for s in formula.free_symbols})
        near = number if number.is_Rational else number.n(_DIGITS, maxn=_MOST_DIGITS)
        ratios = []
        for part in near.as_real_imag():
            if not (part.is_Number and part.is_finite):
                return None
            if part and not 1 / _LARGEST < abs(part.n(5)) < _LARGEST:
                return None
            # What cancels to zero comes back with no digit of precision.
            ratio = sympy.Rational(part) if part.is_comparable else sympy.S.Zero
            ratios.append([hex(ratio.p), hex(ratio.q)])
    except Exception:
        return None
    return [bool(number.is_Rational), *ratios]


def _values(latex: str, points: list[dict[str, str]], as_polynomial: bool) -> list[Any] | None:
    try:
        formula = _parse(latex).doit()
        if as_polynomial:
            formula = _polynomial(formula)
        breaks = _breaks(formula, points[-1])
    except Exception:
        return None
    return [[_value(formula, point) for point in points], breaks]


def main() -> None:
    for line in sys.stdin:
        # If the parent is killed, nobody else would end an endless evaluation.
        faulthandler.dump_traceback_later(_ORPHAN_SECONDS, exit=True)
        print(json.dumps(_values(*json.loads(line))), flush=True)
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
