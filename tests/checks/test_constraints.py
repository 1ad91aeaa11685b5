import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from pytest_llmgrade import InputError, Reply, assert_follows
from pytest_llmgrade.checks.written import parse_checks
from pytest_llmgrade.suites.json_schema import suite_schema

GERMAN = "Das Wetter ist heute sehr schön, und wir gehen spazieren."
ENGLISH = "The weather is very fine today, and we are going for a walk."

# The check, a reply that meets it, one that does not, and what the miss says.
CASES = [
    ({"words": {"at_most": 2}}, "Go home.", "Don't go.", "has 3, and should have at most 2"),
    ({"words": {"exactly": 2}}, "नमस्ते दुनिया", "नमस्ते", "has 1, and should have exactly 2"),
    (
        {"sentences": {"at_least": 2, "at_most": 2}},
        "Title\nDr. J. Smith paid 3.50 for it. Why?",
        "One\nand two.",
        "has 1, and should have at least 2",
    ),
    ({"paragraphs": {"exactly": 2}}, "a\nb\n\n\nc", "a\nb", "paragraphs: the reply has 1"),
    (
        {"paragraphs": {"exactly": 2, "divider": "***"}},
        "***\na\n\nb\n***\nc\n***",
        "a *** *** b",
        "nothing between",
    ),
    (
        {"paragraphs": {"exactly": 2, "divider": "|", "distinct": True}},
        "a | b",
        "a | a",
        "the same",
    ),
    (
        {"paragraphs": {"at_least": 1, "nth": 2, "first_word": "it"}},
        'a\n\n"It\'s late."',
        "It\n\nItaly",
        'paragraph 2 starts with "Italy", and not with "it"',
    ),
    ({"sections": {"marker": "No.", "exactly": 2}}, "No. 1 No.22", "No. 1 Now 2", "has 1"),
    ({"bullets": {"exactly": 2}}, "* a\n  - b\n**c**", "* a - b", "has 1"),
    ({"highlights": {"exactly": 2}}, "*a* and **b**", "* * and *a\nb*", "has 0"),
    ({"placeholders": {"at_least": 2}}, "[a] [[b]]", "[a] [b\n]", "has 1"),
    ({"capital_words": {"exactly": 2}}, "NEW-YORK, U.S. 12", "NASA's Wow", "has 1"),
    (
        {"occurrences": {"text": "a.", "exactly": 2}, "ignore_case": True},
        "A. Pizza.",
        "ab a.",
        'occurrences of "a.": the reply has 1',
    ),
    ({"title": True}, "On <<Rain>>", "<< >> <<a\n>>", "no title"),
    ({"quoted": True}, ' "a" ', '"', "should be wrapped"),
    ({"case": "lower"}, "no. 1", "1 is Not", 'has "Not", and should be all in lower case'),
    ({"case": "upper"}, "NO. 1", "12", "no letter with a case"),
    ({"language": "de"}, GERMAN, ENGLISH, 'is in "en", and should be in "de"'),
    ({"language": "en"}, ENGLISH.upper(), "12 + 3", "no words"),
    ({"language": "sr"}, "Ово је реченица на српском језику.", "ok", "too short"),
    ({"case": "upper", "language": "en"}, ENGLISH.upper(), GERMAN.upper(), 'is in "de"'),
    ({"contains_any": ["yes.", "no."]}, "Well, no.", "not", 'lacks "yes." or "no."'),
    ({"not_words": ["can", "c++"]}, "A scan of c", "In c++.", 'contains "c++"'),
    ({"starts_with": "Hi?"}, " Hi? Yes.", "Oh. Hi?", 'starts with "Oh. Hi?", and not with "Hi?"'),
    ({"ends_with": "bye.", "ignore_case": True}, '"So, Bye."', "Bye. Now", 'not with "bye."'),
    ({"postscript": "P.S."}, "a\np. s. b", "a\nPASS", 'lacks "P.S."'),
]
CHECKS = [check for check, *_ in CASES]
INSTRUCTIONS = [
    parse_checks({"it": check | {"instruction": "it"}}, None, str)["it"].result_on_text
    for check in (*CHECKS, {"not_contains": ","}, {"json": {}})
]


@pytest.mark.parametrize(("check", "good", "bad", "words"), CASES)
def test_each_constraint(check, good, bad, words):
    holds = parse_checks({"it": check}, None, str)["it"].result_on_text
    assert holds(Reply(good)).held is True
    assert not holds(Reply(bad)).held
    assert words in holds(Reply(bad)).note
    assert holds(Reply(" \n")).held is False


def test_an_empty_reply_follows_no_instruction():
    assert {follows(Reply(""))[::3] for follows in INSTRUCTIONS} == {(False, False)}


PIECES = ["*", "***", "\n", "\n\n", " ", "- a", "[b]", "<<c>>", '"', "It", "P.S.", ",", "|", "{}"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_strict_implies_loose_and_survives_a_greeting_loosely(text):
    for follows in INSTRUCTIONS:
        strict = follows(Reply(text))
        assert strict.lenient if strict.held else strict.note
        if strict.held:
            assert follows(Reply(f"Sure, here it is:\n{text.strip()}\nEnjoy, friend!")).lenient


@pytest.mark.parametrize("piece", ["[", "<<", "*", "\n ", " ", ".", "a-", '"', "p. ", "No."])
def test_a_reply_that_loops_is_checked_in_linear_time(piece):
    started = time.process_time()
    for follows in INSTRUCTIONS:
        follows(Reply(f"x{piece * 60_000}x"))
    assert time.process_time() - started < 5


def test_in_a_suite_where_text_stays_as_typed_and_old_names_stay_the_users(project, server):
    project.write("own.py", "def short(reply): return len(reply.text) < 99")
    project.write(
        "s.llm.yaml",
        """
        checks:
          occurrences: {text: 1.10, exactly: 1}
          bullets: {exactly: 2}
          words: own.py:short
          title: {contains: Version}
        items: [{id: a, input: Hi}]
        """,
    )
    server.play("<think>- 1.10</think>- Version 1.10, not 1.1")
    result = project.run()
    assert list(project.junit().values()) == ["passed", "failure", "passed", "passed"]
    assert "bullets: the reply has 1, and should have exactly 2" in result.text
    assert project.totals("correct", "correct_lenient") == (0, 0)


def test_the_editors_schema_takes_them():
    suites = [{"checks": {"it": check}} for check in CHECKS]
    suites += [{"checks": {"words": "own.py:short"}}, {"checks": {"words": {"at_most": 3}}}]
    validator = Draft7Validator(suite_schema())
    assert all(map(validator.is_valid, suites))
    assert not validator.is_valid({"checks": {"words": {"at_mots": 3}}})


@pytest.mark.parametrize(
    ("checks", "words"),
    [
        ("{words: {at_mots: 3}}", 'unknown key "at_mots". Did you mean "at_most"?'),
        ("{words: {}}", "words: give `exactly`, or else"),
        ("{words: {at_least: 4, at_most: 3}}", "words: `at_least` cannot be more"),
        ("{paragraphs: {exactly: 2, nth: 3, first_word: a}}", "paragraphs: `nth` cannot be more"),
        ("{paragraphs: {exactly: 2, first_word: a b}}", "paragraphs: `first_word` is one word"),
        ("{language: English}", 'language: unknown language code "English"'),
        ("{a: {refuses: true, instruction: b}}", "`instruction` goes only with"),
        ("{a: {title: true, instruction: b c}}", "instruction: name its type in one word"),
    ],
)
def test_mistakes(project, checks, words):
    project.write("s.llm.yaml", f"items: [{{input: Hi}}]\nchecks: {checks}")
    result = project.run()
    assert (result.ret, f"s.llm.yaml:2: {words}" in result.text) == (2, True), result.text


def test_in_python(project, server):
    project.write(
        "test_it.py",
        """
        from pytest_llmgrade import assert_follows

        def test_it(llm):
            reply = llm.ask("Hi")
            assert_follows(reply, words={"at_most": 9}, instruction="length")
            assert_follows(reply, case="lower", instruction="case")
        """,
    )
    server.play("Sure:\nhello")
    result = project.run()
    result.assert_outcomes(failed=1)
    assert 'the reply has "Sure:"' in result.text
    metrics = project.summary["totals"]["metrics"]
    assert (metrics["instructions_strict"], metrics["instructions_loose"]) == (0.5, 1)
    with pytest.raises(InputError, match="cannot check refuses"):
        assert_follows("Hi", refuses=True)
