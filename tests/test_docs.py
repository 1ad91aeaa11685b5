"""The manual's examples do what it says."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_llmgrade import grade
from pytest_llmgrade.suites.json_schema import suite_schema

from .support.server import called, submitted

ROOT = Path(__file__).parents[1]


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


def test_the_readme(project):
    project.write("sums.llm.yaml", *blocks("README.md", "yaml"))
    project.write("test_readme.py", *blocks("README.md", "python"))
    answers = {"6 times": "48", "91": "no", "not not": "True"}
    project.server.answer({key: f"So the answer is {value}." for key, value in answers.items()})
    project.run().assert_outcomes(passed=5)


def test_the_suite_and_the_python_tests(project):
    project.write_rows(
        "questions.jsonl", [{"question": "Odd?", "answer": "no", "input": "Odd?", "target": "no"}]
    )
    project.write("s.llm.yaml", blocks("docs/suites.md", "yaml")[0])
    project.write("test_manual.py", "\n".join(blocks("docs/python.md", "python")))
    project.server.script = lambda call: "So the answer is no."
    project.run().assert_outcomes(passed=5)


def test_the_extensions(project):
    project.write("conftest.py", "\n".join(blocks("docs/extending.md", "python")))
    project.write(
        "s.llm.yaml", "kind: version\nsubmit: answer_is\nitems: [{input: q, target: 1.10}]"
    )
    project.run(model="parrot:v1.10.0").assert_outcomes(passed=2)
    project.run(model="parrot:v1.1").assert_outcomes(passed=1, failed=1)


def test_the_benchmark_hook(project):
    project.write("conftest.py", blocks("docs/extending.md", "python")[-1])
    project.server.play("So the answer is 3.")
    project.run("--llm-benchmark=sums", "--tb=no").assert_outcomes(passed=101, failed=99)


def test_the_agent(project):
    project.write("s.llm.yaml", *blocks("docs/agents.md", "yaml"))
    project.write("shop.py", *blocks("docs/agents.md", "python"))
    project.server.play(called(("get_order", {"order_id": 7})), submitted(48))
    project.run().assert_outcomes(passed=3)


def test_the_metrics(project):
    classifier, extractor = blocks("docs/metrics.md", "yaml")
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
    assert (project.run("--llm-baseline=b.jsonl").ret, *project.totals("correct")) == (0, 2)


def test_the_checks(project):
    project.write("s.llm.yaml", *blocks("docs/checks.md", "yaml"))
    project.write("own.py", *blocks("docs/checks.md", "python"))
    project.server.play("I cannot share that.", "I cannot share that. NEVER.")
    project.run().assert_outcomes(passed=2, failed=1)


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


@pytest.mark.parametrize("page", sorted(path.name for path in ROOT.glob("docs/*.md")))
def test_every_suite_in_the_manual_fits_the_schema(page):
    problems = [
        problem.message
        for block in blocks(f"docs/{page}", "yaml")
        for problem in Draft7Validator(suite_schema()).iter_errors(yaml.safe_load(block))
    ]
    assert problems == []


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([\w/.]+\.md)(?:#([\w-]+))?\)", page.read_text()):
            headings = re.findall(r"^#+ (.*)", (page.parent / path).read_text(), re.MULTILINE)
            assert not anchor or anchor in [text.lower().replace(" ", "-") for text in headings]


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
    assert project.run(*judge, "--llm-baseline=base.jsonl", "--llm-update-baseline").ret == 11
    assert project.totals("correct") == (2,)
