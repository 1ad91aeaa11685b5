"""Run as a script by symbolic.py: reads [answer, target] lines, and writes true, false or null."""

import faulthandler
import json
import sys
from typing import Any

import sympy
from latex2sympy2_extended import latex2sympy
from latex2sympy2_extended.latex2sympy2 import ConversionConfig
from math_verify import verify

# math-verify rounds to 6 places by default, which makes 0.0000001 equal to 0.0000004.
_PLACES = 30
_ORPHAN_SECONDS = 30
_STATEMENTS = (sympy.Rel, sympy.And)


def _parse(latex: str) -> Any:
    """Unlike math_verify.parse, this fails rather than fall back to a number in the text."""
    value = latex2sympy(
        latex,
        normalization_config=None,
        conversion_config=ConversionConfig(lowercase_symbols=False),
    )
    decimals = value.atoms(sympy.Float)
    with sympy.evaluate(False):
        return value.xreplace({number: sympy.Rational(str(number)) for number in decimals})


def _compare(answer: str, target: str) -> bool | None:
    try:
        said, wanted = _parse(answer), _parse(target)
        if isinstance(said, _STATEMENTS) != isinstance(wanted, _STATEMENTS):
            return None  # math-verify would take an equation for its right side
        same = verify(
            wanted, said, float_rounding=_PLACES, timeout_seconds=None, raise_on_error=True
        )
        if same and all(getattr(each, "is_number", False) for each in (said, wanted)):
            # math-verify takes any two very small numbers for equal, so compare their ratio.
            ratio = sympy.N(said.doit() / wanted.doit(), _PLACES)
            return ratio is sympy.nan or bool(abs(ratio - 1) < 1e-20)
        return bool(same)
    except Exception:
        return None


def main() -> None:
    for line in sys.stdin:
        # If the parent is killed, nobody else would end an endless comparison.
        faulthandler.dump_traceback_later(_ORPHAN_SECONDS, exit=True)
        print(json.dumps(_compare(*json.loads(line))), flush=True)
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
