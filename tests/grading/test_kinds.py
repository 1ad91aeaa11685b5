"""When two answers are the same. Each row is: the answer, the target, and the verdict."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import InputError, grade
from pytest_llmgrade.grading.kinds.registry import infer_kind
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.text.json_text import CUT_OFF, documents_in
from pytest_llmgrade.grading.values import symbolic


def rows(*cases):
    return pytest.mark.parametrize(("answer", "target", "same"), cases)


def stated(answer, target, kind, **item):
    return grade(f"So the answer is {answer}.", target, kind=kind, **item).correct


@rows(
    ("Yes", "True", True),
    ("valid", "yes", True),
    ("implausible", False, True),
    ("not valid", "invalid", True),
    ("invalid", "valid", False),
    ("TRUE", "1", True),
)
def test_boolean(answer, target, same):
    assert stated(answer, target, "boolean") is same


def test_a_negative_word_that_the_question_asks_about_means_yes():
    assert stated("invalid", "yes", "boolean", question="Is this ticket invalid?") is True


@rows(
    ("(B)", "b", True),
    ("B", "New York City", True),
    ("New York City", "(B)", True),
    ("New York", "B", False),
    ("-5", "C", True),
    ("5", "C", False),
    ("none of the above", "E", True),
)
def test_choice(answer, target, same):
    choices = ["New York", "New York City", "-5", "5", "None of the above"]
    assert stated(answer, target, "choice", choices=choices) is same


@rows(
    ("$1,234.50", "1234.5", True),
    ("1 234 567", "1234567", True),
    ("1.234,5", "1234.5", True),
    ("36.00", 36, True),
    ("−7", "-7", True),
    ("-$7", "-7", True),
    ("7", "-7", False),
    ("2,500", "500", False),
    ("12.5", "2.5", False),
    ("3/4", "0.75", True),
    ("3/4", "4", False),
    (r"$\frac{3}{4}$", "3/4", True),
    ("1 1/2", "1.5", True),
    ("2½", "2.5", True),
    ("one hundred and five", "105", True),
    ("two thirds", "2/3", True),
    ("1.5 million", "1500000", True),
    ("1.5 million", "1.5", None),
    ("6.02e23", "602000000000000000000000", True),
    ("3 × 10^4", "30000", True),
    ("35%", "35", True),
    ("35%", "0.35", True),
    ("0.35", "35%", True),
    ("0.35", "35", False),
    ("5 km", "5", True),
    ("5 miles", "5 km", False),
    ("120 minutes", "2 hours", True),
    ("0.333", "1/3", False),
    ("2^3", "2", False),
    ("2^3", "8", True),
    ("3:30", "3", None),
    ("5 squared", "5", False),
    ("1000000000000001", "1000000000000000", False),
)
def test_number(answer, target, same):
    assert stated(answer, target, "number") is same


@pytest.mark.parametrize(("tolerance", "same"), [(0.01, True), ("0.001", False), ("1%", True)])
def test_tolerance(tolerance, same):
    assert stated("3.14", "3.14159", "number", tolerance=tolerance) is same


@rows(
    (r"\text{17}", "17", True),
    (r"\dfrac12", "0.5", True),
    (r"\frac{t}{3} + \frac{4}{3}", r"\frac{t+4}{3}", True),
    ("2*sqrt(3)", r"\sqrt{12}", True),
    (r"90^\circ", "90", True),
    (r"12 \text{ cm}^2", "12", True),
    ("x = 5", "5", True),
    ("10,000", "10000", True),
    ("-2x-3y+z+2=0", "2x+3y-z-2=0", True),
    (r"\left(3, \frac{\pi}{2}\right)", "(3, pi/2)", True),
    ("2, 1", "1,2", True),
    (r"\text{Even}", r"\text{even}", True),
    ("(2, 1)", "(1,2)", False),
    ("[1, 2)", "(1,2)", False),
    ("5x - 3y + 1 = 0", "2x+y-7=0", False),
    ("x + y = 0", "0", None),
    ("x + y = 5", "5", None),
    (r"5\sqrt(3)", "5", False),
    (r"2+\frac{3}{\mathrm{e}}", r"2-\frac{3}{\mathrm{e}}", False),
    ("0.0000004", "0.0000001", False),
    ("0.333333", r"\frac13", False),
    ("3.14159265", r"\pi", False),
    ("6", r"\pm 6", False),
    ("M = (2, 3.5)", "M = (2, 3)", False),
    ("y = 5", "x = 5", False),
    (r"5 \oplus", "5", None),
    (r"5 \text{ million}", "5", None),
    (r"\text{seat}", r"\text{east}", False),
)
def test_math(answer, target, same):
    assert grade(rf"So $\boxed{{{answer}}}$.", target, kind="math").correct is same


def test_repeating_the_expression_that_was_to_be_worked_out_earns_nothing():
    assert grade(r"\boxed{2^{10}}", "1024", "Compute $2^{10}$.", kind="math").correct is None


def test_an_endless_comparison_is_undecided_and_the_next_one_works(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(symbolic, "_ANSWER_SECONDS", 0.5)
        assert grade(r"\boxed{9^{9^{9^9}}}", r"\sqrt{2}").correct is None
    assert grade(r"\boxed{\sqrt{8}}", r"2\sqrt{2}").correct is True


@rows(
    ("the Beatles", "Beatles", True),
    ("SÃO PAULO", "Sao Paulo", True),
    ("Sir Isaac Newton", "Newton", True),
    ("Marie Curie", "Curie, Marie", True),
    ("Boyle", "(Robert) Boyle", True),
    ("the U.S.A", "USA", True),
    ("Spider-Man", "Spiderman", True),
    ("Sydney", "Canberra", False),
    ("Austria", "Australia", False),
    ("Isaac", "Isaac Newton", False),
    ("chocolate milk", "milk chocolate", False),
    ("C++", "C", False),
    ("vitamin C", "vitamin A", False),
    ("unhappy", "happy", False),
    ("positive or neutral or negative", "positive", False),
    ("Sydney, Perth, Canberra", "Canberra", False),
    ("Sydney, which is bigger than Canberra", "Canberra", False),
    ("не Москва", "Москва", False),
    ("Sydney, not Canberra", "Canberra", False),
    ("Mexico", "New Mexico", False),
    ("New Mexico", "Mexico", False),
    ("} ] )", "} ] )", True),
    (") ] }", "} ] )", False),
    ("} ] ) )", "} ] )", False),
)
def test_text(answer, target, same):
    assert (stated(answer, target, "text") is True) is same


def test_text_with_alternatives_and_with_the_questions_own_words():
    assert grade("NYC", "New York", targets=["NYC"]).correct is True
    asked = {"question": "Sort these: pear zoo fig apple", "kind": "text"}
    assert grade("1. apple\n2. fig\n3. pear\n4. zoo", "apple fig pear zoo", **asked).correct is True
    assert grade("apple fig pear zoo", "apple fig pear", **asked).correct is not True
    label = {
        "question": "Is this review positive or negative?",
        "target": "positive",
        "kind": "text",
    }
    assert grade("The review is positive.", **label).correct is True
    assert grade("Despite one positive remark it is negative.", **label).correct is not True


@rows(
    ("23 March 2021", "2021-03-23", True),
    ("Tuesday, March 23rd, 2021", "23/03/2021", True),
    ("3 March 2021", "23 March 2021", False),
    ("01/02/2024", "2024-01-02", None),
    ("March 23", "2021-03-23", None),
    ("March 2021", "March", True),
)
def test_date(answer, target, same):
    assert stated(answer, target, "date") is same


@rows(
    ("**TK-2041**", "TK-2041", True),
    ("ticket tk-2041", "TK-2041", True),
    ("TK-20411", "TK-2041", False),
    ("005wtAb", "005WtaB", False),
    ("7", "007", False),
    ("none", "TK-2041", False),
    ("N/A", "None", True),
)
def test_id(answer, target, same):
    assert stated(answer, target, "id") is same


@pytest.mark.parametrize(
    ("answer", "as_list", "as_set"),
    [
        ("iron, tin, and zinc", True, True),
        ('["Iron", "Tin", "Zinc"]', True, True),
        ("iron tin zinc", True, True),
        ("\n- iron\n- tin\n- zinc", True, True),
        ("zinc, iron and tin", False, True),
        ("iron, tin, tin, zinc", False, True),
        ("iron, tin", False, False),
        ("iron, tin, zinc, oak", False, False),
        ("iron, tin or zinc", False, False),
        ("iron, tin, zinc (cannot rust)", True, True),
        ("iron, tin, zinc (no)", False, False),
        ("\n- iron (applies)\n- tin\n- zinc (does not apply)", False, False),
    ],
)
def test_list_and_set(answer, as_list, as_set):
    metals = ["iron", "tin", "zinc"]
    assert (stated(answer, metals, "list"), stated(answer, metals, "set")) == (as_list, as_set)


@pytest.mark.parametrize(
    ("reply", "same"),
    [
        ('Here:\n```json\n{"n": 1.0, "tip": "run `make`"}\n```', True),
        ("{'tip': 'run `make`', 'n': 1}", True),
        ('{"tip": "run `make`", "n": 1,}', True),
        ('{"tip": "run `make`", "n": true}', False),
        ('{"tip": "run `make`", "n": "1"}', False),
        ('{"tip": "run `make`", "n": 1, "more": 2}', False),
        ('{"n": 2} or {"tip": "run `make`", "n": 1}', False),
        ('{"outer": {"tip": "run `make`", "n": 1}, "cut', False),
        ('[{"tip": "run `make`", "n": 1}, {"tip": "ru', False),
        ("{tip: 'run `make`', /* one */ n: 1, // not 2\n}", True),
        ("{“tip”: “run `make`”, “n”: 1}", True),
        ('{"tip": "run " "`make`", "n": 1}', False),
        ('[{"n": 2}, // and\n{"tip": "run `make`", "n": 1}]', False),
        ('[{"n": 2}, ..., {"tip": "run `make`", "n": 1}]', False),
        ("[{'n': 2}, {'tip': 'run `make`', 'n': 1}", False),
        ('{"n": 2}\n{"tip": "run `make`", "n": 1}', False),
        ('{"tip": "run `make`", "n": 1}\nSorry, corrected:\n{\'n\': 2}', False),
        ('{"tip": "run `make`", "n": 1}\nSorry, corrected:\n{"tip": "run', False),
        ('{"tip": \n\nSorry, again:\n{"tip": "run `make`", "n": 1}', True),
        ('<think>{"tip": "run `make`", "n": 1}</think>{"n": 2}', False),
    ],
)
def test_json(reply, same):
    assert grade(reply, {"tip": "run `make`", "n": 1}).correct is same


_SCALARS = st.none() | st.booleans() | st.integers() | st.text("ab \"'\\/*#,:{}[]é\n", max_size=8)
_DOCUMENTS = st.lists(
    st.dictionaries(st.text("ab '", max_size=3), _SCALARS), min_size=1, max_size=3
)


@given(_DOCUMENTS, st.data())
def test_a_mended_document_is_unchanged_and_one_that_is_cut_is_not_whole(document, data):
    for text in (repr(document), f"{json.dumps(document)[:-1]}, // end\n]"):
        assert list(documents_in(text)) == [(document, 0, len(text))]
        cut = text[: data.draw(st.integers(2, len(text) - 1))]
        assert [value for value, *_ in documents_in(cut)] == [CUT_OFF]


def test_mending_json_leaves_its_strings_alone():
    reply = '{a: "x, ]", b: "p, q: r",}'
    assert grade(reply, {"a": "x, ]", "b": "p, q: r"}).correct is True
    assert grade('{"a": "x, ]",}', {"a": "x]"}).correct is False


@pytest.mark.parametrize(
    ("column", "kind"),
    [
        (["yes", "No"], "boolean"),
        (["(A)", "(C)"], "choice"),
        (["1", "2.5", "$3", "None"], "number"),
        (["1", r"\frac12", "(1, 2)"], "math"),
        (["2024-01-05", "5 May 2020"], "date"),
        (["TK-1", "TK-2", "3"], "id"),
        (["yes", "no", "maybe"] * 3, "label"),
        (["Paris", "7"], None),
    ],
)
def test_the_kind_is_inferred_from_the_whole_column(column, kind):
    assert infer_kind([(target, Question()) for target in column]) == kind


def test_a_missing_target_is_an_error_and_not_a_miss():
    with pytest.raises(InputError, match="there is no target"):
        grade("Anything.")


@rows(
    ('["x, y"]', ["x", "y"], False),
    ('["Trinidad and Tobago"]', ["Trinidad", "Tobago"], False),
    ('["Smith, John"]', ["Smith, John"], True),
    ("1,000 and 2,000", [1000, 2000], True),
    ("100,200,300", [100, 200, 300], True),
    ("two, three & five (1 does not count)", [2, 3, 5], True),
    ("2, 3 (or 5)", [2, 3], False),
)
def test_where_a_list_is_cut_into_members(answer, target, same):
    assert (stated(answer, target, "list") is True) is same


@pytest.mark.parametrize(
    ("said", "target", "correct"),
    [
        ("x > 3", "x < 3", False),
        ("x <= 3", "x < 3", False),
        ("x ≤ 3", "x <= 3", True),
        ("x<3", "x < 3", True),
        ("a != b", "a == b", False),
        ("a * b", "a / b", False),
        ("a && b", "a || b", False),
        ("a + b", "a - b", False),
        ("O(n!)", "O(n)", False),
        ("SELECT * FROM t WHERE a > 1", "select * from t where a < 1", False),
        ("AC DC", "AC/DC", True),
        ("anything but Paris", "Paris", False),
        ("$48M", "48", False),
        ("$48M", "48000000", True),
        ("48 m", "48", True),
        ("48bn", "48", False),
        ("48i", "48", False),
        ("2 thirds", "2", False),
        ("2 dozen", "24", True),
        ("2 dozen", "2 dozen", True),
        ("half of 48", "48", False),
        ("twice 48", "48", False),
        ("the square root of 48", "48", False),
        ("log 48", "48", False),
        ("anything but 48", "48", False),
        ("unlikely to be True", "True", False),
    ],
)
def test_a_sign_or_a_word_that_changes_the_value_is_not_dropped(said, target, correct):
    for submit in (None, "answer_is"):
        verdict = grade(f"So the answer is {said}.", target, submit=submit)
        assert (verdict.correct is True) is correct


def test_a_multiplier_is_the_unit_where_the_question_asks_for_it():
    assert grade("So the answer is 7 dozen.", "7", "How many dozens of eggs does she eat?").correct
    assert grade("So the answer is 3 quarters.", "3", "How many quarters are in the jar?").correct
