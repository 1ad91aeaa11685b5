"""What items can have in common: a target, a column's value, a script, a length, or words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, pairwise
from typing import Any

import numpy

from .._util.patterns import regex
from .._util.words import words_of
from ..stats.slices import FEWEST_ITEMS
from ..types import Item

Feature = tuple[str, Any]  # its name, and the places of the items that have it

# Where a range of numbers is cut: finely at its ends, since a small slice lies there.
_ENDS = (*range(1, 10), *range(10, 50, 5))
_PERCENTILES = (*_ENDS, 50, *(100 - end for end in _ENDS))
_WIDEST_GAPS = 3
_FEW_VALUES = 12
_UNSPACED = regex(r"(?<=[\u3040-\u9fff]) (?=[\u3040-\u9fff])")
_SCRIPTS = {"LATIN": "accented Latin", "CJK": "Chinese"}


def features_of(items: Sequence[Item]) -> list[Feature]:
    """The plainest kinds first."""
    texts = ["\n".join(turn.question for turn in item.questions) for item in items]
    having: dict[str, list[int]] = defaultdict(list)
    numbers: dict[str, dict[int, float]] = defaultdict(dict)
    for at, item in enumerate(items):
        for name in _categories(item):
            having[name].append(at)
        for column, cell in item.columns.items():
            with suppress(ValueError):
                numbers[column][at] = float(cell)
    for at, text in enumerate(texts):
        for name in _scripts(text):
            having[name].append(at)
    features: list[Feature] = list(having.items())
    for column, values in numbers.items():
        features += ((f"{column} {size}", places) for size, places in _ranges(values))
    lengths = _ranges(dict(enumerate(map(len, texts))))
    features += ((f"inputs of {size} characters", places) for size, places in lengths)
    features += _phrases(texts)
    return [feature for feature in features if FEWEST_ITEMS <= len(feature[1]) < len(items)]


def _categories(item: Item) -> Iterator[str]:
    if item.task:
        yield f"the task '{item.task}'"
    if item.target is not None:
        targets = item.target if item.kind == "set" and isinstance(item.target, list) else ()
        yield from dict.fromkeys(f"the target '{it}'" for it in targets or [item.target])
    yield from (f"the tag '{tag}'" for tag in dict.fromkeys(item.tags))
    yield from (f"{column} '{cell}'" for column, cell in item.columns.items())
    if item.kind:
        yield f"the kind {item.kind}"


def _scripts(text: str) -> Iterator[str]:
    if not text.isascii():
        for script in sorted(filter(None, set(map(_script_of, set(text))))):
            yield f"inputs in {script} script"
    if text.isupper():
        yield "inputs in capitals"
    if re.search(r"\d", text):
        yield "inputs with digits"


@cache
def _script_of(character: str) -> str:
    if character.isascii() or not character.isalpha():
        return ""
    script = unicodedata.name(character, "").partition(" ")[0]
    return _SCRIPTS.get(script, script.capitalize())


def _ranges(values: Mapping[int, float]) -> Iterator[Feature]:
    places, numbers = numpy.array(list(values), int), numpy.array(list(values.values()), float)
    places, numbers = places[numpy.isfinite(numbers)], numbers[numpy.isfinite(numbers)]
    cuts = numpy.unique(numbers)
    if len(cuts) > _FEW_VALUES:
        gaps = numpy.diff(numpy.arcsinh(cuts))  # by ratio, but for numbers near 0
        at_gaps = cuts[numpy.argsort(-gaps, kind="stable")[:_WIDEST_GAPS]]
        cuts = numpy.union1d(at_gaps, numpy.percentile(numbers, _PERCENTILES, method="lower"))
    for cut in cuts:
        yield f"over {cut:,.10g}", places[numbers > cut]
        yield f"at most {cut:,.10g}", places[numbers <= cut]


def _phrases(texts: Sequence[str]) -> Iterator[Feature]:
    """Each word, and then each two words in a row."""
    words = list(map(words_of, texts))
    vocabulary = list(dict.fromkeys(chain.from_iterable(words)))
    code = {word: at for at, word in enumerate(vocabulary)}
    said = numpy.fromiter(map(code.__getitem__, chain.from_iterable(words)), numpy.int64)
    items = numpy.repeat(numpy.arange(len(texts)), list(map(len, words)))
    for word, places in _common(said, items, len(texts)):
        yield f"inputs with '{vocabulary[word]}'", places
    within = items[1:] == items[:-1]
    pairs = (said[:-1] * len(vocabulary) + said[1:])[within]
    for pair, places in _common(pairs, items[1:][within], len(texts)):
        phrase = " ".join(vocabulary[word] for word in divmod(pair, len(vocabulary)))
        yield f"inputs with '{_UNSPACED.sub('', phrase)}'", places


def _common(codes: Any, items: Any, count: int) -> Iterator[tuple[int, Any]]:
    """Each code that enough items have, with those items."""
    both = numpy.sort(codes * count + items)
    codes, items = numpy.divmod(both[numpy.diff(both, prepend=-1) > 0], count)
    starts = numpy.flatnonzero(numpy.diff(codes, prepend=-1, append=-1))
    for start, end in pairwise(starts.tolist()):
        if end - start >= FEWEST_ITEMS:
            yield int(codes[start]), items[start:end]
