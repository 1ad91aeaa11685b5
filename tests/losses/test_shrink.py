import random

import pytest
import yaml

from ..support.server import failure

LONG = (
    "Hello there. I was on holiday in Spain last week, and it rained.\nWhen I came home, I wanted "
    "to transfer some money to my sister, but nothing happened. What now?"
)


@pytest.fixture
def shrink(project, server, command):
    def run(*options, suite=None):
        item = {"id": "a", "input": LONG, "target": "yes"}
        project.write("s.llm.yaml", yaml.safe_dump(suite or {"items": [item]}))
        models = "--llm-model=openai:old", "--llm-model=openai:new"
        return command("shrink", "s.llm.yaml", "a", *models, f"--base-url={server.url}", *options)

    return run


def needing(old, new):
    """The old model is right if it sees one word, and the new one wrong if it sees another."""

    def script(call):
        seen = " ".join(it["content"] for it in call.body["messages"] if it["role"] != "assistant")
        is_right = old in seen if call.body["model"] == "old" else new not in seen
        return "yes" if is_right else "no"

    return script


def test_it_finds_the_words_that_matter_and_the_item_can_be_pasted(project, server, shrink):
    server.script = needing("money", "Spain")

    result = shrink()

    assert result.status == 0
    assert yaml.safe_load(result.out) == [
        {"input": "Spain money", "target": "yes", "kind": "boolean"}
    ]
    assert f"No one word can go. It took {len(server.calls)} requests." in result.out
    assert result.err.count("of 300 requests") > 3
    project.write("s.llm.yaml", f"items:\n{result.out}")
    assert [project.run(model=f"openai:{name}").ret for name in ("old", "new")] == [0, 1]


def test_it_keeps_to_its_budget(server, shrink):
    server.script = needing("money", "Spain")

    result = shrink("--budget=30")

    assert len(server.calls) <= 30
    assert "A larger --budget" in result.out
    assert len(yaml.safe_load(result.out)[0]["input"]) < len(LONG)
    assert "at least 30" in shrink("--budget=29").err


@pytest.mark.parametrize("seed", range(4))
def test_sampling_noise_does_not_lead_it_astray(server, shrink, seed):
    exact = needing("", "Spain")

    def script(call):
        is_slip = random.Random(f"{seed} {call.body['seed']}").random() < 0.1
        return {"yes": "no", "no": "yes"}[exact(call)] if is_slip else exact(call)

    server.script = script
    items = [{"id": "a", "input": LONG, "target": "yes"}]

    result = shrink(suite={"items": items, "generate": {"temperature": 1}})

    text = yaml.safe_load(result.out)[0]["input"]
    assert "Spain" in text
    assert len(text) < len(LONG) / 2


def test_an_item_that_is_not_lost_or_gets_no_reply_is_not_shrunk(server, shrink):
    server.script = lambda call: "yes"
    result = shrink()
    assert (result.status, yaml.safe_load(result.out)) == (1, None)

    server.script = lambda call: "yes" if call.body["model"] == "old" else failure(400, "broken")
    result = shrink()
    assert (result.status, result.out) == (10, "")
    assert "broken" in result.err


@pytest.mark.parametrize(
    ("keys", "item", "smallest"),
    [
        (
            {"prompt": "{{ title }}: {{ body }}", "fields": {"target": "label"}},
            {"title": "About money again", "body": LONG.replace("money", ""), "label": "yes"},
            {"title": "money", "body": "Spain", "label": "yes"},
        ),
        (
            {},
            {"input": "Any money left?", "context": LONG.replace("money", ""), "target": "yes"},
            {"input": "money", "context": "Spain", "target": "yes"},
        ),
        (
            {},
            {"turns": ["Hi.", "I am in Spain now", {"user": "Is money safe?", "target": "yes"}]},
            {"turns": [{"user": "Spain"}, {"user": "money", "target": "yes", "kind": "boolean"}]},
        ),
        (
            {},
            {
                "input": [
                    {"role": "user", "content": "Hi."},
                    {"role": "assistant", "content": "Hello."},
                    {"role": "user", "content": LONG},
                ],
                "target": "yes",
            },
            {"input": [{"role": "user", "content": "Spain money"}], "target": "yes"},
        ),
    ],
)
def test_it_cuts_columns_contexts_turns_and_messages(project, server, shrink, keys, item, smallest):
    server.script = needing("money", "Spain")

    [found] = yaml.safe_load(shrink(suite=keys | {"items": [{"id": "a", **item}]}).out)

    assert {key: value for key, value in found.items() if key != "kind"} == smallest
    project.write("s.llm.yaml", yaml.safe_dump(keys | {"items": [found]}))
    assert [project.run(model=f"openai:{name}").ret for name in ("old", "new")] == [0, 1]
