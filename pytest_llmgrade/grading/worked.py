"""A target that is a worked reply, as in training data, stands for the answer that it gives."""

import re
from typing import Any

from .._util.patterns import regex
from .contracts.base import Contract
from .kinds.builtin import KINDS
from .kinds.registry import kind_or_text
from .question import Question
from .reading.body import STATED, Body
from .reading.reader import read_body
from .text.json_text import unfenced

_FINAL_LINE = regex(r"\n#### *(\S.*)\Z")  # how maths datasets end a worked solution


def final_answer(
    target: Any, kind: str | None, contract: Contract | None, language: str | None
) -> Any:
    if not isinstance(target, str) or (kind and not kind_or_text(kind)._in_prose):
        return target
    if contract is None and target.replace(" ", "").isalnum():
        return target
    if final := _FINAL_LINE.search(target.rstrip()):
        return final[1]
    document = KINDS["json"]._value(target, Question()) if target.startswith(("{", "`")) else None
    if document is not None and (kind == "json" or '"answer"' not in target):
        return unfenced(target)
    if contract is not None and (contract.written == "exact" or contract.generate):
        return target
    body = Body(target, KINDS["text"], Question(language=language))
    attempt = next(contract.attempts(body), None) if contract else None
    if attempt and attempt.words:
        return attempt.words.strip().removesuffix(".")
    # A short target may itself hold the words "the answer is"; a worked one has more before them.
    is_worked = re.search(r"[.\n]\s*\S", target) and len(target.split()) > 1
    stated = read_body(body) if is_worked else None
    return (
        str(stated.value)
        if stated and stated.status == "answer" and stated.rule in STATED
        else target
    )
