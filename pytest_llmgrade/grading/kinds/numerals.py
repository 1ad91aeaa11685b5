"""Find the numbers in a text, however they are written. Nothing is ever evaluated."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from ..language.caseless import Caseless

_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SMALL_NUMBERS = {word: value for value, word in enumerate(_ONES)} | {
    word: 20 + 10 * at for at, word in enumerate(_TENS)
}
_SCALES = {
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8"}

_SMALL = "|".join(sorted(SMALL_NUMBERS, key=len, reverse=True))
_SCALE = "|".join(_SCALES)
_NUMBER = re.compile(
    rf"""(?<![\w.^]) (?P<sign>(?<![\d)%])-|minus\s|negative\s)?
    (?P<currency>[$€£¥₹]\s?)? (?P<sign2>-)?
    (?:
        (?:(?P<whole>\d{{1,9}})\s)? (?P<top>\d{{1,30}}) / (?P<bottom>\d{{1,30}}) (?![\d/]|\.\d)
      | (?P<digits>\d{{1,3}}(?:\.\d{{3}})+,\d{{1,30}}
            | \d{{1,3}}(?:,\d{{2,3}}){{0,20}},\d{{3}}(?!\d)(?:\.\d{{1,30}})?
            | \d{{1,3}}(?:[ \u202f\u00a0']\d{{3}}){{1,20}}(?!\d)(?:\.\d{{1,30}})?
            | \d{{1,200}}(?:\.\d{{1,200}}|,\d{{1,2}}(?![\d,]))? | \.\d{{1,200}}) (?!\d)
        (?:(?:e|\s?[x×*]\s?10\^\{{?)(?P<exponent>[-+]?\d{{1,3}})(?!\d)\}}?)?
        (?:\s?(?P<scale>{_SCALE})\b|(?P<k>k)\b)?
      | (?P<words>(?:a(?=\s(?:{_SCALE}|half))|{_SMALL})
            (?:(?:[\s-]|(?<=d)\sand\s)(?:{_SMALL}|{_SCALE})){{0,14}})
        (?:[\s-](?P<part>{"|".join(_PARTS)})s?|(?P<and_half>\sand\sa\shalf))?\b
        (?:\s(?P<then_scale>{_SCALE})\b)?
    )
    (?P<percent>\s?(?:%|per\s?cent\b))?""",
    re.VERBOSE | re.IGNORECASE,
)
_START = Caseless(rf"\d+|[-.$€£¥₹]|\b(?:minus|negative|a|{_SMALL})\b")
_LATEX_FRACTION = re.compile(r"(\d)?\s?\\[dt]?frac\s*\{(-?[\d.]+)\}\s*\{([\d.]+)\}")
_RESPELT = re.compile(r"[−–½⅓⅔¼¾⅛]|\{,\}|\\times|\\cdot|\\approx|<<[^<>]{0,100}>>")
_RESPELLINGS = {"−": "-", "–": "-", "{,}": ",", "\\times": "×", "\\cdot": "×", "\\approx": "≈"}
_BELOW_ZERO = re.compile(r"(?: degrees?| ?°[CF]?)? below zero")
_UNIT = re.compile(r"\s?(°\s?[CF]?|[A-Za-z]+(?:/[a-z]+)?)")
# A number that is part of a power, a root, a time, an ordinal or a name is not one by itself.
_ENTANGLED = re.compile(
    r"\^|:\d|/\d|!\s?=|\.\d|(?:st|nd|rd|th)\b|\s?(?:\\?pi\b|π|\\?sqrt|√)|[²³]| (?:squared|cubed"
    r"|factorial|to the)\b"
)
_ENTANGLED_BEFORE = re.compile(r"(?:\d[:/]|\^[{(]|(?:sqrt|√)[{(]?|[A-Za-z]-)$")


@dataclass(frozen=True)
class Numeral:
    value: Fraction
    percent: bool = False
    text: str = field(default="", compare=False)
    unit: str = field(default="", compare=False)
    next_word: str = field(default="", compare=False)  # with the space before it, if any
    scale: int = field(default=1, compare=False)
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    spelt: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return self.text


def respell(text: str) -> str:
    """Write LaTeX and typographic forms in the way that `numerals` reads."""
    if "frac" in text:
        text = _LATEX_FRACTION.sub(lambda m: f"{m[1] or ''} {m[2]}/{m[3]}", text).replace("- ", "-")
    return _RESPELT.sub(
        lambda m: f" {_VULGAR[m[0]]}" if m[0] in _VULGAR else _RESPELLINGS.get(m[0], ""), text
    ).strip()


def numerals(text: str) -> list[Numeral]:
    """`text` must have been through `respell`."""
    found = []
    for match in _matches(text):
        start, end = match.span()
        if _ENTANGLED.match(text, end) or _ENTANGLED_BEFORE.search(text, max(0, start - 6), start):
            continue
        scale = (
            1000
            if match["k"]
            else _SCALES.get((match["scale"] or match["then_scale"] or "").lower(), 1)
        )
        value = _magnitude(match)
        if value is None:
            continue
        value = value if scale == 1 else value * scale
        is_negative = match["sign"] or match["sign2"] or _BELOW_ZERO.match(text, end)
        unit = _UNIT.match(text, end)
        found.append(
            Numeral(
                value=-value if is_negative else value,
                percent=bool(match["percent"]),
                text=text[start:end].replace(match["currency"] or "\0", ""),
                unit=(match["currency"] or "").strip() or (unit[1] if unit else ""),
                next_word=unit[0] if unit else "",
                scale=scale,
                start=start,
                end=end,
                spelt=bool(match["words"]),
            )
        )
    return found


def _matches(text: str) -> Iterator[re.Match[str]]:
    """The full pattern is slow, so it is tried only where a number can start."""
    position = 0
    for start in _START.finditer(text):
        if start.start() >= position and (match := _NUMBER.match(text, start.start())):
            position = match.end()
            yield match


def _magnitude(match: re.Match[str]) -> Fraction | None:
    if match["top"]:
        bottom = int(match["bottom"])
        return int(match["whole"] or 0) + Fraction(int(match["top"]), bottom) if bottom else None
    if match["words"]:
        whole = Fraction(
            _spelt(match["words"].lower()), _PARTS.get((match["part"] or "").lower(), 1)
        )
        return whole + Fraction(1, 2) * bool(match["and_half"])
    digits = match["digits"]
    if digits.isdecimal() and not match["exponent"]:
        return Fraction(int(digits))
    if re.search(r",\d{1,2}$|\.\d{3},", digits):  # a decimal comma
        digits = digits.replace(".", "").replace(",", ".")
    return Fraction(re.sub(r"[^\d.]", "", digits)) * Fraction(10) ** int(match["exponent"] or 0)


def _spelt(text: str) -> int:
    total = group = 0
    for word in re.split(r"[\s-]+", text):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += 1 if word == "a" else SMALL_NUMBERS.get(word, 0)
    return total + group
