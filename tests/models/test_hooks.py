"""Third parties add back ends and kinds."""

import sys

import pytest

BACK_END = """
from pytest_llmgrade import Model, Reply, TransientError

class Parrot(Model):
    def __init__(self, word):
        self.word, self.warm = word, False

    async def complete(self, request):
        if not self.warm:
            self.warm = True
            raise TransientError("warming up")
        if "<1>" in request.messages[-1]["content"]:
            raise KeyError("a bug")
        return Reply(f"<think>Easy.</think>So the answer is {self.word}.")

def llmgrade_model(spec):
    if spec.scheme == "parrot":
        return Parrot(spec.name)
"""


def test_a_back_end_from_a_conftest(project):
    project.numbered_suite(2)
    project.write("conftest.py", BACK_END)
    result = project.run(model="parrot:True")
    result.assert_outcomes(passed=2, errors=2)
    assert "parrot:True failed: KeyError: 'a bug'" in result.text
    assert project.trials()["q0"]["reply"]["thinking"] == "Easy."
    shown = project.pytester.run(
        sys.executable, "-m", "pytest_llmgrade.cli", "prompt", "suite.llm.yaml", "--model=parrot:x"
    )
    assert shown.ret == 0


@pytest.mark.slow
def test_a_back_end_from_an_entry_point(project):
    project.numbered_suite(1)
    project.write("parrots.py", BACK_END)
    project.write("parrots-1.0.dist-info/METADATA", "Name: parrots\nVersion: 1.0\n")
    project.write("parrots-1.0.dist-info/entry_points.txt", "[llmgrade]\nparrots = parrots\n")
    project.pytester.runpytest_subprocess("--llm-model=parrot:True").assert_outcomes(passed=2)


def test_a_kind_from_a_conftest(project):
    project.write(
        "conftest.py",
        """
        import re
        from pytest_llmgrade import Kind

        class Colour(Kind):
            name = "colour"

            def parse(self, text, question):
                found = re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
                return found and "".join(digit * (6 // len(found[1])) for digit in found[1])

        def llmgrade_kinds():
            return [Colour()]
        """,
    )
    project.write(
        "s.llm.yaml", "kind: colour\nsubmit: answer_is\nitems: [{input: red, target: '#ff0000'}]"
    )
    project.server.script = lambda call: "So the answer is **#F00**."
    project.run().assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def llmgrade_models(spec): pass", 'Did you mean "llmgrade_model"?'),
        ("def llmgrade_model(name): pass", "name"),
        ("def llmgrade_model(spec): return object()", "subclass of pytest_llmgrade.Model"),
    ],
)
def test_a_mistaken_hook_is_refused(project, source, message):
    project.numbered_suite(1)
    project.write("conftest.py", source)
    result = project.run()
    assert result.ret == 4
    assert message in result.text
