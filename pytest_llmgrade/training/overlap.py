"""Find a suite's questions in training data, whatever their letter case, spacing or punctuation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._util.nesting import strings_in
from .._util.words import Words, words_of
from ..suites.rows import Row
from ..types import Item

NEAR = 0.7  # of a question's own phrases

_PHRASE = 5  # words
_LABEL = (("q",), ("question",), ("problem",), ("user",), ("input",), ("human",))
_SHORTEST_CONTAINED = 8  # fewer words are easily a part of another question


class Leak(NamedTuple):
    item: Item
    match: str  # "exact", "contained" or "near"
    share: float
    where: str


def _phrases(words: Words) -> set[Words]:
    return set(zip(*(words[start:] for start in range(_PHRASE)), strict=False))


class Index:
    """Of a suite's questions."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.questions = [words_of(item.question) for item in items]
        self.whole: dict[Words, list[int]] = defaultdict(list)
        for at, words in enumerate(self.questions):
            self.whole[words].append(at)
        self.whole.pop((), None)
        uses = Counter(phrase for words in self.whole for phrase in _phrases(words))
        self.owners: dict[Words, list[int]] = defaultdict(list)
        self.sizes = []
        self.has_own_phrases = []
        for at, words in enumerate(self.questions):
            # A phrase that several questions have is their template, and shows nothing.
            phrases = sorted(_phrases(words), key=lambda phrase: (uses[phrase], phrase))
            own = [phrase for phrase in phrases if uses[phrase] <= 2]
            for phrase in own or phrases[:3]:
                self.owners[phrase].append(at)
            self.sizes.append(len(own or phrases[:3]))
            self.has_own_phrases.append(len(own) >= 2 * _PHRASE)

    def matches(self, row: Row) -> Iterator[tuple[int, str, float]]:
        texts = list(strings_in(row.values))
        fields = list(map(words_of, texts))
        lines = (words_of(line) for text in texts if "\n" in text for line in text.splitlines())
        for words in (*fields, *lines):
            unlabelled = words[1:] if words[:1] in _LABEL else words
            for at in self.whole.get(words) or self.whole.get(unlabelled) or ():
                yield at, "exact", 1.0
        phrases = set().union(*map(_phrases, fields))
        hits = Counter(at for phrase in phrases for at in self.owners.get(phrase, ()))
        for at, count in hits.items():
            share, question = count / self.sizes[at], self.questions[at]
            is_whole = share == 1 and len(question) >= _SHORTEST_CONTAINED
            if is_whole and any(f" {' '.join(question)} " in f" {' '.join(f)} " for f in fields):
                yield at, "contained", share
            elif share >= NEAR and self.has_own_phrases[at]:
                yield at, "near", share


def find_leaks(items: Sequence[Item], rows: Iterable[Row]) -> list[Leak]:
    """Each item's closest match. The rows are read once, and not kept."""
    index, best = Index(items), dict[int, Leak]()

    def closeness(leak: Leak) -> tuple[int, float]:
        return ("near", "contained", "exact").index(leak.match), leak.share

    for row in rows:
        for at, match, share in index.matches(row):
            leak = Leak(items[at], match, share, row.where)
            best[at] = max(best.get(at, leak), leak, key=closeness)
    return [best[at] for at in sorted(best)]
