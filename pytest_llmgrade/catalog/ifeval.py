"""IFEval (Zhou and others, 2023). Each instruction of a prompt becomes a check of its item."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..checks.written import parse_checks
from ..errors import InputError, unknown
from ..suites.item_keys import OWN_CHECKS
from ..suites.rows import Row
from ..suites.values import as_data
from ..suites.variant import blaming
from ..types import Item
from .sources import File, Source, cells, on_the_hub

URL = on_the_hub("google/IFEval", "966cd89545d6b6acfd7638bc708b98261ca58e84")

_PROMPTS = File(
    "ifeval_input_data.jsonl",
    "6a85310ca8ce15eff755aa08a3a4ff93",
    also=["input_data.jsonl", "data/input_data.jsonl"],
    stands_alone=True,
)

Keys = dict[str, Any]


def _bound(relation: str, number: int) -> Keys:
    bounds = {"at least": {"at_least": number}, "less than": {"at_most": number - 1}}
    if relation not in bounds:
        raise InputError(unknown("relation", str(relation), bounds))
    return bounds[relation]


def _any_case(**check: Any) -> Keys:
    return check | {"ignore_case": True}


# From each type's arguments to its check.
_CHECKS: dict[str, Callable[[Keys], Keys]] = {
    "change_case:capital_word_frequency": lambda a: {
        "capital_words": _bound(a["capital_relation"], a["capital_frequency"])
    },
    "change_case:english_capital": lambda _: {"case": "upper", "language": "en"},
    "change_case:english_lowercase": lambda _: {"case": "lower", "language": "en"},
    "combination:repeat_prompt": lambda a: _any_case(starts_with=a["prompt_to_repeat"]),
    "combination:two_responses": lambda _: {
        "paragraphs": {"exactly": 2, "divider": "******", "distinct": True}
    },
    "detectable_content:number_placeholders": lambda a: {
        "placeholders": {"at_least": a["num_placeholders"]}
    },
    "detectable_content:postscript": lambda a: {"postscript": a["postscript_marker"]},
    "detectable_format:constrained_response": lambda _: {
        "contains_any": [f"My answer is {word}." for word in ("yes", "no", "maybe")]
    },
    "detectable_format:json_format": lambda _: {"json": {}},
    "detectable_format:multiple_sections": lambda a: {
        "sections": {"marker": a["section_spliter"].strip(), "at_least": a["num_sections"]}
    },
    "detectable_format:number_bullet_lists": lambda a: {"bullets": {"exactly": a["num_bullets"]}},
    "detectable_format:number_highlighted_sections": lambda a: {
        "highlights": {"at_least": a["num_highlights"]}
    },
    "detectable_format:title": lambda _: {"title": True},
    "keywords:existence": lambda a: _any_case(contains=a["keywords"]),
    "keywords:forbidden_words": lambda a: _any_case(not_words=a["forbidden_words"]),
    "keywords:frequency": lambda a: _any_case(
        occurrences={"text": a["keyword"].strip(), **_bound(a["relation"], a["frequency"])}
    ),
    "keywords:letter_frequency": lambda a: _any_case(
        occurrences={"text": a["letter"], **_bound(a["let_relation"], a["let_frequency"])}
    ),
    "language:response_language": lambda a: {"language": a["language"]},
    "length_constraints:nth_paragraph_first_word": lambda a: {
        "paragraphs": {
            "exactly": a["num_paragraphs"],
            "nth": a["nth_paragraph"],
            "first_word": a["first_word"],
        }
    },
    "length_constraints:number_paragraphs": lambda a: {
        "paragraphs": {"exactly": a["num_paragraphs"], "divider": "***"}
    },
    "length_constraints:number_sentences": lambda a: {
        "sentences": _bound(a["relation"], a["num_sentences"])
    },
    "length_constraints:number_words": lambda a: {"words": _bound(a["relation"], a["num_words"])},
    "punctuation:no_comma": lambda _: {"not_contains": ","},
    "startend:end_checker": lambda a: _any_case(ends_with=a["end_phrase"]),
    "startend:quotation": lambda _: {"quoted": True},
}


def define(source: Source, variants: list[str], tasks: list[str]) -> dict[str, Any]:
    items: dict[str, Item] = {}
    for row in source.rows(_PROMPTS):
        item = _item(row)
        if items.setdefault(item.id, item) is not item:
            raise InputError(f"{row.where}: the key {item.id} is taken. Give each row its own.")
    return {
        "items": list(items.values()),
        "generate": {"max_tokens": 1280, "thinking_max_tokens": 16384},
        "variants": {"zero_shot": {}},
    }


def _item(row: Row) -> Item:
    key, prompt, types, arguments = cells(row, "key", "prompt", "instruction_id_list", "kwargs")
    checks, seen = {}, Counter[str]()
    with blaming(row.where):
        are_lists = isinstance(types, list) and isinstance(arguments, list)
        if not (are_lists and len(types) == len(arguments) > 0):
            raise InputError("give `instruction_id_list` and `kwargs` as lists of one length.")
        for full_name, given in zip(map(str, types), as_data(arguments), strict=True):
            name = full_name.partition(":")[2]
            seen[name] += 1
            check = _check(full_name, given) | {"instruction": name}
            checks[name if seen[name] == 1 else f"{name}_{seen[name]}"] = check
        parse_checks(checks, Path(), str)  # a copy may be edited, and only here is its line known
    return Item(str(key), str(prompt), fields={OWN_CHECKS: checks})


def _check(name: str, arguments: Any) -> Keys:
    if name not in _CHECKS:
        raise InputError(unknown("instruction", name, _CHECKS))
    try:
        # Some copies give every row the arguments of every type, as nulls.
        return _CHECKS[name]({key: value for key, value in arguments.items() if value is not None})
    except KeyError as missing:
        raise InputError(f"{name} needs {missing} in its `kwargs`. Add it.") from None
    except (TypeError, AttributeError):
        raise InputError(
            f"{name} cannot take {arguments!r:.200}. Give a mapping, with counts as numbers."
        ) from None
