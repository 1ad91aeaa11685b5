"""The everyday checks on a reply's text, after any thinking."""

import re
from collections.abc import Callable
from functools import partial

from ..errors import InputError
from ..types import Reply
from .single import HELD, Result

TEXT_KINDS = ("equals", "contains", "not_contains", "regex")


def text_check(kind: str, texts: list[str], *, ignore_case: bool) -> Callable[[Reply], Result]:
    """`equals` needs one of the texts, `not_contains` none, and the others all."""
    shapes = {"equals": r"\A{}\Z"}
    try:
        patterns = {
            text: re.compile(
                text if kind == "regex" else shapes.get(kind, "{}").format(re.escape(text)),
                re.IGNORECASE if ignore_case else 0,
            )
            for text in (map(str.strip, texts) if kind == "equals" else texts)
        }
    except re.error as error:
        raise InputError(f"the regular expression is wrong: {error}.") from None
    if "" in patterns and kind != "equals":
        raise InputError(f"`{kind}` needs some text.")
    return partial(_result, kind, patterns)


def _result(kind: str, patterns: dict[str, re.Pattern[str]], reply: Reply) -> Result:
    found = [text for text, pattern in patterns.items() if pattern.search(reply.text.strip())]
    lacking = [text for text in patterns if text not in found]
    if kind == "not_contains":
        return Result(False, f'the reply contains "{found[0]}"') if found else HELD
    if not lacking or (found and kind == "equals"):
        return HELD
    verb = {"equals": "is not", "contains": "lacks", "regex": "does not match"}[kind]
    return Result(False, f'the reply {verb} "{lacking[0]}"')
