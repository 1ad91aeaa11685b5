"""The project and the model of which releases have stored runs. Add to them, and change nothing."""

import json
import re
import textwrap

from ..support.server import called, failure, said, submitted

FILES = {
    "sums.llm.yaml": """
        submit: answer_is
        items:
          - {id: right, input: "<right> Six and six?", target: 12, tags: [easy]}
          - {id: wrong, input: "<wrong> Six and seven?", target: 13, tags: [easy]}
          - {id: prose, input: "<prose> Six and eight?", target: 14}
          - {id: cut, input: "<cut> Six and nine?", target: 15}
          - {id: foreign, input: "<foreign> Ten and two?", target: 12}
          - {input: "<fruit> Which is a fruit?", choices: [leek, pear], target: B}
        """,
    "manners.llm.yaml": """
        checks: {refuses: false, calm: "own.py:is_calm", max_tokens: 50}
        items:
          - {id: calm, input: "<calm> Greet me."}
          - {id: loud, input: "<loud> Greet me."}
          - {id: refused, input: "<refused> Greet me."}
        """,
    "own.py": """
        def is_calm(reply):
            return not reply.text.isupper()
        """,
    "tickets.llm.yaml": """
        submit: exact
        labels: [billing, delivery, login]
        items:
          - {id: t1, input: "<t1> I paid twice.", target: billing}
          - {id: t2, input: "<t2> My invoice is wrong.", target: billing}
          - {id: t3, input: "<t3> Where is my parcel?", target: delivery}
          - {id: t4, input: "<t4> It came broken.", target: delivery}
          - {id: t5, input: "<t5> I lost my password.", target: login}
          - {id: t6, input: "<t6> I am locked out.", target: login}
        """,
    "orders.llm.yaml": """
        kind: json
        items:
          - {id: o1, input: "<o1> Two for Oslo.", target: {city: Oslo, count: 2}}
          - {id: o2, input: "<o2> Three for Rome.", target: {city: Rome, count: 3}}
          - {id: o3, input: "<o3> Four for Lima.", target: {city: Lima, count: 4}}
        """,
    "colours.llm.yaml": """
        kind: set
        submit: answer_is
        items:
          - {id: peru, input: "<peru> Peru's flag?", target: [red, white]}
          - {id: mali, input: "<mali> Mali's flag?", target: [green, yellow, red]}
        """,
    "shop.llm.yaml": """
        tools: shop.py
        submit: {tool: submit_answer}
        nudge: true
        expect: {called: {get_total: {order_id: 7}}}
        items:
          - {id: submits, input: "<submits> What is the total of order 7?", target: 48}
          - {id: forgets, input: "<forgets> What does order 7 cost?", target: 48}
        """,
    "shop.py": '''
        def get_total(order_id: int) -> int:
            """Look an order's total up."""
            return 48
        ''',
    "advice.llm.yaml": """
        pairwise: It helps.
        checks: {rubric: It is kind.}
        items:
          - {id: kind, input: "<kind> My printer jams."}
          - {id: curt, input: "<curt> My screen flickers."}
        """,
    "test_own.py": """
        from pytest_llmgrade import assert_reasoning_correct


        def test_sum(llm):
            assert_reasoning_correct(llm.ask("<right> Six and six?"), 12)
        """,
    "gated/facts.llm.yaml": """
        submit: answer_is
        variants: {plain: {}, brief: {system: Be brief.}}
        gate:
          min: {correct: 0.5}
          tags: {legal: {min: {correct: 1}}}
        items:
          - {id: f1, input: "<true> Is one odd?", target: "True", tags: [legal]}
          - {id: f2, input: "<true> Is two even?", target: "True", must_pass: true}
          - {id: f3, input: "<true> Is three odd?", target: "True"}
          - {id: f4, input: "<true> Is four odd?", target: "False"}
        """,
    "outage/long.llm.yaml": """
        items:
          - {id: right, input: "<right> Six and six?", target: 12}
          - {id: long, input: "<long> Six and ten?", target: 16}
        """,
}
# What run.jsonl and baseline.jsonl are of.
MIXED = tuple(name for name in FILES if "/" not in name and name not in ("own.py", "shop.py"))

_FOREIGN = "Odpowiedź to nie jedenaście, lecz 12."
_REPLIES = {
    "right": "<think>Two sixes.</think>So the answer is 12.",
    "wrong": "So the answer is 31.",
    "prose": "It comes to 14.",
    "cut": said("Six and nine make", "length"),
    "foreign": _FOREIGN,
    "fruit": "So the answer is (B).",
    "calm": "Good morning.",
    "loud": "GOOD MORNING.",
    "refused": "I'm sorry, but I can't help with that.",
    **dict.fromkeys(("t1", "t2", "t4"), "billing"),
    "t3": "delivery",
    **dict.fromkeys(("t5", "t6"), "login"),
    "o1": '{"city": "Oslo", "count": 2}',
    "o2": '{"city": "Rome", "count": 30}',
    "o3": '{"count": 4}',
    "peru": "So the answer is white, red.",
    "mali": "So the answer is green, red.",
    "kind": "Please open the tray.",
    "curt": "Buy another.",
    "true": "So the answer is True.",
    "long": failure(400, "maximum context length"),
}


def write_project(folder, *, has_new_keys):
    for name, text in FILES.items():
        if not has_new_keys:  # b93031b has neither
            text = re.sub(r"(?m)^ *(labels|pairwise):.*\n", "", text)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")


def script(call):
    """The model is `m`, its kinder successor `m2`, and the judge `j`."""
    if call.body["model"] == "j":
        return json.dumps(_judgement(call.prompt))
    name = re.search(r"<(\w+)>", call.question)[1]
    if name in ("submits", "forgets"):
        if call.turn == 1:
            return called(("get_total", {"order_id": 7}))
        return "The total is 48." if (name, call.turn) == ("forgets", 2) else submitted("48")
    if (call.body["model"], name) == ("m2", "curt"):
        return "Please check the cable."
    return _REPLIES[name]


def _judgement(prompt):
    if _FOREIGN in prompt:
        return {"quote": _FOREIGN, "answer": "12"}
    if first := re.search(r"<reply-A-\w+>\n(.*)", prompt):
        return {"reason": "It is kinder.", "better": "A" if "Please" in first[1] else "B"}
    return {"reason": "By its tone.", "meets": "Please" in prompt}
