"""Which members a reply chooses, with the possible ones unknown, as labels, and as options."""

import pytest

from pytest_llmgrade import Reply, grade
from pytest_llmgrade.grading.grader import AnswerKey
from pytest_llmgrade.types import Item

QUESTION = "Which faults does the report describe?"
FAULTS = ("leak", "noise", "rust", "heat")


@pytest.fixture(
    params=[{}, {"labels": FAULTS}, {"choices": FAULTS}], ids=["open", "labels", "options"]
)
def known(request):
    return request.param


def verdict_on(reply, known, target=("leak", "noise")):
    item = Item("a", QUESTION, list(target), kind="set", **known)
    return AnswerKey.of(item).grade(Reply(reply), None)


@pytest.mark.parametrize(
    "reply",
    [
        "leak and noise",
        "Noise & leak.",
        "Sure, leak and noise.",
        "The report is about leak and noise.",
        "The report describes both leak and noise.",
        "It describes leak. It also describes noise.",
        "Both leak and noise apply; rust does not.",
        "Rust doesn't apply, but leak and noise do.",
        "Leak and noise, not rust.",
        "leak: yes\nnoise: yes\nrust: no\nheat: n/a",
        "leak: true, rust: false, noise: true",
        "**Leak:** Yes, it drips.\n**Noise:** It hums, so yes.\n**Rust:** No, it is new.",
        "- [x] leak\n- [ ] rust\n- [x] noise",
        "Here:\n\n✅ Leak\n✅ Noise\n❌ Rust\n\nThat is all.",
        "| fault | present |\n|---|---|\n| leak | yes |\n| noise | yes |\n| rust | no |",
        '{"leak": true, "noise": true, "rust": false}',
        "- leak (applies)\n- noise\n- rust (does not apply)",
        "leak (cannot be stopped), noise (a hum)",
        "1. **Leak**: it drips, and badly.\n2. **Noise**: it doesn't stop humming.",
    ],
)
def test_chosen(reply, known):
    assert verdict_on(reply, known).correct is True


@pytest.mark.parametrize(
    "reply",
    [
        "leak or noise",
        "leak, maybe noise",
        "leak, smoke, noise",
        "smoke, leak, noise",
        "leak, noise, smoke",
        "leak, noise. Also rust.",
        "Leak applies; noise does not.",
        "leak: yes\nnoise: no",
        "- [x] leak\n- [ ] noise",
        "- leak\n- noise (not relevant)",
        "- leak\n- noise (or rust)",
        "- leak\n- noise (hum), rust",
        "leak and noise; no, just leak",
    ],
)
def test_not_chosen(reply, known):
    assert verdict_on(reply, known).correct is False


@pytest.mark.parametrize("remark", ["maybe", "not sure", "not loud", "the text never mentions it"])
@pytest.mark.parametrize("target", [["leak"], ["leak", "noise"]])
def test_a_member_that_may_be_withdrawn_leaves_it_undecided(remark, target, known):
    assert verdict_on(f"- leak\n- noise ({remark})", known, target).correct is None


@pytest.mark.parametrize(
    "reply",
    [
        "leak ✅\nnoise ❌",
        "leak ✓\nnoise ✗",
        "leak✔️\nnoise✖️",
        "✅ leak\n🚫 noise",
        "[x] leak\n[ ] noise",
        "- leak\n- noise ❌",
        "| leak | ✅ |\n| noise | ❌ |",
    ],
)
def test_a_cross_rules_a_member_out(reply, known):
    assert verdict_on(reply, known).correct is False
    assert verdict_on(reply, known, ["leak"]).correct is True


@pytest.mark.parametrize(
    "reply",
    [
        "leak, noise ❌",
        "leak (✓), noise (✗)",
        "leak ✅ noise ❌",
        '["leak ✅", "noise ❌"]',
        "✅ leak ❌ noise",
        "leak ✅\nnoise ❓",
        "leak, ~~noise~~",
        "leak and noise ❌",
        "The faults are: leak ✅, noise ❌.",
        "leak ✅ it drips\nnoise ❌ it is quiet",
    ],
)
def test_a_crossed_member_never_counts_as_chosen(reply, known):
    assert not verdict_on(reply, known).correct


@pytest.mark.parametrize("reply", ["leak/noise", "Noise / leak.", "leak + noise"])
def test_members_with_a_slash_between_them_are_not_wrong(reply, known):
    assert verdict_on(reply, known).correct is not False
    assert not verdict_on(reply, known, ["leak"]).correct
    assert grade("TCP/IP, int[]", ["int[]", "TCP/IP"], kind="set").correct


def test_members_are_shown_by_the_names_that_the_reply_gives(known):
    answer = verdict_on("The report is about leak, noise.", known).answer
    assert answer == "leak, noise"


def test_words_that_look_like_a_mark_may_belong_to_a_member():
    assert grade("a: yes, b: no", ["b: no", "a: yes"], kind="set").correct
    assert grade('["Only Child", "Twin"]', "Only Child, Twin", kind="set").correct


def test_a_suites_labels_are_found_in_a_sentence(project, server):
    item = "{input: What is wrong with it, target: [leak, noise]}"
    project.write("s.llm.yaml", f"labels: [leak, noise, rust]\nitems: [{item}]")
    server.play("The pump suffers from leak and noise.")
    project.run()
    assert project.totals("trials", "correct") == (1, 1)
