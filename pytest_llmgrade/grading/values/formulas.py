"""Whether two formulas are the same answer.

They are the same, or differ, only if both are understood whole as one sort of thing. Otherwise the
result is None.
"""

import re
from collections.abc import Iterable

from ..._util.patterns import regex
from ..question import Question
from .expressions import same_relation, same_value
from .latex import tidy
from .regions import is_region, region, same_region, unknown_of
from .shapes import (
    Group,
    by_position,
    group,
    limit_of,
    named,
    names_in,
    without_conditions,
    without_filler,
    worded,
)
from .symbolic import evaluate, rational, renamed, variables

_RELATION = regex("[=<>≤≥≠]")
_INEQUALITY = regex("[<>≤≥≠]")
_ONLY_WORDS = regex(r"(?:‹\w+›[.,'-]?)+")
_MAY_BE_A_NUMBER = regex(r"[\d\\]|›\(|[^ -~‹›]")
_ORDERING = regex(r"[a-z](?:[<>][a-z]){2,}")
_PERIOD = regex(r"[kn]\)?(?:\\cdot)?(?:\\pi|180°|360°)|(?:\\pi ?|°)[kn]|[kn][-+]1\)\\pi")
_TIME = regex(r"[012]?\d:[0-5]\d")
_ASKS_FOR_ALL = regex(r"\b(?:all|solve|solutions|values|roots)\b", re.IGNORECASE)
_ASKS_FOR_RANGE = regex(r"\b(?:range|interval|domain)", re.IGNORECASE)
_ASKS_FOR_PAIR = regex(r"\b(?:pair|point|coordinates|vector)\b|\(\w, ?\w\)", re.IGNORECASE)
_ASKS_FOR_ORDER = regex(r"\b(?:order|respectively|arrange|sort|rank)\b", re.IGNORECASE)
# The last branch is any plural.
_ASKS_FOR_SEVERAL = regex(
    r"\b(?:all|solve|every|possible|which|and|two|three|four|list|are|set|\w{3,}[^s\W]s)\b", re.I
)
_DEEPEST = 6
_MOST_PARTS = 64


def same_formula(said: str, wanted: str, question: Question) -> bool | None:
    """Both must have been through `tidy`."""
    if said == wanted:
        return True
    if rational(said) is not None and rational(wanted) is not None:
        return same_value(said, wanted, question)
    if rational(wanted) is not None and "‹" in said and not _MAY_BE_A_NUMBER.search(said):
        return False
    (said, ours), (wanted, theirs) = without_conditions(said), without_conditions(wanted)
    if _ONLY_WORDS.fullmatch(named(said)[1]) or _ONLY_WORDS.fullmatch(named(wanted)[1]):
        result = _same_words(said, wanted)
    else:
        result = _same(_with_parameter_of(wanted, said, question), wanted, question, 0)
    if result is False:
        return None if _has_other_forms(said, ours) or _has_other_forms(wanted, theirs) else False
    unshared = ({*map(limit_of, ours)} ^ {*map(limit_of, theirs)}) - {""}
    # That a parameter is a whole number goes without saying, but not that the unknown is one.
    if unshared in ({"ℤ"}, {"ℕ"}, {"ℕ+"}) and not _INEQUALITY.search(said + wanted):
        return result
    return None if unshared else result


def _has_other_forms(latex: str, conditions: list[str]) -> bool:
    """Whether it can be equal to a formula whose values differ, as 2k+1 and 2k-1 can."""
    name, _, value = latex.rpartition("=")
    parameters = set(variables(value)) - set(variables(name.replace("_", " ")))
    is_family = _PERIOD.search(latex) or (conditions and parameters)
    is_one_case = any("‹for›" in condition and limit_of(condition) for condition in conditions)
    may_link_signs = latex.count("±") > 1 and "(" in latex
    return bool(is_family or is_one_case or may_link_signs)


def _with_parameter_of(wanted: str, said: str, question: Question) -> str:
    """A constant that the question does not name may have any letter: f(x)=kx is f(x)=cx."""
    ours, theirs = set(variables(said)), set(variables(wanted))
    if not (ours - theirs and theirs - ours and question.text):
        return said
    if {*re.split(r"[,;∧∨<>()]|\\[{}]", said)} >= ours:  # these letters name things
        return said
    prose = question.spoken.function_words - {"a"}
    asked = re.sub(
        "[A-Za-z]{2,}", lambda run: "" if run[0].lower() in prose else run[0], question.text[-2000:]
    )
    fixed = {"x", "y", "z", *variables(tidy(asked))}
    extra, missing = ours - theirs - fixed, theirs - ours - fixed
    if len(extra) == len(missing) == 1 and all(len(name) == 1 for name in extra | missing):
        return renamed(said, {extra.pop(): missing.pop()})
    return said


def _same_words(said: str, wanted: str) -> bool | None:
    """One side is nothing but words, which may be a paraphrase."""
    (name, said), (other_name, wanted) = named(said), named(wanted)
    if name and other_name and name != other_name:
        return None
    ours, theirs = (re.sub("[‹›]", "", without_filler(text)).lower() for text in (said, wanted))
    if ours and ours == theirs:
        return True
    if len(ours) > 5 and ours[:6] == theirs[:6]:  # two forms of one word
        return None
    is_one_word = [re.fullmatch(r"‹\w+›|[A-Za-z]{3}", text) for text in (said, wanted)]
    return False if is_one_word[1] and (is_one_word[0] or rational(said) is not None) else None


def _all(results: Iterable[bool | None]) -> bool | None:
    seen = set(results)
    return False if False in seen else None if None in seen else True


def _any(results: Iterable[bool | None]) -> bool | None:
    seen = set(results)
    return True if True in seen else None if None in seen else False


def _same(said: str, wanted: str, question: Question, depth: int) -> bool | None:
    if said == wanted:
        return True
    if depth > _DEEPEST:
        return None
    if any(is_region(text) and not _ORDERING.fullmatch(text) for text in (said, wanted)):
        texts = [named(text)[1] if text.startswith("‹") else text for text in (said, wanted)]
        unknowns = [unknown_of(text) for text in texts]
        ours, theirs = map(region, texts, unknowns)
        if ours and theirs and len(set(unknowns) - {""}) < 2:
            result = same_region(ours, theirs, question)
            if result is False and "∧" in said + wanted:  # people write "and" for a union too
                listed = _same(said.replace("∧", ","), wanted.replace("∧", ","), question, depth)
                return False if listed is False else None
            return None if result is False and _may_be_an_end(said, wanted, question) else result
        if not (_INEQUALITY.search(said) and _INEQUALITY.search(wanted)):
            is_listed = all((parts := group(text)) and not parts.brackets for text in texts)
            if not (is_listed or any(map(_ORDERING.fullmatch, texts))):
                return None
    one, other = group(said), group(wanted)
    if one and other:
        if max(len(one.parts), len(other.parts)) > _MOST_PARTS:
            return None
        return _same_group(one, other, question, depth + 1)
    if one or other:
        return _one_against_many(said, wanted, one, other, question, depth + 1)
    return _same_statement(said, wanted, question)


def _may_be_an_end(said: str, wanted: str, question: Question) -> bool:
    """To "What is the least n?", both "5" and "n ≥ 5" are answers."""
    for value, bound in ((said, wanted), (wanted, said)):
        sides = re.split("[≤≥]", bound)
        if len(sides) == 2 and not is_region(value) and not group(value):
            return any(same_value(named(value)[1], side, question) for side in sides)
    return False


def _one_against_many(
    said: str, wanted: str, one: Group | None, other: Group | None, question: Question, depth: int
) -> bool | None:
    many, single = (one, wanted) if one else (other, said)
    assert many
    if len(many.parts) > _MOST_PARTS:
        return None
    if re.match(r"[A-Z]\(", said if one else wanted):  # a point, or a function such as C(n,k)
        return _same_statement(said, wanted, question)
    if not many.is_list:
        is_number = rational(named(single)[1]) is not None
        return False if is_number and all(map(evaluate, many.parts)) else None
    if len(many.parts) > 1 and _may_be_one_value(many.parts, single):
        return None
    if other and question.text and not _ASKS_FOR_SEVERAL.search(question.ask) and "±" not in wanted:
        # One value was asked for, so the target's list may be alternatives or one value's parts.
        return _same(said, other.parts[0], question, depth) if len(other.parts) == 1 else None
    if one and len({name.partition("_")[0] for name in names_in(one)}) > 1:
        is_case = "=" in wanted and named(wanted)[0] in ("", "x", "y")  # one of several lines
        if not is_case:
            return None  # these may be the values that lead to the answer
    ours, theirs = (one.parts, [wanted]) if one else ([said], many.parts)
    return _same_members(ours, theirs, question, depth)


def _may_be_one_value(parts: list[str], single: str) -> bool:
    """A comma may group digits or mark decimals, and a list of letters may do without it."""
    if single.isdecimal() and len(single) < 20:
        thousands = f"{int(single):,}".split(",")
        if sorted(part.rstrip("°") for part in parts) == sorted(thousands):
            return True
    decimal = rational(".".join(parts))
    return single == "".join(parts) or (decimal is not None and decimal == rational(single))


def _same_group(one: Group, other: Group, question: Question, depth: int) -> bool | None:
    names = names_in(one), names_in(other)
    ours, theirs = ({re.sub("^x_.*", "x", name) for name in side} for side in names)
    if not all("=" in part for part in one.parts + other.parts):
        return _same_values(one, other, question, depth)
    if ours and ours == theirs:
        return _same_values(one, other, question, depth, sorted(ours))
    result = _same_members(one.parts, other.parts, question, depth)
    if result or not ours or len(ours) != len(theirs):
        return result
    # The same things may have other names.
    return False if _same_values(one, other, question, depth) is False else None


def _same_values(
    one: Group, other: Group, question: Question, depth: int, order: list[str] | None = None
) -> bool | None:
    has_roots = _are_roots(one) != _are_roots(other)
    one, other = (by_position(side, question, order) for side in (one, other))
    if one.is_list and other.is_list:
        result = _same_members(one.parts, other.parts, question, depth)
        if result and not (one.brackets or other.brackets) and _ASKS_FOR_ORDER.search(question.ask):
            return _in_order(one.parts, other.parts, question, depth) or None
        is_sure = one.is_sure and other.is_sure and one.is_nested == other.is_nested
        return result if result or is_sure else None
    if one.is_list and one.is_nested and not other.is_nested:
        return _same_members(one.parts, [other.text], question, depth)
    if other.is_list and other.is_nested and not one.is_nested:
        return _same_members([one.text], other.parts, question, depth)
    result = _same_sequence(one, other, question, depth)
    return None if result and has_roots and {one.brackets, other.brackets} - {"", "="} else result


def _are_roots(members: Group) -> bool:
    """Values of one unknown, such as t=1, t=3 or t_1=1, t_2=3, are no point and no interval."""
    names = names_in(members)
    stems = {name.partition("_")[0] for name in names}
    return len(stems) == 1 and (len(names) == 2 or len(set(names)) == 1)


def _same_sequence(one: Group, other: Group, question: Question, depth: int) -> bool | None:
    """At least one of the two has an order."""
    brackets = {one.brackets, other.brackets}
    said, wanted = one.parts[:: -1 if brackets == {"<", ">"} else 1], other.parts
    if brackets == {":"}:
        said, wanted = ([f"({part})/({parts[-1]})" for part in parts] for parts in (said, wanted))
    result = _in_order(said, wanted, question, depth)
    if result is None:
        return None
    if result:
        is_pair = len(said) == 2 and not brackets & {"=", "row", "column"}
        if brackets == {"row", "column"} or (is_pair and {"[]"} < brackets - {""}):
            return False
        if "{}" in brackets:
            return None
        # Two values are not the range between them.
        if len(said) == 2 and brackets & {"", "="}:
            is_range = "[]" in brackets or _ASKS_FOR_RANGE.search(question.ask)
            is_point = "" not in brackets or _ASKS_FOR_PAIR.search(question.ask)
            return True if brackets <= {"", "="} or (is_point and not is_range) else None
        return True
    if brackets & {"<", ">"}:
        is_reordered = brackets <= {"<", ">"} and sorted(said) == sorted(wanted)
        return False if is_reordered else None
    if one.is_nested != other.is_nested or (":" in brackets and len(brackets) > 1):
        return None
    if one.is_sure and other.is_sure and not other.is_list and one.brackets != "{}":
        return False
    return False if _same_members(said, wanted, question, depth) is False else None


def _in_order(said: list[str], wanted: list[str], question: Question, depth: int) -> bool | None:
    if len(said) != len(wanted):
        return None if re.search("[…‹]", "".join(said + wanted)) else False
    return _all(_same(a, b, question, depth) for a, b in zip(said, wanted, strict=True))


def _same_members(
    said: list[str], wanted: list[str], question: Question, depth: int
) -> bool | None:
    """They differ if one has a member that is surely not in the other."""
    if sorted(said) == sorted(wanted):
        return True
    rows = [[_same(a, b, question, depth) for b in wanted] for a in said]
    columns = list(zip(*rows, strict=True))
    result = _all(map(_any, [*rows, *columns]))
    if result and any(row.count(True) != columns[row.index(True)].count(True) for row in rows):
        return None  # only in how often a member is repeated
    return result


def _same_statement(said: str, wanted: str, question: Question) -> bool | None:
    """Two single values, with or without names, or two relations."""
    (name, value), (other_name, other_value) = named(said), named(wanted)
    is_relation = bool(_RELATION.search(value)), bool(_RELATION.search(other_value))
    if any(is_relation) and _RELATION.search(said) and _RELATION.search(wanted):
        return same_relation(said, wanted)
    if any(is_relation):
        curve, formula = (said, wanted) if is_relation[0] else (wanted, said)
        is_graph = set(variables(curve)) == {"x", "y"} and variables(formula) == ["x"]
        if is_graph and same_relation(curve, f"y={formula}"):
            return True
        value, other_value = _asked_side(value, question), _asked_side(other_value, question)
    arguments = [re.fullmatch(r"(\w)\(([a-z])\)|(\w)_\{([kmn])\}", n) for n in (name, other_name)]
    if arguments[0] and arguments[1]:
        ours, theirs = (argument[2] or argument[4] for argument in arguments if argument)
        if theirs not in variables(value):
            name, value = name.replace(ours, theirs), renamed(value, {ours: theirs})
    is_curve = {name, other_name} <= {"x", "y", "z"} and name != other_name
    if is_curve or {name, other_name} & {*variables(value), *variables(other_value)}:
        return same_relation(said, wanted) if name and other_name else None
    result = _same_worded(value, other_value, question)
    if result and name and other_name and name.lower() != other_name.lower():
        is_graph = "y" in (name, other_name) and any(arguments)
        return True if is_graph or ("‹" in name) != ("‹" in other_name) else None
    return result


def _asked_side(latex: str, question: Question) -> str:
    """An equation is not its right side, unless its left is what was asked for."""
    left, *rest = latex.split("=")
    if not rest or rest[-1] == "0" or re.search("equation|locus", question.ask):
        return latex
    return rest[-1] if left in tidy(question.text[-2000:]) else latex


def _same_worded(said: str, wanted: str, question: Question) -> bool | None:
    if said == wanted:
        return True
    one, other = worded(said, question), worded(wanted, question)
    if not (one and other):
        return None
    (said, ours), (wanted, theirs) = one, other
    if ours and theirs and not (ours <= theirs or theirs <= ours):
        return None  # they may be other things, or one thing in other units
    if _TIME.fullmatch(said) and _TIME.fullmatch(wanted) and said != wanted:
        return None if same_value(said, wanted, question) else False
    ratios = (re.sub(r"^([^:]+):([^:]+)$", r"(\1)/(\2)", text) for text in (said, wanted))
    return same_value(next(ratios), next(ratios), question)


def wants_all(question: Question) -> bool:
    return bool(_ASKS_FOR_ALL.search(question.ask))
