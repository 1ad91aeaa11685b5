from ..support.server import called, failure, said, submitted


def is_nudge(call):
    return "final answer now" in str(call.prompt)


def test_the_nudge_stands_beside_the_first_outcome(project, server, cafe):
    cafe("nudge: true", count=4)
    first = {"0": submitted(8), "1": said("It is 8."), "2": said("It is 8."), "3": said("Hm.")}
    again = {"1": submitted(8), "2": submitted(9), "3": said("No.")}
    server.script = lambda call: (again if is_nudge(call) else first)[call.question[5]]
    result = project.run()
    result.assert_outcomes(passed=4, failed=4)
    assert project.totals("submitted", "passed", "correct") == (1, 1, 3)
    assert project.totals("nudge") == ({"asked": 3, "submitted": 2, "passed": 1},)
    assert project.summary["totals"]["rates"]["passed_with_nudge"] == 0.5
    assert "A nudge wins back 25.0 points" in result.text
    body = next(filter(is_nudge, server.calls)).body
    assert body["tool_choice"] == "required"
    assert [tool["function"]["name"] for tool in body["tools"]] == ["submit_answer"]


def test_a_nudge_can_be_added_to_a_finished_run_and_is_paid_for_once(project, server, cafe):
    cafe("max_turns: 1")
    server.play(called(("menu", {})), submitted(8))
    project.run("--llm-save=run.jsonl")
    for _ in range(2):
        project.run("--llm-resume=run.jsonl", "--llm-nudge")
    project.run("--llm-nudge", model="replay:run.jsonl")
    assert len(server.calls) == 2
    assert project.totals("causes", "passed") == ({"out_of_turns": 1}, 0)
    assert project.summary["totals"]["nudge"]["passed"] == 1


def test_a_nudge_that_fails_spoils_nothing(project, server, cafe):
    cafe()
    server.play("It is 8.", failure(400, "too odd"))
    result = project.run("--llm-nudge")
    assert (result.ret, project.totals("errors", "correct")) == (1, (0, 1))
    assert "1 of them ended in an error" in result.text


def test_a_server_that_cannot_force_a_tool_is_only_asked(project, server, cafe):
    cafe()
    refusal = failure(400, "tool_choice 'required' is not supported by this parser")
    server.script = lambda call: (
        refusal if "tool_choice" in call.body else submitted(8) if is_nudge(call) else "It is 8."
    )
    assert "refused to force a tool" in project.run("--llm-nudge").text
    assert project.summary["totals"]["nudge"]["passed"] == 1


def test_a_contract_in_text_is_nudged_in_its_own_words(project, server):
    project.write(
        "test_it.py",
        """
        from pytest_llmgrade import assert_reasoning_correct

        def test_it(llm):
            assert_reasoning_correct(llm.ask("Sum?", submit="boxed", nudge=True), 8)
        """,
    )
    server.play("It is 8.", r"\boxed{8}")
    project.run().assert_outcomes(passed=1)
    assert r"\boxed{}" in server.calls[1].prompt
    assert project.totals("passed", "nudge") == (0, {"asked": 1, "submitted": 1, "passed": 1})
