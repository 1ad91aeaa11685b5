import pytest

from ..support.server import failure


def shards(project, *flags, count=3):
    return [
        project.run(f"--llm-shard={index}/{count}", f"--llm-save=s{index}.jsonl", *flags).ret
        for index in range(1, count + 1)
    ]


ALL = "merge", "s1.jsonl", "s2.jsonl", "s3.jsonl", "--save=all.jsonl"


@pytest.mark.slow
@pytest.mark.parametrize(("floor", "status"), [(0.6, 0), (0.7, 1)])
def test_merged_shards_give_the_whole_runs_scores_and_its_suites_gate(
    mixed, llmgrade, floor, status
):
    mixed.numbered_suite(60, f"gate: {{min: {{correct: {floor}}}}}")
    assert mixed.run("--llm-repeat=2").ret == status
    wanted = mixed.summary
    mixed.server.calls.clear()

    assert shards(mixed, "--llm-repeat=2") == [0, 0, 0]

    assert (len(mixed.server.calls), mixed.totals("trials")) == (120, (40,))
    assert mixed.summary["gate"] is None
    assert llmgrade(*ALL).status == status
    assert (mixed.summary["totals"], mixed.summary["gate"]) == (wanted["totals"], wanted["gate"])


def test_the_merge_gates_on_a_drop(mixed, llmgrade):
    mixed.run("--llm-save=base.jsonl")
    mixed.server.script = lambda call: "So the answer is False."
    shards(mixed, "--llm-max-drop=correct=2%")
    result = llmgrade(*ALL, "--baseline=base.jsonl")
    assert (result.status, mixed.summary["gate"]) == (1, "fail")


def test_a_shard_that_did_not_finish_never_passes(mixed, llmgrade):
    script = mixed.server.script
    mixed.server.script = lambda call: failure(401, "no") if "<59>" in call.prompt else script(call)
    assert sorted(shards(mixed, "--llm-min=correct=0", "--llm-concurrency=1")) == [0, 0, 10]
    assert llmgrade(*ALL).status == 11


@pytest.mark.parametrize(
    ("third", "words"),
    [
        ((), "no record of the shard 3/3"),
        (("--llm-shard=2/3",), "are both shard 2"),
        (("--llm-shard=3/4",), "differ in the number of shards"),
        (("--llm-shard=3/3", "-k", "not q7"), "differ in the items"),
        (("--llm-shard=3/3", "--llm-min=correct=0"), "differ in the gate"),
        (("--llm-limit=5",), "is not from a run with --llm-shard"),
    ],
)
def test_only_all_the_shards_of_one_run_are_merged(mixed, llmgrade, third, words):
    for index in (1, 2):
        mixed.run(f"--llm-shard={index}/3", f"--llm-save=s{index}.jsonl")
    if third:
        mixed.run(*third, "--llm-save=s3.jsonl")
    result = llmgrade("merge", *sorted(mixed.path.glob("s?.jsonl")), "--save=all.jsonl")
    assert (result.status, words in result.text) == (4, True), result.text
    assert not (mixed.path / "all.jsonl").exists()


@pytest.mark.parametrize(
    ("shard", "words"), [("0/3", "counting from 1"), ("4/3", "as in 2/4"), ("1/61", "only 60")]
)
def test_a_shard_that_cannot_be_is_refused(mixed, shard, words):
    result = mixed.run(f"--llm-shard={shard}")
    assert (result.ret, words in result.text) == (4, True), result.text
