from pytest_llmgrade import (
    assert_reasoning_correct,
    assert_submitted,
    assert_tool_called,
    assert_tool_not_called,
)


def get_order(order_id: int) -> dict:
    """Look an order up."""
    return {"order_id": order_id, "status": "shipped", "total": 48}


def cancel_order(order_id: int) -> str:
    """Cancel an order that has not been shipped."""
    return "cancelled"


def test_a_question_changes_nothing(llm):
    run = llm.run_agent(
        "What is the total of order 7?",
        tools=[get_order, cancel_order],
        submit={"tool": "submit_answer"},
    )
    assert_submitted(run)
    assert_reasoning_correct(run, 48)
    assert_tool_called(run, get_order, {"order_id": 7}, within_turns=2)
    assert_tool_not_called(run, cancel_order)
