import json
import re
import shlex
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from pytest_llmgrade.cli import main

from ..support.server import called, submitted
from .conftest import SCRIPT, build

PAID = "SELECT id FROM orders WHERE status = 'paid'"
LOOKS_PAID = "```sql\nSELECT id FROM orders WHERE id IN (1, 3, 4)\n```"
SUITE = f'database: shop.db\nitems:\n  - {{id: paid, input: "Which are paid?", target: "{PAID}"}}\n'
NEW_ORDER = "INSERT INTO orders VALUES (7, 1, 5, 'paid');"


def manual():
    page = (Path(__file__).parents[2] / "docs/sql.md").read_text()
    return re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)


@pytest.fixture
def database(project, server):
    project.write("s.llm.yaml", SUITE)
    server.script = lambda call: LOOKS_PAID
    return build(project.path / "shop.db")


def test_the_manuals_suite(project, server):
    project.write("evals/shop.sql", SCRIPT)
    project.write("evals/s.llm.yaml", manual()[0])
    oslo = "SELECT name FROM customers WHERE city LIKE 'oslo'"
    server.answer({"live in": oslo, "largest": "```sql\nSELECT sum FROM orders\n```"})
    result = project.run("--llm-html=report.html")
    result.assert_outcomes(passed=2, failed=2)
    assert "the query fails: no such column: sum" in result.text
    assert server.calls[0].prompt.startswith("CREATE TABLE customers (id")
    assert server.calls[0].prompt.endswith("Give one SQLite query in a Markdown code block.")


def test_each_item_has_its_own_database_under_xdist(project, server):
    build(project.path / "database/a/a.sqlite")
    build(project.path / "database/b/b.sqlite", SCRIPT + NEW_ORDER)
    build(project.path / "own.db", SCRIPT + NEW_ORDER)
    rows = [{"id": name, "db_id": name, "question": "Paid?", "query": PAID} for name in "ab"]
    rows.append(rows[0] | {"id": "own", "database": "own.db"})
    project.write("dev.json", json.dumps(rows))
    shot = 'fewshot: [{question: All, query: "SELECT * FROM orders", db_id: a}]'
    project.write("s.llm.yaml", f'{manual()[1]}prompt: "{{{{ input }}}} {{{{ schema }}}}"\n{shot}')
    server.script = lambda call: LOOKS_PAID
    project.run("-n2")
    verdicts = {id: line["verdict"]["correct"] for id, line in project.trials().items()}
    assert verdicts == {"a": True, "b": False, "own": False}
    example, answer, _ = (message["content"] for message in server.calls[0].body["messages"])
    assert example.startswith("All CREATE TABLE")
    assert answer == "```sql\nSELECT * FROM orders\n```"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("status", "state", "s.llm.yaml:3: the target fails: no such column: state"),
        (PAID, "DELETE FROM orders", "s.llm.yaml:3: the target fails: the database is read-only"),
        (PAID, "three", 's.llm.yaml:3: the target "three" is not one SQL query'),
        ("shop.db", "{path: shop.db, max_rows: 2}", "s.llm.yaml:3: the target's result is past"),
        ("shop.db", "shops.db", 's.llm.yaml:1: shops.db does not exist. Did you mean "shop.db"?'),
        ("shop.db", "s.llm.yaml", "cannot be read as an SQLite file"),
        ("shop.db", '"{{ db }}.db"', 's.llm.yaml:1: for the item paid: unknown variable "db"'),
        ("database: shop.db", "kind: sql", "s.llm.yaml:3: the kind sql needs a database"),
        ("items:", "submit: boxed\nitems:", "with the kind sql, write `submit: sql or exact"),
    ],
)
@pytest.mark.usefixtures("database")
def test_faults_are_found_before_any_request(project, server, old, new, message):
    project.write("s.llm.yaml", SUITE.replace(old, new))
    assert message in project.run().text
    assert not server.calls


@pytest.mark.usefixtures("database")
def test_an_endless_query_is_wrong_and_an_endless_target_is_refused(project, server):
    endless = "WITH n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT max(x) FROM n"
    suite = SUITE.replace("shop.db", "{path: shop.db, max_seconds: 0.05}")
    project.write("s.llm.yaml", suite)
    server.script = lambda call: endless
    assert "the query was stopped after 0.05 s" in project.run().text
    assert project.totals("errors", "correct") == (0, 0)
    project.write("s.llm.yaml", suite.replace(PAID, endless))
    assert "Raise `max_seconds`" in project.run().text


@pytest.mark.parametrize("accident", ["gone", "changed", "locked"])
def test_an_accident_to_the_database_is_an_error(project, server, database, monkeypatch, accident):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
    with closing(sqlite3.connect(database, check_same_thread=False)) as other:
        accidents = {
            "gone": database.unlink,
            "changed": lambda: other.executescript(NEW_ORDER),
            "locked": lambda: other.execute("BEGIN EXCLUSIVE"),
        }

        def script(call):
            accidents[accident]()
            return LOOKS_PAID

        server.script = script
        project.run().assert_outcomes(errors=2)
    assert project.totals("errors") == (1,)


def test_stored_replies_follow_the_databases_content(project, server, database, llmgrade):
    project.run("--llm-save=run.jsonl", "--llm-baseline=base.jsonl", "--llm-update-baseline")
    llmgrade("regrade", "run.jsonl")
    assert project.totals("errors", "correct") == (0, 1)
    build(database, NEW_ORDER)
    llmgrade("regrade", "run.jsonl")
    assert project.totals("errors", "correct") == (1, 0)

    asked = len(server.calls)
    result = project.run(
        "--llm-resume=run.jsonl", "--llm-save=new.jsonl", "--llm-baseline=base.jsonl"
    )
    assert (project.totals("errors", "correct"), len(server.calls)) == ((0, 0), asked)
    assert "targets or kinds have changed" in result.text

    database.unlink()
    assert main(["report", "new.jsonl", "--html=report.html"]) in (0, 1)
    assert (project.path / "report.html").exists()
    assert project.trials("new.jsonl")["paid"]["verdict"]["fault"].endswith("it lacks (7)")


def test_compare_names_a_database_that_has_changed(project, database, llmgrade):
    project.run("--llm-save=old.jsonl")
    build(database, NEW_ORDER)
    project.run("--llm-save=new.jsonl")
    build(database, "DELETE FROM orders WHERE id = 2;")
    result = llmgrade("compare", "old.jsonl", "new.jsonl")
    assert result.status != 0
    assert "shop.db has changed" in result.text


@pytest.mark.usefixtures("database")
def test_the_command_that_an_export_prints_works(project, llmgrade):
    project.run("--llm-save=my run.jsonl")
    printed = llmgrade("audit", "my run.jsonl", "--export", "my labels.csv").text
    sheet = project.path / "my labels.csv"
    labelled = re.sub(r"(?m)^(t\w{12}),,", r"\1,yes,", sheet.read_text(encoding="utf-8"))
    sheet.write_text(labelled, encoding="utf-8")
    command = shlex.split(printed.partition("Then run: llmgrade")[2].splitlines()[0])
    assert llmgrade(*command).status == 0
    assert project.summary["agreement"]["value"] == 1
    assert "Add --run RUN" in llmgrade("audit", "my labels.csv").text


def test_rows_in_the_write_ahead_log_are_content_too(project, database):
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("PRAGMA journal_mode = WAL")
        project.run()
        before = project.trials()["paid"]["database"]["sha256"]
        writer.executescript(NEW_ORDER)
        project.run()
        assert project.trials()["paid"]["database"]["sha256"] != before


@pytest.mark.usefixtures("database")
def test_an_agent_tries_its_query_and_submits_it(project, server):
    project.write("s.llm.yaml", f"{SUITE}tools: {{sql: shop.db}}\nsubmit: tool\n")
    query = "SELECT id * 1 FROM orders WHERE status LIKE 'pai_'"
    server.play(called(("run_sql", {"query": query})), submitted(query))
    project.run().assert_outcomes(passed=2)
    server.script = lambda call: called(("run_sql", {"query": query}))
    project.run().assert_outcomes(failed=2)


def test_python_tests(project, server):
    build(project.path / "evals/shop.db")
    project.write(
        "evals/test_it.py",
        f"""
        import pytest
        from pytest_llmgrade import assert_reasoning_correct, assert_submitted

        @pytest.mark.parametrize("name", ["shop.db", "gone.db"])
        def test_paid(llm, name):
            reply = llm.ask("Paid?", kind="sql")
            assert_submitted(reply)
            assert_reasoning_correct(reply, "{PAID}", database=name)

        def test_wrong(llm):
            assert_reasoning_correct(llm.ask("All?"), "SELECT id FROM orders", database="shop.db")
        """,
    )
    server.script = lambda call: LOOKS_PAID
    result = project.run()
    result.assert_outcomes(passed=1, errors=1, failed=1)
    assert "3 rows, expected 6" in result.text


def test_a_column_named_database_is_plain_data_for_another_kind(project, server):
    project.write("s.llm.yaml", "items: [{input: Port, target: 5432, database: postgres, data: x}]")
    server.script = lambda call: "5432"
    project.run().assert_outcomes(passed=1)


@pytest.mark.parametrize("column", ["answer", "query", "SQL"])
def test_init_asks_for_the_database(project, server, capsys, column):
    build(project.path / "shop.db")
    project.write("data/q.csv", f"question,{column}\nPaid?,{PAID}\n")
    assert main(["init", "data/q.csv"]) != 0
    assert "--database=FILE" in capsys.readouterr().err
    assert main(["init", "data/q.csv", "--database=shop.db"]) == 0
    assert "kind sql" in capsys.readouterr().out
    server.script = lambda call: LOOKS_PAID
    project.run().assert_outcomes(passed=2)
