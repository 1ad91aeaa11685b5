import json

import pytest

from ..support.project import shared


def turn(text=None, name=None, **arguments):
    call = {
        "id": "c",
        "type": "function",
        "function": {"name": name, "arguments": json.dumps(arguments)},
    }
    return {"role": "assistant", "content": text, "tool_calls": [call] if name else None}


def transcript(*turns):
    result = {"role": "tool", "tool_call_id": "c", "content": "42"}
    return [{"role": "user", "content": "How many?"}, turn(name="count", of="42"), result, *turns]


def test_transcripts_in_openais_form(project, llmgrade):
    endings = [
        [turn("It may be 7.", "respond", content="42")],
        [turn("It is 42.", "respond", content="7")],
        [turn("There are 42."), {"role": "user", "content": "Thanks, so 7?"}],
        [turn("I could not tell.")],
        [],
    ]
    rows = [
        {"task_id": at, "gt_answer": ["42"], "reward": float(at == 0), "traj": transcript(*ending)}
        for at, ending in enumerate(endings)
    ]
    project.write("log.json", json.dumps([*rows, {"task_id": 9, "gt_answer": [1], "traj": []}]))
    result = llmgrade("regrade", "log.json", "--submit-tool=respond", "--save=run.jsonl")
    expected = (2, 1, 2, 1, {"prose": 2, "out_of_turns": 1})
    assert project.totals("submitted", "passed", "correct", "errors", "causes") == expected
    assert (result.status, [key["item"] for key in project.summary["only_ours"]]) == (0, ["2"])
    llmgrade("regrade", "run.jsonl")
    assert project.totals("submitted", "passed", "correct", "errors", "causes") == expected


def test_a_target_inside_another_column_and_a_misspelt_tool(project, llmgrade):
    row = {"info": {"gold": 42}, "messages": transcript(turn(None, "submit_answer", answer=42))}
    project.write_rows("log.jsonl", [row])
    llmgrade("regrade", "log.jsonl", "--submit-tool=submit_answer", "--target-column=info.gold")
    assert project.totals("passed") == (1,)
    text = llmgrade("regrade", "log.jsonl", "--submit-tool=submit").text
    assert "No transcript calls submit. The tools that are called: count, submit_answer." in text
    assert "1 replies have no target" in text


@pytest.mark.parametrize(
    "messages",
    [
        "hello",
        [1],
        [{"role": "assistant", "tool_calls": ["x"]}],
        [{"role": "tool", "tool_call_id": []}],
    ],
)
def test_a_broken_transcript_is_named(project, llmgrade, messages):
    project.write_rows("log.jsonl", [{"target": 1, "messages": messages}])
    result = llmgrade("regrade", "log.jsonl", "--submit-tool=s")
    assert (result.status, "log.jsonl:1: " in result.text) == (4, True)


def model_event(content="", span="agent", **call):
    message = {
        "role": "assistant",
        "content": content,
        "tool_calls": [{"id": "c", **call}] if call else [],
    }
    return {"event": "model", "span_id": span, "output": {"choices": [{"message": message}]}}


def test_an_inspect_agents_submission_is_in_its_events(project, llmgrade):
    in_a_tool = [
        {"event": "span_begin", "type": "tool", "id": "t"},
        model_event(span="t", function="submit", arguments={"answer": "42"}),
    ]
    broken = (
        'Error parsing the following tool call arguments:\n\n{"answer": "42"\n\nError details: x'
    )
    events = [
        [model_event("It is 7.", function="submit", arguments={"answer": "attachment://a"})],
        [*in_a_tool, model_event("It is 7.")],
        [model_event(function="submit", arguments={}, parse_error=broken)],
    ]
    scoring = [{"event": "span_begin", "type": "scorers", "id": "s"}, model_event("It is 42.")]
    samples = [
        {
            "id": at,
            "input": "How many?",
            "target": "42",
            "attachments": {"a": "42"},
            "output": model_event("It is 7.\n\n42")["output"],
            "events": each + scoring,
        }
        for at, each in enumerate(events)
    ]
    project.write("log.json", json.dumps({"eval": {"task": "t", "model": "m"}, "samples": samples}))
    llmgrade("regrade", "log.json", "--submit-tool=submit")
    assert project.totals("passed", "correct", "causes") == (1, 2, {"prose": 1, "malformed": 1})


def test_real_rollouts(project, llmgrade):
    path = shared("logs/agents/tau_bench_airline.json")
    llmgrade("regrade", path, "--submit-tool=transfer_to_human_agents")
    calls = [
        [call["function"]["name"] for m in row["traj"] for call in m.get("tool_calls") or ()]
        for row in json.loads(path.read_text())
    ]
    transfers = sum("transfer_to_human_agents" in names for names in calls)
    assert project.totals("trials", "submitted", "original") == (50, transfers, 0.42)
    assert project.summary["totals"]["agent"]["tool_calls"] == sum(map(len, calls))
