import random

import pytest

from pytest_llmgrade.runs.slices import ALPHA, search_in
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.paired import PairedTable
from pytest_llmgrade.stats.pairing import Pair
from pytest_llmgrade.types import Item

from ..support.bank import Bank, messages


def with_transfers(count=200):
    rows = messages(count)
    for row in rows[::10]:
        row["input"] = f"Transfer {row['input']}"
    return rows


def is_transfer(row):
    return "Transfer" in row["input"]


def test_every_report_says_what_the_losses_share(project, llmgrade):
    bank = Bank(project, with_transfers())
    bank.release(misses=lambda row: row["id"] in ("m0", "m10"))
    result = bank.candidate("new", is_transfer, "--llm-markdown=pr.md")

    said = "inputs with 'transfer': 20 items, from 90% to 0% on correct"
    assert result.ret == 1
    assert said in result.text
    assert project.summary["slices"] == [
        {"name": "inputs with 'transfer'", "items": 20, "change": pytest.approx(-0.9)}
    ]
    comment = (project.path / "pr.md").read_text()
    assert said in comment
    assert 'Lost on correct: "Transfer ' in comment
    assert said in " ".join(llmgrade("compare", "base.jsonl", "new.jsonl", "-v").text.split())


def test_a_slice_changes_no_verdict_and_scattered_losses_have_none(project):
    bank = Bank(project, with_transfers(), "gate: {max_drop: {correct: 30%}}")
    bank.release()
    assert project.summary["slices"] == []

    assert bank.candidate("a", is_transfer).ret == 0
    assert len(project.summary["slices"]) == 1
    lost = random.Random(1).sample(bank.rows, 20)
    assert "share" not in bank.candidate("b", lost.__contains__).text
    assert project.summary["slices"] == []


def test_a_column_slices_from_the_record_alone_and_free_text_is_not_stored(project, llmgrade):
    rows = messages(200)
    for n, row in enumerate(rows):
        row |= {"meta": {"channel": "phone" if n % 10 == 3 else "web"}, "email": f"c{n}@x.example"}
    bank = Bank(project, rows)
    bank.release()
    bank.candidate("new", lambda row: row["meta"]["channel"] == "phone")
    (project.path / "bank.jsonl").unlink()

    llmgrade("compare", "base.jsonl", "new.jsonl")

    assert [it["name"] for it in project.summary["slices"]] == ["meta.channel 'phone'"]
    assert "x.example" not in (project.path / "new.jsonl").read_text()


def found(items, base, new):
    def tries(held, item):
        return [Outcome({"correct": bool(held)}, group=item.group)]

    pairs = [
        Pair("s", item.id, "", tries(then, item), tries(now, item))
        for item, then, now in zip(items, base, new, strict=True)
    ]
    slices = search_in("m", PairedTable(pairs), items, ["correct"], ALPHA)
    return [(each.name, len(each.pairs)) for each in slices]


def planted(change, seed=0):
    """It changes 20 of 400 items, and they are lost, with 2% of the rest."""
    draw, rows = random.Random(seed), messages(400, seed)
    items = [Item(**(row | change(row, n, n % 20 == 0))) for n, row in enumerate(rows)]
    new = [n % 20 and draw.random() > 0.02 for n in range(400)]
    return found(items, [True] * 400, new)


def added(words):
    return {"input": words}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        (lambda r, n, hit: {"target": "fraud"} if hit else {}, "the target 'fraud'"),
        (lambda r, n, hit: {"tags": ["vip"] if hit else []}, "the tag 'vip'"),
        (lambda r, n, hit: added(r["input"] + " да" * hit), "inputs in Cyrillic script"),
        (lambda r, n, hit: added(r["input"].upper()) if hit else {}, "inputs in capitals"),
        (lambda r, n, hit: added(r["input"] * (20 if hit else 1)), "inputs of over 60 characters"),
        (lambda r, n, hit: {"columns": {"age": str(n % 50 + 100 * hit)}}, "age over 49"),
        (
            lambda r, n, hit: added(r["input"] + (" top up" if hit else " up top")),
            "inputs with 'top up'",
        ),
        (
            lambda r, n, hit: added(r["input"] + (" 转账" if hit else " 账转")),
            "inputs with '转账'",
        ),
        (
            lambda r, n, hit: {"columns": {"plan": "ab"[n % 4 == 0], "os": "xy"[n % 5 == 0]}},
            "plan 'b' and os 'y'",
        ),
    ],
)
def test_each_kind_of_cause_is_named(change, name):
    assert planted(change) == [(name, 20)]


def test_two_causes_are_both_named():
    rows = messages(400)
    words = [("alpha ", "beta ", *[""] * 18)[n % 20] for n in range(400)]
    items = [Item(r["id"], word + r["input"]) for r, word in zip(rows, words, strict=True)]

    names = found(items, [True] * 400, [not word for word in words])

    assert sorted(names) == [("inputs with 'alpha'", 20), ("inputs with 'beta'", 20)]


@pytest.mark.parametrize("world", ["scattered", "a hard part", "groups"])
def test_chance_seldom_names_a_slice(world):
    rows, named = messages(300), 0
    for seed in range(40):
        draw = random.Random(seed)
        items = [Item(r["id"], r["input"], r["target"]) for r in rows]
        base = [draw.random() < 0.9 for _ in rows]
        new = [held and draw.random() < 0.9 for held in base]
        if world == "a hard part":  # the model is the same, and guesses on one target
            base, new = (
                [it.target != "login" or draw.random() < 0.5 for it in items] for _ in range(2)
            )
        elif world == "groups":  # the ten questions on a passage fall together
            items = [Item(r["id"], f"p{n // 10}", group=str(n // 10)) for n, r in enumerate(rows)]
            fallen = draw.sample(range(30), 3)
            new = [held and n // 10 not in fallen for n, held in enumerate(base)]
        named += bool(found(items, base, new))

    assert named <= 2


def test_a_column_as_it_is_typed_gives_the_same_values(project, server):
    rows = ["a;1;Pro;1,5", "b;2;pro;n/a", "c;3;free;1.2E+01", "d;4;PRO.;41"]
    project.write("a.csv", "\n".join(["input;target;plan;age", *rows]))
    project.write("a.llm.yaml", "dataset: a.csv")
    server.script = lambda call: "1"
    project.run("--tb=no")

    kept = {line["input"]: list(line["columns"].values()) for line in project.trials().values()}

    assert kept == {"a": ["Pro", "1.5"], "b": ["Pro"], "c": ["free", "1.2E+01"], "d": ["Pro", "41"]}
