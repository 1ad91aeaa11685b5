"""Millions and billions, and a percentage against a share."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import grade

MILLIONS = "What were the sales in 2021? Answer in USD millions. Use the income statement."
BILLIONS = "How much (in $B) was paid out?"
PLAIN = "What were the sales?"
PERCENT = "What was the margin (as a %)?"


@pytest.mark.parametrize(
    ("question", "target", "reply", "correct"),
    [
        (MILLIONS, 7420, "$7,420 million", True),
        (MILLIONS, 7420, "$7.42 billion", True),
        (MILLIONS, 7420, "$7,420,000,000", True),
        (MILLIONS, 7420, "$7,420mm", True),
        (MILLIONS, 7420, "7,420", True),
        (MILLIONS, 7420, "$(7,420) million", True),
        (MILLIONS, 7420, "Their 10-K gives sales of $7,420 million for 2021.", True),
        (MILLIONS, 7420, "$7,420 billion", False),
        (MILLIONS, 7420, "$7,420 thousand", False),
        (MILLIONS, 7420, "$7,420,000", None),  # perhaps from a table in thousands
        (MILLIONS, "7.42 billion", "$7,420 million", True),
        (BILLIONS, 1.25, "$1,250 million", True),
        (BILLIONS, 0.6, "$583 million", None),
        (BILLIONS, 0.6, "$520 million", False),
        (PLAIN, 7420, "$7,420 million", None),
        (PLAIN, 7420, "$7.42 billion", None),
        (PLAIN, 7420, "7,420,000", False),
        (PLAIN, "1.2 million", "1.2", None),
        (PLAIN, 1_200_000, "$1.2K", False),
        ("Eggs cost $3 per dozen. How many eggs are there?", 12, "144", False),
        ("Half of the 6 million left. How many stayed?", 3, "3,000,000", False),
        (PERCENT, 0.264, "26.4%", True),
        (PERCENT, 26.4, "26.4%", True),
        (PERCENT, 0.264, "26.4", None),
        (PERCENT, 26.4, "0.264", None),
        (PERCENT, 0.5, "50%", None),
        ("What percent of 2000 is 1?", 0.05, "5%", None),
        ("What percent of 2000 is 1?", 0.05, "0.05%", True),
        (f"{PERCENT} Round to one decimal place.", 0.03, "3.0%", True),
        ("What is the interest rate?", 0.5, "0.5%", None),
        ("We have thousands of items. What does shipping cost?", 5, "It costs $5,000.", False),
        ("We ship several thousand parcels. How many days do they take?", 5, "5000", False),
        ("What were the sales? Answer in dollars, not in millions.", 5, "$5 million", None),
        ("A firm has sales of $3 million. What does one pen cost?", 12, "$12 million", None),
        ("Ann buys a dozen eggs and eats 5. How many eggs are left?", 7, "7 dozen", False),
        ("What were the sales ($ millions)?", 7420, "$7.42 billion", True),
        ("What was the net income?", -500, "Net income: ($500)", True),
        ("What was the net income?", 500, "Net income: ($500)", False),
        ("What was the net income?", -500, "$(500)", True),
        ("What was the net income?", 1234, "(1,234)", False),
        ("What was the net income?", 401, "They have a 401(k) plan.", False),
        (PERCENT, 0.264, "2.64%", False),
        ("What is the chance?", 0.264, "26.4%", True),
        ("What is the chance?", 0.264, "0.264%", False),
        ("A 20% discount applies. What is the price?", 0.5, "50", False),
        (f"{PERCENT} Round to one decimal place.", 0.031, "3.12%", True),
        (f"{PERCENT} Round to one decimal place.", 0.031, "3.4%", False),
        (f"{PERCENT} Round to one decimal place.", 0.031, "0.04", False),
        ("What is the coverage ratio?", 2.4, "It was 2.4x in 2021.", True),
        ("What is the ratio? Round to two decimal places.", 0.04, "3.81%", True),
    ],
)
def test_scales(question, target, reply, correct):
    assert grade(reply, target, question).correct is correct


@given(st.integers(1001, 999_999), st.sampled_from(["thousand", "million", "billion"]))
def test_an_amount_is_the_same_in_any_scale_and_never_right_in_the_wrong_one(millions, word):
    scale = {"thousand": 10**3, "million": 10**6, "billion": 10**9}[word]
    amount = float(Fraction(millions * 10**6, scale))
    assert grade(f"${amount:,.3f} {word}", millions, MILLIONS).correct is True
    assert grade(f"${amount * 10:,.3f} {word}", millions, MILLIONS).correct is False
