"""Bring the many spellings of one formula, in LaTeX or plain text, to one.

In that spelling there are no spaces, a relation or a connective is one character, and a word
stands in angle quotes, so that it is never taken for a product of its letters.
"""

import re
from functools import lru_cache

from ..._util.patterns import regex
from ..text.markup import FACTORIAL, normal

FUNCTIONS = "sqrt|pi|arcsin|arccos|arctan|sin|cos|tan|cot|sec|csc|log|ln|exp|infty|theta|alpha"
_LETTERS = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "varsigma sigma tau upsilon phi chi psi omega"
)
_GREEK = {chr(ord("α") + at): name for at, name in enumerate(_LETTERS.split())}
GREEK = "|".join(name for name in _GREEK.values() if name != "pi")
_UNIT_WORDS = (
    r"degrees?|units?|cm|mm|km|inch(?:es)?|feet|foot|met(?:er|re)s?|centimet(?:er|re)s?|miles?"
    r"|dollars?|cents?|seconds?|minutes?|hours?|days?|years?|percent|ways|square|cubic|sq|radians?"
)
_SIGNS = {
    "≤": r"<=|⩽|≦|\\le(?:q|qslant|qq)?", "≥": r">=|⩾|≧|\\ge(?:q|qslant|qq)?", "<": r"\\lt",
    ">": r"\\gt", "≠": r"(?<=\s)!=|\\neq?|\\not ?=", "≈": r"\\approx", "∈": r"\\in",
    "±": r"\+/-|\\pm", "∓": r"\\mp", "∩": r"\\cap",
    "∪": r"\\(?:big)?cup|(?<=[)\]}])\s*U\s*(?=[(\[\\])",
    "∖": r"\\setminus|\\backslash", "|": r"\\mid|\\[lr]?vert", "∧": r"\\land|\\wedge|且|和",
    "∨": r"\\lor|\\vee|或", ",": "、", "%": r"\\%", "!": FACTORIAL, "^": r"\*\*", "/": r"÷|\\div",
    "°": r"\^\s*\\circ|\^\s*\{\s*\\circ\s*\}|\\degree", "…": r"\\[lc]?dots|\.\.\.",
    "\\cdot ": r"[×·*]|\\times", "\\sqrt ": "√", "\\sqrt[3]": "∛", "\\infty ": "∞",
    "\\emptyset ": r"∅|\\varnothing|\\?\{\s*\\?\}$", "\\frac": r"\\[dtc]frac",
    "\\binom": r"\\[dt]binom", "\\lfloor ": "⌊", "\\rfloor ": "⌋", "\\lceil ": "⌈",
    "\\rceil ": "⌉", "\\log_{10}": r"\\?\blg", "\\vec": r"\\overrightarrow", "\\angle ": "∠",
    "\\phi ": r"\\varphi", "(": r"\\langle|⟨", ")": r"\\rangle|⟩", "\\{": r"\\lbrace",
    "\\}": r"\\rbrace", "‹for›‹all›": r"\\forall|∀",
} | {f"\\{name} ": letter for letter, name in _GREEK.items()}  # fmt: skip
_SIGN = regex(
    "(?:{})(?!(?<=[a-z])[a-z])".format("|".join(f"({written})" for written in _SIGNS.values()))
)
_SIGN_OF_GROUP = ["", *_SIGNS]
_TEXT = r"\\(?:text(?:bf|it|rm)?|mbox|math(?:rm|bf|it)|operatorname)\s*"
_UPRIGHT_LETTER = r"\\(?:text|mbox|mathrm)\{\s*([a-df-hj-zA-Z])"  # after a number, it is a unit
_BRACKETED = r"\(((?:[^()]|\([^()]*\))*)\)"
# Outside \text, a run of letters is a word if it could hardly be a product such as "abc" or "mgh".
_BARE_WORD = regex(
    rf"(?=[a-z]*[aeiouy])(?![a-e]+$|[a-dxyz]+$)[a-z]{{4,}}|(?=[AEIOU]|\w+[aeiouy])[A-Z][a-z]{{2,}}"
    rf"|(?i:{_UNIT_WORDS}|the|and|for|all|any|not|odd|are|yes|max|min|set|rad|or|is|of|to|if|no)"
)


def _mark_word(run: re.Match[str], in_text: set[str]) -> str:
    word = run["word"]
    is_word = word and (word in in_text or _BARE_WORD.fullmatch(word))
    return f"‹{word.lower()}›" if is_word else run[0]


def _repeating(decimal: re.Match[str]) -> str:
    whole, fixed, period = decimal.groups()
    top = int(whole + fixed + period) - int(whole + fixed or 0)
    return rf"\frac{{{top}}}{{{'9' * len(period)}{'0' * len(fixed)}}}"


# In order: each step may rely on the spelling that the earlier ones leave.
_BEFORE_WORDS = [
    (regex(pattern), replacement)
    for pattern, replacement in (
        (r"\\\\(?=[a-z]{3}|pi)", r"\\"),  # escaped once too often, for JSON
        (r"\t(?=ext|imes|heta|an\b)", r"\\t"),  # or once too seldom
        (r"\f(?=rac)", r"\\f"),
        (r"\\_", "_"),
        (r"(?<!\\)\\[()\[\]]|\\boxed|\\?\$|\\(?:left|right)\.", ""),
        (r"(?<=\d)(?:\{,\}|,\\!)(?=\d{3}(?!\d))", ""),
        (r"\\(?:left|right|displaystyle|[bB]igg?[lr]?)(?![a-z])|\\!", ""),
        (r"(?<!\\)\\[,;: ]|~|\\q?quad\s*(?=\\text)", " "),
        (r"\\q?quad", ","),
        (r"\{,\}", ","),
        (r"\\math(?:bb|bf)\s*\{?([RZNQ])\b\}?", lambda name: "ℝℤℕℚ"["RZNQ".index(name[1])]),
        (_SIGN.pattern, lambda sign: _SIGN_OF_GROUP[sign.lastindex]),
        (r"(?<=∈)\s*([RZNQ])\b", lambda name: "ℝℤℕℚ"["RZNQ".index(name[1])]),
        (rf"°\s*(?:{_TEXT}\{{\s*([CF])\}}|([CF])\b)", r"‹deg\1\2›"),
        (rf"(?:(?<=[\d}}])|(?<=\\pi))\s*{_UPRIGHT_LETTER}(?=[\s/^}}])(?![^,]*\+)", r"\\text{‹\1›"),
    )
]
_AFTER_WORDS = [
    (regex(pattern), replacement)
    for pattern, replacement in (
        (r"^\s*(?:‹rs›|Rs)\.?\s*([\d.,]+)", r"\1‹rupees›"),
        (r"(?:^|(?<=[=≈])|(?<=[^\\]\{))\s*-?[1-9]\d{0,2}(?:,\d{3})+(?=(?:\.\d*)?\s*(?:$|[}‹%]))",
         lambda number: number[0].replace(",", "")),
        (r"(?<=›)\s+([a-z]{2,3})\s+(?=‹)", r"‹\1›"),
        (r"(?<![\d/.^])(\d+) (\d+)/(\d+)", r"\1\\frac{\2}{\3}"),
        (r"\\sqrt(\[\d\])?\s*(\d+(?:\.\d+)?|[A-Za-z]|\\pi)", r"\\sqrt\1{\2}"),
        (r"([\^_])\s*(-?\d+(?:\.\d+)?|[A-Za-z])", r"\1{\2}"),
        (r"(\\[A-Za-z]+)\s+(?=[A-Za-z])|\s+", lambda space: f"{space[1]} " if space[1] else ""),
        (r"(?<=\d)(?:st|nd|rd|th)(?![a-z])|\^\{(?:st|nd|rd|th)\}|‹(?:st|nd|rd|th)›", ""),
        (r"(?:‹all›|‹any›)‹reals?›(?:‹numbers?›)?$", "ℝ"),
        (r"‹for›ℝ", "‹for›‹all›"),
        (r"^(?:‹no›(?:‹real›)?‹(?:solution|root)s?›|(?:‹the›)?‹empty›‹set›)", r"\\emptyset"),
        (r"‹degrees?›", "°"),
        (r"(\d+)°(\d+)['′]$", r"(\1+\2/60)°"),
        (r"(?<![\w}\]^\\])\{(\w)\}(?=[_^])", r"\1"),
        (r"‹percent›", "%"),
        (r"‹infinity›|(?<![\\a-z])inf(?![a-z])", r"\\infty"),
        (r"\+\\infty", r"\\infty"),
        (r",*(?:‹or›|∨),*", "∨"),
        (r",*(?:‹and›|∧),*", "∧"),
        (r"\\equiv(?![a-z]|.*mod) ?|≡(?!.*mod)", "="),
        (r"(?:\\\{)?\\begin\{(cases|aligned|array(?=\}\{l))\}(?:\{l+\})?(.*?)\\end\{\1\}",
         lambda system: system[2].replace("&=", "=").replace("\\\\", ",")),
        (r"^\((?:1|a|i)\)(.+?)[,;.]\((?:2|b|ii)\)", r"\1,"),  # the parts of a question
        (r"^[,;]+|[,;.。]+$|(?<=[,;]),+|(?<!\d)\.(?=[)\]])", ""),
        (rf"\\sqrt(\[\d\])?{_BRACKETED}", r"\\sqrt\1{\2}"),
        (rf"\\(floor|ceil){_BRACKETED}", r"\\l\1(\2)\\r\1 "),
        (rf"\\abs{_BRACKETED}", r"|\1|"),
        (r"\\(frac|binom) ?(\w|\\pi)", r"\\\1{\2}"),
        (r"(\\(?:frac|binom)\{(?:[^{}]|\{[^{}]*\})*\})(\w|\\pi)", r"\1{\2}"),
        (r"\\(vec|overline|bar|dot)(?: ([a-z])|(\d))", r"\\\1{\2\3}"),
        (r"\{([^{}]+)\\choose ?([^{}]+)\}", r"\\binom{\1}{\2}"),
        (r"C_\{([^{}]+)\}\^\{([^{}]+)\}", r"\\binom{\1}{\2}"),
        (rf"\^{_BRACKETED}", r"^{\1}"),
        (r"(?<=\d)[eE]\+?(\d+|-\d\d+)$", r"\\cdot10^{\1}"),
        (r"(\d{0,30})\.(\d{0,30})\\(?:overline|bar|dot)\{(\d{1,30})\}", _repeating),
        (r"^\(([A-Z])\)$|^\{((?:[^{},|:]|\{[^{}]*\})+)\}$", r"\1\2"),
    )
]  # fmt: skip
_IN_TEXT = regex(rf"{_TEXT}\{{([^{{}}]*)\}}")
_FUNCTION = regex(
    rf"(?<![\\A-Za-z‹])(?:(?:{FUNCTIONS}|{GREEK}|[sct](?:in|os|an)h)(?![A-Za-z])"
    r"|(?:floor|ceil|abs|gcd|lcm|max|min)(?=\s*\())"
)
_RUN = regex(
    r"\\(?:begin|end)\{\w*\}(?:\{\w*\})?|\\[A-Za-z]+|_\{[^{}]*\}|‹\w+›"
    r"|(?P<word>[A-Za-z]+|[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]+)"
)
_NO_WORDS = regex(
    rf"\\(?:text\w*|mbox|math\w+|begin|end)\{{[^{{}}]*\}}|\\[A-Za-z]+|\b(?:{FUNCTIONS}|{_UNIT_WORDS}|or|and|infinity)\b"
)
_WORD = regex(r"\b(?:[A-Za-z]{3,}|is|of|to|in|[Ww]e|[Ii]t|[Ss]o|as|be|by|if)\b")


@lru_cache(maxsize=256)
def tidy(text: str) -> str:
    if text.isdecimal() and text.isascii():
        return text
    text = normal(text)
    for pattern, replacement in _BEFORE_WORDS:
        text = pattern.sub(replacement, text)
    in_text = set(re.findall(r"[A-Za-z][a-z]+|[^\x00-\u03ff\W]+", " ".join(_IN_TEXT.findall(text))))
    text = _FUNCTION.sub(r"\\\g<0> ", _IN_TEXT.sub(r" \1 ", text))
    text = _RUN.sub(lambda run: _mark_word(run, in_text), text)
    for pattern, replacement in _AFTER_WORDS:
        text = pattern.sub(replacement, text)
    return text


def split_outside_brackets(latex: str, separator: str) -> list[str]:
    """Cut at each separator that is outside all brackets."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(rf"[(\[{{]|[)\]}}]|{separator}", latex):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth == 0 and mark[0] not in "()[]{}":
            parts.append(latex[start : mark.start()])
            start = mark.end()
    return [*parts, latex[start:]]


def bracketed(latex: str) -> tuple[str, str]:
    """The brackets around the whole formula, such as "(]", and what is in them."""
    text = f"{{{latex[2:-2]}}}" if latex.startswith("\\{") and latex.endswith("\\}") else latex
    depth = 0
    for mark in re.finditer(r"[(\[{]|[)\]}]", text):
        depth += 1 if mark[0] in "([{" else -1
        if depth == 0 and text[0] in "([{" and mark.end() == len(text):
            return text[0] + text[-1], text[1:-1]
        if depth == 0:
            break
    return "", latex


def is_prose(text: str) -> bool:
    """One word alone may be an answer, such as "even". More than that is a sentence."""
    rest = _NO_WORDS.sub(" ", text)
    found = _WORD.findall(rest)
    return len(found) > 1 or (bool(found) and " " in text.strip())
