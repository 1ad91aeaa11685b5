"""Set a test set aside, and keep its near-duplicates out of what is left for training."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, LCSseq

from .._util.words import Words, words_of
from ..errors import InputError
from ..records.format import digest
from ..suites.item_keys import BESIDE_THE_INPUT
from ..suites.rows import Row
from ..types import Item
from .overlap import Index

_CLOSED = ("label", "boolean", "choice")
_CONTEXT = BESIDE_THE_INPUT["context"]
_SHORTER = 0.6  # a question that is so much of another, word for word, is that one padded out
_SHORTEST_MISSPELT = 5  # letters
_ALIKE = 0.8  # the cosine of two questions, in which a word weighs by its rarity
_SPELT_ALIKE = 0.87  # the share of their letters that two questions have in common
_MOST_ALIKE = 5  # rows. More than that share a template, and not a question


class Split(NamedTuple):
    test: list[Row]
    train: list[Row]


def split(rows: Sequence[Row], items: Mapping[str, Item], size: int, seed: int) -> Split:
    """`items` are by their row's place. A row that is no item can only be trained on."""
    questions = {place: words_of(item.question) for place, item in items.items()}
    chosen = _stratified(items, size, seed)
    near = _near_duplicates(questions, chosen)
    index = Index([items[place] for place in chosen])
    rest = (row for row in rows if row.where not in chosen and row.where not in near)
    train = [row for row in rest if not any(index.matches(row))]
    if not train:
        raise InputError(
            f"every other row is nearly the same as one of the {size:,} for the test, so none is "
            "left for training. Give a smaller --holdout."
        )
    return Split([row for row in rows if row.where in chosen], train)


def _stratified(items: Mapping[str, Item], size: int, seed: int) -> set[str]:
    """Each task and class gets its share, and as far as the size allows, at least one item."""
    strata: dict[tuple[str, str], list[str]] = defaultdict(list)
    seen = set[str]()
    for place in sorted(items, key=lambda place: digest([seed, items[place].asked])):
        item = items[place]
        asked = digest([words_of(item.question), item.choices, item.fields.get(_CONTEXT)])
        if asked not in seen:
            seen.add(asked)
            label = str(item.target).casefold() if item.kind in _CLOSED else ""
            strata[item.task, label].append(place)
    if size >= len(seen):
        raise InputError(
            f"there are {len(seen):,} different questions, which leaves none for training. Give a "
            "smaller --holdout."
        )
    # Seats go as in Sainte-Lague's method, after a first one for each stratum of two or more.
    claims = sorted(
        (bool(taken or len(places) < 2), (taken + 0.5) / len(places), digest(stratum), place)
        for stratum, places in strata.items()
        for taken, place in enumerate(places)
    )
    return {place for *_, place in claims[:size]}


def _numbers_in(words: Words) -> Words:
    return tuple(word for word in words if any(map(str.isdigit, word)))


def _near_duplicates(questions: Mapping[str, Words], chosen: set[str]) -> set[str]:
    """Those that are too short for the search by phrases. With other numbers, it is another one."""
    by_numbers: dict[Words, list[str]] = defaultdict(list)
    for place in questions.keys() - chosen:
        by_numbers[_numbers_in(questions[place])].append(place)
    uses = Counter(word for words in questions.values() for word in set(words))
    weights = {word: math.log(len(questions) / count) ** 2 for word, count in uses.items()}
    tested: dict[Words, list[Words]] = defaultdict(list)
    for place in chosen:
        tested[_numbers_in(questions[place])].append(questions[place])
    near = set[str]()
    for numbers, own in tested.items():
        others = _Questions({place: questions[place] for place in by_numbers[numbers]}, weights)
        for words in filter(None, own):
            near.update(others.edits_of(words), others.rewordings_of(words))
    return near


class _Questions:
    def __init__(self, questions: dict[str, Words], weights: Mapping[str, float]) -> None:
        self._questions, self._weights = questions, weights
        self._texts = {place: " ".join(words) for place, words in questions.items()}
        self._sizes = {place: self._size(words) for place, words in questions.items()}
        self._having: dict[str, list[str]] = defaultdict(list)
        for place, words in questions.items():
            for word in set(words):
                self._having[word].append(place)

    def _size(self, words: Words) -> float:
        return math.fsum(map(self._weights.__getitem__, set(words)))

    def edits_of(self, words: Words) -> list[str]:
        """With a few words more or fewer, or with a slip of the pen."""
        overlapping = process.extract_iter(
            words, self._questions, scorer=LCSseq.normalized_similarity, score_cutoff=_SHORTER
        )
        padded = [
            place
            for other, _, place in overlapping
            if LCSseq.similarity(words, other) == min(len(words), len(other))
        ]
        slips = process.extract_iter(
            " ".join(words), self._texts, scorer=OSA.distance, score_cutoff=1
        )
        return padded + [
            place
            for _, _, place in slips
            if max(map(len, set(words) ^ set(self._questions[place])), default=0)
            >= _SHORTEST_MISSPELT
        ]

    def rewordings_of(self, words: Words) -> list[str]:
        size, candidates = self._size(words), set[str]()
        left = size
        for word in sorted(set(words), key=self._weights.__getitem__, reverse=True):
            if left < _ALIKE**2 * size:  # the commoner words alone cannot make two questions alike
                break
            candidates.update(self._having.get(word, ()))
            left -= self._weights[word]
        alike = [
            place
            for place in candidates
            if self._size(tuple(set(words) & set(self._questions[place])))
            >= _ALIKE * math.sqrt(size * self._sizes[place])
        ]
        spelt_alike = process.extract_iter(
            " ".join(words),
            self._texts,
            scorer=Indel.normalized_similarity,
            score_cutoff=_SPELT_ALIKE,
        )
        found = alike, [place for _, _, place in spelt_alike]
        return [place for places in found if len(places) <= _MOST_ALIKE for place in places]
