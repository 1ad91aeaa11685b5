"""Whether two formulas are the same answer.

They are the same, or differ, only if both are understood whole as one sort of thing. Otherwise the
result is None.
"""

import re
from collections.abc import Iterable

from ..question import Question
from .expressions import same_relation, same_value
from .latex import tidy
from .regions import is_region, region, same_region, unknown_of
from .shapes import Group, by_position, group, limit_of, named, names_in, without_conditions, worded
from .symbolic import evaluate, rational, renamed, variables

_RELATION = re.compile("[=<>≤≥≠]")
_INEQUALITY = re.compile("[<>≤≥≠]")
_ONLY_WORDS = re.compile(r"(?:‹\w+›[.,'-]?)+")
_MAY_BE_A_NUMBER = re.compile(r"[\d\\]|[^ -~‹›]")
_ORDERING = re.compile(r"[a-z](?:[<>][a-z]){2,}")
_PERIOD = re.compile(r"[kn]\)?(?:\\cdot)?(?:\\pi|180°|360°)|(?:\\pi ?|°)[kn]|[kn][-+]1\)\\pi")
_TIME = re.compile(r"[012]?\d:[0-5]\d")
_ASKS_FOR_ALL = re.compile(r"\b(?:all|solve|solutions|values|roots)\b", re.IGNORECASE)
_ASKS_FOR_RANGE = re.compile(r"\b(?:range|interval|domain)", re.IGNORECASE)
_ASKS_FOR_ORDER = re.compile(r"\b(?:order|respectively|arrange|sort|rank)\b", re.IGNORECASE)
_ASKS_FOR_SEVERAL = re.compile(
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
        conditions = "".join(ours + theirs)
        is_by_cases = "‹for›" in conditions and any(map(limit_of, ours + theirs))
        is_family = _PERIOD.search(f"{said},{wanted}") or any(
            _has_parameter(text) for text, given in ((said, ours), (wanted, theirs)) if given
        )
        has_linked_signs = any(text.count("±") > 1 and "(" in text for text in (said, wanted))
        return None if is_by_cases or is_family or has_linked_signs else False
    limits = {*map(limit_of, ours)} - {""}, {*map(limit_of, theirs)} - {""}
    # That a parameter is a whole number goes without saying.
    is_implied = limits[0] ^ limits[1] in ({"ℤ"}, {"ℕ"}) and not _INEQUALITY.search(said + wanted)
    return result if limits[0] == limits[1] or is_implied else None


def _with_parameter_of(wanted: str, said: str, question: Question) -> str:
    """A constant that the question does not name may have any letter: f(x)=kx is f(x)=cx."""
    ours, theirs = set(variables(said)), set(variables(wanted))
    if not (ours - theirs and theirs - ours and question.text) or len(said) < 3:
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


def _has_parameter(latex: str) -> bool:
    """A family such as 2k+1 can be written in many ways, as 2k-1 shows."""
    name, _, value = latex.rpartition("=")
    return bool(set(variables(value)) - set(variables(name.replace("_", " "))))


def _same_words(said: str, wanted: str) -> bool | None:
    """One side is nothing but words, which may be a paraphrase."""
    (name, said), (other_name, wanted) = named(said), named(wanted)
    if name and other_name and name != other_name:
        return None
    if re.sub("[‹›]", "", said).lower() == re.sub("[‹›]", "", wanted).lower():
        return True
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
        if ours and theirs and (len(set(unknowns) - {""}) < 2):
            result = same_region(ours, theirs, question)
            return None if result is False and _may_be_an_end(*texts, question) else result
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
    if re.match(r"C\(", said if one else wanted):  # a point, or a binomial coefficient
        return _same_statement(said, wanted, question)
    if not many.is_list:
        is_number = rational(named(single)[1]) is not None
        return False if is_number and all(map(evaluate, many.parts)) else None
    if len(many.parts) > 1 and single.isdecimal() and len(single) < 20:
        digits = sorted(part.rstrip("°").zfill(3) for part in many.parts)
        if digits == sorted(part.zfill(3) for part in f"{int(single):,}".split(",")):
            return None  # "120,240" is one number or two
    if len(many.parts) == 2 and single == ".".join(many.parts):
        return None  # a decimal comma
    if other and question.text and not _ASKS_FOR_SEVERAL.search(question.ask) and "±" not in wanted:
        return _same(said, other.parts[0], question, depth) if len(other.parts) == 1 else None
    if one and len({name.partition("_")[0] for name in names_in(one)}) > 1:
        is_case = "=" in wanted and named(wanted)[0] in ("", "x", "y")  # one of several lines
        if not is_case:
            return None  # these may be the values that lead to the answer
    ours, theirs = (one.parts, [wanted]) if one else ([said], many.parts)
    return _same_members(ours, theirs, question, depth)


def _same_group(one: Group, other: Group, question: Question, depth: int) -> bool | None:
    names = names_in(one), names_in(other)
    are_equations = all("=" in part for part in one.parts + other.parts)
    if are_equations and set(names[0]) != set(names[1]):
        result = _same_members(one.parts, other.parts, question, depth)
        is_renamed = all(names) and len(set(names[0])) == len(set(names[1]))
        if result or not is_renamed:
            return result
        return None if _same_values(one, other, question, depth) is not False else False
    order = sorted(set(names[0])) if all(names) else None
    return _same_values(one, other, question, depth, order)


def _same_values(
    one: Group, other: Group, question: Question, depth: int, order: list[str] | None = None
) -> bool | None:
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
    return _same_sequence(one, other, question, depth)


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
        may_be_interval = len(said) == 2 and not brackets & {"=", "row", "column"}
        if brackets == {"row", "column"} or (may_be_interval and {"[]"} < brackets - {""}):
            return False
        # Two values are not the range between them.
        is_range = "[]" in brackets or wants_all(question) or _ASKS_FOR_RANGE.search(question.ask)
        return (
            None if "{}" in brackets or (may_be_interval and "" in brackets and is_range) else True
        )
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
