import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import Reply
from pytest_llmgrade.models.thinking import settle, split_thinking

STYLES = [
    ("<think>", "</think>"),
    ("", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|open|>think<|sep|>", "<|close|>think<|sep|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
    ("<|im_start|>think\n", "<|im_start|>answer\n"),
    ("<unused94>thought\n", "<unused95>"),
    ("<scratchpad>", "</scratchpad>"),
    ("Thinking...\n", "...done thinking."),
    ("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
    ('<details type="reasoning" done="true"><summary>Thought</summary>', "</details>"),
    ("Here's my thought process:", "Here's my response:"),
]


@pytest.mark.parametrize(("opener", "closer"), STYLES)
def test_tag_styles(opener, closer):
    assert split_thinking(f"{opener}Hmm.{closer} Four.") == ("Hmm.", "Four.", True)
    if opener:
        assert split_thinking(f"{opener}Hmm.") == ("Hmm.", "", False)


@pytest.mark.parametrize(
    ("raw", "parts"),
    [
        ("<think>a</think>b<think>c</think>d", ("a\nc", "b\nd", True)),
        ("<think>a</think>b</think>", ("a", "b", True)),
        ("<think>a</think><response>b</response>", ("a", "b", True)),
        ("Write `<think>` first. a < b", ("", "Write `<think>` first. a < b", True)),
    ],
)
def test_odd_shapes(raw, parts):
    reply = settle(Reply(raw))
    assert (reply.thinking, reply.text, reply.thinking_closed) == parts


@given(st.text("ab \n", min_size=1).filter(str.strip), st.text("ab \n"), st.booleans())
def test_inline_and_separate_thinking_settle_alike(thinking, text, cut_off):
    reason = "length" if cut_off else "stop"
    closer = "" if cut_off and not text.strip() else "</think>"
    inline = settle(Reply(f"<think>{thinking}{closer}{text}", finish_reason=reason), ("\n\n",))
    assert inline == settle(Reply(text, thinking, finish_reason=reason), ("\n\n",))
    assert settle(inline, ("\n\n",)) == inline
