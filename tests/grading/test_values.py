"""Typed values: units, signs, rounding, times, formulas with parts, and several options."""

import pytest

from pytest_llmgrade import grade

HOURS, DOLLARS = "How many hours does it take?", "What does it cost, in dollars?"
MEAN = "What is the mean, to two decimal places?"


def check(*cases):
    return pytest.mark.parametrize(("question", "said", "target", "right"), cases)


def is_right(question, said, target, **item):
    return grade(f"The answer is {said}.", target, question, **item).correct is True


@check(
    (HOURS, "3 h 15 min", 3.25, True),
    (HOURS, "3 hours and 15 minutes", 3, False),
    (HOURS, "180 minutes", 3, True),
    (HOURS, "3 minutes", 3, False),
    (HOURS, "3 hours a day", 3, True),
    (HOURS, "3 glorps", 3, False),
    (HOURS, "3 kg", 3, False),
    ("How many feet tall is it?", "6 feet 3 inches", 6.25, True),
    ("What is its area in square metres?", "4 m³", 4, False),
    ("How fast is it in km/h?", "10 m/s", 36, True),
    (DOLLARS, "40 cents", 0.4, True),
    (DOLLARS, "40¢", 40, False),
    (DOLLARS, "€40", 40, False),
    (DOLLARS, "USD 40", 40, True),
    ("", "£7", "$7", False),
    ("", "7 lb", "£7", False),
    ("", "£7", "7 lbs", False),
    ("", "7 pounds", "£7", True),
    ("", "7 pounds", "7 lb", True),
    ("", "$3 per lb", "$3 per pound", True),
    ("", "7 dollars", "$7", True),
    ("", "16 Mb", "16 MB", False),
    ("", "2500 g", "2.5 kg", True),
    ("", "12 GHz", "12MHz", False),
    ("", "77 °F", "25 °C", True),
    ("", "$9 per hour", "$9 per day", False),
    ("", "$9 an hour", "$9/hour", True),
    ("", "9 km/h", "9 km", False),
    ("", "9 light years", "9 years", False),
    ("", "9% decrease", "9% increase", False),
    ("", "5 crates", "5 boxes", False),
    ("", "4.18 J/(g·K)", "4.18 J/g K", True),
    ("", "4.18 J/g", "4.18 J/g K", False),
    ("", "7 N", "7 N·m", False),
    ("", "2200 nanofarads", "2.2 μF", True),
    ("", "8 Ω", "R = 8 ohms", True),
    ("", "9 Ω", "R = 8 ohms", False),
    ("", "6 years", "about 6 years", True),
    ("", "-8.4 kJ", "- 2 kcal = - 8.4 kJ", True),
    ("", "2 kcal", "- 2 kcal = - 8.4 kJ", False),
    ("", "7", "- 7", False),
    ("", "6.1e-4 m", r"$6.1 \times 10^{-4} \mathrm{~m}$", True),
    ("", "14.7 A", "14.68 amp", True),
    ("", "14.6 A", "14.68 amp", False),
    ("", "15 A", "14.68 amp", False),
    ("", "3 A and 230 V", "230 V, 3 A", True),
    ("", "230 A and 3 V", "230 V, 3 A", False),
    ("", "weight 12.5 lb; volume 0.2 ft³", "12.5 lb force, 0.2 ft^3", True),
    ("", "weight 12.5 lb; volume 0.3 ft³", "12.5 lb force, 0.2 ft^3", False),
    ("", "P(A) = 0.4, P(B) = 0.6", "0.4, 0.6", True),
    ("", "P(A) = 0.6, P(B) = 0.4", "0.4, 0.6", False),
    ("", r"-\sqrt{21}", "-sqrt(21)", True),
)
def test_units(question, said, target, right):
    kind = "number" if "crates" in said or "crease" in said else None
    assert is_right(question, said, target, kind=kind) is right


@check(
    ("What is the net profit?", "a loss of $90", -90, True),
    ("What is the net profit?", "a loss of $90", 90, False),
    ("How large is the loss?", "a loss of $90", 90, True),
    ("By what percent did it grow?", "a 4% decrease", 4, False),
    ("", "minus 6", -6, True),
    ("", "− 6", 6, False),
    ("", "6 degrees below zero", -6, True),
    ("", "±6", 6, False),
    ("", "6π", 6, False),
    ("", "6y", 6, False),
    ("", "6万", 6, False),
    ("", "6 grand", 6000, True),
    ("", "6h30", 6, False),
    ("", "6 at most", 6, False),
    ("", "6 (incorrect)", 6, False),
    ("", "6 remainder 1", 6, False),
    ("", "$4!$", 24, True),
    ("", "2.5 × 10⁻³", 0.0025, True),
    ("", "two point five", 2.5, True),
    ("", "twenty twenty-four", 2024, True),
    ("", "two and three quarters", 2.75, True),
    ("What is the chance?", "1 in 8", 0.125, True),
    ("", "٤٨", 48, True),
    ("", "১২", 12, True),
    ("", "1,20,000", 120000, True),
    (MEAN, "10/3", 3.33, True),
    (MEAN, "3.33", "10/3", True),
    (MEAN, "3.3", 3.33, False),
    (MEAN, "3.34", 3.33, False),
    ("What is the mean?", "3.334", 3.33, False),
    ("", "41.27 m", "41.3 m", True),
)
def test_signs_spellings_and_rounding(question, said, target, right):
    assert is_right(question, said, target, kind="number") is right


@check(
    ("", r"2 \le x < 7", "[2,7)", True),
    ("", r"2 < x < 7", "[2,7)", False),
    ("", r"x > 4 \text{ or } x < 1", r"(-\infty,1)\cup(4,\infty)", True),
    ("", r"\{2, 7\}", "[2,7]", False),
    ("", "b = 5, a = 2", "(2,5)", True),
    ("", "(b, a) = (2, 5)", "(2,5)", False),
    ("", "[[1, 2], [3, 4]]", r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", True),
    ("", r"\begin{bmatrix} 1 & 3 \\ 2 & 4 \end{bmatrix}", "[[1,2],[3,4]]", False),
    ("", "(1, 2, 3)", r"\begin{pmatrix}1\\2\\3\end{pmatrix}", True),
    ("", r"\begin{pmatrix}1&2\end{pmatrix}", r"\begin{pmatrix}1\\2\end{pmatrix}", False),
    ("", r"x < 1 \text{ and } x > 4", r"(-\infty,1)\cup(4,\infty)", False),
    ("", "y > 4", "x > 4", False),
    ("", r"2 \times 10^{-40}", r"3 \times 10^{-35}", False),
    ("", r"2 \times 10^{-40}", r"\frac{2}{10^{40}}", True),
    ("", "1 - 1", "0", True),
    ("", r"4\text{ cm}", r"4\text{ km}", False),
    ("", r"4\text{ hundred}", "4", False),
    ("Write it in base 7.", "61", "61_7", True),
    ("Write it in base 7.", "61_8", "61_7", False),
)
def test_formulas_with_parts(question, said, target, right):
    assert (grade(rf"\boxed{{{said}}}", target, question, kind="math").correct is True) is right


@check(
    ("", "5:15 pm", "17:15", True),
    ("", "5:15 am", "17:15", False),
    ("", "noon", "12:00 PM", True),
    ("", "cm³", "cm²", False),
    ("", "CO₂", "CO", False),
    ("", "CO₂", "CO2", True),
    ("", "O(n log n)", "O(n)", False),
    ("", "carbon dioxide", "carbon", False),
    ("", "Java (island)", "Java (language)", False),
    ("", "south of Rome", "Rome", False),
    ("", "B-", "B+", False),
    ("", "https://example.com/A", "https://example.com/a", False),
    ("", "https://EXAMPLE.com/", "https://example.com", True),
    ("", "example.com/a-b", "https://example.com/a_b", False),
    ("", "AB_12", "AB-12", False),
    ("", "power: 12 kW, speed: 30 m/s", "12 kW and 30 m/s", True),
    ("", "power: 12 kW, speed: 31 m/s", "12 kW and 30 m/s", False),
)
def test_times_symbols_and_addresses(question, said, target, right):
    assert is_right(question, said, target) is right


@pytest.mark.parametrize(
    ("reply", "right"),
    [
        ("Options B and D are correct.", True),
        ("The answer is salt and sand.", True),
        ("Answer: DB", True),
        (r"\boxed{D} and \boxed{B}", True),
        ("Answer: B", False),
        ("Answer: B or D", False),
        ("Answer: A, B and D", False),
    ],
)
def test_several_options(reply, right):
    choices = ["milk", "salt", "oil", "sand"]
    assert (grade(reply, ["B", "D"], "Select the solids.", choices, "set").correct is True) is right


@pytest.mark.parametrize(
    ("reply", "target", "right"),
    [
        ("March 2021", "March 2020", False),
        ("2021-03", "March 2020", False),
        ("March 2020", "2020-03", True),
        ("March", "March 2020", True),
        ("March 2021", "March", True),
    ],
)
def test_a_month_of_another_year(reply, target, right):
    assert grade(f"The answer is {reply}.", target, kind="month").correct is right
