"""Evaluate a formula at seeded points. Sympy runs in another process, as 9^9^9^9 never returns."""

import random
import re
import threading
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ..._util.worker import NoAnswerError, Worker
from .latex import FUNCTIONS, GREEK

_START_SECONDS = 120
_ANSWER_SECONDS = 5
_NOISE = Fraction(1, 10**100)

WHOLE_POINTS = 15  # at the first points, every variable is a whole number
VARIABLE = (
    rf"(?:\\(?:vec|bar|hat|overline)\{{[A-Za-z]+\}}|\\(?i:{GREEK})(?![a-z]) ?|[A-Za-z])"
    r"(?:_\{(?:[^{}]|\{[^{}]*\})*\})?'*"
)
_TOKEN = regex(rf"‹\w+›|[ei](?![_'])|(?P<variable>{VARIABLE})|\\[A-Za-z]+")
_RATIONAL = regex(r"([-+]?)(?:(\d*\.?\d+)|\\frac\{(-?\d+)\}\{(\d+)\}|(\d+)/(\d+))")
_COMMAND = regex(
    rf"\\(?:{FUNCTIONS}|(?:sin|cos|tan)h|frac|binom|cdot|[lr](?:floor|ceil)|max|min|gcd|lcm|sum|prod"
    r"|mod)(?![A-Za-z])"
)
# The parser would read these as something else, or drop them.
_UNREADABLE = regex(
    r"[^ -~]|[=<>&]|!!|\\(?:overline|bar|dot)\{\d|\d_|(?<![A-Za-z])[AP]_\{\w+\}\^|\}[CP]_"
    r"|(?:(?<![A-Za-z])[fgh]|\\(?:phi|sigma|tau|zeta|Gamma))\("
    r"|\\frac\{d[^{}]*(?:\{\w\}\w?)?\}\{d\\?[a-z]|d[a-z]?/d[a-z]|\)'|D_\{[a-z]"  # derivatives
    r"|(?<![A-Za-z])[A-Za-z]'*\((?:\w+\)|[^()]*,)"  # a function that has no definition here
    r"|(?<![\\A-Za-z])[A-Za-z]+\d|%\d|cot\^\{-1|\^\{[^{}]*\}\^|\\vec\{\w+\}(?:\\cdot)?\\vec"
)
# It would also take 2(3) for a mixed number, and a(b) for a function.
_UNWRITTEN_PRODUCT = regex(
    r"(\\(?:frac|binom)\{\d+\}\{\d+\}|\))(?=[\d(]|\\frac|\\binom)|(\d| [a-z])(?=\(|\\binom)"
)
_OF_A_NUMBER = regex(r"(\\(?:ln|log(?:_\{\w+\})?|sin|cos|tan))([\d.]+°?)(?=/|\\cdot)")

# The parser has meanings of its own for other letters, such as d, I, T and gamma.
_PLAIN_LETTERS = "abcjklmnpqrstuvwxyz"

_lock = threading.Lock()
_idle: list[Worker] = []


class Value(NamedTuple):
    real: Fraction
    imag: Fraction = Fraction(0)
    is_exact: bool = True
    breaks: frozenset[str] = frozenset()  # of the formula that it is a value of

    def equals(self, other: "Value") -> bool:
        gap = abs(self.real - other.real) + abs(self.imag - other.imag)
        if not gap or (self.is_exact and other.is_exact):
            return not gap
        return gap <= _NOISE * (abs(self.real) + abs(self.imag))


def variables(latex: str) -> list[str]:
    """In order of appearance. The letters e and i are constants."""
    names = (token["variable"] for token in _TOKEN.finditer(latex))
    return list(dict.fromkeys(name.replace(" ", "") for name in names if name))


def renamed(latex: str, names: dict[str, str]) -> str:
    return _TOKEN.sub(lambda token: names.get(token[0].replace(" ", ""), token[0]), latex)


def rational(latex: str) -> Fraction | None:
    """The value of a plain decimal or fraction, which needs no other process."""
    parts = _RATIONAL.fullmatch(latex) if len(latex) < 1000 else None
    if not parts:
        return None
    sign = -1 if parts[1] == "-" else 1
    if parts[2]:
        return sign * Fraction(parts[2])
    top, bottom = (int(part) for part in parts.groups()[2:] if part)
    return sign * Fraction(top, bottom) if bottom else None


@lru_cache(maxsize=256)
def _samples(name: str, far: bool) -> list[str]:
    """The values that a variable takes, which are the same in every formula."""
    draw = random.Random(name)
    whole = [*draw.sample(range(1, 13), 12), -draw.randint(2, 9), draw.choice((-7, 17))]
    whole.append(draw.randint(13, 16))
    if far:
        whole[-2:] = -draw.randint(10**5, 10**6), draw.randint(10**5, 10**6)
    tops = [(5, 45), (50, 96), (100, 900), (-96, -5), (-900, 900)]
    return [*map(str, whole), *(f"{draw.randint(*top)}/97" for top in tops)]


@lru_cache(maxsize=2048)
def evaluate(
    latex: str, *, far: bool = False, as_polynomial: bool = False
) -> list[Value | None] | None:
    """Its value at each point, which is None where it has none.

    Args:
        latex: An expression that has been through `tidy`.
        far: Whether two points lie far out, where min(n, 100) is not n.
        as_polynomial: Whether to evaluate the simplest polynomial with the same zeros.

    Returns:
        None if it cannot be read whole, has no value anywhere, or takes too long.
    """
    count = len(_samples("", far))
    if (number := rational(latex)) is not None:
        return [Value(number)] * count
    latex = _OF_A_NUMBER.sub(r"\1(\2)", latex)
    latex = re.sub(r"([\d.]+)°|°", lambda d: rf"(\frac{{{d[1] or 1}\pi}}{{180}})", latex)
    latex = re.sub(r"(?<![A-Za-z])C\(([^(),]+),([^(),]+)\)", r"\\binom{\1}{\2}", latex)
    if not latex or _UNREADABLE.search(re.sub(r"\\(sum|prod)_\{.=", "", latex)):
        return None
    latex = latex.replace("%", r"\cdot\frac{1}{100}")
    if len(variables(latex)) > len(_PLAIN_LETTERS):
        return None
    names = dict(zip(variables(latex), _PLAIN_LETTERS, strict=False))
    latex = renamed(latex, {name: f" {letter}" for name, letter in names.items()})
    # Of letters, the parser would take the common divisor as of polynomials.
    if re.search(r"\\[A-Za-z]", _COMMAND.sub("", latex)) or (names and re.search("gcd|lcm", latex)):
        return None
    latex = _UNWRITTEN_PRODUCT.sub(r"\g<0>\\cdot ", latex)
    points = [
        {symbol: _samples(name, far)[at] for name, symbol in names.items()}
        for at in range(count if names else 1)
    ]
    answers, breaks = _ask([latex, points, as_polynomial]) or ([], [])
    if not any(answers):
        return None
    values = [answer and _value(frozenset(breaks), *answer) for answer in answers]
    return values * (count // len(points))


def _value(breaks: frozenset[str], is_exact: bool, *ratios: list[str]) -> Value:
    real, imag = (Fraction(int(top, 16), int(bottom, 16)) for top, bottom in ratios)
    return Value(real, imag if abs(imag) > _NOISE * abs(real) else Fraction(0), is_exact, breaks)


def _started() -> Worker:
    worker = Worker(Path(__file__).with_name("symbolic_worker.py"))
    try:
        # The first parse is slow, and must not count against a reply.
        worker.ask(["1+\\sqrt{2}", [{}], False], _START_SECONDS)
    except NoAnswerError:
        raise RuntimeError(
            "The reader of formulas did not start. Try: python -c 'import latex2sympy2_extended'"
        ) from None
    return worker


def _ask(request: list[Any]) -> Any:
    with _lock:
        worker = _idle.pop() if _idle else _started()
        try:
            answer = worker.ask(request, _ANSWER_SECONDS)
        except NoAnswerError:
            return None
        _idle.append(worker)
        return answer
