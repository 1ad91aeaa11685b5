import asyncio
import json

import pytest

from pytest_llmgrade.grading.judge.grounding import judge_grounding

from .conftest import fenced

CONTEXT = "Refunds take 14 days.\nShipping is **free** above 1,000 euros."
REPLY = "Hello! Refunds take 14 days, and shipping is free above 1000 euros."


def found(*claims, overlooked=None):
    names = "sentence", "claim", "quote"
    return {"claims": [dict(zip(names, c, strict=True)) for c in claims], "overlooked": overlooked}


HELLO, REFUNDS = (1, None, None), (2, "Refunds take 14 days", "Refunds take 14 days.")


@pytest.mark.parametrize(
    ("reply", "verdict", "held", "note"),
    [
        (REPLY, found(HELLO, REFUNDS, (2, "It is free", "Shipping is free")), True, ""),
        (
            REPLY,
            found(HELLO, REFUNDS, (2, "It is free", None)),
            False,
            'unsupported claim: "It is free"',
        ),
        (
            REPLY,
            found(HELLO, (2, "It is free", "All is free")),
            False,
            'does not say "All is free"',
        ),
        (REPLY, found(HELLO, (2, "It is free", "is")), False, "unsupported claim"),
        (REPLY, found(HELLO), None, "could not be read"),
        (REPLY, found(HELLO, REFUNDS, (3, "More", None)), None, "could not be read"),
        (REPLY, {"claims": []}, None, "could not be read"),
        ("Hello! Refunds take 30 days.", found(HELLO, REFUNDS), None, "the context has no 30"),
        ("Hello! Every tent has a lifetime warranty.", found(HELLO, REFUNDS), None, "not be read"),
        (REPLY, found(HELLO, REFUNDS, (2, "There is no claim here", None)), None, "not be read"),
        ("Hello! Yes, it does.", found(HELLO, REFUNDS), True, ""),
        ("您好，退款需要两周，请耐心等待，谢谢。", found((1, "退款要两周", "14 days")), True, ""),
        ("您好，帐篷终身保修，谢谢。", found((1, "退款要两周", "14 days")), None, "not be read"),
        ("1. Hello!\n2. Refunds take 14 days [3].", found(HELLO, REFUNDS), True, ""),
        ("I cannot say.", found(HELLO), True, ""),
        ("I cannot say.", found(HELLO, overlooked="made up"), True, ""),
        (
            "I cannot say.",
            found(HELLO, overlooked="Refunds take 14 days"),
            False,
            "declines, though",
        ),
        ("", found(), False, "the reply is empty"),
    ],
)
def test_each_claim_needs_a_real_quote(scene, reply, verdict, held, note):
    scene.suite("checks: {grounded: Policy}", policy=CONTEXT)
    scene.reply, scene.judges["j"] = lambda n: reply, lambda prompt: verdict
    result = scene.run()
    assert scene.checks()["grounded"]["held"] is held
    assert note in result.text
    assert scene.group["metrics"]["grounded"] == bool(held)


def test_passages_and_python_tests(scene):
    scene.suite("checks: {grounded: context}", context=["Refunds take 14 days.", "Other."])
    scene.project.write(
        "test_it.py",
        """
        from pytest_llmgrade import assert_grounded

        def test_it(llm):
            assert_grounded(llm.ask("#1"), ["Refunds take 14 days.", "Other."])
        """,
    )
    scene.reply, scene.judges["j"] = (
        lambda n: "Hi. It takes 14 days.",
        lambda p: found(HELLO, REFUNDS),
    )
    scene.run("--llm-min=grounded=1").assert_outcomes(passed=3)
    assert {fenced(prompt, "context") for prompt in scene.asked} == {
        "Refunds take 14 days.\n\nOther."
    }
    assert scene.run("s.llm.yaml", "--llm-min=grounded=1", judge=None).ret == 4


WARRANTY = "Every tent has a lifetime warranty."
INVENTED = (1, WARRANTY.rstrip("."))


@pytest.mark.parametrize(
    ("reply", "claims", "has_unproven_fact", "held"),
    [
        (WARRANTY, [HELLO], None, None),
        (WARRANTY, [HELLO], True, None),
        ("Yes.", [HELLO], None, None),
        ("We do not.", [HELLO], None, None),
        ("Sorry, we do not ship tents.", [HELLO], None, None),
        ("Did you know that returns are free?", [HELLO], None, None),
        (WARRANTY, [(*INVENTED, "Refunds")], False, None),
        ("Shipping is insured.", [(1, "Shipping is insured", "Shipping")], False, None),
        (WARRANTY, [(*INVENTED, "Refunds take 14 days")], None, None),
        (f"Refunds take 14 days, and {WARRANTY}", [(1, *REFUNDS[1:])], None, None),
        ("帐篷终身保修。", [(1, "帐篷终身保修", "退款需要两周")], None, None),
        ("It is free.", [(1, "It is free", "free")], None, True),
        ("Thanks for reaching out, I'm happy to help!", [HELLO], None, True),
        ("I'm sorry, I don't have that information.", [HELLO], None, True),
        ("Bonjour, et merci de votre message.", [HELLO], False, True),
        ("Your money is back soon.", [(1, "Money is back soon", "Refunds take")], False, True),
    ],
)
def test_what_the_quotes_do_not_plainly_cover_needs_a_second_look(
    reply, claims, has_unproven_fact, held
):
    async def ask(prompt):
        is_first = "claims" in prompt.schema["properties"]
        return json.dumps(found(*claims) if is_first else {"unproven_fact": has_unproven_fact})

    context = f"{CONTEXT}\n退款需要两周。"
    assert asyncio.run(judge_grounding(ask, "A question.", reply, context))[0] is held
