"""Where a sentence ends. In each row, a bar stands between two sentences."""

import pytest

from pytest_llmgrade.grading.text.sentences import sentences, sentences_before


@pytest.mark.parametrize(
    "marked",
    [
        "Mrs. Ito paid $2.10 at 7 p.m. yesterday.|She left.",
        "He left at 9 a.m.|Then it rained.",
        "We open at 9 a.m. Monday, or at 2 p.m. CET.|Come early.",
        "It shut at 5 p.m.|Monday was worse.",
        "Birch Ltd. filed form No. 12 on Feb. 8.|It was late.",
        "She joined Birch Inc.|They sell pens, ink, etc. by post.",
        "It came in Oct.|We paid in Nov. last year.",
        "See Fig. 3 and pp. 10-12.|Ask a Ph.D. student.",
        "No.|91 is 7 times 13.",
        "The answer is No.|91 is 7 times 13.",
        "I said no.|5 were left.",
        "it rained.|we left.",
    ],
)
@pytest.mark.parametrize("initials", [False, True])
def test_an_abbreviation_ends_a_sentence_only_if_a_new_one_follows(marked, initials):
    text, wanted = marked.replace("|", " "), marked.split("|")
    assert sentences(text, initials=initials) == wanted
    backwards = sentences_before(text, len(text), initials=initials)
    assert [text[start:end].strip() for start, end in backwards] == wanted[::-1]
