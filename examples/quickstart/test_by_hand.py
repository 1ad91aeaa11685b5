from pytest_llmgrade import assert_reasoning_correct


def test_knows_the_capital_of_italy(llm):
    reply = llm.ask("What is the capital of Italy?", max_tokens=32)
    assert_reasoning_correct(reply, "Rome")
