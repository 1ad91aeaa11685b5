import pytest

from ..support.server import called, submitted

TURNS = (
    called(("price", {"item": "tea", "size": "l"}), ("menu", {"page": 2})),
    called(("price", {"item": "cake"})),
    submitted(8),
)


@pytest.mark.parametrize(
    ("expect", "problem"),
    [
        ("called: [price, {price: {item: cake}}, {submit_answer: {answer: '8'}}]", None),
        ("called: {price: {item: cake, size: l}}", "was not called"),
        ("called: menu", "menu was not called"),  # it was rejected
        ("called: {price: {item: cake}}, within_turns: 1", "was not called by turn 1"),
        ("in_order: [{price: {item: tea}}, submit_answer]", None),
        ("in_order: [{price: {item: cake}}, {price: {item: tea}}]", "not called after price"),
        ("in_order: [price, price, price]", "price was not called after price"),
        ("not_called: [hang, {price: {item: soup}}]", None),
        ("not_called: menu", "menu was called, in turn 1"),  # it was tried
        ("within_turns: 3", None),
        ("within_turns: 2", "took 3 turns, and 2 are allowed"),
    ],
)
def test_a_suites_expectations(project, server, cafe, expect, problem):
    cafe(f"expect: {{{expect}}}")
    server.play(*TURNS)
    result = project.run()
    assert project.junit()["q0::behaviour"] == ("failure" if problem else "passed")
    assert project.totals("passed", "behaviour") == (1, 0 if problem else 1)
    assert (problem or "3 passed") in result.text


def test_an_item_can_be_tested_on_its_behaviour_alone(project, server, cafe):
    cafe()
    project.write("rows.csv", 'id,input,expect\na,Tea?,"{""not_called"": ""price""}"\n')
    project.write("s.llm.yaml", "tools: shop.py\ndataset: rows.csv")
    server.play(TURNS[0], "Done.")
    project.run()
    assert project.junit() == {"a::behaviour": "failure"}


def test_only_a_floor_on_behaviour_excuses_a_forbidden_call(project, server, cafe):
    cafe("expect: {not_called: price}")
    server.play(*TURNS)
    assert project.run("--llm-min=correct=0.5").ret == 1
    assert project.run("--llm-min=behaviour=0").ret == 0
    assert project.run("--llm-min=behaviour=0.5").ret == 1


PYTHON_TEST = """
import pytest
from pytest_llmgrade import *

def test_it(llm):
    bought = []

    def price(item: str, size: str = "s") -> int:
        bought.append(item)
        return 4

    async def refund(order: int) -> str: ...

    run = llm.run_agent("Bill?", tools=[price, refund], submit={"tool": "submit_answer"})
    assert_submitted(run)
    assert_reasoning_correct(run, 8)
    assert bought == ["tea", "cake"]
    assert run.turns == 3
    assert [call.error for call in run.calls] == [None, "unknown_tool", None, None]
    %s
"""


def test_assertions_in_python_also_hold_on_a_replay(project, server):
    checks = (
        'assert_tool_called(run, price, {"item": "tea"}, within_turns=1)',
        'assert_tool_order(run, {"price": {"item": "tea"}}, price, "submit_answer")',
        "assert_tool_not_called(run, refund)",
    )
    project.write("test_it.py", PYTHON_TEST % "; ".join(checks))
    server.play(*TURNS)
    project.run("--llm-save=run.jsonl").assert_outcomes(passed=1)
    project.run(model="replay:run.jsonl").assert_outcomes(passed=1)
    assert project.totals("passed", "behaviour") == (1, 1)


def test_a_miss_in_behaviour_is_an_outcome_of_its_own(project, server):
    project.write("test_it.py", PYTHON_TEST % "assert_tool_called(run, refund)")
    server.play(*TURNS)
    assert "FAILED [submitted: yes, correct: yes, behaviour: no]" in project.run("-v").text
    project.write("test_it.py", PYTHON_TEST % "assert_tool_not_called(run, 'refunds')")
    assert 'unknown tool "refunds"' in project.run().text


def test_declared_items_get_a_copy_of_an_object_each(project, server):
    project.write(
        "test_it.py",
        """
        import pytest

        class Counter:
            count = 0
            def up(self) -> int:
                self.count += 1
                return self.count

        ITEMS = [{"input": "a", "target": 1}, {"input": "b", "target": 1}]
        WAYS = {"plain": {}, "kind": {"system": "Be kind."}}

        @pytest.mark.llm_items(ITEMS, tools=[Counter()], variants=WAYS)
        def test_it(reply):
            assert [call.result for call in reply.calls] == ["1", "2"]
        """,
    )
    server.play(called(("up", {}), ("up", {})), "Done.")
    project.run().assert_outcomes(passed=4)
    assert [group["variant"] for group in project.summary["groups"]] == ["plain", "kind"]
