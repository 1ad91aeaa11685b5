import json
import sqlite3
from contextlib import closing

import pytest

from pytest_llmgrade import RequestError, sql_tool

from ..support.server import called, submitted


@pytest.fixture
def database(project):
    path = project.path / "my shop?.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute('CREATE TABLE "Case" (Id, Note)')
        rows = [(f"500Wt{n:010}AAQ", b"\0\1" if n else "é") for n in range(100)]
        connection.executemany('INSERT INTO "Case" VALUES (?, ?)', rows)
    return path


def test_reading(database):
    run_sql = sql_tool(database, max_rows=2)
    assert "Case(Id, Note)" in run_sql.__doc__
    assert json.loads(run_sql('select Note from "Case";')) == {
        "note": "only the first 2 rows are shown",
        "columns": ["Note"],
        "rows": [["é"], ["<2 bytes>"]],
    }
    for query in (
        "WITH RECURSIVE n(x) AS (SELECT 1 UNION SELECT x + 1 FROM n WHERE x < 7) SELECT max(x) "
        "FROM n",
        "SELECT sum(value) FROM json_each('[3, 4]')",
        "SELECT count(*) + 6 FROM sqlite_master",
    ):
        assert json.loads(run_sql(query))["rows"] == [[7]]


@pytest.mark.parametrize(
    "query",
    [
        'DELETE FROM "Case"',
        'UPDATE "Case" SET Note = 1',
        'WITH x AS (SELECT 1) INSERT INTO "Case" SELECT 1, 2 RETURNING *',
        'DROP TABLE "Case"',
        "CREATE TEMP TABLE t (a)",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'other.db'",
        "PRAGMA writable_schema = 1",
        "/* SELECT */ pRaGmA table_info('Case')",
        "SELECT * FROM pragma_database_list",
        "BEGIN EXCLUSIVE",
        "ANALYZE",
        "SELECT load_extension('other')",
        'SELECT 1; DELETE FROM "Case"',
        "SELECT zeroblob(1000000000)",
        "SELECT 1 \0",
        "-- nothing",
    ],
)
def test_nothing_else_gets_through(database, query):
    before = database.read_bytes()
    with pytest.raises(ValueError, match=r"read-only|one statement|too big|null char|empty|denied"):
        sql_tool(database)(query)
    assert database.read_bytes() == before
    assert not (database.parent / "other.db").exists()


def test_an_endless_query_is_stopped(database):
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT %s FROM n"
    run_sql = sql_tool(database, max_seconds=0.05)
    assert len(json.loads(run_sql(endless % "x"))["rows"]) == 50
    with pytest.raises(ValueError, match=r"stopped after 0\.05 s"):
        run_sql(endless % "count(*)")


def test_a_database_that_goes_away_is_an_outage(database):
    run_sql = sql_tool(database)
    database.unlink()
    with pytest.raises(RequestError):
        run_sql("SELECT 1")


def test_tasks_in_the_shape_of_crmarenas(project, server, database):
    one, two = "500Wt0000000001AAQ", "500Wt0000000002AAQ"
    answers = [("route", [one]), ("route", [None]), ("stale", [one, two]), ("refuse", [None])]
    rows = [
        {
            "idx": n,
            "task": task,
            "query": f"q{n}",
            "answer": answer,
            "metadata": {"required": f"R{n}"},
        }
        for n, (task, answer) in enumerate(answers)
    ]
    project.write("tasks.json", json.dumps(rows))
    project.write(
        "s.llm.yaml",
        """
        dataset: tasks.json
        fields: {id: idx, input: query, target: answer, task: task}
        tasks: [route, stale]
        kind: {stale: set}
        system: "{{ metadata.required }}"
        tools: {sql: "my shop?.db"}
        submit: {tool: submit_answer}
        """,
    )
    said = {"q0": f"It is {one}.", "q1": "None", "q2": f"{two}, {one}"}
    query = called(("run_sql", {"query": 'SELECT count(*) FROM "Case"'}))
    server.script = lambda call: query if call.turn == 1 else submitted(said[call.question[:2]])
    project.run().assert_outcomes(passed=6)
    assert {call.body["messages"][0]["content"] for call in server.calls} == {"R0", "R1", "R2"}
    assert "[[100]]" in server.calls[-1].results[0]
    assert [project.trials()[id]["kind"] for id in "012"] == ["id", "id", "set"]
