"""How often the search for slices names one by chance, finds a planted one, and how long it takes.

The inputs are real: Banking77's messages, and GSM8K's problems for the time on longer texts. The
baseline is the simplest search: the one word with the highest share of losses, by an uncorrected
Fisher test.
"""

import csv
import json
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from data import data_path
from scipy.stats import hypergeom

from pytest_llmgrade._util.words import words_of
from pytest_llmgrade.runs.slices import ALPHA, search_in
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.paired import PairedTable
from pytest_llmgrade.stats.pairing import Pair
from pytest_llmgrade.types import Item

ITEMS, PLANTED, RUNS, RUNS_BY_CHANCE = 800, 40, 100, 400
RIGHT, FLIPS = 0.9, 0.04  # the baseline's share, and how much of it is lost whatever the cause

# Each changes an item, given whether the cause touches it.
CAUSES = {
    "a word": lambda it, hit, draw: with_words(it, "urgently" if hit else "", draw),
    "a phrase": lambda it, hit, draw: with_words(
        it, "red flag" if hit else draw.choice(["red", "flag", "flag red", ""]), draw
    ),
    "length": lambda it, hit, draw: replace(
        it, input=" ".join([it.input] * 25) if hit else it.input
    ),
    "script": lambda it, hit, draw: with_words(
        it, "".join(draw.choices("абвгдежзик", k=5)) if hit else "", draw
    ),
    "the target": lambda it, hit, draw: replace(it, target="rare") if hit else it,
    "a column": lambda it, hit, draw: replace(
        it, columns={"channel": "phone" if hit else draw.choice(["web", "app"])}
    ),
    "two together": lambda it, hit, draw: two_together(it, hit, draw),
}


def with_words(item, words, draw):
    parts = item.input.split()
    parts.insert(draw.randrange(len(parts) + 1), words)
    return replace(item, input=" ".join(parts))


def two_together(item, hit, draw):
    has_word, is_phone = (True, True) if hit else draw.choice([(1, 0), (0, 1), (0, 0), (0, 0)])
    item = with_words(item, "urgently" if has_word else "", draw)
    return replace(item, columns={"channel": "phone" if is_phone else "web"})


def table_of(items, base, new):
    return PairedTable(
        [
            Pair("s", item.id, "", [Outcome({"correct": then})], [Outcome({"correct": now})])
            for item, then, now in zip(items, base, new, strict=True)
        ]
    )


def ours(items, base, new):
    found = search_in("m", table_of(items, base, new), items, ["correct"], ALPHA)
    return [{pair.item for pair in it.pairs} for it in sorted(found, key=lambda it: it.change)]


def best_word(items, base, new):
    right = [
        (set(words_of(it.input)), now)
        for it, then, now in zip(items, base, new, strict=True)
        if then
    ]
    having = Counter(word for words, _ in right for word in words)
    lost = Counter(word for words, now in right if not now for word in words)
    words, all_lost = list(lost), sum(not now for _, now in right)
    chances = hypergeom.sf(
        [lost[w] - 1 for w in words], len(right), all_lost, [having[w] for w in words]
    )
    chance, word = min(zip(chances, words, strict=True))
    return [{it.id for it in items if word in words_of(it.input)}] if chance <= ALPHA else []


def results(draw, chances_of_loss):
    base = [draw.random() < RIGHT for _ in chances_of_loss]
    new = [
        draw.random() > loss if then else draw.random() < 0.2
        for then, loss in zip(base, chances_of_loss, strict=True)
    ]
    return base, new


def by_chance(pool):
    print(f"runs that name a slice, of {RUNS_BY_CHANCE}: ours, and the best word")
    for world in ("4% lost", "20% lost", "the same model, guessing on a fifth of the targets"):
        named = Counter()
        for seed in range(RUNS_BY_CHANCE):
            draw = Random(f"{world}, run {seed}")
            items = draw.sample(pool, ITEMS)
            base, new = results(draw, [0.2 if "20" in world else FLIPS] * ITEMS)
            if "guessing" in world:
                hard = draw.sample(sorted({it.target for it in pool}), 15)
                base, new = (
                    [draw.random() < (0.5 if it.target in hard else 0.99) for it in items]
                    for _ in range(2)
                )
            named.update(way for way in (ours, best_word) if way(items, base, new))
        print(f"  {world}: {named[ours]}, {named[best_word]}")


def planted(pool):
    print(f"runs in which the cause comes first, of {RUNS}: ours, and the best word")
    for name, change in CAUSES.items():
        cells = []
        for loss in (0.85, 0.5):
            first = Counter()
            for seed in range(RUNS):
                draw = Random(f"{name} {loss}, run {seed}")
                drawn = enumerate(draw.sample(pool, ITEMS))
                items = [change(item, at < PLANTED, draw) for at, item in drawn]
                touched = {item.id for item in items[:PLANTED]}
                base, new = results(draw, [loss] * PLANTED + [FLIPS] * (ITEMS - PLANTED))
                for way in (ours, best_word):
                    found = next(iter(way(items, base, new)), set())
                    first[way] += len(found & touched) >= 0.8 * len(found | touched)
            cells.append(f"{first[ours]}, {first[best_word]} if it loses {loss:.0%}")
        print(f"  {name}: {'; '.join(cells)}")


def timed(name, pool):
    draw = Random(0)
    items = [
        replace(item, id=str(at), columns={"size": str(draw.random()), "shop": str(at % 30)})
        for at, item in enumerate(islice(cycle(pool), 10_000))
    ]
    table = table_of(items, *results(draw, [0.8 if at % 30 < 3 else FLIPS for at in range(10_000)]))
    table.column("correct")  # the gate has worked it out
    started = time.perf_counter()
    found = list(search_in("m", table, items, ["correct"], ALPHA))
    print(f"10,000 items of {name}: {len(found)} slices in {time.perf_counter() - started:.2f} s")


def main():
    with data_path("banking77/test.csv").open(encoding="utf-8") as file:
        pool = [Item(str(at), *row) for at, row in enumerate(list(csv.reader(file))[1:])]
    with data_path("gsm8k/train.jsonl").open(encoding="utf-8") as file:
        problems = [Item("", json.loads(line)["question"]) for line in file]
    timed("GSM8K", problems)
    timed("Banking77", pool)
    by_chance(pool)
    planted(pool)


if __name__ == "__main__":
    main()
