"""Run as a script by symbolic.py: reads a formula and points, and writes its value at each."""

import faulthandler
import json
import sys
from typing import Any

import sympy
from latex2sympy2_extended import latex2sympy

_DIGITS = 120
_LARGEST = sympy.Float(2) ** 200_000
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
        return formula.replace(_is_odd_root_of_negative, lambda root: -((-root.base) ** root.exp))


def _is_odd_root_of_negative(part: Any) -> bool:
    """People mean the real root, and sympy a complex one."""
    is_root = part.is_Pow and part.exp.is_Rational and part.exp.p == 1 and part.exp.q % 2
    return bool(is_root and part.base.is_negative)


def _polynomial(formula: Any) -> Any:
    """The simplest polynomial with the same zeros."""
    return sympy.sqf_part(sympy.numer(sympy.cancel(formula)), *formula.free_symbols)


def _value(formula: Any, point: dict[str, str]) -> list[Any] | None:
    """Whether it is exact, and its real and imaginary parts as ratios of hexadecimal numbers."""
    try:
        number = formula.xreplace({s: sympy.Rational(point[s.name]) for s in formula.free_symbols})
        parts = (number, sympy.S.Zero) if number.is_Rational else number.n(_DIGITS).as_real_imag()
        ratios = []
        for part in parts:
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
    except Exception:
        return None
    return [_value(formula, point) for point in points]


def main() -> None:
    for line in sys.stdin:
        # If the parent is killed, nobody else would end an endless evaluation.
        faulthandler.dump_traceback_later(_ORPHAN_SECONDS, exit=True)
        print(json.dumps(_values(*json.loads(line))), flush=True)
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
