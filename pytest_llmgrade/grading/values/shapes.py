"""Take a formula apart: into its side conditions, its members, their names and their words."""

import re
from itertools import product
from string import ascii_letters
from typing import NamedTuple

from ..._util.patterns import regex
from ..question import Question
from .latex import bracketed, split_outside_brackets, tidy
from .regions import without_builder
from .symbolic import VARIABLE, variables

# Words that change a value, where any other word only says what it counts.
_OPERATIVE = regex(
    r"‹(?:no[nt]?|never|except|unless|if|when|otherwise|least|most|more|less|greater|fewer|than"
    r"|above|below|over|under|between|up|odd|even|prime|any|all|every|negative|minus|plus|times"
    r"|twice|half|halves|thirds?|quarters?|\w+(?<!mon)(?<!leng)(?<!wid)(?<!pa)ths?|squared|cubed"
    r"|root|power|factorial|multiples?|divisible|mod\w*|permutations?|cyclic\w*|dozens?|hundreds?"
    r"|thousands?|\w+illions?|lakhs?|crores?|loss|decrease[sd]?|k|maybe|perhaps|wrong|incorrect|[万亿千百]\w*)›"
)
_FILLER = regex(
    r"‹(?:only|just|exactly|the|an?|answer|final|so|thus|hence|therefore|about|approximately)›"
)
_LABEL = r"‹[^=<>≤≥≠∈,;∧∨]*"
_NAME = regex(
    rf"{_LABEL}|(?:m?\\angle ?|\\triangle ?)?(?:{VARIABLE}|[A-Z]{{2,4}})(?:\([\w,]+\))?|\|[A-Z]+\|"
)
_WORDS_AROUND = regex(r"((?:‹\w+›)*)([^‹]*)((?:‹\w+›(?:\^\{-?\d\}|[/.-]|\\cdot|/[a-z])*)*)")
_CONDITION = regex(
    r"[,;∧(]*‹(?:for|where|with)›[^=]*$"
    rf"|[,;∧(]+(?:{VARIABLE},)*{VARIABLE}∈[ℝℤℕℚ][^=]*$"
    r"|[,;(]+(?P<bound>[^=,;(]*[<>≤≥≠][^=]*)$"
)
_NO_LIMIT = regex(
    r"‹(?:for|where|with|some|any|is|are|an?|in|arbitrary|constants?|real|numbers?)›|∈ℝ|[,;∧()]"
)
_MATRIX = regex(
    r"([^\\&]*|-?\\frac\{\w+\}\{\w+\})[(\[]?\\begin\{([pb]?matrix|array)\}(?:\{[clr]+\})?"
    r"((?:(?!\\end).)*?)(?:\\\\)?\\end\{\2\}[)\]]?"
)


class Group(NamedTuple):
    # Such as "(]", or "" for a bare list. Also "row", "column", a chain's "<", ">" or ":", and
    # "=" for values that had names.
    brackets: str
    parts: list[str]
    is_sure: bool = True  # of the order in which names were put

    @property
    def is_list(self) -> bool:
        return self.brackets in ("", "{}")

    @property
    def is_nested(self) -> bool:
        return any(map(group, self.parts))

    @property
    def text(self) -> str:
        brackets = self.brackets if len(self.brackets) == 2 else "()"
        return brackets[0] + ",".join(self.parts) + brackets[1]


def without_conditions(latex: str) -> tuple[str, list[str]]:
    """The formula, and what it says of its variables in closing, such as "for all x"."""
    cores, conditions = [], []
    for case in split_outside_brackets(without_builder(latex), "∨"):
        tail = _CONDITION.search(case, 1)
        core = case[: tail.start()] if tail else case
        if tail and tail["bound"]:  # it limits a formula's variable, or else is a further answer
            is_argument = set(variables(tail[0])) & set(variables(core.partition("=")[2]))
            tail = tail if is_argument else None
        if tail:
            conditions.append(tail[0])
        cores.append(core if tail else case)
    text = re.sub(r"‹(?:is|are|equals)›:?|(?<=›):|(?<=›\d):(?!\d+$)", "=", "∨".join(cores))
    label = re.match(rf"({_LABEL})=(?=[^‹]*[=<>≤≥≠∈,∪][^‹]*$)", text)  # "The range is x > 2"
    return text[label.end() :] if label and is_name(label[1]) else text, conditions


def limit_of(condition: str) -> str:
    """What a condition restricts. "For all real x" and "where c is a constant" restrict nothing."""
    rest, count = re.subn("‹for›‹(?:all|every|each)›", "", condition)
    if count and not _OPERATIVE.search(rest) and not re.search(r"[2-9]|\d\d", rest):
        return ""
    rest = re.sub("‹non›?-?‹?negative›‹integers?›", "∈ℕ", _NO_LIMIT.sub("", rest))
    rest = re.sub("‹integers?›", "∈ℤ", re.sub("‹positive›‹integers?›", "∈ℕ^+", rest))
    if declared := re.fullmatch(r"[A-Za-z]*(?:∈([ℤℕ])(?:_\{0\})?([\^_].*)?)?", rest):
        return "ℕ+" if declared[2] else declared[1] or ""
    return rest


def without_filler(latex: str) -> str:
    return _FILLER.sub("", latex)


def is_name(latex: str) -> bool:
    return bool(_NAME.fullmatch(latex)) and not _OPERATIVE.search(latex)


def named(latex: str) -> tuple[str, str]:
    """The name, or "", and the value. The working between them is dropped."""
    first, *rest = re.split("[=∈]", without_filler(latex) if "=" in latex else latex)
    if not (rest and all(rest)) or re.search("[<>≤≥≠]", latex) or "‹" in "".join(rest[:-1]):
        return "", latex
    if is_name(first) and not any(re.fullmatch(VARIABLE, step) for step in rest[:-1]):
        return first.strip(), rest[-1]
    if not variables([first, *rest][-2]) and "‹" not in first and not variables(rest[-1]):
        return "", rest[-1]
    return "", rest[-1] if not first else latex


def worded(latex: str, question: Question) -> tuple[str, frozenset[str]] | None:
    """A value, and the words around it. None if they may change what it means."""
    pieces = _WORDS_AROUND.fullmatch(without_filler(latex))
    if not pieces or _OPERATIVE.search(latex) or "‹of›" in pieces[1]:
        return None
    if any(word not in question.text.lower() for word in re.findall(r"\w+", pieces[1])):
        return None
    words = re.findall(r"‹(\w+?)s?›(\^\{\d\})?", pieces[1] + pieces[3])
    return pieces[2], frozenset(word + power for word, power in words)


def group(latex: str) -> Group | None:
    """None for what is a single value or relation."""
    parts = split_outside_brackets(latex, "[∨∧,;]")
    name, _, value = latex.replace("∈", "=", 1).partition("=")
    if len(parts) == 1 and value and _tuple_of_names(name):
        brackets, inside = bracketed(value)
        cases = split_outside_brackets(inside, ",") if brackets == "{}" else [value]
        parts = [f"{name}={case}" for case in cases]
    if len(parts) > 1 or ("=" in latex and len(_members(parts)) > 1 and "\\{" not in latex):
        members = _members(parts)
        are_alternatives = members == split_outside_brackets(latex, "∨")
        return Group("{}" if are_alternatives else "", members)
    value = named(latex)[1]
    brackets, inside = bracketed(re.sub(r"^[A-Z](?=\(.*,)", "", value))  # a point has its letter
    parts = split_outside_brackets(inside, "[,;]")
    if brackets == "{}" and (len(parts) > 1 or value.startswith("\\")):
        return Group("{}", _members(parts))
    if "±" in latex and latex.count("±") < 5:
        return Group("{}", _members([latex]))
    if brackets and len(parts) > 1:
        return Group(brackets, parts)
    if matrix := _MATRIX.fullmatch(value):
        factor = {"": "", "-": "-1"}.get(matrix[1], matrix[1])
        rows = [
            [f"({factor})({cell})" if factor else cell for cell in row.split("&")]
            for row in matrix[3].split("\\\\")
        ]
        if len(rows) == 1 or len(rows[0]) == 1:
            return Group("row" if len(rows) == 1 else "column", [c for row in rows for c in row])
        return Group("column", [f"[{','.join(row)}]" for row in rows])
    for sign in "<>:":
        if len(parts := split_outside_brackets(value, sign)) > 2:
            return Group(sign, parts)
    return None


def _tuple_of_names(latex: str) -> list[str]:
    brackets, inside = bracketed(latex)
    names = split_outside_brackets(inside, ",")
    return names if brackets == "()" and len(names) > 1 and all(map(is_name, names)) else []


def _members(parts: list[str]) -> list[str]:
    """Each member on its own: "±1" is two, "(x,y)=(1,2)" is x=1 and y=2, and so is "x=y=1"."""
    members: list[str] = []
    names: list[str] = []
    for part in parts:
        for member in _signed(part):
            *lefts, right = member.split("=")
            names = _tuple_of_names(lefts[0]) if lefts else names
            brackets, inside = bracketed(right)
            values = split_outside_brackets(inside, ",")
            if brackets == "()" and len(values) == len(names):
                members += [f"{name}={value}" for name, value in zip(names, values, strict=True)]
            elif len(lefts) > 1 and all(re.fullmatch(VARIABLE, left) for left in lefts):
                members += [f"{left}={right}" for left in lefts]
            else:
                members.append(member)
    return members


def _signed(latex: str) -> list[str]:
    count = latex.count("±")
    if "∓" in latex:
        return [latex.replace("±", one).replace("∓", other) for one, other in ("+-", "-+")]
    if not 0 < count < 5:
        return [latex]
    template = latex.replace("{", "{{").replace("}", "}}").replace("±", "{}")
    return [template.format(*signs) for signs in product("+-", repeat=count)]


def names_in(members: Group) -> list[str]:
    """The name of each member, or none at all. In "x=1, 2", both have the name x."""
    names: list[str] = []
    for part in members.parts:
        name, value = named(part)
        if "=" in value or not (name or names):
            return []
        names.append(name or names[-1])
    return names


def by_position(members: Group, question: Question, order: list[str] | None) -> Group:
    """Named values as a tuple, or as a set of tuples if the names come round again."""
    names = names_in(members)
    distinct = list(dict.fromkeys(names))
    if len(distinct) < 2:
        return members
    values = [named(part)[1] for part in members.parts]
    if all(name.partition("_")[0] == "x" for name in distinct):  # the roots of one equation
        return Group("", [value for _, value in sorted(zip(names, values, strict=True))])
    if members.brackets == "{}":
        return members
    size = len(distinct)
    cases = [
        dict(zip(names[at:], values[at : at + size], strict=False))
        for at in range(0, len(names), size)
    ]
    if any(set(case) != set(distinct) for case in cases):
        return Group("=", values, is_sure=False)
    if order is None or set(order) != set(distinct):
        order = _usual_order(distinct, question)
    tuples = [Group("=", [case[name] for name in order or distinct], bool(order)) for case in cases]
    return tuples[0] if len(tuples) == 1 else Group("{}", [t.text for t in tuples], bool(order))


def _usual_order(names: list[str], question: Question) -> list[str] | None:
    """As the question lists them, or as the alphabet does if they follow each other in it."""
    name = "|".join(map(re.escape, names))
    listing = rf"(?<![A-Za-z])(?:{name})(?:[,∧](?:{name})){{{len(names) - 1}}}"
    for run in reversed(re.findall(listing, tidy(question.text[-2000:]))):
        if sorted(listed := split_outside_brackets(run, "[,∧]")) == sorted(names):
            return listed
    if "".join(sorted(names)) in ascii_letters or len({n.partition("_")[0] for n in names}) == 1:
        return sorted(names)
    return None
