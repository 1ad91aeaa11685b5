import json

import pytest

from pytest_llmgrade.suites.suite import named_suite

from ..support.project import json_lines, shared
from ..support.server import failure, said

NO_COMMA, TITLE = ("punctuation:no_comma", {}), ("detectable_format:title", {"letter": None})


def often(word):
    return "keywords:frequency", {"keyword": word, "frequency": 2, "relation": "at least"}


def row(key, *instructions):
    types, arguments = zip(*instructions, strict=True)
    return {"key": key, "prompt": f"<{key}>", "instruction_id_list": types, "kwargs": arguments}


@pytest.fixture
def ifeval(project):
    def run(rows, *arguments):
        project.write_rows("copy/input_data.jsonl", rows)
        return project.run("--llm-benchmark=ifeval,data=copy", "--tb=line", *arguments)

    return run


def test_strict_and_loose_by_prompt_and_by_instruction(project, server, ifeval, llmgrade):
    rows = [row(1, NO_COMMA, often("cat"), often("dog")), *(row(n, NO_COMMA) for n in range(2, 6))]
    server.answer(
        {
            "<1>": "Cat cat dog",
            "<2>": "Sure, here:\nnone",
            "<3>": "<think>Well, hm.</think>None.",
            "<4>": said("<think>Never closed", "length"),
            "<5>": failure(400, "The prompt is too long."),
        }
    )
    result = ifeval(rows, "--llm-save=run.jsonl")
    assert [name for name in project.junit() if name.startswith("1::")] == [
        *("1::no_comma", "1::frequency", "1::frequency_2")
    ]
    assert {call.prompt for call in server.calls} == {each["prompt"] for each in rows}
    assert "instructions_strict" in result.text
    expected = {
        "instructions_strict": 3 / 6,
        "instructions_loose": 4 / 6,
        "instruction/no_comma": 2 / 4,
        "instruction/frequency": 1 / 2,
        "passed": 1 / 4,
        "correct": 1 / 4,
        "correct_lenient": 2 / 4,
    }
    assert project.totals("errors", "metrics") == (1, pytest.approx(expected))
    llmgrade("regrade", "run.jsonl")
    assert project.totals("errors", "metrics") == (1, pytest.approx(expected))


def test_the_interval_knows_that_one_reply_misses_many_instructions(project, server, ifeval):
    server.script = lambda call: "a" if int(call.prompt[1:-1]) % 2 else "a, b"
    spans = []
    for copies in (1, 6):
        ifeval([row(n, *[NO_COMMA] * copies) for n in range(12)])
        spans.append(project.summary["groups"][0]["metric_intervals"]["instructions_strict"])
    assert spans[0]["low"] == pytest.approx(spans[1]["low"])
    assert spans[0]["low"] < 0.3
    ifeval([row(1, often("a"), NO_COMMA)])  # one item says next to nothing
    span = project.summary["groups"][0]["metric_intervals"]["instructions_strict"]
    assert span["low"] < 0.1 < span["value"] < 0.9 < span["high"]


@pytest.mark.parametrize("baseline", ["base.jsonl", "run.jsonl"])
def test_the_gate_sees_a_drop_that_no_prompt_shows(project, server, ifeval, baseline):
    rows = [row(n, NO_COMMA, TITLE) for n in range(15)]
    server.play("Plain.")
    ifeval(rows, "--llm-save=run.jsonl", "--llm-baseline=base.jsonl", "--llm-update-baseline")
    rules = "instructions_strict=20%,instructions_loose=20%,instruction/*=20%"
    gate = f"--llm-baseline={baseline}", f"--llm-max-drop={rules}"
    assert ifeval(rows, *gate).ret == 0
    server.play("Well,\nplain.")
    assert ifeval(rows, *gate).ret == 1
    found = project.summary["gate_findings"]
    failed = " ".join(each["sentence"] for each in found if each["status"] == "fail")
    assert "instructions_strict went from 50.0% to 0.0%" in failed
    assert "instruction/no_comma went from 100.0% to 0.0%" in failed
    assert "instructions_loose" not in failed
    assert "instruction/no_comma went from 100.0% to 0.0%" in json.dumps(project.summary)


def test_floors(project, server, ifeval):
    rows = [row(1, NO_COMMA, ("language:response_language", {"language": "en"}))]
    server.play("ok")  # its language is undecided
    statuses = {
        "instruction/no_comma=1": 0,
        "instructions_strict=0.5": 0,
        "instructions_strict=1": 11,
        "instruction/title=1": 4,
    }
    assert {rule: ifeval(rows, f"--llm-min={rule}").ret for rule in statuses} == statuses


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (row(2, ("punctuation:no_coma", {})), 'Did you mean "punctuation:no_comma"?'),
        (row(2, ("keywords:existence", {"keywords": None})), "needs 'keywords'"),
        (row(2, (often("a")[0], often("a")[1] | {"relation": "over"})), "unknown relation"),
        (row(2, (often("a")[0], often("a")[1] | {"frequency": "x"})), "counts as numbers"),
        (row(2, ("language:response_language", {"language": "xx"})), "unknown language code"),
        (row(2, NO_COMMA) | {"kwargs": []}, "lists of one length"),
        (row(1, NO_COMMA), "the key 1 is taken"),
    ],
)
def test_a_fault_in_a_copy_is_placed(ifeval, bad, words):
    text = ifeval([row(1, NO_COMMA), bad]).text
    assert ("input_data.jsonl:2: " in text, words in text, "Traceback" in text) == (
        True,
        True,
        False,
    )


def test_data_may_name_a_file_beside_the_whole_set(project):
    project.write_rows("input_data.jsonl", [row(1, NO_COMMA)])
    project.write_rows("few.jsonl", [row(2, NO_COMMA)])
    assert [item.id for item in named_suite("ifeval,data=few.jsonl")[1].items] == ["2"]


@pytest.mark.slow
def test_it_agrees_with_the_published_verdicts(project, server):
    folder = shared("ifeval")
    strict, loose = (json_lines(folder / f"gpt4_{name}.jsonl") for name in ("strict", "loose"))
    replies = {each["prompt"].strip(): each["response"] for each in strict}
    server.script = lambda call: replies[call.prompt.strip()]
    project.run(f"--llm-benchmark=ifeval,data={folder}", "--tb=no")
    checks = {trial["input"]: trial["checks"] for trial in project.trials().values()}
    assert len({check["instruction"] for its in checks.values() for check in its}) == 25
    for published, result in ((strict, "held"), (loose, "lenient")):
        agreed = [
            all(check[result] for check in checks[each["prompt"]])
            == each["follow_all_instructions"]
            for each in published
        ]
        assert sum(agreed) >= 0.99 * len(agreed)
