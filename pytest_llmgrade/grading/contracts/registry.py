"""Turn what a suite writes under `submit:` into a contract."""

from typing import Any

from ...errors import InputError, unknown
from .base import Contract
from .lm_eval import LmEval, LmEvalFilter
from .of_a_kind import CodeBlock, NativeCall, SqlBlock
from .textual import AnswerIs, Boxed, Exact, Pattern
from .tool import ToolContract

_PLAIN = {
    contract.written: contract()
    for contract in (Exact, AnswerIs, Boxed, CodeBlock, SqlBlock, NativeCall)
}
_NAMES = (*_PLAIN, "pattern", "json", "tool", "lm-eval")


def contract_for(submit: Any) -> Contract | None:
    if submit is None or isinstance(submit, Contract):
        return submit
    if isinstance(submit, str):
        name, argument = submit, None
    elif isinstance(submit, dict) and len(submit) == 1:
        [(name, argument)] = submit.items()
    else:
        raise InputError(
            "`submit` takes one of: exact, answer_is, boxed, code, sql, call, {pattern: REGEX}, "
            "{json: SCHEMA}, {tool: NAME}."
        )
    if name in _PLAIN and argument is None:
        return _PLAIN[name]
    if name in _PLAIN:
        raise InputError(f"the contract {name} takes no settings. Write `submit: {name}`.")
    if name == "pattern":
        return Pattern(argument)
    if name == "lm-eval":
        return LmEvalFilter(argument) if isinstance(argument, dict) else LmEval(argument)
    if name == "tool":
        return ToolContract("submit_answer" if argument is None else argument)
    if name == "json":
        from .structured import JsonContract  # jsonschema is slow to import

        return JsonContract({} if argument is None else argument)
    raise InputError(unknown("contract", str(name), _NAMES))
