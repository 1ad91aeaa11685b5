"""One mathematical answer in its many forms."""

import random

import pytest

from pytest_llmgrade import grade


def verdict(said, target, question="", **settings):
    return grade(rf"\boxed{{{said}}}", target, question, kind="math", **settings).correct


# The target, an equal answer, and a near miss.
FORMS = [
    (r"\pi/6", r"30^\circ", r"60^\circ"),
    (r"\frac{\pi}{3}, \frac{2\pi}{3}", r"60° \text{ or } 120°", r"60° \text{ or } 150°"),
    (r"(0, \frac{\pi}{2})", r"0^\circ < \theta < 90^\circ", r"0^\circ < \theta < 60^\circ"),
    (r"\sin 20^\circ", r"\cos 70^\circ", r"\cos 20^\circ"),
    (r"22^\circ 30'", r"22.5^\circ", r"22.3^\circ"),
    (r"10\%, 20\%", "0.1, 0.2", "0.1, 0.3"),
    ("(3,4,5)", "c=5, a=3, b=4", "a=4, b=3, c=5"),
    ("(1,2),(3,4)", r"x=1, y=2 \text{ or } x=3, y=4", r"x=1, y=4 \text{ or } x=3, y=2"),
    ("(1,1,1)", "x=y=z=1", "x=y=z=2"),
    ("x=2, y=-1", r"\begin{cases} x=2 \\ y=-1 \end{cases}", "(-1, 2)"),
    (r"(a,b) \in \{(1,2),(3,2)\}", "(3,2), (1,2)", "(3,2), (2,1)"),
    ("12, 7", r"\text{length} = 12, \text{width} = 7", r"\text{length} = 12, \text{width} = 8"),
    ("Ann: 3, Bob: 5", r"\text{Bob}: 5, \text{Ann}: 3", r"\text{Bob}: 3, \text{Ann}: 5"),
    ("x_1=1, x_2=-3", r"x=-3 \text{ or } x=1", r"x=3 \text{ or } x=1"),
    ("0, 1, -1", r"\{0, \pm 1\}", r"\{\pm 1\}"),
    (r"y=\pm \frac{3}{4}x", r"3x \pm 4y = 0", r"4x \pm 3y = 0"),
    (r"\{x \mid x > 2\}", r"(2, +\infty)", r"[2, +\infty)"),
    (r"\mathbb{R} \setminus \{0\}", r"x \neq 0", "x > 0"),
    (r"a>0 \text{ and } a\neq 1", r"(0,1)\cup(1,\infty)", r"(0,\infty)"),
    ("(-∞,∞)", r"\text{all real numbers}", r"x \geqslant 0"),
    ("[0,2]", r"[0,1]\cup[1,2]", r"[0,1)\cup(1,2]"),
    (r"\{0\}\cup[1,\infty)", r"a = 0 \text{ or } a \ge 1", r"a \ge 1"),
    ("(-2,2)", "|x| < 2", r"|x| \le 2"),
    (r"a\le x\le b", "[a,b]", "(a,b)"),
    ("a>c>b", "b<c<a", "b<a<c"),
    (r"\frac{x^2}{4}+\frac{y^2}{3}=1", "3x^2+4y^2=12", "4x^2+3y^2=12"),
    (r"y=\frac{2}{x}", "xy=2", "xy=4"),
    (r"x+2y \le 4", r"2x+4y-8 \leq 0", r"2x+4y-8 \geq 0"),
    ("f(x)=x+1", r"f(t) = t+1 \text{ for all } t", r"f(t) = t-1 \text{ for all } t"),
    ("a_n=2^n-1", r"a_n = 2^n - 1 \quad (n \in \mathbb{N}^*)", "a_n = 2^{n-1}"),
    (r"\frac{x^3}{3}+C", r"\frac13 x^3 + c", r"\frac12 x^3 + C"),
    ("2:3:4", "4 : 6 : 8", "2:4:3"),
    (r"1:\sqrt{3}", r"\sqrt{3}:3", r"\sqrt3:1"),
    (r"12\sqrt{3}", r"12\sqrt3 \text{ cm}^2", r"12\sqrt2 \text{ cm}^2"),
    ("7", r"\text{The maximum value is } 7", r"\text{The maximum value is } 8"),
    (r"\text{(A)}\ 5", "5", "6"),
    (r"\binom{n}{2}", r"\frac{n(n-1)}{2}", r"\frac{n(n+1)}{2}"),
    ("120", "C(10,3)", "C_{10}^{2}"),
    (r"\lfloor \frac{n+1}{2} \rfloor", "ceil(n/2)", "floor(n/2)"),
    (r"\log_2 3", r"\frac{\ln 3}{\ln 2}", r"\frac{\ln 2}{\ln 3}"),
    ("2011!", r"2011\cdot2010!", "2011! + 1"),
    (r"\frac{1}{2}+\frac{\sqrt3}{2}i", r"e^{i\pi/3}", r"e^{i\pi/6}"),
    ("0", r"\sqrt2\sqrt3-\sqrt6", "e^{-500}"),
    (r"\frac13", r"0.\overline3", "0.333"),
    (r"2\alpha+\beta", "β + 2α", "α + 2β"),
    (r"\begin{pmatrix}1\\2\end{pmatrix}", r"\frac12\begin{bmatrix}2\\4\end{bmatrix}", "(2, 1)"),
    (r"2\mathbf{a}", r"\mathbf{a}+\mathbf{a}", "2"),
    ("|2x-2|", "2|1-x|", "2|1+x|"),
    (r"\max(a,b)", r"\frac{a+b+|a-b|}{2}", r"\min(a,b)"),
    (r"\sqrt{a^2+4b^2}", r"\frac12\sqrt{16b^2+4a^2}", r"\sqrt{4a^2+b^2}"),
    (r"10\ln 2", r"\ln(2^{10})", r"\ln(2^{11})"),
    (r"x \in (1,3)", "1<x<3", "x=1, x=3"),
    # The parser alone would misread one of the two.
    ("6", "2(3)", "3(3)"),
    ("12", r"2\binom{4}{2}", r"6\binom{4}{2}"),
    ("-2", r"\sqrt[3]{-8}", r"\sqrt[3]{8}"),
    ("4", "(-8)^{2/3}", "(-8)^{1/3}"),
    ("1", r"\sqrt[3]{2-\sqrt5}+\sqrt[3]{2+\sqrt5}", r"\sqrt[3]{2-\sqrt5}"),
    (r"-\sqrt[3]{x}", r"\sqrt[3]{-x}", r"\sqrt[3]{x}"),
    (r"\gamma+1", r"1+\gamma", "1"),
    (r"\frac{\ln 2}{2}", "ln2/2", "0"),
]


@pytest.mark.parametrize(("target", "equal", "miss"), FORMS)
def test_an_equal_answer_is_right_and_a_near_miss_is_wrong(target, equal, miss):
    assert (verdict(equal, target), verdict(miss, target)) == (True, False)


@pytest.mark.parametrize(
    ("said", "target", "question"),
    [
        (r"\text{at least } 5", "5", ""),
        (r"\text{The line is not } y = 2x+1", "y=2x+1", ""),
        (r"\text{min}=5", r"\text{max}=5", ""),
        (r"\text{the second player}", "Bob wins", ""),
        (r"f(x)=x \text{ for all even } x", "f(x)=x", ""),
        (r"1<x<5, x \in \mathbb{Z}", "(1,5)", ""),
        (r"1 \le n \le 4", r"\{1,2,3,4\}", "Find all integers n."),
        (r"x=1 \text{ or } y=2", "(1,2)", ""),
        (r"\sqrt{x^2}", "x", ""),
        (r"\min(n,100)", "n", ""),
        (r"\log x", r"\ln x", ""),
        ("30", r"\pi/6", ""),
        (r"\frac{\pi d^2}{4}", r"\pi r^2", ""),
        (r"k\pi-\frac{\pi}{2}", r"k\pi+\frac{\pi}{2}", ""),
        ("x^2+1+C", "x^2+C", ""),
        ("2x=10", "x=5", ""),
        ("2x>4", "x>2", ""),
        ("x^2-1", "(x-1)(x+1)", "Factor $x^2-1$."),
        ("c,b,a", "a,b,c", "Put them in order."),
        ("1, 2", "[1,2]", ""),
        ("1,2,2", "1,1,2", ""),
        (r"1,2,3,\dots", r"1,2,\dots", ""),
        ("200, 100", "100,200", ""),
        (r"\sqrt{3}", "1.73", ""),
        ("3.14", r"\pi", "How long is the path?"),
        # Values in a list, against a point or an interval.
        ("x=-1, x=3", "(-1,3)", ""),
        ("(-1,3)", "x=-1, x=3", "Find the point."),
        ("t_1=-1, t_2=3", "(-1,3)", ""),
        ("x=1, x=2, x=3", "(1,2,3)", ""),
        (r"\pm 1", "(1,-1)", "Find the point."),
        ("-1, 3", "(-1,3)", ""),
        ("x=1, y=3", "[1,3]", ""),
        # They part where no sample lies, or by less than the digits that are compared.
        ("|x+5|", "x+5", ""),
        ("|x-1000|", "1000-x", ""),
        ("|(x-20)(x-21)|", "(x-20)(x-21)", ""),
        (r"\max(x,-10)", "x", ""),
        (r"\max(x+50,0)", "|x+50|", ""),
        (r"\min(x,10^7)", "x", ""),
        (r"\sqrt{x^2+100x+2500}", "x+50", ""),
        (r"\lfloor x+0.001 \rfloor", r"\lfloor x \rfloor", ""),
        (r"\lfloor n/100 \rfloor", r"\lceil n/100 \rceil - 1", ""),
        (r"\lfloor mn/12 \rfloor", r"\lfloor (mn+1)/12 \rfloor", ""),
        (r"\arctan(\tan(x/100))", "x/100", ""),
        ("y=|x+50|", "y=x+50", ""),
        (r"x>\max(a,0)", "x>a", ""),
        ("e^{1000}+1", "e^{1000}", ""),
        (r"\sqrt{10^{200}+1}", "10^{100}", ""),
        # Notation that is not understood whole.
        ("ab", r"\operatorname{lcm}(a,b)", ""),
        ("1", r"\gcd(n,101)", ""),
        (r"\int_0^1 x\,dx", r"\frac12", ""),
        (r"\frac{d}{dx}x^2", "2x", ""),
        (r"\frac{dy}{dx}", r"\frac{y}{x}", ""),
        ("(x^2)'", "2x", ""),
        (r"\lim_{x\to0}\frac{|x|}{x}", "1", ""),
        (r"\sum_{n=1}^\infty \frac1n", r"\infty", ""),
        (r"\vec{a}\times\vec{b}", r"\vec{b}\times\vec{a}", ""),
        (r"\operatorname{tr}(I)", "2", ""),
        ("P(5,2)", "20", ""),
        ("5C2", "10", ""),
        ("F_{10}", "55", ""),
        ("log2(8)", "3", ""),
        (r"\ln x \cdot x", r"x\ln x", ""),
        (r"\cot^{-1}(-1)", r"\frac{3\pi}{4}", ""),
    ],
)
def test_what_may_or_may_not_be_the_same_is_undecided(said, target, question):
    assert verdict(said, target, question) is None


def test_a_rounded_decimal_is_right_only_if_that_is_allowed():
    assert verdict("1.41", r"\sqrt2", "Give the exact length.") is False
    assert verdict("1.41", r"\sqrt2", "Give the length to two decimal places.") is True
    assert verdict("1.41", r"\sqrt2", tolerance="1%") is True
    assert verdict("1.45", r"\sqrt2", tolerance="1%") is False


def test_names_are_put_in_the_order_of_the_question():
    assert verdict("h=3, r=2", "(2,3)", "Find $(r, h)$.") is True
    assert verdict("h=2, r=3", "(2,3)", "Find $(r, h)$.") is False


def test_two_bare_values_are_a_pair_if_one_was_asked_for():
    assert verdict("3, 4", "(3,4)", "Find the point where they meet.") is True
    assert verdict("4, 3", "(3,4)", "Find the point where they meet.") is False


def test_only_a_constant_that_the_question_leaves_open_may_have_another_letter():
    assert verdict("f(x)=kx", "f(x)=cx", "Find all additive maps f.") is True
    assert verdict("f(x)=kx", "f(x)=cx", "Given $c$ and $k$, find f.") is None
    assert verdict("P, Q", "P, S", "Who is lying?") is False


def test_alternatives_in_a_box_match_only_a_target_that_has_them_all():
    assert verdict(r"3 \text{ or } -1", "-1, 3", "What is a?") is True
    assert verdict(r"3 \text{ or } -1", "3", "What is a?") is False


@pytest.mark.parametrize("seed", range(10))
def test_a_product_equals_its_expansion_and_no_other(seed):
    draw = random.Random(seed)
    a, b, slip = draw.randint(-9, 9), draw.randint(-9, 9), draw.choice((-1, 1))
    target = f"(x{a:+})(x{b:+})"
    assert verdict(f"x^2{a + b:+}x{a * b:+}", target) is True
    assert verdict(f"x^2{a + b:+}x{a * b + slip:+}", target) is False


def test_intervals_and_inequalities_are_the_same_just_if_they_have_the_same_members():
    draw = random.Random(0)
    halves = [step / 2 for step in range(9)]

    def union():
        spans = [(*sorted(draw.sample(range(4), 2)), *draw.choices((0, 1), k=2)) for _ in "ab"]
        members = {
            x
            for low, high, has_low, has_high in spans
            for x in halves
            if low < x < high or (has_low and x == low) or (has_high and x == high)
        }
        return spans, members

    results = set()
    for _ in range(300):
        (ours, said), (theirs, wanted) = union(), union()
        intervals = "∪".join(f"{'(['[c]}{a},{b}{')]'[d]}" for a, b, c, d in ours)
        inequalities = " or ".join(f"{a}{'<≤'[c]}x{'<≤'[d]}{b}" for a, b, c, d in theirs)
        assert verdict(intervals, inequalities) is (said == wanted), (intervals, inequalities)
        results.add(said == wanted)
    assert results == {True, False}
