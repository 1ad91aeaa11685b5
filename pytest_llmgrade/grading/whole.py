"""The kinds `code` and `call`, whose answer is no span of prose. Each has a reader of its own."""

from ..errors import InputError
from ..types import Reply
from .contracts.base import Contract
from .kinds.builtin import KINDS
from .kinds.registry import kind_named
from .question import Question
from .reading.body import Reading
from .reading.calls import read_calls
from .reading.code import read_code

# For each kind: its contracts, and the way of reading that meets each.
CONTRACTS = {
    "code": {"code": "code_block", "exact": "bare_code"},
    "call": {"call": "native_call"},
}


def whole_kind(name: str | None) -> str | None:
    """None for any other, such as a user's own kind that has one of these names."""
    known = (name or "").lower()
    return known if name and known in CONTRACTS and kind_named(name) is KINDS[known] else None


def kind_for(contract: Contract | None) -> str | None:
    """The one kind that a contract goes with, if there is only one."""
    return written if (written := str(contract and contract.written)) in CONTRACTS else None


def check_contract(kind: str | None, contract: Contract | None) -> None:
    whole, written = whole_kind(kind), str(contract and contract.written)
    if contract and whole and written not in CONTRACTS[whole]:
        raise InputError(f"with the kind {whole}, write `submit: {' or '.join(CONTRACTS[whole])}`.")
    if not whole and written in CONTRACTS:
        raise InputError(f"the contract {written} needs `kind: {written}`. Set it.")


def read_whole(kind: str, reply: Reply, question: Question) -> Reading:
    return read_code(reply) if kind == "code" else read_calls(reply, question.tools)
