"""The checks on what a reply cost."""

from pydantic import Field

from ..types import Reply
from .base import HELD, CheckType, Result


class MaxTokens(CheckType):
    """It passes if the model wrote at most this many tokens, including its thinking."""

    tokens: int = Field(gt=0)

    def run(self, reply: Reply) -> Result:
        used = reply.completion_tokens
        if used is None:
            return Result(None, "the back end gave no count of tokens")
        if used > self.tokens:
            return Result(False, f"the reply took {used:,} tokens, and {self.tokens:,} are allowed")
        if reply.truncated:
            return Result(None, f"max_tokens cut the reply off at {used:,}")
        return HELD


class MaxSeconds(CheckType):
    """It passes if the reply took at most this many seconds. Failed tries do not count."""

    seconds: float = Field(gt=0)

    def run(self, reply: Reply) -> Result:
        took = reply.seconds
        if took is None:
            return Result(None, "this reply was not timed")
        if took > self.seconds:
            return Result(False, f"the reply took {took:.2f} s, and {self.seconds:g} s are allowed")
        return HELD
