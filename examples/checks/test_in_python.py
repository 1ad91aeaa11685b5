import asyncio

from pytest_llmgrade import assert_holds, assert_same_answer, assert_within_budget

CHANGE = "I paid 50 for a bill of 38. How much change do I get?"


def test_four_samples_of_five(llm):
    samples = llm.ask_many([CHANGE] * 5, temperature=0.8)
    assert_holds(samples, target=12, at_least=4)


async def test_wording_does_not_matter(llm):
    questions = [CHANGE, "What is my change from 50, if the bill is 38?"]
    replies = await asyncio.gather(*map(llm.ask_async, questions))
    assert_same_answer(replies, kind="number")
    assert_within_budget(replies[0], seconds=120)
