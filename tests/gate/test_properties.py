"""A worse reply, or a lost one, never turns a block into a pass."""

import random
from dataclasses import replace

import pytest

from pytest_llmgrade.suites.rules import Rule
from pytest_llmgrade.types import MUST_PASS

from ..support.made_up import Row, decide

WORSE = {".": "uvwe-", "u": "we-", "v": "we-", "w": "e-"}
RULES = [
    Rule("max_drop", "correct", 0.1),
    Rule("max_drop", "correct", 0.3),
    Rule("max_drop", "passed", 0.2, suite="a"),
    Rule("max_drop", "correct", 0.4, tag="legal"),
    Rule("min", "correct", 0.6),
    Rule("min", "correct", 0.5, tag="legal"),
    Rule("known_misses"),
]


def mix(draw):
    tries, rows = (draw.choice((1, 1, 1, 3)), draw.choice((1, 1, 1, 2))), []
    for suite in "ab"[: draw.randint(1, 2)]:
        rate, trouble = draw.choice((1, 0.9, 0.7)), draw.choice((0, 0.05, 0.15, 0.3))
        for _ in range(draw.choice((6, 15, 40))):
            usual = "." if draw.random() < rate else draw.choice("wwu")
            base, new = (
                "".join(draw.choice(odd) if draw.random() < share else usual for _ in range(count))
                for odd, share, count in zip(
                    ("w.ue", "www.uv-"), (0.05, trouble), tries, strict=True
                )
            )
            base, new = draw.choices([(base, new), (" ", new), (base, " ")], (40, 1, 1))[0]
            tags = draw.choices([(), ("legal",), (MUST_PASS,)], (60, 20, 1))[0]
            rows.append(Row(base, new, suite, draw.choice("xxxy"), tags))
    return rows


def worsened(draw, rows):
    at = draw.choice([at for at, row in enumerate(rows) if set(row.new) & set(WORSE)])
    row = rows[at]
    place = draw.choice([place for place, letter in enumerate(row.new) if letter in WORSE])
    new = row.new[:place] + draw.choice(WORSE[row.new[place]]) + row.new[place + 1 :]
    if row.base != " " and draw.random() < 0.15:
        new = " "
    return [*rows[:at], replace(row, new=new), *rows[at + 1 :]], f"{row} -> {new!r}"


@pytest.mark.parametrize("seed", range(4))
def test_a_model_that_only_gets_worse_never_passes_after_a_block(seed):
    draw, crossings = random.Random(seed), 0
    for _ in range(40):
        rows, rules = mix(draw), draw.sample(RULES, draw.choice((1, 1, 2)))
        allows = draw.random() < 0.4
        was = decide(rows, rules, allows)
        for _ in range(min(8, len(rows) // 2)):
            rows, change = worsened(draw, rows)
            now = decide(rows, rules, allows)
            assert now.blocks or not was.blocks, (change, was.sentence, now.sentence)
            crossings += now.blocks and not was.blocks
            was = now
    assert crossings  # or the mixes were too good, or too bad, to show anything


@pytest.mark.parametrize("tries", [(1, 1), (5, 1), (1, 5)])
def test_one_model_on_both_sides_seldom_fails(tries):
    draw, rule = random.Random(0), [Rule("max_drop", "correct", 0)]

    def rows():
        letters = (["".join(draw.choices(".w", (95, 5), k=n)) for n in tries] for _ in range(50))
        return [Row(*sides) for sides in letters]

    assert sum(decide(rows(), rule).status == "fail" for _ in range(200)) <= 10
