"""Find the quantities in a text, however they are written."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from ..._util.patterns import regex
from ..languages import Language
from ..question import Question
from ..text.markup import FACTORIAL
from ..text.words import LETTER
from .number_words import SPELT, with_digits
from .units import Unit, converted, currency, rate_at, unit_at

Exact = Fraction | int  # an int is much quicker, and most answers are whole

_NUMBER = regex(
    rf"""(?=[-+±$€£¥₹₩₽.√π\d{SPELT}]) (?<![A-Za-z0-9_.^]) (?<![A-Za-z^]-) (?<!\^\{{) (?<!\^\{{-)
    (?<![0-9][:/])
    (?P<sign>(?<![\d)%])[-+±])? (?P<currency>[$€£¥₹₩₽]\ *(?P<bracket>\((?=[\d.,]{{1,30}}\)))?)?
    (?P<sign2>-)? (?P<spelt>{SPELT})?
    (?: (?:(?P<whole>\d{{1,9}})(?:\ and)?\ +{SPELT}?)? (?P<top>\d{{1,30}}) / (?P<bottom>\d{{1,30}})
            (?![\d/]|\.\d)
      | (?P<digits>\d{{1,3}}(?:\ \d{{3}}){{1,20}}(?!\d)(?:[.,]\d{{1,30}})?
            | \d{{1,200}}(?:[.,']\d{{1,200}}){{0,20}} | \.\d{{1,200}}) (?!\d)
        (?:(?:[eE]|\ ?[x×*·]\ ?10(?:\^|\*\*)[{{(]?)(?P<exponent>[-+]?\d{{1,3}})(?!\d)[}})]?)?
      | (?=[√π]) ) (?(bracket)\))
    (?P<more> (?:\^|\*\*)[{{(]?(?P<power>-?\d{{1,3}})(?![\d./])[}})]? | {FACTORIAL}
      | \ ?√[{{(]?(?P<root>\d{{1,9}})[}})]?(?!/) | \ ?(?:π|pi\b)(?!/)
      | \ (?:squared|cubed|factorial)\b
      | (?P<unread>[\^√:/][^\s,]*\w | \ ?π/\d+ | (?:st|nd|rd|th)\b
            | -\d[\d.]*(?<!\.)(?![^=]{{0,30}}=)
            | ,?\ (?:with\ a\ )?(?:remainder|[rR])\ ?(?:of\ )?\d+ | _\{{?\d+\}}?) )?""",
    re.VERBOSE,
)
_NEXT_WORD = regex(rf"( ?)({LETTER}+)")
_LATEX_FRACTION = regex(r"(?:(\d) ?)?\\[dt]?frac ?(?:\{(-?[\d.]+)\}|(\d))(?:\{([\d.]+)\}|(\d))")
_LATEX = regex(
    r"\{,\}|\\(?:times|cdot|approx|div|sqrt|pi|pm|quad|[lg]eq?|neq?)(?![a-z]) ?|\^\{?\\circ\}?|&"
    r"|<<[^<>]{0,100}>>"
)
_LATEX_GROUPING = regex(r"(?<=\d)(?<!\b0)\{,\}(?=\d{3}(?!\d))")
_SIGNS = {
    "{,}": ",", r"\times": " × ", r"\cdot": " × ", r"\approx": " ≈ ", r"\div": " ÷ ",
    r"\sqrt": "√", r"\pi": "π ", r"\pm": "±", r"\le": "≤", r"\leq": "≤", r"\ge": "≥", r"\geq": "≥",
    r"\ne": "≠", r"\neq": "≠", r"^\circ": "°", r"^{\circ}": "°", r"\quad": " ",
}  # fmt: skip
_RATIO = regex(rf"(?<![\d.,])(\d+) (over|in|out of) {SPELT}?(\d+)\b(?![.,]\d)")
ASKS_FOR_A_SHARE = regex(r"probabilit|chance|fraction|proportion|odds|ratio\b")
_ASKS_FOR_A_RATIO = regex(r"\b(?:ratio|turnover|coverage|multiple|leverage|many times)\b")
_MULTIPLE = regex(r"(?<=\d)[x×](?!\w| ?[-+=\d])")  # "2.4x" is then no variable
_CODE_BEFORE = regex(r"\b(USD|EUR|GBP|JPY|CNY|INR|CHF|CAD|AUD|Rs\.?) $")
_AND_PARTS = regex(rf"\ and {SPELT}?(\d+)[ -]([a-z]+?)s?\b")
_NEXT_PART = regex(rf",? ?(?:and |und |y |et )?{SPELT}?(\d+(?:\.\d+)?)")
_DIRECTED = (
    r"\b(?:(?P<down>loss|lost|loses?|deficit|decreas\w+|drop\w*|fell|falls?|declin\w+|reduction"
    r"|below (?:sea|ground|par)|overdrawn|in debt)"
    r"|gain\w*|profit|increas\w+|rose|rises?|grew)\b"
)
DIRECTION = regex(_DIRECTED)
_DIRECTION_BEFORE = regex(rf"{_DIRECTED}(?: by| of)? $")
_RUNS_ON = regex(r"(?<=[a-z])\d+|['′\u0305\u0307]\S*| to the (?:power|\d).*")  # as in 5h30
_BELOW_ZERO = regex(rf" below (?:freezing|{SPELT}?0\b)")
_GROUPED = regex(r"[1-9]\d{0,2}(?:([.,' ])\d{2,3})*?([.,' ])\d{3}")
_VALUE_OPENS = regex(r"(?:^|[:=] ?|\b(?:is|was|are|were|of) )\($")  # no aside starts so
ELLIPSIS = regex(r"(?<=\d)(?:\.\.\.|…|\\[lc]?dots)")
_OVERLINE = regex(r"(\.\d{0,9})\\(?:overline|bar)\{(\d{1,9})\}")
_RECURRING = regex(r"(\d{1,30})\.(\d{0,9}?)(?:(\d)\3\3+|(\d{2,9}?)\4+)\.\.\.")
_NEXT_UNIT = regex(r" ?[%°a-z]")
_SHORT_SCALES = {"k": 10**3, "K": 10**3, "M": 10**6, "B": 10**9}


@dataclass(slots=True)
class Quantity:
    value: Exact | None  # None for what is no one number, such as 3x, 3:30 or 3 to 5
    text: str = field(default="", compare=False)
    unit: Unit | None = None
    noun: str = field(default="", compare=False)  # the word after it, if that is no known unit
    ends_clause: bool = field(default=False, compare=False)  # with that word
    scale: Exact | None = field(default=None, compare=False)  # the factor of "million" or "k"
    places: int | None = field(default=None, compare=False)  # decimals; None for an exact form
    direction: int = field(default=0, compare=False)  # -1 after "a loss of", 1 after "a gain of"
    other_sense: Exact | None = field(default=None, compare=False)  # 1,250 in another locale
    restated: tuple["Quantity", ...] = field(default=(), compare=False)
    spelt: bool = field(default=False, compare=False)

    @property
    def is_bare(self) -> bool:
        return not (self.unit or self.noun or self.direction)

    def __str__(self) -> str:
        return self.text


def size(value: Exact) -> Exact:
    """As `abs`, whose type for this union is too wide to compute with."""
    return -value if value < 0 else value


@cache
def _minus(language: Language) -> re.Pattern[str]:
    words = language.any_of(language.entries("numbers", "minus"))
    # After a number, "minus" subtracts.
    return re.compile(rf"(?<!\d )(?:{words} ?|(?:(?<=is )|(?<=[=:] )|^)- )(?=[\d${SPELT}])", re.I)


def respell(text: str, question: Question, *, alone: bool = False) -> str:
    """Write LaTeX, words and ratios in the way that `quantities` reads."""
    language = question.spoken
    if "\\" in text or "<<" in text or "{,}" in text:
        text = ELLIPSIS.sub("...", _OVERLINE.sub(r"\1\2\2\2...", text))
        text = _LATEX_FRACTION.sub(
            lambda m: f"{m[1] + ' ' if m[1] else ''}{m[2] or m[3]}/{m[4] or m[5]}", text
        )
        text = text if question.language else _LATEX_GROUPING.sub("", text)
        text = _LATEX.sub(lambda found: _SIGNS.get(found[0].strip(), ""), text)
    if (
        ("x" in text or "×" in text)
        and _MULTIPLE.search(text)
        and _ASKS_FOR_A_RATIO.search(question.ask)
    ):
        text = _MULTIPLE.sub("", text)
    if "  " in text:
        text = " ".join(text.split())
    text = with_digits(text, language, alone=alone)
    if alone or not text.isascii() or "- " in text or "inus" in text or "egative" in text:
        text = _minus(language).sub(_as_sign, text)
    if " over " in text or " in " in text or " out of " in text:
        is_share = ASKS_FOR_A_SHARE.search
        text = _RATIO.sub(
            lambda m: (
                f"{m[1]}/{m[3]}"
                if (m[2] == "over" and m.end() + 2 > len(text)) or is_share(text + question.ask)
                else m[0]
            ),
            text,
        )
    return text


def _as_sign(minus: re.Match[str]) -> str:
    """The word is a sign at the start of a value, and an operator after a word that is one."""
    before = minus.string[: minus.start()].split()[-1:]
    subtracts = minus[0].lower().startswith(("minus", "moins", "meno", "min ", "минус"))
    is_start = not before or len(before[0]) < 4 or not before[0].isalpha()
    return "-" if is_start or not subtracts or before[0] in _BEFORE_A_VALUE else minus[0]


_BEFORE_A_VALUE = ("equals", "gives", "lautet", "beträgt", "ergibt", "равно", "равен")


def quantities(text: str, question: Question) -> Iterator[tuple[int, int, Quantity]]:
    """Each with its start and end. `text` must have been through `respell`."""
    end = 0
    for found in _NUMBER.finditer(text):
        if found.start() >= end and found[0]:
            quantity = _number(found, question)
            end = _add_what_follows(quantity, text, found.end(), question.spoken)
            if quantity.places and text.startswith("...", found.end()):
                end = _add_its_period(quantity, found)
            start = _add_what_precedes(quantity, text, found.start(), question.spoken)
            quantity.text = text[start:end].replace(SPELT, "")
            is_bracketed = text.startswith(")", end) and _VALUE_OPENS.search(
                text, max(0, start - 8), start
            )
            if is_bracketed and is_in_accounts(quantity):
                quantity.direction = -1
            yield start, end, quantity


def is_in_accounts(quantity: Quantity) -> bool:
    """Whether brackets around it may be a minus: around money, a percentage or 1,250."""
    is_amount = quantity.unit is not None and quantity.unit.dimension in ("money", "share")
    return (is_amount or "," in quantity.text) and (quantity.value or 0) > 0


def _number(found: re.Match[str], question: Question) -> Quantity:
    if found[0].isdecimal():
        return Quantity(int(found[0]), places=0)
    quantity = Quantity(1, spelt=bool(found["spelt"]))
    value: Exact | None = 1
    if found["top"]:
        bottom = int(found["bottom"])
        value = int(found["whole"] or 0) + Fraction(int(found["top"]), bottom) if bottom else None
    elif found["digits"]:
        value, quantity.places, quantity.other_sense = _digits(found, question)
    if found["exponent"] and value is not None:
        value *= Fraction(10) ** int(found["exponent"])
        quantity.places = (quantity.places or 0) - int(found["exponent"])
    if found["more"] and value is not None:
        value, quantity.places = _worked_out(value, found), None
    if found["sign"] == "±":
        value = None
    elif value is not None and (found["sign"] == "-" or found["sign2"]):
        value, quantity.other_sense = -value, quantity.other_sense and -quantity.other_sense
    if found["currency"]:
        quantity.unit = currency(found["currency"][0], question.spoken)
    if found["bracket"]:  # in accounts, $(546) is a loss, or money that was paid out
        quantity.direction = -1
    quantity.value = value
    return quantity


@cache
def _decimal_sign(locale: str) -> str:
    if locale == "en":
        return "."
    from babel import Locale, UnknownLocaleError

    try:
        known = Locale.parse(locale.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        known = Locale.parse(re.split("[-_]", locale)[0].lower())
    return str(known.number_symbols["latn"]["decimal"])


def _digits(found: re.Match[str], question: Question) -> tuple[Exact | None, int, Exact | None]:
    """The value, its decimals, and its value in a locale that has the signs the other way round."""
    digits = found["digits"]
    if digits.isdecimal():
        return int(digits), 0, None
    last = max(digits.rfind("."), digits.rfind(","))
    whole, decimals = digits[:last], digits[last + 1 :]
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (last < 0 or grouped[1] == grouped[2]):
        return int(re.sub(r"\D", "", digits)), 0, None
    if last < 0 or not decimals.isdecimal():
        return None, 0, None
    if whole and not whole.isdecimal() and (digits[last] in whole or not _GROUPED.fullmatch(whole)):
        return None, 0, None  # a list, a date or a version
    units = int(re.sub(r"\D", "", whole) + decimals)
    fraction = Fraction(units, 10 ** len(decimals))
    if not grouped or grouped[1]:
        return fraction, len(decimals), None
    # One sign before three digits. Models that write German often keep English numbers.
    is_decimal = digits[last] == _decimal_sign(question.locale)
    if is_decimal and digits[last] == ",":
        is_decimal = not (found["currency"] or decimals == "000")
    if question.language or question.locale == "en":
        return (fraction, 3, None) if is_decimal else (units, 0, None)
    return (fraction, 3, units) if is_decimal else (units, 0, fraction)


def _worked_out(value: Exact, found: re.Match[str]) -> Exact | None:
    more = found["more"].strip()
    if found["unread"] or not -(10**9) < value < 10**9:
        return None
    if more in (FACTORIAL, "factorial"):
        return math.factorial(int(value)) if value == int(value) and value < 100 else None
    if found["power"] or more in ("squared", "cubed"):
        power = int(found["power"] or (2 if more == "squared" else 3))
        return Fraction(value) ** power if value else None
    return value * Fraction(math.sqrt(int(found["root"])) if found["root"] else math.pi)


def _add_its_period(quantity: Quantity, found: re.Match[str]) -> int:
    """0.333... is also a third. Returns where the number ends."""
    text, end = found.string, found.end()
    recurring = _RECURRING.fullmatch(text, found.start("digits"), end + 3)
    has_a_unit = quantity.unit or _NEXT_UNIT.match(text, end + 3)
    if has_a_unit or not (recurring and quantity.value):
        return end
    whole, fixed, period = recurring[1], recurring[2], recurring[3] or recurring[4]
    top = int(whole + fixed + period) - int(whole + fixed)
    exact = Fraction(top, (10 ** len(period) - 1) * 10 ** len(fixed))
    quantity.restated = (Quantity(exact if quantity.value > 0 else -exact),)
    return end + 3


def _add_what_follows(quantity: Quantity, text: str, end: int, language: Language) -> int:
    """Reads a multiplier, a unit and the further parts of a compound value. Returns their end."""
    if quantity.value is None or text[end : end + 1] in ".,)":
        return end
    scales = language.scales
    if (parts := _AND_PARTS.match(text, end)) and scales.get(parts[2], 1) < 1:
        quantity.value += int(parts[1]) * scales[parts[2]]
        end = parts.end()
    word = _NEXT_WORD.match(text, end + (quantity.spelt and text.startswith("-", end)))
    name = word[2] if word else ""
    if word and (factor := _factor(name, word[1], quantity, language)):
        quantity.value *= factor
        quantity.scale, quantity.places, end = factor, None, word.end()
        word = _NEXT_WORD.match(text, end)
    unit, after = unit_at(text, end, language)
    if quantity.unit and not (unit and unit.dimension == "money"):
        per, after = rate_at(text, end, language)
        unit = quantity.unit._replace(per=per)
    if unit:
        quantity.unit = unit
        end = _add_smaller_parts(quantity, unit, text, after, language)
    elif word and not word[1] and (word[2].isascii() or language.code == "en"):
        quantity.value, end = None, word.end()  # a variable, as in 3x
    elif word:
        quantity.noun = word[2].lower()
        quantity.ends_clause = text[word.end() : word.end() + 1] in ".,;)"
    if rest := _RUNS_ON.match(text, end):
        quantity.value, end = None, rest.end()
    elif (below := _BELOW_ZERO.match(text, end)) and quantity.value:
        quantity.value, end = min(quantity.value, -quantity.value), below.end()
    elif quantity.unit and (directed := DIRECTION.match(text, end + 1)):
        quantity.direction = -1 if directed["down"] else 1
    return end


def _factor(word: str, space: str, quantity: Quantity, language: Language) -> Exact | None:
    is_money = quantity.unit is not None
    if not space and (word in "kMB" or is_money) and len(word) == 1:
        return _SHORT_SCALES.get(word if word == "k" else word.upper())
    word = word.lower()
    if is_money and word == "mm":
        return 10**6
    return language.scales.get(word) or language.scales.get(word.removesuffix("s"))


def _add_smaller_parts(
    quantity: Quantity, first: Unit, text: str, end: int, language: Language
) -> int:
    """As in "2 h 30 min" and "5 feet 6 inches"."""
    while (part := _NEXT_PART.match(text, end)) and quantity.value is not None:
        unit, after = unit_at(text, part.end(), language)
        unit = Unit("inch") if not unit and first.name == "foot" else unit
        if not unit or unit == first or unit.dimension != first.dimension or unit.per:
            break
        more = converted(Fraction(part[1]), unit, first)
        if more is None or more >= 1:
            break
        quantity.value += more if quantity.value >= 0 else -more
        quantity.places, end = None, after
    return end


def _add_what_precedes(quantity: Quantity, text: str, start: int, language: Language) -> int:
    """Reads a currency's code or a direction. Returns where the quantity starts."""
    if start < 3 or not text[start - 2].isalpha():
        return start
    if code := _CODE_BEFORE.search(text, max(0, start - 4), start):
        quantity.unit = currency(code[1], language)
        return code.start()
    if directed := _DIRECTION_BEFORE.search(text, max(0, start - 16), start):
        quantity.direction = -1 if directed["down"] else 1
    return start
