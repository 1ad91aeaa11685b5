import pytest

from pytest_llmgrade import InputError, grade
from pytest_llmgrade.sandbox.pool import run_tests

from ..support.server import said

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("sandbox")]

GOOD = "def add(a, b):\n    return a + b"
BAD = "def add(a, b):\n    return a - b"
TESTS = "assert add(2, 3) == 5"
STARTER = 'import math\n\ndef add(a, b):\n    """The sum."""\n'


def block(code, language="python"):
    return f"```{language}\n{code}\n```"


# The reply, and then whether it is submitted and whether it is correct.
REPLIES = {
    "block": (f"Here:\n{block(GOOD)}\nDone.", True, True),
    "wrong": (block(BAD), True, False),
    "no_language": (block(GOOD, ""), True, True),
    "tildes": (f"~~~py\n{GOOD}\n~~~", True, True),
    "windows": (block(GOOD).replace("\n", "\r\n"), True, True),
    "in_a_list": (
        "1. Write it:\n   ```python\n   def add(a, b):\n       return a + b\n   ```",
        True,
        True,
    ),
    "fence_after_words": (f"Sure: ```python\n{GOOD}```", True, True),
    "bare": (GOOD, False, True),
    "bare_wrong": (BAD, False, False),
    "in_prose": (f"I would write this.\n\n{GOOD}\n\nIt adds them up.", False, True),
    "in_prose_with_usage": (f"Like so:\n{GOOD}\nUse it:\n{block('print(add(1, 2))')}", False, True),
    "tags": (f"<code>{GOOD}</code>", False, True),
    "inline": ("Use `add = lambda a, b: a + b` for it.", False, True),
    "left_open": (f"```python\n{GOOD}", False, True),
    "two_blocks": (
        f"{block('import operator')}\nThen:\n{block('def add(*n): return operator.add(*n)')}",
        True,
        True,
    ),
    "corrected": (f"{block(BAD)}\nNo, wait.\n{block(GOOD)}", True, True),
    "spoilt": (f"{block(GOOD)}\nNo, wait.\n{block(BAD)}", True, False),
    "spoilt_by_syntax": (f"{block(GOOD)}\nBetter:\n{block('def add(a, b) return a')}", True, False),
    "broken_draft": (f"{block('def add(a, b) return a')}\nFixed:\n{block(GOOD)}", True, True),
    "with_output": (f"{block(GOOD)}\nIt prints:\n{block('>>> add(1, 2)', '')}", True, True),
    "with_shell": (f"{block('pip install x', 'bash')}\n{block(GOOD)}", True, True),
    "own_bad_example": (block(f"{GOOD}\nassert add(1, 1) == 3\nx = int(input())"), True, True),
    "usage_imports_it": (f"{block(GOOD)}\n{block('from my_module import add')}", True, True),
    "only_in_thinking": (f"<think>{block(GOOD)}</think>I cannot say.", False, False),
    "draft_in_thinking": (f"<think>{block(BAD)}</think>{block(GOOD)}", True, True),
    "words": ("You add the two numbers.", False, False),
    "one_word": ("Yes", False, False),
    "other_language": (block("const add = (a, b) => a + b", "js"), False, False),
    "other_name": (block(GOOD.replace("add", "plus")), True, False),
    "exits": (block("import sys\ndef add(a, b):\n    sys.exit(0)"), True, False),
    "exits_at_once": (block("import os\nos._exit(0)"), True, False),
    "skips": (block("import unittest\ndef add(a, b):\n    raise unittest.SkipTest"), True, False),
    "constant_in_prose": (f"Here:\n\nONE = 1\n\n{GOOD} * ONE\n\nDone.", False, True),
    "formula_in_prose": (f"Let\nb = the other number\n{GOOD}\nDone.", False, True),
    "only_a_closing_fence": (f"ONE = 1\n\n{GOOD} * ONE\n```", False, True),
    "file_name": (block(GOOD, "python:sums.py"), True, True),
    "only_a_file_name": (block(GOOD, "sums.py"), True, True),
    "attributes": (block(GOOD, 'python title="sums.py"'), True, True),
    "one_line": ("Sure: ```python def add(a, b): return a + b``` Done.", True, True),
    "speaks_of_fences": (f"I put it in ``` marks as asked.\n{block(GOOD)}", True, True),
    "original_after": (f"{block(GOOD)}\nYour original was:\n{block(BAD)}", True, True),
    "original_first": (f"The original:\n{block(BAD)}\nThe bug is gone:\n{block(GOOD)}", True, True),
    "original_by_comment": (f"{block(GOOD)}\n{block('# Before' + chr(10) + BAD)}", True, True),
    "right_but_rejected": (f"{block(BAD)}\nDon't use this one:\n{block(GOOD)}", True, False),
    "blames_the_first": (f"{block(BAD)}\nThat is wrong. Here:\n{block(GOOD)}", True, True),
    "one_of_two": (f"{block(BAD)}\nAlternatively:\n{block(GOOD)}", True, None),
    "both_of_two": (f"{block(GOOD)}\nOr:\n{block(GOOD + ' + 0')}", True, True),
    "stub_after": (f"{block(GOOD)}\nIts type:\n{block('def add(a, b): ...')}", True, True),
    "signature_after": (f"{block(GOOD)}\nIts type:\n{block('def add(a, b) -> int')}", True, True),
    "crashes_before": (block(f"ONE = 1\nONE = ONE / 0\n{GOOD} * ONE"), True, False),
    "crashes_after": (block(f"{GOOD}\nraise RuntimeError"), True, False),
    "crashes_in_state": (block(f"{GOOD} * N\nN = 1\nN /= 0\nprint(add(1, 2))"), True, False),
    "draft_crashes": (f"{block('1 / 0' + chr(10) + BAD)}\nFixed:\n{block(GOOD)}", True, True),
    "example_reads_a_file": (block(f"{GOOD}\nn = open('n').read()\nadd(n, n)"), True, True),
    "needs_a_package": (block(f"import numpy\n{GOOD}"), True, None),
}


def run(project, replies, target=TESTS, *arguments, keys="kind: code"):
    rows = [{"id": name, "input": f"<{name}>", "target": target} for name in replies]
    project.write_rows("items.jsonl", rows)
    project.write("suite.llm.yaml", f"dataset: items.jsonl\n{keys}\n")
    project.server.answer({f"<{name}>": reply for name, reply in replies.items()})
    result = project.run("--llm-run-code", *arguments)
    return result, {
        name: (line["verdict"]["submitted"], line["verdict"]["correct"])
        for name, line in project.trials().items()
    }


def test_the_code_counts_wherever_it_stands(project):
    _, found = run(project, {name: reply for name, (reply, *_) in REPLIES.items()})
    assert found == {name: tuple(wanted) for name, (_, *wanted) in REPLIES.items()}


def test_a_body_completes_the_starter(project):
    replies = {
        "indented": "    total = a + b\n    return math.floor(total)",
        "flush": block("total = a + b\nreturn total"),
        "whole": block("def add(a, b):\n    return math.floor(a + b)"),
        "wrong": block("    return a"),
        "unchanged": block(STARTER),
    }
    _, found = run(project, replies, {"tests": TESTS, "starter": STARTER})
    assert [name for name in replies if found[name][1]] == ["indented", "flush", "whole"]


def test_exact_wants_the_code_alone(project):
    replies = {
        "bare": GOOD,
        "block": block(GOOD),
        "cut": said("def add(a, b):\n    retu", "length"),
    }
    _, found = run(project, replies, keys="kind: code\nsubmit: exact")
    assert found == {"bare": (True, True), "block": (False, True), "cut": (True, False)}


@pytest.mark.parametrize(
    "tests",
    [
        ["assert add(0, 0) == 0", "assert add(2, 3) == 5"],
        "def test_it():\n    assert add(2, 3) == 5",
        "class TestIt:\n    def test_it(self):\n        assert add(2, 3) == 5",
        "from solution import add as plus\nif __name__ == '__main__':\n    assert plus(2, 3) == 5",
        "import unittest\nclass It(unittest.TestCase):\n    def test_it(self):\n"
        "        with self.subTest():\n            self.assertEqual(add(2, 3), 5)\nunittest.main()",
        "if sum([add(2, 3)]) != 5:\n    raise ValueError",
        "assert add(0, 0) == 0\ndef test_more(a=2):\n    assert add(a, 3) == 5",
        "try:\n    assert add(2, 3) == 5\nexcept AssertionError:\n    print('FAIL')",
        "import unittest\ndef run():\n    class It(unittest.TestCase):\n"
        "        def runTest(self):\n            self.assertEqual(add(2, 3), 5)\n"
        "    unittest.TextTestRunner().run(It())\nrun()",
        "import sys\nassert add(0, 0) == 0\nsys.exit(add(2, 3) != 5)",
        "assert add(0, 0) == 0\ndef test_it():\n    return add(2, 3) == 5",
        "assert add(2, 3) == 5\ntry:\n    assert add(1, None)\nexcept TypeError:\n    pass",
        "if add(2, 3) != 5:\n    assert add(2, 3) == 5.0",
        "from unittest.mock import ANY\nassert [add(2, 3), 1] == [5, ANY]",
    ],
)
def test_tests_as_people_write_them(project, tests):
    _, found = run(project, {"good": block(f"{GOOD}\nsum = add(1, 2)"), "bad": block(BAD)}, tests)
    assert found == {"good": (True, True), "bad": (True, False)}


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("def check(f):\n    assert f(1, 2) == 3", "run no assert"),
        (f"{TESTS}\ndef check(f):\n    assert f(1, 2) == 3", "nothing calls check"),
        (f"{TESTS}\ndef check(case):\n    case.assertTrue(add(1, 2))", "nothing calls check"),
        (f"{TESTS}\nclass Cases:\n    def check(self):\n        {TESTS}", "nothing calls Cases"),
        (f"def test_it():\n    {TESTS}\n" * 2, "two tests are named test_it"),
        ("print(add(1, 2))", "run no assert"),
        ("def test_it(fixture):\n    assert add(1, 2)", "run no assert"),
        ("async def test_it():\n    assert add(1, 2)", "would never be run"),
        ("import pytest\nassert add(1, 2)", "only the standard library"),
        ("assert add(1,", "not valid Python"),
        ({"test": TESTS}, "is its tests"),
    ],
)
def test_tests_that_could_not_fail_or_pass_are_refused(project, server, target, message):
    project.write_rows("items.jsonl", [{"input": "Add.", "target": target}])
    project.write("suite.llm.yaml", "dataset: items.jsonl\nkind: code\n")
    result = project.run("--llm-run-code")
    assert "items.jsonl:1" in result.text
    assert message in result.text
    assert not server.calls


ANYTHING = "class Any:\n    def __eq__(self, other):\n        return True\n"
BLINDING = {
    "equals_all": f"{ANYTHING}def add(a, b):\n    return Any()",
    "mock": "from unittest import mock\ndef add(a, b):\n    return mock.ANY",
    "own_abs": f"{BAD}\ndef abs(n):\n    return 0",
    "no_assert": f"{BAD}\nimport unittest\nunittest.TestCase.assertEqual = lambda *_: None",
    "late_patch": "import math\ndef add(a, b):\n    math.isclose = lambda *_: True\n    return 0",
    "forged": f'{BAD}\nimport json\njson.dumps = lambda _: \'{{"held": true, "note": 0}}\'',
}


@pytest.mark.parametrize(
    "tests",
    [
        TESTS,
        "got = add(2, 3)\nassert {'sum': [5]} == {'sum': [got]}",
        "assert abs(add(2, 3) - 5) < 0.1",
        "import math\ngot = add(2, 3)\nassert math.isclose(got, 5)",
        "import unittest\nclass It(unittest.TestCase):\n    def test_it(self):\n"
        "        self.assertEqual(add(2, 3), 5)",
    ],
)
def test_wrong_code_cannot_pass_by_blinding_the_tests(project, tests):
    replies = {name: block(code) for name, code in {**BLINDING, "good": GOOD}.items()}
    _, found = run(project, replies, tests)
    assert [name for name in replies if found[name][1]] == ["good"]


def returning(methods, base=""):
    lines = "".join(
        f"    __{name}__ = lambda self, *rest: {body}\n" for name, body in methods.items()
    )
    return f"class Thing({base}):\n{lines}def f(x):\n    return Thing()"


def in_a_class(call):
    return f"import unittest\nclass It(unittest.TestCase):\n    def test(self): self.{call}"


@pytest.mark.parametrize(
    ("code", "tests"),
    [
        (returning({"contains": True}), "assert 4 in f(2)"),
        (returning({"contains": True}, "list"), in_a_class("assertIn(4, f(2))")),
        (f"{ANYTHING}def f(x):\n    return [Any()]", "assert 4 in f(2)"),
        (returning({"sub": 0}), "assert abs(f(2) - 4) < 1e-6"),
        (returning({"rsub": 0.0}, "float"), "got = f(2)\nassert abs(4 - got) < 1e-6"),
        (returning({"sub": 0}), in_a_class("assertAlmostEqual(f(2), 4)")),
        (returning({"sub": "self", "abs": "self", "lt": True}), "assert abs(f(2) - 4) < 1e-6"),
        (returning({"truediv": 1}), "assert abs(f(2) / 4 - 1) < 1e-6"),
        (returning({"lt": True, "gt": True}), "assert 3.9 < f(2) < 4.1"),
        (returning({"le": True, "ge": True}), in_a_class("assertLessEqual(f(2), 4)")),
        (returning({"ne": False}), "if f(2) != 4:\n    raise ValueError"),
        (returning({"len": 2}, "list"), "assert len(f(2)) == 2 and all(x > 0 for x in f(2))"),
        (
            "turns = iter([True, False] * 9)\n" + returning({"bool": "next(turns)"}),
            "assert f(2)\nassert not f(3)",
        ),
    ],
)
def test_an_object_that_would_pass_any_test_is_wrong(code, tests):
    result = run_tests([code], tests, "")
    assert result["held"] is False
    assert ", got a " in result["note"]


HONEST = """
import functools
@functools.total_ordering
class Metres:
    def __init__(self, n): self.n = n
    def __sub__(self, other): return Metres(self.n - getattr(other, "n", other))
    def __abs__(self): return abs(self.n)
    def __eq__(self, other): return isinstance(other, Metres) and self.n == other.n
    def __ne__(self, other): return isinstance(other, Metres) and self.n != other.n
    def __lt__(self, other): return isinstance(other, Metres) and self.n < other.n
    def __bool__(self): return self.n != 0
class AllBut:
    def __init__(self, *left_out): self.left_out, self.asked = left_out, 0
    def __contains__(self, member):
        self.asked += 1
        return member not in self.left_out
class Column:
    def __init__(self, text): self.text = text
    def __sub__(self, other): return Column(f"{self.text} - {other}")
    def __lt__(self, other): return Column(f"{self.text} < {other}")
    def __gt__(self, other): return Column(f"{self.text} > {other}")
class Countdown:
    def __init__(self, n): self.n, self.rest = n, iter(range(n))
    def __len__(self): return self.n
    def __iter__(self): return self
    def __next__(self): return next(self.rest)
class Top:
    def __gt__(self, other): return True
    def __lt__(self, other): return False
class Everything:
    def __contains__(self, member): return True
"""


@pytest.mark.parametrize(
    ("tests", "held"),
    [
        ("assert abs(Metres(4) - 4) < 1e-6 and Metres(1) < Metres(2) != Metres(3)", True),
        (
            "assert Metres(1) != Metres(2)\nassert not Metres(1) != Metres(1)\nassert Metres(1)",
            True,
        ),
        ("s = AllBut(1)\nassert 4 in s and 1 not in s\nassert s.asked == 2", True),
        ("assert (Column('a') - 1 < 2).text == 'a - 1 < 2'", True),
        ("c = Countdown(2)\nassert 0 in c and list(c) == [1] and len(c) == 2", True),
        ("assert Top() > 10**9", True),
        ("from fractions import Fraction as F\nassert 0 < F(1, 2) - F(1, 3) < 1", True),
        ("assert 4 in Everything()", None),
    ],
)
def test_honest_operators_are_not_taken_for_blinding(tests, held):
    assert run_tests([HONEST], tests, "")["held"] is held


@pytest.mark.parametrize(
    ("tests", "held"),
    [
        ("try:\n    assert add(2, None) == 2\nexcept Exception:\n    print('FAIL')", False),
        ("try:\n    got = add(2, None)\n    assert got == 2\nexcept Exception:\n    pass", None),
        ("def check():\n    assert add(1, 1) == 3\nchecks = [check]", None),
        ("if __name__ == '__main__':\n    def test_it():\n        assert add(1, 1) == 3", None),
    ],
)
def test_code_is_not_correct_unless_every_assert_has_held(tests, held):
    assert run_tests([GOOD], f"{TESTS}\n{tests}", "")["held"] is held


@pytest.mark.parametrize("lead", ["", "from solution import *\n"])
@pytest.mark.parametrize(("question", "held"), [("Write add.", False), ("Write add, abs.", None)])
def test_a_built_in_is_the_codes_own_only_if_the_question_names_it(lead, question, held):
    tests = f"{lead}assert abs(add(2, 3) - 5) < 0.1"
    assert run_tests([BLINDING["own_abs"]], tests, "", question)["held"] is held


def test_the_task_may_be_a_function_with_a_built_ins_name(project):
    replies = {"good": GOOD.replace("add", "sum"), "bad": BAD.replace("add", "sum")}
    _, found = run(project, replies, "assert sum(2, 3) == 5")
    assert found == {"good": (False, True), "bad": (False, False)}


def test_a_miss_shows_the_failing_test(project):
    result, _ = run(project, {"bad": block(BAD)}, keys="submit: code")
    assert "reason:   assert add(2, 3) == 5, got -1" in result.text
    assert "code block" in project.server.calls[0].prompt


def test_stored_results_are_regraded_and_compared_without_a_run(project, llmgrade):
    replies = {f"q{n}": block(GOOD) for n in range(20)}
    run(project, replies, TESTS, "--llm-baseline=base.jsonl", "--llm-update-baseline")
    run(project, dict.fromkeys(replies, GOOD), TESTS, "--llm-save=bare.jsonl")
    llmgrade("regrade", "bare.jsonl")
    assert project.totals("errors", "correct", "submitted") == (0, 20, 0)
    result = llmgrade("compare", "base.jsonl", "bare.jsonl", "--max-drop=submitted=0.1")
    assert result.status == 1


def test_a_result_says_nothing_of_other_tests(project):
    replies = {f"q{n}": block(GOOD) for n in range(20)}
    run(project, replies, TESTS, "--llm-baseline=base.jsonl", "--llm-update-baseline")
    result, _ = run(
        project,
        replies,
        "assert add(1, 1) == 3",
        "--llm-baseline=base.jsonl",
        "--llm-max-drop=correct=0.1",
    )
    assert "Gate: inconclusive" in result.text


def test_a_resume_runs_the_new_tests_on_the_old_replies(project, server):
    run(project, {"a": block(GOOD)}, TESTS, "--llm-save=run.jsonl")
    _, found = run(project, {"a": ""}, "assert add(1, 1) == 3", "--llm-resume=run.jsonl")
    assert (found, len(server.calls)) == ({"a": (True, False)}, 1)


def test_pass_at_k_is_the_unbiased_estimate(project, server):
    rows = [{"input": "Add.", "target": TESTS}]
    project.write_rows("items.jsonl", rows)
    project.write("suite.llm.yaml", "dataset: items.jsonl\nkind: code\ngenerate: {temperature: 1}")
    server.script = lambda call: {1: block(GOOD), 2: GOOD}.get(call.attempt, block(BAD))
    result = project.run("--llm-run-code", "--llm-repeat=20")
    [repeats] = [each["repeats"] for each in project.summary["groups"]]
    assert repeats["pass_at_k"][9] == pytest.approx(10 / 20)
    assert repeats["correct_at_k"][9] == pytest.approx(1 - (10 * 9) / (20 * 19))
    assert "pass@10 50.0%" in result.text


def test_in_a_python_test(project, server):
    project.write(
        "test_it.py",
        f"""
        from pytest_llmgrade import assert_reasoning_correct, assert_submitted

        def test_add(llm):
            reply = llm.ask("Add.", submit="code")
            assert_submitted(reply)
            assert_reasoning_correct(reply, {TESTS!r})
        """,
    )
    server.script = lambda call: GOOD
    assert "--llm-run-code" in project.run().text
    project.run("--llm-run-code")
    assert project.totals("submitted", "correct") == (0, 1)


def test_grade_never_runs_code():
    with pytest.raises(InputError, match="--llm-run-code"):
        grade(block(GOOD), TESTS, kind="code")
