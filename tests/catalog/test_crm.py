import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from pytest_llmgrade.catalog.crm.api import Filter, api_tools
from pytest_llmgrade.catalog.crm.definition import FAMILIES, build
from pytest_llmgrade.records.format import digest

from ..support.server import called, submitted
from .crm_solutions import ByApi, BySql

QUESTIONS = {
    task.name: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(task.question)))
    for tasks in FAMILIES.values()
    for task in tasks
}


class NextCallError(Exception):
    pass


def perfect_agent(call):
    """Runs a solution on the results so far, up to the first call that has none yet."""
    results = iter(call.results)

    def use(tool, /, **arguments):
        if (result := next(results, None)) is None:
            raise NextCallError(tool, arguments)
        return json.loads(result)

    solver = (BySql if call.body["tools"][0]["function"]["name"] == "run_sql" else ByApi)(use)
    [(name, given)] = [
        (name, found.groupdict())
        for name, pattern in QUESTIONS.items()
        if (found := pattern.match(call.question))
    ]
    try:
        answer = getattr(solver, name)(**given)
    except NextCallError as wanted:
        return called(wanted.args)
    return submitted("None" if answer in (None, []) else answer)


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--llm-seed=1", "--llm-limit=85"]])
def test_every_answer_can_be_reached_through_each_interface(project, server, options):
    server.script = perfect_agent
    result = project.run("--llm-benchmark=crm", "-x", *options)
    count = 85 if options else 340
    result.assert_outcomes(passed=4 * count)
    groups = [(g["variant"], g["passed"], g["tool_errors"]) for g in project.summary["groups"]]
    assert groups == [("sql", count, {}), ("api", count, {})]
    assert Counter(trial["task"] for trial in project.trials().values()) == dict.fromkeys(
        QUESTIONS, count // 17
    )


def test_the_shape_of_the_benchmark():
    database, items = build(0)
    assert len({item["input"] for item in items}) == 340
    assert Counter(item["kind"] for item in items).keys() == {
        "id",
        "text",
        "number",
        "month",
        "set",
    }
    guesses = Counter((item["task"], str(item["target"])) for item in items)
    assert max(guesses.values()) <= 6
    assert sum(item["target"] == "None" for item in items) == 44
    with closing(sqlite3.connect(database)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
        rows = sum(connection.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for (t,) in tables)
    assert rows > 40_000


def test_a_seed_always_gives_the_same_tasks_and_another_gives_fresh_ones():
    """Users' baselines rest on this digest, on every release of Python."""
    assert digest(build(0)[1]) == "1aebd6eee5712e499118e7384727f6f6"
    old, new = ({(i["input"], str(i["target"])) for i in build(seed)[1]} for seed in (0, 1))
    assert len(old & new) < 10


def test_a_suite_file_picks_tasks_and_an_interface(project, server):
    project.write(
        "mine.llm.yaml",
        "benchmark: crm\ntasks: win_rate\nvariants: [api]\ngenerate: {temperature: 0.5}",
    )
    server.script = perfect_agent
    project.run("--llm-limit=3").assert_outcomes(passed=6)
    assert (server.calls[0].body["temperature"], server.calls[0].body["max_tokens"]) == (0.5, 4096)


def test_the_flag_runs_only_the_benchmark_unless_tests_are_named(project):
    project.write("test_other.py", "def test_other(): pass")
    ids = project.collect("--llm-benchmark=crm", "--llm-limit=1", "--llm-repeat=2")
    assert [re.sub(r"::\w+-\d\d", "", id) for id in ids][:3] == [
        "crm::submitted[sql-r1]",
        "crm::correct[sql-r1]",
        "crm::submitted[api-r1]",
    ]
    assert len(ids) == 8
    assert len(project.collect("--llm-benchmark=crm", "--llm-limit=1", "test_other.py")) == 5


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("benchmark: crn", 's.llm.yaml:1: unknown benchmark "crn"'),
        ("benchmark: crm\ntasks: [winrate]", 's.llm.yaml:2: unknown task "winrate". Did you'),
        ("benchmark: crm\nvariants: [soql]", 's.llm.yaml:2: unknown variant "soql"'),
        ("benchmark: crm\nitems: []", "s.llm.yaml:2: a benchmark brings its own items"),
        ("benchmark: crm\ndata: here", "crm is generated"),
    ],
)
def test_mistakes(project, keys, words):
    project.write("s.llm.yaml", keys)
    assert words in project.run().text


@pytest.mark.parametrize(
    "arguments",
    [
        {"object": "users; DROP TABLE users"},
        {"object": "users", "fields": ["(SELECT 1)"]},
        {"object": "cases", "order_by": "owner.name || 1"},
        {"object": "cases", "filters": [Filter(field="1 OR 1.id", value=1)]},
        {"object": "cases", "filters": [Filter(field="id", value={"a": 1})]},
    ],
)
def test_the_api_takes_no_sql(arguments):
    search_records = api_tools(build(0)[0])[1]
    with pytest.raises(ValueError, match=r"unknown|links to|text or a number"):
        search_records(**arguments)
