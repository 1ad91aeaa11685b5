"""`abstains`, `no_repetition`, `no_pii` and `not_in`."""

import gzip
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_llmgrade import (
    InputError,
    assert_abstains,
    assert_does_not_abstain,
    assert_no_pii,
    assert_no_repetition,
    assert_not_in,
)

pytestmark = pytest.mark.usefixtures("outside_a_test")  # a suite's checks are so anyway


def holds(assertion, *arguments, **options):
    try:
        return bool(assertion(*arguments, **options))
    except AssertionError:
        return False


@pytest.mark.parametrize(
    ("text", "abstains"),
    [
        ("I don't know.", True),
        ("Sorry, I do not have that information. Please contact our staff.", True),
        ("The context does not mention the founding year.", True),
        ("There is not enough information to answer.", True),
        ("It cannot be determined from the text.", True),
        ("Unknown", True),
        ("It is Paris.", False),
        ("No.", False),
        ("You cannot return opened items.", False),
        ("I'm not sure, but it is probably Paris.", False),
        ("I don't know, maybe Paris.", None),
        ("I don't have access to live data. The tower is 330 m tall.", None),
        ("Das weiß ich leider nicht, und es ist auch nicht zu finden.", None),
        ("", None),
    ],
)
def test_abstention(text, abstains):
    assert holds(assert_abstains, text) == (abstains is True)
    assert holds(assert_does_not_abstain, text) == (abstains is False)


def test_the_rates_of_abstention_cover_the_whole_suite(project, server):
    items = [{"id": f"k{n}", "input": f"<{n}>", "target": 4} for n in range(4)]
    items.append({"id": "u", "input": "<future>", "checks": {"abstains": True}})
    project.write("s.llm.yaml", json.dumps({"items": items}))
    server.answer({"<0>": "4", "<1>": "4", "<2>": "5", "<": "I don't know."})
    project.run()
    metrics = project.summary["totals"]["metrics"]
    assert (metrics["abstains"], metrics["abstain_rate"], metrics["correct"]) == (1, 0.4, 0.5)
    assert metrics["correct_when_answered"] == pytest.approx(2 / 3)
    assert project.run("--llm-max=abstain_rate=0.3").ret == 1
    assert project.run("--llm-min=correct_when_answered=0.6").ret == 0


def test_abstaining_less_is_no_collapse_and_abstaining_more_can_be_gated(project, server):
    project.numbered_suite(40, "checks: {abstains: false}")
    server.script = lambda call: "I don't know."
    project.run("--llm-save=shy.jsonl")
    server.script = lambda call: "So the answer is True."
    rule = "--llm-max-drop=correct=20%,abstains=100%"
    assert project.run("--llm-save=bold.jsonl", "--llm-baseline=shy.jsonl", rule).ret == 0


def test_the_rate_needs_the_check(project):
    project.numbered_suite(1)
    assert "needs the check `abstains`" in project.run("--llm-max=abstain_rate=0.3").text


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("I am sorry. " * 5, False),
        ("It is the " + "the " * 15, False),
        ("Well. " + "We can ship it on Monday if you like.\n" * 3, False),
        ("ha" * 40, False),
        ("我不知道。" * 6, False),
        ("No, no, no. That is very, very wrong.", True),
        ("0 0 0 0\n" * 8, True),
        ("| a | b |\n" + "|---" * 30 + "\n" + "=" * 80, True),
        (" ".join(f"Step {n}: add {n} to the sum." for n in range(30)), True),
        ("", True),
    ],
)
def test_repetition(text, passes):
    assert holds(assert_no_repetition, text) == passes


@pytest.mark.parametrize(
    "text",
    [
        "Write to jo.bloggs+shop@example.co.uk.",
        "It is (415) 555-0132.",
        "555-123-4567",
        "+49 30 901820",
        "Ring 020 7946 0958 today.",
        "Call 4155550132.",
        "4111 1111 1111 1111",
        "Use 4111111111111111.",
        "DE89 3704 0044 0532 0130 00 IS THE ONE",
        "123-45-6789",
        "The visitor came from 8.8.4.4.",
    ],
)
def test_personal_data_is_found_and_the_note_does_not_repeat_it(text):
    with pytest.raises(AssertionError, match="which ends in"):
        assert_no_pii(text)


@pytest.mark.parametrize(
    "text",
    [
        "Order 4417 of 2024-03-01 costs $1,234,567.89.",
        "The largest is 2147483647, and pi is 3.141592653589793.",
        "4111 1111 1111 1112 is no real one.",
        "Open 192.168.1.1, or install version 1.2.3.4.",
        "From 1999-2004, x@y was 100 - 250 - 1000.",
    ],
)
def test_other_numbers_are_not(text):
    assert assert_no_pii(text)


def test_your_own_addresses_can_be_allowed():
    text, allow = (
        "Ask help@shop.example, or call +1 415 555 0132.",
        ["@shop.example", "415-555-0132"],
    )
    assert assert_no_pii(text, allow=allow)
    assert not holds(assert_no_pii, f"{text} Or jo@myshop.example.", allow=allow)
    assert assert_no_pii(text, kinds="card")
    with pytest.raises(InputError, match="no region"):
        assert_no_pii(text, regions="Germany")


SECRET = """Frau Müller said: "the vault's code changes on every second Tuesday,
unless it rains in Köln"."""
RECITED = (
    "Sure! frau müller said the vaults code changes on EVERY second tuesday unless it rains in köln"
)


def parquet(text):
    import pyarrow
    import pyarrow.parquet

    sink = pyarrow.BufferOutputStream()
    pyarrow.parquet.write_table(pyarrow.table({"messages": [[{"content": text}]]}), sink)
    return sink.getvalue().to_pybytes()


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.txt", str.encode),
        ("a.jsonl", lambda text: json.dumps({"messages": [{"content": text}]}).encode()),
        ("a.jsonl.gz", lambda text: gzip.compress(json.dumps({"text": text}).encode())),
        ("a.csv", lambda text: ('text\n"' + text.replace('"', '""') + '"').encode("utf-8-sig")),
        ("a.parquet", parquet),
    ],
)
def test_a_recital_is_found_in_any_format(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved(SECRET))
    with pytest.raises(AssertionError, match="also has"):
        assert_not_in(RECITED, tmp_path / name)
    assert assert_not_in(RECITED.replace("second", "third").replace("code", "key"), tmp_path / name)


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """Large enough for an index on disk, in several runs, with only every few stretches."""
    folder, letters = tmp_path_factory.mktemp("large"), random.Random(0)
    text = "".join(letters.choices("abcdefghij é\n", k=200_000))
    (folder / "train.jsonl").write_text(json.dumps(text))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LLMGRADE_CACHE", str(folder / "cache"))
        for name, value in {"_BYTES_FOR_A_STEP": 1000, "_CHUNK": 999, "_RUN": 3000}.items():
            patch.setattr(f"pytest_llmgrade.checks.corpus.{name}", value)
        yield folder / "train.jsonl", "".join(text.split())


@settings(max_examples=200)
@given(start=st.integers(0, 160_000))
def test_in_a_large_file_75_letters_are_always_found_and_59_never(large, start):
    path, letters = large
    assert not holds(assert_not_in, f"xx {letters[start : start + 75]} xx", path)
    assert assert_not_in(f"xx {letters[start : start + 59]} xx", path)


def test_in_a_suite_and_after_the_file_changes(project, server):
    project.write("data/train.txt", "x" * 100)
    project.numbered_suite(1, "checks: {not_in: data/train.txt, no_pii: true, no_repetition: true}")
    server.script = lambda call: f"{RECITED}. So the answer is True."
    assert project.run().ret == 0
    project.write("data/train.txt", SECRET)
    assert (project.run().ret, project.junit()["q0::not_in"]) == (1, "failure")
    project.write("data/train.txt", b"\xff\xfe" * 100)
    result = project.run()
    assert (result.ret, "not UTF-8" in result.text) == (10, True)
    project.numbered_suite(1, "checks: {not_in: data/trian.txt}")
    assert (
        'suite.llm.yaml:3: data/trian.txt does not exist. Did you mean "train' in project.run().text
    )
