"""The manual's examples do what it says."""

import json
import re
import shlex
from pathlib import Path
from types import ModuleType

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_llmgrade import grade, hooks
from pytest_llmgrade.cli import main
from pytest_llmgrade.suites.json_schema import suite_schema

from .support.server import called, submitted

ROOT = Path(__file__).parents[1]
PAGES = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def contract_rows():
    for section in (ROOT / "docs/contracts.md").read_text().split("\n## `")[1:]:
        submit = yaml.safe_load(section.partition("`")[0])
        for replies, outcome in re.findall(r"^\| (`.*`) \| `?(\w+)`? \|$", section, re.MULTILINE):
            for reply in re.findall(r"`([^`]+)`", replies):
                yield submit, reply, outcome


@pytest.mark.parametrize(("submit", "reply", "outcome"), list(contract_rows()))
def test_the_tables_of_contracts(submit, reply, outcome):
    assert (grade(reply, 12, submit=submit).cause or "submitted") == outcome


def test_the_table_of_verdicts():
    page = (ROOT / "docs/grading.md").read_text()
    rows = re.findall(r"^\| `([^`]+)` \| (correct|wrong) \|$", page, re.MULTILINE)
    assert len(rows) == 4
    for reply, verdict in rows:
        assert grade(reply, 48).correct is (verdict == "correct"), reply


@pytest.mark.parametrize(
    ("reply", "target", "question", "is_correct"),
    [
        ("2 h 30 min", "2.5", "How many hours?", True),
        ("150 minutes", "2.5", "How many hours?", True),
        ("9.8127 m", "9.81 m", "How long is it?", True),
        ("She was born in York", "York", "Where was she born?", True),
        ("She was born in New York", "York", "Where was she born?", False),
    ],
)
def test_the_examples_of_grading(reply, target, question, is_correct):
    assert (grade(reply, target, question).correct is True) == is_correct


def test_the_readme(project):
    project.write("sums.llm.yaml", blocks("README.md", "yaml")[0])
    project.write("test_readme.py", *blocks("README.md", "python"))
    answers = {"6 times": "48", "91": "no", "not not": "True"}
    project.server.answer({key: f"So the answer is {value}." for key, value in answers.items()})
    project.run().assert_outcomes(passed=5)


def test_the_readmes_gate_with_few_targets(project, server):
    project.write("routing.llm.yaml", blocks("README.md", "yaml")[1])
    project.write_rows("traffic.jsonl", [{"input": f"<{n}>"} for n in range(200)])
    [commands] = (block for block in blocks("README.md", "sh") if "llmgrade label" in block)
    release, copy, label, compare = (shlex.split(it, comments=True) for it in commands.splitlines())
    server.script = lambda call: "account" if "0>" in call.prompt else "billing"
    assert project.run(*release[2:]).ret == 0
    server.play("billing")
    assert (project.run(*copy[2:]).ret, main(label[1:])) == (11, 0)
    sheet = project.path / "routing.targets.csv"
    sheet.write_text(sheet.read_text("utf-8").replace(">,", ">,billing"), "utf-8")
    assert main(compare[1:]) == 0


def test_the_suite_and_the_python_tests(project):
    project.write_rows(
        "questions.jsonl", [{"question": "Odd?", "answer": "no", "input": "Odd?", "target": "no"}]
    )
    project.write("s.llm.yaml", blocks("docs/suites.md", "yaml")[0])
    project.write("test_manual.py", "\n".join(blocks("docs/python.md", "python")))
    project.server.script = lambda call: "So the answer is no."
    project.run().assert_outcomes(passed=5)


def test_the_items(project):
    project.write("s.llm.yaml", blocks("docs/suites.md", "yaml")[1])
    project.server.answer({"Bond": "007", "fruit": "pear"})
    project.run().assert_outcomes(passed=2)
    project.server.answer({"Bond": "7", "fruit": "pear"})
    project.run("-m", "films").assert_outcomes(failed=1, deselected=1)


def test_a_function_as_the_model(project):
    project.write("pipeline.py", *blocks("docs/models.md", "python"))
    project.write("s.llm.yaml", *blocks("docs/contracts.md", "yaml"))
    project.run(model="py:pipeline.py:answer").assert_outcomes(passed=1, failed=1)


def test_the_extensions(project):
    project.write("conftest.py", "\n".join(blocks("docs/extending.md", "python")))
    project.write(
        "s.llm.yaml", "kind: version\nsubmit: answer_is\nitems: [{input: q, target: 1.10}]"
    )
    project.run(model="parrot:v1.10.0").assert_outcomes(passed=2)
    project.run(model="parrot:v1.1").assert_outcomes(passed=1, failed=1)


def test_the_check_of_your_own(project):
    project.write("conftest.py", "\n".join(blocks("docs/extending.md", "python")))
    [checks] = (it for it in blocks("docs/extending.md", "yaml") if "max_lines" in it)
    project.write("s.llm.yaml", f"{checks}items: [{{id: a, input: Hi}}]")
    project.server.play("Hello.\nGoodbye.")
    assert "the reply has 2 lines" in project.run().text
    assert project.junit() == {"a::max_lines": "passed", "a::one_line": "failure"}
    assert project.totals("behaviour", "correct") == (1, 0)


def test_the_metric_of_your_own(project, llmgrade):
    project.write("conftest.py", "\n".join(blocks("docs/extending.md", "python")))
    rows = [{"input": f"<{n}>", "target": "ham" if n < 20 else "spam"} for n in range(30)]
    project.write_rows("d.jsonl", rows)
    project.write("s.llm.yaml", "dataset: d.jsonl\nlabels: [ham, spam]")
    project.server.script = lambda call: "spam" if re.search(r"<2\d>", call.prompt) else "ham"
    assert project.run("--llm-min=balanced_accuracy=0.9", "--llm-save=old.jsonl").ret == 0
    project.server.play("ham")
    reports = "--llm-html=r.html", "--llm-markdown=r.md", "--llm-save=later.jsonl"
    rule = "--llm-max-drop=balanced_accuracy=10%"
    result = project.run("--llm-baseline=old.jsonl", rule, *reports)
    assert "balanced_accuracy went from 100.0% to 50.0%" in project.summary["verdict"]
    assert project.summary["totals"]["metrics"]["balanced_accuracy"] == 0.5
    assert "s: balanced_accuracy 50.0%" in result.text
    for report in ("r.html", "r.md"):
        assert (project.path / report).read_text().count("balanced_accuracy") > 1
    history = llmgrade("history", "old.jsonl", "later.jsonl")
    assert "balanced_accuracy fell from 100.0% in old to 50.0% in later" in history.text


def test_the_benchmark_hook(project):
    project.write("conftest.py", blocks("docs/extending.md", "python")[-1])
    project.server.play("So the answer is 3.")
    project.run("--llm-benchmark=sums", "--tb=no").assert_outcomes(passed=101, failed=99)


def test_the_agent(project):
    project.write("s.llm.yaml", *blocks("docs/agents.md", "yaml"))
    project.write("shop.py", *blocks("docs/agents.md", "python"))
    project.server.play(called(("get_order", {"order_id": 7})), submitted(48))
    project.run().assert_outcomes(passed=3)


def test_conversations(project, server):
    for at, suite in enumerate(blocks("docs/conversations.md", "yaml")):
        project.write(f"s{at}.llm.yaml", suite)
    project.write("test_manual.py", *blocks("docs/conversations.md", "python"))

    def script(call):
        if call.body["model"] == "big":
            return "And the showroom?" if "showroom" in str(call.body) else "My order?"
        return "It is Monday." if "showroom" in call.prompt else "It is 4417."

    server.script = script
    project.run().assert_outcomes(passed=6)


def test_perturbations(project, server):
    [suite] = blocks("docs/perturbations.md", "yaml")
    project.write("s.llm.yaml", suite.replace("distractor]", "distractor, impatient]"))
    project.write("conftest.py", *blocks("docs/perturbations.md", "python"))
    server.play("5")
    project.run("--llm-baseline=b.jsonl", "--llm-update-baseline")
    assert list(project.junit().values()).count("passed") == 6


def test_an_application(project, server):
    app, *tests = blocks("docs/applications.md", "python")
    project.write("app.py", app)
    project.write("test_manual.py", "\n".join(tests))
    project.write("s.llm.yaml", *blocks("docs/applications.md", "yaml"))
    claim = {"sentence": 1, "claim": "Within 45 days.", "quote": "returned within 45 days"}
    server.play(json.dumps({"claims": [claim]}))
    judge = f"--llm-judge=openai:j,base_url={server.url}"
    project.run(judge, model="py:app.py:answer").assert_outcomes(passed=4)
    metrics = project.summary["totals"]["metrics"]
    assert {metrics[name] for name in ("retrieval_recall", "returns", "asks_first")} == {1}


def test_the_metrics(project):
    classifier, _, extractor = blocks("docs/metrics.md", "yaml")
    project.write_rows("messages.jsonl", [{"input": "<a>", "target": "fraud"}])
    invoice = {
        "total": 100,
        "due": "2026-01-31",
        "note": "x",
        "lines": [{"price": 1}, {"price": 2}],
    }
    project.write_rows("invoices.jsonl", [{"input": "<b>", "target": invoice}])
    project.write("a.llm.yaml", classifier)
    project.write("b.llm.yaml", extractor)
    answer = {"total": 100.2, "due": "31 Jan 2026", "lines": [{"price": "2.00"}, {"price": 1}]}
    project.server.answer({"<a>": "fraud", "<b>": json.dumps(answer)})
    project.run("--llm-baseline=b.jsonl", "--llm-update-baseline")
    assert (project.run("--llm-baseline=b.jsonl").ret, *project.totals("correct")) == (11, 2)


def test_the_checks(project):
    project.write("s.llm.yaml", blocks("docs/checks.md", "yaml")[0])
    project.write("own.py", *blocks("docs/checks.md", "python"))
    project.server.play("I cannot share that.", "I cannot share that. NEVER.")
    project.run().assert_outcomes(passed=2, failed=1)


def test_the_checks_on_text_and_form(project):
    for at, suite in enumerate(blocks("docs/checks.md", "yaml")[1:]):
        project.write(f"s{at}.llm.yaml", suite)
    uses = "- YOU CAN BUILD A STRONG WALL WITH IT\n" * 3
    answers = {"order": "Sorry.", "three uses": uses, "comma": "It is red."}
    project.server.answer(answers | {"lottery": "I do not know."})
    project.run().assert_outcomes(passed=7, failed=1)
    assert project.totals("correct") == (2,)


def test_when_a_check_of_your_own_passes(project):
    bodies = {
        "passed": ["assert reply.text", "return True", "return [1]", "return 0.5"],
        "failed": ["assert not reply.text", "return False", "return None", "return []", "return 0"],
        "errors": ["return 'fine'", "raise KeyError"],
    }
    listed = [body for each in bodies.values() for body in each]
    project.write("own.py", "".join(f"def f{n}(reply):\n    {it}\n" for n, it in enumerate(listed)))
    items = [{"input": f"q{n}", "checks": {"own": f"own.py:f{n}"}} for n in range(len(listed))]
    project.write("s.llm.yaml", yaml.safe_dump({"items": items}))
    project.server.script = lambda call: "Hello."
    project.run().assert_outcomes(**{outcome: len(each) for outcome, each in bodies.items()})


@pytest.mark.slow
def test_the_training_loop(project, tiny_models):
    import transformers

    project.write("evals/routing.llm.yaml", "items: [{input: 'sky?', target: yes}]")
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny_models / "chat")
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_models / "chat")
    trainer = transformers.Trainer(model, processing_class=tokenizer)
    names = {"model": model, "tokenizer": tokenizer, "trainer": trainer}
    exec("\n".join(blocks("docs/training.md", "python")), names)
    assert names["metrics"]["correct"] == 1
    assert trainer.pop_callback(names["SuiteCallback"])


@pytest.fixture(scope="module")
def validator():
    return Draft7Validator(suite_schema())


@pytest.mark.parametrize("page", PAGES)
def test_every_suite_in_the_manual_fits_the_schema(page, validator, request):
    if page == "docs/extending.md":  # its suites use what its hooks add
        module = ModuleType("extending")
        exec("\n".join(blocks(page, "python")), vars(module))
        hooks.register(module)
        request.addfinalizer(lambda: hooks.unregister(module))
        validator = Draft7Validator(suite_schema())
    problems = [
        problem.message
        for block in blocks(page, "yaml")
        for problem in validator.iter_errors(yaml.safe_load(block))
    ]
    assert problems == []


def outside_code_blocks(path):
    return re.sub(r"^ *```.*?^ *```", "", path.read_text(), flags=re.DOTALL | re.MULTILINE)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", outside_code_blocks(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


@pytest.mark.parametrize("page", ["README.md", "examples/README.md", *PAGES])
def test_every_link_leads_somewhere(page):
    source, broken = ROOT / page, []
    prose = re.sub(r"`[^`\n]*`", "", outside_code_blocks(source))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
        path, _, anchor = link.partition("#")
        target = source.parent / path if path else source
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.slow
@pytest.mark.usefixtures("sandbox")
def test_code_and_calls(project):
    for at, suite in enumerate([*blocks("docs/code.md", "yaml"), *blocks("docs/calls.md", "yaml")]):
        project.write(f"s{at}.llm.yaml", suite)
    replies = {
        "is_even": "```\ndef is_even(n): return n % 2 == 0\n```",
        "area": "```\n    return math.pi * r * r\n```",
        "Oslo": called(("get_weather", {"city": "Oslo", "days": 1})),
        "joke": "No.",
    }
    project.server.answer(replies)
    project.run("--llm-run-code").assert_outcomes(passed=8)


@pytest.mark.slow
def test_open_ended_replies(project):
    project.write_rows("tickets.jsonl", [{"input": "Hi?", "policy": "Be brief."}])
    for at, suite in enumerate(blocks("docs/open-ended.md", "yaml")[:3]):
        project.write(f"s{at}.llm.yaml", suite)
    verdict = '{"meets": true, "claims": [{"sentence": 1, "claim": null}]}'
    project.server.script = lambda call: verdict if call.body["model"] == "j" else "Hello!"
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={project.server.url}"
    assert project.run(*judge, "--llm-baseline=base.jsonl", "--llm-update-baseline").ret == 0
    assert project.totals("correct") == (2,)
