import json
import random

import pytest

from pytest_llmgrade import InputError, Reply, grade

from .conftest import SCRIPT, build

IDS = "SELECT id FROM orders"
BY_TOTAL = f"{IDS} ORDER BY total DESC"
ENDLESS = "WITH n(x) AS (SELECT id FROM orders UNION ALL SELECT x + 1 FROM n) SELECT %s FROM n"


@pytest.mark.parametrize(
    ("target", "query", "correct"),
    [
        (IDS, f"{IDS} ORDER BY id DESC", True),
        (IDS, "select o.id as n from orders o;", True),
        (IDS, f"{IDS} WHERE", False),
        (IDS, f"{IDS} WHERE total > 1", False),
        (IDS, "SELECT id, total FROM orders", False),
        # Order
        (BY_TOTAL, f"{BY_TOTAL}, id DESC", True),
        (f"{BY_TOTAL}; -- ties", f"{BY_TOTAL}, status DESC", True),
        (f"{BY_TOTAL}, id", f"{BY_TOTAL}, id DESC", False),
        (BY_TOTAL, f"{IDS} ORDER BY total", False),
        (BY_TOTAL, IDS, False),
        (f"{BY_TOTAL} LIMIT 2", f"{BY_TOTAL}, id DESC LIMIT 2", True),
        (f"{BY_TOTAL} LIMIT 2", f"{IDS} WHERE id IN (3, 4)", True),
        (f"{BY_TOTAL} LIMIT 2", f"{IDS} WHERE id IN (4, 6)", False),
        (f"{BY_TOTAL} LIMIT 2", f"{IDS} WHERE id IN (3, 5)", False),
        (f"{BY_TOTAL} LIMIT 3", "SELECT 3 UNION ALL SELECT 4 FROM orders WHERE id < 3", False),
        (f"{BY_TOTAL} LIMIT 1 OFFSET 1", f"{IDS} WHERE id = 6", True),
        (f"{BY_TOTAL} LIMIT 1, 1", f"{IDS} WHERE id = 6", True),
        (f"{BY_TOTAL} LIMIT 1 OFFSET 1", f"{IDS} WHERE id = 3", False),
        (f"{BY_TOTAL} LIMIT 1 OFFSET 0 + 1", f"{IDS} WHERE id = 3", False),
        (f"SELECT * FROM ({BY_TOTAL})", IDS, True),
        (f"WITH t AS ({BY_TOTAL}) SELECT id FROM t", IDS, True),
        (f"{IDS} WHERE status != 'x ORDER BY y' /* ORDER BY id */", BY_TOTAL, True),
        ("SELECT rank() OVER (ORDER BY id) FROM orders", BY_TOTAL, True),
        (f"{IDS} UNION SELECT 9 ORDER BY 1 DESC", f"{IDS} UNION SELECT 9", False),
        # Values
        ("SELECT status FROM orders", "SELECT DISTINCT status FROM orders", False),
        ("SELECT status FROM orders", "SELECT iif(id = 1, 'open', status) FROM orders", False),
        ("SELECT city FROM customers", "SELECT city FROM customers ORDER BY 1", True),
        ("SELECT city FROM customers", "SELECT ifnull(city, '') FROM customers", False),
        ("SELECT city FROM customers", "SELECT lower(city) FROM customers", False),
        (IDS, "SELECT id * 1.0 FROM orders", True),
        (IDS, "SELECT id || '' FROM orders", False),
        ("SELECT total FROM orders", "SELECT (total + 0.7) - 0.7 FROM orders", True),
        ("SELECT avg(total) FROM orders", "SELECT round(avg(total), 2) FROM orders", False),
        ("SELECT id + 1e15 FROM orders", "SELECT id + 1e15 + 1 FROM orders", False),
        ("SELECT 1e999 FROM orders", "SELECT 2e999 FROM orders", True),
        ("SELECT photo FROM customers WHERE id = 1", "SELECT max(photo) FROM customers", False),
        ("SELECT count(*) FROM orders", "SELECT 6", False),
        # Columns
        ("SELECT id, total FROM orders", "SELECT total, id AS n FROM orders", True),
        ("SELECT id, 7 - id, id FROM orders", "SELECT id a, id b, 7 - id c FROM orders", True),
        ("SELECT id, id FROM orders", "SELECT id, 7 - id FROM orders", False),
        (
            "SELECT min(id) low, max(id) high FROM orders",
            "SELECT max(id) low, min(id) high FROM orders",
            False,
        ),
        # Nothing found
        (f"{IDS} WHERE total > 99", f"{IDS} WHERE status = 'typo'", None),
        (f"{IDS} WHERE total > 99", "select id from orders where total>99;", True),
        (f"{IDS} WHERE total > 99", IDS, False),
        ("SELECT count(*) FROM orders WHERE id > 9", "SELECT count(*) FROM orders WHERE 0", None),
    ],
)
def test_rows(shop, target, query, correct):
    verdict = grade(query, target, database=shop)
    assert verdict.correct is correct
    assert bool(verdict.fault) is not bool(correct)


def test_an_order_passes_exactly_if_it_keeps_to_the_targets_keys(tmp_path):
    draw = random.Random(0)
    keys = {id: draw.randrange(4) for id in range(1, 9)}
    rows = ", ".join(map(str, keys.items()))
    path = build(tmp_path / "t.db", f"CREATE TABLE t (id, key); INSERT INTO t VALUES {rows};")
    seen = set()
    for _ in range(150):
        limit, offset = draw.randint(1, 5), draw.randint(0, 3)
        ids = sorted(keys, key=lambda id: keys[id] + draw.uniform(0, 1.4))[offset : offset + limit]
        query = f"SELECT id FROM t WHERE id IN ({str(ids)[1:-1]}) ORDER BY instr('{ids}', id)"
        target = f"SELECT id FROM t ORDER BY key LIMIT {limit} OFFSET {offset}"
        is_right = [keys[id] for id in ids] == sorted(keys.values())[offset : offset + limit]
        assert grade(query, target, database=path).correct is is_right, (query, target)
        seen.add(is_right)
    assert seen == {True, False}


def test_a_tolerance_and_further_targets(shop):
    rounded, mean = (f"SELECT {it} FROM orders" for it in ("round(avg(total), 2)", "avg(total)"))
    assert grade(rounded, mean, database=shop, tolerance=0.01)
    assert not grade(
        "SELECT id + 100 FROM orders", "SELECT id + 101 FROM orders", database=shop, tolerance="5%"
    )
    assert grade("SELECT 1 * id FROM orders", mean, targets=[IDS], database=shop)


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("SELECT idd FROM orders", "no such column: idd"),
        ("DELETE FROM orders RETURNING id", "read-only"),
        ("PRAGMA table_info(orders)", "read-only"),
        ("ATTACH 'other.db' AS other", "read-only"),
        ("SELECT load_extension('other') FROM orders", "read-only"),
        (f"{IDS}; DROP TABLE orders;", "one statement"),
        (f"SELECT 1; {IDS}", "one statement"),
        ("SELECT zeroblob(1e9) FROM orders", "too big"),
        (ENDLESS % "x", "over 100,000 rows, expected 6"),
        (ENDLESS % "zeroblob(900000)", "over 23 rows"),
        (f"{IDS} WHERE id < 6", "5 rows, expected 6: it lacks (6)"),
    ],
)
def test_a_wrong_query_has_its_reason_and_changes_nothing(shop, query, fault):
    before = shop.read_bytes()
    verdict = grade(query, IDS, database=shop)
    assert verdict.correct is False
    assert fault in verdict.fault
    assert shop.read_bytes() == before


TARGET = "SELECT id FROM orders WHERE status = 'paid'"
RIGHT = "SELECT id\nFROM orders\nWHERE status IN ('paid', 'No. Not; this') AND total * 1.0 > 1"
LINE = RIGHT.replace("\n", " ")
FORMS = [
    ("{q}", "exact"),
    ("-- The paid ones\n{q};", "exact"),
    ("<think>SELECT 1 FROM orders?</think>\n{q}", "exact"),
    ("```sql\n{q}\n```", "sql"),
    ("```{line}```", "sql"),
    ("```sql {line}```", "sql"),
    ("Select the ids like this:\n\n```\n{q};\n```\n\nThe `SELECT id` clause picks them.", "sql"),
    ("```sql\nCREATE TABLE orders (id);\n```\n```SQLite\n{q}\n```\n```\nid\n1\n```", "sql"),
    (
        "```sql\n{q}\n```\nIt picks:\n```sql\nSELECT id\n```\nand filters:\n```sql\nWHERE 1\n```",
        "sql",
    ),
    ("```sql\nSELECT 1 FROM orders\n```\nOops. The corrected query:\n```sql\n{q}\n```", "sql"),
    ("First:\n```sql\n{ids}\n```\nThen:\n```sql\n{q} AND id IN ({ids})\n```", "sql"),
    ("```sql\n{q}", None),
    ("{q};\n\nThis finds them.", None),
    ("{q}\n\nThis finds them", None),
    ("Here it is:\n{q}\nIt uses a SELECT on one table.", None),
    ("Select them with this:\n{lower}", None),
    ("Use a SELECT statement. The query is {line}. It finds them.", None),
    ("Run `{line}`, not `{ids}`.", None),
    ("SQL: {lower}", None),
    ("<answer>\n```sql\n{q}\n```\n</answer>", "sql"),
    ("<sql>{q}</sql>", "pattern"),
    ('{{"why": "Select from orders, as asked.", "sql": {json}}}', "json"),
    ('```json\n{{"sql": {json}}}\n```', "json"),
    ("<function=submit_answer>\n<parameter=answer>\n{q}\n</parameter>\n</function>", None),
]
CONTRACTS = {
    "sql": "sql",
    "exact": "exact",
    "pattern": {"pattern": "(?s)<sql>(.*)</sql>"},
    "json": {"json": {"properties": {"why": {}, "sql": {}}, "required": ["sql"]}},
    "tool": "tool",
}


def written(form, query):
    line = query.replace("\n", " ")
    return form.format(q=query, line=line, lower=line.lower(), json=json.dumps(query), ids=IDS)


@pytest.mark.parametrize(("form", "meets"), FORMS)
def test_a_query_is_read_in_any_form_and_submitted_in_one(shop, form, meets):
    for name, submit in CONTRACTS.items():
        for query, correct in ((RIGHT, True), (RIGHT.replace("paid", "open"), False)):
            verdict = grade(written(form, query), TARGET, database=shop, submit=submit)
            assert (verdict.correct, verdict.submitted) == (correct, name == meets), name
    assert not grade(written(form, f"{RIGHT} AND"), TARGET, database=shop).correct


@pytest.mark.parametrize(
    ("reply", "correct", "cause"),
    [
        (f"```sql\n{IDS}\n```\nOr:\n```sql\n{RIGHT}\n```", None, None),
        (f"```sql\n{RIGHT}\n```\nOr:\n```sql\n{TARGET}\n```", True, None),
        (f"You can run {LINE} to see them", None, "prose"),
        (f"Do not use `{LINE}`.", False, "prose"),
        (f"<think>{RIGHT}</think>I do not know.", False, "prose"),
        ("They are 1, 3 and 4.", False, "prose"),
        ("I'm sorry, but I can't help with that.", False, "refused"),
        ("", False, "empty"),
        (Reply(RIGHT, finish_reason="length"), False, "truncated"),
        (Reply(f"```sql\n{RIGHT}", finish_reason="length"), False, "truncated"),
        (Reply(f"```sql\n{RIGHT}\n```\nIt", finish_reason="length"), True, None),
        (
            f"<tool_call>run_sql<arg_key>query</arg_key><arg_value>{LINE}</arg_value>",
            False,
            "malformed",
        ),
    ],
)
def test_replies_that_do_not_settle_on_one_query(shop, reply, correct, cause):
    verdict = grade(reply, TARGET, database=shop, submit="sql")
    assert (verdict.correct, verdict.cause) == (correct, cause)


BLOCK, OTHER = (f"```sql\n{query}\n```" for query in (TARGET, IDS))


@pytest.mark.parametrize(
    "reply",
    [
        f"{BLOCK}\nCorrected:\n```sql\nSELEC id FROM orders\n```",
        f"{BLOCK}\nFinal:\n```\nSELCT id FROM orders WHERE 1\n```",
        f"{BLOCK}\nActually it should be `{IDS}`.",
        f"{BLOCK}\nIt should be `{IDS}`.",
        f"{BLOCK}\nUse `{IDS}` instead.",
        f"{BLOCK}\nOr `{IDS} WHERE total > 1`, which is shorter.",
        f"{BLOCK}\nWait, the status should be 'open'.",
        f"{BLOCK}\nScratch that.",
        f"{BLOCK}\nIgnore the query above.",
        f"{BLOCK}\nI made a mistake.",
        f"{BLOCK}\nThis is wrong for refunded orders.",
        f"{BLOCK}\nThat doesn’t work.",
        f"{BLOCK}\nDas ist falsch.",
        f"{BLOCK}\nThat is wrong, use this:\n{OTHER}",
        f"Final:\n{OTHER}\nThis is not the final one:\n{BLOCK}",
        f"{OTHER}\nAnd before I fixed it:\n{BLOCK}",
        f"Do not use this, it is wrong:\n{BLOCK}",
        f"Here is an incorrect query that people write:\n{BLOCK}",
        f"**Wrong:**\n\n{BLOCK}",
        f"❌ `{TARGET}`",
        f"{TARGET};\n\nOops, that is not right.",
        f"<sql>{TARGET}</sql> Hmm, no.",
    ],
)
def test_a_query_that_may_be_withdrawn_is_undecided(shop, reply):
    assert grade(reply, TARGET, database=shop).correct is None
    assert not grade(reply, TARGET).correct
    assert grade(reply, f"{IDS} WHERE id = 2", database=shop).correct is False


@pytest.mark.parametrize(
    "reply",
    [
        f"No problem! This finds the orders that are not open:\n{BLOCK}",
        f"To exclude the rejected orders:\n{BLOCK}",
        f"{OTHER}\nThat was wrong, so here is the corrected query:\n{BLOCK}",
        f"{OTHER}\nPutting it all together:\n{BLOCK}",
        f"{BLOCK}\nIt does not use a join, and eliminates those that are not actually paid.",
        f"{BLOCK}\nOpen orders are excluded. No index is needed.",
        f"{BLOCK}\nIf this is not right, let me know. Let me know if it doesn't work.",
        f"{BLOCK}\n- `{IDS}`: takes the ids.\n- `FROM orders` names the table.\n- `NOT IN`",
        f"{BLOCK}\nFinal result:\n```\nid\n1\n```",
        f"{BLOCK}\nIn Python:\n```python\nimport db\nfrom os import path\n```",
    ],
)
def test_words_about_the_data_withdraw_nothing(shop, reply):
    assert grade(reply, TARGET, database=shop).correct is True


@pytest.mark.parametrize("kind", [None, "text"])
@pytest.mark.parametrize("submit", [None, "exact"])
def test_as_text_only_the_same_query_passes(kind, submit):
    def correct(reply, target):
        return grade(reply, target, kind=kind, submit=submit).correct

    assert correct("select id from orders;", IDS) is True
    assert correct(f"```sql\n{IDS}\n```", IDS) is True
    for wrong in (f"{IDS} WHERE", f"{IDS} WHERE id = 1", f"It is {IDS} LIMIT 1.", f"{IDS[:-1]}"):
        assert correct(wrong, IDS) is False
    assert correct(f"{IDS} WHERE id < 1", f"{IDS} WHERE id > 1") is False
    assert not correct("select max(id) from t where a > = 1", "select max(id) from t where a >= 1")


def test_a_sentence_that_starts_with_select_is_plain_text():
    assert grade("**Select save from the menu.**", "Select Save from the menu")


def test_a_script_is_a_database_too(tmp_path):
    script = tmp_path / "shop.sql"
    trigger = "CREATE TRIGGER t AFTER DELETE ON orders BEGIN SELECT 1; SELECT 2; END;"
    script.write_text(f"BEGIN;{SCRIPT}{trigger}")
    assert grade(RIGHT, TARGET, database=script)
    script.write_text(f"{SCRIPT}UPDATE orders SET total = 0")
    assert not grade(RIGHT, TARGET, database=script)
    for statement in ("INSERT INTO nowhere VALUES (1)", f"VACUUM INTO '{tmp_path / 'copy.db'}'"):
        script.write_text(f"{SCRIPT}\n-- Next\n{statement};")
        with pytest.raises(InputError, match=r"shop\.sql:13: SQLite cannot run"):
            grade(RIGHT, TARGET, database=script)
    assert list(tmp_path.iterdir()) == [script]


def test_a_bad_target_or_database_is_no_verdict(shop):
    with pytest.raises(InputError, match="the target fails: no such table"):
        grade(IDS, "SELECT id FROM order_s", database=shop)
    with pytest.raises(InputError, match="needs `database`"):
        grade(IDS, IDS, kind="sql")
    with pytest.raises(InputError, match="does not exist"):
        grade(IDS, IDS, database=shop.with_name("gone.db"))
