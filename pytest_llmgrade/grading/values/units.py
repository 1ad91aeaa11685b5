"""Recognise a unit by its spelling, and convert between units with pint."""

import re
import tomllib
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ..languages import Language
from ..text.words import LETTER

_PREFIXED = "m s g L Hz J cal W Wh eV V A Ω F N Pa mol"
_WORDS = regex(rf" ?((?:° ?)?{LETTER}+(?:-[Dd]ollar)?|[%‰$€£¥₹₩₽¢°])( {LETTER}+)?")
_POWER_BEFORE = regex(r" ?(?:(square|sq\.?)|cubic|cu\.?) ")
_POWER_AFTER = regex(r"\^\{?(-?[123])\}?| (squared)\b| cubed\b")
_PER = regex(r" ?/(?: ?(\())?| (?:per|an?|each|every)(?= )")
_TIMES = regex(r" ?[·⋅*×](?= ?\D)|-")
_FILLER = regex(r"(?: (?:more|fewer|less|total|full|whole|extra|additional))*")


class Unit(NamedTuple):
    name: str  # as pint has it, or a currency's code
    per: str = ""

    @property
    def dimension(self) -> str:
        return _dimensions().get(self.name, "")

    @property
    def in_words(self) -> "Unit":
        """With the one symbol spelt out that is told from its word."""
        return Unit(*(name.replace("lb", "pound") for name in self))


PERCENT = Unit("percent")
# One word with two meanings, or a loose word for an exact one.
_ALIKE = ({"pound", "GBP"}, {"degree", "degC"}, {"degree", "degF"}, {"ton", "metric_ton"})


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("units.toml").read_text(encoding="utf-8"))


@cache
def _dimensions() -> dict[str, str]:
    return {name: dimension for dimension, units in _table().items() for name in units}


@cache
def _spellings(language: Language) -> dict[str, str]:
    found = {prefix + base: prefix + base for prefix in "nμmkMG" for base in _PREFIXED.split()}
    prefixed = {
        prefix + name: prefix + name
        for prefix in ("nano", "micro", "milli", "kilo", "mega", "giga")
        for name in _table()["physics"]
    }
    for units in (prefixed, *_table().values()):
        for name, listed in units.items():
            for spelling in listed.split(", "):
                found[spelling] = name
                if len(spelling) > 2:
                    found[spelling.lower()] = found[f"{spelling.lower()}s"] = name
    return found | language.table("units")


@cache
def _unspaced(language: Language) -> re.Pattern[str]:
    return re.compile(f" ?({language.any_of(language.table('units'))})")


def _named_at(text: str, at: int, language: Language) -> tuple[str, int]:
    spellings = _spellings(language)
    if language.unspaced and (own := _unspaced(language).match(text, at)):
        return spellings[own[1]], own.end()
    if found := _WORDS.match(text, at):
        for end in (found.end(), found.end(1)):
            word = text[found.start(1) : end].strip()
            if name := spellings.get(word) or (len(word) > 2 and spellings.get(word.lower())):
                return name, end
        if text.startswith("°", found.start(1)):
            return "degree", found.start(1) + 1
    return "", at


def _powered_at(text: str, at: int, language: Language) -> tuple[str, int]:
    name, end = _named_at(text, at, language)
    if name:
        after = _POWER_AFTER.match(text, end)
        power = after and (after[1] or ("2" if after[2] else "3"))
        return (f"{name}**{power}", after.end()) if after else (name, end)
    if before := _POWER_BEFORE.match(text, at):
        name, end = _named_at(text, before.end(), language)
        return (f"{name}**{2 if before[1] else 3}", end) if name else ("", at)
    return "", at


def _product_at(text: str, at: int, language: Language, *, spaced: bool) -> tuple[str, int]:
    """As in "N·m". Below a fraction's line a space multiplies too, as in "J/mol K"."""
    factors: list[str] = []
    end = at
    while len(factors) < 4:
        name, after = _powered_at(text, at, language)
        if not name or (factors and name in _table()["money"]):
            break
        factors.append(name)
        times = _TIMES.match(text, after)
        at, end = times.end() if times else after, after
        if not (times or spaced):
            break
    return f"({'*'.join(factors)})" if len(factors) > 1 else "".join(factors), end


def unit_at(text: str, at: int, language: Language) -> tuple[Unit | None, int]:
    """The unit that starts at `at`, as in "square feet" or "km/h", and where it ends."""
    name, end = _product_at(text, at, language, spaced=False)
    if not name:
        return None, at
    per, end = rate_at(text, end, language)
    return Unit(name, per) if per else Unit(*name.split("/") if name[0] != "(" else [name]), end


def rate_at(text: str, at: int, language: Language) -> tuple[str, int]:
    """The unit in "per hour" or "/s", if that starts at `at`, and where it ends."""
    per = _PER.match(text, at)
    if not per:
        return "", at
    name, end = _product_at(text, per.end(), language, spaced="/" in per[0])
    return name, end + bool(per[1] and text.startswith(")", end)) if name else at


def currency(symbol: str, language: Language) -> Unit:
    return Unit(_spellings(language)[symbol.strip().rstrip(".")])


@cache
def _asking(language: Language) -> re.Pattern[str]:
    return re.compile(language.any_of(language.entries("asking", "unit")), re.IGNORECASE)


def asked_unit(ask: str, language: Language) -> Unit | None:
    """The unit in "How many hours ...?" or "..., in metres?"."""
    for cue in _asking(language).finditer(ask):
        filler = _FILLER.match(ask, cue.end())
        unit, _ = unit_at(ask, filler.end() if filler else cue.end(), language)
        if unit and not ask.startswith(" A ", cue.end()):
            return unit
    return None


@cache
def _registry() -> Any:
    import pint  # it takes half a second, and most runs never convert

    return pint.UnitRegistry()


def is_alike(one: Unit, other: Unit) -> bool:
    """Whether no conversion is needed. To a question in hours, "5 hours a day" is 5."""
    is_same = {one.name, other.name} in _ALIKE
    one, other = one.in_words, other.in_words
    is_same |= one.name == other.name
    # But a speed is no distance, and a density no mass.
    rate = one.per or other.per
    is_loose = one.dimension in ("money", "time") or _dimensions().get(rate) == "time"
    is_loose = is_loose and not (one.dimension == "length" and rate in ("hour", "second"))
    return is_same and (one.per == other.per or (is_loose and not (one.per and other.per)))


@lru_cache(maxsize=1024)
def converted(value: Fraction, source: Unit, wanted: Unit) -> Fraction | None:
    """The value in the wanted unit, or None if it measures something else."""
    if is_alike(source, wanted):
        return value
    if "money" in (source.dimension, wanted.dimension):
        if source.dimension != wanted.dimension or "cent" not in (source.name, wanted.name):
            return None
        return Fraction(value, 100) if source.name == "cent" else value * 100
    rates = (
        bool(source.per and wanted.per)
        or source.name == wanted.name
        or "speed" in (source.dimension, wanted.dimension)
    )
    one, other = (f"{u.name}/{u.per}" if u.per and rates else u.name for u in (source, wanted))
    try:
        return Fraction(f"{_registry().Quantity(float(value), one).to(other).magnitude:.13g}")
    except (TypeError, AttributeError, ArithmeticError, ValueError):  # pint's errors are these
        return None
